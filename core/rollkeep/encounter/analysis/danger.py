"""How dangerous an encounter is, in one word."""

from enum import IntEnum


class Danger(IntEnum):
    """Each danger begins at this chance, in whole percent, that a member of the party dies."""

    SAFE = 0
    RISKY = 2
    DANGEROUS = 10
    DEADLY = 35

    @classmethod
    def of(cls, any_dead: float) -> "Danger":
        """The chance is rounded as it is shown, so that the word never belies the figure."""
        return max(danger for danger in cls if round(100 * any_dead) >= danger)
