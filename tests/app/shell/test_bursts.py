"""A paste that arrives as keys, a doubled Enter and a hasty Quit do nothing that the user did not mean."""

import shutil

import pytest

from rollkeep.game import Match
from tests.app.driving import running
from tests.samples import FAULTS, sheet_file

TOAD_HYENA = (FAULTS / "paste-as-keys.txt").read_text()


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


async def test_a_stat_block_that_arrives_as_keys_is_read_and_deletes_nobody(home):
    (home / "characters").mkdir(parents=True)
    goro = shutil.copy(sheet_file("goro"), home / "characters/goro.toml")
    async with running("fight") as user:
        await user.press("3")
        await user.paste_as_keys(TOAD_HYENA)
        assert "Toad Hyena: what was read" in user.words()
        assert "dead at 16" in user.words()
    assert list(goro.parent.iterdir()) == [goro]


@pytest.mark.parametrize("between", ["\N{NO-BREAK SPACE}", "\N{ZERO WIDTH SPACE}", "ctrl+l", "escape"])
async def test_an_unprintable_character_does_not_cut_a_burst_into_commands(between):
    async with running("fight") as user:
        await user.press("3")
        await user.press(*"Toady", between, *"body", between, *"today", together=True)
        await user.until(user.notices)
        assert user.notices() == ["Cannot read the pasted text: no stat block was found in it."]
        assert "Daigo" in user.words("#roster")


async def test_a_roll_that_arrives_as_keys_is_read_whole():
    async with running() as user:
        await user.paste_as_keys("/roll 7k4\ntn 30\n")
        assert "7k4 makes TN 30" in user.words()
        assert user.notices() == []


@pytest.mark.parametrize(
    ("mode", "keys"),
    [
        ("game", ["left"]),
        ("game", ["left", "r"]),
        ("fight", []),
        ("fight", ["3", "d"]),
        ("encounter", []),
        ("encounter", ["p"]),
        ("encounter", ["s", "K", "enter", "o"]),
    ],
)
async def test_where_no_paste_is_invited_a_burst_does_nothing_and_says_so(mode, keys, home):
    async with running(mode, match=Match.start(["Aiko", "Bastien"])) as user:
        await user.press(*keys)
        screen, files = user.text(), files_in(home)
        await user.paste_as_keys("dry toady\n" + TOAD_HYENA)
        assert user.notices()[-1] == "Nothing here takes pasted text, so nothing has changed."
        assert (user.text(), files_in(home)) == (screen, files)


async def test_a_burst_fills_a_field_whole_and_confirms_nothing(home):
    async with running("encounter") as user:
        await user.press("s")
        await user.paste_as_keys("The ford\nby night\n")
        assert "The ford by night" in user.words("Field")
    assert list(home.glob("encounters/saved/*")) == []


async def test_a_held_key_and_a_few_keys_typed_ahead_stay_keys():
    async with running() as user:
        await user.press(*"+" * 12, together=True)
        assert "TN 85" in user.words()
        await user.press("2", "t", together=True)
        assert " = " in user.words("#sum")


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_a_doubled_enter_or_click_in_a_dialog_does_nothing_beneath_it(by_mouse, home):
    async with running("encounter") as user:
        await user.press("p", "w", "7")
        if by_mouse:
            await user.click("#done", times=2)
        else:
            await user.press("enter", "enter", "enter", together=True)
        (record,) = home.glob("encounters/played/*.json")
        assert "goes from 0 wounds to 7" in user.words()
        assert '"strike"' not in record.read_text()
        await user.press("enter")
        assert '"strike"' in record.read_text()


@pytest.mark.parametrize(
    ("mode", "keys"),
    [("fight", ["3", "n", "K"]), ("fight", ["3", "n", "K", "f2"]), ("encounter", ["s", "K"])],
)
async def test_quit_asks_before_it_drops_a_filled_form(mode, keys):
    async with running(mode) as user:
        await user.press(*keys)
        screen = user.text()
        await user.press("ctrl+q", "ctrl+q")
        assert "Quit all the same?" in user.words()
        await user.press("n")
        assert (user.text(), user.app.return_code) == (screen, None)
        await user.press("ctrl+q")
        await user.pilot.press("y")
        assert user.app.return_code == 0


async def test_quit_does_not_ask_about_an_untouched_form():
    async with running("fight") as user:
        await user.press("3", "n")
        await user.pilot.press("ctrl+q")
        assert user.app.return_code == 0
