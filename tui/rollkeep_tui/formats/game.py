"""Matches as data."""

from rollkeep.game import Abandon, Match
from rollkeep.game.game import Game
from rollkeep.game.moves import Choice
from rollkeep.game.reviews import Decision, LuckyPush, Review, TurningPoint
from rollkeep_tui.formats import Record


def match_json(match: Match) -> Record:
    return {
        "players": match.players,
        "games": [_game_json(game) for game in match.games],
        "totals": match.totals,
        "pot": match.pot,
        "turn": match.turn,
        "over": match.over,
        "winner": match.winner,
    }


def review_json(review: Review) -> Record:
    match = review.match
    return {
        "players": match.players,
        "totals": match.totals,
        "winner": match.winner,
        "chances": () if match.solo else review.prospects,
        "expected": review.prospects if match.solo else (),
        "decisions": [_decision_json(decision) for decision in review.decisions],
        "costs": [review.cost(seat) for seat in range(len(match.players))],
        "luck": review.luck,
        "turning_point": _move_of(review.turning_point),
        "luckiest": _move_of(review.luckiest),
        "unluckiest": _move_of(review.unluckiest),
    }


def _move_of(moment: TurningPoint | LuckyPush | None) -> int | None:
    return moment.decision.number if moment else None


def _game_json(game: Game) -> Record:
    return {
        "ending": game.ending,
        "ended_by": game.turn,
        "pot": game.pot,
        "gains": game.gains,
        "scored": game.scored[: len(game.gains)],
        "carried": game.carried,
    }


def _decision_json(decision: Decision) -> Record:
    return {
        "move": decision.number,
        "game": decision.game.number,
        "seat": decision.game.turn,
        "chose": _choice_json(decision.chosen),
        "best": _choice_json(decision.best),
        "cost": decision.cost,
    }


def _choice_json(choice: Choice) -> str:
    return "abandon" if isinstance(choice, Abandon) else choice
