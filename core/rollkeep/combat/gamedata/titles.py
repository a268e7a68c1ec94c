"""Finding a school, an advantage or a spell by its title, which has several words."""

import re
from collections.abc import Iterable
from functools import lru_cache

from rollkeep.base import fold
from rollkeep.combat.gamedata.spelling import is_one_slip_from

_SMALL_WORDS = ("the", "of", "school", "style", "ecole", "de", "du", "des", "d", "la", "le", "les", "l", "s")
_SHORTEST_START = 2


def title_meant(typed: str, titles: Iterable[str]) -> str | None:
    """The order of the words, the small ones, and one slip in a word make no difference."""
    words = _words_of(typed)
    words_of_each = {title: _words_of(title) for title in titles}
    same = (title for title, its_words in words_of_each.items() if its_words == words)
    near = (title for title, its_words in words_of_each.items() if _differ_by_a_slip(words, its_words))
    return next(same, None) or next(near, None)


def titles_starting_with(typed: str, titles: Iterable[str]) -> list[str]:
    """Each word that was typed begins one of the title's."""
    starts = _words_of(typed)
    if sum(map(len, starts)) < _SHORTEST_START:
        return []
    return [
        title
        for title in titles
        if all(any(word.startswith(start) for word in _words_of(title)) for start in starts)
    ]


@lru_cache(maxsize=1024)
def _words_of(title: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", fold(title))).difference(_SMALL_WORDS)


def _differ_by_a_slip(typed: frozenset[str], right: frozenset[str]) -> bool:
    wrong_words = list(typed - right)
    missing_words = list(right - typed)
    return len(wrong_words) == len(missing_words) == 1 and is_one_slip_from(wrong_words[0], missing_words[0])
