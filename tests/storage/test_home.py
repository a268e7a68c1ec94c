import errno
import json
import os
import shutil
import sys
from itertools import count
from pathlib import Path

import pytest

from rollkeep.game import Bar, Match, Push, read_record
from rollkeep.game.standings import MatchResult
from rollkeep_tui.storage import files, history, matches
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.matches import Matches, MatchSlot
from rollkeep_tui.storage.place import home_folder
from rollkeep_tui.storage.settings import Settings
from tests.samples import DATA, finished

BEGUN = Match.start(["Aiko", "Bastien"]).play(Push(Bar.LEFT, 30))


def opened(home, warnings=None):
    """A warning fails the test, unless there is a list for it."""
    return Home(
        home, lambda *warning: pytest.fail(str(warning)) if warnings is None else warnings.append(warning)
    )


def store(home, warnings=None):
    return Matches(opened(home, warnings))


def save(home, *played):
    kept = store(home)
    for match in played:
        MatchSlot(kept.home).save(match)
    kept.home.close()


def stored(home):
    return [read_record(path.read_bytes()) for path in home.glob("*/*.json")]


def remember(home, warnings=None, **values):
    folder = opened(home, warnings)
    settings = Settings(folder)
    settings.remember(**values)
    folder.close()
    return settings.now


def test_the_place(home, monkeypatch):
    assert home_folder() == home
    monkeypatch.delenv("ROLLKEEP_HOME")
    assert home_folder().name == "rollkeep"


def test_an_error_that_nobody_waits_for_becomes_a_warning(home):
    def fail(error):
        raise error

    full = OSError(errno.ENOSPC, "full")
    fault = ValueError("fault")
    warnings = []
    folder = opened(home, warnings)
    for error in (full, full, fault):
        folder.submit_and_forget(fail, error)
    awaited = folder.submit(fail, KeyError("awaited"))
    folder.close()
    assert warnings == [(home, full), (home, fault)]
    assert isinstance(awaited.exception(), KeyError)


def test_read_only_settings_stay_as_they_are(home):
    remember(home, tn=30)
    (home / "settings.json").chmod(0o444)
    remember(home, tn=35)
    assert remember(home).tn == 30


def test_settings_format_1_open_for_good(home):
    home.mkdir()
    shutil.copy(DATA / "settings-format-1.json", home / "settings.json")
    now = remember(home)
    assert (now.theme, now.pool, now.match_kind) == ("nord", "8k4x9e+7", "solo")
    assert (now.names, now.computer_seats) == (("Amélie", "Bastien"), ("person", "strong"))


def test_two_copies_keep_each_others_settings_and_unknown_keys(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "later": "\\ud83d"}')
    first = Settings(folder := opened(home))
    remember(home, pool="2k1")
    first.remember(theme="nord")
    folder.close()
    assert json.loads((home / "settings.json").read_text()) == {
        "format": 1,
        "later": "\ud83d",
        "theme": "nord",
        "pool": "2k1",
    }


@pytest.mark.parametrize(
    "content",
    [
        "",
        "\0",
        '{"format": 2}',
        '{"format": 1, "tn": 10000}',
        '{"format": 1, "pins": ["x"]}',
        *(json.dumps({"format": 1, key: 7}) for key in ("theme", "pool", "names", "match_kind")),
        json.dumps({"format": 1, "solo_rules": ["bait"]}),
        json.dumps({"format": 1, "computer_seats": ["person", "person"]}),
        *(json.dumps({"format": 1, key: "6k"}) for key in ("pool", "rival", "tn")),
        *(json.dumps({"format": 1, "names": names}) for names in (["A"], ["A", 2], ["A", "B" * 25])),
        *(json.dumps({"format": 1, "seats": seats}) for seats in (["easy"], ["easy", "hard"])),
    ],
)
def test_damaged_settings_are_named_once_and_left_intact(home, content):
    home.mkdir()
    (home / "settings.json").write_text(content)
    now = remember(home, warnings := [], pool="2k1")
    assert (now.pool, (home / "settings.json").read_text()) == ("2k1", content)
    assert [path.name for path, _ in warnings] == ["settings.json"]


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [
        ("tn", -9999, 9999),
        ("raises", 0, 1999),
        ("free_raises", 0, 1999),
        ("penalty", 0, 9999),
        ("void", 0, 10),
    ],
)
def test_a_setting_is_taken_only_within_its_range(home, key, least, most):
    def taken(value):
        (home / "settings.json").write_text(json.dumps({"format": 1, key: value}))
        return getattr(remember(home, warnings=[]), key) == value

    home.mkdir()
    assert list(map(taken, (least - 1, least, most, most + 1))) == [False, True, True, False]


def test_settings_are_written_only_when_they_change_and_as_a_person_can_read_them(home):
    remember(home, tn=25, raises=0, free_raises=0, penalty=0, void=0, has_tn=True, pins=())
    assert not home.exists()
    remember(home, rival="é")
    assert (home / "settings.json").read_bytes().decode() == '{\n  "format": 1,\n  "rival": "é"\n}\n'


def test_an_unfinished_match_among_the_finished_can_be_resumed(home):
    save(home, BEGUN)
    (home / "playing").rename(home / "finished")
    (file,) = store(home).newest_first("finished")
    slot, match = store(home).resume(file)
    assert (match, list(home.glob("*/*.json"))) == (BEGUN, [slot.path])


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_full_or_read_only_disk_warns_once_and_keeps_the_last_save(home, monkeypatch, call, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    kept = store(home, warnings := [])
    slot, later = MatchSlot(kept.home), BEGUN.play(Push(Bar.TOP, 1))
    slot.save(BEGUN)
    kept.home.wait()
    with monkeypatch.context() as disk:
        disk.setattr(os, call, refuse)
        slot.save(later)
        slot.save(later)
        kept.home.wait()
    assert [error.errno for _, error in warnings] == [code]
    assert (stored(home), list(slot.path.parent.iterdir())) == ([BEGUN], [slot.path])
    slot.save(later)
    kept.home.close()
    assert stored(home) == [later]


def test_a_file_that_another_process_holds_open_is_replaced_once_it_lets_go(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, os.replace

    def reluctant(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(files, "RETRY_SECONDS", (0, 0))
    monkeypatch.setattr(os, "replace", reluctant)
    files.write_atomically(tmp_path / "file", "new")
    assert (tmp_path / "file").read_text() == "new"


def test_two_copies_that_go_on_with_one_match_both_keep_theirs(home):
    first = MatchSlot(opened(home))
    first._save(BEGUN)
    second, resumed = store(home).resume(store(home).last_unfinished()[0])
    assert stored(home) == [resumed] == [BEGUN]
    endings = [BEGUN.play(Push(Bar.TOP, 1)), BEGUN.play(Push(Bar.TOP, 2))]
    first._save(endings[0])
    second._save(endings[1])
    assert set(stored(home)) == set(endings)


def test_an_offer_that_another_copy_took_is_explained(home):
    save(home, BEGUN)
    offer = store(home).last_unfinished()[0]
    store(home).resume(offer)
    assert store(home, warnings := []).resume(offer) is None
    assert ("another copy" in str(warnings[0][1]), stored(home)) == (True, [BEGUN])


def test_the_start_looks_at_no_finished_match(home, monkeypatch):
    save(home, BEGUN, finished(["Aiko"]))
    touched = []
    for module, name in ((os, "scandir"), (matches, "read_match")):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda path, real=real: touched.append(str(path)) or real(path))
    assert store(home).last_unfinished()[1] == BEGUN
    assert ["playing" in path for path in touched] == [True, True]


def test_the_historys_index_is_only_a_cache(home, monkeypatch):
    def totals_and_reads():
        reads.clear()
        *_, entries = history.read_history(store(home))
        return sorted(tuple(entry.result.totals) for entry in entries), len(reads)

    reads, played = [], [finished(["Aiko", "Bo"], seed) for seed in range(3)]
    monkeypatch.setattr(history, "read_match", lambda path: reads.append(path) or matches.read_match(path))
    save(home, *played)
    truth, index = sorted(MatchResult.of(match).totals for match in played), home / history.INDEX
    assert [totals_and_reads(), totals_and_reads()] == [(truth, 3), (truth, 0)]
    index.write_text(index.read_text().replace("Aiko", "Aika"))
    assert totals_and_reads() == (truth, 3)
    first, second, third = sorted(home.glob("finished/*"))
    first.write_bytes(third.read_bytes())
    second.unlink()
    assert totals_and_reads() == ([read_record(third.read_bytes()).totals] * 2, 1)


def test_a_reading_of_the_history_that_is_given_up_is_not_begun_again(home, monkeypatch):
    reads = []
    monkeypatch.setattr(history, "read_match", lambda path: reads.append(path) or matches.read_match(path))
    save(home, *(finished(["Aiko", "Bo"], seed) for seed in range(5)))
    reading = history.read_history(store(home))
    assert [len(next(reading)) for _ in range(3)] == [0, 1, 2]
    reading.close()
    *_, entries = history.read_history(store(home))
    assert [entry.file for entry in entries] == store(home).newest_first("finished")
    assert len(reads) == len(set(reads)) == 5


def dying_save(home, match, lines):
    """Saves a match but for its last move, then dies outright at the nth line of the last save."""

    def trace(frame, event, _):
        nonlocal lines
        if "storage" in Path(frame.f_code.co_filename).parts:
            lines -= event == "line"
            return trace if lines else os._exit(9)
        return None

    slot = MatchSlot(opened(home))
    slot._save(match.again().play(*match.moves[:-1]))
    sys.settrace(trace)
    slot._save(match)
    os._exit(0)


@pytest.mark.skipif(sys.platform == "win32", reason="forks")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_between_any_two_steps_of_a_save(tmp_path):
    whole, seen = read_record((DATA / "match-format-1.json").read_bytes()), set()
    for line in count(1):
        home = Path(tmp_path, str(line))
        status = os.waitstatus_to_exitcode(os.waitpid(os.fork() or dying_save(home, whole, line), 0)[1])
        (match,) = stored(home)
        seen.add(len(whole.moves) - len(match.moves))
        assert (store(home).last_unfinished() is None) == match.over
        if status != 9:
            break
    assert (status, seen, line > 15) == (0, {0, 1}, True)
