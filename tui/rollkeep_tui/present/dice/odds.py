"""The odds of a pool, simulated or exact, in words and tables."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rollkeep import Distribution, Pool, Simulation
from rollkeep.dice.distribution import advised_raises
from rollkeep.dice.raises import MOST_RAISES, RAISE, SAFE, Target
from rollkeep_tui.present.common.chart.any_chart import AnyChart
from rollkeep_tui.present.common.chart.column_chart import ColumnChart
from rollkeep_tui.present.common.chart.line_chart import MOST_LINES, LineChart
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow
from rollkeep_tui.present.common.wording import labelled, margin, percent, tn_label
from rollkeep_tui.present.dice.raises import CONFIDENCES, assumption, counted_raises, what_moves_the_tn

_TN_STEPS = (5, 10, 20, 25, 50, 100, 200, 500, 1000)
_TN_ROWS = 10
_MOST_RUNGS_WITHOUT_THE_TN = 4
_FURTHER_RAISES_SHOWN = 3

_NEARLY_SURE = 0.98
_LONG_SHOT = 0.05
_HOPELESS = 0.001


def in_words(*pools: Pool) -> str:
    """Each pool gets a line, which says how it was understood."""
    return "\n".join(labelled(pool, pool.words) for pool in pools)


def chance_sentence(pool: Pool, tn: int, chance: float) -> str:
    return tr("{pool} makes TN {tn} in {chance} of rolls.", pool=pool, tn=tn, chance=percent(chance))


def chance_or_mean_sentence(exact: Distribution, tn: int | None, decimals_of_the_mean: int = 2) -> str:
    if tn is not None:
        return chance_sentence(exact.pool, tn, exact.at_least(tn))
    mean = say(exact.mean, f".{decimals_of_the_mean}f")
    return tr("{pool} totals {mean} on average.", pool=exact.pool, mean=mean)


def ladder_of_tns(exact: Distribution, tn: int | None, rungs: int) -> Table[int]:
    """This gives the chances at the round TNs around this one, or around the median. A row's key is its TN.

    A short ladder leaves out the TN itself, whose chance is known.
    """
    middle = exact.median if tn is None else tn
    below = math.ceil(rungs / 3)
    first = (math.ceil(middle / RAISE) - below) * RAISE
    if middle > 0:
        first = max(first, RAISE)
    round_tns = range(first, first + (rungs + 1) * RAISE, RAISE)
    others = [each for each in round_tns if each != tn][:rungs]
    tns = sorted([*others[:-1], tn]) if tn is not None and rungs > _MOST_RUNGS_WITHOUT_THE_TN else others
    chances = [exact.at_least(each) for each in tns]
    rows = [(tn_label(each), percent(chance, 0)) for each, chance in zip(tns, chances, strict=True)]
    marked = tns.index(tn) if tn in tns else None
    return Table((tr("TN"), ""), rows, keys=tns, marked=marked).with_meters(chances)


def simulation_report(simulation: Simulation, exact: Distribution, tn: int | None) -> Report[None]:
    """This sets a simulation beside the exact odds."""
    pool = exact.pool
    about_the_run = tr_counted(
        "{count:,} roll, seed {seed}. Margins are at 95% confidence.",
        "{count:,} rolls, seed {seed}. Margins are at 95% confidence.",
        simulation.rolls,
        seed=simulation.seed,
    )
    return Report(
        chance_or_mean_sentence(exact, tn),
        introduction="\n".join([in_words(pool), *map(say, pool.notes), about_the_run]),
        table=_simulation_table(simulation, exact, tn),
        chart=ColumnChart(simulation, tn, exact=exact),
    )


def odds_report(all_odds: Sequence[Distribution], targets: Sequence[Target]) -> Report[None]:
    """The pools stand side by side. The last target gets the advice."""
    pools = [exact.pool for exact in all_odds]
    table = _odds_table(all_odds, targets)
    if not targets:
        return Report(in_words(*pools), table=table, chart=_odds_chart(all_odds, tn=None))

    target = targets[-1]
    answers = []
    for exact in all_odds:
        tn = target.to_meet(exact.pool)
        answers.append(chance_sentence(exact.pool, tn, exact.at_least(tn)))
    if moved := what_moves_the_tn(target, pools[0]):
        answers.append(moved)
    return Report(
        "\n".join(answers),
        introduction=in_words(*pools),
        table=table,
        notes=[assumption(target, pools[0])] if len(pools) == 1 else [],
        chart=_odds_chart(all_odds, target.to_meet(pools[0])),
    )


def _simulation_table(simulation: Simulation, exact: Distribution, tn: int | None) -> Table[None]:
    rows = [
        (tr("mean"), say(simulation.mean, ".2f"), margin(simulation.mean_margin), say(exact.mean, ".2f")),
        (tr("std dev"), say(simulation.sd, ".2f"), "", say(exact.sd, ".2f")),
        (tr("median"), str(simulation.median), "", str(exact.median)),
    ]
    tns = set(_usual_tns([exact]))
    if tn is not None:
        tns.add(tn)
    for each in sorted(tns):
        sampled = percent(simulation.at_least(each))
        rows.append(
            (tn_label(each), sampled, margin(100 * simulation.margin(each)), percent(exact.at_least(each)))
        )
    return Table(("", tr("sample"), "", tr("exact")), rows)


def _odds_table(all_odds: Sequence[Distribution], targets: Sequence[Target]) -> Table[None]:
    rows: list[TableRow] = [
        [tr("mean"), *(say(exact.mean, ".2f") for exact in all_odds)],
        [tr("std dev"), *(say(exact.sd, ".2f") for exact in all_odds)],
        [tr("median"), *(str(exact.median) for exact in all_odds)],
    ]
    for target in _targets_to_list(all_odds, targets):
        rows.append(_row_at(target, all_odds))
    for share in CONFIDENCES:
        label = tr("TN made in {chance}", chance=percent(share, 0))
        rows.append([label, *(str(exact.tn_for(share)) for exact in all_odds)])
    if targets:
        advice = [advised_raises(exact, targets[-1]) for exact in all_odds]
        label = tr("raises that keep {chance}", chance=percent(SAFE, 0))
        rows.append([label, *("-" if raises is None else str(raises) for raises in advice)])
    return Table(["", *(say(exact.pool.thrown) for exact in all_odds)], rows)


def _targets_to_list(all_odds: Sequence[Distribution], targets: Sequence[Target]) -> list[Target]:
    """No target gives the usual TNs. One gives itself, and the next few raises that any pool may call."""
    if not targets:
        return [Target(tn) for tn in _usual_tns(all_odds)]
    if len(targets) > 1:
        return list(targets)
    (target,) = targets
    most_raises = min(target.raises + _FURTHER_RAISES_SHOWN, MOST_RAISES)
    further = [replace(target, raises=raises) for raises in range(target.raises + 1, most_raises + 1)]
    return [target, *(call for call in further if any(call.allows(exact.pool) for exact in all_odds))]


def _row_at(target: Target, all_odds: Sequence[Distribution]) -> TableRow:
    tns = [target.to_meet(exact.pool) for exact in all_odds]  # an unskilled pool has no raise
    label = " / ".join(tn_label(tn) for tn in dict.fromkeys(tns))
    if any(target.usable_raises(exact.pool) for exact in all_odds):
        label += f" ({counted_raises(target.raises)})"
    return [label, *(percent(exact.at_least(tn)) for exact, tn in zip(all_odds, tns, strict=True))]


def _odds_chart(all_odds: Sequence[Distribution], tn: int | None) -> AnyChart | None:
    if len(all_odds) == 1:
        return ColumnChart(all_odds[0], tn)
    if len(all_odds) > MOST_LINES:
        return None
    return LineChart.of_odds(all_odds, [say(exact.pool) for exact in all_odds], tn, at_least=True)


def _usual_tns(all_odds: Sequence[Distribution]) -> list[int]:
    """These are some round TNs, from one that is nearly sure to a long shot, and further if there is room."""
    nearly_sure = min(exact.tn_for(_NEARLY_SURE) for exact in all_odds)
    long_shot = max(exact.tn_for(_LONG_SHOT) for exact in all_odds)
    hopeless = max(exact.tn_for(_HOPELESS) for exact in all_odds)
    for step in _TN_STEPS:
        if long_shot // step - nearly_sure // step < _TN_ROWS:
            break
    first = nearly_sure // step * step
    if first == 0:
        first = step
    return list(range(first, hopeless + step, step)[:_TN_ROWS])
