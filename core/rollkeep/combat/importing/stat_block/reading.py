"""From the fields of a stat block to a character, and to a list of all that was not read."""

import re
from dataclasses import dataclass

from rollkeep.base import LONGEST_NAME, Document, Phrase
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.gamedata.names import game_key
from rollkeep.combat.gamedata.tables import ARMORS, RINGS, TRAITS
from rollkeep.combat.gamedata.wound_ranks import WOUND_LINE
from rollkeep.combat.importing.stat_block.attacks import POOL, PoolEntry, armoury, read_entries
from rollkeep.combat.importing.stat_block.fields import (
    HEADING,
    LIST,
    NOT_MODELLED,
    PROSE,
    LabelledField,
    split,
)
from rollkeep.combat.importing.stat_block.powers import read_powers
from rollkeep.combat.importing.stat_block.skills import read_skills
from rollkeep.combat.importing.stat_block.text import (
    BRACKETS,
    BULLETS,
    folded,
    in_title_case,
    tidied,
    trimmed,
)
from rollkeep.errors import RollkeepError

NAMELESS = "?"
"""A character who has no name yet has this one."""

# These are verbose patterns for the start of a field's folded value.
_NOTHING = r"(?: none | n/a | aucune? | nil | - (?! [0-9] ) )"
_WHOLE_NUMBER = r"[0-9]{1,3} \b (?! \s? [kg] \s? [0-9] )"
_WITH_DECIMALS = r"[0-9]{1,2} (?: [.,] [0-9] )? \b"
_HUMAN_WOUNDS = rf"""
    [^0-9.\n{BULLETS}]{{0,40}}? (?<! non- ) \b (?: huma[a-z']+ | normal[a-z]* )
    [^0-9.,;(\n{BULLETS}]{{0,40}}
"""
_REMARK = rf"\s? {BRACKETS}"
_AGAINST_JADE = rf"""
    [\s,;/]{{0,2}} \(? (?P<reduction> [0-9]{{1,3}} | {_NOTHING} )
    \s (?: against | versus | vs \.? | contre ) \s
    [^()0-9.]{{0,40}}? jade [^()0-9.\n{BULLETS}]{{0,40}}? (?: \) | (?= [.\n{BULLETS}] | \Z ) )
"""
_RANK_OF_A_SCHOOL = r"[^0-9(\n]{0,60}? \b (?P<rank> 10 | [1-9] ) \b (?! \s? / )"
_END_OF_A_LINE = rf"[\n{BULLETS}]|\.(?:\s|$)|\Z"
_END_OF_A_NAME = r"[,;:(–—]| - "


@dataclass(frozen=True)
class StatBlock:
    """This is what a stat block gave. `read_stat_block` makes it.

    `character` is a foe, named `?` if the block has no name. `unread` is the parts that went into its
    `about`. `missing` is those of `attack`, `damage`, `armor_tn` and `wounds` that could not be had: the
    character has derived figures in their place, which are not the creature's. `assumed` is the same for
    figures that matter less: `initiative`, `reduction`, and each of the four Rings.
    """

    character: Character
    unread: tuple[str, ...]
    missing: tuple[str, ...]
    assumed: tuple[str, ...]


def read_stat_block(data: str | bytes) -> StatBlock:
    """Read a creature's stat block, in English or in French, as docs/characters.md describes.

    Args:
        data: Its text, or its bytes in UTF-8.

    Returns:
        The character, and all that could not be read.

    Raises:
        RollkeepError: The text is larger than 100 kB, holds no stat block, or holds several.
    """
    title, fields = split(tidied(data))
    reader = _StatBlockReader()
    reader.read_name(title)
    for field in fields:
        reader.read(field)
    return reader.finish()


def _at_the_start(pattern: str, value: str) -> re.Match[str] | None:
    return re.match(pattern, folded(value), re.VERBOSE)


def _first_line(text: str) -> tuple[str, str]:
    """The text is cut after its first line, or after the first sentence of that."""
    end = re.search(_END_OF_A_LINE, text)
    assert end, "the end of the text matches"
    return text[: end.start()], text[end.end() :]


def _reduction(written: str) -> int:
    return int(written) if written.isdigit() else 0


class _StatBlockReader:
    """Each method takes what it can from the start of a field, and passes the rest to `_read_loose_text`."""

    def __init__(self) -> None:
        self._name = ""
        self._values: Document = {}  # as `Character` takes them
        self._traits: dict[str, int] = {}
        self._rolls: Document = {}
        self._entries: dict[str, list[PoolEntry]] = {"attack": [], "damage": []}
        self._labels: dict[str, str] = {}
        self._has_human_wounds = False
        self._unread: list[str] = []

    def read_name(self, text: str) -> None:
        line, rest = _first_line(text.lstrip(f" \n{BULLETS}"))
        name = trimmed(line)
        if len(name) > LONGEST_NAME:  # it may be followed by an epithet
            self._unread.append(name)
            name = trimmed(re.split(_END_OF_A_NAME, name)[0])
        if len(name) <= LONGEST_NAME and name:
            if self._name:
                self._unread.append(self._name)
            self._name = in_title_case(name)
        self._read_loose_text(rest)

    def read(self, field: LabelledField) -> None:
        if field.key == "name":
            self.read_name(field.value)
        elif field.key in self._entries:
            self._read_attacks_or_damage(field)
        elif field.key == "initiative":
            self._read_initiative(field)
        elif field.key == "armor_tn":
            self._read_armor_tn(field)
        elif field.key == "reduction":
            self._read_reduction(field)
        elif field.key == "wounds":
            self._read_wounds(field)
        elif field.key == "skills":
            self._values["skills"], rest = read_skills(field.value)
            self._read_loose_text(rest)
        elif field.key == "school":
            self._read_school(field)
        elif field.key in (PROSE, HEADING):
            self._read_loose_text(field.value)
        elif field.key == LIST:
            self._read_list(field)
        elif field.key == NOT_MODELLED:
            self._leave_figure_unread(field)
        else:
            self._read_figure(field)

    def finish(self) -> StatBlock:
        has_an_attack, has_damage = self._arm()
        if (
            not self._traits
            and not self._rolls
            and not self._values.keys() & {"weapons", "armor_tn", "wounds"}
        ):
            raise RollkeepError(Phrase("no stat block was found in it"))
        if "wounds" not in self._values:
            self._do_without_earth_0()
        has_wounds = "wounds" in self._values or (self._has_human_wounds and self._has_ring("earth"))
        essentials = {
            "attack": has_an_attack,
            "damage": has_damage,
            "armor_tn": "armor_tn" in self._values,
            "wounds": has_wounds,
        }
        others = {
            "initiative": "initiative" in self._rolls,
            "reduction": "reduction" in self._values,
            **{ring: self._has_ring(ring) for ring in RINGS},
        }
        unread = tuple(dict.fromkeys(self._unread))
        values: Document = {"void": 0, "traits": self._traits, "rolls": self._rolls} | self._values
        return StatBlock(
            Character(self._name or NAMELESS, side=Side.FOE, about="\n".join(unread), **values),
            unread,
            missing=tuple(key for key, is_there in essentials.items() if not is_there),
            assumed=tuple(key for key, is_there in others.items() if not is_there),
        )

    def _take(self, **values: object) -> bool:
        """This says whether a character can have these values. If so, they are kept."""
        if not _are_valid(values):
            return False
        self._values |= values
        return True

    def _read_figure(self, field: LabelledField) -> None:
        figure = _at_the_start(_WITH_DECIMALS if field.key == "honor" else _WHOLE_NUMBER, field.value)
        assert figure, "it would be no label without one"
        if field.key not in (*TRAITS, *RINGS):
            is_taken = self._take(**{field.key: figure[0] if field.key == "honor" else int(figure[0])})
        elif is_taken := _are_valid({"traits": {field.key: int(figure[0])}, "wounds": "1: Dead"}):
            self._traits[field.key] = int(figure[0])
        if not is_taken:
            self._unread.append(trimmed(field.label + figure[0]))
        self._read_loose_text(field.value[figure.end() :])

    def _read_initiative(self, field: LabelledField) -> None:
        pool = _at_the_start(POOL, field.value)
        if not pool:
            self._leave_unread(field)
            return
        self._rolls["initiative"] = "".join(pool[0].split())
        self._read_what_follows(field, pool.end())

    def _read_attacks_or_damage(self, field: LabelledField) -> None:
        entries, rest = read_entries(field.value)
        if not entries:
            self._entries[field.key].append(PoolEntry(pool=None))  # it keeps its place in the order
            self._leave_unread(field)
            return
        self._labels[field.key] = field.label
        self._entries[field.key] += entries
        self._leave_entries_unread(
            field.key, [each for each in entries if not each.pool or not each.is_all_read]
        )
        self._read_loose_text(rest)

    def _read_armor_tn(self, field: LabelledField) -> None:
        tn = _at_the_start(_WHOLE_NUMBER, field.value)
        if not tn or not self._take(armor_tn=int(tn[0])):
            self._leave_unread(field)
            return
        end = tn.end()
        if remark := _at_the_start(_REMARK, field.value[end:]):
            armor = game_key(re.sub(r"[()]|\b(armou?r|armure)\b", "", remark[0]))
            if armor in ARMORS and self._take(armor=armor):
                end += remark.end()
        self._read_what_follows(field, end)

    def _read_reduction(self, field: LabelledField) -> None:
        reduction = _at_the_start(f"{_WHOLE_NUMBER} | {_NOTHING}", field.value)
        if not reduction:
            self._leave_unread(field)
            return
        self._take(reduction=_reduction(reduction[0]))
        end = reduction.end()
        if against_jade := _at_the_start(_AGAINST_JADE, field.value[end:]):
            self._take(jade_reduction=_reduction(against_jade["reduction"]))
            end += against_jade.end()
        self._read_what_follows(field, end)

    def _read_wounds(self, field: LabelledField) -> None:
        line = _at_the_start(WOUND_LINE, field.value)
        if line and self._take(wounds=line[0]):
            self._read_what_follows(field, line.end())
        elif human := _at_the_start(_HUMAN_WOUNDS, field.value):
            self._has_human_wounds = True
            self._read_what_follows(field, human.end())
        else:
            self._leave_unread(field)

    def _read_school(self, field: LabelledField) -> None:
        """An Insight Rank goes before the school's."""
        if rank := _at_the_start(_RANK_OF_A_SCHOOL, field.value):
            self._values.setdefault("rank", int(rank["rank"]))
        line, rest = _first_line(field.value)
        if not re.fullmatch(_NOTHING, folded(trimmed(line)), re.VERBOSE):
            self._unread.append(trimmed(field.label + line))
        self._read_loose_text(rest)

    def _read_list(self, field: LabelledField) -> None:
        """What is left of the list keeps its label."""
        powers = read_powers(field.value)
        self._values = powers.found | self._values
        if powers.unread:
            first, *others = powers.unread
            self._unread += [trimmed(field.label + first), *others]

    def _read_what_follows(self, field: LabelledField, end: int) -> None:
        """This follows a figure that was read. A remark on it is kept with it, or it would say nothing."""
        if remark := _at_the_start(rf"{_REMARK} | \s? [+/] [^,;.\n{BULLETS}]{{1,60}}", field.value[end:]):
            end += remark.end()
            self._unread.append(trimmed(field.label + field.value[:end]))
        self._read_loose_text(field.value[end:])

    def _leave_unread(self, field: LabelledField) -> None:
        line, rest = _first_line(field.value)
        self._unread.append(trimmed(field.label + line))
        self._read_loose_text(rest)

    def _leave_figure_unread(self, field: LabelledField) -> None:
        figure = _at_the_start(_WITH_DECIMALS, field.value)
        if not figure:
            self._leave_unread(field)
            return
        self._unread.append(trimmed(field.label + figure[0]))
        self._read_loose_text(field.value[figure.end() :])

    def _leave_entries_unread(self, key: str, entries: list[PoolEntry]) -> None:
        self._unread += [trimmed(self._labels[key] + entry.text) for entry in entries if entry.text]

    def _read_loose_text(self, text: str) -> None:
        powers = read_powers(text)
        self._values = powers.found | self._values
        self._unread += powers.unread

    def _arm(self) -> tuple[bool, bool]:
        """This says whether the weapon in hand has its attack, and its damage."""
        found = armoury(self._entries["attack"], self._entries["damage"])
        self._leave_entries_unread("attack", found.unused_attacks)
        self._leave_entries_unread("damage", found.unused_damage)
        if found.weapons:
            self._values["weapons"] = found.weapons
        if found.lone_parts is None:
            return True, True
        self._values["weapon"] = "unarmed"
        for key, value in found.lone_parts.items():
            table = self._rolls if key in self._entries else self._values
            table[key] = value
        return "attack" in self._rolls, "damage" in self._rolls

    def _has_ring(self, ring: str) -> bool:
        return ring in self._traits or all(trait in self._traits for trait in RINGS[ring])

    def _do_without_earth_0(self) -> None:
        """No wound ranks can be derived from it."""
        for key in ("earth", *RINGS["earth"]):
            if self._traits.get(key) == 0:
                del self._traits[key]
                self._unread.append(f"{key.title()} 0")


def _are_valid(values: Document) -> bool:
    try:
        Character(NAMELESS, **values)
    except RollkeepError:
        return False
    return True
