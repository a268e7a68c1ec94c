"""The rules, as the form for a new match offers them."""

import re

import pytest

from rollkeep.game import CLASSIC, DARING, Match, Rules
from rollkeep_tui.present import language
from tests.app.driving import running
from tests.app.test_game_screen import match_of

WARNING = "Without Late abandon, whoever leads can lock the match by abandoning."


@pytest.mark.parametrize(
    ("clicks", "lit", "rules"),
    [
        ([], "Classic", CLASSIC),
        (["Daring"], "Daring", DARING),
        (["Daring", "Classic"], "Classic", CLASSIC),
        (["Retreat", "Daring"], "Daring", Rules(retreat=True, late_abandon=True, bait=True)),
        (["Classic"], "Classic", CLASSIC),
        (["Daring", "Daring"], "Daring", DARING),
        (["Bait:"], "", Rules(bait=True)),
        (["Bait:", "Late abandon:"], "Daring", DARING),
        (["Daring", "Bait:"], "Classic", Rules(late_abandon=True)),
        (["Easy computer", "Daring", "Classic"], "Classic", Rules(late_abandon=True)),
    ],
)
async def test_the_games_and_the_single_options_agree(clicks, lit, rules):
    async with running("game") as user:
        for label in clicks:
            await user.click_on(label)
        assert "".join(re.findall(r"\(●\) (\w+)", user.words("RulesControls"))) == lit
        assert user.words("#lock-warning") == ("" if rules.late_abandon else WARNING)
        await user.click("#start")
        assert match_of(user).rules == rules


async def test_the_down_key_stops_at_each_game_and_picks_none():
    async with running("game") as user:
        await user.press(*["down"] * 5)
        assert "(●) Classic" in user.words()
        await user.press("space", "enter")
        assert match_of(user).rules == DARING


async def test_solo_neither_inherits_nor_forgets_the_options_of_a_duel():
    async with running("game", match=Match.start(["Aiko", "Bo"], DARING)) as user:
        await user.press("n")
        await user.click_on("Solo")
        assert "Late abandon" not in user.words()
        await user.press("enter")
        assert match_of(user) == Match.start(["Aiko"])
        await user.press("n")
        await user.click_on("Duel")
        await user.press("enter")
        assert match_of(user) == Match.start(["Aiko", "Bo"], DARING)


async def test_the_flag_for_bait_opens_on_a_duel_even_after_a_solo():
    async with running("game", match=Match.start(["Aiko"])):
        pass
    async with running("game", rules=DARING) as user:
        await user.press("enter")
        assert match_of(user) == Match.start(["Aiko", ""], DARING)


@pytest.mark.parametrize("code", language.available())
async def test_the_form_and_its_refusal_fit_the_smallest_terminal(code):
    language.use(language.Language(code))
    async with running("game", size=(80, 22)) as user:
        await user.press(*"x" * 25, "enter")
        assert "24" in user.words(".problem")
        assert user.words("#lock-warning").endswith(".")
