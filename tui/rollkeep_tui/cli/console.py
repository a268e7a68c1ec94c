"""Writing results and notes, and what changes when a person is watching."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import click

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.common.report import Report, as_markdown, as_text
from rollkeep_tui.present.common.wording import file_problem
from rollkeep_tui.system import is_terminal

Step = TypeVar("Step")

_SECONDS_BEFORE_A_PROGRESS_BAR = 0.3
_STEPS_OF_A_PROGRESS_BAR = 100
_NARROWEST_CHART = 50
_WIDEST_CHART = 120


def emit(text: str) -> None:
    """Write a result. Styles show only in a terminal that wants them."""
    if sys.stdout is None:  # how Python shows a standard output that was closed
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    click.echo(text, nl=not text.endswith("\n"), color=False if _wants_plain_text() else None)


def deliver(result: str | bytes, file: Path | None) -> None:
    """A result goes to its file, or else to standard output. Only a file takes bytes."""
    if file is None:
        assert isinstance(result, str), "`--output` is required for a format that is not text"
        emit(result)
        return
    try:
        file.write_bytes(result.encode() if isinstance(result, str) else result)
    except OSError as error:
        raise RollkeepError(Phrase("cannot write {problem}", problem=file_problem(file, error))) from None


def note(*sentences: object) -> None:
    """Write to standard error, if there is one."""
    if sys.stderr:
        for sentence in sentences:
            click.echo(say(sentence), err=True)


def show(
    form: str,
    file: Path | None = None,
    *,
    report: Callable[[], Report[object]],
    json: Callable[[], object],
    rows: Callable[[], Sequence[dict[str, object]]] = list,
    columns: Sequence[str] = (),
) -> None:
    """Write a result in the format asked. Only that one is worked out, and only its writer is imported."""
    if form == "json":
        from rollkeep_tui.formats import as_json

        deliver(as_json(json()), file)
    elif form == "csv":
        from rollkeep_tui.formats import as_csv

        deliver(as_csv(rows(), columns), file)
    elif form == "xlsx":
        from rollkeep_tui.formats.spreadsheet import as_xlsx

        deliver(as_xlsx(rows(), columns), file)
    elif form == "html":
        from rollkeep_tui.present.common.page import as_page

        deliver(as_page(report()), file)
    elif form == "markdown":
        deliver(as_markdown(report()), file)
    elif file:
        deliver(as_text(report()), file)
    else:
        _emit_with_its_chart(report())


def last_step(steps: Iterator[Step], share_done: Callable[[Step], float]) -> Step:
    """Go through the steps, with a progress bar if they take long and a person is watching."""
    is_watched = is_terminal(sys.stderr) and not _wants_plain_text()
    bar_is_due = time.monotonic() + _SECONDS_BEFORE_A_PROGRESS_BAR
    for step in steps:
        if is_watched and time.monotonic() >= bar_is_due:
            return _last_step_with_a_bar(step, steps, share_done)
    return step


def _last_step_with_a_bar(step: Step, rest: Iterator[Step], share_done: Callable[[Step], float]) -> Step:
    bar = click.progressbar(
        length=_STEPS_OF_A_PROGRESS_BAR, file=sys.stderr, show_eta=False, fill_char="━", empty_char="·"
    )
    with bar:
        for step in rest:
            position = round(share_done(step) * _STEPS_OF_A_PROGRESS_BAR)
            bar.update(max(0, position - bar.pos))
    return step


def _wants_plain_text() -> bool:
    return bool(os.environ.get("NO_COLOR")) or os.environ.get("TERM") == "dumb"


def _emit_with_its_chart(report: Report[object]) -> None:
    emit(as_text(report))
    if report.chart and is_terminal(sys.stdout):
        width = min(os.get_terminal_size().columns, _WIDEST_CHART)
        if width >= _NARROWEST_CHART:
            from rollkeep_tui.cli.charts import drawn  # late: plotext is slow to load

            emit("\n" + drawn(report.chart, width, in_colour=not _wants_plain_text()))
