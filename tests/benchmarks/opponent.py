"""The computer's share of wins in seeded matches. Each seed is played from both seats; a draw counts half."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev

from rollkeep.game import Match, draw_push
from rollkeep.game.computer import computer_move
from rollkeep.game.players import Level

MATCHES = 20_000


def random_pushes(match, random):
    return draw_push(random.choice(match.game.board.bars), match.rules, random)


def widest_gap(match, random):
    return draw_push(match.game.board.widest, match.rules, random)


def strong(match, random):
    return computer_move(match, Level.STRONG, random)


def easy(match, random):
    return computer_move(match, Level.EASY, random)


def share_from_both_seats(player, rival, seed):
    shares = []
    for seat, seated in enumerate(((player, rival), (rival, player))):
        match, random = Match.start(["first", "second"]), Random(seed)
        while not match.over:
            match = match.play(seated[match.turn](match, random))
        shares.append(0.5 if match.winner is None else match.winner == seat)
    return fmean(shares)


def main():
    with ProcessPoolExecutor() as executor:
        for player, rival in ((strong, random_pushes), (strong, widest_gap), (easy, widest_gap)):
            play = partial(share_from_both_seats, player, rival)
            shares = list(executor.map(play, range(MATCHES // 2), chunksize=250))
            error = stdev(shares) / len(shares) ** 0.5
            print(f"{player.__name__} against {rival.__name__}: {fmean(shares):.2%} (s.e. {error:.2%})")
