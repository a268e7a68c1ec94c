import pytest

from rollkeep_tui.sessions.character.party_choice import PartyChoice
from rollkeep_tui.sessions.character.roster import Roster
from rollkeep_tui.storage.settings import Settings
from tests.storage.test_home import opened


@pytest.fixture
def candidates(home):
    """Each call starts afresh from the files, toggles these names, and tells who is in."""

    def after_toggling(*names):
        opened_home = opened(home)
        settings = Settings(opened_home)
        choice = PartyChoice(settings)
        sheets = Roster(opened_home, settings).read().sheets
        for name in names:
            choice.toggle(next(sheet for sheet in sheets if sheet.character.name == name))
        opened_home.close()
        return {each.sheet.character.name: each.is_in for each in choice.candidates(sheets)}

    (home / "characters").mkdir(parents=True)
    return after_toggling


def test_monsters_are_out_and_the_samples_stand_in_until_a_samurai_is_saved(candidates, home):
    samples = {
        "Daigo": True,
        "Kaede": True,
        "Renjiro": True,
        "Suzu": True,
        "Yumiko": True,
        "Ogre": False,
        "Yurei": False,
        **dict.fromkeys(["Goblin", "Bandit", "Ashigaru", "Ronin", "Bushi"], False),
    }
    assert candidates() == samples
    (home / "characters/a.toml").write_text('name = "Goblin"\nvoid_points = 0')
    assert candidates() == {"Goblin": False} | samples
    (home / "characters/b.toml").write_text('name = "Aiko"')
    assert candidates() == {"Goblin": False, "Aiko": True}


def test_the_users_choice_outlasts_a_restart_and_a_change_of_name(candidates, home):
    (home / "characters/a.toml").write_text('name = "Goblin"\nvoid_points = 0')
    (home / "characters/b.toml").write_text('name = "Aiko"')
    assert candidates("Goblin", "Aiko") == {"Goblin": True, "Aiko": False}
    (home / "characters/b.toml").write_text('name = "Hana"')
    assert candidates() == {"Goblin": True, "Hana": False}
    assert candidates("Goblin", "Hana") == {"Goblin": False, "Hana": True}
