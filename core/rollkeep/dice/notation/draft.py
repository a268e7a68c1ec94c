"""A pool as far as it has been read."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rollkeep.base import Phrase
from rollkeep.dice.die import USUAL_THRESHOLD
from rollkeep.dice.pool import LARGEST_BONUS, MOST_ADDED, MOST_ASKED, Pool


@dataclass
class Count:
    """Several marks may add to this number. If it ends out of range, the last of them is blamed."""

    amount: int = 0
    position: int = 0
    is_given: bool = False

    def add(self, amount: int, position: int) -> None:
        self.amount += amount
        if amount or not self.is_given:
            self.position = position
        self.is_given = True


@dataclass
class Draft:
    """`explodes` and `threshold` are None until the text gives them."""

    rolled: Count = field(default_factory=Count)
    kept: Count = field(default_factory=Count)
    added: Count = field(default_factory=Count)
    bonus: Count = field(default_factory=Count)
    explodes: bool | None = None
    threshold: int | None = None
    emphasis: bool = False
    keep_lowest: bool = False
    once: bool = False
    luck: bool = False
    sea: bool = False

    def problems(self, takes_any_bonus: bool) -> Iterator[tuple[Phrase, int]]:
        """Each number that is out of range gives what is wrong with it, and the position to blame."""
        if self.rolled.amount < 1:
            yield Phrase("no dice are left to roll"), self.rolled.position
        if self.rolled.amount > MOST_ASKED:
            yield Phrase("at most {most} dice can be rolled", most=MOST_ASKED), self.rolled.position
        if self.kept.amount < 1:
            yield Phrase("no dice are left to keep"), self.kept.position
        if self.kept.amount > MOST_ASKED:
            yield Phrase("at most {most} dice can be kept", most=MOST_ASKED), self.kept.position
        if self.added.amount > MOST_ADDED:
            yield Phrase("at most {most} dice can be added", most=MOST_ADDED), self.added.position
        if abs(self.bonus.amount) > LARGEST_BONUS and not takes_any_bonus:
            problem = Phrase("the bonus must be within {most:,} either way", most=LARGEST_BONUS)
            yield problem, self.bonus.position

    def pool(self, usual_reroll: int | None) -> Pool:
        """`usual_reroll` applies if the text did not say how dice explode."""
        if self.explodes is None:
            reroll = usual_reroll
        elif self.explodes:
            reroll = self.threshold or USUAL_THRESHOLD
        else:
            reroll = None
        return Pool(
            self.rolled.amount,
            self.kept.amount,
            reroll,
            self.emphasis,
            self.bonus.amount,
            keep_lowest=self.keep_lowest,
            added=self.added.amount,
            once=self.once,
            luck=self.luck,
            sea=self.sea,
        )
