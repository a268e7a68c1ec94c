"""The dice of a roll, drawn as dice."""

from textual.content import Content
from textual.renderables.digits import DIGITS, DIGITS3X3
from textual.widget import Widget

from rollkeep import Die, Roll
from rollkeep_tui.app.widgets.text import MUTED, lines

_KEPT, _DROPPED = tuple("╔═╗║╚╝"), tuple("┌─┐│└┘")
_LONGEST_CHAIN = 17


class DiceTray(Widget):
    """A kept die has a double edge and a tick. One that exploded has a star, and its faces beneath."""

    roll: Roll | None = None

    def show(self, roll: Roll | None) -> None:
        self.roll = roll
        self.refresh(layout=True)

    def render(self) -> Content:
        if self.roll is None:
            return Content()
        large = self.screen.has_class("-tall") and self.screen.has_class("-wide")
        shelves: list[list[list[Content]]] = [[]]
        for die in (_drawn(die, large) for die in self.roll.dice):
            if sum(each[0].cell_length for each in (*shelves[-1], die)) > self.size.width > 0 and shelves[-1]:
                shelves.append([])
            shelves[-1].append(die)
        return lines(Content("").join(row) for shelf in shelves for row in zip(*shelf, strict=True))


def _drawn(die: Die, large: bool) -> list[Content]:
    total, exploded = str(die.total), len(die.faces) > 1
    face = (
        ["".join(DIGITS3X3[DIGITS.index(n) * 3 + row].ljust(3) for n in total) for row in range(3)]
        if large
        else [total]
    )
    chain = str(die) if str(die) != total else ""
    chain = chain if len(chain) <= _LONGEST_CHAIN else chain[: _LONGEST_CHAIN - 1] + "…"
    width = max(8 if large else 4, len(face[0]), len(chain))
    left, across, right, side, low_left, low_right = _KEPT if die.kept else _DROPPED
    marks = ("✔" * die.kept + "✶" * exploded).center(width, across)
    rows = [
        left + marks + right,
        *(side + row.center(width) + side for row in face),
        low_left + chain.center(width, across) + low_right,
    ]
    style = ("bold $text-warning" if exploded else "bold $text-success") if die.kept else MUTED
    return [Content.styled(f"{row} ", style) for row in rows]
