import re
from html import unescape
from unittest.mock import patch

import pytest
from markdown_it import MarkdownIt
from rich.text import Text
from textual_plotext.plot import Plot

from rollkeep import all_pools, odds, simulate
from rollkeep_tui.app.hooks import lift_size_limit
from rollkeep_tui.present.common.chart.axes import Heights
from rollkeep_tui.present.common.chart.column_chart import ColumnChart
from rollkeep_tui.present.common.chart.figure import Mark
from rollkeep_tui.present.common.chart.frame import LEAST_HEIGHT, MARGIN, Frame
from rollkeep_tui.present.common.chart.legend import legend
from rollkeep_tui.present.common.chart.line_chart import LineChart
from rollkeep_tui.present.common.chart.painter import paint
from rollkeep_tui.present.common.chart.palette import SHAPES, ChartColours
from rollkeep_tui.present.common.chart.terminal import TerminalChart
from rollkeep_tui.present.common.report import Report, as_markdown
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import change, margin, percent

SIZES = [(47, 15), (101, 30), (161, 45)]  # the chart's room at 80x24, 140x45 and 200x60


BRAILLE = "[\u2801-\u28ff]"
IN_COLOUR = ChartColours()
NO_COLOUR = ChartColours(shows_colour=False)


def free_plot():
    plot = Plot()
    lift_size_limit(plot)
    return plot


def picture(chart, size, palette=IN_COLOUR):
    """The frame, and the rows inside it from the bottom up."""
    width, height = size
    figure = chart.figure(width - MARGIN)
    lines = TerminalChart(free_plot()).draw(figure, width, height, palette)
    height_of_the_legend = min(len(legend(figure, palette, width)), height - LEAST_HEIGHT)
    frame = Frame.around(figure, height - height_of_the_legend)
    return frame, ["".join(run.text for run in line[1:]) for line in reversed(lines[: frame.rows])]


def legend_of(chart, width, palette=IN_COLOUR):
    lines = legend(chart.figure(width - MARGIN), palette, width)
    return ["".join(run.text for run in line) for line in lines]


def simulated(pool, rolls=100_000, **settings):
    return ColumnChart(simulate(pool, rolls, seed=1), exact=odds(pool), **settings)


@pytest.mark.parametrize("size", SIZES[::2])
@pytest.mark.parametrize("reroll", [None, 3, 10])
def test_every_pool_fills_its_chart_with_even_columns_and_totals_under_their_ticks(reroll, size):
    for pool in all_pools(reroll)[::2]:
        exact = odds(pool)
        frame, rows = picture(simulated(pool, 1000, tn=23), size)
        columns = frame.columns
        assert columns.cells == int(columns.cells) > size[0] - MARGIN - columns.width >= 0, pool
        assert {len(row) for row in rows} == {columns.width}
        assert sum(columns.shares(exact)) >= (0.97 if columns.group == columns.cells == 1 else 0.99)
        assert (23 - columns.first) % columns.group == 0
        assert len(frame.ticks) >= 2
        assert all(re.fullmatch(r"\d+", label) for label in frame.ticks.values())
        assert re.search("[^ _▏]", rows[frame.rows // 3]), pool
        if size == SIZES[0]:
            plot = free_plot()
            plot.plot_size(*frame.size)
            frame.draw(plot)
            axis, labels = Text.from_ansi(plot.build()).plain.splitlines()[-2:]
            ticks = [x for x, character in enumerate(axis) if character == "┬"]
            middles = [(label.start() + label.end() - 1) / 2 for label in re.finditer(r"-?\d+", labels)]
            assert (len(ticks) >= 2, middles) == (True, pytest.approx(ticks, abs=0.5)), pool


@pytest.mark.parametrize("size", SIZES)
def test_under_the_curve_each_column_is_true_to_an_eighth_on_the_labelled_scale(size):
    simulation = simulate("6k3", 2_000_000, seed=1)
    frame, rows = picture(ColumnChart(simulation, exact=odds("6k3")), size)
    row, label = list(frame.ticks.items())[1]
    assert frame.up == "occurrences, thousands"
    per_eighth = 1000 * float(label) / row / 8
    for total in frame.columns.starts:
        x = int(frame.columns.span(total)[0])
        drawn = sum("▁▂▃▄▅▆▇█".find(line[x]) + 1 for line in rows)
        assert drawn * per_eighth == pytest.approx(dict(simulation.counts)[total], abs=per_eighth / 2)


def test_the_tns_own_column_is_the_first_success():
    figure = ColumnChart(odds("6k3"), tn=25).figure(42)
    rows = paint(figure, Frame.around(figure, 15), ChartColours(), {})
    inks = [run.ink for run in rows[1] for _ in run.text]
    assert [inks[int(figure.columns.span(total)[0])] for total in (24, 25)] == [IN_COLOUR.failure, "green"]


def test_the_legend_names_both_colours_and_without_colour_their_blocks_differ():
    chart = simulated("6k3", tn=25)
    assert legend_of(chart, 47)[0] == "Simulated: █ fails  █ succeeds"
    assert [run.ink for run in legend(chart.figure(42), ChartColours(), 47)[0] if run.text == "█"] == [
        IN_COLOUR.failure,
        "green",
    ]
    assert legend_of(chart, 47, NO_COLOUR)[0] == "Simulated: ▒ fails  █ succeeds"
    frame, rows = picture(chart, SIZES[0], NO_COLOUR)
    assert [rows[0][int(frame.columns.span(total)[0])] for total in (24, 25)] == ["▒", "█"]


@pytest.mark.parametrize("pool", ["6k3", "1k1", "1k1u", "3k2u", "10k10"])
@pytest.mark.parametrize("size", SIZES)
def test_the_exact_odds_show_as_a_dash_beside_each_column_where_there_is_room_or_on_their_own(pool, size):
    frame, rows = picture(simulated(pool), size)
    has_room = frame.columns.cells > 1
    for total in frame.columns.starts if has_room else ():
        beside = [row[int(frame.columns.span(total)[1])] for row in rows]
        ((row, dash),) = ((row, sign) for row, sign in enumerate(beside) if sign in "▁─▔")
        rolls = 100_000 * frame.columns.shares(odds(pool))[frame.columns.index_of(total)]
        assert row + "▁─▔".index(dash) / 2 == pytest.approx(frame.heights.rows_of(rolls), abs=0.25)
    assert ("exact" in " ".join(legend_of(simulated(pool), size[0]))) == has_room

    frame_alone, rows = picture(simulated(pool, curve_alone=True), size)
    assert frame_alone == frame
    assert not re.search("[▁-█]", "".join(rows))
    crossed = {found.start() for row in rows for found in re.finditer(BRAILLE, row)}
    assert crossed == set(range(min(crossed), max(crossed) + 1))


def test_columns_grow_toward_the_curve_while_a_simulation_runs():
    figure = simulated("6k3", 50_000)._replace(rolls=100_000).figure(44)
    assert max(figure.bars) / figure.peak == pytest.approx(0.5, abs=0.03)


def test_what_is_beyond_the_window_is_stated():
    assert legend_of(ColumnChart(odds("1k1")), 49) == ["Not shown: over 22 (0.8%)"]


@pytest.mark.parametrize("height", [LEAST_HEIGHT, 9, 15])
def test_this_roll_has_its_arrow_and_its_caption_wherever_it_falls(height):
    for total in range(3, 70):
        chart = ColumnChart(odds("6k3"), 25, pointer=Mark(total, "this roll"))
        frame, rows = picture(chart, (47, height))
        assert "▼ this roll" in legend_of(chart, 47)[0]
        assert "TN 25" in rows[-1]
        if total < frame.columns.first:
            assert rows[-1].startswith("◀")
        elif total > frame.columns.last:
            assert rows[-1].endswith("▶")
        else:
            assert "▼" in [row[int(frame.columns.middle(total))] for row in rows]


@pytest.mark.parametrize("height", [LEAST_HEIGHT, 15])
def test_a_tn_in_view_has_its_caption_wherever_it_falls(height):
    for tn in range(12, 50):
        for chart in (ColumnChart(odds("6k3"), tn), LineChart.of_odds([odds("6k3")], ["6k3"], tn)):
            _, rows = picture(chart, (47, height))
            assert f"TN {tn}" in rows[-1]


@pytest.mark.parametrize("palette", [IN_COLOUR, NO_COLOUR])
@pytest.mark.parametrize("pools", [["1k1u-1000", "10k10x3+1000"], ["6k3", "7k4", "5k3", "6k3e", "9k5"]])
def test_lines_of_any_range_fit_and_each_has_its_own_shape(pools, palette):
    chart = LineChart.of_odds(list(map(odds, pools)), pools)
    frame, rows = picture(chart, SIZES[0], palette)
    assert frame.columns.width == len(rows[0]) == SIZES[0][0] - MARGIN
    for shape, pool in zip(SHAPES, pools, strict=False):
        assert shape in "".join(rows)
        assert f"{shape} {pool}" in " ".join(legend_of(chart, 47, palette))
    assert bool(re.search(BRAILLE, "".join(rows))) == palette.shows_colour


def test_a_line_stands_at_its_labelled_height():
    chart = LineChart(([0.2] * 9, [0.6] * 9, [0.75] * 9), ("low", "high", "peak"), up="", across="")
    for palette in (IN_COLOUR, NO_COLOUR):
        frame, rows = picture(chart, SIZES[0], palette)
        heights = {
            frame.ticks[row]: shape for row, text in enumerate(rows) for shape in "●▲" if shape in text
        }
        assert heights == {"20": "●", "60": "▲"}
    frame, rows = picture(chart, SIZES[0])
    row_of_20 = next(row for row, label in frame.ticks.items() if label == "20")
    assert set(re.findall(BRAILLE, rows[row_of_20])) <= set("⣀⡀⢀")  # on the grid line, at the foot of its row


def test_lines_are_plotted_again_when_they_change_and_not_when_the_tn_moves():
    plot = free_plot()
    chart = TerminalChart(plot)

    def drawn(pool, tn):
        figure = LineChart.of_odds([odds("6k3"), odds(pool)], ["a", "b"], tn, at_least=True).figure(60)
        lines = chart.draw(figure, 60 + MARGIN, 15, IN_COLOUR)
        assert lines == TerminalChart(free_plot()).draw(figure, 60 + MARGIN, 15, IN_COLOUR)
        return lines

    with patch.object(plot, "build", wraps=plot.build) as build:
        assert drawn("6k3e", 25) != drawn("6k3e", 30)
        assert build.call_count == 1
        drawn("6k3", 30)
        assert build.call_count == 2


def test_a_single_roll_can_be_charted():
    frame, rows = picture(ColumnChart(simulate("6k3", 1, seed=1)), SIZES[0])
    assert "█" in rows[0]
    assert list(frame.ticks.values()) == ["0", "1"]


def test_the_peak_always_fits_under_the_top_row():
    for rows in range(4, 60):
        for peak in (1, 7, 49, 99, 100, 6321, 2.5e9):
            assert (rows - 1) / 2 <= Heights.fit(peak, rows).rows_of(peak) <= rows - 1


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
