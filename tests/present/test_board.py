from itertools import product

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


def dots_of(geometry, bar, gap, bold=False):
    """With the other bars at the same gap."""
    return set(geometry.bar(bar, gap, geometry.span(bar, dict.fromkeys(Bar, gap)), bold))


@pytest.mark.parametrize("geometry", SIZES)
def test_the_circle_is_round_and_the_board_uses_its_room(geometry):
    xs, ys = zip(*geometry.circle(), strict=True)
    assert max(xs) - min(xs) == max(ys) - min(ys)
    xs, ys = zip(*(dot for bar in Bar for dot in dots_of(geometry, bar, 375, bold=True)), strict=True)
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
        assert not cells & {(x // 2, y // 4) for x, y in dots_of(geometry, bar, gap)}
        assert not beside & dots_of(geometry, bar, gap, bold=True)
    for gap in range(-139, 1):
        assert circle & dots_of(geometry, bar, gap)


@pytest.mark.parametrize("geometry", SIZES)
def test_a_click_takes_the_nearest_bar_or_none(geometry):
    board, (x, y) = Board(tuple(Bar), (200, 375, 20, 375)), geometry.centre
    assert [geometry.nearest(board, *geometry.middle(bar, board.gap(bar))) for bar in Bar] == list(Bar)
    assert geometry.nearest(board, x // 2, y // 4) is geometry.nearest(board, 0, 0) is None


@pytest.mark.parametrize("geometry", SIZES)
def test_every_dot_of_a_bar_can_be_clicked(geometry):
    gaps = dict(zip(Bar, (200, 375, 120, 375), strict=True))
    board = Board(tuple(Bar), tuple(gaps.values()))
    for bar, gap in gaps.items():
        dots = geometry.bar(bar, gap, geometry.span(bar, gaps))
        assert {geometry.nearest(board, x // 2, y // 4) for x, y in dots} == {bar}


@pytest.mark.parametrize("geometry", SIZES)
def test_the_bars_close_in_as_a_frame_with_open_corners(geometry):
    for each_gap in product((375, 140, 1), repeat=4):
        gaps = dict(zip(Bar, each_gap, strict=True))
        dots = {bar: set(geometry.bar(bar, gaps[bar], geometry.span(bar, gaps), bold=True)) for bar in Bar}
        assert sum(map(len, dots.values())) == len(set().union(*dots.values()))
        inner_edge_of_the_left = max(x for x, _ in dots[Bar.LEFT])
        end_of_the_top = min(x for x, _ in dots[Bar.TOP])
        assert 1 < end_of_the_top - inner_edge_of_the_left <= 4


@pytest.mark.parametrize("geometry", SIZES)
@pytest.mark.parametrize("bar", Bar)
def test_the_zone_ends_where_a_push_can_first_cut(geometry, bar):
    zone = set(geometry.zone())
    assert zone & dots_of(geometry, bar, 140)
    assert not zone & dots_of(geometry, bar, 160)
