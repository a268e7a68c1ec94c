from dataclasses import replace

import pytest

from rollkeep.combat import Character, Skill
from rollkeep_tui.sessions.character_form import character_in, fields_of
from rollkeep_tui.storage import characters, roll_log
from tests.samples import DATA

TYPED = """\
# The wall
Name = "Goro"
Rank = 2  # since the winter court

[Skills]
Heavy Weapons = 4  # tetsubo
stealth = 1

[combat]
Armour = "light"  # borrowed
"""


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_saving_keeps_a_persons_comments_and_spelling(home, tmp_path, end):
    path = tmp_path / "goro.toml"
    path.write_bytes(TYPED.replace("\n", end).encode("utf-8-sig"))
    sheet = characters.read_sheet(path)
    skills = {"heavy_weapons": Skill(5, True)}
    changed = replace(sheet.character, rank=1, void=3, armor="heavy", skills=skills, traits={"agility": 4})
    assert characters.save(home, changed, sheet).character == characters.read_sheet(path).character == changed
    lines = path.read_bytes().decode().split(end)
    assert {"# The wall", "Rank = 1  # since the winter court", 'Armour = "heavy"  # borrowed'} <= set(lines)
    assert any(line.endswith("# tetsubo") for line in lines)


@pytest.mark.parametrize(
    ("name", "file"), [("../../x", "x"), ("CON", "con-2"), ("?!", "character"), ("侍 Ō:b", "侍-o-b")]
)
def test_a_name_cannot_reach_outside_the_folder(home, name, file):
    assert characters.save(home, Character(name)).path == home / f"characters/{file}.toml"
    assert [sheet.character.name for sheet in characters.saved(home).sheets] == [name]


def test_every_sample_survives_the_form_and_a_save(home):
    for sheet in characters.samples():
        assert (
            characters.save(home, character_in(fields_of(sheet.character)), sheet).character
            == sheet.character
        )
    assert len(characters.saved(home).sheets) == 4


def test_the_roll_log_format_1_opens_for_good(tmp_path):
    (tmp_path / roll_log.FILE).write_bytes((DATA / "rolls-format-1.jsonl").read_bytes())
    (entry,), damaged = roll_log.read_last(tmp_path, None)
    assert (entry.label, str(entry.roll.pool), entry.roll.total, entry.tn, damaged) == (
        "Épée",
        "3k2e",
        21,
        20,
        0,
    )
    assert [str(die) for die in entry.roll.dice] == ["1→8", "3", "10+3"]
