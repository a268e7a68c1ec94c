"""Work away from the UI thread."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from textual.widget import Widget
from textual.worker import get_current_worker

Step = TypeVar("Step")
Job = Callable[[], Iterable[Step]]

_SECONDS_BETWEEN_LOOKS = 0.002

REDRAW_INTERVAL = 0.125
"""So many seconds lie between the steps that are shown, so that drawing leaves time for keys."""


class NewestJob(Generic[Step]):
    """This runs jobs on one thread at a time, and calls `show(step)` on the UI thread.

    A thread cannot be killed, so a job yields often, and each yield is a chance to drop it. A new job
    waits for the old thread to notice: however fast requests come, threads never pile up.
    """

    def __init__(self, owner: Widget, show: Callable[[Step], None]) -> None:
        self._owner = owner
        self._show = show
        self._wanted: Job[Step] | None = None
        self._is_stopping = False
        self._has_a_thread = False

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def start(self, job: Job[Step]) -> None:
        self._wanted = job
        self._is_stopping = False
        if not self._has_a_thread:
            self._launch(job)

    async def wait(self, most_seconds: float) -> None:
        """This waits until the job's last step is shown, if that comes soon enough."""
        deadline = time.monotonic() + most_seconds
        while self.busy and time.monotonic() < deadline:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)

    def start_in_one_step(self, work: Callable[[], Step]) -> None:
        """This suits work that is too short to need stopping."""
        self.start(lambda: [work()])

    def stop(self) -> None:
        """End the job early. Its latest step is shown as the last."""
        self._is_stopping = True

    def drop(self) -> None:
        """End the job and show nothing more of it."""
        self._wanted = None

    def _launch(self, job: Job[Step]) -> None:
        self._has_a_thread = True
        self._owner.run_worker(partial(self._work, job), thread=True)

    def _work(self, job: Job[Step]) -> None:
        """This is the only method that runs on the job's thread."""
        worker = get_current_worker()
        redraw_is_due = time.monotonic() + REDRAW_INTERVAL
        latest: deque[Step] = deque(maxlen=1)
        for step in job():
            latest.append(step)
            if worker.is_cancelled:  # the app is quitting
                return
            if self._is_stopping or job is not self._wanted:
                break
            if time.monotonic() >= redraw_is_due:
                self._owner.call_later(self._show_progress, job, step)
                redraw_is_due = time.monotonic() + REDRAW_INTERVAL
        self._owner.call_later(self._finish, job, latest)

    def _show_progress(self, job: Job[Step], step: Step) -> None:
        if job is self._wanted:
            self._show(step)

    def _finish(self, job: Job[Step], latest: deque[Step]) -> None:
        self._has_a_thread = False
        if job is self._wanted:
            self._wanted = None
            if latest:
                self._show(latest.pop())
        elif self._wanted is not None:
            self._launch(self._wanted)
