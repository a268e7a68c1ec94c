"""Characters, attacks, fights and duels by the rules of Legend of the Five Rings, 4th edition. All is exact.

The names in `__all__` are the public interface. The others here are for rollkeep's own front end, and
like the modules beneath they are free to move.
"""

from rollkeep.combat.advice import AttackAdvice as AttackAdvice
from rollkeep.combat.advice import Exchange as Exchange
from rollkeep.combat.advice import advise_attack as advise_attack
from rollkeep.combat.attacks import Attack, attack
from rollkeep.combat.attacks import by_chance_to_drop as by_chance_to_drop
from rollkeep.combat.attacks import wounds_to_drop as wounds_to_drop
from rollkeep.combat.blow import Blow as Blow
from rollkeep.combat.blow import throw_attack as throw_attack
from rollkeep.combat.character import MAIN_ROLLS as MAIN_ROLLS
from rollkeep.combat.character import Character
from rollkeep.combat.character import Pair as Pair
from rollkeep.combat.duels import Duel, iaijutsu
from rollkeep.combat.edits import with_edit as with_edit
from rollkeep.combat.entries import Skill
from rollkeep.combat.experience import Purchase, improve
from rollkeep.combat.fights import Fight, fight
from rollkeep.combat.fights import fight_in_steps as fight_in_steps
from rollkeep.combat.names import resolve_name as resolve_name
from rollkeep.combat.names import sheet_key as sheet_key
from rollkeep.combat.parties import Party, party
from rollkeep.combat.plans import Matchup as Matchup
from rollkeep.combat.plans import Plan, Stance, Tactics
from rollkeep.combat.rules_of_thumb import rule_of_thumb as rule_of_thumb
from rollkeep.combat.sheet import as_toml as as_toml
from rollkeep.combat.sheet import from_sheet as from_sheet
from rollkeep.combat.sheet import read_character
from rollkeep.combat.sheet import to_sheet as to_sheet
from rollkeep.combat.solver.effort import fight_effort as fight_effort
from rollkeep.combat.swings import armor_tn_in as armor_tn_in
from rollkeep.combat.tables import ALL_RINGS as ALL_RINGS
from rollkeep.combat.tables import ARMORS as ARMORS
from rollkeep.combat.tables import NAMES as NAMES
from rollkeep.combat.tables import RINGS as RINGS
from rollkeep.combat.tables import SKILLS as SKILLS
from rollkeep.combat.tables import TRAITS as TRAITS
from rollkeep.combat.tables import WEAPONS as WEAPONS
from rollkeep.combat.wounds import MOST_WOUNDS as MOST_WOUNDS
from rollkeep.combat.wounds import WOUND_RANK_NAMES as WOUND_RANK_NAMES
from rollkeep.combat.wounds import rank_index as rank_index
from rollkeep.combat.wounds import rank_starts as rank_starts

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
    "Tactics",
    "attack",
    "fight",
    "iaijutsu",
    "improve",
    "party",
    "read_character",
]
