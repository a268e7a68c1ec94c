"""Each tab's export, in each format: the data beside known values, and the pages beside the screen."""

import csv
import json
import re
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from rollkeep.dice.notation import read_request
from rollkeep_tui import system
from tests.app.driving import running
from tests.cli.test_spreadsheets import rows_of_csv, rows_of_workbook
from tests.samples import REFERENCE, save_without_masteries

JSON = ("--format", "json")
BANDIT = "<b>&*Ban|dit"  # a name that is markup in HTML and in Markdown


class Exported:
    """What the tab on show writes."""

    @classmethod
    async def by(cls, user):
        exported = cls()
        exported.screen = user.words()
        if "i details" in exported.screen:
            await user.press("i")
            exported.screen += " " + user.words()
            await user.press("escape")
        for ending in ("csv", "json", "md", "html"):
            await user.press("e", "tab", "ctrl+u", *f"x.{ending}", "enter", together=True)
            path = Path(f"x.{ending}")
            setattr(exported, ending, path.read_text(encoding="utf-8"))
            path.unlink()
        await user.press("e", "tab", "ctrl+u", "x", "enter", together=True)
        assert rows_of_workbook("x.xlsx") == rows_of_csv(exported.csv)
        Path("x.xlsx").unlink()
        return exported

    @property
    def rows(self):
        return [
            {column: as_number_if_one(cell) for column, cell in row.items()}
            for row in csv.DictReader(self.csv.splitlines())
        ]

    @property
    def data(self):
        return json.loads(self.json)

    def assert_pages_hold(self, *shown):
        """Each text is on the screen and on both pages, whose tables are the same, cell for cell."""
        from_markdown = MarkdownIt("gfm-like").render(self.md)
        assert cells_of(self.html) == cells_of(from_markdown)
        for text in shown:
            assert text in self.screen
            assert text in words_of(self.html)
            assert text in words_of(from_markdown)


def as_number_if_one(cell):
    try:
        return float(cell)
    except ValueError:
        return cell


def cells_of(page):
    return [unescape(cell).strip() for cell in re.findall(r"<t[dh](?: [^>]*)?>([^<]*)</t[dh]>", page)]


def words_of(page):
    return " ".join(unescape(re.sub("<[^>]*>", " ", page)).split())


def near(row):
    return pytest.approx(row, abs=1e-7)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(system, "draw_seed", lambda: 3)


@pytest.fixture
def folder(home):
    """Goro against Sayo, and a bandit whose name is markup."""
    folder = save_without_masteries(home, "bandit", "goro", "sayo")
    bandit = folder / "bandit.toml"
    (folder / "z.toml").write_text(bandit.read_text().replace("Bandit", BANDIT))
    bandit.unlink()
    return folder


async def test_chart(rollkeep):
    async with running(request=read_request("6k3 tn 15 r:1")) as user:
        exported = await Exported.by(user)
        exported.screen = user.words(".answer")
        await user.press("i")
        exported.screen += user.words("#details")
    simulated = rollkeep("simulate", "6k3", "--seed", 3, *JSON).json
    (exact,) = rollkeep("odds", "6k3", "--tn", 15, "--raises", 1, *JSON).json
    assert exported.data == simulated | {"exact": exact}
    by_total = {row["total"]: row for row in exported.rows}
    assert by_total[3] == near({"total": 3, "count": 0, "chance": 1e-6, "at_least": 1})
    assert by_total[20]["at_least"] == near(0.8199214)
    assert [[total, row["count"]] for total, row in by_total.items() if row["count"]] == simulated["counts"]
    exported.assert_pages_hold("6k3 makes TN 20 in 82.0% of rolls.", "median 25 25", "std dev 8.32 8.35")


async def test_raises(rollkeep):
    async with running(request=read_request("6k3 tn 15")) as user:
        await user.press("2")
        exported = await Exported.by(user)
    known = [(0, 15, 0.9700338), (1, 20, 0.8199214), (2, 25, 0.51575508)]
    for row, (raises, tn, chance) in zip(exported.rows, known, strict=False):
        assert row == near({"raises": raises, "tn": tn, "chance": chance})
    data = exported.data
    assert data.pop("raises") == list(map(near, exported.rows))
    assert [data] == rollkeep("odds", "6k3", "--tn", 15, *JSON).json
    exported.assert_pages_hold("6k3 can call 1 raise at TN 15 and keep 75% or better.", "3 30 30.9%")


async def test_what_if():
    async with running() as user:
        await user.press("2", "tab")
        exported = await Exported.by(user)
    as_it_is, _, plus_five, *_, emphasis = exported.rows
    assert as_it_is == near({"boost": "as it is", "pool": "6k3", "tn": 25, "chance": 0.51575508, "change": 0})
    assert plus_five == near(
        {"boost": "'+5", "pool": "6k3+5", "tn": 25, "chance": 0.8199214, "change": 0.30416632}
    )
    assert exported.data[-1] == near(emphasis)
    assert emphasis["chance"] == near(0.573178667458)
    exported.assert_pages_hold("+1k1 (Void) helps most at TN 25: from 51.6% to 85.6%.", "6k3+5 82.0% +30.4%")


async def test_compare(rollkeep):
    async with running() as user:
        await user.press("p", "left")
        exported = await Exported.by(user)
        exported.screen = user.words("CompareView .answer") + user.words("CompareView #figures")
    assert exported.rows == [
        near({"pool": "6k3", "mean": 26.5418219552, "tn": 25, "chance": 0.51575508}),
        near({"pool": "5k3", "mean": 24.512605027, "tn": 25, "chance": 0.416697}),
    ]
    assert exported.data == rollkeep("odds", "6k3", "5k3", "--tn", 25, *JSON).json
    exported.assert_pages_hold("6k3 does best at TN 25, with 51.6%.", "6k3 51.6% 26.5", "5k3 41.7% 24.5")
    legend = re.findall(r'<tspan fill="(#\w+)">━</tspan> (\w+)', exported.html)
    inks = re.findall(r'<polyline stroke="(#\w+)"', exported.html)
    assert legend == list(zip(inks, ["6k3", "5k3"], strict=True))


async def test_versus(rollkeep):
    async with running(request=read_request("1k1u+3")) as user:
        await user.press("v", "end", "ctrl+u", *"1k1u", "enter")
        exported = await Exported.by(user)
        exported.screen = user.words("VersusView .answer") + user.words("VersusView #figures")
    chances = {"win": 0.72, "tie": 0.07, "lose": 0.21}  # counted among the 100 pairs of faces
    margins = {"win_by_5": 0.36, "win_by_10": 0.06, "lose_by_5": 0.03, "lose_by_10": 0}
    assert exported.rows == [near({"first": "1k1u+3", "second": "1k1u"} | chances | margins)]
    assert exported.data == rollkeep("versus", "1k1u+3", "1k1u", *JSON).json
    exported.assert_pages_hold(
        "1k1u+3 beats 1k1u in 72.0% of contests.", "win 72.0% 36.0% 6.0%", "tie 7.0%", "lose 21.0% 3.0% 0%"
    )


async def test_table(rollkeep):
    async with running(request=read_request("6k3x8 tn 20")) as user:
        await user.press("4")
        chances = await Exported.by(user)
        await user.click("#means")
        means = await Exported.by(user)
    assert chances.rows[4] == near({"rolled": 3, "kept": 2, "mean": 20.4464527281, "chance": 0.447533})
    assert means.rows[4] == near({"rolled": 3, "kept": 2, "mean": 20.4464527281})
    assert chances.data == rollkeep("table", "--reroll", 8, "--tn", 20, *JSON).json
    assert means.data == rollkeep("table", "--reroll", 8, *JSON).json
    chances.assert_pages_hold("is the smallest pool to make TN 20 in 75% of rolls.", " 44.8% ")
    means.assert_pages_hold("The mean total of each pool XkYx8.", " 20.4 ")


async def test_rolls(rollkeep):
    async with running(request=read_request("3k2e tn 21")) as user:
        await user.press("l", "l", *"<i>", "enter", "d", *"1>8 3 10+3", "enter", "d", *"2 3 4", "enter")
        exported = await Exported.by(user)
    both = {"label": "<i>", "pool": "3k2e", "tn": 21}
    assert [{column: row[column] for column in row if column != "when"} for row in exported.rows] == [
        both | {"dice": "1>8 3 10+3", "total": 21, "success": "True"},
        both | {"dice": "2 3 4", "total": 7, "success": "False"},
    ]
    assert exported.data == rollkeep("log", *JSON).json
    exported.assert_pages_hold("<i> 3k2e", "21 21 ✔", "7 21 ✖")


async def test_attack(folder, rollkeep):
    async with running("fight", size=(140, 45)) as user:
        await user.click("#wounds")
        await user.press("end", "ctrl+u", *"30", "enter", *"+" * 15, "x", "v")
        exported = await Exported.by(user)
    plans = REFERENCE["attacks"][1]["plans"]
    as_in_csv = [
        {key: str(value) if type(value) is bool else value for key, value in plan.items()} for plan in plans
    ]
    assert exported.rows == list(map(near, as_in_csv))
    assert (
        exported.data == rollkeep("attack", "sayo", "goro", "--wounds", 15, "--target-wounds", 30, *JSON).json
    )
    exported.assert_pages_hold(
        "Likeliest to drop Goro: Full Attack, Feint (70.1%).",
        "Full Attack, Feint, Void 10k6e 35 97.1% 5k2 22.3 83.5%",
    )


async def test_fight(folder, rollkeep):
    async with running("fight") as user:
        await user.click_on("With plain tactics")
        exported = await Exported.by(user)
    plain = {"tactics": "plain", "their_tactics": "plain", "win": 0.461636407, "lose": 0.538363593}
    assert exported.rows[0] == near(plain | {"undecided": 0, "initiative": 0.0992312128, "rounds": 3.9142031})
    wins = {(row["tactics"], row["their_tactics"]): row["win"] for row in exported.rows}
    assert [wins["best", "plain"], wins["best", "best"]] == near([0.7780982909, 0.6049066201])
    assert exported.data == [
        rollkeep("fight", "goro", "sayo", "--tactics", mine, "--their-tactics", theirs, *JSON).json
        for mine, theirs in wins
    ]
    exported.assert_pages_hold(
        "Goro wins 46.2% of fights and Sayo 53.8%.",
        "Goro plays best 77.8% 22.2% 0%",
        "Best plan for Goro: Full Attack.",
    )


async def test_iaijutsu(folder, rollkeep):
    async with running("fight") as user:
        await user.press("2", "x", "space")
        exported = await Exported.by(user)
    case = REFERENCE["iaijutsu"][1]
    strikes = dict(zip(("strikes_first", "strikes_second"), case["strikes_first"], strict=True))
    assert exported.rows == [
        near(strikes | {key: case[key] for key in ("kharmic", "win", "lose", "undecided")})
    ]
    assert exported.data == rollkeep("iaijutsu", "sayo", "goro", "--no-center", *JSON).json
    exported.assert_pages_hold(
        "Sayo wins 89.8% of duels and Goro 0.6%.",
        "strikes first 87.8% 2.8%",
        "Goro draws first blood 0.6%",
        "kharmic strike: nobody wins 9.4%",
        "both miss: undecided 0.2%",
    )


async def test_party(folder, rollkeep):
    async with running("encounter") as user:
        await user.press("3", "a", *BANDIT[:4], "enter", "down")
        exported = await Exported.by(user)
    (case,) = REFERENCE["parties"]
    members = zip(("Goro", "Sayo", BANDIT), ("5k3e-5", "4k4u", "2k2u"), case["chances"], strict=True)
    assert exported.rows == [
        near({"name": name, "pool": pool, "tn": 15, "chance": chance, "all": case["all"], "any": case["any"]})
        for name, pool, chance in members
    ]
    data = exported.data
    assert data.pop("improve") == [
        rollkeep("improve", who, "stealth", "--tn", 15, *JSON).json for who in ("goro", "sayo", "z")
    ]
    assert data == rollkeep("party", "stealth", "--tn", 15, *JSON).json
    exported.assert_pages_hold(
        "all succeed in 14.9% of tries, and at least one in 98.3%.",
        f"{BANDIT} 2k2u 94.0% 64.0% 21.0%",
        "For Sayo, the best buy is a rank of Stealth, for 1 XP.",
        "a rank of Stealth 1 5k4 96.8% +6.8% +6.8%",
    )


async def test_characters(folder, rollkeep):
    async with running("fight", size=(200, 45)) as user:
        await user.press("3")
        exported = await Exported.by(user)
    pools = {"attack": "7k3", "damage": "6k3", "initiative": "4k2"}
    figures = {"armor_tn": 20, "reduction": 3, "void_points": 2, "most_wounds": 45}
    assert exported.rows[0] == {"name": "Goro"} | pools | figures
    assert exported.data[:3] == rollkeep("characters", *JSON).json
    exported.assert_pages_hold(
        "Goro 7k3 6k3 4k2 20 3 45 2",
        f"{BANDIT} 5k3 5k2 3k2 18 1 30 0",
    )
    assert "Goro: Earth 3, Water 2, Fire 2, Air 2, Void 2. Wounds up to 15, 21 (+3)," in words_of(
        exported.html
    )
