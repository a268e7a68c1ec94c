"""The computer in a duel. It sees the match as a player does, and has no say in the distance.

The strong level always pushes the widest gap, which is the safest push and takes the safest bar from
the other player. Its skill is in when to abandon: it estimates its chance to win the match both ways.
"""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from statistics import NormalDist

from rollkeep.game.board import Bar, gain
from rollkeep.game.game import GAMES, Ending, Game
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Move, cut_chance, draw_push
from rollkeep.game.players import Level

# The games to come are taken as coin tosses, each ending in a cut that moves the lead by 60% of its pot.
_CUT_SWING = 0.6
# These were tuned together, by simulating matches against a player who always pushes the widest gap.
_USUAL_POT, _POT_SPREAD = 525, 170
_SKILL = 60  # the lead that good abandons are still worth, while games remain
_RISING_RISK = 0.12  # gaps only narrow, which is worse for whoever must push next
_CLEARLY_BETTER = 0.002
_EASY_NERVE = 0.5


@dataclass(frozen=True)
class Advice:
    """The safest bar, its chance of cutting, and whether to abandon rather than push it."""

    bar: Bar
    risk: float
    abandon: bool = False
    wins: tuple[float, float] | None = None  # the match, by (pushing, abandoning); None if there is no risk


def advise(match: Match) -> Advice:
    """What the strong level does in this duel."""
    game = match.game
    bar = game.board.widest
    risk = cut_chance(game.board.gap(bar), match.rules)
    if risk == 0:
        return Advice(bar, risk)

    # If the bar stays clear, it stops halfway on average, and the two take turns at the next risk.
    halfway = game.board.pushed(bar, game.board.gap(bar) // 2)
    their_turn = replace(game, turn=game.other, pot=game.pot + gain(halfway.gap(bar)))
    my_turn = replace(game, pot=their_turn.pot + gain(max(halfway.gaps) // 2))
    they_cut_first = min(1, 1 / (2 - cut_chance(max(halfway.gaps), match.rules)) + _RISING_RISK)
    outcomes = (
        (game, risk),
        (their_turn, (1 - risk) * they_cut_first),
        (my_turn, (1 - risk) * (1 - they_cut_first)),
    )
    pushing = sum(chance * _win_chance(match, end.ended(Ending.CUT)) for end, chance in outcomes)
    abandoning = _win_chance(match, game.ended(Ending.ABANDON))
    return Advice(bar, risk, abandoning == 1 or abandoning > pushing + _CLEARLY_BETTER, (pushing, abandoning))


def _win_chance(match: Match, ended: Game) -> float:
    """For the player to move, if the game in play ends like this. A draw counts half."""
    me, other = match.game.turn, match.game.other
    lead = match.totals[me] + ended.gains[me] - match.totals[other] - ended.gains[other]
    if ended.last:
        return 0.5 if lead == 0 else float(lead > 0)
    pots = [_USUAL_POT + ended.carried] + [_USUAL_POT] * (GAMES - ended.number - 1)
    luck = NormalDist(-_SKILL, _CUT_SWING * _POT_SPREAD * len(pots) ** 0.5)
    futures = list(product(*((pot, -pot) for pot in pots)))  # each game to come is won or lost
    return sum(luck.cdf(lead + _CUT_SWING * sum(future)) for future in futures) / len(futures)


def computer_move(match: Match, level: Level, random: Random) -> Move:
    """The computer's move, with its distance drawn."""
    if level is Level.EASY:
        return draw_push(_careless_choice(match, random), match.rules, random)
    advice = advise(match)
    return Abandon() if advice.abandon else draw_push(advice.bar, match.rules, random)


def _careless_choice(match: Match, random: Random) -> Bar:
    """Any bar that is more likely to stay clear than to cut, even when a safer one is there."""
    board = match.game.board
    fair = [bar for bar in board.bars if cut_chance(board.gap(bar), match.rules) < _EASY_NERVE]
    return random.choice(fair or [board.widest])
