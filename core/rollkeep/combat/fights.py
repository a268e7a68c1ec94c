"""A whole fight, played forward over the chance of every state."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import numpy as np

from rollkeep.base import Phrase, checked_between, checked_instance, checked_member
from rollkeep.combat.attacks import Plan
from rollkeep.combat.character import Character
from rollkeep.combat.policy import MOST_ROUNDS, SETTLED, Policy
from rollkeep.combat.turn import Effort, Turn, plans_in_a_fight, stances_of, swap_sides
from rollkeep.dice.versus import versus
from rollkeep.errors import RollkeepError
from rollkeep.probability import Floats, Odds

LARGEST_TRACK = 1000
_ROUNDING = 1e-14


class Tactics(StrEnum):
    PLAIN = "plain"
    BEST = "best"


@dataclass(frozen=True)
class Fight:
    """A fight, seen by the first fighter. Made by `fight`. Pairs hold the first's figure, then the second's.

    `initiative` is the chance to act first. `rounds` is the mean round in which someone falls, or None if
    nobody can. `won_by[n]` is the chance to have won by the end of round n + 1. `wounds_of_winner` is None
    for a fighter who cannot win.
    """

    win: float
    lose: float
    undecided: float
    initiative: float
    rounds: float | None
    won_by: tuple[tuple[float, float], ...] = field(repr=False)
    wounds_of_winner: tuple[Odds | None, Odds | None] = field(repr=False, compare=False)
    _plans: list[Plan] = field(repr=False, compare=False)
    _choices: Any = field(repr=False, compare=False)

    def plan(self, wounds: int = 0, their_wounds: int = 0) -> Plan:
        """The first fighter's plan in round 1, against the Attack stance, while both have all their Void."""
        mine, theirs = self._choices.shape
        what = Phrase("the wounds")
        return self._plans[
            int(
                self._choices[
                    checked_between(what, wounds, 0, mine - 1),
                    checked_between(what, their_wounds, 0, theirs - 1),
                ]
            )
        ]


def fight(
    first: Character, second: Character, tactics: str = "plain", their_tactics: str | None = None
) -> Fight:
    """Who wins, with `plain` or `best` tactics. The second fighter's follow the first's unless given.

    Raises `RollkeepError` at once for a fighter beyond the size limit.
    """
    last = deque(fight_in_steps(first, second, tactics, their_tactics), maxlen=1).pop()
    assert isinstance(last, Fight)
    return last


def fight_in_steps(
    first: Character, second: Character, tactics: str = "plain", their_tactics: str | None = None
) -> Iterator[Effort | Fight]:
    """The effort of each small piece of work, as it is done. The last step is the fight."""
    fighters = (within_limit(first), within_limit(second))
    plans = [plans_under(tactics, first), plans_under(their_tactics or tactics, second)]
    stances = [stances_of(each) for each in plans]
    turns = [Turn(fighters[side], fighters[1 - side], plans[side], stances[1 - side]) for side in (0, 1)]
    for turn in turns:
        yield from turn.prepare()
    contest = versus(first.pool("initiative"), second.pool("initiative"))
    initiative = contest.win + contest.tie / 2

    falls = [
        np.zeros((MOST_ROUNDS, turn.shape[2])) for turn in turns
    ]  # [round, winner's wounds] for each winner
    opening = np.zeros(turns[0].shape, np.uint8)
    if not all(turn.is_harmless() for turn in turns):
        has_a_choice = any(len(each) > 1 for each in plans)
        policy = None
        for leader, share in enumerate((initiative, 1 - initiative)):
            # Once settled, tactics do not depend on who closes the last round.
            if has_a_choice and not (policy and policy.settled):
                policy = Policy(turns, leader)
                yield from policy.solve()
                opening = policy.choices(0, 0)
            yield from _play(turns, policy, leader, share, falls)
    yield _outcome(falls, initiative, plans[0], opening[0, -1, :, -1, :].copy())


def plans_under(tactics: str, fighter: Character) -> list[Plan]:
    """The plans that a fighter with these tactics chooses from."""
    if checked_member(Phrase("tactics"), tactics, Tactics) is Tactics.BEST:
        return plans_in_a_fight(fighter)
    return [Plan()]


def within_limit(fighter: Character) -> Character:
    """The fighter, or `RollkeepError` if the table of its fights would be too large."""
    size = (checked_instance("fighter", fighter, Character).most_wounds + 1) * (
        fighter.profile.void_points + 1
    )
    if size > LARGEST_TRACK:
        raise RollkeepError(
            Phrase(
                "{name} is too large for a fight: (wounds + 1) × (Void points + 1) is {size:,}, "
                "and {most:,} is the limit",
                name=fighter.name,
                size=size,
                most=LARGEST_TRACK,
            )
        )
    return fighter


def _play(
    turns: list[Turn], policy: Policy | None, leader: int, share: float, falls: list[Floats]
) -> Iterator[Effort]:
    """Play the fights in which `leader` acts first, and add their ends to `falls`."""
    chances = np.zeros(turns[leader].shape)
    chances[0, -1, 0, -1, 0] = share
    for round_ in range(MOST_ROUNDS):
        for side in (leader, 1 - leader):
            turn = turns[side]
            choices = None
            if policy and len(turn.plans) > 1:
                choices = policy.choices(side, round_)
            after = yield from turn.play(chances, choices)
            falls[side][round_] += _by_own_wounds(chances) - (left := _by_own_wounds(after))
            if left.sum() < SETTLED:
                return
            chances = swap_sides(after)


def _by_own_wounds(table: Floats) -> Floats:
    found: Floats = np.einsum("ijk->j", table.reshape(-1, table.shape[2], table.shape[3] * table.shape[4]))
    return found


def _outcome(falls: list[Floats], initiative: float, plans: list[Plan], choices: Any) -> Fight:
    falls = [np.where(each > _ROUNDING, each, 0) for each in falls]
    by_round = np.stack([each.sum(axis=1) for each in falls], axis=1)
    win, lose = by_round.sum(axis=0).tolist()
    rounds = (
        float(np.average(np.arange(1, MOST_ROUNDS + 1), weights=by_round.sum(axis=1))) if win + lose else None
    )
    mine, theirs = (Odds(each.sum(axis=0) / each.sum()) if each.any() else None for each in falls)
    won_by = tuple(map(tuple, by_round.cumsum(axis=0).tolist()))
    return Fight(
        win, lose, max(0.0, 1 - win - lose), initiative, rounds, won_by, (mine, theirs), plans, choices
    )
