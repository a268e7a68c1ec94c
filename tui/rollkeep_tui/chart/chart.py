"""What a chart shows, whatever draws it."""

from dataclasses import dataclass

from rollkeep import Distribution, Simulation
from rollkeep_tui.chart.axes import Columns
from rollkeep_tui.wording import percent, short_number


@dataclass(frozen=True)
class Chart:
    """Exact odds as curves, over columns for a simulation or for other exact odds."""

    curves: tuple[Distribution, ...] = ()
    columns: Distribution | None = None
    tn: int | None = None
    at_least: bool = False
    rolls: int | None = None  # if a simulation is under way, the rolls it will reach: its columns grow

    @property
    def framed(self) -> tuple[Distribution, ...]:
        """What decides the window. Exact odds do when there are any, so that it holds still."""
        return self.curves or ((self.columns,) if self.columns else ())

    @property
    def counts_rolls(self) -> bool:
        """Whether heights are occurrences. Otherwise they are percentages."""
        return isinstance(self.columns, Simulation) and not self.at_least

    def fit(self, width: int) -> Columns:
        if self.columns is None:
            return Columns.stretch(self.framed, width)
        return Columns.fit(self.framed, width, edge=self.tn or 0)

    def column_values(self, columns: Columns) -> list[float]:
        if self.columns is None:
            return []
        return [share * self._whole(None) for share in columns.shares(self.columns, self.at_least)]

    def curve_values(self, columns: Columns) -> list[list[float]]:
        whole = self._whole(self.rolls)
        return [[share * whole for share in columns.shares(curve, self.at_least)] for curve in self.curves]

    def label(self, value: float) -> str:
        return short_number(value) + ("" if self.counts_rolls else "%")

    def height_name(self, columns: Columns) -> str:
        if self.at_least:
            return "chance of at least"
        name = "occurrences" if self.counts_rolls else "chance"
        return name if columns.group == 1 else f"{name} per {columns.group} totals"

    def beyond(self, columns: Columns) -> str:
        """What lies outside the window, if anything does."""
        below = max(1 - each.at_least(columns.first) for each in self.framed)
        above = max(each.at_least(columns.last + 1) for each in self.framed)
        sides = [(below, f"under {columns.first}"), (above, f"over {columns.last}")]
        return ", ".join(f"{percent(chance)} {side}" for chance, side in sides if chance)

    def _whole(self, rolls: int | None) -> float:
        """The height of a chance of 1."""
        if isinstance(self.columns, Simulation) and self.counts_rolls:
            return rolls or self.columns.rolls
        return 100
