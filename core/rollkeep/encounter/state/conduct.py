"""How each side is assumed to fight: whom it attacks, and how cleverly."""

from enum import StrEnum
from typing import NamedTuple

from rollkeep.base import checked_member
from rollkeep.combat.character.character import Side


class Targets(StrEnum):
    """Spread attacks each pick an enemy at random. Focused ones pick whoever is nearest to Down."""

    SPREAD = "spread"
    FOCUS = "focus"


class GroupTactics(StrEnum):
    """Plain tactics call no manoeuvre. Smart ones follow standing orders that a search has found."""

    PLAIN = "plain"
    SMART = "smart"


class Conduct(NamedTuple):
    """A conduct says whom each side attacks, and how cleverly. `their_` is for the foes."""

    targets: Targets = Targets.FOCUS
    their_targets: Targets = Targets.SPREAD
    tactics: GroupTactics = GroupTactics.PLAIN
    their_tactics: GroupTactics = GroupTactics.PLAIN

    @classmethod
    def of(cls, targets: object, their_targets: object, tactics: object, their_tactics: object) -> "Conduct":
        """This raises `RollkeepError` for a word that is unknown."""
        return cls(
            checked_member("targets", targets, Targets),
            checked_member("their_targets", their_targets, Targets),
            checked_member("tactics", tactics, GroupTactics),
            checked_member("their_tactics", their_tactics, GroupTactics),
        )

    def focuses(self, side: Side) -> bool:
        targets = self.targets if side is Side.PARTY else self.their_targets
        return targets is Targets.FOCUS

    def is_smart(self, side: Side) -> bool:
        tactics = self.tactics if side is Side.PARTY else self.their_tactics
        return tactics is GroupTactics.SMART
