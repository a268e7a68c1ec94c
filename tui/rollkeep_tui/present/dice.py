"""The odds of pools, in words and tables."""

from collections.abc import Sequence
from dataclasses import replace

from rollkeep import Boost, Contest, Distribution, Pool, Simulation, odds, what_if
from rollkeep.base import Phrase
from rollkeep.dice import MARGINS, MOST_RAISES, MOST_THROWN, SAFE, Target, advised_raises
from rollkeep_tui.present.chart.chart import LETTERS, Chart
from rollkeep_tui.present.language import say, tr, tr_counted
from rollkeep_tui.present.raises import CONFIDENCES, assumption, counted_raises, to_meet
from rollkeep_tui.present.report import Report, Row, Table
from rollkeep_tui.present.wording import change, margin, percent, tn_label

_TN_STEPS = (5, 10, 20, 25, 50, 100, 200, 500, 1000)
_TN_ROWS = 10
_RAISES_SHOWN = 4
_MOST_CURVES = 5


def usual_tns(distributions: Sequence[Distribution], most: int) -> list[int]:
    """Up to `most` round TNs, from one that is nearly sure to one that is a long shot."""
    low = min(each.tn_for(0.98) for each in distributions)
    high = max(each.tn_for(0.05) for each in distributions)
    highest = max(each.tn_for(0.001) for each in distributions)
    step = next((step for step in _TN_STEPS if high // step - low // step < most), _TN_STEPS[-1])
    return list(range(low // step * step or step, highest + step, step)[:most])


def understood(*pools: Pool) -> str:
    return "\n".join(tr("{what}: {cause}", what=pool, cause=pool.words) for pool in pools)


def makes(exact: Distribution, tn: int) -> str:
    return tr(
        "{pool} makes TN {tn} in {chance} of rolls.",
        pool=exact.pool,
        tn=tn,
        chance=percent(exact.at_least(tn)),
    )


def of_simulation(
    simulation: Simulation,
    tn: int | None,
    tn_rows: int = _TN_ROWS,
    at_least: bool = False,
    rolls: int | None = None,
) -> Report:
    exact = odds(simulation.pool)
    tns = sorted({*usual_tns([exact], tn_rows), *([] if tn is None else [tn])})
    rows = [
        (tr("mean"), say(simulation.mean, ".2f"), margin(simulation.mean_margin), say(exact.mean, ".2f")),
        (tr("sd"), say(simulation.sd, ".2f"), "", say(exact.sd, ".2f")),
        (tr("median"), str(simulation.median), "", str(exact.median)),
    ]
    keys = [*[None] * len(rows), *tns]
    rows += [
        (
            tn_label(n),
            percent(simulation.at_least(n)),
            margin(100 * simulation.margin(n)),
            percent(exact.at_least(n)),
        )
        for n in tns
    ]
    run = tr_counted(
        "{count:,} roll, seed {seed}. Margins are at 95% confidence.",
        "{count:,} rolls, seed {seed}. Margins are at 95% confidence.",
        simulation.rolls,
        seed=simulation.seed,
    )
    table = Table(
        ("", tr("sample"), "", tr("exact")), rows, keys=keys, marked=None if tn is None else keys.index(tn)
    )
    answer = (
        tr("{pool} totals {mean:.2f} on average.", pool=exact.pool, mean=exact.mean)
        if tn is None
        else makes(exact, tn)
    )
    details = "\n".join([understood(exact.pool), *map(say, exact.pool.notes), run])
    return Report(answer, [details, table], Chart((exact,), simulation, tn, at_least, rolls))


def of_odds(found: Sequence[Distribution], targets: Sequence[Target]) -> Report:
    """Pools side by side. The last target gets the advice."""
    pools = [each.pool for each in found]
    rows: list[Row] = [
        [tr("mean"), *(say(each.mean, ".2f") for each in found)],
        [tr("sd"), *(say(each.sd, ".2f") for each in found)],
        [tr("median"), *(str(each.median) for each in found)],
    ]
    if len(targets) == 1:
        calls = range(targets[0].raises + 1, targets[0].raises + _RAISES_SHOWN)
        limits = [targets[0].raise_limit(pool) for pool in pools]
        allowed = [
            n for n in calls if n <= MOST_RAISES and any(limit is None or n <= limit for limit in limits)
        ]
        shown = [targets[0], *(replace(targets[0], raises=n) for n in allowed)]
    else:
        shown = list(targets) or [Target(tn) for tn in usual_tns(found, _TN_ROWS)]
    for target in shown:
        label = " / ".join(map(tn_label, dict.fromkeys(map(target.to_meet, pools))))
        label += f" ({counted_raises(target.raises)})" if target.raises else ""
        rows.append([label, *(percent(each.at_least(target.to_meet(each.pool))) for each in found)])
    for share in CONFIDENCES:
        rows.append(
            [tr("TN made {chance}", chance=percent(share, 0)), *(str(each.tn_for(share)) for each in found)]
        )
    table = Table(["", *(say(pool.thrown) for pool in pools)], rows)

    last = targets[-1] if targets else None
    tn = last.to_meet(pools[0]) if last else None
    if len(found) == 1:
        chart: Chart | None = Chart(columns=found[0], tn=tn)
    else:
        chart = (
            Chart(tuple(found), tn=tn, at_least=True, names=tuple(map(say, pools)))
            if len(found) <= _MOST_CURVES
            else None
        )
    if last is None:
        return Report(understood(*pools), [table], chart)
    most = [advised_raises(each, last) for each in found]
    rows.append(
        [tr("raises at {chance}", chance=percent(SAFE, 0)), *("-" if n is None else str(n) for n in most)]
    )
    answers = [makes(each, last.to_meet(each.pool)) for each in found]
    parts: list[str | Table] = [
        understood(*pools),
        table,
        assumption(last, pools[0]) if len(found) == 1 else "",
    ]
    if len(found) == 1:
        parts += of_what_if(found[0], last.to_meet(pools[0])).tables
    return Report("\n".join(filter(None, [*answers, to_meet(last, pools[0])])), parts, chart)


def boosts_with_none(exact: Distribution, tn: int) -> list[Boost]:
    return [Boost(Phrase("as it is"), exact.pool, exact.at_least(tn), 0), *what_if(exact.pool, tn)]


def of_what_if(exact: Distribution, tn: int, row: int = 0) -> Report:
    """The chart is of the advantage in this row, else of the best."""
    now, *boosts = everything = boosts_with_none(exact, tn)
    rows = [
        (
            say(each.name),
            say(each.pool.thrown),
            percent(each.chance),
            "" if each is now else change(each.change),
        )
        for each in everything
    ]
    table = Table(
        (tr("What if, at TN {tn}", tn=tn), tr("pool"), tr("chance"), tr("change")), rows, keys=everything
    )
    answer = makes(exact, tn)
    if boosts and boosts[0].change >= 0.0005:
        answer = tr(
            "{boost} helps most at TN {tn}: from {before} to {after}.",
            boost=boosts[0].name,
            tn=tn,
            before=percent(now.chance),
            after=percent(boosts[0].chance),
        )
    charted = [now, *everything[max(1, row) :][:1]]
    curves, names = tuple(odds(each.pool) for each in charted), tuple(say(each.name) for each in charted)
    return Report(answer, [table], Chart(curves, tn=tn, at_least=True, names=names))


def of_comparison(found: Sequence[Distribution], target: Target, at_least: bool) -> Report:
    chances = [each.at_least(target.to_meet(each.pool)) for each in found]
    best = found[chances.index(max(chances))]
    tn = target.to_meet(best.pool)
    answer = makes(best, tn)
    if found[1:]:
        answer = tr(
            "{pool} does best at TN {tn}, with {chance}.", pool=best.pool, tn=tn, chance=percent(max(chances))
        )
    rows = [
        (say(each.pool), percent(chance), say(each.mean, ".1f"))
        for each, chance in zip(found, chances, strict=True)
    ]
    lettered = [
        (f"{letter} {pool}", *figures) for letter, (pool, *figures) in zip(LETTERS, rows, strict=False)
    ]
    table = Table((tr("pool"), tr("chance"), tr("mean")), lettered, keys=[each.pool for each in found])
    notes = "\n".join(say(note) for each in found for note in each.pool.notes)
    return Report(
        answer,
        [table, notes],
        Chart(tuple(found), tn=tn, at_least=at_least, names=tuple(row[0] for row in rows)),
    )


def of_contest(contest: Contest) -> Report:
    first, second = contest.first, contest.second
    answer = tr(
        "{first} beats {second} in {chance} of contests.",
        first=first,
        second=second,
        chance=percent(contest.win),
    )
    rows = [
        (tr("win"), percent(contest.win), *(percent(contest.win_by(by)) for by in MARGINS)),
        (tr("tie"), percent(contest.tie)),
        (tr("lose"), percent(contest.lose), *(percent(contest.lose_by(by)) for by in MARGINS)),
    ]
    table = Table(("", tr("chance"), *(tr("by {margin}+", margin=by) for by in MARGINS)), rows)
    chart = Chart((odds(first), odds(second)), names=(say(first), say(second)))
    return Report(answer, [understood(first, second), table], chart)


def of_all_pools(found: Sequence[Distribution], tn: int | None) -> Report:
    """The chance of each pool at a TN, else its mean."""
    sizes = range(1, MOST_THROWN + 1)
    rows = [[say_pool_part(rolled, "")] for rolled in sizes]
    for each in found:
        rows[each.pool.rolled - 1].append(say(each.mean, ".1f") if tn is None else percent(each.at_least(tn)))
    model = say_pool_part("X", "Y") + say(found[0].pool)[len("1k1") + found[0].pool.keep_lowest :]
    model = model.replace("Y", "lY") if found[0].pool.keep_lowest else model
    if tn is None:
        answer = tr("The mean total of each pool {model}.", model=model)
    elif enough := next((each.pool for each in found if each.at_least(tn) >= SAFE), None):
        answer = tr(
            "{pool} is the smallest pool to make TN {tn} in {safe} of rolls.",
            pool=enough,
            tn=tn,
            safe=percent(SAFE, 0),
        )
    else:
        answer = tr(
            "No pool {model} makes TN {tn} in {safe} of rolls.", model=model, tn=tn, safe=percent(SAFE, 0)
        )
    return Report(answer, [Table(["", *(say_pool_part("", kept) for kept in sizes)], rows)])


def say_pool_part(rolled: object, rest: object) -> str:
    return tr("{rolled}k{rest}", rolled=rolled, rest=rest)
