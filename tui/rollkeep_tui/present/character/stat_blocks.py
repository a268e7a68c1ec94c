"""What to tell of a stat block that was read."""

from collections.abc import Sequence

from rollkeep.base import Phrase, quote
from rollkeep.combat import StatBlock
from rollkeep.combat.gamedata.tables import NAMES
from rollkeep_tui.present.character.abilities import all_of
from rollkeep_tui.present.common.language import say, tr

_FIGURES: dict[str, str] = {
    **NAMES,
    "armor_tn": Phrase("Armor TN"),
    "reduction": Phrase("Reduction"),
    "wounds": Phrase("Wounds"),
}
_LONGEST_PART_SHOWN = 80
_MOST_PARTS_SHOWN = 20


def figures_in_words(keys: Sequence[str]) -> str:
    return all_of([say(_FIGURES[key]) for key in keys])


def remarks_on(block: StatBlock) -> list[str]:
    """Remarks say what a block does not give, and what was not read. The caller tells what is `missing`."""
    remarks = []
    if block.assumed:
        figures = figures_in_words(block.assumed)
        remarks.append(tr("Not in the stat block, so taken by default: {figures}.", figures=figures))
    if block.unread:
        remarks.append(tr("Not read, and kept as a note: {parts}.", parts=unread_parts(block)))
    return remarks


def unread_parts(block: StatBlock) -> str:
    parts = [say(quote(part, _LONGEST_PART_SHOWN)) for part in block.unread[:_MOST_PARTS_SHOWN]]
    if len(block.unread) > _MOST_PARTS_SHOWN:
        parts.append("…")
    return ", ".join(parts)
