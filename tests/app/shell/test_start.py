"""The first screen's theme, and the line of tabs."""

from tests.app.driving import running


async def test_a_remembered_theme_is_that_of_the_first_screen(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"format": 1, "theme": "textual-light"}')
    async with running() as user:
        assert user.app.screen.styles.background.brightness > 0.5


async def test_a_click_opens_the_tab_under_it_and_the_open_tab_is_underlined():
    async with running() as user:
        for title in ("4 Table", "2 Improve", "1 Chances"):
            assert not user.style_of(title).underline
            await user.click_on(title)
            assert title[2:] == user.app.screen.view.TITLE
            assert user.style_of(title).underline
