import json
import re
import threading

import pytest
from textual.theme import BUILTIN_THEMES
from textual.widgets import Digits

from rollkeep import odds, parse, roll
from rollkeep.dice.notation import read_request
from rollkeep_tui import system
from rollkeep_tui.app.dice import simulation_view
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.present.common.chart.frame import MARGIN
from rollkeep_tui.present.common.wording import percent
from tests.app.driving import running

TO_THE_VOID_RING = ["tab"] * 7  # in the dialog of More…
TO_THE_SAMPLE_SIZE = ["shift+tab"] * 3


def typed(pool):
    return "/", *pool, "enter"


def large_figure(user):
    (digits,) = (each for each in user.app.screen.query(Digits) if each.region.area)
    return digits.value


def logged(user, home):
    user.app.home.wait()
    return [json.loads(line) for path in home.glob("*.jsonl") for line in path.read_text().splitlines()]


@pytest.fixture
def endless(monkeypatch):
    """Runs of over a million rolls go on until dropped. Gives the most that ever ran at once."""
    real, active, most = simulation_view.simulate_in_steps, set(), [0]

    def steps(pool, rolls, **options):
        active.add(threading.get_ident())
        most[0] = max(most[0], len(active))
        try:
            for step in real(pool, rolls, **options):
                yield step
                while rolls > 1_000_000:
                    threading.Event().wait(0.01)
                    yield step
        finally:
            active.discard(threading.get_ident())

    monkeypatch.setattr(simulation_view, "simulate_in_steps", steps)
    return most


async def test_the_first_screen_is_half_chart_with_the_chance_in_large_and_the_rest_behind_i(monkeypatch):
    monkeypatch.setattr(system, "draw_seed", lambda: 4321)
    async with running() as user:
        assert user.words("TabBar") == "1 Chances 2 Improve 3 Compare 4 Table"
        assert 0.45 < user.app.screen.query_one("SimulationView").region.area / (80 * 24) < 0.55
        assert large_figure(user) == "51.6%"
        assert user.words("ChanceView .answer") == "6k3 makes TN 25 in 51.6% of rolls."
        assert re.sub(" [■·]+", "", user.words("#ladder")) == "TN 20 82% TN 30 31% TN 35 16%"
        assert all(part in user.words("SimulationView") for part in ("100,000 ▼", "━━━", "Stop", "done"))
        assert not re.search("4321|±|Not shown", user.words())
        await user.click_on("i details")
        details = user.words("#details")
        assert "100,000 rolls, seed 4321." in details
        assert re.search(r"TN 25 5\d\.\d% ±0\.3\d 51\.6%", details)
        await user.press("end")
        assert "Not shown: under 10 (0.2%)" in user.words()
        await user.press("i")
        assert "4321" not in user.words()


async def test_a_large_terminal_has_the_views_of_improve_beside_the_chart():
    async with running(size=(120, 35)) as user:
        chart = user.app.screen.query_one("SimulationView").region
        assert user.app.screen.query_one("WhatIfView").region.x >= chart.right
        assert "+1k1 (Void) 7k4 85.6% +34.0%" in user.words("WhatIfView")
        await user.click_on("+0k1")
        assert large_figure(user) == "76.5%"
        await user.pilot.resize_terminal(80, 24)
        await user.rest()
        assert "What if" not in user.words()


async def test_selects_and_the_field_follow_each_other():
    async with running() as user:
        await user.press("enter", "up", "up", "up", "enter", "tab", "right", "right", "tab", "left", "left")
        assert "3k5x8 is thrown as 3k3x8" in user.words("#reading")
        assert ("Pool: 3k5x8" in user.words(), user.words("#middle")) == (True, "mean 23.6")
        await user.press("/", *"14 K 7 e m+2")
        assert user.words("#reading").startswith("Roll 14 dice, keep the best 7")
        await user.press("enter")
        assert "Dice rolled 10 ▼ Dice kept 9 ▼ Explode on 9 ▼" in user.words()
        await user.press("o")
        assert ("[✔] Emphasis" in user.words(), user.words("#bonus")) == (True, "2")

        await user.press("escape", *typed("7k4[/b"))  # a mistake is pointed at, and keeps the focus
        text, caret = user.text("#reading").splitlines()
        assert (text.index("["), user.app.focused.id) == (caret.index("^"), "pool")
        assert large_figure(user) == "85.6%"
        assert user.words("#footer") == "Esc Leave the field F1 Help ^q Quit"
        await user.press("escape")
        assert "Dice rolled 7 ▼ Dice kept 4 ▼" in user.words()
        assert "^" not in user.words("PoolControls")


async def test_a_paste_is_read_out_and_one_that_cannot_be_read_stays_to_be_mended():
    async with running() as user:
        await user.paste("/r 7d10!!k4")
        assert user.words("#reading").startswith("Roll 7 dice, keep the best 4")
        await user.paste("8k4q")
        assert (user.words("#pool"), user.app.focused.id) == ("8k4q", "pool")


async def test_plus_brings_a_blank_tn_back_as_it_was():
    async with running() as user:
        await user.click("#tn")
        await user.press("end", "ctrl+u", "enter", "+")
        assert user.words("ChanceView .answer").startswith("6k3 makes TN 25 in")


async def test_a_blank_tn_gives_the_mean_and_a_plain_histogram_on_every_tab_and_is_remembered(home):
    async with running() as user:
        await user.click("#tn")
        await user.press("end", "ctrl+u", "enter", "t")
        assert (large_figure(user), user.words("#tn")) == ("26.5", "")
        assert user.words("ChanceView .answer") == "6k3 totals 26.5 on average."
        assert "█ simulated" in user.words()
        assert "TN" not in user.words("ChartPlot")
        assert logged(user, home)[0].get("tn") is None
        await user.press("p", "1", *typed("5k3"), "3")
        assert user.words("CompareView #figures") == "pool mean 6k3 26.5 5k3 24.5"
        await user.press("4")
        assert "The mean total of each pool XkY." in user.words()
    async with running() as user:
        await user.press("2")
        assert "Raises and extra dice are weighed against a TN." in user.words()
        await user.click("#set-tn")
        assert "Call no raise: 5k3 makes TN 25 in only 41.7% of rolls." in user.words()


async def test_a_key_shows_the_exact_curve_where_the_columns_leave_it_no_room():
    def has_dots():
        return bool(re.search("[\u2801-\u28ff]", user.text("ChartPlot")))

    async with running() as user:
        assert not has_dots()
        await user.click_on("x Exact")
        assert has_dots()
        assert "█" not in user.text("ChartPlot")
        await user.press("x")
        assert "Simulated: █ fails █ succeeds" in user.words()


async def test_a_click_on_a_chart_of_lines_sets_the_tn():
    async with running() as user:
        await user.press("3")
        await user.click_on(" 40 ", after_row=15)
        assert user.words("#tn") == "40"


async def test_the_longest_notes_on_a_paste_are_shown_whole():
    async with running() as user:
        await user.press(*typed("14d10 e10 d3"))
        assert user.words("#reading").endswith("so may keep over 11.")
        await user.press(*typed("6k3"), "v", *"7d10 e10 d3", "enter")
        assert user.words("#notes").endswith("so may keep over 4.")


async def test_by_mouse_alone():
    async with running() as user:
        await user.click("#rolled", (1, 0))
        await user.click_on(" 7 ", after_row=7)
        await user.click("#options")
        await user.click("#emphasis")
        await user.click_on("▸", after_row=7, times=2)
        await user.click("#close")
        await user.click_on("◂")
        assert f"7k3e+2 makes TN 24 in {percent(odds('7k3e+2').at_least(24))}" in user.words(".answer")
        await user.click_on("TN 30", after_row=11)
        assert user.words("#tn") == "30"
        plot = user.app.screen.query_one(ChartPlot)
        await user.click("ChartPlot", (MARGIN + int(plot.figure.columns.middle(20)), 5))
        assert user.words("#tn") == "20"
        seed = plot.chart.columns.seed
        await user.click("#run")
        assert plot.chart.columns.seed != seed
        await user.click_on("At least")
        assert "↑ % chance of that or more" in user.words()
        await user.click_on("Improve")
        await user.click_on("+0k1")
        assert "Pool: 7k4e+2" in user.words()
        await user.click_on("to type or paste")
        assert user.app.focused.id == "pool"


async def test_a_run_fills_in_stops_and_gives_way_to_a_newer_one(endless):
    async with running() as user:
        stop, user.patient = user.app.screen.query_one("#stop"), False
        assert stop.disabled
        await user.press(*TO_THE_SAMPLE_SIZE, "right", "right", "right", "add")
        await user.see("Esc stops")
        assert ("TN 30" in user.words("ChartPlot"), stop.disabled) == (True, False)
        await user.click("#stop")
        await user.see("stopped")
        assert "The totals of 65,536 rolls" in user.words()
        await user.press("r")
        await user.see("Esc stops")
        await user.press("escape")
        await user.see("stopped")
        await user.press(*["left", "right"] * 8, *["left"] * 5)
        await user.see("The totals of 1,000 rolls")
        await user.see("done")
        assert (endless, stop.disabled) == ([1], True)


async def test_the_options_shape_the_advice_and_survive_a_restart():
    async with running(request=read_request("10k5 tn 15")) as user:
        await user.press("2")
        assert "10k5 can call 4 raises at TN 15" in user.words()
        await user.press("o", *TO_THE_VOID_RING, "2", "tab", "tab", "1", "tab", "3", "enter", "p")
        assert "TN 15, +3 for wounds, 1 free raise: the roll must meet 13." in user.words("#reading")
        await user.press("2", "down", "enter")
        rows = re.sub(" [■·]+", "", user.words("RaisesView #figures"))
        assert re.fullmatch(r"raises TN chance 0 13 \S+ 1 18 \S+ 2 23 99.7%", rows)
        assert "What if, at TN 18" in user.words()
        await user.press("i")
        assert "This assumes Void 2" in user.words()
        await user.press("escape", "o", "right", "tab", *["tab", "space"] * 3, "tab", "tab", "up", "escape")
        user.app.theme = "nord"
        await user.rest()
    async with running() as user:
        await user.press("3")
        assert user.app.screen.question.pool == parse("10kl5+1d10 once luck sea")
        assert "1 raise, 1 free raise: the roll must meet 18." in user.words("#reading")
        assert (user.app.theme, "● 10k5 " in user.words()) == ("nord", True)


@pytest.mark.parametrize("way", ["typed", "selected", "in the options", "from the command line"])
async def test_an_unskilled_pool_has_no_raise_and_the_screen_says_so(way):
    first = "6k3u tn 15 r:2" if way == "from the command line" else "6k3 tn 15 r:2"
    async with running(request=read_request(first)) as user:
        if way == "typed":
            await user.press(*typed("6k3u"))
        if way == "selected":
            await user.press("tab", "tab", "right")
        if way == "in the options":
            await user.press(
                *typed("6k3u r:0"), "o", *TO_THE_VOID_RING, "up"
            )  # it has no emphasis to stop at
            assert (user.app.focused.id, user.words("#raises")) == ("raises", "0")
            await user.press("escape")
        assert f"6k3u makes TN 15 in {percent(odds('6k3u').at_least(15))}" in user.words(".answer")
        assert user.words("#reading").endswith("the rules allow it no raise, called or free.")


async def test_raises_on_the_command_line_stand_against_a_remembered_void_ring():
    async with running() as user:
        await user.press("o", *TO_THE_VOID_RING, "2", "escape", *typed("6k3 r:3"))
        assert "3 is more than 2" in user.words("#reading")
    async with running(request=read_request("6k3 tn 10 r:3")) as user:
        assert large_figure(user) == "51.6%"


async def test_compare_says_what_to_do_next():
    async with running() as user:
        await user.press("3")
        assert user.words("#next-step") == "Pin this pool, then choose another."
        await user.press("p")
        assert user.words("#next-step") == "Now choose another pool, to compare the two."


async def test_compare_versus_and_the_table():
    async with running(request=read_request("5k3")) as user:
        await user.press(*["p", "right"] * 5)
        assert "pinned already" in user.notices()[0]
        pinned = re.sub(" [■·]+", "", user.words("CompareView #figures"))
        assert pinned.startswith("pool chance mean 5k3 41.7% 24.5 6k3 51.6% 26.5")
        await user.click_on("6k3    51.6%")
        await user.press("p")
        outcomes = re.sub(" [■·]+", "", user.words("VersusView #figures"))
        assert "win 55.6% 40.1% 24.0% tie 3.9% lose 40.5%" in outcomes
        await user.press("x")
        assert "5k3 beats 6k3 in 40.5%" in user.words()
        await user.press("v", "end", "q", "enter")
        assert '"q" is not understood' in user.words("VersusView .answer")

        await user.press("escape", *typed("6k3e"), "4")
        cells = re.findall(r"\S+%", user.text("PoolGrid"))
        assert (len(cells), cells[17]) == (55, "57.3%")  # 6k3, with emphasis
        await user.press("down", "right", "enter")
        assert "7k4e makes TN 25" in user.words()
        await user.press("4")
        await user.click("#means")
        await user.click_on(f"{odds('3k2e').mean:.1f}")
        assert "3k2e makes TN 25" in user.words()


@pytest.mark.parametrize("pool", ["6k3", "1k1", "8k4", "10k10x3", "10k5+10d10", "8k4+100 luck"])
@pytest.mark.parametrize("size", [(80, 22), (120, 35)])
async def test_one_key_throws_beside_the_chart_and_shows_every_die(pool, size, monkeypatch):
    monkeypatch.setattr(system, "draw_seed", lambda: 12)
    thrown = roll(pool, seed=12)
    async with running(request=read_request(pool), size=size) as user:
        await user.press("t")
        tray = user.text("DiceTray")
        if len(thrown.dice) > 1:  # one die alone may be in large digits
            faces = re.findall(r"(?<![+\d>═─])\d+(?![+\d>═─])", tray)
            assert sorted(map(int, faces)) == sorted(die.total for die in thrown.dice)
        region = user.app.screen.query_one("DiceTray").region
        strips = [strip.crop(region.x, region.right) for strip in user.strips()[region.y : region.bottom]]
        tiles = [segment for strip in strips for segment in strip if segment.style.reverse]
        assert tray.count("╔") + len(tiles) == sum(die.kept for die in thrown.dice)
        assert re.search(rf"\b{thrown.total}\b", user.words("#sum"))
        assert user.app.screen.query_one(ChartPlot).chart.pointer == (thrown.total, "this roll")
        assert "this roll" in user.words("ChartPlot")


async def test_only_rolls_that_a_person_throws_or_types_are_logged(home):
    async with running() as user:
        await user.press("+", "-", "l", "escape")
        assert logged(user, home) == []
        await user.paste("/r 6d10!!k3 # *sneak*")
        await user.press("t")
        assert "*sneak*: 6k3" in user.words("ThrowPanel")
        await user.press("d", *"5 10+4 1 10+5 8", "enter")
        assert "6k3 throws 6 dice, not 5." in user.words()
        await user.press(*" 2")
        assert user.words("DiceTray").count("✶") == 2
        assert ("15 + 14 + 8 = 37" in user.words(), len(logged(user, home))) == (True, 1)
        await user.press("enter", "c")
        for_chat = r"\*sneak\*: 6k3 rolls 37. Success: 12 over TN 25. 5 [10+4] 1 [10+5] [8] 2"
        assert user.app.clipboard == for_chat
        entries = [(each["label"], each["pool"], each["tn"]) for each in logged(user, home)]
        assert entries == [("*sneak*", "6k3", 25)] * 2
        user.app.copy_to_clipboard("")
        await user.press("escape", "c")
        assert (user.words("#sum"), user.app.clipboard) == ("15 + 14 + 8 = 37 ✔", for_chat)


async def test_a_characters_roll_is_shown_even_if_the_roll_log_was_left_open():
    async with running() as user:
        await user.press("l", "f5", "3", "o")
        assert user.words("ChanceView .answer") == "3k3u-5 makes TN 15 in 28.3% of rolls."


async def test_an_export_is_named_after_the_panel_that_is_lit(tmp_path):
    async with running() as user:
        await user.press("e", "right", "enter", "e", "left", "enter", "t")
        for keys in (["1"], ["2"], ["tab"], ["3"], ["v", "enter"], ["4"], ["l"]):
            await user.press(*keys, "e", "enter")
    subjects = ["6k3", "6k3-raises", "6k3-what-if", "compare", "6k3-vs-5k3", "table", "rolls"]
    assert {path.name for path in tmp_path.glob("rollkeep-*")} == {
        "rollkeep-6k3.csv",
        "rollkeep-6k3.html",
        *(f"rollkeep-{subject}.xlsx" for subject in subjects),
    }


async def test_export_asks_before_it_replaces(tmp_path):
    real = tmp_path / "rollkeep-6k3.csv"
    real.write_text("mine")
    async with running() as user:
        await user.press("e", "right", "enter", "enter")
        assert real.read_text() == "mine"
        await user.press("tab", *"no/such", "enter")
        assert "No such file or directory" in user.words()
        await user.press("ctrl+u", *"rollkeep-6k3", "enter", "y")
    assert real.read_text().startswith("total,count,chance,at_least\n")


async def test_the_palette_a_small_terminal_and_every_theme():
    async with running(size=(40, 10)) as user:
        assert "It is 40x10; rollkeep needs 80x22." in user.words()
        await user.press(*"234", "f4", "shift+tab", "shift+tab", "shift+tab", "enter", "escape", "f2")
        await user.pilot.resize_terminal(1, 1)
        await user.pilot.resize_terminal(80, 24)
        await user.press("/", "f1", "escape", "f8", *"chances", "enter")
        for name in ("rollkeep-light", *(name for name, theme in BUILTIN_THEMES.items() if theme.ansi)):
            user.app.theme = name
            await user.rest()
            assert "█" in user.text("SimulationView ChartPlot")


async def test_changing_the_language_loses_nothing_and_is_remembered(rollkeep):
    async with running(request=read_request("7k4")) as user:
        await user.press("f3", "tab", *"Aiko", "enter", "left", "f2", "v", *"6k3 q")
        await user.press("ctrl+p", *"francais", "enter")
        assert all(part in user.words() for part in ("Dés jetés 7", "Jet : 7g4", "3 Comparer", "6k3 q"))
        assert user.words("#footer") == "Échap Quitter le champ F1 Aide ^q Quitter"
        await user.press("escape", "1")
        assert "7g4 atteint le ND 25 dans 85,6 % des jets" in user.words(".answer")
        assert user.words("#sample-size") == "100 000 ▼"
        await user.press("f3")
        assert all(
            part in user.words() for part in ("Aiko pousse la barre de gauche de", "à Joueur 2 de jouer")
        )
    assert "ND 25" in rollkeep("odds", "6k3").out
    assert "TN 25" in rollkeep("odds", "6k3", "--lang=en").out
