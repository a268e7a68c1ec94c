"""The Attack and Damage fields of a stat block, read as weapons."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from rollkeep.base import Document, name_key
from rollkeep.combat.character.entries import LONGEST_TITLE
from rollkeep.combat.character.weapons import weapon_key
from rollkeep.combat.importing.stat_block.text import BRACKETS, BULLETS, folded, in_title_case, trimmed

POOL = r"""
    (?<! [\w+] ) (?<! \+ \s ) (?<! \b dr \s ) (?<! \b dr: \s )
    (?: [1-9] | [1-4][0-9] ) \s? [kg] \s? (?: [1-9] | [1-4][0-9] ) e? \b
    (?: \s? [+-] \s? [0-9]{1,3} \b (?! \s? [kg] \s? [0-9] ) )?
"""
"""This pattern is verbose. Dice after a plus sign are a bonus, and after DR a rating: neither is a pool."""

_IN_PLACE_OF_A_POOL = r"""
    \b (?: (?: by | as | per ) \s weapon | selon \s l' \s? arme | special | varies | none | aucun )\b
    (?: \s? \+ \s? [0-9]{1,2} [kg] [0-9]{1,2} )?
"""
_POOL_OR_BRACKETS = rf"(?x) {BRACKETS} | (?P<pool> {POOL} ) | (?P<no_pool> {_IN_PLACE_OF_A_POOL} )"
_POOL_IN_BRACKETS = rf"(?xi) \( \s? ( {POOL} ) [,;\s]? ( [^()]{{0,200}} ) \)"
_SEPARATOR_OR_BRACKETS = (
    rf"(?x) {BRACKETS} | (?P<separator> [,;./{BULLETS}] | \b (?: or | and | ou | et ) \b )"
)
_LEADING_BRACKETS = rf"(?x) (?: \s? {BRACKETS} ){{0,4}}"
_A_NAME = r"(?!plus\b|free\b|if\b|when\b)[^\W\d_](?:[^\W\d_]|[ '/-])*"
_MOST_WORDS_IN_A_NAME = 5
_MOST_ENTRIES = 20

_SIMPLE = r"(?:action )?simple(?: action)?"
_COMPLEX = r"(?:action )?complexe?(?: action)?"
_ACTION_OUT_OF_BRACKETS = rf"(?i)(?<![(\w])({_SIMPLE}|{_COMPLEX})\b(?![^()]*\))"
_FROM_AFAR = r"ranged|a distance"
_A_RANGED_WEAPON = r"\b(?:(?:long|short|cross)?bow|arc|sling|fronde)\b"
_ATTACKS_IF_SIMPLE = 2


@dataclass
class PoolEntry:
    """An entry is one pool of a field, with what stands around it. A pool that cannot be read is None."""

    pool: str | None
    before: str = ""
    after: str = ""
    text: str = ""
    name: str = ""
    is_simple: bool = False
    is_ranged: bool = False
    is_all_read: bool = True


@dataclass
class Armoury:
    """Each weapon is a table as on a sheet. So is `lone_parts`: a first attack with no name, or not whole."""

    weapons: dict[str, Document] = field(default_factory=dict)
    lone_parts: Document | None = None
    lone_name: str = ""
    unused_attacks: list[PoolEntry] = field(default_factory=list)
    unused_damage: list[PoolEntry] = field(default_factory=list)


def read_entries(value: str) -> tuple[list[PoolEntry], str]:
    """This gives the entries of a field, and the text that follows them."""
    if not _pools_in(value):
        value = re.sub(_POOL_IN_BRACKETS, r"\1 (\2)", value)
    pools = _pools_in(value)[:_MOST_ENTRIES]
    if not pools:
        return [], value
    entries = [PoolEntry(_notation(pool) if pool["pool"] else None) for pool in pools]
    entries[0].before = value[: pools[0].start()]
    for (entry, pool), (next_entry, next_pool) in pairwise(zip(entries, pools, strict=True)):
        entry.after, next_entry.before = _shared_out(value[pool.end() : next_pool.start()], entry)
    entries[-1].after, rest = _cut_at_its_end(value[pools[-1].end() :], entries[-1])
    for entry, pool in zip(entries, pools, strict=True):
        entry.text = trimmed(entry.before + value[pool.start() : pool.end()] + entry.after)
        _read_what_is_around(entry)
    return entries, rest


def armoury(attacks: list[PoolEntry], damage: list[PoolEntry]) -> Armoury:
    """Damage goes to the attack of its name, and else by order."""
    found = Armoury()
    pairs = list(_paired(attacks, damage))
    for index, (attack, its_damage) in enumerate(pairs):
        parts = _parts(attack, its_damage)
        name = attack.name or (its_damage.name if its_damage else "")
        is_whole = "attack" in parts and "damage" in parts
        is_all_there_is = len(pairs) == 1 and not name
        if is_whole and not is_all_there_is:
            found.weapons[_free_name(name or parts["attack"], found.weapons)] = parts
        elif index == 0:
            found.lone_parts = parts
            found.lone_name = name
        else:
            found.unused_attacks.append(attack)
    used = [its_damage for _, its_damage in pairs]
    found.unused_damage = [each for each in damage if not any(each is other for other in used)]
    return found


def _pools_in(value: str) -> list[re.Match[str]]:
    """Pools that stand in brackets do not count."""
    return [found for found in re.finditer(_POOL_OR_BRACKETS, folded(value)) if found.lastgroup]


def _notation(pool: re.Match[str]) -> str:
    return "".join(pool[0].split())


def _first_separator(text: str) -> re.Match[str] | None:
    return next(
        (found for found in re.finditer(_SEPARATOR_OR_BRACKETS, folded(text)) if found.lastgroup), None
    )


def _shared_out(gap: str, entry: PoolEntry) -> tuple[str, str]:
    """What stands between two pools is cut into the part of this entry, and that of the next."""
    if separator := _first_separator(gap):
        return gap[: separator.start()], re.sub(r"(?i)^ ?(or|and|ou|et)\b", "", gap[separator.end() :])
    if _has_words(entry.before):
        return _after_leading_brackets(gap)
    return gap, ""


def _cut_at_its_end(tail: str, entry: PoolEntry) -> tuple[str, str]:
    """What follows the last pool is cut into the part of its entry, and the rest."""
    separator = _first_separator(tail)
    end = separator.start() if separator else len(tail)
    brackets = re.search(rf"(?x) [^()]{{0,{LONGEST_TITLE}}}? {BRACKETS}", tail[:end])
    if brackets and brackets.start() == 0 and not _has_words(entry.before):  # a name may run over two lines
        end = brackets.end() + len(_after_leading_brackets(tail[brackets.end() : end])[0])
    else:
        leading, _ = _after_leading_brackets(tail[:end])
        line, _, _ = tail[len(leading) : end].partition("\n")
        end = len(leading) + len(line)
    if re.match(r"(?i)\W*(fear|peur) \d", tail):
        end = 0
    return tail[:end], tail[end:]


def _after_leading_brackets(text: str) -> tuple[str, str]:
    leading = re.match(_LEADING_BRACKETS, text)
    assert leading, "the pattern matches nothing, too"
    return leading[0], text[leading.end() :]


def _has_words(text: str) -> bool:
    return bool(trimmed(re.sub(f"(?x){BRACKETS}", "", text)))


def _read_what_is_around(entry: PoolEntry) -> None:
    around = re.sub(_ACTION_OUT_OF_BRACKETS, r"(\1)", " ".join(f"{entry.before} | {entry.after}".split()))
    remarks = [
        part
        for brackets in re.findall(f"(?x){BRACKETS}", around)
        for part in re.split("[,;]", brackets[1:-1])
    ]
    words = re.sub(f"(?x){BRACKETS}", "|", around).split("|")
    for part in filter(None, map(trimmed, [*words, *remarks])):
        plain = folded(part)
        if re.fullmatch(_SIMPLE, plain):
            entry.is_simple = True
        elif re.fullmatch(_FROM_AFAR, plain):
            entry.is_ranged = True
        elif re.fullmatch(_COMPLEX, plain):
            continue
        elif not entry.name and _is_a_name(plain):
            entry.name = in_title_case(part)
        else:
            entry.is_all_read = False


def _is_a_name(plain: str) -> bool:
    is_short = len(plain) <= LONGEST_TITLE - len(" 20") and len(plain.split()) <= _MOST_WORDS_IN_A_NAME
    return is_short and bool(re.fullmatch(_A_NAME, plain))


def _paired(
    attacks: list[PoolEntry], damage: list[PoolEntry]
) -> Iterator[tuple[PoolEntry, PoolEntry | None]]:
    if not attacks:
        attacks = [PoolEntry(pool=None)]
    if len(attacks) == 1 and not attacks[0].name and damage:  # one roll, for several weapons
        yield from ((attacks[0], each) for each in damage)
        return
    if len(damage) == 1 and not damage[0].name:  # one roll of damage, for them all
        yield from ((attack, damage[0]) for attack in attacks)
        return
    by_name = [_damage_named_as(attack, damage) for attack in attacks]
    in_order = (each for each in damage if not any(each is named for named in by_name))
    for attack, named in zip(attacks, by_name, strict=True):
        yield attack, named or next(in_order, None)


def _damage_named_as(attack: PoolEntry, damage: list[PoolEntry]) -> PoolEntry | None:
    """The very same words match best, but `claw` will do for `Sharp claws`."""
    words = _stems(attack.name)
    alike = [each for each in damage if words & _stems(each.name)]
    return min(alike, key=lambda each: len(words ^ _stems(each.name)), default=None)


def _stems(name: str) -> set[str]:
    return {word.removesuffix("s") for word in re.split("[_/]", name_key(name)) if word}


def _parts(attack: PoolEntry, damage: PoolEntry | None) -> Document:
    parts: Document = {}
    if attack.pool:
        parts["attack"] = attack.pool
    if damage and damage.pool:
        parts["damage"] = damage.pool
    if attack.is_simple:
        parts["attacks"] = _ATTACKS_IF_SIMPLE
    if attack.is_ranged or re.search(_A_RANGED_WEAPON, folded(attack.name)):
        parts["ranged"] = True
    return parts


def _free_name(name: str, weapons: dict[str, Document]) -> str:
    taken = set(map(weapon_key, weapons))
    numbered = (f"{name} {number}" for number in range(2, len(weapons) + 2))
    return next(each for each in (name, *numbered) if weapon_key(each) not in taken)
