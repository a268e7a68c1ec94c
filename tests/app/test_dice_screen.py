import json
import re
import threading

import pytest
from textual import events
from textual.theme import BUILTIN_THEMES

from rollkeep import odds, parse
from rollkeep.dice import read_request
from rollkeep_tui.app.dice import chart_view
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.present.chart.frame import MARGIN
from rollkeep_tui.present.wording import percent
from tests.app.driving import running


def typed(pool):
    return "/", *pool, "enter"


@pytest.fixture
def endless(monkeypatch):
    """Runs of over a million rolls go on until dropped. Gives the most that ever ran at once."""
    real, active, most = chart_view.simulate_in_steps, set(), [0]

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

    monkeypatch.setattr(chart_view, "simulate_in_steps", steps)
    return most


async def test_selects_and_the_field_follow_each_other():
    async with running() as user:
        assert re.search(r"TN 25 5\d\.\d% ±0\.3\d 51\.6%", user.words("#figures"))
        await user.press("enter", "up", "up", "up", "enter", "tab", "right", "right", "tab", "left", "left")
        assert "3k5x8 is thrown as 3k3x8" in user.words("#reading")
        assert (user.words("#pool"), "23.57" in user.words("#figures")) == ("3k5x8", True)
        await user.press(*typed("14 K 7 e m+2"))
        assert "Dice rolled 10 ▼ Dice kept 9 ▼ Explode on 9 ▼ [✔]" in user.words()
        assert (user.words("#bonus"), user.words("#pool")) == ("2", "14 K 7 e m+2")

        await user.press(*typed("7k4[/b"))  # a mistake is pointed at, and keeps the focus
        text, caret = user.text("#reading").splitlines()
        assert (text.index("["), user.app.focused.id) == (caret.index("^"), "pool")
        assert "7k4 makes TN 25 in 85.6%" in user.words()
        assert user.words("#footer") == "Esc Leave the field F1 Help ^q Quit"


async def test_a_key_shows_the_exact_curve_where_the_columns_leave_it_no_room():
    def has_dots():
        return bool(re.search("[\u2801-\u28ff]", user.text("ChartPlot")))

    async with running() as user:
        assert not has_dots()
        await user.click_on("Exact curve")
        assert has_dots()
        assert "█" not in user.text("ChartPlot")
        await user.press("x")
        assert "Simulated: █ fails █ succeeds" in user.words()


async def test_a_click_on_a_chart_of_lines_sets_the_tn():
    async with running() as user:
        await user.press("4")
        await user.click_on(" 40 ", after_row=10)
        assert user.words("#tn") == "40"


async def test_the_longest_notes_on_a_paste_are_shown_whole():
    async with running() as user:
        await user.press(*typed("14d10 e10 d3"))
        assert user.words("#reading").endswith("so may keep over 11.")
        await user.press(*typed("6k3"), "v", *"7d10 e10 d3", "enter")
        assert "so may keep over 4." in user.words()


async def test_by_mouse_alone():
    async with running() as user:
        await user.click("#rolled", (1, 0))
        await user.click_on(" 7 ", after_row=7)
        await user.click("#emphasis")
        await user.click_on("▸", times=2)
        await user.click(None, (user.rows()[2].rindex("◂"), 2))
        assert f"7k3e+2 makes TN 24 in {percent(odds('7k3e+2').at_least(24))}" in user.words()
        await user.click_on("TN 40", after_row=7)
        assert user.words("#tn") == "40"
        plot = user.app.screen.query_one(ChartPlot)
        await user.click("ChartPlot", (MARGIN + int(plot.figure.columns.middle(20)), 5))
        assert user.words("#tn") == "20"
        seed = user.words("ChartView .note")
        await user.click("#run")
        assert user.words("ChartView .note") != seed
        await user.click_on("At least")
        assert "↑ % chance of that or more" in user.words()
        await user.click_on("What if")
        await user.click_on("+0k1")
        assert user.words("#pool") == "7k4e+2"


async def test_a_run_fills_in_stops_and_gives_way_to_a_newer_one(endless):
    async with running() as user:
        stop, user.patient = user.app.screen.query_one("#stop"), False
        assert stop.disabled
        await user.press("shift+tab", "shift+tab", "right", "right", "right", "add")
        await user.see("Esc stops")
        assert ("TN 30" in user.words("ChartPlot"), stop.disabled) == (True, False)
        await user.press("escape")
        await user.see("Stopped at 65,536 rolls")
        await user.press("r")
        await user.see("Esc stops")
        await user.press(*["left", "right"] * 8, *["left"] * 5)
        await user.see("Done: 1,000 rolls")
        assert (endless, stop.disabled) == ([1], True)


async def test_the_options_shape_the_advice_and_survive_a_restart():
    async with running(request=read_request("10k5 tn 15")) as user:
        await user.press("2")
        assert "10k5 can call 4 raises at TN 15" in user.words()
        await user.press("o", *["tab"] * 5, "2", "tab", "tab", "1", "tab", "3", "enter", "p")
        assert "TN 15, +3 for wounds, 1 free raise: the roll must meet 13." in user.words("#reading")
        await user.press("2", "down", "enter")
        assert re.fullmatch(
            r"raises TN chance 0 13 \S+ 1 18 \S+ 2 23 99.7%", user.words("RaisesView #figures")
        )
        assert "This assumes Void 2" in user.words("RaisesView .side")
        await user.press("3")
        assert "What if, at TN 18" in user.words()
        await user.press("o", "right", "tab", "space", "tab", "space", "tab", "space", "tab", "up", "escape")
        assert user.words("#pool") == "10kl5+1d10 once luck sea"[-len(user.words("#pool")) :]
        user.app.theme = "nord"
        await user.rest()
    async with running() as user:
        await user.press("4")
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
            await user.press(*typed("6k3u r:0"), "o", *["tab"] * 6, "up")
            assert user.words("#raises") == "0"
            await user.press("escape")
        assert f"6k3u makes TN 15 in {percent(odds('6k3u').at_least(15))}" in user.words()
        assert user.words("#reading").endswith("the rules allow it no raise, called or free.")


async def test_raises_on_the_command_line_stand_against_a_remembered_void_ring():
    async with running() as user:
        await user.press("o", *["tab"] * 5, "2", "escape", *typed("6k3 r:3"))
        assert "3 is more than 2" in user.words("#reading")
    async with running(request=read_request("6k3 tn 10 r:3")) as user:
        assert "6k3 makes TN 25 in 51.6%" in user.words()


async def test_compare_says_what_to_do_next():
    async with running() as user:
        await user.press("4")
        assert user.words("CompareView .note") == "Pin this pool, then choose another."
        await user.press("p")
        assert user.words("CompareView .note") == "This pool is pinned. Choose another to compare with it."


async def test_compare_versus_and_the_table():
    async with running(request=read_request("5k3")) as user:
        await user.press(*["p", "right"] * 5)
        assert "pinned already" in user.notices()[0]
        assert user.words("CompareView #figures").startswith("pool chance mean 5k3 41.7% 24.5 6k3 51.6% 26.5")
        await user.click_on("6k3    51.6%")
        await user.press("p", "5")
        assert "win 55.6% 40.1% 24.0% tie 3.9% lose 40.5%" in user.words("VersusView #figures")
        await user.press("x", "v", "end", "q", "enter")
        assert '"q" is not understood' in user.words()
        assert "5k3 beats 6k3 in 40.5%" in user.words()

        await user.press("escape", *typed("6k3e"), "6")
        cells = re.findall(r"\S+%", user.text("PoolGrid"))
        assert (len(cells), cells[17]) == (55, "57.3%")  # 6k3, with emphasis
        await user.press("down", "right", "enter")
        assert "7k4e makes TN 25" in user.words()
        await user.press("6")
        await user.click("#means")
        await user.click_on(f"{odds('3k2e').mean:.1f}")
        assert "3k2e makes TN 25" in user.words()


async def test_only_rolls_that_a_person_throws_or_types_are_logged(home):
    def logged():
        user.app.home.wait()
        return [json.loads(line) for path in home.glob("*.jsonl") for line in path.read_text().splitlines()]

    async with running() as user:
        await user.press("7", "+", "-", "1", "7")
        assert logged() == []
        user.app.post_message(events.Paste("/r 6d10!!k3 # *sneak*"))
        await user.press("t")
        assert (user.text("DiceTray").count("✔"), user.words("Field#label")) == (3, "*sneak*")
        await user.press("d", *"5 10+4 1 10+5 8", "enter")
        assert "6k3 throws 6 dice, not 5." in user.words()
        await user.press(*" 2")
        assert user.words("DiceTray").count("✶") == 2
        assert ("15 + 14 + 8 = 37" in user.words(), len(logged())) == (True, 1)
        await user.press("enter", "c")
        assert (
            user.app.clipboard == r"\*sneak\*: 6k3 rolls 37. Success: 12 over TN 25. 5 [10+4] 1 [10+5] [8] 2"
        )
        assert [(each["label"], each["pool"], each["tn"]) for each in logged()] == [
            ("*sneak*", "6k3", 25)
        ] * 2


async def test_an_export_is_named_after_what_it_shows(tmp_path):
    async with running() as user:
        await user.press("e", "right", "enter", "e", "left", "enter", "t")
        for tab in "1234567":
            await user.press(tab, "e", "enter")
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
        await user.press(*"2467", "f4", "shift+tab", "shift+tab", "shift+tab", "enter", "escape", "f2")
        await user.pilot.resize_terminal(1, 1)
        await user.pilot.resize_terminal(80, 24)
        await user.press("/", "f1", "escape", "f8", *"chart", "enter")
        for name in ("textual-light", *(name for name, theme in BUILTIN_THEMES.items() if theme.ansi)):
            user.app.theme = name
            await user.rest()
            assert "█" in user.text("ChartView ChartPlot")


async def test_changing_the_language_loses_nothing_and_is_remembered(rollkeep):
    async with running(request=read_request("7k4")) as user:
        await user.press("f3", *"Aiko", "enter", "left", "f2", "v", *"6k3 q")
        await user.press("ctrl+p", *"francais", "enter")
        assert all(part in user.words() for part in ("Dés jetés 7", "Jet 7g4", "7g4 bat 6g3 dans", "6k3 q"))
        await user.press("escape", "1")
        assert "7g4 atteint le ND 25 dans 85,6 % des jets" in user.words()
        assert user.words("#sample-size") == "100 000 ▼"
        await user.press("f3")
        assert all(
            part in user.words() for part in ("Aiko avance de", "la barre de gauche", "À Joueur 2 de jouer")
        )
    assert "ND 25" in rollkeep("odds", "6k3").out
    assert "TN 25" in rollkeep("odds", "6k3", "--lang=en").out
