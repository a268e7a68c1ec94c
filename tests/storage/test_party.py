"""The party's file."""

import json

import pytest

from rollkeep import RollkeepError
from rollkeep.encounter.camp.member import Toll
from rollkeep_tui.storage.party import StoredToll, read_tolls, save_tolls
from tests.samples import DATA

STORED = (DATA / "party-format-1.json").read_text()


@pytest.fixture
def file(home):
    home.mkdir(exist_ok=True)
    (home / "party.json").write_text(STORED)
    return home / "party.json"


def test_format_1_opens_whole_and_is_written_as_it_was(home, file):
    tolls = read_tolls(home)
    assert tolls == [
        ("Hotaru", "hotaru.toml", Toll(12, 1, {"fire": 2}, True, ["fatigued"])),
        ("Kaede", "", Toll(25)),
    ]
    file.unlink()
    save_tolls(home, tolls)
    assert json.loads(file.read_text()) == json.loads(STORED)


def test_a_save_keeps_what_another_copy_wrote_and_drops_whoever_is_fresh(home, file):
    save_tolls(home, [StoredToll("Rin", "", Toll(3)), StoredToll("kaede", "kaede.toml", Toll())])
    assert [each.name for each in read_tolls(home)] == ["Hotaru", "Rin"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 2}', "newer than this version"),
        ('{"format": 1, "members": {}}', "members"),
        ('{"format": 1, "members": [{"wounds": 3}]}', '"name" is missing'),
        ('{"format": 1, "members": [{"name": "A", "wounds": -3}]}', '"A": the wounds must be'),
        ('{"format": 1, "members": [{"name": "A", "slots_spent": {"mud": 1}}]}', "mud"),
        ('{"format": 1, "members": [{"name": "A", "wonds": 3}]}', '"wonds" is unknown'),
    ],
)
def test_a_file_that_cannot_be_read_is_never_replaced(text, message, home, file):
    file.write_text(text)
    with pytest.raises(RollkeepError, match=message):
        save_tolls(home, [StoredToll("Rin", "", Toll(3))])
    assert file.read_text() == text
