"""The form for a new match: three choices, and the other rules behind a button."""

import re

import pytest

from rollkeep.game import Match, Rules
from rollkeep.game.moves import CLASSIC, DARING
from rollkeep.game.players import Level
from rollkeep_tui.present.common import language
from tests.app.driving import running
from tests.app.game.test_screen import match_of


@pytest.mark.parametrize(
    ("choice", "match"),
    [
        ("Solo", Match.start([""])),
        ("Two players", Match.start(["", ""], CLASSIC)),
        ("Against the computer", Match.start(["", ""], DARING, [None, Level.EASY])),
    ],
)
async def test_each_choice_starts_its_own_game_and_nothing_warns_of_the_lock(choice, match):
    async with running("game") as user:
        assert not re.search("lock|Retreat|Bait", user.words())
        await user.click_on(choice)
        await user.click("#start")
        assert match_of(user) == match
        assert "lock" not in user.words()


@pytest.mark.parametrize(
    ("choice", "clicks", "lit", "rules"),
    [
        ("Two players", ["Daring:"], "Daring", DARING),
        ("Two players", ["Daring:", "Classic:"], "Classic", CLASSIC),
        ("Two players", ["Retreat:", "Daring:"], "Daring", Rules(retreat=True, late_abandon=True, bait=True)),
        ("Two players", ["Classic:"], "Classic", CLASSIC),
        ("Two players", ["Bait:"], "", Rules(bait=True)),
        ("Two players", ["Bait:", "Late abandon:"], "Daring", DARING),
        ("Against the computer", ["Daring:"], "Daring", DARING),
        ("Against the computer", ["Classic:"], "Classic", Rules(late_abandon=True)),
        ("Solo", ["Retreat:"], "", Rules(retreat=True)),
    ],
)
async def test_the_games_and_the_single_options_agree(choice, clicks, lit, rules):
    async with running("game") as user:
        await user.click_on(choice)
        await user.click("#rules")
        for label in clicks:
            await user.click_on(label)
        assert "".join(re.findall(r"\(●\) (\w+):", user.words())) == lit
        await user.click("#done")
        await user.click("#start")
        assert match_of(user).rules == rules


async def test_the_computer_takes_either_seat_or_both_and_never_none():
    async with running("game") as user:
        await user.press("down")
        await user.click("#rules")
        await user.press("up", "up", "left")  # a person takes the second seat
        assert "The computer needs a seat." in user.words()
        await user.press("up", "right", "enter")
        await user.click("#start")
        assert match_of(user).computers == (Level.EASY, None)
        await user.press("n")
        await user.click("#rules")
        await user.press("up", "up", "left", "enter")
        await user.click("#start")
        assert match_of(user).computers == (Level.EASY, Level.STRONG)


async def test_each_choice_remembers_its_own_rules():
    async with running("game") as user:
        for choice, option in (("Solo", "Retreat:"), ("Two players", "Daring:"), ("Against", "Classic:")):
            await user.click_on(choice)
            await user.click("#rules")
            await user.click_on(option)
            await user.click("#done")
        await user.click("#start")
    async with running("game") as user:
        assert "(●) Against the computer" in user.words()
        each = [line.strip() for line in user.text("#rules-of-each").splitlines()]
        assert each == ["Retreat", "Daring", "Late abandon"]


async def test_the_flag_for_bait_opens_on_a_duel_even_after_a_solo():
    async with running("game", match=Match.start(["Aiko"])):
        pass
    async with running("game", rules=DARING) as user:
        await user.press("enter")
        assert match_of(user) == Match.start(["Aiko", ""], DARING)


@pytest.mark.parametrize("code", language.available())
async def test_the_form_its_offer_and_its_refusal_fit_the_smallest_terminal(code):
    language.use(language.Language(code))
    async with running("game", match=Match.start(["a", "b"])) as user:
        await user.press("left")
    async with running("game", size=(80, 22)) as user:
        await user.click("#name-0")
        await user.press(*"x" * 25, "enter")
        assert "24" in user.words(".problem")
        screen = user.app.screen
        assert all(screen.can_view_entire(each) for each in screen.query("ActionButton, #pitch"))
