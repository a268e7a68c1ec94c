"""Each colour has one role, which stays apart from the others in any theme and on any terminal."""

import re
from pathlib import Path

import pytest
from rich.color import ColorSystem
from textual import constants

import rollkeep_tui
from rollkeep.game import Bar, Match, Push
from rollkeep_tui.app.widgets.roles import Role, colour_of
from tests.app.driving import running

APP = Path(rollkeep_tui.__file__).parent / "app"
BRIGHT_WHITE = 15
HUES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]


@pytest.fixture
def sixteen_colours(monkeypatch):
    monkeypatch.setattr(constants, "COLOR_SYSTEM", "standard")


def hue(colour):
    return HUES[colour.downgrade(ColorSystem.STANDARD).number % len(HUES)]


def test_one_stylesheet_has_every_colour():
    sheets = {path.name: path.read_text(encoding="utf-8") for path in APP.rglob("*.tcss")}
    has_a_colour = r"\$\w|rgb\(|ansi_|(color|background|border)[\w-]*:"
    assert [name for name, text in sheets.items() if re.search(has_a_colour, text)] == ["roles.tcss"]
    assert not re.search(r"rgb\(|: #[0-9a-f]{3}", sheets["roles.tcss"])


@pytest.mark.parametrize("theme", ["rollkeep-dark", "rollkeep-light", "nord", "solarized-light"])
async def test_in_sixteen_colours(theme, sixteen_colours):
    pushes = [Push(Bar.LEFT, 140), Push(Bar.LEFT, 95), *[Push(Bar.TOP, 140)] * 2, Push(Bar.TOP, 25)]
    async with running(match=Match.start(["Aiko", "Bo"]).play(*pushes)) as user:
        user.app.theme = theme
        await user.rest()
        assert hue(user.style_of("█ fails").color) in ("black", "white")
        assert hue(user.style_of("█ succeeds").color) == "green"
        await user.press("p", "left", "p", "left")
        assert len({hue(user.style_of(entry).color) for entry in ("● 6k3", "▲ 5k3", "■ 4k3")}) == 3
        await user.press("/", *"6k3u tn 11", "enter", "4")
        assert [hue(user.style_of(cell).color) for cell in ("  0%", ">99.9%")] == ["red", "green"]
        await user.press("f3")
        risks = [hue(user.style_of(label).color) for label in ("↓ 0%", "←", "↑ 50%")]
        assert risks == ["green", "yellow", "red"]
        assert [hue(user.style_of(name).color) for name in (" Aiko ─", "▶ Bo")] == ["cyan", "magenta"]


async def test_roles_follow_the_theme_and_a_panel_is_lit_while_it_has_the_focus():
    def border_of(panel):
        return user.app.screen.query_one(panel).styles.border_top[1]

    async with running() as user:
        greens = set()
        for theme in ("rollkeep-dark", "rollkeep-light", "nord"):
            user.app.theme = theme
            await user.rest()
            green = colour_of(user.app.screen, Role.SUCCESS)
            assert user.style_of("█ succeeds").color == user.style_of("■■■■■■■").color == green.rich_color
            greens.add(green)
        assert len(greens) == 3
        lit, unlit = (colour_of(user.app.screen, role) for role in (Role.MAIN, Role.FAINT))
        assert (border_of("PoolControls"), border_of("ThrowPanel")) == (lit, unlit)
        await user.press("t")
        assert (border_of("PoolControls"), border_of("ThrowPanel")) == (unlit, lit)


async def test_without_colour_each_line_is_made_of_its_own_shape(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running() as user:
        assert "▒ fails █ succeeds" in user.words()
        await user.press("v", "enter")
        chart = user.text("CompareTab ChartPlot")
        assert min(chart.count("●"), chart.count("▲")) > 15
        assert not re.search("[\u2801-\u28ff]", chart)


@pytest.mark.parametrize(
    ("mode", "keys"),
    [("dice", ["tab"] * 12), ("game", ["tab"] * 8), ("fight", ["tab"] * 8 + ["3", "n", "tab"])],
)
async def test_text_on_the_blue_of_a_light_terminal_is_white(mode, keys):
    async with running(mode) as user:
        user.app.theme = "ansi-light"
        on_blue = {}
        for key in keys:
            await user.press(key)
            for segment in (segment for strip in user.strips() for segment in strip):
                paper = segment.style.bgcolor
                if re.search(r"\w\w", segment.text) and paper and paper.number == HUES.index("blue"):
                    on_blue[segment.text] = segment.style.color.number
        assert set(on_blue.values()) == {BRIGHT_WHITE}, on_blue
