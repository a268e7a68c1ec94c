"""The user's own schools: one file each, in `schools/`."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.combat import School, read_school
from rollkeep_tui.storage.files import read_document, toml_files_in

FOLDER = "schools"

_school_in = lru_cache(maxsize=256)(read_school)  # the folder is read with every list of the sheets


class SchoolListing(NamedTuple):
    """A listing has the schools of the folder, and what is wrong with each file that is not one."""

    schools: tuple[School, ...]
    problems: dict[Path, Exception]


def own_schools(home: Path) -> SchoolListing:
    try:
        paths = toml_files_in(home / FOLDER)
    except OSError as error:
        return SchoolListing((), {home / FOLDER: error})
    schools = []
    problems: dict[Path, Exception] = {}
    for path in paths:
        try:
            schools.append(_school_in(read_document(path)))
        except (OSError, RollkeepError) as error:
            problems[path] = error
    return SchoolListing(tuple(schools), problems)
