"""Every screen at 80x24, in each language. After `make snapshots`, read what changed."""

import pytest

from rollkeep_tui.present.common import language
from tests.app.tour import STOPS, tour


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("mode", STOPS)
async def test_screens(mode, code, monkeypatch, snapshot):
    language.use(language.Language(code))
    async for name, text in tour(mode, monkeypatch, all_fights=True):
        assert text == snapshot(name=name)
