"""What the tabs of the encounter screen are asked, and what they have in common."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic

from rollkeep.encounter import Encounter
from rollkeep_tui.app.shell.view import Answer, Problem, Solved, View
from rollkeep_tui.present.common.wording import sentence
from rollkeep_tui.present.encounter.squads import Sides
from rollkeep_tui.sessions.character.party_book import Tolls
from rollkeep_tui.sessions.character.party_choice import Candidate
from rollkeep_tui.sessions.encounter.line_up import sides_of
from rollkeep_tui.storage.line_ups import LineUp


@dataclass(frozen=True, eq=False)
class EncounterQuestion:
    seed: int
    line_up: LineUp = field(default_factory=LineUp)
    in_play: Encounter | None = None
    candidates: tuple[Candidate, ...] = ()  # for the party
    tolls: Tolls = field(default_factory=Tolls)
    asks_if_fresh: bool = False
    unreadable: tuple[str, ...] = ()  # the names of the saved sheets that cannot be read

    @property
    def tolls_counted(self) -> Tolls:
        return Tolls() if self.asks_if_fresh else self.tolls

    @cached_property
    def sides(self) -> Sides:
        return sides_of(self.line_up, self.tolls_counted)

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

    def _take_answer(self, solved: Solved[EncounterQuestion, Problem, Answer]) -> None:
        """Most steps of a simulation bring nothing new, and to draw them would hold the keys up."""
        if not self.job.busy or solved.answer != self.answer:
            super()._take_answer(solved)

    def redraw(self) -> None:
        self.draw_so_far(self.answer)
        self.set_class(self.refusal is not None, "-refused")
        if self.refusal:
            self.headline.show(sentence(self.refusal))
