"""A progress bar that lets an idle app sleep."""

from textual import events
from textual.widgets import ProgressBar


class QuietProgressBar(ProgressBar):
    def __init__(self) -> None:
        super().__init__(total=1, show_eta=False, show_percentage=False)

    def on_mount(self, event: events.Mount) -> None:  # type: ignore[override]
        event.prevent_default()  # which would tick every second, for an estimate that is not shown

    def show(self, done: float) -> None:
        self.progress = done
