"""The encounters that were played, for a list."""

from collections.abc import Iterator
from typing import NamedTuple

from rollkeep_tui.present.encounter.summary import outcome_of, title_of
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.played import PlayedFile, played_files, resume


class PastEncounter(NamedTuple):
    file: PlayedFile
    title: str
    outcome: str


def past_in_steps(home: Home) -> Iterator[list[PastEncounter]]:
    """This yields the list as it grows, the newest first. It must not run on the UI thread."""
    home.wait()
    found: list[PastEncounter] = []
    yield found
    for file in played_files(home):
        if opened := resume(home, file.path):
            found = [*found, PastEncounter(file, title_of(opened.encounter), outcome_of(opened.encounter))]
        yield found
