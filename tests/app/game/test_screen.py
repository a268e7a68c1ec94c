import re
import shutil
import threading

import pytest
from textual.widgets import Digits

from rollkeep.game import Abandon, Bar, Match, Push, Rules, advise, read_record
from rollkeep.game.moves import DARING
from rollkeep.game.players import Level
from rollkeep_tui.app.game import screen
from rollkeep_tui.app.game.canvas import BoardCanvas
from rollkeep_tui.app.widgets.roles import Role, colour_of
from rollkeep_tui.present.game import hints
from rollkeep_tui.sessions.game import match as sessions
from rollkeep_tui.sessions.game import repeats
from tests.app.driving import running
from tests.contract.test_release import RELEASE_1_0
from tests.samples import finished
from tests.storage.test_home import save

DUEL = Match.start(["Aiko", "Bastien"])
SOLO = Match.start(["Aiko"])
A_CUT = [Push(Bar.LEFT, 140)] * 3  # of a pot of 70, by the first player
BANK_TO_THE_END = ["a", "enter"] * 4 + ["a"]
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
    """This is a cell of the bar, as it is drawn."""
    picture = user.app.screen.query_one(BoardCanvas).picture()
    return next(cell for cell, patch in picture.items() if patch.bar is bar)


def label_on(user, bar):
    picture = user.app.screen.query_one(BoardCanvas).picture()
    rows = user.text("BoardCanvas").splitlines()
    on_the_bar = sorted((cell.row, cell.column) for cell, patch in picture.items() if patch.bar is bar)
    text = "".join(rows[row][column] for row, column in on_the_bar)
    return " ".join(re.sub("[▀-▟]", " ", text).split())


def role_behind(user, selector):
    colour = user.app.screen.query_one(selector).styles.background
    return next(role for role in Role if colour_of(user.app.screen, role) == colour)


def listed(user):
    """Each player's gains and total, as their lists show them."""
    lists = [user.text(f"#player-{seat}") for seat in range(len(match_of(user).players))]
    return [list(map(int, re.findall(r"^│ (?:game \d|Total).* (\d+) │$", each, re.M))) for each in lists]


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

    async with running("game", seed=5, rules=Rules(bait=True) if bait else None) as user:
        await do("enter", "#start")
        for number, bar in enumerate([*Bar, Bar.LEFT], 1):
            assert f"Game {number} of 5" in user.words("BoardPanel")
            while len(match_of(user).games) < number:
                if number == 3 and match_of(user).pot > 5:
                    await do("a", "#abandon")
                else:
                    await do(KEYS[bar], "BoardCanvas", place_of(user, bar))
            assert listed(user) == by_the_rules(match_of(user).moves, bait)
            assert (user.words("#abandon"), user.words("#replay")) == ("Abandon", "Replay (r)")
            if number < 5:
                assert user.words("#cause").endswith("abandoned." if number == 3 else "cut the circle!")
                await do("enter", "#next_game")
        played, totals = match_of(user), [column[-1] for column in listed(user)]
        winner = totals.index(max(totals))
        assert user.words("#result") == f"★ Player {winner + 1} wins the match ★"
        assert role_behind(user, "#result") is Role.of_seat(winner)
        assert user.words("#record").endswith(f"Player 1 ({1 - winner}), Player 2 ({winner}).")
        await do("v", "#review")
        assert "Player 1's chance to win the match" in user.words()
        await (user.press("escape") if by == "keys" else user.click_on("Esc Back"))
        await do("enter", "#replay")
        assert match_of(user) == Match.start(played.players, Rules(bait=bait))
    assert [read_record(path.read_bytes()) for path in home.glob("*/*.json")] == [played]


@pytest.mark.parametrize(
    ("match", "banner", "role"),
    [
        (DUEL.play(*A_CUT), "+56 for Bastien Aiko cut the circle!", Role.SECOND_SIDE),
        (DUEL.play(A_CUT[0], Abandon()), "+7 for Aiko Bastien abandoned.", Role.FIRST_SIDE),
        (
            Match.start(["", "Bo"], computers=[Level.EASY, None]).play(*A_CUT),
            "+56 for Bo The computer cut the circle!",
            Role.SECOND_SIDE,
        ),
        (SOLO.play(Push(Bar.RIGHT, 140), Abandon()), "+14 for Aiko The pot is banked.", Role.FIRST_SIDE),
        (SOLO.play(*[Push(Bar.RIGHT, 140)] * 3), "✖ The pot of 70 is lost Aiko cut the circle!", Role.DANGER),
    ],
)
async def test_an_ending_holds_the_board_under_a_banner_in_the_colour_of_whoever_gains(match, banner, role):
    async with running("game", match=match) as user:
        await user.press("left", "space", "a")
        assert match_of(user) == match
        assert user.words("Banner") == f"{banner} Next game (Enter)"
        assert role_behind(user, "Banner") is role


async def test_the_banner_never_hides_the_bar_that_cut():
    async with running("game", match=DUEL.play(*[Push(Bar.TOP, 140)] * 3)) as user:
        canvas, banner = (user.app.screen.query_one(each).region for each in ("BoardCanvas", "Banner"))
        assert not banner.contains_point(canvas.offset + place_of(user, Bar.TOP))


async def test_with_motion_a_gain_floats_the_last_cut_is_seen_and_then_nothing_moves(unhurried, monkeypatch):
    monkeypatch.setattr(screen, "_PAUSE_BEFORE_THE_RESULT", 1000)
    last_game = DUEL.play(*[Abandon()] * 4, *A_CUT[:2])
    async with running("game", match=last_game, seed=0) as user:
        user.app.animation_level = "full"
        canvas = user.app.screen.query_one(BoardCanvas)
        seen = []
        draw = canvas.render_lines
        monkeypatch.setattr(canvas, "render_lines", lambda crop: seen.extend(lines := draw(crop)) or lines)
        await user.press("up")
        assert any(f" +{match_of(user).pot - 70} " in line.text for line in seen)
        assert "+" not in user.text("BoardCanvas")
        while not match_of(user).over:
            await user.press("left")
        assert user.words("Banner").endswith("cut the circle!")
        await user.press("enter")
        assert "wins the match" in user.words("#result")
        assert "cut the circle!" not in user.words()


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
        assert (user.app.theme, "Pool: 8k4x9e+7" in user.words()) == ("nord", True)
        await user.press("f3")
        assert [user.words(f"#name-{seat}") for seat in (0, 1)] == ["Amélie", "Bastien"]
        await user.press("enter")
        assert match_of(user).moves == (Push(Bar.LEFT, 110), Push(Bar.BOTTOM, 136), Push(Bar.RIGHT, 44))
        await user.press("s")
        assert "Amélie, ★ Bastien Retreat 335–505" in user.words("#matches")
        assert user.notices() == []


async def test_the_stakes_and_the_hint_are_right():
    match = DUEL.play(*A_CUT, *[Abandon()] * 3, Push(Bar.TOP, 140))  # Bastien leads by 42
    async with running("game", match=match) as user:
        assert listed(user) == [[14, 0, 0, 0, 14], [56, 0, 0, 0, 56]]
        assert user.words("#abandon") == "Abandon: 7 for Aiko, 7 lost"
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
        await user.press("up", "tab", *"[b]ob", "tab", "tab", "enter", "space", "enter", "left", "enter")
        assert match_of(user) == Match.start(["[b]ob"], Rules(retreat=True))
        await user.press("up", "h")
        assert "Push on: the bar cannot cut yet." in user.words("#message")
        pot = match_of(user).pot
        assert user.words("#abandon") == f"Bank {pot}"
        await user.press(*BANK_TO_THE_END)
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
        await user.press("tab", *"x" * 25, "enter")
        assert ("longer than 24 characters" in user.words(".problem"), user.words("#name-0")) == (
            True,
            "x" * 25,
        )
        await user.press("ctrl+u", *"侍" * 24, "down", *"🎲" * 24, "enter", *["left"] * 10)
        assert re.search(r"takes \d+ and leaves \d+\.$", user.words("#message"))
        assert listed(user) == by_the_rules(match_of(user).moves)
        assert user.words("#next_game") == "Next game (Enter)"


async def test_hovering_lights_a_bar_and_a_click_anywhere_near_pushes_it():
    match = DUEL.play(Push(Bar.LEFT, 9), Push(Bar.RIGHT, 9), Push(Bar.BOTTOM, 9))
    async with running("game", match=match) as user:
        canvas, plain = user.app.screen.query_one(BoardCanvas), user.style_of("↑").color
        await user.pilot.hover(canvas, place_of(user, Bar.TOP))
        await user.rest()
        assert (canvas.aimed, user.style_of("↑").color != plain) == (Bar.TOP, True)
        await user.click("BoardCanvas", canvas.geometry.centre_cell)
        assert (canvas.aimed, len(match_of(user).moves)) == (None, 3)
        await user.click_on("Safest push")
        await user.click("BoardCanvas", (0, 8))
        assert [move.bar for move in match_of(user).moves[3:]] == [Bar.TOP, Bar.LEFT]


async def test_held_keys_do_not_spill_into_the_next_game(held):
    async with running("game", match=DUEL, seed=1) as user:
        await user.press(*["left"] * 15)
        assert (len(match_of(user).games), match_of(user).pot) == (1, 0)
        await user.press("enter", "enter", "enter", "up", "a", "a", "a", "enter", "up")
        assert "Game 3 of 5" in user.words()
        await user.click("#abandon", times=2)
        ended = match_of(user)
        assert len(ended.games) == 3
        await user.click("#next_game", times=2)
        assert ("Game 4 of 5" in user.words(), match_of(user)) == (True, ended)


@pytest.mark.parametrize("computers", [(), (None, Level.EASY)])
async def test_a_held_space_gets_through_the_opening_and_stops_at_the_first_risk(
    computers, held, monkeypatch
):
    monkeypatch.setattr(screen, "COMPUTER_PAUSE", 1000)  # so only the held key makes the computer move
    match = Match.start(["Aiko", ""], computers=computers)
    async with running("game", match=match, seed=4) as user:
        await user.press(*["space"] * 40)
        played = match_of(user)
        assert played.game.board.all_within_reach or played.games
        assert len(played.moves) > 8
        for number, move in enumerate(played.moves):
            game = match.play(*played.moves[:number]).game
            assert match.computers[game.turn] or game.board.gap(move.bar) > 140
        if not computers:
            assert user.words("#message").endswith("Every push is now a risk. Let go of Space, then choose.")
            monkeypatch.setattr(repeats, "QUIET_SECONDS", -1)
            await user.press("space")
            assert len(match_of(user).moves) == len(played.moves) + 1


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
    async with running("game", match=Match.start(["", ""], DARING, [Level.STRONG, None])) as user:
        await user.press("left", "a", "space", "h")
        assert match_of(user).moves == ()
        assert "Game 1 of 5 · the computer is thinking" in user.words("BoardPanel")
        monkeypatch.setattr(screen, "COMPUTER_PAUSE", 0.01)
        await user.press("f1", "escape")
        await user.see("Player 2 to play")
        assert user.words("#message").startswith("The computer pushed the ")
        await user.press("h", "a")
        assert "every gap must first be 14.0 or less" in user.words("#message")
        assert user.app.screen.query_one("#abandon").disabled
        assert user.words("#abandon") == "Abandon: once every bar can cut"
    assert threads
    assert threading.main_thread() not in threads


async def test_a_loss_to_the_computer_ends_on_its_winner_too():
    lost = Match.start(["Aiko", ""], Rules(), [None, Level.EASY]).play(*A_CUT, *[Abandon()] * 4)
    async with running("game", match=lost) as user:
        assert user.words("#result") == "★ The computer wins the match ★"


async def test_history_lists_reviews_resumes_and_deletes(home):
    duel, solo = finished(["Aiko", "[b]ob"]), finished(["Cy"], seed=4)
    save(home, *[duel] * 110, solo, DUEL.play(Abandon()))
    (home / "finished/torn.json").write_text('{"format": 1, "pla')
    async with running("game", match=DUEL) as user:
        await user.press("left", "s")
        assert "Matches 1 to 100 of 114, 1 unreadable" in user.words()
        assert f"{duel.players[duel.winner]} 110 of 110" in user.words("#wins")
        assert user.words("#solo") == f"Cy {solo.totals[0]}"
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
        await user.press("tab", "A", "enter", "left")
        assert "A pushed the left bar" in user.words()
        assert [str(path) in notice for path, notice in zip(damaged, user.notices(), strict=True)] == [
            True
        ] * 2
    assert {path: path.read_text() for path in damaged} == damaged


async def test_a_disk_that_refuses_gives_one_warning(home):
    home.write_text("a file where the folder should be")
    async with running("game", match=DUEL) as user:
        await user.press("left", "up", "down", "f2", "t")
        assert [notice.startswith("Cannot save") for notice in user.notices()] == [True]


async def test_the_seed_is_told_only_once_the_match_is_over(unhurried):
    async with running("game", match=DUEL, seed=4321) as user:
        await user.press("i")
        assert "← left 37.5 0%" in user.words()
        assert "4321" not in user.words()
        await user.press("escape", *BANK_TO_THE_END, "i")
        assert "The seed 4321 draws the same distances again." in user.words()


async def test_with_bait_each_bar_has_what_it_may_earn_and_each_score_its_two_parts():
    match = Match.start(["Aiko", "Bo"], DARING).play(*A_CUT, *A_CUT[:2], Push(Bar.TOP, 140))
    async with running("game", match=match) as user:
        labels = [label_on(user, bar) for bar in Bar]
        assert labels == ["← 33% +42–74", "→ 0% +0–10", "↑ 0% +10–42", "↓ 0% +0–10"]
        assert user.words("#player-0 .games").startswith("game 1 10+3 ✖ 13 game 2 42+… 42 game 3 ·")
        assert user.words("#player-1 .games").startswith("game 1 42+15 57 game 2 20+… 20 game 3 ·")
        assert "pushes + pot" in user.words("#player-0")
        assert user.words("#message") == (
            "Bo pushed the top bar by 14.0: score +10, pot +4. If you cut: 4 for you, 18 for Bo."
        )
        await user.press("o", "i")
        assert "bar gap cut risk earns cut cost ← left 9.5 33% 42–74 14" in user.words("#details")
        await user.press("escape")
        assert match_of(user) == match


async def test_one_key_plays_the_riskless_opening_and_stops_at_the_first_risk():
    async with running("game", match=DUEL, seed=1) as user:
        await user.press("left")
        assert user.words("#message").endswith("Hold Space to get through the riskless pushes.")
        await user.press("o")
        await user.until(lambda: match_of(user).game.board.all_within_reach)
        assert "to play" in user.words("BoardPanel")
        assert not DUEL.play(*match_of(user).moves[:-1]).game.board.all_within_reach


async def test_the_result_is_the_largest_thing_at_the_end_and_classic_offers_daring(unhurried):
    last_game = DUEL.play(*[Push(Bar.LEFT, 140)] * 3, *[Abandon()] * 3, Push(Bar.TOP, 140))
    async with running("game", match=last_game, size=(140, 45)) as user:
        await user.press("a")
        large = [digits.value for digits in user.app.screen.query_one("ResultPanel").query(Digits)]
        assert large == ["21", "-", "56"]
        await user.click("#try_daring")
        assert match_of(user) == Match.start(DUEL.players, DARING)
        assert "Game 1 of 5 · Aiko to play" in user.words()
    async with running("game") as user:
        assert "(●) Two players Daring" in user.words()
    async with running("game", match=finished(["a", "b"], rules=DARING)) as user:
        assert "Try Daring" not in user.words()


async def test_trying_daring_keeps_the_retreat():
    async with running("game", match=finished(["a", "b"], rules=Rules(retreat=True))) as user:
        await user.click("#try_daring")
        assert match_of(user).rules == Rules(retreat=True, late_abandon=True, bait=True)


async def test_the_computer_makes_no_move_behind_the_help(monkeypatch):
    is_thinking, may_answer = threading.Event(), threading.Event()

    def slow_advice(match):
        is_thinking.set()
        may_answer.wait()
        return advise(match)

    monkeypatch.setattr(sessions, "advise", slow_advice)
    monkeypatch.setattr(screen, "COMPUTER_PAUSE", 1000)
    async with running("game", match=Match.start(["", ""], Rules(), [Level.STRONG, None])) as user:
        board = user.app.screen
        user.patient = False
        monkeypatch.setattr(screen, "COMPUTER_PAUSE", 0.001)
        await user.press("f1", "escape")
        await user.until(is_thinking.is_set)
        await user.press("f1")
        may_answer.set()
        await user.until(lambda: not board._thinking.busy)
        assert board.session.match.moves == ()
        await user.press("escape")
        await user.see("Player 2 to play")


async def test_a_personal_best_is_celebrated_only_when_it_is_beaten(unhurried):
    async with running("game", match=Match.start(["Aiko"]), seed=3) as user:
        await user.press("space", *BANK_TO_THE_END)
        (first,) = match_of(user).totals
        assert "best" not in user.words("ResultPanel")
        await user.press("enter", "space", "space", "a", "enter", "space", "space", *BANK_TO_THE_END[2:])
        (second,) = match_of(user).totals
        assert user.words("#new-best") == f"★ New personal best! It was {first}."
        await user.press("enter", *BANK_TO_THE_END)
        assert "New personal best" not in user.words()
        assert user.words("#record").startswith(f"Personal best: {second}.")
