"""Fear, Spirit, Invulnerable, Undead and Huge, in the text that no field has taken.

They count only as items of a list: a description may well speak of a spirit, or of immunity to Fear.
"""

import re
from typing import NamedTuple

from rollkeep.base import Document
from rollkeep.combat.importing.stat_block.text import BRACKETS, BULLETS, folded, trimmed

_POWER = r"""
    (?: fear | peur ) \s? [:(]? \s? (?P<fear> 10 | [1-9] ) \b \)?
    | (?P<spirit> spirit | esprit ) \b
    | (?P<invulnerable> invulnerab (?: le | ility | ilite ) ) \b
    | (?P<undead> undead | morte? [-\s] vivante? ) \b
    | (?P<huge> huge | enorme ) \b
"""
_USUAL_NEIGHBOUR = r"(?: aquatic | swift \s [0-9] | rapide \s [0-9] ) \b"
_WORD_OF_A_LIST = rf"(?x) (?: (?: and | et ) \s )? (?: {_POWER} | (?P<neighbour> {_USUAL_NEIGHBOUR} ) ) \s?"
_POWER_THEN_ITS_DESCRIPTION = rf"(?x) (?: {_POWER} ) (?= \s? [:(] | \s - )"

_LINE_BROKEN_IN_MID_SENTENCE = r"(?<![.:])\n(?=[a-zà-ÿ0-9(])"
_END_OF_A_SENTENCE = rf"[\n{BULLETS}]|\.(?: |$)"
_ITEM = rf"(?x) (?: {BRACKETS} | [^,;] )+"


class Powers(NamedTuple):
    """`found` has the keys of a sheet."""

    found: Document
    unread: list[str]


def read_powers(text: str) -> Powers:
    powers = Powers({}, [])
    for sentence in re.split(_END_OF_A_SENTENCE, re.sub(_LINE_BROKEN_IN_MID_SENTENCE, " ", text)):
        left_over = [_read_item(trimmed(item), powers.found) for item in re.findall(_ITEM, sentence)]
        if any(left_over):
            powers.unread.append(", ".join(filter(None, left_over)))
    return powers


def _read_item(item: str, found: Document) -> str:
    """This adds the item's powers to those found, and returns what is left of it."""
    plain = folded(item)
    words = list(re.finditer(_WORD_OF_A_LIST, plain))
    if "".join(word[0] for word in words) == plain:
        left_over = [word for word in words if word["neighbour"] or not _take(word, found)]
        return ", ".join(trimmed(item[word.start() : word.end()]) for word in left_over)
    if described := re.match(_POWER_THEN_ITS_DESCRIPTION, plain):
        _take(described, found)
    return item


def _take(power: re.Match[str], found: Document) -> bool:
    """The result says whether all of it is modelled: a second, different Fear is not, nor all Undead."""
    if power["undead"]:
        found["fearless"] = True
        return False
    if power["fear"]:
        fear = int(power["fear"])
        return bool(found.setdefault("fear", fear) == fear)
    found[next(key for key in ("spirit", "invulnerable", "huge") if power[key])] = True
    return True
