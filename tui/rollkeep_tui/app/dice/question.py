"""What the dice screen is about, and how its tabs ask to change that."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from textual.message import Message

from rollkeep import Pool
from rollkeep.dice import LARGEST_TN, Request, Target, as_the_rules_allow, read_stored_pool
from rollkeep_tui.storage.settings import Settings


class Question(NamedTuple):
    """A pool, and the TN as the user has called it, perhaps with more raises than this pool may have."""

    pool: Pool
    called: Target

    @classmethod
    def remembered(cls, settings: Settings) -> "Question":
        now = settings.now
        return cls(
            as_the_rules_allow(read_stored_pool(now.pool)),
            Target(now.tn, now.raises, now.free_raises, now.penalty, now.void or None),
        )

    def remember(self, settings: Settings) -> None:
        settings.remember(
            pool=str(self.pool),
            tn=self.called.tn,
            raises=self.called.raises,
            free_raises=self.called.free_raises,
            penalty=self.called.penalty,
            void=self.called.void or 0,
        )

    @property
    def target(self) -> Target:
        """With only the raises that the rules allow."""
        return self.called.within_limit(self.pool)

    @property
    def to_meet(self) -> int:
        """The total that the pool needs."""
        return self.target.to_meet(self.pool)

    def with_pool(self, pool: Pool) -> "Question":
        return Question(as_the_rules_allow(pool), self.called)

    def with_tn(self, tn: int) -> "Question":
        """Or with the nearest TN that is in range."""
        tn = max(-LARGEST_TN, min(tn, LARGEST_TN))
        return Question(self.pool, replace(self.called, tn=tn))

    def with_raises(self, raises: int) -> "Question":
        return Question(self.pool, replace(self.called, raises=raises))

    def with_a_plain_tn(self) -> "Question":
        """This takes away all that moves the TN, which a roll from elsewhere must not inherit."""
        return Question(self.pool, replace(self.called, raises=0, free_raises=0, penalty=0))

    def with_request(self, request: Request) -> "Question":
        """With its pool, and what came along. Raises `RollkeepError` for more raises than Void."""
        called = self.called
        if request.tn is not None:
            called = replace(called, tn=request.tn, raises=0)
        if request.raises is not None:
            called = replace(called, raises=request.raises)
            called.require_enough_void(request.pool)
        return Question(request.pool, called)


@dataclass
class Asked(Message):
    """A control or a tab puts a new question."""

    question: Question
    opens_the_chart: bool = False
