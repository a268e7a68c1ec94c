"""What the commands do differently when a person is watching."""

import os
import shutil
import sys
import time
from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import accumulate

import click

from rollkeep import Distribution, Pool, Simulation
from rollkeep.game import Match, Rules
from rollkeep_tui.process import has_terminal

_PROGRESS_DELAY, _PROGRESS_INTERVAL, _PROGRESS_WIDTH = 0.3, 0.1, 30
_CHART_WIDTHS, _CHART_HEIGHT = (50, 120), 14


def _plain() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


def emit(text: str) -> None:
    """Write a result. Styles show only in a terminal that wants them."""
    click.echo(text, nl=not text.endswith("\n"), color=False if _plain() else None)


def note(*sentences: str) -> None:
    for sentence in sentences:
        click.echo(sentence, err=True)


def note_changes(pools: Iterable[Pool]) -> None:
    note(*(sentence for pool in pools for sentence in pool.notes))


def emit_chart(distributions: list[Distribution], tn: int | None = None) -> None:
    """In a terminal, chart one distribution as columns, or a few as curves of the chance of each TN."""
    width = min(shutil.get_terminal_size().columns, _CHART_WIDTHS[1])
    if not sys.stdout.isatty() or width < _CHART_WIDTHS[0]:
        return
    import plotext

    from rollkeep_tui.chart.chart import Chart
    from rollkeep_tui.chart.terminal import Palette, paint

    palette = Palette()
    if len(distributions) == 1:
        chart, legend = Chart(columns=distributions[0], tn=tn), []
    elif len(distributions) <= len(palette.curves) and not _plain():  # only colour tells curves apart
        chart = Chart(tuple(distributions), tn=tn, at_least=True)
        inks = zip(distributions, palette.curves, strict=False)
        legend = [plotext.colorize(f"⠒⠒ {each.pool}", ink) for each, ink in inks]
    else:
        return
    frame, rows = paint(chart, width, _CHART_HEIGHT, palette)
    plotext.clear_figure()
    plotext.limit_size(False, False)
    plotext.plot_size(*frame.size)
    frame.draw(plotext)
    for y, runs in enumerate(rows):
        for run, x in zip(runs, accumulate((len(run.text) for run in runs), initial=0), strict=False):
            plotext.text(run.text, x, y, color=run.ink, background=run.paper, alignment="left")
    if beyond := chart.beyond(frame.columns):
        legend.append(f"Not shown: {beyond}.")
    emit("\n" + plotext.build() + "  ".join(legend))


def finish(steps: Generator[Simulation, None, None], rolls: int) -> Simulation:
    """Run a simulation to its end, with a progress bar if it is long and a person is watching."""
    watched = sys.stderr.isatty() and not _plain()
    due, drawn = time.monotonic() + _PROGRESS_DELAY, False
    try:
        with closing(steps):
            for simulation in steps:
                if watched and time.monotonic() >= due:
                    done = simulation.rolls / rolls
                    bar = ("━" * round(done * _PROGRESS_WIDTH)).ljust(_PROGRESS_WIDTH, "·")
                    click.echo(f"\r{bar} {done:4.0%}", nl=False, err=True)
                    due, drawn = time.monotonic() + _PROGRESS_INTERVAL, True
    finally:
        if drawn:
            click.echo("\r\x1b[K", nl=False, err=True)
    return simulation


def open_app(
    mode: str = "dice",
    pool: Pool | None = None,
    match: Match | None = None,
    rules: Rules | None = None,
    seed: int | None = None,
) -> None:
    if not has_terminal():
        root = click.get_current_context().find_root()  # whose example needs no terminal
        raise click.UsageError("the app needs a terminal; in a script or a pipe, use a command", root)
    from rollkeep_tui.app import RollkeepApp

    RollkeepApp(mode, pool=pool, match=match, rules=rules, seed=seed).run_to_exit()
