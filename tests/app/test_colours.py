"""What must be told apart, as terminals with fewer colours show it."""

import re

import pytest
from rich.color import ColorSystem

from rollkeep.game import Bar, Match, Push
from tests.app.driving import running

SIXTEEN = ColorSystem.STANDARD
BRIGHT_WHITE = 15
HUES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]


def hue(colour):
    return HUES[colour.downgrade(SIXTEEN).number % len(HUES)]


@pytest.mark.parametrize("theme", ["textual-dark", "textual-light", "nord", "solarized-light", "ansi-dark"])
async def test_in_sixteen_colours(theme):
    async with running() as user:
        user.app.theme = theme
        await user.rest()
        assert hue(user.style_of("█ fails").color) == "blue"
        assert hue(user.style_of("█ succeeds").color) == "green"
        await user.press("p", "left", "p", "left")
        assert len({hue(user.style_of(entry).color) for entry in ("● 6k3", "▲ 5k3", "■ 4k3")}) == 3
        await user.press("/", *"6k3u tn 11", "enter", "6")
        assert hue(user.style_of("  0%").bgcolor) == "red"
        assert hue(user.style_of(">99.9%").bgcolor) == "cyan"


async def test_without_colour_each_line_is_made_of_its_own_shape(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running() as user:
        assert "▒ fails █ succeeds" in user.words()
        await user.press("5")
        chart = user.text("VersusView ChartPlot")
        assert min(chart.count("●"), chart.count("▲")) > 15
        assert not re.search("[\u2801-\u28ff]", chart)


@pytest.mark.parametrize(("theme", "calm"), [("textual-dark", "cyan"), ("textual-light", "blue")])
async def test_risk_goes_from_calm_to_amber_to_red(theme, calm):
    pushes = [
        Push(Bar.LEFT, 140),
        Push(Bar.LEFT, 95),
        Push(Bar.TOP, 140),
        Push(Bar.TOP, 140),
        Push(Bar.TOP, 25),
    ]
    async with running("game", match=Match.start(["a", "b"]).play(*pushes)) as user:
        user.app.theme = theme
        await user.rest()
        assert "← left 14.0 1% " in user.words("#gaps")
        assert "↑ top 7.0 50% " in user.words("#gaps")
        bars = [user.style_of(arrow).color for arrow in "◄►▼"]
        rows = [user.style_of(row).color for row in ("→ right", "← left", "↑ top")]
        assert bars == rows
        assert [hue(colour) for colour in bars] == [calm, "yellow", "red"]


@pytest.mark.parametrize(
    ("mode", "keys"),
    [("dice", ["tab"] * 12), ("game", ["tab"] * 8), ("fight", ["tab"] * 8 + ["5", "n", "tab"])],
)
async def test_text_on_the_blue_of_a_light_terminal_is_white(mode, keys):
    async with running(mode) as user:
        user.app.theme = "ansi-light"
        on_blue = {}
        for key in keys:
            await user.press(key)
            for segment in (segment for strip in user.strips() for segment in strip):
                paper = segment.style.bgcolor
                if re.search(r"\w", segment.text) and paper and paper.number == HUES.index("blue"):
                    on_blue[segment.text] = segment.style.color.number
        assert set(on_blue.values()) == {BRIGHT_WHITE}, on_blue
