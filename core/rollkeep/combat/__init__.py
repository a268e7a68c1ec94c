"""Characters, attacks, fights and duels by the rules of Legend of the Five Rings, 4th edition. All is exact.

The names in `__all__` are the public interface. The modules beneath are free to move.

- `gamedata/` has the game's tables, and `character/` all that follows from one sheet.
- `rules/` has the rules of one attack.
- `analysis/` gives the exact answers, and `importing/` reads sheets and stat blocks.
"""

from rollkeep.combat.analysis.attacks import Attack, attack
from rollkeep.combat.analysis.experience import Purchase, improve
from rollkeep.combat.analysis.fight.fights import Fight, fight
from rollkeep.combat.analysis.iaijutsu import Duel, iaijutsu
from rollkeep.combat.analysis.parties import Party, party
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.effects.reading import read_effect
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.training.talents import School
from rollkeep.combat.importing.sheet import read_character, read_school
from rollkeep.combat.importing.stat_block.block import StatBlock
from rollkeep.combat.importing.stat_block.reading import read_stat_block
from rollkeep.combat.rules.plans import Plan, Tactics
from rollkeep.combat.rules.situation import Stance

__all__ = [
    "Attack",
    "Character",
    "Duel",
    "Effect",
    "Fight",
    "Party",
    "Plan",
    "Purchase",
    "School",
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
    "read_effect",
    "read_school",
    "read_stat_block",
]
