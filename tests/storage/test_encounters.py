"""Encounters on disk."""

import json

import pytest

from rollkeep import RollkeepError
from rollkeep.encounter import NextTurn, Wounds, read_encounter
from rollkeep_tui.sessions.character.party_book import PartyBook
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.encounter.play import PlaySession
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.line_ups import LineUps, read_line_up
from rollkeep_tui.storage.played import resume_newest
from tests.core.encounter.tracker.test_record import STORED, places_in
from tests.samples import DATA, character

LINE_UP = (DATA / "line-up-format-1.json").read_bytes()


@pytest.fixture
def folder(home):
    warnings = []
    opened = Home(home, lambda path, error: warnings.append((path.name, str(error))))
    opened.warnings = warnings
    yield opened
    opened.close()


def test_a_line_up_of_format_1_opens_whole(folder):
    line_up = read_line_up(LINE_UP)
    tetsu, imps = line_up.groups
    assert (line_up.name, *line_up.conduct) == ("The ford", "focus", "focus", "smart", "plain")
    assert (imps.side, imps.number, imps.character()) == ("foe", 6, character("imp"))
    assert (tetsu.file_name, tetsu.sheet) == ("tetsu.toml", character("tetsu"))
    assert (tetsu.character().weapon, tetsu.character().profile.reduction) == ("jade_knife", 5)


def test_a_line_up_of_format_2_opens_whole_and_is_written_as_it_was(folder):
    stored = (DATA / "line-up-format-2.json").read_bytes()
    line_up = read_line_up(stored)
    marks = [(each.hangs_back, each.is_first_target, each.wounds) for each in line_up.groups]
    assert marks == [(True, False, 0), (False, True, 5)]
    LineUps(folder).save(line_up, may_replace=False)
    assert json.loads((folder.path / "encounters/saved/the-ford.json").read_bytes()) == json.loads(stored)


def test_no_damage_to_a_line_up_gives_a_traceback():
    stored = json.loads(LINE_UP)
    refused = 0
    for holder, key in list(places_in(stored)):
        kept = holder[key]
        for holder[key] in (None, [], {"a": None}, "x", -1):
            try:
                read_line_up(json.dumps(stored).encode())
            except RollkeepError:
                refused += 1
        holder[key] = kept
    assert refused > 400


def test_a_saved_line_up_that_cannot_be_read_is_never_replaced(folder):
    newer = folder.path / "encounters/saved/the-ford.json"
    folder.write(newer, '{"format": 3}')
    LineUps(folder).save(read_line_up(LINE_UP), may_replace=True)
    assert [each.path.name for each in LineUps(folder).saved()] == ["the-ford-2.json"]
    assert (newer.read_text(), len(folder.warnings)) == ('{"format": 3}', 1)


def test_two_copies_that_resume_one_encounter_both_keep_their_events(folder):
    folder.write(folder.path / "encounters/played/a.json", STORED.decode())
    sessions = [
        PlaySession(resume_newest(folder), PartyBook(folder), RollBook(folder), seed=1) for _ in range(2)
    ]
    sessions[0].play(NextTurn())
    sessions[1].play(Wounds("Rin", 1))
    folder.wait()
    kept = {read_encounter(path.read_bytes()).events for path in folder.path.glob("encounters/played/*")}
    assert kept == {each.encounter.events for each in sessions}


def test_a_record_that_is_too_large_is_named_and_left(folder):
    folder.write(folder.path / "encounters/played/a.json", STORED.decode() + " " * 2**22)
    assert resume_newest(folder) is None
    assert folder.warnings == [("a.json", "it is larger than 4 MB")]
