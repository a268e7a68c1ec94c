"""Wherever there is CSV there is XLSX, with the same rows: numbers as numbers, and users' text as text."""

import csv
from pathlib import Path

import openpyxl
import pytest

from rollkeep import RollkeepError
from rollkeep_tui.formats.spreadsheet import as_xlsx

LABELS = ["=1+1", "{=1+1}", "+5", "@Goro", "https://example.org", "007", "1,5", "<r>侍</r>", "TRUE"]


def rows_of_workbook(path):
    sheet = openpyxl.load_workbook(path).active
    assert {cell.data_type for row in sheet for cell in row} <= {"s", "n", "b"}
    return [[cell.value for cell in row] for row in sheet]


def rows_of_csv(text):
    def typed(cell):
        if cell in ("", "True", "False"):
            return {"": None, "True": True, "False": False}[cell]
        try:
            return float(cell)
        except ValueError:
            return cell.removeprefix("'")

    return [list(map(typed, row)) for row in csv.reader(text.splitlines())]


@pytest.mark.parametrize(
    "words",
    [
        "odds 6k3 7k4 --tn 25",
        "simulate 6k3 --rolls 1000 --seed 1",
        "table --tn 25",
        "log",
        "encounter daigo --foe ogre --fights 100 --seed 1",
    ],
)
def test_a_workbook_has_the_rows_of_the_csv(rollkeep, words):
    rollkeep("roll", "6k3", "--tn", 20, "--log", "stealth")
    result = rollkeep(*words.split(), "--format", "xlsx", "--output", "out.xlsx", "--lang", "fr")
    assert (result.status, result.out) == (0, "")
    expected = rows_of_csv(rollkeep(*words.split(), "--format", "csv").out)
    assert rows_of_workbook("out.xlsx") == expected
    assert len(expected) > 1


def test_users_text_stays_text(rollkeep):
    for label in LABELS:
        rollkeep("roll", "6k3", f"--log={label}")
    rollkeep("log", "--output", "log.xlsx")
    assert [row[1] for row in rows_of_workbook("log.xlsx")[1:]] == LABELS


@pytest.mark.parametrize(
    ("form", "name"), [("csv", "a.CSV"), ("json", "a.json"), ("markdown", "a.md"), ("text", "a.txt")]
)
def test_the_ending_of_the_file_gives_the_format(rollkeep, form, name):
    rollkeep("odds", "6k3", "--output", name)
    assert Path(name).read_text(encoding="utf-8") == rollkeep("odds", "6k3", "--format", form).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [(["--format", "xlsx"], "add --output FILE"), (["--output", "nowhere/a.xlsx"], "cannot write nowhere")],
)
def test_a_workbook_needs_a_file_that_can_be_written(rollkeep, words, cause):
    result = rollkeep("odds", "6k3", *words)
    assert (result.status, result.out, cause in result.err) == (2, "", True)


def test_more_rows_than_a_sheet_holds_are_refused():
    with pytest.raises(RollkeepError, match="1,048,575 rows at most"):
        as_xlsx([{"total": 1}] * 2**20)
