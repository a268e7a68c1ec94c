"""What to tell of a stat block that was read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollkeep.base import Phrase, quote
from rollkeep.combat import Character, StatBlock
from rollkeep.combat.character.character import wounds_to_drop
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.character.training.lookup import training_text
from rollkeep.combat.gamedata.tables import MAIN_ROLLS, NAMES, RINGS
from rollkeep_tui.present.character.abilities import all_of
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common.language import say, tr

_FIGURES: dict[str, str] = {
    **NAMES,
    "armor_tn": Phrase("Armor TN"),
    "reduction": Phrase("Reduction"),
    "wounds": Phrase("Wounds"),
    "school": Phrase("School"),
    "weapon": Phrase("Weapon"),
    "armor": Phrase("Armor"),
    "skills": Phrase("Skills"),
    "advantages": Phrase("Advantages"),
    "spells": Phrase("Spells"),
}
_ALWAYS_SHOWN = (*MAIN_ROLLS, "armor_tn", "reduction", "wounds")
_ALSO_FROM = {"wounds": ("wounds_per_rank",)}
_LONGEST_PART_SHOWN = 80
_MOST_PARTS_SHOWN = 20


class ReadFigure(NamedTuple):
    """`source` is the text that the figure came from, or says that there is none."""

    name: str
    value: str
    source: str
    is_assumed: bool


def figures_read(block: StatBlock) -> Iterator[ReadFigure]:
    """The figures of a fight are always there, and the others if they were read or assumed."""
    for key, value in _values_of(block.character).items():
        keys = (key, *RINGS.get(key, ()), *_ALSO_FROM.get(key, ()))
        source = "; ".join(dict.fromkeys(block.sources[each] for each in keys if each in block.sources))
        is_assumed = key in block.assumed
        if value and (source or is_assumed or key in _ALWAYS_SHOWN):
            without_a_source = tr("not given: assumed") if is_assumed else tr("derived")
            shown = say(quote(source, _LONGEST_PART_SHOWN)) if source else without_a_source
            yield ReadFigure(say(_FIGURES[key]), value, shown, is_assumed)


def _values_of(character: Character) -> dict[str, str]:
    wounds = wounds_to_drop(character)
    is_down_first = character.dead_at or not character.wound_ranks
    skills = [f"{name_of_key(key)} {skill.rank}" for key, skill in character.skills.items()]
    is_armed = character.weapon != "unarmed" or "attack" not in character.rolls
    return {
        "school": training_text(character.school),
        "rank": str(character.rank),
        **{ring: _ring_and_traits(character, ring) for ring in RINGS},
        "void": str(character.void),
        "honor": str(character.honor),
        "weapon": say(in_hand(character).name) if is_armed else "",
        "armor": name_of_key(character.armor),
        **{roll: say(character.pool(roll)) for roll in MAIN_ROLLS},
        "armor_tn": str(character.profile.armor_tn),
        "reduction": str(character.profile.reduction),
        "wounds": tr("Down at {wounds}", wounds=wounds)
        if is_down_first
        else tr("dead at {wounds}", wounds=wounds),
        "skills": ", ".join(skills),
        "advantages": ", ".join(each.name for each in character.advantages),
        "spells": ", ".join(each.name for each in character.spells.values()),
    }


def _ring_and_traits(character: Character, ring: str) -> str:
    """A trait is named if it is above its Ring."""
    rank = character.trait(ring)
    higher = [
        f"{name_of_key(key)} {character.traits[key]}" for key in RINGS[ring] if character.traits[key] > rank
    ]
    return ", ".join([str(rank), *higher])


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
