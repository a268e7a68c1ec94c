"""What a user deletes or replaces is kept, as `deleted/<when>/<its path in the home>`, and can come back."""

import shutil
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rollkeep_tui.storage.files import flush_folder, free_path, only_this_copy, write_new
from rollkeep_tui.storage.stamps import new_stamp, time_in

FOLDER = "deleted"


class DeletedFile(NamedTuple):
    """`place` is the path that the file had within the home."""

    when: datetime
    path: Path
    place: Path


def put_aside(home: Path, path: Path, folder: str) -> None:
    """This moves a file out of a folder of the home, if it is still there. It raises `OSError`."""
    if path.exists():
        _move(path, _new_place(home, folder) / path.name)


def keep_a_copy(home: Path, path: Path, folder: str) -> None:
    """This is for a file that is about to lose something. It raises `OSError`."""
    write_new(_new_place(home, folder) / path.name, path.read_bytes())


def deleted_files(home: Path) -> list[DeletedFile]:
    """The last to be deleted comes first."""
    found = []
    for path in (home / FOLDER).glob("*/**/[!.]*.*"):
        stamp, *place = path.relative_to(home / FOLDER).parts
        found.append(DeletedFile(datetime.fromtimestamp(time_in(stamp, otherwise=0)), path, Path(*place)))
    return sorted(found, reverse=True)


def bring_back(home: Path, deleted: DeletedFile) -> None:
    """The file takes another name if its own is in use. This raises `OSError`."""
    with only_this_copy(home):
        path = home / deleted.place
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() or path.is_symlink():
            path = free_path(path.parent, path.stem, path.suffix, stem_if_none=FOLDER)
        _move(deleted.path, path)
    for folder in deleted.path.parents[: len(deleted.place.parts)]:
        if not any(folder.iterdir()):
            folder.rmdir()


def _new_place(home: Path, folder: str) -> Path:
    place = home / FOLDER / new_stamp() / folder
    place.mkdir(parents=True)
    return place


def _move(source: Path, target: Path) -> None:
    """A folder of the home may be a link to another disk, which a rename cannot reach."""
    shutil.move(source, target)
    flush_folder(target.parent)
    flush_folder(source.parent)
