"""A name with how many there are, as people type it."""

import re
from typing import NamedTuple

from rollkeep.base import Phrase, checked_between, read_whole
from rollkeep.encounter.state.scene import MOST_A_SIDE

_NUMBER = r"(?P<count> [-+]? \d+ )"
_WITH_A_SIGN = (
    rf"(?P<name> .+? ) \s* (?: [:：×*] | \s [xX] ) \s* {_NUMBER}",  # Goblin:6, Goblin x6
    rf"{_NUMBER} \s* (?: [×*] | [xX] \s ) \s* (?P<name> .+ )",  # 6x Goblin
)
_WITHOUT_A_SIGN = (
    rf"(?P<name> .+? ) \s+ {_NUMBER}",
    rf"{_NUMBER} \s+ (?P<name> .+ )",
)


class Counted(NamedTuple):
    name: str
    number: int


def read_counted(typed: str, *, needs_a_sign: bool) -> Counted | None:
    """Text without a number gives None. A number that no side can have raises `RollkeepError`.

    A name may itself end in a number, so callers look the whole text up first.
    """
    patterns = _WITH_A_SIGN if needs_a_sign else (*_WITH_A_SIGN, *_WITHOUT_A_SIGN)
    for pattern in patterns:
        if found := re.fullmatch(pattern, " ".join(typed.split()), re.VERBOSE):
            number = read_whole(found["count"])
            return Counted(
                found["name"], checked_between(Phrase("the number of fighters"), number, 1, MOST_A_SIDE)
            )
    return None
