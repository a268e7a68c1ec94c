"""Everything beside the board: the turn, the gaps, the score lists and the buttons."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from rollkeep.game import Bar, Match
from rollkeep.game.game import GAMES, Ending, Game
from rollkeep.game.moves import cut_chance
from rollkeep_tui.game import narration
from rollkeep_tui.game.session import Session
from rollkeep_tui.widgets import MUTED, Key
from rollkeep_tui.wording import percent, tenths

_ARROWS = {Bar.LEFT: "←", Bar.RIGHT: "→", Bar.TOP: "↑", Bar.BOTTOM: "↓"}
_SEAT_STYLES = ("$text-primary", "$text-accent")
_METER = 8
_STORY_LINES = 40


class ScoreList(Vertical):
    """One player's gain in every game played, and the total."""

    def __init__(self, seat: int) -> None:
        super().__init__(id=f"scores-{seat}")
        self._seat = seat
        self._name_plate, self._gains = Static(classes="name"), Static(classes="gains")

    def compose(self) -> ComposeResult:
        yield self._name_plate
        yield self._gains

    def show(self, match: Match) -> None:
        self.display = self._seat < len(match.players)
        if self.display:
            self._name_plate.update(
                Content.styled(match.players[self._seat], f"bold {_SEAT_STYLES[self._seat]}")
            )
            rows = [self._row(game) for game in match.games]
            rows += [Content.styled(f"{n}{'·':>15}", MUTED) for n in range(len(rows) + 1, GAMES + 1)]
            rows.append(Content.styled(f"Total{match.totals[self._seat]:>11}", "bold"))
            self._gains.update(Content("\n").join(rows))

    def _row(self, game: Game) -> Content:
        how = "cut" if game.ending is Ending.CUT else "banked" if game.solo else "abandon"
        note = f"{game.number} {how if game.turn == self._seat else '':8}"
        return Content.assemble((note, MUTED), f"{game.gains[self._seat]:>6}")


class Panel(Vertical):
    def __init__(self) -> None:
        super().__init__()
        self._heading, self._turn, self._gaps = Static(id="heading"), Static(id="turn"), Static(id="gaps")
        self._story = Static(id="story")
        self._abandon = Key("Abandon", "screen.abandon", id="abandon")
        self._hint = Key("Hint", "screen.hint", id="hint")

    def compose(self) -> ComposeResult:
        yield self._heading
        yield self._turn
        yield self._gaps
        with Horizontal(id="scores"):
            yield ScoreList(0)
            yield ScoreList(1)
        with Horizontal(classes="buttons"):
            yield self._abandon
            yield Key("Replay", "screen.replay", id="replay")
            yield self._hint
        yield self._story

    def show(self, session: Session) -> None:
        match, game = session.match, session.shown
        self._heading.update(Content.styled(f"Game {game.number} of {GAMES}{f'Pot {game.pot}':>23}", "bold"))
        self._turn.update(_turn(session))
        for scores in self.query(ScoreList):
            scores.show(match)
        self._abandon.label = "Bank" if match.solo else "Abandon"
        self._abandon.disabled = not (session.person_to_move and match.can_abandon)
        self._hint.disabled = not session.person_to_move
        self._story.update(Content("\n".join(reversed(session.story[-_STORY_LINES:]))))

    def show_gaps(self, session: Session, aimed: Bar | None) -> None:
        board = session.shown.board
        rows = [Content.styled(f"{'bar':9}{'gap':>5}  chance to cut", MUTED)]
        for bar in board.bars:
            start = f"{_ARROWS[bar]} {bar:7}{tenths(board.gap(bar)):>5}"
            if board.is_cut(bar):
                rows.append(Content.styled(f"{start}  ✖ CUT", "bold $text-error"))
                continue
            risk = cut_chance(board.gap(bar), session.match.rules)
            meter = ("■" * round(risk * _METER)).ljust(_METER, "·")
            row = Content.assemble(f"{start}  {percent(risk):>6} ", (meter, "$text-error" if risk else MUTED))
            rows.append(row.stylize("reverse", 0, len(start)) if bar is aimed else row)
        self._gaps.update(Content("\n").join(rows))


def _turn(session: Session) -> Content:
    match, seat = session.match, session.match.game.turn
    if match.over:
        return Content.styled(f"★ {narration.verdict(match)}", "bold $text-success")
    name = (match.players[seat], f"bold {_SEAT_STYLES[seat]}")
    if session.waiting:
        return Content.assemble("Replay: ", name, f" opens game {match.game.number}")
    return Content.assemble("▶ ", name, " is thinking" if session.computer else " to play")
