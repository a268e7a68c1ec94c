"""Running a command in this process."""

import json
import sys
from dataclasses import dataclass

import pytest

from rollkeep_tui.cli import main


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def rollkeep(capsys, monkeypatch):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["rollkeep", *map(str, words)])
        try:
            main()
        except SystemExit as exit:
            return Result(exit.code, *capsys.readouterr())
        return Result(0, *capsys.readouterr())

    return run
