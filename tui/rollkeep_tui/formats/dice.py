"""The odds of pools as data. `notes` are those that the pool itself does not carry."""

from collections.abc import Sequence

from rollkeep import Boost, Contest, Distribution, Pool, Simulation
from rollkeep.dice.distribution import advised_raises
from rollkeep.dice.raises import Target
from rollkeep.dice.versus import MARGINS
from rollkeep_tui.formats import Record


def pool_json(asked: Pool) -> Record:
    """This describes the pool that is thrown."""
    pool = asked.thrown
    return {
        "notation": str(pool),
        "rolled": pool.rolled,
        "kept": pool.kept,
        "reroll": pool.reroll,
        "emphasis": pool.emphasis,
        "bonus": pool.bonus,
        "lowest": pool.keep_lowest,
        "added": pool.added,
        "once": pool.once,
        "luck": pool.luck,
        "sea": pool.sea,
    }


def pool_and_notes_json(pool: Pool, notes: Sequence[str]) -> Record:
    return {"pool": pool_json(pool), "notes": [*pool.notes, *notes]}


def odds_json(exact: Distribution, targets: Sequence[Target], notes: Sequence[str] = ()) -> Record:
    record = pool_and_notes_json(exact.pool, notes) | _summary(exact)
    if targets:
        tns = [
            _at_target(exact, target) | {"most_raises": advised_raises(exact, target)} for target in targets
        ]
        record |= tns[-1]
        record["tns"] = tns
    record["totals"] = [{"total": total, **_chances_of(exact, total)} for total in exact.totals]
    return record


def odds_rows(exact: Distribution, targets: Sequence[Target]) -> list[Record]:
    """Each row repeats the last target."""
    at_tn: Record = {}
    if targets:
        tn = targets[-1].to_meet(exact.pool)
        at_tn = {"tn": tn, "tn_chance": exact.at_least(tn)}
    pool = str(exact.pool.thrown)
    return [{"pool": pool, "total": total, **_chances_of(exact, total), **at_tn} for total in exact.totals]


def raises_rows(exact: Distribution, targets: Sequence[Target]) -> list[Record]:
    return [{"raises": target.raises, **_at_target(exact, target)} for target in targets]


def comparison_rows(compared: Sequence[Distribution], target: Target | None) -> list[Record]:
    rows = []
    for exact in compared:
        row: Record = {"pool": str(exact.pool.thrown), "mean": exact.mean}
        if target is not None:
            row |= _at_target(exact, target)
        rows.append(row)
    return rows


def simulation_json(simulation: Simulation, notes: Sequence[str] = ()) -> Record:
    return {
        **pool_and_notes_json(simulation.pool, notes),
        "rolls": simulation.rolls,
        "seed": simulation.seed,
        **_summary(simulation),
        "counts": simulation.counts,
    }


def simulation_rows(simulation: Simulation) -> list[Record]:
    return [{"total": total, "count": count} for total, count in simulation.counts]


def simulation_and_exact_rows(simulation: Simulation, exact: Distribution) -> list[Record]:
    counts = dict(simulation.counts)
    totals = sorted({*exact.totals, *counts})
    return [{"total": total, "count": counts.get(total, 0), **_chances_of(exact, total)} for total in totals]


def boost_rows(boosts: Sequence[Boost], tn: int) -> list[Record]:
    return [
        {
            "boost": boost.name,
            "pool": str(boost.pool.thrown),
            "tn": tn,
            "chance": boost.chance,
            "change": boost.change,
        }
        for boost in boosts
    ]


def contest_json(contest: Contest, notes: Sequence[str] = ()) -> Record:
    return {
        "first": pool_json(contest.first),
        "second": pool_json(contest.second),
        "notes": [*contest.first.notes, *contest.second.notes, *notes],
        "win": contest.win,
        "tie": contest.tie,
        "lose": contest.lose,
        "win_by": {str(margin): contest.win_by(margin) for margin in MARGINS},
        "lose_by": {str(margin): contest.lose_by(margin) for margin in MARGINS},
        "raises": [contest.raises, contest.their_raises],
    }


def contest_row(contest: Contest) -> Record:
    return {
        "first": str(contest.first.thrown),
        "second": str(contest.second.thrown),
        "win": contest.win,
        "tie": contest.tie,
        "lose": contest.lose,
        **{f"win_by_{margin}": contest.win_by(margin) for margin in MARGINS},
        **{f"lose_by_{margin}": contest.lose_by(margin) for margin in MARGINS},
    }


def all_pools_rows(all_odds: Sequence[Distribution], tn: int | None) -> list[Record]:
    """The JSON is the same."""
    rows = []
    for exact in all_odds:
        row: Record = {"rolled": exact.pool.rolled, "kept": exact.pool.kept, "mean": exact.mean}
        if tn is not None:
            row["chance"] = exact.at_least(tn)
        rows.append(row)
    return rows


def _at_target(exact: Distribution, target: Target) -> Record:
    tn = target.to_meet(exact.pool)
    return {"tn": tn, "chance": exact.at_least(tn)}


def _chances_of(exact: Distribution, total: int) -> Record:
    return {"chance": exact.chance(total), "at_least": exact.at_least(total)}


def _summary(distribution: Distribution) -> Record:
    return {"mean": distribution.mean, "sd": distribution.sd, "median": distribution.median}
