"""The colours and the shapes of a chart in a terminal."""

from typing import NamedTuple

Colour = tuple[int, int, int] | str
"""A colour is red, green and blue, or the name of one of the terminal's own colours."""

CLEAR = "default"

SHAPES = "●▲■+x"
"""Each line of a chart has a shape, so that colour is not the only sign."""

POINTER_TIP = "▼"
FULL_BLOCK = "█"
_HATCHED_BLOCK = "▒"


class ChartColours(NamedTuple):
    """By default, these colours read on a dark or a light terminal."""

    grid: Colour = (110, 110, 110)
    plain: Colour = "blue"  # for columns that neither fail nor succeed
    failure: Colour = (128, 128, 128)
    success: Colour = "green"
    mark: Colour = (230, 140, 20)  # for an arrow, and for the exact odds among columns
    curves: tuple[Colour, ...] = (
        (40, 150, 230),
        (210, 80, 180),
        (230, 140, 20),
        (60, 170, 80),
        (150, 120, 230),
    )
    shows_colour: bool = True  # false under NO_COLOR

    def ink(self, is_success: bool, is_failure: bool) -> Colour:
        if is_success:
            return self.success
        return self.failure if is_failure else self.plain

    def block(self, is_failure: bool) -> str:
        """A column is made of this character."""
        return _HATCHED_BLOCK if is_failure and not self.shows_colour else FULL_BLOCK
