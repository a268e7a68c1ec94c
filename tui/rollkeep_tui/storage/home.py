"""The folder that holds everything, and what the user is told when it fails."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rollkeep_tui.storage.files import describe, expand_home, write_atomically


def locate() -> Path:
    if chosen := os.environ.get("ROLLKEEP_HOME"):
        return expand_home(chosen)
    import platformdirs

    return platformdirs.user_data_path("rollkeep", appauthor=False)


class Home:
    """Trouble with a file never stops the app: it goes to `warn`, once."""

    def __init__(self, path: Path, warn: Callable[[str], None]) -> None:
        self.path = path
        self._warn = warn
        self._warned_of: set[Path] = set()

    def write(self, path: Path, text: str) -> bool:
        """Write a file; False if the disk refused."""
        with self.writing():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, text)
            return True
        return False

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self._warn_once(self.path, f"Cannot save in {describe(self.path, error)}. Play goes on unsaved.")

    def unreadable(self, path: Path, error: Exception) -> None:
        self._warn_once(path, f"Cannot open {describe(path, error)}. The file is left as it is.")

    def _warn_once(self, about: Path, message: str) -> None:
        if about not in self._warned_of:
            self._warned_of.add(about)
            self._warn(message)
