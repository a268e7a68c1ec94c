"""Reading and writing whole files, safely."""

import errno
import os
import re
import stat
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from rollkeep.base import LARGEST_DOCUMENT, Phrase, name_key, printable

_ANY_WRITE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_LOCK = ".lock"
_SECONDS_TO_WAIT_FOR_THE_LOCK = 10
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"  # no file can have these names on Windows

# Windows refuses to replace a file while another process, such as a virus scanner, has it open.
RETRY_SECONDS = (0.01, 0.05, 0.2, 0.5) if sys.platform == "win32" else ()


def read_document(path: Path, largest: int = LARGEST_DOCUMENT) -> bytes:
    """This reads the file's bytes, or just enough of them to tell that it is too large."""
    if path.is_dir():  # Windows would call that a denied permission
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    with path.open("rb") as file:
        return file.read(largest + 1)


def write_new(path: Path, content: str | bytes) -> None:
    """Write a file that does not exist yet, through to the disk. A failure leaves no part of it."""
    if isinstance(content, str):
        content = content.encode(errors="backslashreplace")  # in JSON, a lone surrogate stays as it was read
    file = path.open("xb")
    with _removed_on_failure(path), file:
        file.write(content)
        flush(file)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Whenever the process dies, `path` holds all of its old text or all of the new.

    Its mode and links stay. Raises `PermissionError` if it is read-only.
    """
    require_writable(path)
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    write_new(draft, content)
    with _removed_on_failure(draft):
        with suppress(FileNotFoundError):
            draft.chmod(stat.S_IMODE(path.stat().st_mode))
        move(draft, path)


def is_read_only(path: Path) -> bool:
    """This says whether a file is there and protected. The mark holds for an administrator too."""
    if not path.exists():
        return False
    is_marked_writable = path.stat().st_mode & _ANY_WRITE
    return not is_marked_writable or not os.access(path, os.W_OK)


def require_writable(path: Path) -> None:
    """Replacing or deleting a file asks only the folder's permission, so the file's own is checked here."""
    if is_read_only(path):
        raise PermissionError(None, Phrase("{file} is read-only", file=printable(path.name)))


def move(source: Path, target: Path) -> None:
    """Rename a file, over any that is there, through to the disk."""
    _rename(source, target)
    for folder in {source.parent, target.parent}:
        flush_folder(folder)


def flush(file: BinaryIO) -> None:
    """What was written then outlasts a power cut."""
    file.flush()
    _sync(file.fileno())


def flush_folder(folder: Path) -> None:
    """The folder's names then outlast a power cut. Windows and some file systems cannot promise that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def only_this_copy(home: Path) -> Iterator[None]:
    """Other copies of rollkeep wait, while this one looks at a folder and acts on what it saw."""
    from filelock import FileLock, Timeout  # late: it is slow to load

    home.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(home / _LOCK, timeout=_SECONDS_TO_WAIT_FOR_THE_LOCK):
            yield
    except Timeout:
        raise TimeoutError(None, Phrase("another copy of rollkeep is saving there")) from None


def _rename(source: Path, target: Path) -> None:
    for pause in RETRY_SECONDS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def expand_home(typed: str) -> Path:
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path.expanduser raises for an unknown user)


def free_path(folder: Path, name: str, suffix: str, stem_if_none: str) -> Path:
    """The path is made of the words of a name and, if something has it already, a number."""
    letters = [letter if _is_part_of_a_word(letter) else " " for letter in name_key(name)]
    stem = "-".join("".join(letters).split()) or stem_if_none
    path = folder / f"{stem}{suffix}"
    number = 1
    while re.fullmatch(_DEVICES, path.stem) or path.exists() or path.is_symlink():
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def _is_part_of_a_word(letter: str) -> bool:
    """Marks count: in many scripts, they are the vowels."""
    return letter.isalnum() or unicodedata.category(letter).startswith("M")


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync stops at the drive's cache
        import fcntl

        with suppress(OSError):  # not every file system can do more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


@contextmanager
def _removed_on_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise


def toml_files_in(folder: Path) -> list[Path]:
    """A folder that is not there has none. A hidden file is an editor's or the system's."""
    try:
        paths = sorted(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return []
    return [path for path in paths if path.suffix.lower() == ".toml" and not path.name.startswith(".")]
