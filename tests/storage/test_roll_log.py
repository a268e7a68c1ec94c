import json
from datetime import datetime

import pytest

from rollkeep import Pool, RollkeepError, read_roll, roll
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage import roll_log
from rollkeep_tui.storage.roll_log import LoggedRoll
from tests.samples import DATA
from tests.storage.test_home import opened

FORMAT_1 = (DATA / "rolls-format-1.jsonl").read_bytes()
LINE = json.loads(FORMAT_1)
ROLL = read_roll("3k2e", "1>8 3 10+3")
ENTRY = LoggedRoll(datetime.fromisoformat(LINE["when"]), "Épée", ROLL, 20)


def test_format_1_opens_for_good(tmp_path):
    (tmp_path / roll_log.FILE).write_bytes(FORMAT_1)
    assert roll_log.read_last(tmp_path, None) == ([ENTRY], 0)


@pytest.mark.parametrize(("tn", "outcome"), [(21, "success"), (22, "failure"), (None, None)])
def test_a_roll_is_logged_in_format_1(tmp_path, tn, outcome):
    roll_log.append(tmp_path, ENTRY._replace(tn=tn))
    (line,) = (tmp_path / roll_log.FILE).read_bytes().splitlines()
    assert json.loads(line) == LINE | {"tn": tn, "outcome": outcome}
    assert "Épée" in line.decode()


@pytest.mark.parametrize(
    "wrong", [{"total": 22}, {"label": 7}, {"tn": "20"}, {"faces": [[8]]}, {"pool": "3k"}, {"format": 2}]
)
def test_a_line_that_does_not_add_up_is_counted_and_skipped(tmp_path, wrong):
    (tmp_path / roll_log.FILE).write_bytes(FORMAT_1 + json.dumps(LINE | wrong).encode() + b"\n\n")
    assert roll_log.read_last(tmp_path, None) == ([ENTRY], 1)


def test_an_empty_log(tmp_path):
    (tmp_path / roll_log.FILE).touch()
    assert roll_log.read_last(tmp_path, None) == ([], 0)


def test_a_label_has_80_characters_at_most():
    assert LoggedRoll.now(" " + "a" * 80, ROLL, None).label == "a" * 80
    with pytest.raises(RollkeepError, match="at most 80"):
        LoggedRoll.now("a" * 81, ROLL, None)


def test_the_app_reads_the_last_200_rolls_and_none_from_a_log_that_it_cannot_open(home):
    book = RollBook(opened(home))
    (home / roll_log.FILE).mkdir(parents=True)
    assert book.recent() == ([], 0)
    (home / roll_log.FILE).rmdir()
    for tn in range(201):
        book.log("", ROLL, tn)
    assert [entry.tn for entry in book.recent().entries] == list(range(1, 201))


def test_a_roll_with_a_bonus_past_the_notations_limit_reads_back(home):
    entry = LoggedRoll.now("smite", roll(Pool(5, 3, bonus=1004), seed=1), tn=None)
    roll_log.append(home, entry)
    assert roll_log.read_last(home, None) == ([entry], 0)
