"""Working out the fights of a pair under several tactics, and holding back those that are long."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rollkeep.combat import Fight, Tactics
from rollkeep.combat.analysis.fight.effort import fight_effort
from rollkeep.combat.analysis.fight.fights import fight_in_steps
from rollkeep.combat.character.character import Pair
from rollkeep.combat.rules.plans import Matchup
from rollkeep_tui.sessions.fight.forecast import Forecast

MATCHUPS = [Matchup(mine, theirs) for theirs in Tactics for mine in Tactics]
"""The plainest, which is the quickest, first."""

LONG_EFFORT = 20
"""Work is judged by its effort and not by the clock, so that the same fights are long on every machine."""


class Progress(NamedTuple):
    """`is_long` is true from the matchup that takes the effort of the whole work past `LONG_EFFORT`."""

    solved: dict[Matchup, Fight]
    share_done: float
    is_long: bool
    knows_the_pace: bool
    seconds_left: float
    seconds_after_a_stop: float


class Bout(NamedTuple):
    """Two fighters, and the wounds that each starts with."""

    pair: Pair
    wounds: int = 0
    their_wounds: int = 0


def work_out(bout: Bout, matchups: Sequence[Matchup], solved: dict[Matchup, Fight]) -> Iterator[Progress]:
    """Add the fights of these matchups to those `solved`, however long it takes. Yields often."""
    pair, wounds, their_wounds = bout
    efforts = {
        matchup: fight_effort(*pair, *matchup, wounds, their_wounds)
        for matchup in matchups
        if matchup not in solved
    }
    forecast = Forecast(efforts.values())
    effort_so_far = 0.0
    for matchup, effort in efforts.items():
        effort_so_far += effort
        for step in fight_in_steps(*pair, *matchup, wounds, their_wounds):
            if isinstance(step, Fight):
                solved = solved | {matchup: step}
                forecast.finish_task()
            else:
                forecast.advance(step)
            yield Progress(
                solved=solved,
                share_done=forecast.share_done,
                is_long=effort_so_far > LONG_EFFORT,
                knows_the_pace=forecast.knows_the_pace,
                seconds_left=forecast.seconds_left,
                seconds_after_a_stop=forecast.seconds_after_a_stop,
            )


def until_found_long(steps: Iterator[Progress]) -> Iterator[Progress]:
    """All the quick work, and of the long only the moment that it takes to tell how long it is."""
    for progress in steps:
        yield progress
        if progress.is_long and progress.knows_the_pace:
            return
