"""Single rolls and the roll log, in words."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol, TypeVar

from rollkeep import Roll
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.report import Report, markdown_text
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import date_and_time, labelled
from rollkeep_tui.present.dice.odds import in_words


class Logged(Protocol):
    """This is an entry of the log, which is kept by a layer that this one cannot see."""

    @property
    def when(self) -> datetime: ...
    @property
    def label(self) -> str: ...
    @property
    def roll(self) -> Roll: ...
    @property
    def tn(self) -> int | None: ...


Entry = TypeVar("Entry", bound=Logged)


def addition(roll: Roll) -> str:
    """This tells how a roll's total comes about: 15 + 14 + 8 - 2 = 35."""
    kept = sorted((die.total for die in roll.dice if die.kept), reverse=True)
    bonus = roll.pool.thrown.bonus
    if len(kept) == 1 and not bonus:
        return str(roll.total)
    terms = " + ".join(map(str, kept))
    if bonus:
        terms += tr(" {sign} {amount} (bonus)", sign="+" if bonus > 0 else "-", amount=abs(bonus))
    return f"{terms} = {roll.total}"


def result(roll: Roll, tn: int | None) -> str:
    total = tr("{pool} rolls {total}.", pool=roll.pool, total=roll.total)
    if tn is None:
        return total
    return f"{total} {outcome(roll, tn)}"


def other_throw(roll: Roll) -> list[str]:
    """This gives a line on the throw that luck set aside, if there is one."""
    if roll.other is None:
        return []
    return [tr("The other throw, which does not stand: {dice}", dice=_dice(roll.other))]


def roll_report(roll: Roll, tn: int | None) -> Report[None]:
    lines = [
        in_words(roll.pool),
        tr("Dice, the kept in brackets: {dice}", dice=_dice(roll)),
        *other_throw(roll),
        tr("Total: {addition}", addition=addition(roll)),
    ]
    if tn is not None:
        lines.append(outcome(roll, tn))
    return Report("\n".join(lines))


def chat_line(label: str, roll: Roll, tn: int | None) -> str:
    line = f"{result(roll, tn)} {_dice(roll, between=' ')}"
    if not label:
        return line
    return labelled(markdown_text(label), line)


def log_report(entries: Sequence[Logged], damaged: int = 0) -> Report[None]:
    if not entries:
        return Report(tr("No roll is logged yet."))
    header = (tr("when"), tr("label"), tr("pool"), tr("dice"), tr("total"), tr("TN"), "")
    rows = [
        (
            date_and_time(entry.when),
            entry.label,
            say(entry.roll.pool),
            _dice(entry.roll),
            *_total_and_tn(entry),
        )
        for entry in entries
    ]
    return Report("", table=Table(header, rows, labels=4), notes=[skipped_lines(damaged)])


def short_log_table(entries: Sequence[Entry], with_times: bool) -> Table[Entry]:
    """This table is for a screen, and has neither the dice nor the date."""
    header = [tr("label"), tr("pool"), tr("total"), tr("TN"), ""]
    rows = [[entry.label, say(entry.roll.pool), *_total_and_tn(entry)] for entry in entries]
    if not with_times:
        return Table(header, rows, labels=2, keys=entries)
    timed_rows = [[f"{entry.when:%H:%M}", *row] for entry, row in zip(entries, rows, strict=True)]
    return Table([tr("when"), *header], timed_rows, labels=3, keys=entries)


def skipped_lines(damaged: int) -> str:
    if not damaged:
        return ""
    return tr_counted(
        "{count:,} damaged line of the log is skipped.",
        "{count:,} damaged lines of the log are skipped.",
        damaged,
    )


def _dice(roll: Roll, between: str = "  ") -> str:
    """The kept dice stand in brackets. `read_roll` reads this back."""
    return between.join(f"[{die}]" if die.kept else str(die) for die in roll.dice)


def verdict(roll: Roll, tn: int) -> str:
    return "✔" if roll.makes(tn) else "✖"


def outcome(roll: Roll, tn: int) -> str:
    if not roll.makes(tn):
        return tr("Failure: {short} short of TN {tn}.", short=tn - roll.total, tn=tn)
    if roll.total == tn:
        return tr("Success: meets TN {tn}.", tn=tn)
    return tr("Success: {over} over TN {tn}.", over=roll.total - tn, tn=tn)


def _total_and_tn(entry: Logged) -> tuple[str, str, str]:
    """The total and the TN come with a sign for success or failure."""
    total = str(entry.roll.total)
    if entry.tn is None:
        return total, "", ""
    return total, str(entry.tn), verdict(entry.roll, entry.tn)
