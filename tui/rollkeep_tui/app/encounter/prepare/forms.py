"""The dialogs that change one group of a prepared encounter, and that name it."""

from collections.abc import Callable

from rollkeep import RollkeepError
from rollkeep.base import Phrase, checked_between, name_key, read_whole
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.in_hand import in_hand, weapons_at_hand
from rollkeep.encounter.state.scene import MOST_A_SIDE
from rollkeep.encounter.tracker.encounter import checked_title
from rollkeep_tui.app.encounter.ability_ticks import ability_rows, switches_in
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.controls import choice
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.form import Form, FormRow, is_ticked, one_field
from rollkeep_tui.sessions.encounter.line_up import is_a_member
from rollkeep_tui.sessions.encounter.typed_events import whole_number
from rollkeep_tui.storage.line_ups import Group


def adjustment(group: Group, take: Callable[[Group], None]) -> Form:
    sheet = group.sheet
    rows = [FormRow(Phrase("How many"), {"number": Field(str(group.number))})]
    keys = dict.fromkeys([*weapons_at_hand(sheet), group.weapon or sheet.weapon])
    if len(keys) > 1:
        weapons = {key: in_hand(wielding(sheet, key)).name for key in keys}
        rows.append(FormRow(Phrase("Weapon"), {"weapon": choice(weapons, group.weapon or sheet.weapon)}))
    if not is_a_member(group):
        rows.append(FormRow(Phrase("Wounds"), {"wounds": Field(str(group.wounds))}))
    rows.append(FormRow("", {"back": TickBox(Phrase("Hangs back, out of the melee"), group.hangs_back)}))
    rows.append(FormRow("", {"first": TickBox(Phrase("Is attacked first"), group.is_first_target)}))
    rows += ability_rows(group.character())

    def apply(texts: dict[str, str]) -> None:
        typed = read_whole(texts["number"])
        number = checked_between(
            Phrase("the number of fighters"), texts["number"] if typed is None else typed, 0, MOST_A_SIDE
        )
        weapon = texts.get("weapon", sheet.weapon)
        if weapon == sheet.weapon:
            weapon = ""
        adjusted = group._replace(
            number=number,
            weapon=weapon,
            switches=switches_in(texts, sheet),
            hangs_back=is_ticked(texts, "back"),
            is_first_target=is_ticked(texts, "first"),
            wounds=whole_number(texts.get("wounds", "").strip() or "0"),
        )
        take(adjusted._replace(wounds=adjusted.entrant().wounds))

    return Form(sheet.name, rows, apply, Phrase("For this encounter only. The sheet does not change."))


def naming(name: str, take: Callable[[str], None]) -> Form:
    def apply(typed: str) -> None:
        title = checked_title(typed)
        if not name_key(title):
            raise RollkeepError(Phrase("give the encounter a name"))
        take(title)

    return one_field(Phrase("Save this encounter"), Phrase("Name"), apply, text=name)
