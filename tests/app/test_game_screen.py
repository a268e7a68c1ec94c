import re
import shutil
import threading

import pytest
from textual.widgets import Digits

from rollkeep.game import DARING, Abandon, Bar, Level, Match, Push, Rules, advise, read_record
from rollkeep_tui.app.game import screen
from rollkeep_tui.app.game.canvas import BoardCanvas
from rollkeep_tui.present import hints
from rollkeep_tui.sessions import match as sessions
from rollkeep_tui.sessions import repeats
from tests.app.driving import running
from tests.contract.test_release import RELEASE_1_0
from tests.samples import finished
from tests.storage.test_home import save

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


def match_of(user):
    return user.app.screen.session.match


def place_of(user, bar):
    return user.app.screen.query_one(BoardCanvas).geometry.middle(bar, match_of(user).game.board.gap(bar))


def listed(user):
    """Each player's gains and total, as the panel shows them."""
    rows = re.findall(r"^│ (?:\d|Total)(.*\d) *│$", user.text("#scores"), re.M)
    return [list(map(int, column)) for column in zip(*(re.findall(r"\d+", row) for row in rows), strict=True)]


def by_the_rules(moves, bait=False):
    """A duel's score lists, worked out apart from the core."""
    lists = ([], [])
    scored = [0, 0]
    gaps = {}
    pot = turn = 0
    for move in moves:
        if hasattr(move, "bar"):
            gaps[move.bar] = gap = gaps.get(move.bar, 375) - move.tenths
            if gap > 0:
                gain = max(1, round(100 * (1 - gap / 375) ** 2))
                kept = 3 * gain // 4 if bait else 0
                scored[turn] += kept
                pot += gain - kept
                turn = 1 - turn
                continue
            theirs = (4 * pot + 4) // 5
            mine = pot - theirs
            pot = 0
        else:
            theirs = (pot + 1) // 2
            mine = 0
            pot //= 2
        lists[turn].append(scored[turn] + mine)
        lists[1 - turn].append(scored[1 - turn] + theirs)
        scored = [0, 0]
        gaps = {}
        turn = len(lists[0]) % 2
    return [[*gains, sum(gains)] for gains in lists]


@pytest.mark.parametrize(("by", "bait"), [("keys", False), ("clicks", False), ("clicks", True)])
async def test_a_whole_match(by, bait, unhurried, home):
    async def do(key, selector, offset=(1, 0)):
        await (user.press(key) if by == "keys" else user.click(selector, offset))

    async with running("game", seed=5) as user:
        if bait:
            await user.click("#bait")
        await do("enter", "#start")
        for number, bar in enumerate([*Bar, Bar.LEFT], 1):
            assert f"Game {number} of 5" in user.words("#heading")
            while len(match_of(user).games) < number:
                if number == 3 and match_of(user).pot > 5:
                    await do("a", "#abandon")
                elif number == 4:
                    await do(KEYS[bar], "#gaps", (3, 4))
                else:
                    await do(KEYS[bar], "BoardCanvas", place_of(user, bar))
            assert listed(user) == by_the_rules(match_of(user).moves, bait)
            assert user.words("#replay") == "Replay"
            assert ("CUT" in user.text("BoardCanvas")) is (number != 3)
            if number not in (3, 5):
                await do("enter", "#next_game")
        played, totals = match_of(user), [column[-1] for column in listed(user)]
        winner = totals.index(max(totals))
        assert user.words("#result") == f"★ Player {winner + 1} wins, {max(totals)} to {min(totals)}."
        assert user.words("#record").endswith(f"Player 1 ({1 - winner}), Player 2 ({winner}).")
        await do("v", "#review")
        assert "Player 1's chance to win the match" in user.words()
        await user.press("escape")
        await do("enter", "#replay")
        assert match_of(user) == Match.start(played.players, Rules(bait=bait))
    assert [read_record(path.read_bytes()) for path in home.glob("*/*.json")] == [played]


async def test_a_seeded_game_between_people_is_that_of_1_0(unhurried):
    (done,), (begun,) = (
        [read_record(path.read_bytes()) for path in RELEASE_1_0.glob(f"home/{folder}/*")]
        for folder in ("finished", "playing")
    )
    async with running("game", match=done.again(), seed=7) as user:
        for recorded in (done, begun):
            await user.press(
                *(
                    key
                    for move in recorded.moves
                    for key in ("a" if move == Abandon() else KEYS[move.bar], "enter")[
                        : 1 + (move is not recorded.moves[-1])
                    ]
                )
            )
            assert match_of(user) == recorded
            await user.press("r")


async def test_a_home_that_1_0_wrote_opens_whole(home):
    shutil.copytree(RELEASE_1_0 / "home", home)
    async with running() as user:
        assert (user.app.theme, user.words("#pool")) == ("nord", "8k4x9e+7")
        await user.press("f3")
        assert [user.words(f"#name-{seat}") for seat in (0, 1)] == ["Amélie", "Bastien"]
        await user.press("enter")
        assert match_of(user).moves == (Push(Bar.LEFT, 110), Push(Bar.BOTTOM, 136), Push(Bar.RIGHT, 44))
        await user.press("s")
        assert "Amélie, ★ Bastien Retreat 335–505" in user.words("#matches")
        assert user.notices() == []


async def test_the_stakes_and_the_hint_are_right():
    match = DUEL.play(*[Push(Bar.LEFT, 140)] * 3, *[Abandon()] * 3, Push(Bar.TOP, 140))  # Bastien leads by 42
    async with running("game", match=match) as user:
        assert listed(user) == [[14, 0, 0, 0, 14], [56, 0, 0, 0, 56]]
        assert user.words("#stakes") == "If Bastien keeps gives ✖ cuts 2 12 ⚑ abandons 0 7"
        await user.press("h")
        pushing = advise(match).chances[advise(match).bar]
        assert pushing < 0.99
        assert (
            user.words("#message")
            == f"Abandon now. Chance to win the match: {pushing:.0%} by pushing, 100% by abandoning."
        )


async def test_solo(unhurried, home):
    save(home, best := finished(["[b]ob"], seed=4))
    async with running("game", seed=1) as user:
        await user.press(*"[b]ob", "up", "right", "down", "down", "space", "enter")
        assert match_of(user) == Match.start(["[b]ob"], Rules(retreat=True))
        await user.press("up", "h")
        assert "Push on: the bar cannot cut yet." in user.words("#message")
        pot = match_of(user).pot
        await user.press(*"aaaaa")
        assert listed(user) == [[pot, 0, 0, 0, 0, pot]]
        assert user.words("#record").startswith(
            f"Personal best: {max(pot, best.totals[0])}. Best play scores 712 on average."
        )
        await user.press("v")
        assert "1 bank push" in user.words("#decisions")
    async with running("game") as user:
        await user.press("enter")
        assert match_of(user) == Match.start(["[b]ob"], Rules(retreat=True))


async def test_a_name_that_is_too_long_is_refused_and_the_widest_break_nothing():
    async with running("game", seed=1, size=(80, 22)) as user:
        await user.press(*"x" * 25, "enter")
        assert ("longer than 24 characters" in user.words(), user.words("#name-0")) == (True, "x" * 25)
        await user.press("ctrl+u", *"侍" * 24, "down", "down", *"🎲" * 24, "enter", *["left"] * 10)
        assert re.search(r"takes \d+ and leaves \d+\.$", user.words("#message"))
        assert listed(user) == by_the_rules(match_of(user).moves)
        assert user.words("#next_game") == "Next game"


async def test_hovering_a_far_click_and_the_footers_push():
    async with running(
        "game", match=DUEL.play(Push(Bar.LEFT, 9), Push(Bar.RIGHT, 9), Push(Bar.BOTTOM, 9))
    ) as user:
        canvas, plain = user.app.screen.query_one(BoardCanvas), user.text("BoardCanvas")
        await user.pilot.hover(canvas, place_of(user, Bar.TOP))
        await user.rest()
        assert (canvas.aimed, user.text("BoardCanvas") != plain) == (Bar.TOP, True)
        await user.click("BoardCanvas", (canvas.size.width // 2, canvas.size.height // 2))
        assert (canvas.aimed, len(match_of(user).moves)) == (None, 3)
        await user.click_on("Safest push")
        assert match_of(user).moves[3].bar is Bar.TOP


async def test_held_keys_do_not_spill_into_the_next_game(held):
    async with running("game", match=DUEL, seed=1) as user:
        await user.press(*["left"] * 15)
        assert (len(match_of(user).games), match_of(user).pot) == (1, 0)
        await user.press("enter", "enter", "enter", "up", "a", "a", "a", "up")
        assert "Game 3 of 5" in user.words()
        await user.click("#abandon", times=2)
        assert len(match_of(user).games) == 3


async def test_a_replay_in_mid_match_asks_and_inputs_that_arrive_together_close_each_dialog_once(
    unhurried, home
):
    async with running("game", match=DUEL) as user:
        await user.press("left", "r", "enter", "enter", "s", "escape", "escape", "ctrl+p", together=True)
        await user.click(None, (0, 0), times=2)  # outside the palette, and then on the top bar
        await user.press("f3")
        assert len(match_of(user).moves) == 1
        await user.press("r", "y", "y")
        assert match_of(user) == DUEL
    assert not list(home.glob("*/*.json"))


async def test_the_computer_takes_its_turn_off_the_ui_thread_and_nobody_elses(monkeypatch):
    threads = set()
    for module in (sessions, hints):
        monkeypatch.setattr(
            module, "advise", lambda match: threads.add(threading.current_thread()) or advise(match)
        )
    monkeypatch.setattr(screen, "COMPUTER_PAUSE", 1000)
    async with running("game") as user:
        await user.click_on("Strong computer")
        await user.press("enter", "left", "a", "space")
        assert (match_of(user).moves, match_of(user).rules) == ((), Rules(late_abandon=True))
        assert user.words("#turn") == "▶ Strong computer is thinking"
        monkeypatch.setattr(screen, "COMPUTER_PAUSE", 0.01)
        await user.press("f1", "escape")
        await user.see("Player 2 to play")
        await user.press("h", "a")
        assert "every gap must first be 14.0 or less" in user.words("#message")
        assert user.app.screen.query_one("#abandon").disabled
        assert user.words("#stakes").endswith("⚑ No abandon until every bar can cut")
        await user.press("n")
        await user.click("#late")  # unticked, it stays so
        await user.press("enter", "n", "enter")
        assert (match_of(user).computers, match_of(user).rules) == ((Level.STRONG, None), Rules())
    assert threads
    assert threading.main_thread() not in threads


async def test_a_loss_to_the_computer_has_no_star():
    lost = Match.start(["Aiko", ""], Rules(), [None, Level.EASY]).play(
        *[Push(Bar.LEFT, 140)] * 3, *[Abandon()] * 4
    )
    async with running("game", match=lost) as user:
        assert user.words("#result") == "Easy computer wins, 56 to 14."


async def test_history_lists_reviews_resumes_and_deletes(home):
    duel, solo = finished(["Aiko", "[b]ob"]), finished(["Cy"], seed=4)
    save(home, *[duel] * 110, solo, DUEL.play(Abandon()))
    (home / "finished/torn.json").write_text('{"format": 1, "pla')
    async with running("game", match=DUEL) as user:
        await user.press("left", "s")
        assert "Matches 1 to 100 of 114, 1 unreadable" in user.words()
        assert f"{duel.players[duel.winner]} 110 of 110" in user.words("#wins")
        assert user.words("#solo") == f"Best solo scores Cy {solo.totals[0]}"
        assert "Cannot open torn.json" in user.words()
        await user.click_on("Older")
        await user.press("enter")
        assert f"wins, {max(duel.totals)} to {min(duel.totals)}." in user.words("ReviewView .answer")
        await user.press("escape", "left", "down", "down", "d", "y")
        assert "of 113" in user.words()
        await user.click_on("unfinished", times=2)
        assert "Bastien to play" in user.words()
    assert len(list(home.glob("playing/*.json"))) == 1


async def test_damaged_files_are_named_and_the_app_runs(home):
    (home / "playing").mkdir(parents=True)
    damaged = {home / "settings.json": "{", home / "playing/[b]new.json": '{"format": 3}'}
    for path, content in damaged.items():
        path.write_text(content)
    async with running("game") as user:
        await user.press("A", "enter", "left")
        assert "A moved the left bar" in user.words()
        assert [str(path) in notice for path, notice in zip(damaged, user.notices(), strict=True)] == [
            True
        ] * 2
    assert {path: path.read_text() for path in damaged} == damaged


async def test_a_disk_that_refuses_gives_one_warning(home):
    home.write_text("a file where the folder should be")
    async with running("game", match=DUEL) as user:
        await user.press("left", "up", "down", "f2", "t")
        assert [notice.startswith("Cannot save") for notice in user.notices()] == [True]


async def test_the_first_instruction_warns_of_a_lock_and_has_no_seed():
    async with running("game", match=DUEL, seed=4321) as user:
        assert user.words("#message").endswith("whoever leads can lock the match by abandoning.")
        assert "4321" not in user.words()
    async with running("game", match=Match.start(["a", "b"], DARING)) as user:
        assert user.words("#message").endswith("The nearer it stops to the circle, the more you score.")


async def test_with_bait_each_row_has_what_it_may_earn_and_what_a_cut_costs():
    match = Match.start(["Aiko", "Bo"], DARING).play(
        Push(Bar.LEFT, 140), Push(Bar.LEFT, 140), Push(Bar.TOP, 140)
    )
    async with running("game", match=match) as user:
        assert user.words("#gaps") == (
            "bar gap risk earns cut cost ← left 9.5 33% 42–74 14 → right 37.5 0% 0–10 · "
            "↑ top 23.5 0% 10–42 · ↓ bottom 37.5 0% 0–10 ·"
        )
        assert user.words("#stakes").startswith("If Bo keeps gives ✖ cuts 4 18")
        assert listed(user) == [[20, 20], [42, 42]]
        assert user.words("#message") == "Aiko moved the top bar 14.0: pot +4. Score +10."
        await user.press("o")
        assert match_of(user) == match


async def test_one_key_plays_the_riskless_opening_and_stops_at_the_first_risk():
    async with running("game", match=DUEL, seed=1) as user:
        await user.press("left")
        assert user.words("#message").endswith("Press o to play the riskless opening for both sides.")
        await user.click_on("o Opening")
        await user.until(lambda: match_of(user).game.board.all_within_reach)
        assert "to play" in user.words("#turn")
        assert "Opening" not in user.words()
        assert not DUEL.play(*match_of(user).moves[:-1]).game.board.all_within_reach


async def test_the_result_is_the_largest_thing_at_the_end_and_classic_offers_daring(unhurried):
    last_game = DUEL.play(*[Push(Bar.LEFT, 140)] * 3, *[Abandon()] * 3, Push(Bar.TOP, 140))
    async with running("game", match=last_game, size=(140, 45)) as user:
        await user.press("a")
        large = [digits.value for digits in user.app.screen.query(Digits) if digits.region.area]
        assert large == ["21 - 56"]
        await user.click("#try_daring")
        assert match_of(user) == Match.start(DUEL.players, DARING)
        assert user.words("#heading") == "Game 1 of 5 Pot 0"
    async with running("game") as user:
        assert "(●) Daring" in user.words()
    async with running("game", match=finished(["a", "b"], rules=DARING)) as user:
        assert "Try Daring" not in user.words()


async def test_a_personal_best_is_celebrated_only_when_it_is_beaten(unhurried):
    async with running("game", match=Match.start(["Aiko"]), seed=3) as user:
        await user.press("space", *"aaaaa")
        (first,) = match_of(user).totals
        assert "best" not in user.words("ResultPanel")
        assert "Scores, seed 3" in user.words("#scores")
        await user.press("enter", "space", "space", "a", "space", "space", *"aaaa")
        (second,) = match_of(user).totals
        assert user.words("#new-best") == f"★ New personal best! It was {first}."
        await user.press("enter", *"aaaaa")
        assert "New personal best" not in user.words()
        assert user.words("#record").startswith(f"Personal best: {second}.")
