import re

import pytest
from rich.text import Text
from rollkeep_tui.chart.axes import Heights
from rollkeep_tui.chart.chart import Chart
from rollkeep_tui.chart.terminal import MARGIN, Palette, paint
from rollkeep_tui.wording import margin, percent, points
from textual_plotext.plot import Plot

from rollkeep import all_pools, odds, parse, simulate

SIZES = [(49, 15), (107, 32)]  # the chart's room at 80x24 and at 140x45


def picture(chart, size):
    frame, rows = paint(chart, *size, Palette())
    return frame, ["".join(run.text for run in row) for row in rows]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("reroll", [None, 3, 6, 10])
def test_every_pool_fills_its_chart_with_even_columns_and_round_ticks(reroll, size):
    for pool in all_pools(reroll):
        exact = odds(pool)
        frame, rows = picture(Chart((exact,), simulate(pool, 1000, seed=1), tn=23), size)
        columns = frame.columns
        assert columns.cells == int(columns.cells)
        assert 0.55 * (size[0] - MARGIN) < columns.width <= size[0] - MARGIN, pool
        assert {len(row) for row in rows} == {columns.width}
        assert sum(columns.shares(exact)) >= (0.975 if columns.group == columns.cells == 1 else 0.99)
        assert (23 - columns.first) % columns.group == 0
        assert len(columns.ticks(6)) >= 2, pool
        assert len(frame.labels) >= 2
        assert all(re.fullmatch(r"\d+", label) for _, label in frame.labels)
        assert re.search("[^ ⡀▏]", rows[frame.rows // 2]), pool


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("reroll", [3, 10])
def test_every_total_is_written_under_its_tick(reroll, size):
    for pool in all_pools(reroll):
        frame, _ = picture(Chart((odds(pool),), odds(pool), tn=25), size)
        plot = Plot()
        plot._set_size(*frame.size)
        frame.draw(plot)
        axis, labels, _ = Text.from_ansi(plot.build()).plain.splitlines()[-3:]
        ticks = [x for x, character in enumerate(axis) if character == "┬"]
        middles = [(label.start() + label.end() - 1) / 2 for label in re.finditer(r"\d+", labels)]
        assert len(ticks) >= 2, pool
        assert middles == pytest.approx(ticks, abs=0.5), pool


@pytest.mark.parametrize("size", [(55, 15), (107, 32)])
def test_a_column_is_as_high_as_its_count_on_the_labelled_scale(size):
    simulation = simulate("6k3", seed=1)
    frame, rows = picture(Chart(columns=simulation), size)
    row, label = frame.labels[1]
    per_eighth = 1000 * float(label.removesuffix("k")) / row / 8
    drawn = {}
    for total in frame.columns.starts:
        x = int(frame.columns.span(total)[0])
        drawn[total] = sum("▁▂▃▄▅▆▇█".find(line[x]) + 1 for line in rows)
        assert drawn[total] * per_eighth == pytest.approx(dict(simulation.counts)[total], abs=per_eighth / 2)
    assert drawn[27] > drawn[28] < drawn[29]  # the dip is real


def test_columns_grow_toward_the_curve_while_a_simulation_runs():
    exact, half = odds("6k3"), simulate("6k3", 50_000, seed=1)
    chart = Chart((exact,), half, rolls=100_000)
    columns = chart.fit(44)
    assert max(chart.column_values(columns)) / max(chart.curve_values(columns)[0]) == pytest.approx(
        0.5, abs=0.03
    )


def test_what_is_beyond_the_window_is_stated():
    chart = Chart(columns=odds("1k1"))
    assert chart.beyond(chart.fit(44)) == "0.8% over 22"


@pytest.mark.parametrize("pools", [["1k1u-1000", "10k10x3+1000"], ["1k1u"]])
def test_curves_of_any_range_fit(pools):
    frame, rows = picture(Chart(tuple(map(odds, pools)), tn=0), SIZES[0])
    assert frame.columns.width == len(rows[0]) == SIZES[0][0] - MARGIN
    assert frame.columns.ticks(7)


def test_a_single_roll_can_be_charted():
    frame, rows = picture(Chart(columns=simulate(parse("6k3"), 1, seed=1)), SIZES[0])
    assert "█" in rows[0]
    assert frame.labels[1][1] == "1"


@pytest.mark.parametrize("rows", range(8, 60, 3))
def test_the_peak_always_fits(rows):
    for peak in (1, 7, 99, 100, 6321, 2.5e9):
        assert rows / 2 <= Heights.fit(peak, rows).rows_of(peak) <= rows


@pytest.mark.parametrize(
    ("chance", "shown"),
    [
        (0, "0%"),
        (1e-300, "<0.1%"),
        (0.0006, "0.1%"),
        (0.516, "51.6%"),
        (0.9994, "99.9%"),
        (0.99996, ">99.9%"),
        (1, "100%"),
    ],
)
def test_a_chance_is_never_rounded_to_certainty(chance, shown):
    assert percent(chance) == shown


def test_small_differences_stay_visible():
    assert [points(change) for change in (0, 1e-6, 0.0005, 0.304)] == ["0", "<0.1", "+0.1", "+30.4"]
    assert [margin(amount) for amount in (0, 0.001, 1.21)] == ["", "±0.01", "±1.3"]
