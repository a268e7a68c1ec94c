"""The form for one character. It shows what is derived as the user types."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.events import DescendantFocus
from textual.widget import Widget
from textual.widgets import Checkbox, Input, Select

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import Character, School, StatBlock
from rollkeep.combat.character.character import Side, side_of
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.character.weapons import weapon_key
from rollkeep.combat.gamedata.tables import MAIN_ROLLS, NAMES, TRAITS, WEAPONS
from rollkeep.combat.importing.stat_block.block import NAMELESS
from rollkeep_tui.app.fight.character.form_controls import LABELS, control_for
from rollkeep_tui.app.fight.character.parts_list import PartsList
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.widgets.buttons import ActionButton, TickBox
from rollkeep_tui.app.widgets.controls import Rows, texts_in
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.fields import Field, SteppedSelect
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import Label, Text, Translated, lines
from rollkeep_tui.present.character.particulars import what_follows
from rollkeep_tui.present.character.roster import pools_and_defences, rings_and_wounds
from rollkeep_tui.present.character.stat_blocks import figures_in_words, remarks_on
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.sessions.character.completion import completed, schools_on_offer
from rollkeep_tui.sessions.character.form import edited, fields_of
from rollkeep_tui.sessions.character.part_forms import PartPlace, Parts

_UNSET_UNLESS_THE_WEAPON_HAS_IT = {"attack": "", "damage": "", "attacks": "1"}


class CharacterForm(Page[None], Translated):
    """It opens on `character`, with `name` in the first field. `block` is the stat block that gave it.

    `save` raises `RollkeepError`, and then the form stays as it is.
    """

    AUTO_FOCUS = "#name"
    BINDINGS = [
        Binding("enter", "save_from_field", Phrase("Save"), priority=True),
        Binding("escape", "cancel", Phrase("Cancel")),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(
        self,
        character: Character,
        name: str,
        save: Callable[[Character], Awaitable[None]],
        own_schools: Sequence[School],
        block: StatBlock | None = None,
    ) -> None:
        super().__init__()
        texts = fields_of(character) | {"name": name}
        self._character = character
        self._texts_at_first = texts
        self._save = save
        self._own_schools = own_schools
        self._block = block
        self._has_a_stat_block = side_of(character) is Side.FOE and in_hand(character).skill in (
            None,
            "jiujutsu",
        )
        self._parts = PartsList(character)
        self._weapon = SteppedSelect(self._weapon_names(), texts["weapon"], self._name_of_weapon, id="weapon")
        self._controls = {key: control_for(key, text) for key, text in texts.items() if key != "weapon"}
        self._controls["weapon"] = self._weapon
        self._given_by_the_weapon = {
            key: Text(classes="by-the-weapon") for key in _UNSET_UNLESS_THE_WEAPON_HAS_IT
        }
        self._derived = Text(id="derived")

    def body(self) -> ComposeResult:
        """A creature's stat block comes first, since it is all that most creatures have."""
        with Rows():
            yield self._row("name", "school")
            yield self._row("rank", "void", "void_points")
            if self._has_a_stat_block:
                yield from self._stat_block_rows()
                yield self._parts
                yield from self._sheet_rows()
            else:
                yield from self._sheet_rows()
                yield self._parts
                yield from self._stat_block_rows()
            yield self._row("about")
        yield VerticalScroll(self._derived, id="preview")
        with Horizontal(classes="buttons"):
            yield ActionButton(Phrase("Save"), "screen.save", id="save", main=True)
            yield ActionButton(Phrase("Cancel"), "screen.cancel")

    def _sheet_rows(self) -> ComposeResult:
        yield self._row("stamina", "willpower", "strength", "perception")
        yield self._row("agility", "intelligence", "reflexes", "awareness")
        yield self._row("skills")
        yield self._row("weapon", "armor", "ranged")
        yield self._row("advantages")
        if self._has_a_stat_block:
            yield self._row("free_raises", "wound_multiplier")
        else:
            yield self._row("attacks", "free_raises", "wound_multiplier")
        yield self._row("side", "honor", "masteries")
        yield self._row("affinity", "deficiency")

    def _stat_block_rows(self) -> ComposeResult:
        yield Text(Phrase("From a stat block, in place of what would be derived:"), classes="note heading")
        yield self._row(*MAIN_ROLLS)
        yield self._row("armor_tn", "reduction", "jade_reduction")
        yield self._row("wounds")
        if self._has_a_stat_block:
            yield self._row("attacks")
        yield self._row("fear", "fearless", "spirit", "invulnerable")
        yield self._row("mounted", "four_legs", "huge")
        yield self._row("rolls")

    def _row(self, *keys: str) -> Horizontal:
        widgets: list[Widget] = []
        for key in keys:
            if not isinstance(self._controls[key], TickBox):
                starts_a_column = key == keys[0] or key in TRAITS
                widgets.append(Label(LABELS[key], classes="aligned" if starts_a_column else None))
            widgets.append(self._controls[key])
            if key in self._given_by_the_weapon:
                widgets.append(self._given_by_the_weapon[key])
        return Horizontal(*widgets, classes="row")

    def on_mount(self) -> None:
        self.call_later(self._show_derived)

    def translate(self) -> None:
        self._show_derived()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "save_from_field":  # elsewhere, Enter presses a button or opens a select
            return self.typing
        return True

    async def action_save(self) -> None:
        try:
            await self._save(self._character_in(self._texts()))
        except RollkeepError as error:
            self._show_error(error)
        else:
            self.dismiss()

    def _texts(self) -> dict[str, str]:
        return completed(texts_in(self._controls), self._texts_at_first, self._own_schools)

    def _character_in(self, texts: dict[str, str]) -> Character:
        character = edited(self._character, texts, self._parts.parts, self._own_schools)
        return replace(character, switches=self._parts.switches)

    @on(Input.Blurred)
    def _show_whole_names(self) -> None:
        for key, text in self._texts().items():
            control = self._controls[key]
            if isinstance(control, Field) and control.value != text:
                control.show(text)
        self._show_derived()

    async def action_save_from_field(self) -> None:
        await self.action_save()

    def action_add(self, kind: str) -> None:
        self._parts.add(kind)

    def action_edit(self, kind: str, number: int) -> None:
        self._parts.edit(PartPlace(kind, number))

    @property
    def has_unsaved_input(self) -> bool:
        return self._block is not None or self._is_changed()

    def _is_changed(self) -> bool:
        has_its_parts = self._parts.parts == Parts.of(self._character)
        has_its_switches = self._parts.switches == self._character.switches
        return not (has_its_parts and has_its_switches) or texts_in(self._controls) != self._texts_at_first

    def action_cancel(self) -> None:
        if not self._is_changed():
            self.dismiss()
            return
        confirm = Confirm(Phrase("Leave without saving?"), Phrase("Leave"), Phrase("Stay"))
        self.app.push_screen(confirm, self._leave)

    def _leave(self, sure: bool | None) -> None:
        if sure:
            self.dismiss()

    def _weapon_names(self) -> dict[str, str]:
        """The character's own weapons come first, and then the game's."""
        own = {weapon_key(weapon.name): weapon.name for weapon in self._parts.parts.weapons}
        return own | {key: NAMES[key] for key in WEAPONS}

    def _name_of_weapon(self, key: str) -> str:
        return say(self._weapon_names().get(key, key))

    @on(PartsList.Changed)
    def _follow_the_parts(self, event: PartsList.Changed) -> None:
        """A new weapon goes into empty hands, and one that is renamed stays in hand."""
        names = self._weapon_names()
        own = [weapon_key(weapon.name) for weapon in self._parts.parts.weapons]
        own_before = [weapon_key(weapon.name) for weapon in event.before.weapons]
        new = [key for key in own if key not in own_before]
        chosen = self._weapon.chosen
        has_empty_hands = chosen == "unarmed" and not texts_in(self._controls)["attack"].strip()
        if chosen not in names or (new and has_empty_hands):
            chosen = [*new, *own, "unarmed"][0]
        self._weapon.show_values(names, chosen)
        self._show_derived()

    @on(Input.Changed)
    @on(Select.Changed)
    @on(Checkbox.Changed)
    @on(DescendantFocus, "#school")
    def _show_derived(self) -> None:
        texts = self._texts()
        texts["name"] = texts["name"].strip() or NAMELESS
        try:
            character = self._character_in(texts)
        except RollkeepError as error:
            self._show_error(error)
            return
        self._parts.show(character)
        self._show_what_the_weapon_gives(character, texts)
        figures = [pools_and_defences(character), what_follows(character), rings_and_wounds(character)]
        remarks = [*self._schools_on_offer(), *self._remarks_on_the_block(character)]
        self._derived.show(lines([*remarks, *figures, *character.notes]))

    def _schools_on_offer(self) -> list[Content]:
        field = self._controls["school"]
        names = schools_on_offer(texts_in(self._controls)["school"], self._own_schools)
        return [Content.styled(", ".join(names), Role.KEY)] if field.has_focus and names else []

    def _show_what_the_weapon_gives(self, character: Character, texts: dict[str, str]) -> None:
        """The weapon's own figures go before the fields', so a field that has nothing in it gives way."""
        own = character.weapons.get(character.weapon)
        for key, unset in _UNSET_UNLESS_THE_WEAPON_HAS_IT.items():
            figure = getattr(own, key, None)
            gives_way = figure is not None and texts[key].strip() == unset
            self._controls[key].display = not gives_way
            self._given_by_the_weapon[key].display = gives_way
            if gives_way:
                self._given_by_the_weapon[key].show(f"{say(figure)} ({say(in_hand(character).name)})")

    def _remarks_on_the_block(self, character: Character) -> list[Content]:
        if self._block is None:
            return []
        remarks = [Content.styled(remark, Role.WARNING) for remark in remarks_on(self._block)]
        is_given = {
            "attack": in_hand(character).attack,
            "damage": in_hand(character).damage,
            "armor_tn": character.armor_tn is not None,
            "wounds": character.wound_ranks,
        }
        if missing := [key for key in self._block.missing if not is_given[key]]:
            warning = tr(
                "To fill in, or else it is derived as for a human: {figures}.",
                figures=figures_in_words(missing),
            )
            remarks.insert(0, Content.styled(warning, Role.DANGER))
        return remarks

    def _show_error(self, error: RollkeepError) -> None:
        self._derived.show(Content.styled(say(error), Role.DANGER))
