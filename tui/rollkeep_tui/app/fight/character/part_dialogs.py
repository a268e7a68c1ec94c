"""The dialogs that make or change a weapon or a spell, and what they share with that for an ability."""

from collections.abc import Callable
from typing import ClassVar, Generic, NamedTuple, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Checkbox, Input, Select

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.combat.character.spells import CONDITIONS_OF_SPELLS, HIGHEST_LEVEL, Spell, read_spell
from rollkeep.combat.character.weapons import Weapon
from rollkeep.combat.gamedata.spells import SPELLS
from rollkeep.combat.gamedata.tables import ALL_RINGS, NAMES, WEAPON_SKILLS, WEAPONS, Size
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.controls import Control, Rows, choice, show_texts, texts_in, tick
from rollkeep_tui.app.widgets.dialogs import FormDialog
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import Label, Text
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common.wording import sentence
from rollkeep_tui.sessions.character.completion import in_the_language
from rollkeep_tui.sessions.character.part_forms import spell_fields, spell_in, weapon_fields, weapon_in

Part = TypeVar("Part")

RANGED = {"": Phrase("as the weapon"), "True": Phrase("yes"), "False": Phrase("no")}


_SIZES = {
    "": Phrase("as the weapon"),
    Size.SMALL: Phrase("small"),
    Size.MEDIUM: Phrase("medium"),
    Size.LARGE: Phrase("large"),
}


class EditedPart(NamedTuple, Generic[Part]):
    part: Part | None  # None if it was removed


class PartDialog(FormDialog[EditedPart[Part]], Generic[Part]):
    """It opens on a part, or on None for a new one.

    `describe` gives a part as a sentence, or raises `RollkeepError` if the character cannot have it.
    """

    HEADING: ClassVar[str]
    BINDINGS = [
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(self, part: Part | None, describe: Callable[[Part], str]) -> None:
        super().__init__()
        self._is_new = part is None
        self._describe = describe
        self._preview = Text(id="preview")

    def rows(self) -> ComposeResult:
        raise NotImplementedError

    def part(self) -> Part:
        """This gives what the controls hold. It raises `RollkeepError`."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with Panel(title=self.HEADING):
            with Rows():
                yield from self.rows()
            yield self._preview
            with Horizontal(classes="buttons"):
                yield ActionButton(Phrase("Done (Enter)"), "screen.done", id="done", main=True)
                if not self._is_new:
                    yield ActionButton(Phrase("Remove"), "screen.remove", id="remove")
                yield ActionButton(Phrase("Cancel (Esc)"), "screen.dismiss", id="cancel")

    def on_mount(self) -> None:
        self._try(is_final=False)

    def action_done(self) -> None:
        if part := self._try(is_final=True):
            self.dismiss(EditedPart(part))

    def action_remove(self) -> None:
        self.dismiss(EditedPart(None))

    @on(Input.Changed)
    @on(Select.Changed)
    @on(Checkbox.Changed)
    def _follow_the_controls(self) -> None:
        self._try(is_final=False)

    def _try(self, is_final: bool) -> Part | None:
        """The part is shown as a sentence, or else what it lacks. A mistake waits until the user is done."""
        try:
            part = self.part()
            self._preview.show(self._describe(part))
        except RollkeepError as error:
            self._preview.show(Content.styled(sentence(error), Role.DANGER if is_final else Role.WARNING))
            return None
        return part


def row(label: str, *controls: Control) -> Horizontal:
    return Horizontal(Label(label), *controls, classes="row")


class WeaponDialog(PartDialog[Weapon]):
    HEADING = Phrase("A weapon")

    def __init__(self, weapon: Weapon | None, describe: Callable[[Weapon], str]) -> None:
        super().__init__(weapon, describe)
        texts = weapon_fields(weapon)
        kinds = {"": Phrase("one of your own"), **{key: NAMES[key] for key in WEAPONS}}
        skills = {
            "": Phrase("as the weapon"),
            **{key: name_of_key(key) for key in (*WEAPON_SKILLS, texts["skill"]) if key},
        }
        self._controls: dict[str, Control] = {
            "kind": choice(kinds, texts["kind"], id="kind"),
            "name": Field(texts["name"], id="name"),
            "skill": choice(skills, texts["skill"], id="skill"),
            "rating": Field(
                texts["rating"], id="rating", placeholder=Phrase("such as 3k2; strength is added")
            ),
            "attack": Field(
                texts["attack"], id="attack", placeholder=Phrase("a final pool, in place of the skill")
            ),
            "damage": Field(
                texts["damage"], id="damage", placeholder=Phrase("a final pool, in place of the rating")
            ),
            "attacks": Field(
                texts["attacks"], id="attacks", placeholder=Phrase("a turn, if not as the character")
            ),
            "ranged": choice(RANGED, texts["ranged"], id="ranged"),
            "jade": tick(Phrase("Jade, crystal or obsidian"), texts["jade"], id="jade"),
            "size": choice(_SIZES, texts["size"], id="size"),
        }
        self._name_row = row(Phrase("Name"), self._controls["name"])
        self._name_row.display = not texts["kind"]

    def rows(self) -> ComposeResult:
        yield row(Phrase("Weapon"), self._controls["kind"])
        yield self._name_row
        yield row(Phrase("Skill"), self._controls["skill"])
        yield row(Phrase("Damage rating"), self._controls["rating"])
        yield row(NAMES["attack"], self._controls["attack"])
        yield row(NAMES["damage"], self._controls["damage"])
        yield row(Phrase("Attacks"), self._controls["attacks"])
        yield row(Phrase("Ranged"), self._controls["ranged"])
        yield row(Phrase("Size"), self._controls["size"])
        yield row("", self._controls["jade"])

    def part(self) -> Weapon:
        return weapon_in(texts_in(self._controls))

    @on(Select.Changed, "#kind")
    def _offer_a_name(self, event: Select.Changed) -> None:
        self._name_row.display = not event.value


class SpellDialog(PartDialog[Spell]):
    HEADING = Phrase("A spell")

    def __init__(self, spell: Spell | None, describe: Callable[[Spell], str]) -> None:
        super().__init__(spell, describe)
        self._spell = spell
        texts = spell_fields(spell)
        conditions = {
            "": Phrase("no condition"),
            **{key: CONDITIONS[key].name for key in CONDITIONS_OF_SPELLS},
        }
        levels = {str(level): str(level) for level in range(1, HIGHEST_LEVEL + 1)}
        kinds = {"": Phrase("one of your own"), **{name: name for name in sorted(in_the_language(SPELLS))}}
        self._kind = choice(kinds, "", id="kind")
        self._controls: dict[str, Control] = {
            "name": Field(texts["name"], id="name"),
            "ring": choice({ring: NAMES[ring] for ring in ALL_RINGS}, texts["ring"], id="ring"),
            "level": choice(levels, texts["level"], id="level"),
            "damage": Field(texts["damage"], id="damage", placeholder=Phrase("5k2, or ring for Ring k Ring")),
            "raises_per_die": Field(
                texts["raises_per_die"],
                id="raises-per-die",
                placeholder=Phrase("how many add +1k0 to its damage"),
            ),
            "heal": tick(Phrase("Heals its total less its TN"), texts["heal"], id="heal"),
            "jade": tick(Phrase("Counts as jade"), texts["jade"], id="jade"),
            "targets": Field(texts["targets"], id="targets"),
            "effect": Field(texts["effect"], id="effect", placeholder=Phrase("such as +1k1 on damage")),
            "condition": choice(conditions, texts["condition"], id="condition"),
            "rounds": Field(
                texts["rounds"], id="rounds", placeholder=Phrase("of the effect or the condition")
            ),
            "resist": Field(
                texts["resist"], id="resist", placeholder=Phrase("a TN for Earth, or the caster's Ring")
            ),
            "caster_only": tick(Phrase("On its caster alone"), texts["caster_only"], id="caster-only"),
            "tainted_only": tick(Phrase("Hurts only the Tainted"), texts["tainted_only"], id="tainted-only"),
        }

    def rows(self) -> ComposeResult:
        if self._is_new:
            yield row(Phrase("Spell"), self._kind)
        yield row(Phrase("Name"), self._controls["name"])
        yield row(Phrase("Ring"), self._controls["ring"])
        yield row(Phrase("Level"), self._controls["level"])
        yield row(NAMES["damage"], self._controls["damage"])
        yield row(Phrase("Raises"), self._controls["raises_per_die"])
        yield row("", self._controls["heal"])
        yield row("", self._controls["jade"])
        yield row(Phrase("Targets"), self._controls["targets"])
        yield row(Phrase("Effect"), self._controls["effect"])
        yield row(Phrase("Condition"), self._controls["condition"])
        yield row(Phrase("Rounds"), self._controls["rounds"])
        yield row(Phrase("Resisted by"), self._controls["resist"])
        yield row("", self._controls["caster_only"])
        yield row("", self._controls["tainted_only"])

    @on(Select.Changed, "#kind")
    def _fill_in_the_games_spell(self) -> None:
        if self._kind.chosen:
            self._spell = read_spell(self._kind.chosen, {})
            show_texts(self._controls, spell_fields(self._spell))
            self._try(is_final=False)

    def part(self) -> Spell:
        return spell_in(texts_in(self._controls), self._spell)
