"""How figures and mistakes are written, the same on the screens and in the commands."""

import math
import unicodedata

from rollkeep import Contest, Distribution, NotationError, Roll, Simulation
from rollkeep.dice.contest import MARGINS
from rollkeep.text import printable

Row = tuple[str, ...]


def percent(chance: float, decimals: int = 1) -> str:
    """A chance, never rounded to 0% or 100% unless it is impossible or certain."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    step = 10.0**-decimals
    shown = round(100 * chance, decimals)
    if shown < step:
        return f"<{step:.{decimals}f}%"
    if shown == 100:
        return f">{100 - step:.{decimals}f}%"
    return f"{shown:.{decimals}f}%"


def points(change: float) -> str:
    """A rise in a chance, in percentage points."""
    return "+" + percent(change).removesuffix("%") if change >= 0.0005 else "<0.1" if change > 1e-12 else "0"


def margin(amount: float) -> str:
    """A margin of error, rounded up so that it never claims too much."""
    if amount == 0:
        return ""
    decimals = 1 if amount >= 1 else 2
    return f"±{math.ceil(amount * 10**decimals) / 10**decimals:.{decimals}f}"


def short_number(number: float) -> str:
    """A round number for an axis: 500, 2k, 2.5k, 10M."""
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if number >= size:
            return f"{number / size:g}{suffix}"
    return f"{number:g}"


def tenths(length: int) -> str:
    return f"{length / 10:.1f}"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def sentence(message: object) -> str:
    text = str(message)
    return text[:1].upper() + text[1:] + "."


def summary_rows(simulation: Simulation, exact: Distribution) -> list[Row]:
    """Each row is a label, the simulated figure, its margin of error, and the exact figure."""
    return [
        ("mean", f"{simulation.mean:.2f}", margin(simulation.mean_margin), f"{exact.mean:.2f}"),
        ("sd", f"{simulation.sd:.2f}", "", f"{exact.sd:.2f}"),
        ("median", str(simulation.median), "", str(exact.median)),
    ]


def tn_row(simulation: Simulation, exact: Distribution, tn: int) -> Row:
    """The chance of a TN, in the columns of `summary_rows`."""
    error = margin(100 * simulation.margin(tn))
    return f"TN {tn}", percent(simulation.at_least(tn)), error, percent(exact.at_least(tn))


def contest_rows(contest: Contest, win: str = "win", lose: str = "lose") -> list[Row]:
    """Each row is an outcome, its chance, and its chance by each of `MARGINS`."""
    return [
        (win, percent(contest.win), *(percent(contest.win_by(by)) for by in MARGINS)),
        ("tie", percent(contest.tie)),
        (lose, percent(contest.lose), *(percent(contest.lose_by(by)) for by in MARGINS)),
    ]


def raises_advice(most: int | None) -> str:
    if most is None:
        return "Even with no raise, the chance is under 75%."
    if most == 0:
        return "Call no raise: one would take the chance under 75%."
    return f"Up to {plural(most, 'raise')} will keep the chance at 75% or better."


def addition(roll: Roll) -> str:
    """How a roll's total comes about: 15 + 14 + 8 - 2 = 35."""
    kept = sorted((die.total for die in roll.dice if die.kept), reverse=True)
    bonus = roll.pool.thrown.bonus
    terms = " + ".join(map(str, kept)) + (
        f" {'+' if bonus > 0 else '-'} {abs(bonus)} (bonus)" if bonus else ""
    )
    return f"{terms} = {roll.total}" if bonus or len(kept) > 1 else terms


def outcome(roll: Roll, tn: int) -> str:
    if not roll.makes(tn):
        return f"Failure: {tn - roll.total} short of TN {tn}."
    return f"Success: meets TN {tn}." if roll.total == tn else f"Success: {roll.total - tn} over TN {tn}."


def point_at(error: NotationError, reach: int = 20) -> tuple[str, str]:
    """The text around a mistake, and a line with a caret under the place."""
    start, end = max(0, error.position - reach), error.position + reach
    before = "…" * (start > 0) + printable(error.text[start : error.position])
    after = printable(error.text[error.position : end]) + "…" * (end < len(error.text))
    return before + after, " " * sum(map(_cells, before)) + "^"


def _cells(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1
