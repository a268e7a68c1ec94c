"""One key copies any tab for chat."""

import pyperclip
import pytest
from markdown_it import MarkdownIt

from rollkeep.game import Abandon, Bar, Match, Push
from rollkeep_tui.present.common.report import Report, for_chat
from rollkeep_tui.present.common.table import Table
from tests.app.driving import running
from tests.samples import finished, save_without_masteries


def parts_of(message):
    """Its words and its code block, as a chat would show them."""
    tokens = MarkdownIt().parse(message)
    words = " ".join(child.content for token in tokens for child in token.children or ())
    (block,) = (token.content for token in tokens if token.type == "fence")
    return " ".join(words.split()), " ".join(block.split())


@pytest.mark.parametrize(
    ("keys", "view", "row"),
    [
        ([], "ChanceView", "median 25 25"),
        (["2"], "RaisesView", "1 30 30.9%"),
        (["2", "tab"], "WhatIfView", "+5 6k3+5 82.0% +30.4%"),
        (["3"], "CompareView", "6k3 51.6% 26.5"),
        (["v", "enter"], "VersusView", "tie 3.9%"),
        (["4"], "TableView", "2k 1.2% 4.6%"),
    ],
)
async def test_each_panel_of_dice_gives_its_headline_and_its_table(keys, view, row):
    async with running() as user:
        await user.press(*keys, "c")
        words, block = parts_of(user.app.clipboard)
        assert words == user.words(f"{view} .answer")
        assert row in block


@pytest.mark.parametrize(
    ("mode", "a_row_of_each_tab"),
    [
        (
            "fight",
            [
                "Full Attack, Feint, Void 10k5 35 84.6% 6k3 26.9 42.8%",
                "1. Assessment 3k2 7k3",
                "Goro 7k3 6k3 4k2 20 3 45 2",
            ],
        ),
    ],
)
async def test_each_tab_gives_its_headline_and_its_table(mode, a_row_of_each_tab, home):
    save_without_masteries(home, "goro", "sayo")
    async with running(mode) as user:
        for tab, row in enumerate(a_row_of_each_tab, start=1):
            await user.press(str(tab), "c")
            words, block = parts_of(user.app.clipboard)
            assert words in user.words()
            assert row in block


async def test_the_roll_log_gives_only_the_roll_on_show():
    async with running() as user:
        await user.press("l", "c")
        assert (user.app.clipboard, user.notices()) == ("", ["There is nothing to copy here yet."])
        await user.press("t", "d", *"1 2 3 4 5 6")
        await user.click_on("c Copy")
        assert user.app.clipboard == "6k3 rolls 15. Failure: 10 short of TN 25. 1 2 3 [4] [5] [6]"


async def test_a_match_its_history_and_its_review():
    match = Match.start(["Aiko", "Bo"]).play(Push(Bar.TOP, 140), Abandon())
    async with running("game", match=match) as user:
        await user.press("c")
        words, block = parts_of(user.app.clipboard)
        assert words == "Game 2: Bo to play, with a pot of 7."
        assert block.startswith("game Aiko Bo 1 7 ⚑ 0")
        await user.press("enter", "left", "s", "c")
        assert parts_of(user.app.clipboard)[1].endswith("Aiko, Bo Classic 7–0, unfinished")
    async with running("game", match=finished(["Aiko", "Bo"])) as user:
        await user.press("v", "c")
        words, block = parts_of(user.app.clipboard)
        assert words == user.words(".answer")
        assert block.startswith("move player chose")


def test_a_name_stays_text_and_cannot_close_the_block():
    message = for_chat(Report("*Oni* wins", table=Table(["name"], [["```"], ["a````b"]])))
    assert message.count("```") == 2
    assert parts_of(message.replace("\N{ZERO WIDTH SPACE}", "·")) == ("*Oni* wins", "name `·`·` a`·`·`·`b")


def test_a_long_table_is_cut_to_fit_one_message():
    message = for_chat(Report("Many.", table=Table(["n"], [[f"row {row:03}"] for row in range(900)])))
    assert 2000 - len("row 000\n") < len(message) <= 2000
    assert message.startswith("Many.\n```\nn\nrow 000\n")
    assert message.endswith("\n…\n```")


async def test_the_text_goes_to_the_terminal_and_to_the_system(system_clipboard):
    async with running() as user:
        await user.press("c")
        await user.until(user.notices)
        assert user.notices() == ["Copied for chat."]
        assert system_clipboard == [user.app.clipboard]


@pytest.mark.parametrize("trouble", ["no clipboard", "a silent failure", "ssh"])
async def test_where_no_copy_is_known_to_have_worked_the_text_is_shown(trouble, monkeypatch):
    if trouble == "no clipboard":
        monkeypatch.setattr(pyperclip, "copy", pyperclip.init_no_clipboard()[0])
    elif trouble == "a silent failure":
        monkeypatch.setattr(pyperclip, "paste", lambda: "")
    else:
        monkeypatch.setenv("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 22")
    async with running() as user:
        await user.press("c")
        await user.see("hold Shift")
        assert user.words("#to-select") == " ".join(user.app.clipboard.split())
        assert user.notices() == []
        await user.press("escape")
        assert "Dice rolled" in user.words()
