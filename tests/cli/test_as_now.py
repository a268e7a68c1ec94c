"""The commands count the party's wounds only with `--as-now`."""

import pytest

from rollkeep import odds
from rollkeep.combat import iaijutsu
from tests.app.encounter.staging import HOTARU, RIN, hurt, save_sheets

JSON = ("--format", "json")


@pytest.fixture(autouse=True)
def worn(home):
    save_sheets(home, "rin", "hotaru", "imp")
    hurt(home, Rin={"wounds": 15, "void_spent": 2}, Hotaru={"wounds": 99})


@pytest.mark.parametrize(
    ("command", "by_hand"),
    [
        ("attack rin imp", "attack rin imp --wounds 15"),
        ("attack imp rin", "attack imp rin --target-wounds 15"),
        ("fight imp rin", "fight imp rin --their-wounds 15 --their-void 1"),
        ("fight rin imp --wounds 3", "fight rin imp --wounds 3 --void 1"),
        ("encounter --foe imp:3 --seed 1", "encounter rin --foe imp:3 --seed 1 --wounds rin=15 --void rin=1"),
    ],
)
def test_it_is_the_same_as_giving_the_wounds_by_hand(command, by_hand, rollkeep):
    as_now = rollkeep(*command.split(), "--as-now", *JSON)
    assert as_now.json == rollkeep(*by_hand.split(), *JSON).json != rollkeep(*command.split(), *JSON).json
    assert "Rin (15 wounds, Void 1/3)" in as_now.err


def test_a_duel_and_a_roll_take_the_penalty_and_the_fallen_do_not_roll(rollkeep, home):
    found = rollkeep("party", "stealth", "--side", "party", "--tn", 15, "--as-now", *JSON).json
    assert found["chances"] == [odds(RIN.pool("stealth")).at_least(20)]
    hurt(home, Rin={"wounds": 15})
    assert (
        rollkeep("iaijutsu", "rin", "hotaru", "--as-now", *JSON).json["win"]
        == iaijutsu(RIN, HOTARU, wounds=15).win
    )


def test_a_file_that_cannot_be_read_is_refused_and_otherwise_not_looked_at(rollkeep, home):
    (home / "party.json").write_text("{")
    refused = rollkeep("attack", "rin", "imp", "--as-now")
    assert (refused.status, "party.json" in refused.err) == (2, True)
    assert rollkeep("attack", "rin", "imp").status == 0
