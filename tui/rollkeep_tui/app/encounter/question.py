"""What the tabs of the encounter screen are asked, and what they have in common."""

from typing import Generic, NamedTuple

from rollkeep.encounter import Encounter
from rollkeep_tui.app.shell.view import Answer, Problem, View
from rollkeep_tui.present.common.wording import sentence
from rollkeep_tui.storage.line_ups import LineUp


class EncounterQuestion(NamedTuple):
    line_up: LineUp
    in_play: Encounter | None
    seed: int
    unreadable: tuple[str, ...] = ()  # the names of the saved sheets that cannot be read

    @property
    def missing(self) -> list[str]:
        """A sheet is not missing if the line-up holds a copy from when it could be read."""
        held = {group.file_name for group in self.line_up.groups}
        return [name for name in self.unreadable if name not in held]


class EagerView(View[EncounterQuestion, Problem, Answer], Generic[Problem, Answer]):
    """It draws each question at once, and the answer fills in: the next key must not act on an older one."""

    def draw_so_far(self, answer: Answer | None) -> None:
        raise NotImplementedError

    @property
    def answer(self) -> Answer | None:
        """This is the answer to the present question, as far as it has come."""
        shown = self.shown
        return shown.answer if shown and shown.question is self.question else None

    def solve_again(self) -> None:
        super().solve_again()
        self.redraw()

    def redraw(self) -> None:
        self.draw_so_far(self.answer)
        self.set_class(self.refusal is not None, "-refused")
        if self.refusal:
            self.headline.show(sentence(self.refusal))
