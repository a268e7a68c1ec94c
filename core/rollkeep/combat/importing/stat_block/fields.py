"""Cutting a stat block at its labels. Nothing need part two fields, so only a label tells where one ends."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.gamedata.french import KEY_OF_FRENCH
from rollkeep.combat.gamedata.tables import ALL_RINGS, TRAITS_AND_RINGS
from rollkeep.combat.importing.stat_block.text import BULLETS, folded
from rollkeep.errors import RollkeepError

PROSE = "prose"
"""This is the key of the special abilities, which hold no figure of their own, but may name powers."""

LIST = "list"  # the same, under a label that is worth keeping, such as Techniques
NOT_MODELLED = "not_modelled"  # a figure such as a Taint Rank
HEADING = "heading"  # a word such as Rings, which says nothing

_A_NUMBER = r"[0-9]{1,2} \b (?! \s? [kg] \s? [0-9] )"
_A_FIGURE = r"[0-9]"
_A_POOL_SOON = r"[^:]{0,60}? [0-9] \s? [kg] \s? [0-9]"
_ANYTHING = ""
_ONLY_WITH_A_COLON = "(?!)"


def words_for(key: str) -> str:
    """This gives a verbose pattern for one of the game's words, in English or in French."""
    words = [key, *(word for word, meaning in KEY_OF_FRENCH.items() if meaning == key)]
    return "|".join(word.replace("_", r"[\s-]") for word in words)


class _LabelPattern(NamedTuple):
    """Both fields are verbose patterns for folded text."""

    words: str
    value: str  # what must follow it, if no colon does


_FIGURES = {
    "void_points": _LabelPattern(r"void \s points? | points? \s de \s vide", _A_NUMBER),
    "honor": _LabelPattern(r"honou?r (?: \s rank )? | honneur", _A_NUMBER),
    "rank": _LabelPattern(r"(?: insight \s )? rank | rang (?: \s de \s reputation )?", _A_NUMBER),
    **{key: _LabelPattern(words_for(key), _A_NUMBER) for key in TRAITS_AND_RINGS},
}
_LABELS = {
    "school": _LabelPattern(r"(?: school | ecole ) (?: \s? /? \s? ran[kg] )?", _ONLY_WITH_A_COLON),
    NOT_MODELLED: _LabelPattern(
        r"(?: taint | status | glory | infamy | mastery ) (?: \s rank )?"
        r"| rang \s de \s (?: souillure | statut | gloire )",
        _A_NUMBER,
    ),
    "name": _LabelPattern("name | nom", _ONLY_WITH_A_COLON),
    "initiative": _LabelPattern(r"initiative | init \.?", _A_FIGURE),
    "attack": _LabelPattern("attacks? | attaques? | atk", _A_POOL_SOON),
    "damage": _LabelPattern("damage | dmg | degats | dommages", _A_POOL_SOON + r"| by \b"),
    "armor_tn": _LabelPattern(
        r"armou?r \s? tn | tn \s to \s (?: be \s )? hit | tntbh | atn | nd \s d' \s? armure", _A_FIGURE
    ),
    "reduction": _LabelPattern(r"(?: damage \s )? reduction", r"[0-9] | none | n/a | aucune"),
    "wounds": _LabelPattern(
        r"wounds? (?: \s (?: ranks | levels ) )? | blessures", r"[0-9] | normal | huma | as \b"
    ),
    "skills": _LabelPattern("skills | competences", _ANYTHING),
    PROSE: _LabelPattern(
        r"special (?: \s (?: abilit(?:y|ies) | qualities | rules ) )?"
        r"| (?: capacites | pouvoirs ) \s specia(?:les|ux)",
        _ANYTHING,
    ),
    LIST: _LabelPattern(
        r"abilities | capacites | powers | pouvoirs | notes? | description | techniques? | spells | sorts"
        r"| (?: dis | des )? ad?vantages | equipment | equipement",
        _ONLY_WITH_A_COLON,
    ),
    HEADING: _LabelPattern("rings | anneaux | traits | stats | statistics", _ANYTHING),
    **_FIGURES,
}
_ANY_LABEL = "|".join(rf"(?P<{key}> {label.words} )" for key, label in _LABELS.items())
_LABEL = rf"""(?x)
    (?<! [^\W\d] ) (?: {_ANY_LABEL} ) (?! [^\W\d] )
    \s? (?: (?P<colon> [:=] ) | [|-] (?! [0-9] ) )? \s?
"""

_ONE_FOR_EACH_WEAPON = ("attack", "damage")
_MAY_COME_AGAIN = (PROSE, LIST, NOT_MODELLED, HEADING)
_OPENS_PROSE = ("skills", PROSE, LIST)
_OPEN_BRACKET_THEN_WORDS = r"\([^()]*[^\W\d] ?\Z"
_LONGEST_REMARK = 200

_A_RING = "|".join(map(words_for, ALL_RINGS))
_RINGS_OVER_THEIR_RANKS = rf"""(?x)
    \b (?P<rings> (?: (?: {_A_RING} ) [\s|]{{1,6}} ){{3,5}} )
    (?P<ranks> (?: [0-9]{{1,2}} \b [\s|]{{0,6}} ){{3,5}} )
"""


class LabelledField(NamedTuple):
    """A field's value runs up to the next label, so it may end with text that is no part of it."""

    key: str
    label: str  # as it was written, with its colon
    value: str


def split(text: str) -> tuple[str, list[LabelledField]]:
    """What stands before the first label comes before the fields. Several blocks raise `RollkeepError`."""
    text = _with_each_rank_beside_its_ring(text)
    labels = list(_labels_that_count(folded(text)))
    starts = [label.start() for _, label in labels] + [len(text)]
    fields = [
        LabelledField(key, label=text[label.start() : label.end()], value=text[label.end() : end])
        for (key, label), end in zip(labels, starts[1:], strict=True)
    ]
    return text[: starts[0]], fields


def _with_each_rank_beside_its_ring(text: str) -> str:
    """A table may have a row of Rings, and under it a row of their ranks."""
    table = re.search(_RINGS_OVER_THEIR_RANKS, folded(text))
    if not table:
        return text
    rings = re.findall(r"\w+", table["rings"])
    ranks = re.findall(r"\w+", table["ranks"])
    if len(rings) != len(ranks):
        return text
    in_pairs = "".join(f"{ring} {rank}\n" for ring, rank in zip(rings, ranks, strict=True))
    return text[: table.start()] + in_pairs + text[table.end() :]


def _labels_that_count(plain: str) -> Iterator[tuple[str, re.Match[str]]]:
    """The words of a label also come in names, remarks and descriptions. There they are only words."""
    candidates = [(_key_of(found), found) for found in re.finditer(_LABEL, plain)]
    candidates = [(key, found) for key, found in candidates if _has_its_value(key, found)]
    _require_one_block([key for key, found in candidates if _is_before_a_figure(found)])
    keys_with_a_colon = {key for key, found in candidates if found["colon"]}

    seen = set()
    is_in_prose = False
    for key, label in candidates:
        has_a_plainer_twin = not label["colon"] and key in keys_with_a_colon and key not in _FIGURES
        if has_a_plainer_twin or _is_in_mid_remark(label):
            continue
        if (is_in_prose or key in seen) and not (label["colon"] or _starts_a_line(label)):
            continue
        may_come_again = key in _MAY_COME_AGAIN or (key in _ONE_FOR_EACH_WEAPON and not is_in_prose)
        if key in seen and not may_come_again:
            continue
        seen.add(key)
        if key not in (NOT_MODELLED, HEADING):
            is_in_prose = key in _OPENS_PROSE
        yield key, label


def _key_of(label: re.Match[str]) -> str:
    return next(key for key in _LABELS if label[key])


def _has_its_value(key: str, label: re.Match[str]) -> bool:
    if label["colon"] and key not in _FIGURES:
        return True
    if _LABELS[key].value == _ANYTHING:
        return _stands_out(key, label)
    return _is_followed_by(_LABELS[key].value, label)


def _is_before_a_figure(label: re.Match[str]) -> bool:
    return _is_followed_by(_A_FIGURE, label)


def _stands_out(key: str, label: re.Match[str]) -> bool:
    """This is asked of a label that any text may follow, and that has no colon."""
    ends_its_line = "\n" in label[0]
    if key == HEADING:
        return ends_its_line
    has_several_words = len(label[key].split()) > 1
    return ends_its_line or has_several_words or _starts_a_line(label)


def _starts_a_line(label: re.Match[str]) -> bool:
    before = _text_before(label).rstrip(" ")
    return not before or before[-1] in f"\n{BULLETS}"


def _is_in_mid_remark(label: re.Match[str]) -> bool:
    """`Reduction` is in mid-remark in `(ignores Reduction 5)`."""
    return bool(re.search(_OPEN_BRACKET_THEN_WORDS, _text_before(label)))


def _text_before(label: re.Match[str]) -> str:
    return label.string[max(0, label.start() - _LONGEST_REMARK) : label.start()]


def _is_followed_by(pattern: str, label: re.Match[str]) -> bool:
    return bool(re.compile(pattern, re.VERBOSE).match(label.string, label.end()))


def _require_one_block(keys: list[str]) -> None:
    if keys.count("armor_tn") > 1 and keys.count("wounds") > 1:
        raise RollkeepError(Phrase("it holds several stat blocks; give them one at a time"))
