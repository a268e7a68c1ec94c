"""Dice results as data."""

from collections.abc import Sequence
from datetime import datetime

from rollkeep import Boost, Contest, Distribution, Pool, Roll, Simulation, odds
from rollkeep.dice import MARGINS, Target, advised_raises
from rollkeep_tui.formats import Record

LOG_COLUMNS = ("when", "label", "pool", "dice", "total", "tn", "success")


def of_pool(asked: Pool) -> Record:
    pool = asked.thrown
    plain = ("rolled", "kept", "reroll", "emphasis", "bonus")
    effects = {
        "lowest": pool.keep_lowest,
        "added": pool.added,
        "once": pool.once,
        "luck": pool.luck,
        "sea": pool.sea,
    }
    return {"notation": str(pool), **{name: getattr(pool, name) for name in plain}, **effects}


def of_odds(exact: Distribution, targets: Sequence[Target], notes: Sequence[str] = ()) -> Record:
    tns = [of_target(exact, target) | {"most_raises": advised_raises(exact, target)} for target in targets]
    return {
        **_heading(exact.pool, notes),
        **_figures(exact),
        **(tns[-1] | {"tns": tns} if tns else {}),
        "totals": [of_total(exact, n) for n in exact.totals],
    }


def of_target(exact: Distribution, target: Target) -> Record:
    tn = target.to_meet(exact.pool)
    return {"tn": tn, "chance": exact.at_least(tn)}


def rows_of_odds(exact: Distribution, targets: Sequence[Target]) -> list[Record]:
    at_tn: Record = {}
    if targets:
        at_tn["tn"], at_tn["tn_chance"] = of_target(exact, targets[-1]).values()
    return [{"pool": str(exact.pool.thrown), **of_total(exact, total), **at_tn} for total in exact.totals]


def of_total(exact: Distribution, total: int) -> Record:
    return {"total": total, "chance": exact.chance(total), "at_least": exact.at_least(total)}


def of_simulation(simulation: Simulation, notes: Sequence[str] = ()) -> Record:
    return {
        **_heading(simulation.pool, notes),
        "rolls": simulation.rolls,
        "seed": simulation.seed,
        **_figures(simulation),
        "counts": simulation.counts,
    }


def rows_beside_exact(simulation: Simulation) -> list[Record]:
    exact, counts = odds(simulation.pool), dict(simulation.counts)
    return [
        {"total": n, "count": counts.get(n, 0), **of_total(exact, n)}
        for n in sorted({*exact.totals, *counts})
    ]


def rows_of_boosts(boosts: Sequence[Boost], tn: int) -> list[Record]:
    return [
        {
            "boost": each.name,
            "pool": str(each.pool.thrown),
            "tn": tn,
            "chance": each.chance,
            "change": each.change,
        }
        for each in boosts
    ]


def of_roll(roll: Roll, tn: int | None, seed: int | None, notes: Sequence[str] = ()) -> Record:
    other = {"other": {"dice": _dice(roll.other), "total": roll.other.total}} if roll.other else {}
    at_tn = {} if tn is None else {"tn": tn, "success": roll.makes(tn)}
    return {
        **_heading(roll.pool, notes),
        "dice": _dice(roll),
        "total": roll.total,
        **other,
        **at_tn,
        "seed": seed,
    }


def of_logged(when: datetime, label: str, roll: Roll, tn: int | None) -> Record:
    rolled = of_roll(roll, tn, None)
    del rolled["seed"]
    return {"when": when.isoformat(), "label": label, **rolled}


def row_of_logged(when: datetime, label: str, roll: Roll, tn: int | None) -> Record:
    dice, success = " ".join(map(str, roll.dice)).replace("→", ">"), None if tn is None else roll.makes(tn)
    return dict(
        zip(
            LOG_COLUMNS,
            (when.isoformat(), label, str(roll.pool.thrown), dice, roll.total, tn, success),
            strict=True,
        )
    )


def of_contest(contest: Contest, notes: Sequence[str] = ()) -> Record:
    return {
        "first": of_pool(contest.first),
        "second": of_pool(contest.second),
        "notes": [*contest.first.notes, *contest.second.notes, *notes],
        "win": contest.win,
        "tie": contest.tie,
        "lose": contest.lose,
        "win_by": {str(margin): contest.win_by(margin) for margin in MARGINS},
        "lose_by": {str(margin): contest.lose_by(margin) for margin in MARGINS},
    }


def row_of_contest(contest: Contest) -> Record:
    margins = {f"win_by_{n}": contest.win_by(n) for n in MARGINS} | {
        f"lose_by_{n}": contest.lose_by(n) for n in MARGINS
    }
    pools = {"first": str(contest.first.thrown), "second": str(contest.second.thrown)}
    return {**pools, "win": contest.win, "tie": contest.tie, "lose": contest.lose, **margins}


def of_table(table: Sequence[Distribution], tn: int | None) -> list[Record]:
    return [
        {"rolled": each.pool.rolled, "kept": each.pool.kept, "mean": each.mean}
        | ({} if tn is None else {"chance": each.at_least(tn)})
        for each in table
    ]


def _dice(roll: Roll) -> list[Record]:
    return [
        {"faces": die.faces, "total": die.total, "kept": die.kept, "rerolled": die.rerolled}
        for die in roll.dice
    ]


def _heading(pool: Pool, notes: Sequence[str]) -> Record:
    return {"pool": of_pool(pool), "notes": [*pool.notes, *notes]}


def _figures(distribution: Distribution) -> Record:
    return {"mean": distribution.mean, "sd": distribution.sd, "median": distribution.median}
