"""The board's shapes, read back from the characters that draw them."""

import math
from itertools import pairwise, product

import pytest

from rollkeep.game import Bar, Match, Push, Rules
from rollkeep.game.board import Board
from rollkeep.game.game import Game
from rollkeep.game.moves import DARING
from rollkeep_tui.present.common.chart.canvas import Cell
from rollkeep_tui.present.common.table import Tone
from rollkeep_tui.present.game.board.blocks import CELL_HEIGHT, Block, Box, disc, rectangle
from rollkeep_tui.present.game.board.geometry import Geometry
from rollkeep_tui.present.game.board.motion import FRAMES, Instant, Motion
from rollkeep_tui.present.game.board.picture import board_picture

SIZES = [(50, 15), (50, 17), (50, 18), (82, 27), (144, 47)]  # the board's room, from 80x22 to 200x55
EIGHTHS = list(product(range(8), repeat=2))


def covers(block, across, down):
    """This tells whether a block fills that eighth of its cell, by the names that Unicode gives."""
    character = block.character
    if character in "▀▐▔▕▟▙▜▛":
        return not covers(Block("▄▌▇▉▘▝▖▗"["▀▐▔▕▟▙▜▛".index(character)]), across, down)
    if character in "▁▂▃▄▅▆▇█":
        is_inked = 8 - down <= "▁▂▃▄▅▆▇█".index(character) + 1
    elif character in "▏▎▍▌▋▊▉":
        is_inked = across <= "▏▎▍▌▋▊▉".index(character)
    else:
        is_inked = "▘▝▖▗"[(across >= 4) + 2 * (down >= 4)] == character
    return is_inked != block.is_inverted


def points_of(blocks):
    return [
        (column + (across + 0.5) / 8, (row + (down + 0.5) / 8) * CELL_HEIGHT)
        for (column, row), block in blocks.items()
        for across, down in EIGHTHS
        if covers(block, across, down)
    ]


def gaps(*each):
    return dict(zip(Bar, each, strict=True))


def circle_of(geometry):
    return disc(*geometry.centre, geometry.radius)


@pytest.mark.parametrize("radius", [3.3, 5, 7.9, 12.4])
def test_the_circle_is_solid_and_round(radius):
    points = points_of(disc(20.5, 21, radius))
    xs, ys = zip(*points, strict=True)
    assert max(xs) - min(xs) == pytest.approx(max(ys) - min(ys), abs=0.4)
    assert len(points) / 32 == pytest.approx(math.pi * radius**2, rel=0.04)
    assert max(math.dist(point, (20.5, 21)) for point in points) < radius + 0.6


@pytest.mark.parametrize("box", [Box(3.375, 2, 5.375, 8), Box(2, 4.75, 9, 6.75)])
def test_a_bar_is_true_to_an_eighth(box):
    points = points_of(rectangle(box))
    assert len(points) / 32 == (box.right - box.left) * (box.bottom - box.top)
    assert all(box.distance_to(*point) == 0 for point in points)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("others", [1, 140, 375])
def test_a_bar_touches_the_circle_only_when_it_cuts(size, others):
    for bar, gap in product(Bar, (-139, -20, 0, 1, 2, 30)):
        each = dict.fromkeys(Bar, others) | {bar: gap}
        geometry = Geometry(*size, each)
        box = geometry.box_of(bar, each)
        shared_cells = rectangle(box).keys() & circle_of(geometry).keys()
        assert bool(shared_cells) == (gap <= 0)
        if gap > 0:
            assert box.distance_to(*geometry.centre) > geometry.radius + 0.75


@pytest.mark.parametrize("size", SIZES)
def test_the_bars_and_their_labels_fit_and_never_overlap(size):
    columns, rows = size
    for each in product((375, 140, 1), repeat=4):
        game = Game(1, Board(tuple(Bar), each), pot=1234, turn=0)
        geometry = Geometry(columns, rows, gaps(*each))
        picture = board_picture(geometry, gaps(*each), game, DARING, large_pot=["x" * 12] * 3)
        assert all(0 <= column < columns and 0 <= row < rows for column, row in picture), each
        cells = [rectangle(geometry.box_of(bar, gaps(*each))).keys() for bar in Bar]
        assert sum(map(len, cells)) == len(set().union(*cells)), each


@pytest.mark.parametrize("size", SIZES)
def test_the_view_closes_in_so_that_the_circle_is_largest_when_the_game_is_tensest(size):
    radii = [Geometry(*size, dict.fromkeys(Bar, gap)).radius for gap in (375, 250, 140, 60)]
    assert radii == sorted(set(radii))
    assert 2 * radii[-1] > 0.45 * size[1] * CELL_HEIGHT
    assert Geometry(*size, gaps(20, 375, 375, 375)).radius > 1.3 * radii[0]


@pytest.mark.parametrize("size", SIZES)
def test_a_wider_gap_is_drawn_wider(size):
    each = gaps(30, 100, 200, 375)
    geometry = Geometry(*size, each)
    distances = [geometry.box_of(bar, each).distance_to(*geometry.centre) for bar in Bar]
    assert distances == sorted(set(distances))


@pytest.mark.parametrize("size", SIZES)
def test_a_click_takes_the_nearest_bar_from_anywhere_but_the_circle(size):
    columns, rows = size
    each = gaps(200, 375, 20, 120)
    geometry = Geometry(columns, rows, each)
    game = Game(1, Board(tuple(Bar), tuple(each.values())), pot=0, turn=0)
    for cell, patch in board_picture(geometry, each, game, Rules(), large_pot=[]).items():
        if patch.bar:
            assert geometry.nearest_bar(cell, each) is patch.bar
    middle = geometry.centre_cell
    edges = [Cell(0, middle.row), Cell(columns - 1, middle.row), Cell(middle.column, 0)]
    assert [geometry.nearest_bar(cell, each) for cell in edges] == [Bar.LEFT, Bar.RIGHT, Bar.TOP]
    assert geometry.nearest_bar(middle, each) is None


def test_a_push_jumps_then_the_view_closes_in_smoothly_while_its_gain_rises():
    before = Match.start(["a", "b"], DARING).play(Push(Bar.LEFT, 140))
    after = before.play(Push(Bar.LEFT, 140))
    motion = Motion.between(before.game, Instant.at_rest(before.game), after.game)
    instants = [motion.at(frame) for frame in range(FRAMES + 1)]
    assert (instants[0], instants[-1]) == (Instant.at_rest(before.game), Instant.at_rest(after.game))

    radii = [Geometry(50, 17, instant.framed).radius for instant in instants]
    landing = next(frame for frame, instant in enumerate(instants) if instant.gaps[Bar.LEFT] == 95)
    assert 1 < landing < FRAMES / 3
    assert radii[landing] == radii[0] < radii[-1]
    assert all(0 <= later - earlier < 0.25 for earlier, later in pairwise(radii))

    gains = [instant.gain for instant in instants if instant.gain]
    assert {gain[:3] for gain in gains} == {(Bar.LEFT, 56, Tone.SECOND_SIDE)}
    heights = [gain.rows_risen for gain in gains]
    assert (heights == sorted(heights), heights[0], heights[-1]) == (True, 0, 3)


def test_nothing_rises_from_a_cut_or_into_a_new_game():
    game = Match.start(["a", "b"]).play(*[Push(Bar.LEFT, 140)] * 2).game
    cut = game.play(Push(Bar.LEFT, 140), Rules())
    for before, after in ((game, cut), (cut, cut.next())):
        motion = Motion.between(before, Instant.at_rest(before), after)
        assert not any(motion.at(frame).gain for frame in range(FRAMES))
