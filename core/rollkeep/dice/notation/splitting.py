"""Telling where one pool ends and the next begins, among words that a shell has split."""

import re
from collections.abc import Sequence
from contextlib import suppress

from rollkeep.base import fold
from rollkeep.dice.die import USUAL_THRESHOLD
from rollkeep.dice.notation import marks
from rollkeep.dice.notation.paste import COMMAND, OPENING
from rollkeep.dice.notation.reader import NotationReader
from rollkeep.dice.notation.requests import LONGEST, read_request
from rollkeep.errors import NotationError

_START_OF_A_POOL = rf"""(?x)
    {OPENING}*
    (?: {COMMAND} (?: \( [^()]* \) \s* )? {OPENING}* )?   # /roll (Attack) [[
    [eum]*                                                # marks before the dice
    [0-9]+ \s* [dkg]                                      # 6k, 6d or 6g
"""
_BETWEEN_POOLS = f"{marks.VERSUS}|[/!.]r(oll)?"  # `vs`, or the command of the next pool
_AWAITS_A_THRESHOLD = f"!+|[xeo]|ie|xo|{marks.EXPLODE_WORD}|on|sur"


def split_pools(words: Sequence[str]) -> list[str]:
    """This gives the text of each pool: `6k3 + 5 7k4` holds two."""
    pools: list[str] = []
    current: list[str] = []
    for index, word in enumerate(words):
        if 0 < len(current) <= LONGEST and _looks_like_a_start(words, index):
            finished = _finished_pool(current, word)
            if finished is not None:
                pools.append(" ".join(finished))
                current = []
        current.append(word)
    return [*pools, " ".join(current)]


def _looks_like_a_start(words: Sequence[str], index: int) -> bool:
    """`6 k 3` starts a pool, but in `6k3 e 5k3` the mark belongs to the pool before."""
    ahead = words[index]
    if fold(ahead).isdigit():
        ahead = "".join(words[index : index + 2])
    return bool(re.match(_START_OF_A_POOL, fold(ahead)))


def _finished_pool(words: list[str], next_word: str) -> list[str] | None:
    """This gives the words of the pool that ends before the next word, or None if that word is part of it."""
    if re.fullmatch(_BETWEEN_POOLS, fold(words[-1])):
        return words[:-1] if _is_whole(words[:-1]) else None
    if _is_whole(words) and not _takes_its_dice_to_keep(words, next_word):
        return words
    return None


def _is_whole(words: list[str]) -> bool:
    """This says whether these words are a pool, and leave no comment open for the next word to join."""
    try:
        request = read_request(" ".join(words))
    except NotationError:
        return False
    has_an_open_comment = request.comment and ("#" in words or "!" in words)
    return not has_an_open_comment


def _takes_its_dice_to_keep(words: list[str], next_word: str) -> bool:
    """`6d10` is whole, but in `6d10 e9k3` or `6d10 e 9 k 3`, what looks like a pool is the rest of it."""
    reader = NotationReader(" ".join(words))
    with suppress(NotationError):
        reader.read(USUAL_THRESHOLD)
    if not reader.keeps_all_unsaid:
        return False
    if re.fullmatch(_AWAITS_A_THRESHOLD, fold(words[-1])):
        return True
    next_word = fold(next_word)
    return next_word.startswith("e") or next_word.isdecimal()
