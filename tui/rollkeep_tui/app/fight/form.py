"""The form for one character. It shows what is derived as the user types."""

from collections.abc import Awaitable, Callable

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Select

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import ARMORS, MAIN_ROLLS, NAMES, TRAITS, WEAPONS, Character
from rollkeep_tui.app.shell.page import Page
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.dialogs import Confirm
from rollkeep_tui.app.widgets.fields import Field, SteppedSelect
from rollkeep_tui.app.widgets.text import Label, Text, Translated, lines
from rollkeep_tui.present.characters import name_of_key
from rollkeep_tui.present.roster import pools_and_defences, rings_and_wounds
from rollkeep_tui.present.language import say
from rollkeep_tui.present.wording import cause
from rollkeep_tui.sessions.character_form import edited, fields_of

NAMELESS = "?"
"""Stands for the name until one is typed. Only saving needs a real one."""

_LABELS: dict[str, str] = {
    "name": Phrase("Name"),
    "rank": Phrase("Rank"),
    "void_points": Phrase("Void points"),
    "skills": Phrase("Skills"),
    "weapon": Phrase("Weapon"),
    "armor": Phrase("Armor"),
    "ranged": Phrase("Ranged"),
    "attacks": Phrase("Attacks"),
    "free_raises": Phrase("Free raises"),
    "wound_multiplier": Phrase("Wound multiplier"),
    "armor_tn": Phrase("Armor TN"),
    "reduction": Phrase("Reduction"),
    "wound_ranks": Phrase("Wounds"),
    "rolls": Phrase("Other rolls"),
    **{key: NAMES[key] for key in ("void", *TRAITS, *MAIN_ROLLS)},
}
_EXAMPLES = {
    "skills": Phrase("Kenjutsu 3*, Stealth 2 (* for an emphasis)"),
    "wound_ranks": "20 +0, 40 +5",
    "rolls": Phrase("Focus = 5k3, bite = 4k2"),
}
_LONG_FIELDS = ("name", *MAIN_ROLLS, *_EXAMPLES)
_RANGED = {"": Phrase("as the weapon"), "True": Phrase("yes"), "False": Phrase("no")}


class _Fields(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It follows the focus, and leaves the arrow keys to move that."""


class CharacterForm(Page[None], Translated):
    """It opens on `character`, with `name` in the first field.

    `save` raises `RollkeepError` or `OSError`, and then the form stays as it is.
    """

    AUTO_FOCUS = "#name"
    BINDINGS = [
        Binding("enter", "save_from_field", Phrase("Save"), priority=True),
        Binding("escape", "cancel", Phrase("Cancel")),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(self, character: Character, name: str, save: Callable[[Character], Awaitable[None]]) -> None:
        super().__init__()
        texts = fields_of(character) | {"name": name}
        self._character = character
        self._texts_at_first = texts
        self._save = save
        self._selects = {
            "weapon": SteppedSelect(WEAPONS, texts["weapon"], name_of_key, id="weapon"),
            "armor": SteppedSelect(ARMORS, texts["armor"], name_of_key, id="armor"),
            "ranged": SteppedSelect(_RANGED, texts["ranged"], lambda key: say(_RANGED[key]), id="ranged"),
        }
        self._fields = {key: _field(key, text) for key, text in texts.items() if key not in self._selects}
        self._derived = Text(id="derived")

    def body(self) -> ComposeResult:
        with _Fields():
            yield self._row("name", "rank", "void", "void_points")
            yield self._row("stamina", "willpower", "strength", "perception")
            yield self._row("agility", "intelligence", "reflexes", "awareness")
            yield self._row("skills")
            yield self._row("weapon", "armor", "ranged")
            yield self._row("attacks", "free_raises", "wound_multiplier")
            yield Text(Phrase("From a stat block, in place of what would be derived:"), classes="note")
            yield self._row(*MAIN_ROLLS)
            yield self._row("armor_tn", "reduction", "wound_ranks")
            yield self._row("rolls")
        yield self._derived
        with Horizontal(classes="buttons"):
            yield ActionButton(Phrase("Save"), "screen.save", id="save")
            yield ActionButton(Phrase("Cancel"), "screen.cancel")

    def _row(self, *keys: str) -> Horizontal:
        widgets: list[Widget] = []
        for key in keys:
            starts_a_column = key == keys[0] or key in TRAITS
            widgets.append(Label(_LABELS[key], classes="aligned" if starts_a_column else None))
            widgets.append(self._selects[key] if key in self._selects else self._fields[key])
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
            await self._save(edited(self._character, self._texts()))
        except (OSError, RollkeepError) as error:
            self._show_error(error)
        else:
            self.dismiss()

    async def action_save_from_field(self) -> None:
        await self.action_save()

    def action_cancel(self) -> None:
        if self._texts() == self._texts_at_first:
            self.dismiss()
            return
        confirm = Confirm(Phrase("Leave without saving?"), Phrase("Leave"), Phrase("Stay"))
        self.app.push_screen(confirm, self._leave)

    def _leave(self, sure: bool | None) -> None:
        if sure:
            self.dismiss()

    def _texts(self) -> dict[str, str]:
        typed = {key: field.value for key, field in self._fields.items()}
        chosen = {key: select.chosen for key, select in self._selects.items()}
        return typed | chosen

    @on(Input.Changed)
    @on(Select.Changed)
    def _show_derived(self) -> None:
        texts = self._texts()
        texts["name"] = texts["name"].strip() or NAMELESS
        try:
            character = edited(self._character, texts)
        except RollkeepError as error:
            self._show_error(error)
        else:
            self._derived.show(
                lines([pools_and_defences(character), rings_and_wounds(character), *character.notes])
            )

    def _show_error(self, error: Exception) -> None:
        self._derived.show(Content.styled(say(cause(error)), "$text-error"))


def _field(key: str, text: str) -> Field:
    field = Field(text, id=key, placeholder=_EXAMPLES.get(key, ""))
    field.set_class(key not in _LONG_FIELDS, "short")
    return field
