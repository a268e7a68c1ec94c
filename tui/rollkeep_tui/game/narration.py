"""The game, told in sentences."""

from rollkeep.game import Match, Push
from rollkeep.game.computer import advise
from rollkeep.game.game import Ending, Game
from rollkeep.game.moves import cut_chance
from rollkeep.game.solo import worth_of_pushing
from rollkeep_tui.wording import percent, tenths


def push(match: Match, before: Game, after: Game, move: Push) -> str:
    """A push that stayed clear."""
    name, gained = match.players[before.turn], after.pot - before.pot
    moved = before.board.gap(move.bar) - after.board.gap(move.bar)
    if move.tenths >= 0:
        how = f" by {tenths(moved)}"
    else:
        how = f", and it retreated {tenths(-moved)}" if moved else ", which held at its start"
    return f"{name} pushed {move.bar}{how}: +{gained}"


def ending(match: Match, game: Game, move: Push | None = None) -> str:
    """How a game ended, and how its pot was shared."""
    name, other = match.players[game.turn], match.players[game.other]
    cut = f"pushed {move.bar} by {tenths(move.tenths)} and cut the circle" if move else "cut the circle"
    if game.solo:
        lost = f"{name} {cut}. The pot of {game.pot} is lost."
        told = lost if game.ending is Ending.CUT else f"{name} banked {game.pot}."
    elif game.ending is Ending.CUT:
        shares = f"{other} takes {game.gains[game.other]} and leaves {game.gains[game.turn]}"
        told = f"{name} {cut}. Of the pot of {game.pot}, {shares}."
    else:
        rest = f"{game.lost} is lost" if game.last else f"{game.carried} carries over"
        told = f"{name} abandoned a pot of {game.pot}. {other} takes {game.gains[game.other]}, and {rest}."
    return f"Game {game.number}: {told}"


def verdict(match: Match) -> str:
    """The result of a match that is over."""
    if match.solo:
        return f"{match.players[0]} scores {match.totals[0]}."
    if match.winner is None:
        return f"A draw, {match.totals[0]} each."
    return f"{match.players[match.winner]} wins, {max(match.totals)} to {min(match.totals)}."


def hint(match: Match) -> str:
    """What to do, and why. In solo this takes a moment to work out."""
    return _solo_hint(match) if match.solo else _duel_hint(match)


def _solo_hint(match: Match) -> str:
    (gap,), pot = match.game.board.gaps, match.pot
    worth, risk = worth_of_pushing(gap, pot, match.rules), percent(cut_chance(gap, match.rules), 0)
    return (
        f"{'Push' if worth > pot else 'Bank'}. The chance of a cut is {risk}. "
        f"Pushing on scores {worth:.1f} on average; banking scores {pot}."
    )


def _duel_hint(match: Match) -> str:
    advice, game = advise(match), match.game
    if advice.wins is None:
        return f"Push {advice.bar}. The chance of a cut is 0%, so the pot of {game.pot} only grows."
    cut, abandon = (game.ended(how).gains[game.other] for how in (Ending.CUT, Ending.ABANDON))
    pushing, abandoning = (percent(chance, 0) for chance in advice.wins)
    opening = f"Abandon. Even {advice.bar}" if advice.abandon else f"Push {advice.bar}. It"
    return (
        f"{opening} cuts {percent(advice.risk, 0)} of the time. "
        f"A cut gives away {cut}, an abandon {abandon}. "
        f"To win the match: about {pushing} by pushing, {abandoning} by abandoning."
    )
