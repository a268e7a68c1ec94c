import pytest

from rollkeep_tui import system
from tests.app.encounter.staging import SEED


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(system, "draw_seed", lambda: SEED)
