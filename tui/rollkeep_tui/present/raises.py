"""What a roll must meet, and the advice on raises."""

from dataclasses import replace

from rollkeep import Distribution, Pool
from rollkeep.dice import SAFE, Target, advised_raises
from rollkeep_tui.present.chart.chart import Chart
from rollkeep_tui.present.language import tr, tr_counted
from rollkeep_tui.present.report import Report, Table
from rollkeep_tui.present.wording import percent, tn_label

CONFIDENCES = (0.5, 0.75, 0.9)
"""The chances for which to name the TN that a pool makes."""


def to_meet(target: Target, pool: Pool) -> str:
    """How the TN comes to differ from the one that was set; empty if it does not."""
    terms = [tn_label(target.tn)]
    if target.penalty:
        terms.append(tr("+{penalty} for wounds", penalty=target.penalty))
    if target.raises:
        terms.append(counted_raises(target.raises))
    if target.free_raises and not pool.unskilled:
        terms.append(tr_counted("{count} free raise", "{count} free raises", target.free_raises))
    return (
        tr("{terms}: the roll must meet {tn}.", terms=tuple(terms), tn=target.to_meet(pool))
        if terms[1:]
        else ""
    )


def raise_rows(exact: Distribution, target: Target, most_rows: int) -> list[Target]:
    """The target with each number of raises that is allowed, until the chance is next to nothing."""
    limit, rows = target.raise_limit(exact.pool), []
    for raises in range(most_rows if limit is None else min(most_rows, limit + 1)):
        rows.append(replace(target, raises=raises))
        if exact.at_least(rows[-1].to_meet(exact.pool)) < 0.001:
            break
    return rows


def of_raises(exact: Distribution, target: Target, most_rows: int) -> Report:
    pool, most, called = exact.pool, advised_raises(exact, target), raise_rows(exact, target, most_rows)
    values = {"pool": pool, "tn": target.tn, "safe": percent(SAFE, 0)}
    if most is None:
        chance = percent(exact.at_least(called[0].to_meet(pool)))
        answer = tr("Call no raise: {pool} makes TN {tn} in only {chance} of rolls.", chance=chance, **values)
    elif pool.unskilled:
        answer = tr("{pool} makes TN {tn} in {safe} of rolls or more, but may call no raise.", **values)
    elif most == 0:
        answer = tr("Call no raise: only then does {pool} keep {safe} at TN {tn}.", **values)
    else:
        answer = tr_counted(
            "{pool} can call {count} raise at TN {tn} and keep {safe} or better.",
            "{pool} can call {count} raises at TN {tn} and keep {safe} or better.",
            most,
            **values,
        )
    rows = [
        (str(each.raises), str(each.to_meet(pool)), percent(exact.at_least(each.to_meet(pool))))
        for each in called
    ]
    table = Table(
        (tr("raises"), tr("TN"), tr("chance")), rows, keys=[each.raises for each in called], marked=most
    )
    made = [
        tr("{chance} of rolls make TN {tn}", chance=percent(share, 0), tn=exact.tn_for(share))
        for share in CONFIDENCES
    ]
    chart = Chart(columns=exact, tn=target.to_meet(pool), at_least=True)
    return Report(answer, [table, assumption(target, pool), "\n".join(made)], chart)


def counted_raises(count: int) -> str:
    return tr_counted("{count} raise", "{count} raises", count)


def assumption(target: Target, pool: Pool) -> str:
    """What the advice on raises takes for granted."""
    if pool.unskilled:
        return tr("An unskilled roll has no raises, called or free.")
    if pool.sea:
        return tr("7th Sea puts no limit on raises.")
    if target.void is None:
        return tr("This assumes a Void Ring as high as the raises called.")
    return tr("This assumes Void {void}, the most raises allowed.", void=target.void)
