"""Saving the current result to a file."""

import os
from collections.abc import Callable
from pathlib import Path

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, Label, RadioButton, RadioSet, Static

from rollkeep import Simulation, odds
from rollkeep.text import printable
from rollkeep_tui import reports
from rollkeep_tui.chart.page import page
from rollkeep_tui.storage.files import describe, expand_home, write_atomically, write_new
from rollkeep_tui.widgets import Choice, Confirm, Field, Key
from rollkeep_tui.wording import plural


def _as_csv(simulation: Simulation, _tn: int) -> str:
    exact, counts = odds(simulation.pool), dict(simulation.counts)
    totals = sorted({*exact.totals, *counts})
    return reports.as_csv(
        [{"total": n, "count": counts.get(n, 0), **reports.of_total(exact, n)} for n in totals]
    )


def _as_json(simulation: Simulation, tn: int) -> str:
    return reports.as_json(
        reports.of_simulation(simulation) | {"exact": reports.of_odds(odds(simulation.pool), tn)}
    )


_FORMATS: dict[str, Callable[[Simulation, int], str]] = {".csv": _as_csv, ".json": _as_json, ".html": page}


class ExportDialog(ModalScreen[None]):
    """The file's ending and the chosen format follow each other."""

    AUTO_FOCUS = "#format"
    BINDINGS = [Binding("escape", "dismiss"), Binding("enter", "save", priority=True)]

    def __init__(self, simulation: Simulation, tn: int) -> None:
        super().__init__(classes="dialog")
        self._simulation, self._tn = simulation, tn
        self._choice = Choice(["CSV", "JSON", "HTML chart"], 0, id="format")
        self._field = Field(f"rollkeep-{simulation.pool.thrown}.csv", id="path")
        self._problem = Static(id="export-problem")

    def compose(self) -> ComposeResult:
        with Vertical():
            rolls = plural(self._simulation.rolls, "roll")
            yield Static(f"Export {rolls} of {self._simulation.pool.thrown}, with the exact odds.\n")
            with Horizontal(classes="row"):
                yield Label("Format")
                yield self._choice
            with Horizontal(classes="row"):
                yield Label("File")
                yield self._field
            yield self._problem
            with Horizontal(classes="buttons"):
                yield Key("Save (Enter)", "screen.save", id="save")
                yield Key("Cancel (Esc)", "screen.dismiss", id="cancel")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "save" and self.focused is self.query_one("#cancel"))

    @property
    def _suffix(self) -> str:
        return list(_FORMATS)[self._choice.pressed_index]

    def _split_name(self) -> tuple[str, str]:
        """The name's stem, and its ending if we know it. A pasted path may come in quotes."""
        name = self._field.value.strip().strip("\"'")
        suffix = Path(name).suffix
        return (name.removesuffix(suffix), suffix) if suffix.lower() in _FORMATS else (name, "")

    @on(RadioSet.Changed)
    def _follow_format(self) -> None:
        stem, suffix = self._split_name()
        if suffix and suffix.lower() != self._suffix:
            self._field.show(stem + self._suffix)

    @on(Input.Changed)
    def _follow_name(self) -> None:
        if suffix := self._split_name()[1].lower():
            self._choice.query(RadioButton)[list(_FORMATS).index(suffix)].value = True

    def action_save(self) -> None:
        stem, suffix = self._split_name()
        if not stem or stem.endswith(("/", os.sep)):
            self._problem.update("Give the file a name.")
        else:
            self._write(expand_home(stem + (suffix or self._suffix)), write_new)

    def _write(self, path: Path, write: Callable[[Path, str], None]) -> None:
        try:
            path = path.absolute()
            write(path, _FORMATS[path.suffix.lower()](self._simulation, self._tn))
        except FileExistsError:
            question = Confirm(printable(f"{path} exists. Replace it?"), "Replace", "Keep it")
            self.app.push_screen(question, lambda yes: self._write(path, write_atomically) if yes else None)
        except (OSError, ValueError) as error:
            self._problem.update(Content(f"Cannot write {describe(path, error)}."))
        else:
            self.notify(printable(f"Saved to {path}"), markup=False, timeout=10)
            self.dismiss()
