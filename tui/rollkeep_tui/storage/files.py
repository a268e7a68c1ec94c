"""Reading and writing whole files, safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from rollkeep.game import Match, read_record
from rollkeep.text import printable
from rollkeep.versioned import LARGEST


def read_document(path: Path) -> bytes:
    """The file's bytes, or just enough of them to tell that it is too large."""
    with path.open("rb") as file:
        return file.read(LARGEST + 1)


def read_match(path: Path) -> Match:
    return read_record(read_document(path))


def write_new(path: Path, text: str) -> None:
    """Write a file that does not exist yet, through to the disk. A failure leaves no part of it."""
    file = path.open("xb")
    with _removed_on_failure(path), file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: Path, text: str) -> None:
    """Whenever the process dies, `path` holds either all of its old text or all of the new."""
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    write_new(draft, text)
    with _removed_on_failure(draft):
        draft.replace(path)


@contextmanager
def _removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise


def expand_home(typed: str) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises for an unknown user)


def describe(path: Path, error: Exception) -> str:
    """A file and what is wrong with it."""
    return printable(f"{path}: {getattr(error, 'strerror', None) or error}")
