"""In the character form, the first letters of a school, a skill or an advantage stand for its name."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress

from rollkeep import RollkeepError
from rollkeep.base import read_whole
from rollkeep.combat import School
from rollkeep.combat.character.training.lookup import read_training, training_text
from rollkeep.combat.gamedata.schools import ADVANTAGES, SCHOOLS
from rollkeep.combat.gamedata.tables import NAMES, SKILLS
from rollkeep.combat.gamedata.titles import title_meant, titles_starting_with
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.language import say

_LETTERS_OF_AN_ENTRY = r"(?:^|(?<=[,;]))\s*(?P<letters>[^\W\d_][^\d,;:()/*=\"]*?)(?=\s*(?:[\d,;(]|$))"
_WHOLE_BRACKETS_OR_QUOTES = r'\([^()]*\)|"[^"]*"'
_FEWEST_LETTERS_OF_A_SKILL = 3


def completed(
    fields: Mapping[str, str], at_first: Mapping[str, str], own_schools: Sequence[School]
) -> dict[str, str]:
    """This gives the fields as they are read. A name that the form opened with stays as it is."""
    names = {
        "school": school_names(own_schools),
        "advantages": in_the_language(ADVANTAGES),
        "skills": [say(NAMES[key]) for key in SKILLS],
    }
    whole = dict(fields)
    for key, titles in names.items():
        fewest = _FEWEST_LETTERS_OF_A_SKILL if key == "skills" else 1
        whole[key] = _with_whole_names(fields[key], _completer(titles, at_first[key], fewest))
    if fields["school"] != at_first["school"]:
        with suppress(RollkeepError):  # the form says what is wrong
            whole |= _rank_from_the_schools(whole, own_schools)
    return whole


def schools_on_offer(typed: str, own_schools: Sequence[School]) -> list[str]:
    """These are the schools that the last name typed may yet become."""
    *_, last = re.split("[,;/]", typed)
    names = school_names(own_schools)
    if not last[1:].strip():  # one letter finds nothing
        return names
    return [] if title_meant(last, names) else titles_starting_with(last, names)


def school_names(own_schools: Sequence[School]) -> list[str]:
    return list(dict.fromkeys([*(school.name for school in own_schools), *in_the_language(SCHOOLS)]))


def in_the_language(titles: Iterable[tuple[str, str]]) -> list[str]:
    """Each of the game's titles is a pair, of which the French is the second."""
    is_french = language.current().code == "fr"
    return [french if is_french else english for english, french in titles]


def _completer(titles: Sequence[str], at_first: str, fewest_letters: int) -> Callable[[str], str]:
    known = {found["letters"] for found in re.finditer(_LETTERS_OF_AN_ENTRY, at_first)}

    def whole(letters: str) -> str:
        if letters in known or len(letters) < fewest_letters or title_meant(letters, titles):
            return letters
        found = titles_starting_with(letters, titles)
        return found[0] if len(found) == 1 else letters

    return whole


def _with_whole_names(text: str, whole: Callable[[str], str]) -> str:
    def mended(found: re.Match[str]) -> str:
        letters = found["letters"]
        return found[0].removesuffix(letters) + whole(letters) if letters else found[0]

    return re.sub(f"{_WHOLE_BRACKETS_OR_QUOTES}|{_LETTERS_OF_AN_ENTRY}", mended, text)


def _rank_from_the_schools(fields: Mapping[str, str], own_schools: Sequence[School]) -> dict[str, str]:
    """Ranks in schools raise the character's. That of a lone school is the character's, and follows it."""
    training = read_training(fields["school"], own_schools)
    ranks = sum(each.rank or 1 for each in training)
    if not any(each.rank for each in training) or ranks < (read_whole(fields["rank"]) or 1):
        return {}
    if len(training) == 1:
        return {"rank": str(ranks), "school": training_text([training[0]._replace(rank=None)])}
    return {"rank": str(ranks)}
