"""The app's folder: the thread that works in it, and what the user is told when it fails."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import ParamSpec, TypeVar

from rollkeep_tui.storage.files import write_atomically

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

Warn = Callable[[Path, Exception], None]
"""This tells the user of trouble with a file. For a save that failed, the path is the whole folder's."""


class Home:
    """Trouble with a file never stops the app: it goes to `warn`, once."""

    def __init__(self, path: Path, warn: Warn) -> None:
        self.path = path
        self._warn = warn
        self._warned_of: set[Path] = set()
        self._thread = ThreadPoolExecutor(1, "rollkeep-files")

    def submit(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Result]:
        """Work on files away from the UI thread, in the order asked: a read sees every earlier save.

        The caller must wait for the future, which holds the work's result or its error.
        """
        return self._thread.submit(work, *args, **kwargs)

    def submit_and_forget(
        self, work: Callable[Arguments, object], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        """This is `submit` for work that nobody waits for: an error becomes a warning."""
        self.submit(work, *args, **kwargs).add_done_callback(self._warn_if_failed)

    def wait(self) -> None:
        """This waits until all that was submitted is done."""
        self.submit(lambda: None).result()

    def close(self) -> None:
        """Finish all that was submitted, and take no more."""
        self._thread.shutdown()

    def write(self, path: Path, text: str) -> None:
        """Write a whole file, and make its folder if need be. This raises `OSError`."""
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text)

    @contextmanager
    def warning_on_failure(self) -> Iterator[None]:
        """If the disk refuses, leave the block with a warning."""
        try:
            yield
        except OSError as error:
            self.warn_once(self.path, error)

    def warn_once(self, about: Path, error: Exception) -> None:
        if about not in self._warned_of:
            self._warned_of.add(about)
            self._warn(about, error)

    def _warn_if_failed(self, done: Future[object]) -> None:
        error = done.exception()
        if isinstance(error, OSError):
            self.warn_once(self.path, error)
        elif isinstance(error, Exception):  # a fault of ours, which no earlier warning has told
            self._warn(self.path, error)
