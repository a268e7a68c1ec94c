import re
from html import unescape

import pytest
from markdown_it import MarkdownIt
from rich.text import Text
from textual_plotext.plot import Plot

from rollkeep import all_pools, odds, simulate
from rollkeep_tui.present.chart.axes import Heights
from rollkeep_tui.present.chart.chart import Chart
from rollkeep_tui.present.chart.frame import MARGIN
from rollkeep_tui.present.chart.terminal import Palette, paint
from rollkeep_tui.present.report import Report, as_markdown
from rollkeep_tui.present.table import Table
from rollkeep_tui.present.wording import change, margin, percent

SIZES = [(47, 15), (101, 30), (161, 45)]  # the chart's room at 80x24, 140x45 and 200x60


def picture(chart, size):
    frame, rows = paint(chart.figure(size[0] - MARGIN), size[1], Palette())
    return frame, ["".join(run.text for run in row) for row in rows]


@pytest.mark.parametrize("size", SIZES[::2])
@pytest.mark.parametrize("reroll", [None, 3, 10])
def test_every_pool_fills_its_chart_with_even_columns_and_totals_under_their_ticks(reroll, size):
    for pool in all_pools(reroll)[::2]:
        exact = odds(pool)
        frame, rows = picture(Chart((exact,), simulate(pool, 1000, seed=1), tn=23), size)
        columns = frame.columns
        assert columns.cells == int(columns.cells) > size[0] - MARGIN - columns.width >= 0, pool
        assert {len(row) for row in rows} == {columns.width}
        assert sum(columns.shares(exact)) >= (0.97 if columns.group == columns.cells == 1 else 0.99)
        assert (23 - columns.first) % columns.group == 0
        assert len(frame.labels) >= 2
        assert all(re.fullmatch(r"\d+", label) for _, label in frame.labels)
        assert re.search("[^ ⡀▏]", rows[frame.rows // 2]), pool
        if size == SIZES[0]:
            plot = Plot()
            plot._set_size(*frame.size)
            frame.draw(plot)
            axis, labels = Text.from_ansi(plot.build()).plain.splitlines()[-2:]
            ticks = [x for x, character in enumerate(axis) if character == "┬"]
            middles = [(label.start() + label.end() - 1) / 2 for label in re.finditer(r"-?\d+", labels)]
            assert (len(ticks) >= 2, middles) == (True, pytest.approx(ticks, abs=0.5)), pool


@pytest.mark.parametrize("size", SIZES)
def test_under_the_curve_each_column_is_true_to_an_eighth_on_the_labelled_scale(size):
    simulation = simulate("6k3", 2_000_000, seed=1)
    frame, rows = picture(Chart((odds("6k3"),), simulation), size)
    row, label = frame.labels[1]
    assert frame.up == "occurrences, thousands"
    per_eighth = 1000 * float(label) / row / 8
    for total in frame.columns.starts:
        x = int(frame.columns.span(total)[0])
        drawn = sum("▁▂▃▄▅▆▇█".find(line[x]) + 1 for line in rows)
        assert drawn * per_eighth == pytest.approx(dict(simulation.counts)[total], abs=per_eighth / 2)


def test_the_tns_own_column_is_the_first_success():
    figure = Chart(columns=odds("6k3"), tn=25).figure(42)
    _, rows = paint(figure, 15, Palette())
    inks = [run.ink for run in rows[1] for _ in run.text]
    assert [inks[int(figure.columns.span(total)[0])] for total in (24, 25)] == ["blue", "green"]


def test_columns_grow_toward_the_curve_while_a_simulation_runs():
    figure = Chart((odds("6k3"),), simulate("6k3", 50_000, seed=1), rolls=100_000).figure(44)
    assert max(figure.bars) / max(figure.curves[0]) == pytest.approx(0.5, abs=0.03)


def test_what_is_beyond_the_window_is_stated():
    assert Chart(columns=odds("1k1")).figure(44).beyond == "Not shown: 0.8% over 22"


@pytest.mark.parametrize("pools", [["1k1u-1000", "10k10x3+1000"], ["6k3", "7k4", "5k3", "6k3e"]])
def test_curves_of_any_range_fit_and_are_named(pools):
    frame, rows = picture(Chart(tuple(map(odds, pools)), tn=0, names=tuple(pools)), SIZES[0])
    assert frame.columns.width == len(rows[0]) == SIZES[0][0] - MARGIN
    assert all(f"{letter} {pool}" in "\n".join(rows) for letter, pool in zip("ABCD", pools, strict=False))


def test_a_single_roll_can_be_charted():
    frame, rows = picture(Chart(columns=simulate("6k3", 1, seed=1)), SIZES[0])
    assert ("█" in rows[0], frame.labels[1][1]) == (True, "1")


def test_the_peak_always_fits():
    for rows in range(8, 60, 3):
        for peak in (1, 7, 99, 100, 6321, 2.5e9):
            assert rows / 2 <= Heights.fit(peak, rows).rows_of(peak) <= rows


def test_a_chance_is_never_rounded_to_certainty():
    chances = (0, 1e-300, 0.0006, 0.516, 0.9994, 0.99996, 1)
    assert list(map(percent, chances)) == ["0%", "<0.1%", "0.1%", "51.6%", "99.9%", ">99.9%", "100%"]


def test_small_differences_stay_visible():
    assert list(map(change, (0, 1e-6, 0.304, -0.05))) == ["0%", "<0.1%", "+30.4%", "-5.0%"]
    assert list(map(margin, (0, 0.001, 1.21))) == ["", "±0.01", "±1.3"]


def test_a_table_takes_its_widths_from_its_cells_and_clips_labels_last():
    table = Table(("who", "n"), [("侍侍侍", "100")])
    assert [table.lines(room)[1] for room in (None, 10, 9)] == ["侍侍侍  100", "侍侍侍 100", "侍侍… 100"]


@pytest.mark.parametrize(
    "text", ["a|b", "*a* _b_ `c` ~~d~~", "<b>&amp;", "[a](http://b)", "# a", "1. a", "- a", "> a", "\\"]
)
def test_text_stays_text_in_markdown(text):
    page = MarkdownIt("gfm-like").render(as_markdown(Report(text, table=Table(("name",), [(text,)]))))
    assert [unescape(each) for each in re.findall("<(?:p|td)>([^<]*)</", page)] == [text, text]
