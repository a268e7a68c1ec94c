"""The figures on the screens, once the user has moved away from what each opens with."""

import json
import re
import shutil

import pytest

from rollkeep import odds, parse
from rollkeep.combat import attack, fight, iaijutsu, improve
from rollkeep.combat.rules.situation import Situation
from rollkeep.dice.notation import read_request
from rollkeep.game import Abandon, Bar, Match, Push, Rules
from rollkeep_tui import system
from rollkeep_tui.app.widgets.chart import ChartPlot
from rollkeep_tui.present.fight.attacks import plan_in_words
from tests.app.driving import running
from tests.app.game.test_screen import label_on
from tests.contract.test_release import RELEASE_1_1
from tests.core.combat.thrown import thrown_attack
from tests.samples import save_without_masteries, without_masteries

GORO = without_masteries("goro")
SAYO = without_masteries("sayo")


@pytest.fixture
def folder(home):
    save_without_masteries(home, "goro", "sayo")


def chart_on(user):
    return getattr(user.app.screen, "view", user.app.screen).query_one(ChartPlot).chart


def lines_at(total, chart):
    return {name: line[total - chart.first_step] for name, line in zip(chart.names, chart.lines, strict=True)}


async def wound_both(user, attacker, target):
    await user.click("#wounds")
    await user.press("end", "ctrl+u", *str(attacker), "enter", *"+" * target)


async def test_each_chart_of_the_dice_screen_is_of_its_pools_and_tn():
    async with running(request=read_request("5k3 tn 20 r:1")) as user:
        five = odds("5k3")
        six = odds("6k3")
        assert (chart_on(user).exact.mean, chart_on(user).tn) == (five.mean, 25)
        assert chart_on(user).columns.mean == pytest.approx(five.mean, abs=0.2)
        await user.press("2")
        assert (chart_on(user).columns.mean, chart_on(user).tn) == (five.mean, 25)
        await user.press("tab", "end")
        assert lines_at(25, chart_on(user)) == {
            "as it is": five.at_least(25),
            "emphasis": odds("5k3e").at_least(25),
        }
        await user.press("i", "end")
        assert "● as it is ▲ emphasis" in user.words()
        await user.press("escape")
        await user.press("p", "/", *"6k3", "enter")
        assert lines_at(30, chart_on(user)) == {"5k3": five.chance(30), "6k3": six.chance(30)}
        assert chart_on(user).marks == [(25, "TN 25")]
        await user.click_on("beats")
        assert lines_at(30, chart_on(user)) == {"6k3": six.chance(30), "5k3": five.chance(30)}
        assert "● 6k3 ▲ 5k3" in user.words()
        await user.press("d", *"1 2 3 4 5 10+6")
        assert (chart_on(user).columns.mean, chart_on(user).pointer) == (six.mean, (25, "this roll"))


async def test_the_meters_are_as_long_as_their_chances(folder):
    def meters(selector):
        return [meter.count("■") / len(meter) for meter in re.findall("[■·]{8,}", user.text(selector))]

    async with running() as user:
        await user.press("2")
        assert meters("WhatIfView") == pytest.approx([0.516, 0.856, 0.82, 0.765, 0.602, 0.573], abs=0.02)
    async with running(size=(100, 32)) as user:
        await user.press("f4", "2")
        assert meters("#focus") == pytest.approx(iaijutsu(GORO, SAYO).strikes_first, abs=0.02)
        assert meters("#outcomes") == pytest.approx([0.021, 0.889, 0.091, 0], abs=0.02)


async def test_a_swap_takes_each_ones_wounds_along(folder):
    async with running("fight", size=(140, 45)) as user:
        await wound_both(user, 30, 15)
        await user.press("x", "v")
        assert re.search("Sayo ▼ wounds ◂ 15 .* Goro ▼ wounds ◂ 30 ", user.words())
        assert "Full Attack, Feint, Void 10k6e 35 97.1% 5k2 22.3 83.5%" in user.words("#plans")


async def test_the_attack_chart_is_of_the_plan_under_the_cursor(folder):
    async with running("fight", size=(140, 40)) as user:
        await user.press(*"+" * 12, "v")
        await user.click_on("Full Attack, Feint, Void")
        chart = user.app.screen.query_one("AttackView ChartPlot").chart
        assert chart.columns.mean == pytest.approx(26.9056656209)
        assert chart.tn == 19  # Sayo is Down at 31 wounds
        assert chart.marks == [
            (3, "+5"),
            (7, "+10"),
            (11, "+15"),
            (15, "+20"),
            (19, "Down"),
        ]
        assert "█ target stays up █ target drops +5…: its wound penalty" in user.words()


async def test_a_thrown_attack_is_the_chosen_plan_with_the_attackers_wounds(folder, home, monkeypatch):
    monkeypatch.setattr(system, "draw_seed", lambda: 1)
    async with running("fight") as user:
        await user.press("x")
        await wound_both(user, 15, 30)
        await user.press("v", "home", "down", "t")
        (notice,) = user.notices()
    (result,) = thrown_attack(SAYO, GORO, attack(SAYO, GORO, 15)[1].plan, Situation(wounds=15), seed=1)
    hit, damage = map(json.loads, (home / "rolls.jsonl").read_text().splitlines())
    assert (hit["label"], hit["tn"], hit["total"]) == ("Sayo attacks Goro", 40, result.attack.total)
    assert (damage["label"], damage["tn"]) == ("Sayo's damage on Goro", None)
    assert parse(damage["pool"]) == parse("6k2").plus(bonus=min((hit["total"] - 40) // 2, 10))
    assert notice.endswith(f"rolls {damage['total']}. That deals {damage['total'] - 3} wounds.")


async def test_the_chart_of_wins_the_other_tactics_and_the_map_are_the_cores(folder):
    plain = fight(SAYO, GORO)
    best_answer = fight(SAYO, GORO, "best", "plain")
    async with running("fight", size=(140, 70)) as user:
        await user.press("x")
        assert [line[3] for line in chart_on(user).lines] == list(plain.won_by[2])
        assert f"Sayo plays best {best_answer.win:.1%}" in user.words("#tactics")
        for name, wounds in zip(("Sayo", "Goro"), plain.wounds_of_winner, strict=True):
            assert f"{name} wins with {wounds.mean:.1f} wounds on average" in user.words("#other-tactics")
        await user.press("i")
        _, the_map = user.text("#details").split("Goro in columns.")
        theirs, *rows = [line.split() for line in the_map.splitlines() if re.match(r" *\d", line)]
        legend = dict(re.findall(r"^(\S{3}) (.*Attack.*?) *$", the_map, re.M))
        assert (theirs[0], theirs[-1], rows[0][0], rows[-1][0]) == ("0", "45", "0", "30")
        for mine, *tiles in rows:
            plans = [best_answer.plan(int(mine), int(wounds)) for wounds in theirs]
            assert [legend[tile] for tile in tiles] == list(map(plan_in_words, plans))


async def test_purchases_and_open_in_dice_are_for_the_member_under_the_cursor(folder):
    async with running("encounter", size=(120, 40)) as user:
        await user.press("3")
        await user.click("#party-tn")
        await user.press("end", "ctrl+u", *"20", "enter")
        for member in (GORO, SAYO):
            assert f"Experience for {member.name}" in user.words()
            for each in improve(member, "stealth", 20):
                assert f" {each.cost} {each.gain:+.1%}" in user.words("#purchases")
            await user.press("down")
        await user.press("o")
        assert "4k4u makes TN 20 in 66.3% of rolls." in user.words(".answer")


async def test_the_gaps_risks_and_stakes_beside_the_board():
    pushes = [Push(Bar.LEFT, 140), Push(Bar.LEFT, 140), Push(Bar.TOP, 75), Push(Bar.TOP, -25)]
    match = Match.start(["Aiko", "Bo"], Rules(retreat=True)).play(Push(Bar.TOP, 140), Abandon(), *pushes)
    async with running("game", match=match) as user:
        assert "Game 2 of 5 · Bo to play" in user.words("BoardPanel")
        assert "Classic, Retreat" in user.words("BoardPanel")
        assert [label_on(user, bar) for bar in Bar] == ["← 29%", "→ 0%", "↑ 0%", "↓ 0%"]
        assert re.findall(r"\d+(?![\d%])", user.text("BoardCanvas")) == ["83"]
        assert user.words("#abandon") == "Abandon: 42 for Aiko, 41 carried over"
        assert user.words("#player-0 .games") == "game 1 7 game 2 · game 3 · game 4 · game 5 ·"
        assert user.words("#player-1 .games").startswith("game 1 ⚑ 0 game 2 ·")
        assert user.words("#message") == (
            "Aiko saw the top bar retreat by 2.5: pot +2. If you cut: 16 for you, 67 for Aiko."
        )
        await user.press("i")
        assert "← left 9.5 29% → right 37.5 0% ↑ top 32.5 0% ↓ bottom 37.5 0%" in user.words("#details")


async def test_a_home_that_1_1_wrote_opens_whole(home):
    shutil.copytree(RELEASE_1_1 / "home", home)
    async with running() as user:
        assert "Pool: 8k4x9e+7 luck" in user.words()
        assert "TN 30, +3 for wounds, 1 raise, 1 free raise: the roll must meet 33." in user.words()
        await user.press("2", "i")
        assert "This assumes Void 3" in user.words()
        await user.press("escape", "3")
        assert re.fullmatch(r"pool chance mean 6k3 .*", user.words("CompareView #figures"))
        assert "8k4x9e+7 luck" in user.words("CompareTab #chart")
        assert user.words("#rival") == "7k4"
        await user.press("l")
        assert "Épée" in user.words("#log")
        await user.press("f4")
        assert re.search("Daigo ▼ .* Kaede ▼", user.words())
        await user.press("3")
        assert re.findall(r"^\w+", user.text("#roster"), re.M)[1:] == [
            *("Oni", "Ryōko", "Tetsuo"),
            *("Daigo", "Kaede", "Ogre", "Renjiro", "Suzu", "Yurei", "Goblin"),
            *("Bandit", "Ashigaru", "Ronin", "Bushi"),
        ]
        await user.press("f3")
        assert user.words("#name-0") == "Aiko"
        await user.press("enter", "s")
        assert re.search(r"Aiko Solo \d+, unfinished", user.words("#matches"))
        assert "Aiko, ★ Bastien Classic 409–593" in user.words("#matches")
        assert user.notices() == []
