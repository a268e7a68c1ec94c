from pathlib import Path

import pytest

from rollkeep_tui.formats import as_csv
from rollkeep_tui.sessions.common.export import FileName, Format


@pytest.mark.parametrize(
    ("typed", "path"),
    [("a", "a.md"), (' "a b.CSV" ', "a b.CSV"), ("a.txt", "a.txt.md"), ("'x/a.json'", "x/a.json")],
)
def test_a_name_gets_the_chosen_ending_unless_it_has_one_of_ours(typed, path):
    name = FileName.read(typed)
    assert (name.path(Format.MARKDOWN), name.is_missing) == (Path(path), False)


@pytest.mark.parametrize("typed", ["", " ", '""', "folder/"])
def test_a_missing_name(typed):
    assert FileName.read(typed).is_missing


def test_csv_has_the_digits_that_are_right_and_no_formula():
    rows = [{"chance": 1 / 3, "mean": 4 / 3}, {"chance": -2 / 3, "label": " -1"}, {"mean": -1, "label": "@a"}]
    assert as_csv(rows).splitlines() == [
        "chance,mean,label",
        "0.333333333333,1.333333333,",
        "-0.666666666667,,' -1",
        ",-1,'@a",
    ]
