"""A whole fight between two, and who wins it."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rollkeep.base import Phrase, checked_between
from rollkeep.combat.analysis.fight.progress import Passes
from rollkeep.combat.analysis.fight.rounds import Solution, passes_for, solve
from rollkeep.combat.analysis.fight.scenarios import Scenario, scenarios_by_fear
from rollkeep.combat.analysis.fight.table import Choices, StartingState, require_within_limit
from rollkeep.combat.character.character import Character, Pair, checked_void_points, checked_wounds
from rollkeep.combat.character.warnings import require_clear_for_a_fight
from rollkeep.combat.rules.fear import chance_to_be_afraid
from rollkeep.combat.rules.plans import Matchup, Plan
from rollkeep.probability import Floats, Odds

States = NDArray[np.bool_]
"""The axes are `[own wounds, their wounds]`."""

_WOUNDS = Phrase("the wounds")


class StartOfAFight(NamedTuple):
    """Each fighter starts with so many wounds and Void points, and has this chance to give in to Fear."""

    wounds: tuple[int, int] = (0, 0)
    void_points: tuple[int, int] = (0, 0)
    afraid: tuple[float, float] = (0, 0)


_UNHURT_AND_UNAFRAID = StartOfAFight()


@dataclass(frozen=True)
class Fight:
    """This is a fight as the first fighter sees it. `fight` makes it. A pair has the first's figure first.

    `initiative` is the chance to act first. `rounds` is the mean round in which someone falls, or None if
    nobody can. `won_by[n]` is the chance to have won by the end of round n + 1. `wounds_of_winner` is None
    for a fighter who cannot win. `opening` has the first fighter's plan for round 1, with the chance 1; or
    two plans, each with the chance that it should get, where it pays to keep the other guessing.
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
    _start: StartOfAFight = field(default=_UNHURT_AND_UNAFRAID, repr=False, compare=False)
    opening: tuple[tuple[Plan, float], ...] = field(default=(), repr=False)

    def plan(self, wounds: int = 0, their_wounds: int = 0) -> Plan:
        """The first fighter's plan from round 2 on, against the Attack stance, until a Void point is spent.

        Where Fear or being faster changes it, this is the plan for the likeliest start.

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
    first: Character,
    second: Character,
    tactics: str = "plain",
    their_tactics: str | None = None,
    *,
    wounds: int = 0,
    their_wounds: int = 0,
    void_points: int | None = None,
    their_void_points: int | None = None,
) -> Fight:
    """Work out exactly who wins a fight, each with the weapon in hand.

    Args:
        first: The fighter whose win is called `win`.
        second: The other.
        tactics: The first fighter's, `plain` or `best`.
        their_tactics: The second fighter's; by default the same.
        wounds: Those that the first starts with.
        their_wounds: Those that the second starts with.
        void_points: Those that the first starts with; by default all.
        their_void_points: Those that the second starts with.

    Returns:
        The chances of each end, and how long it takes.

    Raises:
        RollkeepError: At once, for unknown tactics, or a fighter who is Down, too large or in doubt.
    """
    steps = fight_in_steps(
        first, second, tactics, their_tactics, wounds, their_wounds, void_points, their_void_points
    )
    (last_step,) = deque(steps, maxlen=1)
    assert isinstance(last_step, Fight)
    return last_step


def fight_in_steps(
    first: Character,
    second: Character,
    tactics: str = "plain",
    their_tactics: str | None = None,
    wounds: int = 0,
    their_wounds: int = 0,
    void_points: int | None = None,
    their_void_points: int | None = None,
) -> Iterator[float | Fight]:
    """This is `fight`, but it first yields the share done, after each small piece of work."""
    require_within_limit(first)
    require_within_limit(second)
    require_clear_for_a_fight(first, second)
    start = StartOfAFight(
        wounds=(checked_wounds(first, wounds), checked_wounds(second, their_wounds)),
        void_points=(checked_void_points(first, void_points), checked_void_points(second, their_void_points)),
        afraid=(chance_to_be_afraid(first, second), chance_to_be_afraid(second, first)),
    )
    by_fear = scenarios_by_fear(Pair(first, second), Matchup.of(tactics, their_tactics or tactics))
    every_scenario = [scenario for scenarios in by_fear for scenario in scenarios]
    passes = Passes(sum(map(passes_for, every_scenario)))
    solutions = []

    def solve_each() -> Iterator[None]:
        for scenarios in by_fear:
            solution = yield from solve(scenarios, StartingState(start.wounds, start.void_points), passes)
            solutions.append(solution)

    for _ in solve_each():
        yield passes.share_done
    yield _summed_up(every_scenario, solutions, start)


def start_of(fight: Fight) -> StartOfAFight:
    return fight._start


def states_of_each_plan(fight: Fight) -> dict[Plan, States]:
    """This says where `Fight.plan` gives each of its plans. Wounds are counted from those at the start."""
    wounds, their_wounds = fight._start.wounds
    choices = fight._choices[wounds:, their_wounds:]
    return {fight._plans[index]: choices == index for index in np.unique(choices).tolist()}


def _summed_up(every_scenario: list[Scenario], solutions: list[Solution], start: StartOfAFight) -> Fight:
    """The solution for the likeliest outcome of Fear comes first."""
    my_wins = np.sum([solution.wins[0] for solution in solutions], axis=0)
    their_wins = np.sum([solution.wins[1] for solution in solutions], axis=0)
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
        initiative=min(1.0, sum(scenario.mine.leads for scenario in every_scenario)),
        rounds=_mean_round(my_wins_by_round + their_wins_by_round),
        won_by=won_by,
        wounds_of_winner=(_wounds_of_winner(my_wins), _wounds_of_winner(their_wins)),
        _plans=solutions[0].later_plans,
        _choices=solutions[0].later_choices,
        _start=start,
        opening=tuple(solutions[0].opening.items()),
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
