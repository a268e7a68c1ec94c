"""What keeps the start short, and the line of tabs."""

import pytest
from textual.css.stylesheet import Stylesheet

from rollkeep_tui.app.app import RollkeepApp
from tests.app.driving import running


@pytest.mark.parametrize(("size", "classes"), [((80, 24), {"-usual"}), ((140, 45), {"-wide", "-tall"})])
async def test_the_first_screen_is_styled_once(size, classes, monkeypatch):
    parsed_again = []
    monkeypatch.setattr(Stylesheet, "reparse", lambda stylesheet: parsed_again.append(stylesheet))
    restyled = []
    update_styles = RollkeepApp.update_styles

    def noting(app, node, animate=True):
        if node.children:
            restyled.append(node)
        update_styles(app, node, animate)

    monkeypatch.setattr(RollkeepApp, "update_styles", noting)
    async with running(size=size) as user:
        assert user.app.screen.classes == classes
        assert user.app.screen not in restyled
        assert parsed_again == []


async def test_a_remembered_theme_is_that_of_the_first_screen(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"format": 1, "theme": "textual-light"}')
    async with running() as user:
        assert user.app.screen.styles.background.brightness > 0.5


async def test_a_click_opens_the_tab_under_it_and_the_open_tab_is_underlined():
    async with running() as user:
        for title in ("7 Roll", "2 Raises", "1 Chart"):
            assert not user.style_of(title).underline
            await user.click_on(title)
            assert title[2:] == user.app.screen.view.TITLE
            assert user.style_of(title).underline
