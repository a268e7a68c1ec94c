"""What the narration, the hint and the review say of a match."""

from dataclasses import replace

import pytest

from rollkeep.game import Abandon, Bar, Match, Push, Rules, advise
from rollkeep.game.moves import DARING
from rollkeep.game.players import Level
from rollkeep.game.reviews import review
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.report import as_text
from rollkeep_tui.present.game import narration
from rollkeep_tui.present.game.hints import hint
from rollkeep_tui.present.game.review import review_report
from rollkeep_tui.present.game.stakes import if_you_cut, if_you_stop
from rollkeep_tui.present.game.story import story
from tests.core.game.test_computer import position
from tests.samples import finished

LATE = Rules(late_abandon=True)
A_CUT = [Push(Bar.LEFT, 140)] * 3  # of a pot of 70, by the first player


def beside_a_near_bar(number, lead, rules, level=None):
    """A cut costs the first player 60."""
    match = position(number, lead, (375, 375, 20, 375), pot=100)
    return replace(match, rules=rules, computers=(level, None))


@pytest.mark.parametrize(
    ("number", "lead", "rules", "why"),
    [
        (5, 90, LATE, "cut on purpose, to end the match while ahead"),
        (3, 90, LATE, "cut on purpose, before the pot could outgrow its lead"),
        (3, 90, DARING, "risked this cut, as it stays ahead even so"),
        (3, 0, DARING, "risked this cut to earn up to 74"),
    ],
)
def test_the_narration_says_why_strong_cut_and_guesses_at_nobody_else(number, lead, rules, why):
    cut = Push(Bar.TOP, 20)
    told = narration.told(beside_a_near_bar(number, lead, rules, Level.STRONG), cut)
    assert told == f"Game {number}: a {why}. b takes 80 of the pot of 100."
    for level in (None, Level.EASY):
        assert "a cut the circle." in narration.told(beside_a_near_bar(number, lead, rules, level), cut)


@pytest.mark.parametrize(
    ("number", "lead", "rules", "why"),
    [
        (5, 90, LATE, "a cut wins the match"),
        (4, 200, LATE, "an early cut is cheap"),
        (4, 150, DARING, "even a cut leaves you ahead"),
    ],
)
def test_the_hint_says_why_to_take_a_risk(number, lead, rules, why):
    assert hint(beside_a_near_bar(number, lead, rules)).startswith(f"Push the top bar (cut risk 86%): {why}.")


def test_the_hint_names_the_bait():
    match = replace(position(1, 0, (375, 375, 130, 375), pot=20), rules=DARING)
    chance = advise(match).chances[Bar.TOP]
    assert hint(match) == (
        f"Push the top bar (cut risk 8%): it may earn up to 74. Chance to win the match: {chance:.0%}."
    )


def test_the_hint_names_a_lock_and_offers_a_push():
    assert hint(Match.start(["a", "b"]).play(*A_CUT)) == (
        "Abandoning every game left would lock the match; Late abandon prevents that.\n"
        "To play on, push the left bar."
    )


def test_the_solo_hint_speaks_of_banking_only_where_it_is_allowed():
    match = Match.start(["a"], LATE).play(Push(Bar.RIGHT, 140))
    assert "bank" not in hint(match).casefold()
    assert hint(match.play(Push(Bar.RIGHT, 140))).endswith("banking scores 70.")


@pytest.mark.parametrize(
    ("rules", "in_full", "in_brief"),
    [
        (Rules(), "Classic", "Classic"),
        (Rules(True, True), "Classic, Retreat, Late abandon", "Retreat, Late abandon"),
        (DARING, "Daring", "Daring"),
        (Rules(True, True, True), "Daring, Retreat", "Daring, Retreat"),
        (Rules(bait=True), "Bait alone", "Bait alone"),
    ],
)
def test_the_names_of_the_rules(rules, in_full, in_brief):
    assert narration.rules_in_words(rules, solo=False) == in_full
    assert narration.rules_in_brief(rules, solo=False) == in_brief


def test_with_bait_the_scores_add_up():
    match = Match.start(["a", "b"], DARING).play(*A_CUT, Push(Bar.TOP, 140))
    assert narration.score_report(match).answer.splitlines()[:3] == [
        "Game 1: a cut the circle. Of the pot of 18, b takes 15 and leaves 3.",
        "Scored by pushes: a 10, b 52",
        "Total: a 13, b 67",
    ]


def test_the_story_of_a_duel():
    """The first player pushes the one bar that can cut, and cuts; the second then locks the match."""
    found = review(Match.start(["a", "b"]).play(*A_CUT, *[Abandon()] * 4))
    pushing = f"{found.decisions[2].worth:.0%}"
    assert story(found) == [
        "Turning point (move 3): from then on, b always had 99% or more to win.",
        f"Unluckiest push (move 3): a cut at 33% risk. To win: {pushing} → 0%.",
        f"Costliest choice (move 3): a pushed the left bar. To win: 50% → {pushing}.",
    ]


@pytest.mark.parametrize("seed", range(3))
def test_the_story_picks_the_extremes(seed):
    found = review(finished(["a", "b"], seed, DARING))
    luck = []
    for decision, after in zip(found.decisions, found.prospects[1:], strict=True):
        for_the_mover = 1 - after if decision.game.turn else after
        luck.append(0 if decision.chosen == Abandon() else for_the_mover - decision.worth)
    assert found.luckiest.decision.number == 1 + luck.index(max(luck))
    assert found.unluckiest.decision.number == 1 + luck.index(min(luck))
    winners_chances = [1 - chance if found.match.winner else chance for chance in found.prospects]
    turn = found.turning_point.decision.number
    assert winners_chances[turn - 1] < 2 / 3 <= min(winners_chances[turn:])


def test_the_story_of_a_solo():
    found = review(
        Match.start(["a"]).play(*[Push(Bar.RIGHT, 140)] * 2, Push(Bar.RIGHT, 94), Push(Bar.RIGHT, 1))
    )
    others = 4 * 653.807 / 5  # the four games to come
    assert story(found)[0] == "Best play scores 654 on average."
    assert story(found)[1].startswith("Luckiest push (game 1): a stayed clear at 33% risk.")
    assert story(found)[1].endswith(f"→ {others + 169:.0f}.")
    assert story(found)[-1].startswith(
        f"Costliest choice (game 1): a did not bank. Expected total: {others + 169:.0f}"
    )


def test_a_small_mistake_does_not_seem_to_cost_nothing():
    found = review(Match.start(["a", "b"]).play(Push(Bar.LEFT, 0)))
    assert story(found) == ["No choice was clearly worse than the best one."]
    slip = found.decisions[0]._replace(worth=0.496, best_worth=0.5)
    text = as_text(review_report(replace(found, decisions=(slip,), prospects=(0.5, 0.496))))
    assert "To win: 50.0% → 49.6%." in text
    assert "49.6% 50.0% -0.4%" in " ".join(text.split())


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("players", [["a"], ["a", "b"]])
@pytest.mark.parametrize("rules", [Rules(), LATE])
def test_each_line_of_the_first_instruction_fits(code, players, rules):
    language.use(language.Language(code))
    match = Match.start(players, rules)
    assert max(len(narration.how_to_push(match)), len(narration.why_to_push(match))) <= 78


def test_french_calls_the_computer_as_a_player_would():
    language.use(language.Language("fr"))
    match = Match.start(["", "Bastien"], computers=[Level.STRONG, None])
    push = Push(Bar.RIGHT, 59)
    pushed = language.say(narration.told(match, push))
    assert pushed == "L'ordinateur pousse la barre de droite de 5,9\N{NO-BREAK SPACE}: cagnotte +2."
    stakes = if_you_cut(match.play(A_CUT[0]))
    assert stakes == "Si vous coupez\N{NO-BREAK SPACE}: 2 pour vous, 12 pour l'ordinateur."
    both = Match.start(["", ""], computers=[Level.STRONG, Level.EASY])
    assert language.say(narration.told(both, push)).startswith("Ordinateur fort pousse")


@pytest.mark.parametrize("code", language.available())
def test_the_longest_label_of_abandon_fits_its_button(code):
    language.use(language.Language(code))
    for number in (4, 5):
        match = replace(position(number, 0, (20, 20, 20, 20), pot=1500), players=("a", "b" * 24))
        assert len(if_you_stop(match)) <= 49
