"""Scripted players, to measure the strong computer against. Each maps a duel to a choice."""

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random
from statistics import NormalDist

from rollkeep.game import Abandon, Match, advise
from rollkeep.game.board import REACH, gain, gap_after
from rollkeep.game.computer import careless_choice
from rollkeep.game.game import GAMES, Ending
from rollkeep.game.moves import cut_chance, draw_move, push_chances, reward


def lead_of(match):
    return match.totals[match.turn] - match.totals[1 - match.turn]


def strong(match):
    return advise(match).choice


def widest(match):
    return match.game.board.widest


def easy(match):
    return careless_choice(match, Random(repr(match.moves[-3:])))


def nearest_riskless(match):
    board = match.game.board
    riskless = [bar for bar in board.bars if board.gap(bar) > REACH]
    return min(riskless, key=board.gap, default=board.widest)


@cache
def mean_earned(gap, rules):
    landings = [(gap_after(gap, tenths), chance) for tenths, chance in push_chances(rules)]
    return sum(chance * reward(after, rules).to_the_pusher for after, chance in landings if after > 0)


def most_points(fear=1.0, closes=False):
    """With Bait: takes the most expected points from each push.

    `fear`: how many times over it counts what a cut costs.
    `closes`: it also ends the last game when that wins, and abandons pots that are small beside its lead.
    """

    def choose(match):
        game = match.game
        lead = lead_of(match)
        if closes and match.can_abandon:
            is_safe = lead > -(-game.pot // 2) if game.last else lead > game.pot + 10
            if is_safe and (game.last or not match.rules.late_abandon):
                return Abandon()
        shares = game.ended(Ending.CUT).pot_shares
        cost = shares[game.other] - shares[game.turn]
        nearest = min(game.board.bars, key=game.board.gap)
        if closes and game.last and lead > cost:
            return nearest

        def points(bar):
            gap = game.board.gap(bar)
            return mean_earned(gap, match.rules) - fear * cost * cut_chance(gap, match.rules)

        return max(game.board.bars, key=points)

    return choose


def scripted(lock=None, fear=1.0, cheap=None, greedy=False):
    """Pushes the widest gap, but for its tricks.

    `lock`: abandon when the lead passes this many pots (half a pot in the last game).
    `fear`: abandon when the least risk passes this, unless that loses the match.
    `cheap`: push the narrowest gap, to cut on purpose, while the lead passes this many pots.
    `greedy`: when behind, make the riskless push that grows the pot most.
    """

    def choose(match):
        game, lead = match.game, lead_of(match)
        board = game.board
        if match.can_abandon:
            wins_now = lead > -(-game.pot // 2)
            if lock is not None and (wins_now if game.last else lead > lock * game.pot + (lock > 1) * 15):
                return Abandon()
            if cut_chance(max(board.gaps), match.rules) > fear and not game.last:
                return Abandon()
        if cheap is not None and lead > cheap * (game.pot + 60):
            return min(board.bars, key=board.gap)
        if greedy and lead < 0 and not board.all_within_reach:
            return min((bar for bar in board.bars if board.gap(bar) > REACH), key=board.gap)
        return board.widest

    return choose


def strong_1_0(match):
    """The strong level of release 1.0: the widest gap, and a tuned estimate of when to abandon."""
    game, board = match.game, match.game.board
    bar = board.widest
    risk = cut_chance(board.gap(bar), match.rules)
    if risk == 0:
        return bar

    def winning(ended):
        lead = lead_of(match) + ended.gains[game.turn] - ended.gains[game.other]
        if ended.last:
            return 0.5 if lead == 0 else float(lead > 0)
        pots = [525 + ended.carried] + [525] * (GAMES - ended.number - 1)
        luck = NormalDist(-60, 0.6 * 170 * len(pots) ** 0.5)
        futures = list(product(*((pot, -pot) for pot in pots)))
        return sum(luck.cdf(lead + 0.6 * sum(future)) for future in futures) / len(futures)

    halfway = board.pushed(bar, board.gap(bar) // 2)
    theirs = replace(game, turn=game.other, pot=game.pot + gain(halfway.gap(bar)))
    mine = replace(game, pot=theirs.pot + gain(max(halfway.gaps) // 2))
    they_cut = min(1, 1 / (2 - cut_chance(max(halfway.gaps), match.rules)) + 0.12)
    ends = ((game, risk), (theirs, (1 - risk) * they_cut), (mine, (1 - risk) * (1 - they_cut)))
    pushing = sum(chance * winning(end.ended(Ending.CUT)) for end, chance in ends)
    abandoning = winning(game.ended(Ending.ABANDON))
    return Abandon() if abandoning == 1 or abandoning > pushing + 0.002 else bar


def play(players, rules, seed):
    match, random = Match.start(["first", "second"], rules), Random(seed)
    while not match.over:
        match = match.play(draw_move(players[match.turn](match), rules, random))
    return match


def score(match, seat):
    return 0.5 if match.winner is None else float(match.winner == seat)


def share_from_both_seats(player, rival, rules, seed):
    return (score(play((player, rival), rules, seed), 0) + score(play((rival, player), rules, seed), 1)) / 2
