import json
from random import Random

import pytest

from rollkeep.game import Abandon, Bar, Match, Push, Rules, advise
from rollkeep.game.computer import careless_choice
from rollkeep.game.moves import DARING
from rollkeep.game.players import Level
from rollkeep_tui.sessions.game import repeats
from rollkeep_tui.sessions.game.match import MatchSession
from rollkeep_tui.sessions.game.matches import MatchArchive
from rollkeep_tui.sessions.game.repeats import Repeats
from rollkeep_tui.sessions.game.setup import MatchKind, MatchSetup, remember_setup
from rollkeep_tui.storage.settings import Settings
from tests.storage.test_home import opened, stored

LONGEST_LEFT = Push(Bar.LEFT, 140)


@pytest.fixture
def folder(home):
    folder = opened(home)
    yield folder
    folder.close()


def session_of(match, folder):
    return MatchSession(MatchArchive(folder).open_new(match), seed=7)


def test_a_resumed_match_tells_its_story_and_keeps_a_cut_on_show(folder):
    start = Match.start(["Aiko", "Bo"], computers=["easy", None])
    session = session_of(start.play(Push(Bar.TOP, 140), Abandon(), *[LONGEST_LEFT] * 3), folder)
    assert [told.sentence for told in session.story] == [
        "Aiko pushed the top bar by 14.0: pot +14.",
        "Game 1: Bo abandoned a pot of 14. Aiko takes 7, and 7 carries over.",
        "Bo pushed the left bar by 14.0: pot +14.",
        "Aiko pushed the left bar by 14.0: pot +56.",
        "Game 2: Bo cut the circle. Of the pot of 77, Aiko takes 62 and leaves 15.",
    ]
    assert (session.shown.number, session.waiting, session.computer, session.person_to_move) == (
        2,
        True,
        None,
        False,
    )
    session.go_on()
    assert (session.shown.number, session.waiting, session.computer, session.person_to_move) == (
        3,
        False,
        "easy",
        False,
    )


def test_the_last_abandon_loses_the_rest(folder):
    match = Match.start(["Aiko", "Bo"]).play(
        *[Abandon()] * 4, Push(Bar.TOP, 120), Push(Bar.TOP, 0), Push(Bar.LEFT, 0)
    )
    session = session_of(match, folder)
    session.play(Abandon())
    assert session.story[-1].sentence == "Game 5: Bo abandoned a pot of 21. Aiko takes 11, and 10 is lost."
    folder.wait()
    assert [path.parent.name for path in folder.path.glob("*/*.json")] == ["finished"]


def test_each_level_thinks_in_its_own_way_and_not_with_the_luck_of_the_distances(folder):
    session = session_of(Match.start(["", ""], computers=[Level.EASY, Level.STRONG]), folder)
    twin = session_of(Match.start(["", ""]), folder)
    for number in range(8):
        match = session.match
        expected = advise(match).choice if match.turn else careless_choice(match, Random(f"7 {number}"))
        assert session.thinker()() == expected
        session.play(expected)
        twin.play(expected)
    assert session.match.moves == twin.match.moves


def played_through_the_opening(session):
    session.play_the_opening()
    while session.is_playing_the_opening:
        session.play(session.thinker()())
    return session.match


def test_the_opening_is_the_safest_push_again_and_again(folder):
    by_hand = session_of(Match.start(["Aiko", "Bo"]), folder)
    while not by_hand.shown.board.all_within_reach:
        by_hand.play(by_hand.shown.board.widest)
    assert played_through_the_opening(session_of(by_hand.match.again(), folder)) == by_hand.match


def test_in_the_opening_the_computer_still_chooses_and_may_end_it(folder):
    strong_leads = Match.start(["Aiko", ""], computers=[None, Level.STRONG]).play(*[LONGEST_LEFT] * 3)
    session = session_of(strong_leads, folder)
    session.go_on()
    assert played_through_the_opening(session) == strong_leads.play(Abandon())


def test_a_long_match_is_resumed_whole_with_the_end_of_its_story(folder):
    match = Match.start(["Aiko", "Bo"]).play(*[Push(Bar.TOP, 0)] * 100, LONGEST_LEFT)
    session = session_of(match, folder)
    assert (session.match, session.shown) == (match, match.game)
    assert session.story[-1].sentence == "Aiko pushed the left bar by 14.0: pot +14."


def test_a_match_is_saved_at_each_move_until_it_is_discarded(folder):
    session = session_of(Match.start(["Aiko"]), folder)
    session.discard()  # before there is a file
    session.play(Bar.RIGHT)
    folder.wait()
    assert stored(folder.path) == [session.match]
    session.discard()
    folder.wait()
    assert stored(folder.path) == []


def test_the_setup_remembers_each_name_while_its_seat_is_empty_or_the_computers(folder):
    settings = Settings(folder)
    rules = {MatchKind.SOLO: Rules(), MatchKind.TWO_PLAYERS: Rules(), MatchKind.COMPUTER: DARING}
    assert MatchSetup.remembered(settings) == MatchSetup(
        MatchKind.TWO_PLAYERS, ("", ""), rules, (None, "easy")
    )
    late = Rules(late_abandon=True)
    remember_setup(settings, Match.start(["", "Bo"], Rules(retreat=True)))
    remember_setup(settings, Match.start(["Aiko", ""], late, [None, "strong"]))
    remember_setup(settings, Match.start(["Cy"]))
    folder.wait()
    rules |= {MatchKind.TWO_PLAYERS: Rules(retreat=True), MatchKind.COMPUTER: late}
    assert MatchSetup.remembered(Settings(folder)) == MatchSetup(
        MatchKind.SOLO, ("Cy", "Bo"), rules, (None, "strong")
    )


@pytest.mark.parametrize(
    ("stored_by_1_2", "kind", "levels", "rules"),
    [
        ({"bait": True, "late_abandon": True}, MatchKind.TWO_PLAYERS, (None, None), DARING),
        ({"seats": ["strong", "person"]}, MatchKind.COMPUTER, ("strong", None), Rules()),
        ({"solo": True, "retreat": True, "bait": True}, MatchKind.SOLO, (None,), Rules(retreat=True)),
    ],
)
def test_the_setup_that_1_2_stored_is_offered_until_it_is_changed(stored_by_1_2, kind, levels, rules, folder):
    folder.path.mkdir(exist_ok=True)
    (folder.path / "settings.json").write_text(json.dumps({"format": 1, **stored_by_1_2}))
    settings = Settings(folder)
    setup = MatchSetup.remembered(settings)
    assert (setup.kind, setup.levels, setup.rules) == (kind, levels, rules)
    remember_setup(settings, Match.start(["a", "b"]))
    folder.wait()
    assert MatchSetup.remembered(Settings(folder)) == setup.like(Match.start(["a", "b"]))


def test_a_run_of_one_input_ends_at_a_pause_or_at_another_input(monkeypatch):
    def is_left_over(name, at):
        monkeypatch.setattr(repeats.time, "monotonic", lambda: at)
        inputs.note_input(name)
        return inputs.run_began_in_an_earlier_game

    inputs = Repeats()
    assert not is_left_over("left", 10)
    inputs.note_new_game()
    assert [is_left_over("left", at) for at in (10.6, 11.2, 12, 12.1)] == [True, True, False, False]
    inputs.note_new_game()
    assert not is_left_over("top", 12.2)


@pytest.mark.parametrize(("rules", "is_offered"), [(Rules(), True), (DARING, False)])
def test_the_opening_can_be_played_for_people_only_without_bait(folder, rules, is_offered):
    assert session_of(Match.start(["Aiko", "Bo"], rules), folder).has_an_opening_to_play == is_offered
