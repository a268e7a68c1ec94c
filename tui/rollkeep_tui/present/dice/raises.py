"""What a roll must meet, and the advice on raises."""

from dataclasses import replace

from rollkeep import Distribution, Pool
from rollkeep.dice.distribution import advised_raises
from rollkeep.dice.raises import SAFE, Target
from rollkeep_tui.present.common.chart.column_chart import ColumnChart
from rollkeep_tui.present.common.language import tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import percent, tn_label

CONFIDENCES = (0.5, 0.75, 0.9)
"""At each of these chances, the TN that a pool makes is named."""

_MOST_ROWS = 30
_HOPELESS = 0.001


def what_moves_the_tn(target: Target, pool: Pool) -> str:
    """This tells how the total to meet differs from the TN that was set. It is empty if nothing moves it."""
    terms = []
    if target.penalty:
        terms.append(tr("+{penalty} for wounds", penalty=target.penalty))
    if raises := target.usable_raises(pool):
        terms.append(counted_raises(raises))
    if free_raises := target.usable_free_raises(pool):
        terms.append(tr_counted("{count} free raise", "{count} free raises", free_raises))
    if not terms:
        return ""
    return tr(
        "{terms}: the roll must meet {tn}.", terms=(tn_label(target.tn), *terms), tn=target.to_meet(pool)
    )


def possible_calls(exact: Distribution, target: Target) -> list[Target]:
    """The target comes with each number of raises that is allowed, until the chance is next to nothing."""
    calls = []
    for raises in range(_MOST_ROWS):
        call = replace(target, raises=raises)
        if not call.allows(exact.pool):
            break
        calls.append(call)
        if exact.at_least(call.to_meet(exact.pool)) < _HOPELESS:
            break
    return calls


def raises_report(exact: Distribution, target: Target) -> Report[int]:
    """A row's key is its number of raises."""
    pool = exact.pool
    advised = advised_raises(exact, target)
    calls = possible_calls(exact, target)
    rows = []
    chances = []
    for call in calls:
        tn = call.to_meet(pool)
        chances.append(exact.at_least(tn))
        rows.append((str(call.raises), str(tn), percent(chances[-1])))
    header = (tr("raises"), tr("TN"), tr("chance"))
    tns_made = [
        tr("{chance} of rolls make TN {tn}", chance=percent(share, 0), tn=exact.tn_for(share))
        for share in CONFIDENCES
    ]
    return Report(
        _advice(exact, target, advised),
        table=Table(header, rows, keys=[call.raises for call in calls], marked=advised).with_meters(chances),
        notes=[assumption(target, pool), "\n".join(tns_made)],
        chart=ColumnChart(exact, target.to_meet(pool), at_least=True),
    )


def counted_raises(count: int) -> str:
    return tr_counted("{count} raise", "{count} raises", count)


def assumption(target: Target, pool: Pool) -> str:
    """This tells what the advice on raises takes for granted."""
    if pool.unskilled:
        return tr("An unskilled roll has no raises, called or free.")
    if pool.sea:
        return tr("7th Sea puts no limit on raises.")
    if target.void is None:
        return tr("This assumes a Void Ring as high as the raises called.")
    return tr("This assumes Void {void}, the most raises allowed.", void=target.void)


def _advice(exact: Distribution, target: Target, advised: int | None) -> str:
    values = {"pool": exact.pool, "tn": target.tn, "safe": percent(SAFE, 0)}
    if advised is None:
        without_raises = replace(target, raises=0).to_meet(exact.pool)
        chance = percent(exact.at_least(without_raises))
        return tr("Call no raise: {pool} makes TN {tn} in only {chance} of rolls.", chance=chance, **values)
    if exact.pool.unskilled:
        return tr("{pool} makes TN {tn} in {safe} of rolls or more, but may call no raise.", **values)
    if advised == 0:
        return tr("Call no raise: only then does {pool} keep {safe} at TN {tn}.", **values)
    return tr_counted(
        "{pool} can call {count} raise at TN {tn} and keep {safe} or better.",
        "{pool} can call {count} raises at TN {tn} and keep {safe} or better.",
        advised,
        **values,
    )
