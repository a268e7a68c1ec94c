"""The colours and the shapes of a chart in a terminal."""

from typing import NamedTuple

Colour = tuple[int, int, int] | str
"""Red, green and blue, or the name of one of the terminal's own colours."""

CLEAR = "default"

SHAPES = "●▲■+x"
"""One for each line of a chart, so that colour is not the only sign."""

FULL_BLOCK = "█"
_HATCHED_BLOCK = "▒"


class Palette(NamedTuple):
    """By default, colours that read on a dark or a light terminal."""

    grid: Colour = (110, 110, 110)
    failure: Colour = "blue"
    success: Colour = "green"
    curves: tuple[Colour, ...] = (
        (230, 140, 20),
        (40, 150, 230),
        (210, 80, 180),
        (60, 170, 80),
        (150, 120, 230),
    )
    shows_colour: bool = True  # false under NO_COLOR

    def ink(self, is_success: bool) -> Colour:
        return self.success if is_success else self.failure

    def block(self, is_failure: bool) -> str:
        """What a column is made of."""
        return _HATCHED_BLOCK if is_failure and not self.shows_colour else FULL_BLOCK
