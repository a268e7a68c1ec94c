"""A chart laid out in a width, whatever draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from rollkeep import Odds
from rollkeep_tui.present.common.chart.axes import Columns
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import percent


class Mark(NamedTuple):
    """A mark points out a total, or a step."""

    total: int
    label: str


class Outcomes(NamedTuple):
    """These name what the columns stand for: those under a total, and those from it up."""

    least_success: int
    failure: str
    success: str


class Figure(NamedTuple):
    """`bars` and each curve have a height for each column."""

    columns: Columns
    bars: list[float]
    curves: list[list[float]]
    names: Sequence[str]  # of the curves
    up: str  # the name of the upright axis
    across: str
    marks: Sequence[Mark] = ()  # upright lines
    pointer: Mark | None = None  # an arrow at one column
    outcomes: Outcomes | None = None
    are_bars_simulated: bool = False
    remarks: Sequence[str] = ()  # for the legend
    rolls_in_a_unit: int | None = None  # heights are rolls, labelled in this unit; None if they are percent
    beyond: str = ""  # what lies outside the window
    least_peak: float = 0

    @property
    def peak(self) -> float:
        return max(self.least_peak, *self.bars, *map(max, self.curves))

    @property
    def counts_rolls(self) -> bool:
        return self.rolls_in_a_unit is not None

    @property
    def marks_in_view(self) -> list[Mark]:
        return [mark for mark in self.marks if self.columns.first < mark.total <= self.columns.last]

    def is_success(self, total: int) -> bool:
        return self.outcomes is not None and total >= self.outcomes.least_success

    def is_failure(self, total: int) -> bool:
        return self.outcomes is not None and total < self.outcomes.least_success

    def label_of(self, height: float) -> str:
        if self.rolls_in_a_unit:
            height /= self.rolls_in_a_unit
        return say(height, "g")


def name_of_chances(at_least: bool) -> str:
    return tr("% chance of that or more") if at_least else tr("% chance")


def beyond(framed: Sequence[Odds], columns: Columns) -> str:
    """This tells what lies outside the window, if anything does."""
    sides = []
    if below := max(1 - each.at_least(columns.first) for each in framed):
        sides.append(tr("under {total} ({chance})", chance=percent(below), total=columns.first))
    if above := max(each.at_least(columns.last + 1) for each in framed):
        sides.append(tr("over {total} ({chance})", chance=percent(above), total=columns.last))
    if not sides:
        return ""
    return tr("Not shown: {sides}", sides=tuple(sides))
