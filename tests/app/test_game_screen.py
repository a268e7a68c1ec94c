import re

import pytest
from rollkeep_tui.game import repeats, screen
from rollkeep_tui.game.canvas import BoardCanvas

from rollkeep.game import Bar, Match, Rules, read_record
from rollkeep.game.players import Level
from tests.samples import finished
from tests.tui.driving import click_on, notices, running, see, text, until, words
from tests.tui.test_storage import store

DUEL = Match.start(["Aiko", "Bastien"])
KEYS = {Bar.LEFT: "left", Bar.RIGHT: "right", Bar.TOP: "up", Bar.BOTTOM: "down"}


@pytest.fixture
def unhurried(monkeypatch):
    """Every input counts as a fresh decision, as if the player had paused before it."""
    monkeypatch.setattr(repeats, "QUIET_SECONDS", -1)


@pytest.fixture
def held(monkeypatch):
    """Every repeated input counts as a held key, however slow the machine."""
    monkeypatch.setattr(repeats, "QUIET_SECONDS", 1000)


def match_of(pilot):
    return pilot.app.screen.session.match


def place_of(pilot, bar):
    canvas = pilot.app.screen.query_one(BoardCanvas)
    dots = list(canvas.geometry.bar(bar, match_of(pilot).game.board.gap(bar)))
    x, y = dots[len(dots) // 2]
    return x // 2, y // 4


def listed(pilot, seat):
    """The gains and the total in a score list."""
    return [int(figure) for figure in re.findall(r" (\d+)$", text(pilot, f"#scores-{seat} .gains"), re.M)]


def by_the_rules(moves):
    """A duel's score lists, worked out apart from the core."""
    lists, pot, gaps, turn = ([], []), 0, {}, 0
    for move in moves:
        if hasattr(move, "bar"):
            gaps[move.bar] = gap = gaps.get(move.bar, 375) - move.tenths
            if gap > 0:
                pot, turn = pot + max(1, round(100 * (1 - gap / 375) ** 2)), 1 - turn
                continue
            theirs = (4 * pot + 4) // 5
            mine, pot = pot - theirs, 0
        else:
            theirs, mine, pot = (pot + 1) // 2, 0, pot // 2
        lists[turn].append(mine)
        lists[1 - turn].append(theirs)
        gaps, turn = {}, len(lists[0]) % 2
    return [[*gains, sum(gains)] for gains in lists]


@pytest.mark.parametrize("by", ["keys", "clicks"])
async def test_a_whole_match(by, unhurried, home):
    async def do(key, selector, offset=(1, 0)):
        await (pilot.press(key) if by == "keys" else pilot.click(selector, offset=offset))

    async with running("game", seed=5) as pilot:
        await do("enter", "#start")
        await see(pilot, "Player 1 to play")
        for number, bar in enumerate([*Bar, Bar.LEFT], 1):
            await see(pilot, f"Game {number} of 5")
            while len(match_of(pilot).games) < number:
                if number == 3 and match_of(pilot).pot > 5:
                    await do("a", "#abandon")
                else:
                    await do(KEYS[bar], BoardCanvas, place_of(pilot, bar))
            await pilot.pause()
            assert [listed(pilot, 0), listed(pilot, 1)] == by_the_rules(match_of(pilot).moves)
            if number != 3:
                assert "CUT" in text(pilot, "BoardCanvas")
                assert "and cut the circle. Of the pot of" in words(pilot, "#message")
            if number not in (3, 5):
                await do("r", "#replay")
        played, totals = match_of(pilot), [listed(pilot, seat)[-1] for seat in (0, 1)]
        assert f"Player {totals.index(max(totals)) + 1} wins, {max(totals)} to {min(totals)}" in words(
            pilot, "#turn"
        )
        await do("r", "#replay")
        await see(pilot, "Game 1 of 5")
        assert match_of(pilot) == Match.start(played.players)
    assert [read_record(path.read_bytes()) for path in home.glob("*/*.json")] == [played]


async def test_setup_of_a_solo_match_with_options_is_remembered():
    async with running("game") as pilot:
        await pilot.press(*"[b]ob", "shift+tab", "right", "tab", "tab", "space", "enter")
        await see(pilot, "[b]ob to play")
        assert match_of(pilot) == Match.start(["[b]ob"], Rules(retreat=True))
        assert words(pilot, "#abandon") == "Bank"
        await pilot.press("left", "right", "h")
        await see(pilot, "Push. The chance of a cut is 0%.")
        pot = match_of(pilot).pot
        await pilot.press("a")
        await see(pilot, f"[b]ob banked {pot}.")
        assert listed(pilot, 0) == [pot, pot]
    async with running("game") as pilot:
        await click_on(pilot, "Start")
        await see(pilot, "[b]ob to play")
        assert match_of(pilot) == Match.start(["[b]ob"])


@pytest.mark.parametrize(
    "match",
    [
        Match.start(["Aiko"], Rules(retreat=True)),
        Match.start(["Aiko", ""], Rules(late_abandon=True), [None, Level.STRONG]),
        Match.start(["", "Bastien"], Rules(), [Level.EASY, None]),
    ],
)
async def test_the_setup_opens_with_the_last_players_and_options(match, monkeypatch):
    monkeypatch.setattr(screen, "COMPUTER_PAUSE", 1000)
    async with running("game", match=match) as pilot:
        await pilot.press("n")
        await click_on(pilot, "Start")
        await see(pilot, "Game 1 of 5")
        assert match_of(pilot) == match


async def test_a_name_that_is_too_long_is_refused_and_kept():
    async with running("game") as pilot:
        await pilot.press(*"x" * 25, "enter")
        await see(pilot, "longer than 24 characters")
        assert words(pilot, "#name-0") == "x" * 25


@pytest.mark.parametrize("size", [(80, 22), (80, 24), (140, 45)])
async def test_the_widest_names_break_nothing(size):
    async with running("game", match=Match.start(["侍" * 24, "🎲" * 24]), seed=1, size=size) as pilot:
        await pilot.press(*["left"] * 10)
        await see(pilot, "CUT")
        assert re.search(r"takes \d+ and leaves \d+\.$", words(pilot, "#message"))
        assert [listed(pilot, 0), listed(pilot, 1)] == by_the_rules(match_of(pilot).moves)
        assert "Replay" in words(pilot, "#replay")
        assert pilot.app.screen.query_one("#replay").region.bottom <= size[1] - 3


async def test_hovering_shows_the_bar_and_a_far_click_does_nothing():
    async with running("game", match=DUEL) as pilot:
        canvas, plain = pilot.app.screen.query_one(BoardCanvas), text(pilot, "BoardCanvas")
        await pilot.hover(canvas, place_of(pilot, Bar.TOP))
        assert canvas.aimed is Bar.TOP
        await until(pilot, lambda: text(pilot, "BoardCanvas") != plain)
        await pilot.click(canvas, offset=(canvas.size.width // 2, canvas.size.height // 2))
        assert (canvas.aimed, match_of(pilot).moves) == (None, ())


async def test_held_keys_do_not_spill_into_the_next_game(held):
    async with running("game", match=DUEL, seed=1) as pilot:
        await pilot.press(*["left"] * 15)
        assert (len(match_of(pilot).games), match_of(pilot).pot) == (1, 0)
        await pilot.press("r", "r", "r", "up", "a", "a", "a")
        await see(pilot, "Game 3 of 5")
        await pilot.press("up")
        await pilot.double_click("#abandon")
        assert len(match_of(pilot).games) == 3


async def test_replay_asks_in_the_middle_of_a_game(unhurried, home):
    async with running("game", match=DUEL) as pilot:
        await pilot.press("left", "r")
        await see(pilot, "Give up this match")
        await pilot.press("enter")
        assert len(match_of(pilot).moves) == 1
        await pilot.press("r", "y")
        assert match_of(pilot) == DUEL
        assert not list(home.glob("*/*.json"))


async def test_late_abandon_says_why_not():
    async with running("game", match=Match.start(["a", "b"], Rules(late_abandon=True))) as pilot:
        await pilot.press("a")
        await see(pilot, "every gap must first be 14.0 or less")
        assert pilot.app.screen.query_one("#abandon").disabled


async def test_going_to_the_dice_and_back_loses_nothing():
    async with running("game", match=DUEL) as pilot:
        await pilot.press("left", "up", "f2")
        await see(pilot, "Rolled 6")
        await pilot.press("right")
        await see(pilot, "7k3", "#figures")
        dice = words(pilot, "#figures")
        await click_on(pilot, "F3 Circle")
        await pilot.press("f1")
        await see(pilot, "by a random distance")
        await pilot.press("escape", "n", "escape", "down")
        assert len(match_of(pilot).moves) == 3
        await pilot.press("f2")
        await see(pilot, dice, "#figures")


async def test_the_computer_takes_its_turn_and_nobody_elses(monkeypatch):
    monkeypatch.setattr(screen, "COMPUTER_PAUSE", 1000)
    async with running("game") as pilot:
        await click_on(pilot, "Strong computer")
        await pilot.press("enter")
        await see(pilot, "Strong computer is thinking")
        await pilot.press("left", "a")
        assert match_of(pilot).moves == ()
        monkeypatch.setattr(screen, "COMPUTER_PAUSE", 0.01)
        await pilot.press("f1", "escape")
        await see(pilot, "Player 2 to play")
        await pilot.press("h")
        await see(pilot, "The chance of a cut is 0%")
        await pilot.press("down")
        await until(pilot, lambda: len(match_of(pilot).moves) == 3)
    async with running("game") as pilot:
        await pilot.press("enter")
        await see(pilot, "Player 2 to play")
        assert (match_of(pilot).computers, len(match_of(pilot).moves)) == ((Level.STRONG, None), 3)


async def test_history_lists_counts_and_resumes(home):
    duel, solo = finished(["Aiko", "[b]ob"]), finished(["Cy"], seed=4)
    for match in (*[duel] * 110, solo):
        store(home).new_slot().save(match)
    (home / "finished/torn.json").write_text('{"format": 1, "pla')
    async with running("game", match=DUEL) as pilot:
        await pilot.press("left", "s")
        await see(pilot, "Matches 1 to 100 of 113, 1 unreadable")
        assert f"{duel.players[duel.winner]} 110 of 110" in words(pilot, "#wins")
        assert words(pilot, "#solo") == f"Best solo scores Cy {solo.totals[0]}"
        assert "Cannot open torn.json" in words(pilot)
        await click_on(pilot, "Older")
        await see(pilot, "Matches 101 to 113")
        await see(pilot, "Newer")
        await pilot.press("left")
        await click_on(pilot, "unfinished")
        await see(pilot, "Bastien to play")
    assert len(list(home.glob("playing/*.json"))) == 1


async def test_damaged_files_are_named_and_the_app_runs(home):
    (home / "playing").mkdir(parents=True)
    damaged = {home / "settings.json": "{", home / "playing/[b]new.json": '{"format": 2}'}
    for path, content in damaged.items():
        path.write_text(content)
    async with running("game") as pilot:
        await pilot.press("A", "enter", "left")
        await see(pilot, "A pushed left")
        assert [str(path) in notice for path, notice in zip(damaged, notices(pilot), strict=True)] == [
            True
        ] * 2
    assert {path: path.read_text() for path in damaged} == damaged


async def test_a_disk_that_refuses_gives_one_warning(home):
    home.write_text("a file where the folder should be")
    async with running("game", match=DUEL) as pilot:
        await pilot.press("left", "up", "down")
        assert len(match_of(pilot).moves) == 3
        assert [notice.startswith("Cannot save") for notice in notices(pilot)] == [True]
