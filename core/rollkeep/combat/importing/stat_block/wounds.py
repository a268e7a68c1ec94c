"""A person's wound ranks as people list them, and a creature's as ranges."""

import re
from itertools import accumulate, pairwise
from typing import NamedTuple

from rollkeep.base import Document
from rollkeep.combat.gamedata.wound_ranks import USUAL_PENALTIES, WOUND_MULTIPLIERS, usual_wound_ranks
from rollkeep.combat.importing.stat_block.text import BULLETS

_NAMES = (
    r"healthy | indemne | sain",
    r"nicked | erafle | egratigne",
    r"grazed | leg (?: erement | \. )? \s? blesse",
    r"hurt | blesse",
    r"injuri?ed | grav (?: ement | \. )? \s? blesse",
    r"crippled | impotent | estropie",
    r"down | epuise",
    r"out | hors \s (?: de \s )? combat | coma",
)
_RANKS_ON_ONES_FEET = len(USUAL_PENALTIES)
_REST_OF_A_STEP = r"[^\n]{0,100}? \n? (?: [^\n]{0,12} \n ){0,3}"
_A_FIGURE_BEFORE = r"(?: [0-9]{1,3} (?: \s? - \s? [0-9]{1,3} )? [ :(|]{1,3} )?"
_FIGURES_AFTER = rf"(?: [\s:=,;/{BULLETS}]{{0,3}} \(? [+-]? (?: [0-9]{{1,3}} | n/a ) \b \)? ){{0,8}}"

_HEADING = r"(?: (?: wounds | blessures ) \s? :? \s? )?"
_FIRST_NAME, *_LATER_NAMES = (rf"\b (?P<name{place}> {name} ) e? \b" for place, name in enumerate(_NAMES))
_LATER_STEPS = [rf"(?> {_REST_OF_A_STEP} {name} )" for name in _LATER_NAMES]

NAMED_RANKS = rf"""(?x)
    {_HEADING} (?P<before> (?<! [^\s{BULLETS}:] ) {_A_FIGURE_BEFORE} ) {_FIRST_NAME}
    {"".join(_LATER_STEPS[:-2])} {_LATER_STEPS[-2]}? {_LATER_STEPS[-1]}? \)? {_FIGURES_AFTER}
"""
"""This pattern finds the named ranks in folded text, in a line or in a table."""

_TOTAL_THEN_PENALTY = (
    r"([0-9]{1,3}) \s? [:(]? \s? (?: \+ \s? ([0-9]{1,2}) | down | out ) \b \)? [\s,;|/]{0,3}"
)
TOTALS = rf"(?x) (?= [1-9] [0-9]? \s? [:(]? \s? \+ \s? 0 \b ) (?: {_TOTAL_THEN_PENALTY} ){{7,8}}"
"""This is a line such as `10 (+0), 14 (+3)`. Its first penalty is 0, so each figure is where a rank ends."""

_RANGE = (
    r"([0-9]{1,4}) \s? [-–] \s? [0-9]{1,4} \s? :? \s? \(? (?: \+ \s? ([0-9]{1,3}) | healthy | indemne ) \)?"
)
RANGES = rf"""(?x)
    {_HEADING} (?<! [0-9] ) (?= 0 | 1 \b ) (?> {_RANGE} [\s,;|]{{1,3}} ){{1,20}}
    (?P<dead> [0-9]{{1,4}} ) \+? \s? :? \s? \(? (?: dead | morte? ) \b \)?
"""

_PENALTY = r"(?<![0-9])[+-] ?([0-9]{1,2})\b"
_TOTAL = r"(?<![0-9+-])(?<![+-] )(?:[0-9]{1,3} ?[-–] ?)?([0-9]{1,3})\b"
_WOUNDS_TAKEN = r"\b[0-9]{1,3} ?/ ?(?=[0-9])"  # as in 0/6
_RANGE_WITH_SPACES = r"(?<=[0-9]) [-–] (?=[0-9])"


class ListedWounds(NamedTuple):
    """`totals` has the most wounds of each rank, and may go on to Down and Out."""

    totals: list[int]
    penalties: tuple[int, ...]

    def as_values(self, earth: int) -> Document:
        """Ranks that can be derived stay derived, and so follow the character's Earth."""
        ranks = tuple(zip(self.totals, self.penalties, strict=False))
        for multiplier in WOUND_MULTIPLIERS:
            if ranks == usual_wound_ranks(earth, multiplier):
                return {"wound_multiplier": multiplier}
        totals = list(self.totals)
        while len(totals) < len(_NAMES):
            totals.append(2 * totals[-1] - totals[-2])
        return {"wound_ranks": ranks, "dead_at": totals[-1] + 1}


def named_ranks(plain: str) -> ListedWounds | None:
    """The text is what `NAMED_RANKS` found. It gives None unless each rank has its figure."""
    plain = re.sub(_WOUNDS_TAKEN, "", re.sub(_RANGE_WITH_SPACES, "-", plain))
    found = re.search(NAMED_RANKS, plain)
    if not found or re.search(r"-\s?[0-9][kg][0-9]", plain):  # an older edition's penalties are dice
        return None
    names = [found.span(f"name{place}") for place in range(len(_NAMES)) if found[f"name{place}"]]
    starts = [start for start, _ in names[1:]] + [len(plain)]
    after = [plain[end:start] for (_, end), start in zip(names, starts, strict=True)]
    totals = _totals_in(found["before"], after)
    if len(totals) < _RANKS_ON_ONES_FEET or 0 in totals:
        return None
    if any(earlier >= later for earlier, later in pairwise(totals)):  # they are the ranks' sizes
        totals = list(accumulate(totals))
    penalties = [re.findall(_PENALTY, text) for text in after[:_RANKS_ON_ONES_FEET]]
    if not any(penalties):
        return ListedWounds(totals, USUAL_PENALTIES)
    columns = len(penalties[1]) or 1  # a second has the penalties as advantages have changed them
    return ListedWounds(totals, tuple(int(each[:columns][-1]) if each else 0 for each in penalties))


def listed_totals(plain: str) -> ListedWounds:
    """The text is what `TOTALS` found."""
    steps = re.findall(f"(?x){_TOTAL_THEN_PENALTY}", plain)
    penalties = tuple(int(penalty or 0) for _, penalty in steps[:_RANKS_ON_ONES_FEET])
    return ListedWounds([int(total) for total, _ in steps], penalties)


def ranges_as_a_line(found: re.Match[str]) -> str:
    """This writes what `RANGES` found as the books do."""
    steps = [f"{start}: +{penalty}" for start, penalty in re.findall(f"(?x){_RANGE}", found[0]) if penalty]
    return "; ".join([*steps, f"{found['dead']}: Dead"])


def _totals_in(before_the_first: str, after: list[str]) -> list[int]:
    """Each figure follows its name, or stands before it, or all are in a row under the names."""
    figures = [[int(each) for each in re.findall(_TOTAL, text)] for text in after]
    if not any(figures[:-1]):
        return figures[-1][: len(after)]
    if before_the_first and not figures[-1]:
        figures = [[int(re.findall(_TOTAL, before_the_first)[0])], *(each[-1:] for each in figures[:-1])]
    totals = []
    for of_one_rank in figures:
        if not of_one_rank:
            break
        totals.append(of_one_rank[0])
    return totals
