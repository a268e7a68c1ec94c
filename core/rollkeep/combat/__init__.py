"""Characters, attacks, fights and duels by the rules of Legend of the Five Rings, 4th edition. All is exact.

The names in `__all__` are the public interface. The modules beneath are free to move.
"""

from rollkeep.combat.attacks import Attack, attack
from rollkeep.combat.character import Character
from rollkeep.combat.duels import Duel, iaijutsu
from rollkeep.combat.entries import Skill
from rollkeep.combat.experience import Purchase, improve
from rollkeep.combat.fights import Fight, fight
from rollkeep.combat.parties import Party, party
from rollkeep.combat.plans import Plan, Tactics
from rollkeep.combat.sheet import read_character
from rollkeep.combat.situation import Stance
from rollkeep.combat.stat_block.reading import StatBlock, read_stat_block

__all__ = [
    "Attack",
    "Character",
    "Duel",
    "Fight",
    "Party",
    "Plan",
    "Purchase",
    "Skill",
    "Stance",
    "StatBlock",
    "Tactics",
    "attack",
    "fight",
    "iaijutsu",
    "improve",
    "party",
    "read_character",
    "read_stat_block",
]
