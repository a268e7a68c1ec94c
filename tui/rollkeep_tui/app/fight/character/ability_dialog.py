"""The dialog that makes or changes an ability."""

from collections.abc import Callable, Iterable, Mapping

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Select

from rollkeep.base import Phrase
from rollkeep.combat import Character
from rollkeep.combat.character.abilities import FLAG_CHANGES, POOL_CHANGES, SETTING_CHANGES, Ability
from rollkeep.combat.gamedata.tables import NAMES, SKILLS, WEAPON_GROUPS, WEAPON_SKILLS, WEAPONS
from rollkeep_tui.app.fight.character.part_dialogs import PartDialog, row
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.controls import choice
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.text import Label
from rollkeep_tui.present.character.abilities import CONDITIONS
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.sessions.character.part_forms import OF_A_SKILL, AbilityFields, ability_fields, ability_in

_CHANGES: dict[str, str] = {
    **{key: NAMES[key] for key in POOL_CHANGES if key in NAMES},
    "casting": Phrase("Casting"),
    "armor_tn": Phrase("Armor TN"),
    "reduction": Phrase("Reduction"),
    "free_raises": Phrase("Free raises"),
    "ignore_reduction": Phrase("Reduction ignored"),
    "wound_penalty": Phrase("Wound penalties"),
    "wounds_per_rank": Phrase("Wounds in each rank"),
    "damage_kept": Phrase("Damage dice kept"),
    "night_healing": Phrase("Healing in a night"),
    "attacks": Phrase("Attacks a turn"),
    "feint_cost": Phrase("Raises for a Feint"),
    "focus_step": Phrase("Step of a Focus margin"),
    "damage_explodes": Phrase("Damage explodes on"),
    "ignore_armor": Phrase("Ignores armor's TN"),
    "ignore_armor_penalty": Phrase("No drawback from armor"),
    "ignore_heavy_armor_penalty": Phrase("At ease in heavy armor"),
    "jade": Phrase("Hits count as jade"),
}
_USUAL_SETTINGS = {"attacks": "2", "feint_cost": "1", "focus_step": "3", "damage_explodes": "9"}


class _ChangeRow(Horizontal):
    def __init__(self, labels: Mapping[str, str], change: str = "", amount: str = "") -> None:
        self.change = choice(labels, change)
        self.amount = Field(amount)
        super().__init__(Label(Phrase("Changes")), self.change, self.amount, classes="row")
        self._fit_the_amount()

    @on(Select.Changed)
    def _fit_the_amount(self) -> None:
        change = self.change.chosen
        self.amount.visible = change not in ("", *FLAG_CHANGES)
        if change in SETTING_CHANGES:
            self.amount.show_placeholder(Phrase("such as {figure}", figure=_USUAL_SETTINGS[change]))
        elif change in POOL_CHANGES or change.startswith(OF_A_SKILL):
            self.amount.show_placeholder(Phrase("+1k0, +5, +Rank"))
        else:
            self.amount.show_placeholder(Phrase("+2, -3, +Earth"))


class _WeaponRow(Horizontal):
    def __init__(self, names: Mapping[str, str], weapon: str = "", *, is_first: bool) -> None:
        blank = Phrase("any weapon") if is_first else Phrase("no other")
        self.weapon = choice({"": blank, **names}, weapon)
        super().__init__(Label(Phrase("With") if is_first else Phrase("or with")), self.weapon, classes="row")


class AbilityDialog(PartDialog[Ability]):
    """The changes and the weapons are lists, each of which ends with a blank row for one more."""

    HEADING = Phrase("An ability: a technique, an advantage, a kata")

    def __init__(self, ability: Ability | None, describe: Callable[[Ability], str], owner: Character) -> None:
        super().__init__(ability, describe)
        fields = ability_fields(ability) if ability else AbilityFields()
        self._change_labels = _change_labels([*owner.skills, *(ability.skills if ability else ())])
        own_weapons = [*owner.weapons, *fields.weapons]
        names = {key: name_of_key(key) for key in (*WEAPON_SKILLS, *own_weapons, *WEAPONS)}
        self._weapon_names = names | WEAPON_GROUPS

        self._name_field = Field(fields.name, id="name")
        self._change_rows = [_ChangeRow(self._change_labels, *each) for each in (*fields.changes, ("", ""))]
        self._weapon_rows = [
            _WeaponRow(self._weapon_names, weapon, is_first=index == 0)
            for index, weapon in enumerate((*fields.weapons, ""))
        ]
        self._changes = Vertical(*self._change_rows, id="changes")
        self._weapons = Vertical(*self._weapon_rows, id="weapons")
        self._conditions = {
            when: TickBox(label, when in fields.when, id=when) for when, label in CONDITIONS.items()
        }
        self._is_on = TickBox(Phrase("On, unless it is switched off"), fields.on, id="on")

    def rows(self) -> ComposeResult:
        yield row(Phrase("Name"), self._name_field)
        yield self._changes
        yield self._weapons
        for index, condition in enumerate(self._conditions.values()):
            yield row("" if index else Phrase("Only"), condition)
        yield row(Phrase("At first"), self._is_on)

    def part(self) -> Ability:
        changes = [
            (each.change.chosen, each.amount.value) for each in self._change_rows if each.change.chosen
        ]
        weapons = [each.weapon.chosen for each in self._weapon_rows if each.weapon.chosen]
        conditions = [when for when, box in self._conditions.items() if box.value]
        return ability_in(
            AbilityFields(self._name_field.value, changes, weapons, conditions, self._is_on.value)
        )

    @on(Select.Changed)
    def _keep_a_blank_row(self) -> None:
        if self._change_rows[-1].change.chosen:
            self._change_rows.append(_ChangeRow(self._change_labels))
            self._changes.mount(self._change_rows[-1])
        if self._weapon_rows[-1].weapon.chosen:
            self._weapon_rows.append(_WeaponRow(self._weapon_names, is_first=False))
            self._weapons.mount(self._weapon_rows[-1])


def _change_labels(own_skills: Iterable[str]) -> dict[str, str]:
    skills = sorted({*SKILLS, *own_skills}, key=name_of_key)
    of_skills = {OF_A_SKILL + skill: name_of_key(skill) for skill in skills}
    return {"": tr("(choose)"), **_CHANGES, **of_skills}
