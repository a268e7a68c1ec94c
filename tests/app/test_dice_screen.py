import csv
import json
import re
import threading

import pytest
from rollkeep_tui.chart.terminal import MARGIN
from rollkeep_tui.dice import chart_view
from rollkeep_tui.dice.plot import TotalsPlot
from textual.theme import BUILTIN_THEMES

from rollkeep import parse
from tests.tui.driving import click_on, notices, running, see, text, until, words


async def type_pool(pilot, pool):
    await pilot.press("slash", *pool, "enter")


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


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_it_opens_with_a_result(size):
    async with running(size=size) as pilot:
        await see(pilot, "Done: 100,000 rolls")
        shown = words(pilot)
        assert re.search(r"mean 26\.\d\d ±0\.0\d 26\.54", shown)
        assert re.search(r"TN 25 5\d\.\d% ±0\.3\d 51\.6%", shown)
        assert all(part in shown for part in ("█", "↑ occurrences", "total →", "Not shown:", "Run Stop"))


async def test_selects_by_keys_and_the_field_follow_each_other():
    async with running() as pilot:
        await pilot.press("enter", "up", "up", "up", "enter", "tab", "right", "right", "tab", "left", "left")
        await see(pilot, "3k5x8 is thrown as 3k3x8")
        assert words(pilot, "#pool") == "3k5x8"
        await see(pilot, "23.57", "#figures")
        await type_pool(pilot, "14 K 7 e u+2")
        await see(pilot, "Rolled 10 ▼ Kept 9 ▼ Reroll never")
        assert "✔" in text(pilot, "#emphasis")
        assert "2" in text(pilot, "#bonus")
        assert words(pilot, "#pool") == "14 K 7 e u+2"


async def test_by_mouse_alone():
    async with running() as pilot:
        await pilot.click("#rolled")
        await click_on(pilot, " 7 ", after_row=7)
        await pilot.click("#emphasis")
        await pilot.click("#bonus .more")
        await pilot.click("#bonus .more")
        await pilot.click("#tn .less")
        await see(pilot, "7k3e+2", "#figures")
        await see(pilot, "TN 24", "#figures")
        seed = words(pilot, "#status")
        await pilot.click("#run")
        await until(pilot, lambda: words(pilot, "#status") != seed)
        await click_on(pilot, "At least")
        await see(pilot, "↑ chance of at least")


async def test_a_mistake_is_pointed_at_and_the_chart_stays():
    async with running(pool=parse("7k4")) as pilot:
        await pilot.press("slash", "end", *"[b]")
        await see(pilot, '"[b]" is not understood')
        typed, caret = text(pilot, "#reading").splitlines()
        assert typed.index("[") == caret.index("^")
        assert "7k4" in words(pilot, "#figures")


async def test_a_run_fills_in_stops_and_gives_way_to_a_newer_one(endless):
    async with running() as pilot:
        await pilot.press("tab", "tab", "tab", "right", "right", "right")
        await see(pilot, "Esc stops")
        await pilot.press("plus")
        await see(pilot, "TN 30", "TotalsPlot")
        await pilot.press("escape")
        await see(pilot, "Stopped at 65,536 rolls")
        await pilot.press("r")
        await see(pilot, "Esc stops")
        await pilot.click("#stop")
        await see(pilot, "Stopped at")
        await pilot.press("shift+tab", *["left", "right"] * 8, "tab", *["left"] * 5)
        await see(pilot, "Done: 1,000 rolls")
        await pilot.pause(0.3)
        assert "Done: 1,000 rolls" in words(pilot)
        assert endless == [1]


async def test_clicking_the_chart_sets_the_tn_and_raises_follow():
    async with running() as pilot:
        plot = pilot.app.screen.query_one(TotalsPlot)
        await pilot.click(plot, offset=(MARGIN + int(plot.columns.middle(15)), 5))
        await pilot.press("2")
        await see(pilot, "0 15 97.0% 1 20 82.0% 2 25 51.6%", "#raises")
        assert "Up to 1 raise will" in words(pilot, "#raises")
        assert "50% of rolls make TN 25 75% of rolls make TN 21 90% of rolls make TN 18" in words(
            pilot, "#raises"
        )


async def test_what_if():
    async with running() as pilot:
        await click_on(pilot, "What if")
        await see(pilot, "+5 6k3+5 82.0% +30.4")
        assert (
            words(pilot).index("+1k1 (Void)")
            < words(pilot).index("+5 ")
            < words(pilot).index("emphasis 6k3e")
        )
        await pilot.press("minus")
        await see(pilot, "as it is 6k3 82.0%")


async def test_up_to_four_pools_are_pinned():
    async with running(pool=parse("5k3")) as pilot:
        for _ in range(5):
            await pilot.press("p", "right")
        await see(pilot, "10k3 Pin", "CompareView .side")
        assert words(pilot).count("Unpin") >= 4
        assert "pinned already" in notices(pilot)[0]
        assert "5k3 Unpin 41.7%, mean 24.5" in words(pilot, "CompareView .side")
        await pilot.click("#pin-0")
        await until(pilot, lambda: "5k3" not in words(pilot, "CompareView .side"))


async def test_versus():
    async with running() as pilot:
        await pilot.press("5")
        await see(pilot, "win 55.6% 40.1% 24.0% tie 3.9% lose 40.5%", "#contest")
        await pilot.click("#swap")
        await see(pilot, "win 40.5%", "#contest")
        await pilot.click("#rival")
        await pilot.press("end", "q")
        await see(pilot, '"q" is not understood')
        assert "win 40.5%" in words(pilot, "#contest")


async def test_picking_a_cell_of_the_table_opens_that_pool():
    async with running() as pilot:
        await pilot.press("6")
        await see(pilot, ">99.9%")
        assert len(re.findall("%", text(pilot, "PoolGrid"))) == 55
        await pilot.press("down", "right", "enter")
        await see(pilot, "7k4", "#figures")
        await pilot.press("6")
        await pilot.click("#means")
        await click_on(pilot, "15.3")
        await see(pilot, "3k2", "#figures")


async def test_one_roll_thrown_and_typed():
    async with running() as pilot:
        await pilot.press("t")
        await until(pilot, lambda: text(pilot).count("✔ kept") == 3)
        await pilot.click("#table-dice")
        await pilot.press(*"5 10+4 1 10+5 8")
        await see(pilot, "6k3 throws 6 dice, not 5.")
        await pilot.press(*" 2")
        await see(pilot, "15 + 14 + 8 = 37 Success: 12 over TN 25.", "#outcome")
        assert words(pilot, "#dice") == "5 ✔ kept 14 = 10+4 1 ✔ kept 15 = 10+5 ✔ kept 8 2"


async def test_export_in_each_format(tmp_path):
    async with running() as pilot:
        for steps in range(3):
            await pilot.press("e", *["right"] * steps, "enter")
        assert notices(pilot) == [
            f"Saved to {tmp_path}/rollkeep-6k3.{ending}" for ending in ("csv", "json", "html")
        ]
    table = list(csv.DictReader((tmp_path / "rollkeep-6k3.csv").read_text().splitlines()))
    saved = json.loads((tmp_path / "rollkeep-6k3.json").read_text())
    assert [[int(row["total"]), int(row["count"])] for row in table if row["count"] != "0"] == saved["counts"]
    assert saved["exact"]["chance"] == pytest.approx(0.51575508)
    assert "<svg" in (tmp_path / "rollkeep-6k3.html").read_text()


async def test_export_asks_before_it_replaces_and_names_a_failure(tmp_path):
    existing = tmp_path / "rollkeep-6k3.csv"
    existing.write_text("mine")
    async with running() as pilot:
        await pilot.press("e", "enter")
        await see(pilot, "Replace it?")
        await pilot.press("enter")
        assert existing.read_text() == "mine"
        await pilot.press("tab", *"no/such", "enter")
        await see(pilot, "Cannot write")
        await pilot.press("ctrl+u", *"rollkeep-6k3", "enter")
        await pilot.click("#yes")
        await until(pilot, lambda: notices(pilot))
        assert existing.read_text().startswith("total,count,chance,at_least\n")


async def test_help_and_the_palette_open_from_a_field():
    async with running() as pilot:
        await pilot.press("slash", "f1")
        await see(pilot, "throws six ten-sided dice")
        await pilot.press("escape", "ctrl+p", *"versus")
        await see(pilot, "Open this tab")
        await pilot.pause(0.3)
        await pilot.press("enter")
        await see(pilot, "Against")


async def test_a_small_terminal_gets_a_message_and_recovers():
    async with running(size=(40, 10)) as pilot:
        await see(pilot, "It is 40x10; rollkeep needs 80x22.")
        for key in "1234567":
            await pilot.press(key)
        await pilot.resize_terminal(1, 1)
        await pilot.press("6", "1")
        await pilot.resize_terminal(80, 24)
        await see(pilot, "↑ occurrences")


async def test_every_theme_draws_the_chart():
    async with running() as pilot:
        for name in BUILTIN_THEMES:
            pilot.app.theme = name
            await pilot.pause()
            assert "█" in text(pilot, "TotalsPlot")


async def test_the_theme_and_the_pool_are_remembered():
    async with running() as pilot:
        await type_pool(pilot, "8k4m")
        pilot.app.theme = "nord"
        await see(pilot, "8k4x9", "#figures")
    async with running() as pilot:
        assert (pilot.app.theme, words(pilot, "#pool")) == ("nord", "8k4x9")
