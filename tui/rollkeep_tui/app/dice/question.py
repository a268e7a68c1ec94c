"""What the dice screen is about, and how its tabs ask to change that."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from textual.message import Message

from rollkeep import Pool
from rollkeep.dice.notation import Request, read_stored_pool
from rollkeep.dice.pool import as_the_rules_allow
from rollkeep.dice.raises import LARGEST_TN, Target
from rollkeep_tui.storage.settings import Settings


class DiceQuestion(NamedTuple):
    """A question is a pool, and the TN as the user has called it, perhaps with more raises than are allowed.

    While the TN is left blank, `called` keeps the last one, to come back to.
    """

    pool: Pool
    called: Target
    has_tn: bool = True

    @classmethod
    def remembered(cls, settings: Settings) -> "DiceQuestion":
        now = settings.now
        return cls(
            as_the_rules_allow(read_stored_pool(now.pool)),
            Target(now.tn, now.raises, now.free_raises, now.penalty, now.void or None),
            now.has_tn,
        )

    def remember(self, settings: Settings) -> None:
        settings.remember(
            pool=str(self.pool),
            tn=self.called.tn,
            has_tn=self.has_tn,
            raises=self.called.raises,
            free_raises=self.called.free_raises,
            penalty=self.called.penalty,
            void=self.called.void or 0,
        )

    @property
    def target(self) -> Target:
        """The target has only the raises that the rules allow."""
        return self.called.within_limit(self.pool)

    @property
    def to_meet(self) -> int:
        """This is the total that the pool needs."""
        return self.target.to_meet(self.pool)

    @property
    def tn(self) -> int | None:
        """This is the total that the pool needs, or None while the TN is blank."""
        return self.to_meet if self.has_tn else None

    @property
    def targets(self) -> list[Target]:
        """This lists the target, if there is one."""
        return [self.target] if self.has_tn else []

    def with_pool(self, pool: Pool) -> "DiceQuestion":
        return self._replace(pool=as_the_rules_allow(pool))

    def without_tn(self) -> "DiceQuestion":
        return self._replace(has_tn=False)

    def aimed_at(self, total: int) -> "DiceQuestion":
        """This sets the TN so that, with its raises and penalties, this is the total to meet."""
        moved_by = total - self.to_meet
        return self.with_tn(self.called.tn + moved_by)

    def with_tn(self, tn: int) -> "DiceQuestion":
        """A TN that is out of range gives way to the nearest that is in it."""
        tn = max(-LARGEST_TN, min(tn, LARGEST_TN))
        return DiceQuestion(self.pool, replace(self.called, tn=tn))

    def with_raises(self, raises: int) -> "DiceQuestion":
        return self._replace(called=replace(self.called, raises=raises))

    def with_a_plain_tn(self) -> "DiceQuestion":
        """This takes away all that moves the TN, which a roll from elsewhere must not inherit."""
        return self._replace(called=replace(self.called, raises=0, free_raises=0, penalty=0))

    def with_request(self, request: Request) -> "DiceQuestion":
        """The question takes the pool and what came along. More raises than Void raise `RollkeepError`."""
        called = self.called
        if request.tn is not None:
            called = replace(called, tn=request.tn, raises=0)
        if request.raises is not None:
            called = replace(called, raises=request.raises)
            called.require_enough_void(request.pool)
        return DiceQuestion(request.pool, called, has_tn=self.has_tn or request.tn is not None)


@dataclass
class Asked(Message):
    """A control or a tab puts a new question."""

    question: DiceQuestion
    opens_the_chart: bool = False
