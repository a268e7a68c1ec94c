"""Single rolls and the roll log, in words."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Protocol

from rollkeep import Pool, Roll, roll
from rollkeep_tui.present.dice import understood
from rollkeep_tui.present.language import say, tr, tr_counted
from rollkeep_tui.present.report import Report, Table, markdown_text


class Logged(Protocol):
    @property
    def when(self) -> datetime: ...
    @property
    def label(self) -> str: ...
    @property
    def roll(self) -> Roll: ...
    @property
    def tn(self) -> int | None: ...


def dice_of(thrown: Roll) -> str:
    """The dice, with the kept in brackets. `read_roll` reads this back."""
    return "  ".join(f"[{die}]" if die.kept else str(die) for die in thrown.dice)


@lru_cache(1)
def example_dice(pool: Pool) -> str:
    """What might be typed for this pool, with an explosion if it has any."""
    throws = [roll(pool, seed=seed) for seed in range(20)]
    shown = next((each for each in throws if sum(len(die.faces) - 1 for die in each.dice) == 1), throws[0])
    return " ".join(str(die).replace("→", ">") for die in shown.dice)


def addition(thrown: Roll) -> str:
    """How a roll's total comes about: 15 + 14 + 8 - 2 = 35."""
    kept = sorted((die.total for die in thrown.dice if die.kept), reverse=True)
    terms = " + ".join(map(str, kept))
    if bonus := thrown.pool.thrown.bonus:
        terms += tr(" {sign} {amount} (bonus)", sign="+" if bonus > 0 else "-", amount=abs(bonus))
    return f"{terms} = {thrown.total}" if bonus or len(kept) > 1 else terms


def outcome(thrown: Roll, tn: int) -> str:
    if not thrown.makes(tn):
        return tr("Failure: {short} short of TN {tn}.", short=tn - thrown.total, tn=tn)
    if thrown.total == tn:
        return tr("Success: meets TN {tn}.", tn=tn)
    return tr("Success: {over} over TN {tn}.", over=thrown.total - tn, tn=tn)


def result(thrown: Roll, tn: int | None) -> str:
    total = tr("{pool} rolls {total}.", pool=thrown.pool, total=thrown.total)
    return total if tn is None else f"{total} {outcome(thrown, tn)}"


def other_throw(thrown: Roll) -> list[str]:
    return (
        [tr("The other throw, which does not stand: {dice}", dice=dice_of(thrown.other))]
        if thrown.other
        else []
    )


def of_roll(thrown: Roll, tn: int | None) -> Report:
    lines = [
        understood(thrown.pool),
        tr("Dice, the kept in brackets: {dice}", dice=dice_of(thrown)),
        *other_throw(thrown),
    ]
    lines.append(tr("Total: {addition}", addition=addition(thrown)))
    return Report("\n".join(lines if tn is None else [*lines, outcome(thrown, tn)]))


def chat_line(entry: Logged) -> str:
    line = f"{result(entry.roll, entry.tn)} {' '.join(dice_of(entry.roll).split())}"
    return tr("{what}: {cause}", what=markdown_text(entry.label), cause=line) if entry.label else line


def of_log(entries: Sequence[Logged], damaged: int = 0) -> Report:
    rows = [
        (
            f"{each.when:%Y-%m-%d %H:%M}",
            each.label,
            say(each.roll.pool),
            dice_of(each.roll),
            *total_and_tn(each),
        )
        for each in entries
    ]
    table = Table(
        (tr("when"), tr("label"), tr("pool"), tr("dice"), tr("total"), tr("TN"), ""), rows, labels=4
    )
    return Report("", [table, skipped(damaged)]) if entries else Report(tr("No roll is logged yet."))


def log_table(entries: Sequence[Logged], wide: bool) -> Table:
    """For a screen: the time of day alone, or not even that."""
    rows = [(f"{each.when:%H:%M}", each.label, say(each.roll.pool), *total_and_tn(each)) for each in entries]
    header, start = (tr("when"), tr("label"), tr("pool"), tr("total"), tr("TN"), ""), int(not wide)
    return Table(header[start:], [row[start:] for row in rows], labels=3 - start, keys=entries)


def total_and_tn(entry: Logged) -> tuple[str, str, str]:
    if entry.tn is None:
        return str(entry.roll.total), "", ""
    return str(entry.roll.total), str(entry.tn), "✔" if entry.roll.makes(entry.tn) else "✖"


def skipped(damaged: int) -> str:
    if not damaged:
        return ""
    return tr_counted(
        "{count:,} damaged line of the log is skipped.",
        "{count:,} damaged lines of the log are skipped.",
        damaged,
    )
