import errno
import json
import os
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from rollkeep.game import Bar, Match, Push, read_record, write_record
from rollkeep_tui.storage import matches
from rollkeep_tui.storage.home import Home, locate
from rollkeep_tui.storage.matches import Matches
from rollkeep_tui.storage.settings import Settings
from tests.samples import DATA, finished

BEGUN = Match.start(["Aiko", "Bastien"]).play(Push(Bar.LEFT, 30))


def store(home, warn=pytest.fail):
    return Matches(Home(home, warn))


def stored(home):
    return [read_record(path.read_bytes()) for path in home.glob("*/*.json")]


def test_the_place(home, monkeypatch):
    assert locate() == home
    monkeypatch.delenv("ROLLKEEP_HOME")
    assert locate().name == "rollkeep"


def test_settings_format_1_open_for_good(home):
    home.mkdir()
    shutil.copy(DATA / "settings-format-1.json", home / "settings.json")
    settings = Settings(Home(home, pytest.fail))
    assert (settings.theme, str(settings.pool), settings.solo) == ("nord", "8k4x9e+7", True)
    assert (settings.names, settings.seats) == (["Amélie", "Bastien"], ["person", "strong"])


def test_two_copies_keep_each_others_settings_and_unknown_keys(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "later": 7}')
    first, second = (Settings(Home(home, pytest.fail)) for _ in range(2))
    first.remember(theme="nord")
    second.remember(pool="2k1")
    assert json.loads((home / "settings.json").read_text()) == {
        "format": 1,
        "later": 7,
        "theme": "nord",
        "pool": "2k1",
    }


@pytest.mark.parametrize(
    "content",
    [
        "",
        "\0",
        '{"format": 2}',
        *(json.dumps({"format": 1, key: 7}) for key in ("theme", "pool", "names", "seats")),
    ],
)
def test_damaged_settings_are_named_once_and_left_intact(home, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    warnings = []
    settings = Settings(Home(home, warnings.append))
    settings.remember(pool="2k1")
    assert (str(settings.pool), (home / "settings.json").read_text()) == ("2k1", content)
    assert ["settings.json" in warning for warning in warnings] == [True]


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_full_or_read_only_disk_warns_once_and_keeps_the_last_save(home, monkeypatch, call, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    warnings = []
    slot = store(home, warnings.append).new_slot()
    slot.save(BEGUN)
    later = BEGUN.play(Push(Bar.TOP, 1))
    with monkeypatch.context() as disk:
        disk.setattr(os, call, refuse)
        slot.save(later)
        slot.save(later)
    assert [os.strerror(code) in warning for warning in warnings] == [True]
    assert (stored(home), list(slot.path.parent.iterdir())) == ([BEGUN], [slot.path])
    slot.save(later)
    assert stored(home) == [later]


def test_two_copies_that_go_on_with_one_match_both_keep_theirs(home):
    first = store(home).new_slot()
    first.save(BEGUN)
    second, resumed = store(home).resume(store(home).last_unfinished()[0])
    assert stored(home) == [resumed] == [BEGUN]
    endings = [BEGUN.play(Push(Bar.TOP, 1)), BEGUN.play(Push(Bar.TOP, 2))]
    first.save(endings[0])
    second.save(endings[1])
    assert set(stored(home)) == set(endings)


def test_an_offer_that_another_copy_took_is_explained(home):
    store(home).new_slot().save(BEGUN)
    offer, warnings = store(home).last_unfinished()[0], []
    store(home).resume(offer)
    assert store(home, warnings.append).resume(offer) is None
    assert "another copy" in warnings[0]
    assert stored(home) == [BEGUN]


def test_the_start_looks_at_no_finished_match(home, monkeypatch):
    store(home).new_slot().save(BEGUN)
    (home / "finished").mkdir()
    record = write_record(finished(["Aiko"]))
    for number in range(10_000):
        (home / f"finished/{number}.json").write_text(record, encoding="utf-8")
    touched = []
    for module, name in ((os, "scandir"), (matches, "read_match")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda path, real=real: touched.append(str(path)) or real(path))
    assert store(home).last_unfinished()[1] == BEGUN
    assert ["playing" in path for path in touched] == [True, True]


# Saves a match but for its last move, then dies without any cleaning up at the nth line of the last save.
DYING_SAVE = """
import os, sys
from pathlib import Path
from rollkeep.game import read_record
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.matches import Matches

match, lines = read_record(Path(sys.argv[1]).read_bytes()), int(sys.argv[3])
slot = Matches(Home(Path(sys.argv[2]), sys.exit)).new_slot()
slot.save(match.again().play(*match.moves[:-1]))

def trace(frame, event, _):
    global lines
    if "storage" in Path(frame.f_code.co_filename).parts:
        lines -= event == "line"
        return trace if lines else os._exit(9)

sys.settrace(trace)
slot.save(match)
"""


def test_a_kill_between_any_two_steps_of_a_save(tmp_path):
    sample, seen = DATA / "match-format-1.json", set()
    moves = len(read_record(sample.read_bytes()).moves)
    for line in count(1):
        home = Path(tmp_path, str(line))
        status = subprocess.run([sys.executable, "-c", DYING_SAVE, sample, home, str(line)]).returncode
        (match,) = stored(home)
        seen.add(len(match.moves))
        assert len(store(home).everything()) == 1
        assert (store(home).last_unfinished() is None) == match.over
        if status != 9:
            break
    assert (status, seen) == (0, {moves - 1, moves})
    assert line > 15
