import pytest

from rollkeep.game import Bar, Board
from rollkeep_tui.present.board import Geometry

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
    board, (x, y) = Board(tuple(Bar), (200, 375, 20, 375)), geometry.centre
    assert [geometry.nearest(board, *geometry.middle(bar, board.gap(bar))) for bar in Bar] == list(Bar)
    assert geometry.nearest(board, x // 2, y // 4) is geometry.nearest(board, 0, 0) is None


@pytest.mark.parametrize("geometry", SIZES)
def test_the_bars_are_distinct_and_the_zone_ends_where_a_push_can_first_cut(geometry):
    for gap in (375, 140, 1):
        dots = [dot for bar in Bar for dot in geometry.bar(bar, gap)]
        assert len(dots) == len(set(dots))
    for bar in Bar:
        zone = set(geometry.zone(bar))
        assert (bool(zone & set(geometry.bar(bar, 140))), zone & set(geometry.bar(bar, 160))) == (True, set())
