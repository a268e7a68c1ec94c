"""Results as JSON and CSV, for the commands and for the app's export. docs/commands.md lists the keys."""

import csv
import io
import json
from collections.abc import Mapping, Sequence

from rollkeep import Contest, Distribution, Pool, Roll, Simulation
from rollkeep.dice.contest import MARGINS
from rollkeep.game import Match

Report = dict[str, object]


def as_json(report: object) -> str:
    return json.dumps(report) + "\n"


def as_csv(rows: Sequence[Mapping[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def of_pool(asked: Pool) -> Report:
    pool = asked.thrown
    return {
        "notation": str(pool),
        "rolled": pool.rolled,
        "kept": pool.kept,
        "reroll": pool.reroll,
        "emphasis": pool.emphasis,
        "bonus": pool.bonus,
    }


def of_odds(odds: Distribution, tn: int | None) -> Report:
    at_tn = {} if tn is None else {"tn": tn, "chance": odds.at_least(tn)}
    return {
        **_heading(odds.pool),
        **_figures(odds),
        **at_tn,
        "totals": [of_total(odds, n) for n in odds.totals],
    }


def rows_of_odds(odds: Distribution, tn: int | None) -> list[Report]:
    at_tn = {} if tn is None else {"tn": tn, "tn_chance": odds.at_least(tn)}
    return [{"pool": str(odds.pool.thrown), **of_total(odds, total), **at_tn} for total in odds.totals]


def of_total(odds: Distribution, total: int) -> Report:
    return {"total": total, "chance": odds.chance(total), "at_least": odds.at_least(total)}


def of_simulation(simulation: Simulation) -> Report:
    return {
        **_heading(simulation.pool),
        "rolls": simulation.rolls,
        "seed": simulation.seed,
        **_figures(simulation),
        "counts": simulation.counts,
    }


def of_roll(roll: Roll, tn: int | None, seed: int | None) -> Report:
    dice = [
        {"faces": die.faces, "total": die.total, "kept": die.kept, "rerolled": die.rerolled}
        for die in roll.dice
    ]
    at_tn = {} if tn is None else {"tn": tn, "success": roll.makes(tn)}
    return {**_heading(roll.pool), "dice": dice, "total": roll.total, **at_tn, "seed": seed}


def of_contest(contest: Contest) -> Report:
    return {
        "first": of_pool(contest.first),
        "second": of_pool(contest.second),
        "notes": contest.first.notes + contest.second.notes,
        "win": contest.win,
        "tie": contest.tie,
        "lose": contest.lose,
        "win_by": {str(margin): contest.win_by(margin) for margin in MARGINS},
        "lose_by": {str(margin): contest.lose_by(margin) for margin in MARGINS},
    }


def of_table(table: Sequence[Distribution], tn: int | None) -> list[Report]:
    return [
        {"rolled": odds.pool.rolled, "kept": odds.pool.kept, "mean": odds.mean}
        | ({} if tn is None else {"chance": odds.at_least(tn)})
        for odds in table
    ]


def of_match(match: Match) -> Report:
    return {
        "players": match.players,
        "games": [
            {
                "ending": game.ending,
                "ended_by": game.turn,
                "pot": game.pot,
                "gains": game.gains,
                "carried": game.carried,
            }
            for game in match.games
        ],
        "totals": match.totals,
        "pot": match.pot,
        "turn": match.turn,
        "over": match.over,
        "winner": match.winner,
    }


def _heading(pool: Pool) -> Report:
    return {"pool": of_pool(pool), "notes": pool.notes}


def _figures(distribution: Distribution) -> Report:
    return {"mean": distribution.mean, "sd": distribution.sd, "median": distribution.median}
