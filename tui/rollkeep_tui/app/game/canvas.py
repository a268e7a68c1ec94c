"""The canvas on which the circle and the bars are drawn."""

from dataclasses import dataclass
from itertools import groupby

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Offset, Region
from textual.message import Message
from textual.reactive import reactive, var
from textual.strip import Strip
from textual.widget import Widget

from rollkeep.game import Bar, Rules
from rollkeep.game.board import Board
from rollkeep.game.game import Game
from rollkeep_tui.app.widgets.digits import in_large_digits
from rollkeep_tui.app.widgets.roles import Role, colour_of
from rollkeep_tui.present.common.chart.canvas import Cell
from rollkeep_tui.present.game.board.blocks import FULL
from rollkeep_tui.present.game.board.geometry import Geometry
from rollkeep_tui.present.game.board.motion import FRAMES, SECONDS, Instant, Motion
from rollkeep_tui.present.game.board.picture import Patch, Picture, board_picture, draw_gain

_LIGHTENING_OF_THE_AIMED_BAR = 0.25


class PictureCanvas(Widget):
    """This canvas paints whatever `picture` gives."""

    aimed: reactive[Bar | None] = reactive(None)
    """A click would push this bar, so it is lit."""

    def __init__(self) -> None:
        self._inks: dict[Patch | None, Style] = {}
        super().__init__()
        self._strips: list[Strip] = []

    def picture(self) -> Picture:
        raise NotImplementedError

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()

    def watch_aimed(self) -> None:
        self._inks.clear()

    def render_lines(self, crop: Region) -> list[Strip]:
        width, height = self.size
        rows: list[list[Patch | None]] = [[None] * width for _ in range(height)]
        for (column, row), patch in self.picture().items():
            if 0 <= column < width and 0 <= row < height:
                rows[row][column] = patch
        self._strips = [Strip(self._segments_of(row), width) for row in rows]
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        """For the mouse, Textual asks for a line even if the canvas has grown and is not yet drawn again."""
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def _segments_of(self, row: list[Patch | None]) -> list[Segment]:
        segments = []
        for patch, alike in groupby(row):
            if patch not in self._inks:
                self._inks[patch] = self._style_of(patch) if patch else self.rich_style
            character = patch.character if patch else " "
            segments.append(Segment(character * len(list(alike)), self._inks[patch]))
        return segments

    def _style_of(self, patch: Patch) -> Style:
        ink = colour_of(self, Role.of_tone(patch.tone))
        if patch.bar and patch.bar is self.aimed and ink.ansi is None:
            ink = ink.blend(self.styles.color, _LIGHTENING_OF_THE_AIMED_BAR)
        is_full = patch.character == FULL.character
        paper = ink.rich_color if is_full else None  # some fonts leave seams around a full block
        style = Style(color=ink.rich_color, bgcolor=paper, reverse=patch.is_inverted)
        return self.rich_style + style


class BoardCanvas(PictureCanvas, can_focus=True):
    """The board posts `Pushed` for a click near a bar. The match never waits for the picture."""

    progress = var(1.0, init=False)
    """Textual animates this from 0 to 1, more often than is worth drawing."""

    @dataclass
    class Pushed(Message):
        bar: Bar

    def __init__(self, game: Game, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self._instant = Instant.at_rest(game)
        self._motion = Motion(game, self._instant)
        self._mouse: Offset | None = None

    @property
    def geometry(self) -> Geometry:
        return Geometry(self.size.width, self.size.height, self._instant.framed)

    def show(self, game: Game, rules: Rules) -> None:
        self._rules = rules
        if game != self._motion.game:
            self._motion = Motion.between(self._motion.game, self._instant, game)
            if self.app.animation_level == "none":
                self._instant = Instant.at_rest(game)
            else:
                self.progress = 0.0
                self.animate("progress", 1.0, duration=SECONDS, easing="linear", level="basic")
        self._aim()
        self.refresh()

    def picture(self) -> Picture:
        geometry = self.geometry
        gaps, _, gain = self._instant
        game = self._motion.game
        picture = board_picture(geometry, gaps, game, self._rules, in_large_digits(game.pot))
        if gain:
            draw_gain(picture, geometry, gaps, gain)
        return picture

    def watch_progress(self, progress: float) -> None:
        instant = self._motion.at(round(progress * FRAMES))
        if instant != self._instant:
            self._instant = instant
            self._aim()  # the bars have moved under a mouse that may not have
            self.refresh()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._mouse = event.offset
        self._aim()

    def on_leave(self) -> None:
        self._mouse = None
        self._aim()

    def on_click(self, event: events.Click) -> None:
        game = self._motion.game
        is_untouched = game.board == Board.fresh(game.solo)
        if event.chain > 1 and is_untouched:  # the first click was on the banner, which has gone
            return
        self._mouse = event.offset
        self._aim()
        if self.aimed:
            self.post_message(self.Pushed(self.aimed))

    def _aim(self) -> None:
        if self._mouse is None or self._motion.game.ending:
            self.aimed = None
        else:
            self.aimed = self.geometry.nearest_bar(Cell(*self._mouse), self._instant.gaps)
