"""Matches as data."""

from rollkeep.game import Abandon, Choice, Match, Review
from rollkeep_tui.formats import Record


def of_match(match: Match) -> Record:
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


def of_review(review: Review) -> Record:
    match = review.match
    return {
        "players": match.players,
        "totals": match.totals,
        "winner": match.winner,
        "chances": () if match.solo else review.prospects,
        "expected": review.prospects if match.solo else (),
        "decisions": [
            {
                "move": each.number,
                "game": each.game.number,
                "seat": each.game.turn,
                "chose": _choice(each.chosen),
                "best": _choice(each.best),
                "cost": each.cost,
            }
            for each in review.decisions
        ],
        "costs": [review.cost(seat) for seat in range(len(match.players))],
        "luck": review.luck,
    }


def _choice(choice: Choice) -> str:
    return "abandon" if isinstance(choice, Abandon) else choice
