"""How far some work has come, and how long the rest will take on this machine."""

import time
from collections.abc import Callable, Iterable

_SECONDS_TO_LEARN_THE_PACE = 1
_STILL_TO_COME = 0.1  # of what a task has taken so far, once it is longer than foreseen


class Forecast:
    """Follows tasks that are done in turn. An effort is what some work takes on a known machine, in seconds.

    `efforts` has what is foreseen for each task.
    """

    def __init__(self, efforts: Iterable[float], clock: Callable[[], float] = time.monotonic) -> None:
        self._unfinished = list(efforts)
        self._clock = clock
        self._done_in_all = 0.0
        self._done_of_task = 0.0
        self._last_step_at = clock()
        self._timed_effort = 0.0
        self._timed_seconds = 0.0

    def advance(self, effort: float) -> None:
        """A step of the present task is done. One of no effort is setting up, and is not timed."""
        now = self._clock()
        if effort:
            self._timed_effort += effort
            self._timed_seconds += now - self._last_step_at
        self._last_step_at = now
        self._done_in_all += effort
        self._done_of_task += effort
        self._unfinished[0] = max(self._unfinished[0], self._done_of_task * (1 + _STILL_TO_COME))

    def finish_task(self) -> None:
        del self._unfinished[0]
        self._done_of_task = 0

    @property
    def knows_the_pace(self) -> bool:
        return self._timed_seconds >= _SECONDS_TO_LEARN_THE_PACE

    @property
    def share_done(self) -> float:
        if not self._effort_left:
            return 1
        return self._done_in_all / (self._done_in_all + self._effort_left)

    @property
    def seconds_left(self) -> float:
        return self._effort_left * self._pace

    @property
    def seconds_after_a_stop(self) -> float:
        """What is left if the present task is begun again."""
        return sum(self._unfinished) * self._pace

    @property
    def _effort_left(self) -> float:
        return sum(self._unfinished) - self._done_of_task

    @property
    def _pace(self) -> float:
        """This machine's seconds for one of effort."""
        if not self.knows_the_pace:
            return 1
        return self._timed_seconds / self._timed_effort
