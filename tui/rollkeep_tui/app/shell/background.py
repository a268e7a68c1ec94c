"""Work away from the UI thread."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

from textual.widget import Widget
from textual.worker import Worker, get_current_worker

Step = TypeVar("Step")
Job = Callable[[], Iterable[Step]]

REDRAW_INTERVAL = 0.125
"""Seconds between the steps that are shown, so that drawing leaves the UI thread time for keys."""


class NewestJob(Generic[Step]):
    """Runs jobs on one thread at a time, and calls `show(step)` on the UI thread.

    A thread cannot be killed, so a job yields often, and each yield is a chance to drop it. A new job
    waits for the old thread to notice: however fast requests come, threads never pile up.
    """

    def __init__(self, owner: Widget, show: Callable[[Step], None]) -> None:
        self._owner, self._show = owner, show
        self._wanted: Job[Step] | None = None
        self._stopping = False
        self._worker: Worker[None] | None = None

    @property
    def busy(self) -> bool:
        return self._wanted is not None

    def start(self, job: Job[Step]) -> None:
        self._wanted, self._stopping = job, False
        if not self._worker:
            self._launch(job)

    def stop(self) -> None:
        """End the job early. Its latest step is shown as the last."""
        self._stopping = True

    def drop(self) -> None:
        """End the job and show nothing more of it."""
        self._wanted = None

    def _launch(self, job: Job[Step]) -> None:
        self._worker = self._owner.run_worker(partial(self._work, job), thread=True)

    def _work(self, job: Job[Step]) -> None:
        worker, due = get_current_worker(), time.monotonic() + REDRAW_INTERVAL
        latest: tuple[Step, ...] = ()
        for step in job():
            latest = (step,)
            if worker.is_cancelled:  # the app is quitting
                return
            if self._stopping or self._wanted is not job:
                break
            if time.monotonic() >= due:
                self._owner.call_later(self._progress, job, step)
                due = time.monotonic() + REDRAW_INTERVAL
        self._owner.call_later(self._finish, job, latest)

    def _progress(self, job: Job[Step], step: Step) -> None:
        if job is self._wanted:
            self._show(step)

    def _finish(self, job: Job[Step], latest: tuple[Step, ...]) -> None:
        self._worker = None
        if job is self._wanted:
            self._wanted = None
            for step in latest:
                self._show(step)
        elif self._wanted is not None:
            self._launch(self._wanted)
