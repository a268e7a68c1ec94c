"""What the dice screen is about, and how its tabs ask to change that."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from textual.message import Message

from rollkeep import Pool, parse
from rollkeep.dice import LARGEST_TN, Request, Target
from rollkeep_tui.storage.settings import Settings


class Question(NamedTuple):
    pool: Pool
    target: Target

    @classmethod
    def remembered(cls, settings: Settings) -> "Question":
        now = settings.now
        return cls(
            parse(now.pool), Target(now.tn, now.raises, now.free_raises, now.penalty, now.void or None)
        ).allowed()

    def remember(self, settings: Settings) -> None:
        settings.remember(pool=str(self.pool), **vars(self.target) | {"void": self.target.void or 0})

    @property
    def tn(self) -> int:
        """The total to meet."""
        return self.target.to_meet(self.pool)

    def aimed(self, **changes: int | None) -> "Question":
        return self._replace(target=replace(self.target, **changes))  # type: ignore[arg-type]

    def moved(self, by: int) -> "Question":
        return self.aimed(tn=max(-LARGEST_TN, min(self.target.tn + by, LARGEST_TN)))

    def taking(self, request: Request) -> "Question":
        """With the pool, and what came along.

        Raises `RollkeepError` for raises that the Void Ring forbids.
        """
        question = self._replace(pool=request.pool)
        if request.tn is not None:
            question = question.aimed(tn=request.tn, raises=0)
        if request.raises is not None:
            question = question.aimed(raises=request.raises)
            question.target.require_enough_void(question.pool)
        return question.allowed()

    def allowed(self) -> "Question":
        """With no more raises than the Void Ring allows."""
        void = self.target.void
        return self if void is None or self.pool.sea else self.aimed(raises=min(self.target.raises, void))


@dataclass
class Asked(Message):
    """A control or a tab puts a new question."""

    question: Question
    chart_it: bool = False
