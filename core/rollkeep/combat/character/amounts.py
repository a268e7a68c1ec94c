"""How much an ability gives: dice, a whole number, and figures of the character, as in `+1k1+rank`."""

import re
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from rollkeep.base import Phrase, fold, quote
from rollkeep.combat.gamedata.names import game_key, sheet_key
from rollkeep.combat.gamedata.tables import SKILLS, TRAITS_AND_RINGS
from rollkeep.errors import RollkeepError

GAME_FIGURES = (*TRAITS_AND_RINGS, "rank", "honor", *SKILLS)
"""An amount may name these, besides a character's own skills."""

_LONGEST = 200

_SIGNED_TERM = r"([+-]?)([^+-]*)"
_DICE = r"(?P<rolled>[0-9]{1,2}) ?[kg] ?(?P<kept>[0-9]{1,2})"
_NUMBER = r"[0-9]{1,3}"
_NAME = r"(?P<name>[^\W\d][^*]*?)"
_FIGURE_TIMES = (
    rf"(?P<times>[0-9]{{1,2}}) ?[*x] ?{_NAME}",
    rf"{_NAME}(?: ?\*| x) ?(?P<times>[0-9]{{1,2}})",
)
_FIGURE_SHARED = r"(?P<figure>.+?) ?/ ?(?P<divisor>[1-9])"
_BOUND = r"(?i)[ ,]+(?P<bound>min|max)\.? ?(?P<number>[0-9]{1,3})\b"


class Amount(NamedTuple):
    """An amount is the sum of its parts, any of which may be below 0. `least` and `most` spare the dice."""

    rolled: int = 0
    kept: int = 0
    number: int = 0
    figures: tuple[tuple[str, int], ...] = ()  # each with how many times it counts
    divisor: int = 1  # of its one figure
    least: int | None = None
    most: int | None = None

    @property
    def has_dice(self) -> bool:
        return bool(self.rolled or self.kept)

    @property
    def dice(self) -> list[tuple[str, int, int]]:
        """Dice are written as a sign, the dice rolled and the dice kept. Those gained come first."""
        gained = ("+", max(0, self.rolled), max(0, self.kept))
        lost = ("-", max(0, -self.rolled), max(0, -self.kept))
        return [(sign, rolled, kept) for sign, rolled, kept in (gained, lost) if rolled or kept]

    def number_with(self, figure: Callable[[str], int]) -> int:
        """This works out all but the dice. A share of a figure is rounded down."""
        of_the_figures = sum(times * figure(name) for name, times in self.figures)
        number = self.number + int(of_the_figures / self.divisor)
        if self.least is not None:
            number = max(self.least, number)
        return number if self.most is None else min(number, self.most)

    def written(self, dice: Callable[[int, int], str], name_of: Callable[[str], str], times_sign: str) -> str:
        terms = [sign + dice(rolled, kept) for sign, rolled, kept in self.dice]
        for name, times in self.figures:
            sign = "+" if times > 0 else "-"
            factor = "" if abs(times) == 1 else f"{abs(times)}{times_sign}"
            share = "" if self.divisor == 1 else f"/{self.divisor}"
            terms.append(sign + factor + name_of(name) + share)
        if self.number or not terms:
            terms.append(f"{self.number:+}")
        bounds = {"min": self.least, "max": self.most}
        terms += [f" {word} {bound}" for word, bound in bounds.items() if bound is not None]
        return "".join(terms)

    def __str__(self) -> str:
        return self.written(lambda rolled, kept: f"{rolled}k{kept}", str, times_sign="*")


def with_a_figure_known(amount: Amount, name: str, value: int) -> Amount:
    """The figure becomes a part of the amount's number."""
    figures = dict(amount.figures)
    if name not in figures:
        return amount
    share = int(figures.pop(name) * value / amount.divisor)
    return amount._replace(number=amount.number + share, figures=tuple(figures.items()), divisor=1)


def read_amount(what: str, typed: object) -> Amount:
    """This raises `RollkeepError`. Whether a character has the figures named is not checked here."""
    if isinstance(typed, Amount):
        return typed
    has_bounds = isinstance(typed, str) and len(typed) <= _LONGEST
    bounds = {
        word.lower(): int(number) for word, number in re.findall(_BOUND, str(typed) if has_bounds else "")
    }
    terms = _signed_terms(re.sub(_BOUND, "", str(typed)) if bounds else typed)
    if not terms:
        raise _not_an_amount(what, typed)
    rolled = 0
    kept = 0
    number = 0
    divisor = 1
    figures = Counter[str]()
    for sign, term in terms:
        if dice := re.fullmatch(_DICE, term):
            rolled += sign * int(dice["rolled"])
            kept += sign * int(dice["kept"])
        elif re.fullmatch(_NUMBER, term):
            number += sign * int(term)
        elif (shared := re.fullmatch(_FIGURE_SHARED, term)) and (
            figure := _figure_and_times(shared["figure"])
        ):
            name, times = figure
            figures[name] += sign * times
            divisor = int(shared["divisor"])
        elif figure := _figure_and_times(term):
            name, times = figure
            figures[name] += sign * times
        else:
            raise _not_an_amount(what, typed)
    named = tuple((name, times) for name, times in figures.items() if times)
    if (divisor > 1 and len(named) != 1) or (bounds and not named):
        raise _not_an_amount(what, typed)
    return Amount(rolled, kept, number, named, divisor, least=bounds.get("min"), most=bounds.get("max"))


def figure_key(typed: object) -> str:
    """A figure is one of the game's, in either language, or else a skill of the user's own."""
    key = game_key(typed)
    return key if key in (*GAME_FIGURES, "school_rank") else sheet_key(typed)


def _signed_terms(typed: object) -> list[tuple[int, str]]:
    """There are none if this is no text and no whole number."""
    if isinstance(typed, float) and typed.is_integer():
        typed = int(typed)
    if type(typed) is int and abs(typed) < 10**_LONGEST:
        typed = str(typed)
    if not isinstance(typed, str) or len(typed) > _LONGEST:
        return []
    text = " ".join(fold(typed).split())
    return [
        (-1 if sign == "-" else 1, term.strip())
        for sign, term in re.findall(_SIGNED_TERM, text)
        if sign or term
    ]


def _figure_and_times(term: str) -> tuple[str, int] | None:
    for pattern in _FIGURE_TIMES:
        if found := re.fullmatch(pattern, term):
            return figure_key(found["name"]), int(found["times"])
    if re.fullmatch(_NAME, term):
        return figure_key(term), 1
    return None


def _not_an_amount(what: str, typed: object) -> RollkeepError:
    shown = quote(typed) if isinstance(typed, str) else Phrase("this value")
    return RollkeepError(
        Phrase("{what}: {typed} is not an amount such as +1k0, -3 or +2*rank", what=what, typed=shown)
    )
