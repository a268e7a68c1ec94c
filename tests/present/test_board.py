import pytest
from rollkeep_tui.game.geometry import Geometry

from rollkeep.game import Bar
from rollkeep.game.board import Board

SIZES = [
    Geometry(43, 18),
    Geometry(44, 19),
    Geometry(43, 20),
    Geometry(93, 41),
    Geometry(43, 60),
    Geometry(250, 70),
]


@pytest.mark.parametrize("geometry", SIZES)
def test_the_circle_is_round_and_the_board_uses_its_room(geometry):
    xs, ys = zip(*geometry.circle(), strict=True)
    assert max(xs) - min(xs) == max(ys) - min(ys)
    xs, ys = zip(*(dot for bar in Bar for dot in geometry.bar(bar, 375, bold=True)), strict=True)
    assert 0 <= min(xs) < max(xs) < 2 * geometry.columns
    assert 0 <= min(ys) < max(ys) < 4 * geometry.rows
    assert max(xs) - min(xs) > 0.9 * min(2 * geometry.columns, 4 * geometry.rows)


@pytest.mark.parametrize("geometry", SIZES)
@pytest.mark.parametrize("bar", Bar)
def test_a_bar_touches_the_circle_only_when_it_cuts(geometry, bar):
    circle = set(geometry.circle())
    beside = {(x + dx, y + dy) for x, y in circle for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
    cells = {(x // 2, y // 4) for x, y in circle}
    for gap in range(1, 30):
        assert not cells & {(x // 2, y // 4) for x, y in geometry.bar(bar, gap)}
        assert not beside & set(geometry.bar(bar, gap, bold=True))
    for gap in range(-139, 1):
        assert circle & set(geometry.bar(bar, gap))


@pytest.mark.parametrize("geometry", SIZES)
def test_a_click_takes_the_nearest_bar_or_none(geometry):
    board, (x, y) = Board(tuple(Bar), (200, 375, 200, 375)), geometry.centre
    column, row = (x - geometry.offset(200)) // 2, (y - geometry.offset(200)) // 4  # where left and top cross
    assert geometry.nearest(board, column, row + 2) is Bar.LEFT
    assert geometry.nearest(board, column + 3, row) is Bar.TOP
    assert geometry.nearest(board, x // 2, row + 1) is Bar.TOP
    assert geometry.nearest(board, x // 2, y // 4) is None
