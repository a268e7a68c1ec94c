"""A whole fight between two, and who wins it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rollkeep.base import Phrase, checked_between
from rollkeep.combat.character import Character
from rollkeep.combat.plans import Plan, plans_under
from rollkeep.combat.solver.rounds import Solution, solve
from rollkeep.combat.solver.table import Choices, require_within_limit
from rollkeep.combat.solver.turn import Effort
from rollkeep.dice.versus import versus
from rollkeep.probability import Floats, Odds

States = NDArray[np.bool_]
"""[own wounds, their wounds]"""

_WOUNDS = Phrase("the wounds")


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
    _choices: Choices = field(repr=False, compare=False)  # [own wounds, their wounds]

    def plan(self, wounds: int = 0, their_wounds: int = 0) -> Plan:
        """The first fighter's plan in round 1, against the Attack stance, while both have all their Void.

        Args:
            wounds: Those of the first fighter.
            their_wounds: Those of the second.

        Returns:
            The plan that the first fighter's tactics choose.

        Raises:
            RollkeepError: A number of wounds is below 0, or enough to be Down.
        """
        rows, columns = self._choices.shape
        wounds = checked_between(_WOUNDS, wounds, 0, rows - 1)
        their_wounds = checked_between(_WOUNDS, their_wounds, 0, columns - 1)
        return self._plans[int(self._choices[wounds, their_wounds])]


def fight(
    first: Character, second: Character, tactics: str = "plain", their_tactics: str | None = None
) -> Fight:
    """Work out exactly who wins a fight that both start unhurt.

    Args:
        first: The fighter whose win is called `win`.
        second: The other.
        tactics: The first fighter's, `plain` or `best`.
        their_tactics: The second fighter's; by default the same.

    Returns:
        The chances of each end, and how long it takes.

    Raises:
        RollkeepError: At once, for unknown tactics or a fighter beyond the size limit.
    """
    (last_step,) = deque(fight_in_steps(first, second, tactics, their_tactics), maxlen=1)
    assert isinstance(last_step, Fight)
    return last_step


def fight_in_steps(
    first: Character, second: Character, tactics: str = "plain", their_tactics: str | None = None
) -> Iterator[Effort | Fight]:
    """As `fight`, but first yields the effort of each small piece of work, as it is done."""
    require_within_limit(first)
    require_within_limit(second)
    my_plans = plans_under(tactics, first)
    their_plans = plans_under(their_tactics or tactics, second)
    contest = versus(first.pool("initiative"), second.pool("initiative"))
    initiative = contest.win + contest.tie / 2
    solution = yield from solve(first, second, my_plans, their_plans, initiative)
    yield _summed_up(solution, initiative, my_plans)


def states_of_each_plan(fight: Fight) -> dict[Plan, States]:
    """Where `Fight.plan` gives each plan that it ever gives."""
    return {fight._plans[index]: fight._choices == index for index in np.unique(fight._choices).tolist()}


def _summed_up(solution: Solution, initiative: float, my_plans: list[Plan]) -> Fight:
    my_wins, their_wins = solution.wins
    my_wins_by_round = my_wins.sum(axis=1)
    their_wins_by_round = their_wins.sum(axis=1)
    won_by = tuple(
        zip(my_wins_by_round.cumsum().tolist(), their_wins_by_round.cumsum().tolist(), strict=True)
    )
    win, lose = won_by[-1]
    return Fight(
        win=win,
        lose=lose,
        undecided=max(0.0, 1 - win - lose),
        initiative=initiative,
        rounds=_mean_round(my_wins_by_round + their_wins_by_round),
        won_by=won_by,
        wounds_of_winner=(_wounds_of_winner(my_wins), _wounds_of_winner(their_wins)),
        _plans=my_plans,
        _choices=solution.opening_choices,
    )


def _mean_round(ends_by_round: Floats) -> float | None:
    if not ends_by_round.any():
        return None
    numbers = np.arange(len(ends_by_round)) + 1
    return float(np.average(numbers, weights=ends_by_round))


def _wounds_of_winner(wins: Floats) -> Odds | None:
    if not wins.any():
        return None
    return Odds(wins.sum(axis=0) / wins.sum())
