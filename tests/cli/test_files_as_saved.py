"""A file is read in the encodings that people's editors write, and any other kind of file is named."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rollkeep import parse
from rollkeep.base import text_of
from rollkeep.combat import read_character, read_stat_block
from rollkeep.game import Bar, Match, Push, write_record
from rollkeep_tui.storage import characters
from tests.samples import FAULTS

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
SHEET = 'name = "Éloïse Cœur"  # née à Otosan Uchi\r\n[traits]\r\nagilité = 3\r\n'


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_sheet_is_read_and_edited_in_each_encoding(encoding, home):
    path = home / "characters/eloise.toml"
    path.parent.mkdir(parents=True)
    path.write_bytes(SHEET.encode(encoding))
    sheet = characters.read_sheet(path)
    assert sheet.character == read_character(SHEET)
    characters.save(home, replace(sheet.character, rank=2), sheet)
    assert "# née à Otosan Uchi" in path.read_text(encoding="utf-8")
    assert characters.read_sheet(path).character == replace(sheet.character, rank=2)


def test_a_stat_block_is_the_same_in_each_encoding():
    as_utf_16 = (FAULTS / "block-utf-16.txt").read_bytes()
    as_cp1252 = (FAULTS / "block-cp1252.txt").read_bytes()
    assert read_stat_block(as_utf_16) == read_stat_block(as_utf_16.decode("utf-16"))
    assert read_stat_block(as_cp1252) == read_stat_block(as_cp1252.decode("cp1252"))


def test_valid_utf_8_is_never_taken_for_anything_else():
    random = Random(1)
    for _ in range(300):
        name = "".join(random.choices("aoKéÉôōūñßœ侍Ж’«»×", k=random.randint(1, 9)))
        text = f'name = "{name}"'
        assert text_of(text.encode()) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_match_record_is_read_in_each_encoding(rollkeep, encoding):
    record = json.dumps(
        json.loads(write_record(Match.start(["Amélie", "Bastien"]).play(Push(Bar.LEFT, 30)))),
        ensure_ascii=False,
    )
    Path("match.json").write_bytes(record.encode(encoding))
    assert "Amélie" in rollkeep("score", "match.json").out


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"%PDF-1.7\n" + bytes(range(256)) * 2000, "it is a PDF"),
        ((FAULTS / "block.rtf").read_bytes(), "it is an RTF file"),
        (b"PK\x03\x04\x14\x00", "it is an office document"),
    ],
    ids=["pdf", "rtf", "docx"],
)
@pytest.mark.parametrize("command", ["import", "characters"])
def test_another_kind_of_file_is_named(rollkeep, command, data, named):
    Path("foe.dat").write_bytes(data)
    result = rollkeep(command, "./foe.dat")
    assert (result.status, named in result.err) == (2, True)


def test_curly_quotes_are_named(rollkeep):
    result = rollkeep("characters", FAULTS / "curly-quotes.toml")
    assert (result.status, "line 1 has curly quotes" in result.err) == (2, True)


def test_a_sheet_in_toml_1_1_is_read_and_edited(home):
    path = home / "characters/t11.toml"
    path.parent.mkdir(parents=True)
    path.write_bytes((FAULTS / "toml-1.1.toml").read_bytes())
    sheet = characters.read_sheet(path)
    assert str(sheet.character.pool("attack")) == "6k4"
    claws = sheet.character.weapons["claws"]._replace(attack=parse("7k4"))
    characters.save(home, replace(sheet.character, weapons={"claws": claws}), sheet)
    assert str(characters.read_sheet(path).character.pool("attack")) == "7k4"
