"""The command where numba is not installed. `.ci/run` has such a Python, and elsewhere the import fails."""

import json
import subprocess
import sys

import pytest

from tests.samples import ENCOUNTERS, sheet_file

WITHOUT_NUMBA = "import sys; sys.modules['numba'] = None; from rollkeep_tui.__main__ import main; main()"


def encounter(*flags):
    case = ENCOUNTERS[2]
    words = [*map(sheet_file, case["members"]), *(f"--foe={sheet_file(name)}" for name in case["foes"])]
    command = [sys.executable, "-c", WITHOUT_NUMBA, "encounter", *words, "--seed=1", "--format=json", *flags]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_there_are_fewer_fights_and_the_margin_says_so():
    found = encounter()
    assert found["fights"] == 2500
    assert found["margin"] == pytest.approx(1.96 * (found["win"] * found["lose"] / 2500) ** 0.5, rel=0.05)
    assert found["win"] == pytest.approx(ENCOUNTERS[2]["win"], abs=2 * found["margin"])


def test_smart_orders_are_still_found():
    found = encounter("--their-tactics=smart")
    assert found["win"] < ENCOUNTERS[2]["win"] - 2 * found["margin"]
