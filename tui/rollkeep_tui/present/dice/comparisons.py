"""One pool beside others: with an advantage, among those pinned, or among all 55."""

from collections.abc import Sequence

from rollkeep import Boost, Distribution, Pool
from rollkeep.base import Phrase
from rollkeep.dice.pool import MOST_THROWN
from rollkeep.dice.raises import SAFE, Target
from rollkeep.dice.what_if import Advantages
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.chart.line_chart import LineChart
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import LEAST_CHANGE_SHOWN, change, percent
from rollkeep_tui.present.dice.odds import chance_or_mean_sentence, chance_sentence

_AS_IT_IS = Phrase("as it is")


def boosts_from_none(advantages: Advantages, tn: int) -> list[Boost]:
    """The pool as it is comes first, and then with each advantage, from the best down."""
    exact = advantages.without
    return [Boost(_AS_IT_IS, exact.pool, exact.at_least(tn), change=0), *advantages.boosts_at(tn)]


def what_if_table(advantages: Advantages, tn: int) -> Table[Boost]:
    boosts = boosts_from_none(advantages, tn)
    rows = []
    for boost in boosts:
        gain = "" if boost.name == _AS_IT_IS else change(boost.change)
        rows.append((say(boost.name), say(boost.pool.thrown), percent(boost.chance), gain))
    header = (tr("What if, at TN {tn}", tn=tn), tr("pool"), tr("chance"), tr("change"))
    return Table(header, rows, keys=boosts).with_meters([boost.chance for boost in boosts])


def what_if_report(advantages: Advantages, tn: int, chosen_row: int) -> Report[Boost]:
    """The chart is of the advantage in the chosen row; of the best if that row is the pool as it is."""
    now, *boosts = boosts_from_none(advantages, tn)
    answer = chance_sentence(now.pool, tn, now.chance)
    curves: dict[str, Distribution] = {_AS_IT_IS: advantages.without}
    if boosts:
        best = boosts[0]
        if best.change >= LEAST_CHANGE_SHOWN:
            answer = tr(
                "{boost} helps most at TN {tn}: from {before} to {after}.",
                boost=best.name,
                tn=tn,
                before=percent(now.chance),
                after=percent(best.chance),
            )
        charted = best if chosen_row == 0 else boosts[min(chosen_row, len(boosts)) - 1]
        curves[charted.name] = advantages.with_each[charted.name]
    chart = LineChart.of_odds(list(curves.values()), list(map(say, curves)), tn, at_least=True)
    return Report(answer, table=what_if_table(advantages, tn), chart=chart)


def comparison_report(
    compared: Sequence[Distribution], target: Target | None, at_least: bool
) -> Report[Pool]:
    """This compares the pools' chances at a target, or else their means."""
    pools = [exact.pool for exact in compared]
    if target is None:
        tn = None
        answer, table = _by_their_means(compared)
    else:
        tn = target.to_meet(_best_at(target, compared).pool)
        answer, table = _by_their_chances(compared, target)
    return Report(
        answer,
        table=table,
        notes=["\n".join(say(note) for pool in pools for note in pool.notes)],
        chart=LineChart.of_odds(compared, list(map(say, pools)), tn, at_least),
    )


def _best_at(target: Target, compared: Sequence[Distribution]) -> Distribution:
    return max(compared, key=lambda exact: exact.at_least(target.to_meet(exact.pool)))


def _by_their_means(compared: Sequence[Distribution]) -> tuple[str, Table[Pool]]:
    best = max(compared, key=lambda exact: exact.mean)
    if len(compared) == 1:
        answer = chance_or_mean_sentence(best, None, decimals_of_the_mean=1)
    else:
        answer = tr("{pool} does best on average, with {mean:.1f}.", pool=best.pool, mean=best.mean)
    rows = [(say(exact.pool), say(exact.mean, ".1f")) for exact in compared]
    return answer, Table((tr("pool"), tr("mean")), rows, keys=[exact.pool for exact in compared])


def _by_their_chances(compared: Sequence[Distribution], target: Target) -> tuple[str, Table[Pool]]:
    pools = [exact.pool for exact in compared]
    chances = [exact.at_least(target.to_meet(exact.pool)) for exact in compared]
    best_chance = max(chances)
    best = _best_at(target, compared).pool
    tn = target.to_meet(best)
    if len(pools) == 1:
        answer = chance_sentence(best, tn, best_chance)
    else:
        answer = tr(
            "{pool} does best at TN {tn}, with {chance}.", pool=best, tn=tn, chance=percent(best_chance)
        )
    rows = [
        (say(exact.pool), percent(chance), say(exact.mean, ".1f"))
        for exact, chance in zip(compared, chances, strict=True)
    ]
    return answer, Table((tr("pool"), tr("chance"), tr("mean")), rows, keys=pools).with_meters(chances)


def all_pools_report(all_odds: Sequence[Distribution], tn: int | None) -> Report[None]:
    """Each pool has its chance at a TN, else its mean. Dice rolled go down, and dice kept across."""
    sizes = range(1, MOST_THROWN + 1)
    rows = {rolled: [rolled_label(rolled)] for rolled in sizes}
    for exact in all_odds:
        rows[exact.pool.rolled].append(chance_or_mean(exact, tn))
    header = ["", *map(kept_label, sizes)]
    return Report(all_pools_answer(all_odds, tn), table=Table(header, list(rows.values())))


def all_pools_answer(all_odds: Sequence[Distribution], tn: int | None) -> str:
    model = language.current().pool_like(all_odds[0].pool, rolled="X", kept="Y")
    if tn is None:
        return tr("The mean total of each pool {model}.", model=model)
    values = {"tn": tn, "safe": percent(SAFE, 0)}
    for exact in all_odds:
        if exact.at_least(tn) >= SAFE:
            return tr(
                "{pool} is the smallest pool to make TN {tn} in {safe} of rolls.", pool=exact.pool, **values
            )
    return tr("No pool {model} makes TN {tn} in {safe} of rolls.", model=model, **values)


def all_pools_explained(pool: Pool, tn: int | None) -> str:
    model = language.current().pool_like(pool, rolled="X", kept="Y")
    if tn is None:
        cells = tr("Each cell is the exact mean of a pool {model}.", model=model)
    else:
        cells = tr("Each cell is the exact chance that a pool {model} makes TN {tn}.", model=model, tn=tn)
    return "\n".join([cells, tr("Dice rolled (X) go down, and dice kept (Y) go across.")])


def chance_or_mean(exact: Distribution, tn: int | None) -> str:
    if tn is None:
        return say(exact.mean, ".1f")
    return percent(exact.at_least(tn))


def rolled_label(rolled: int) -> str:
    """The label reads as `6k`."""
    return language.current().dice(str(rolled), "")


def kept_label(kept: int) -> str:
    """The label reads as `k3`."""
    return language.current().dice("", str(kept))
