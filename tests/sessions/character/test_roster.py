from dataclasses import replace

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character
from rollkeep_tui.sessions.character.roster import Roster, find
from rollkeep_tui.storage.settings import Settings
from tests.storage.test_home import opened

SAMPLES = ["Daigo", "Kaede", "Ogre", "Renjiro", "Suzu", "Yumiko", "Yurei", "Goblin"]
SAMPLES += ["Bandit", "Ashigaru", "Ronin", "Bushi"]


@pytest.fixture
def roster(home):
    folder = opened(home)
    yield Roster(folder, Settings(folder))
    folder.close()


def write(home, **names_by_file):
    (home / "characters").mkdir(parents=True, exist_ok=True)
    for file, name in names_by_file.items():
        (home / f"characters/{file}.toml").write_text(f'name = "{name}"')


def names(sheets):
    return [sheet.character.name for sheet in sheets]


def test_samples_give_way_and_are_hidden_but_somebody_is_always_there(roster, home):
    for sample in roster.read().sheets:
        roster.hide(sample)
    assert names(roster.read().sheets) == SAMPLES
    write(home, mine="Aiko")
    (only,) = roster.read().sheets
    assert roster.fighters([only]) == (only, only)


def test_a_sample_gives_way_to_a_saved_character_of_its_name(roster, home):
    assert names(roster.read().sheets) == SAMPLES
    write(home, mine="KAEDE")
    assert names(roster.read().sheets) == ["KAEDE", "Daigo", *SAMPLES[2:]]


def test_a_fighter_who_is_gone_is_replaced_by_someone_who_is_not_fighting(roster, home):
    write(home, a="Aiko", b="Bo")
    aiko, bo, daigo, *others = roster.read().sheets
    assert roster.fighters([aiko, bo, daigo]) == (aiko, bo)
    roster.remember_fighters([daigo, aiko])
    assert roster.fighters([aiko, bo, *others]) == (bo, aiko)
    assert roster.fighters([daigo, bo, *others]) == (daigo, bo)


def test_a_name_is_not_given_twice_but_namesakes_can_be_edited(roster, home):
    write(home, a="Ronin", b="Ronin", c="Cy")
    ronin, _, cy, *_ = roster.read().sheets
    assert roster.save(replace(ronin.character, rank=3), over=ronin).result().sheet.path == ronin.path
    assert roster.save(Character("Cyril"), over=cy).result().sheet.path == cy.path
    for over in (None, cy):
        with pytest.raises(RollkeepError, match="already a character"):
            roster.save(Character("ronin"), over).result()


def test_a_character_is_found_by_a_file_first_then_by_a_name_then_by_a_files_name(home, tmp_path):
    write(home, aiko="Bo", cy="Aiko")
    assert [find(home, who).name for who in ("aiko", "cy", "aiko.toml", "ogre")] == [
        "Aiko",
        "Aiko",
        "Bo",
        "Ogre",
    ]
    (tmp_path / "aiko").write_text('name = "Here"')
    (tmp_path / "aiko.toml").write_text('name = "Here too"')
    assert [find(home, who).name for who in ("aiko", "aiko.toml")] == ["Here", "Here too"]


def test_a_broken_file_is_named_in_place_of_the_sample_that_it_was(home):
    write(home, ogre='"')
    with pytest.raises(RollkeepError, match=r"ogre\.toml: line 1"):
        find(home, "Ogre")
