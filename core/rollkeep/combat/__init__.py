"""Characters, attacks, fights and duels by the rules of Legend of the Five Rings, 4th edition. All is exact.

The names in `__all__` are the public interface. The others here are for rollkeep's own front end, and
like the modules beneath they are free to move.
"""

from rollkeep.combat.abilities import EFFECTS as EFFECTS
from rollkeep.combat.abilities import FLAG_EFFECTS as FLAG_EFFECTS
from rollkeep.combat.abilities import POOL_EFFECTS as POOL_EFFECTS
from rollkeep.combat.abilities import SETTING_EFFECTS as SETTING_EFFECTS
from rollkeep.combat.abilities import Ability as Ability
from rollkeep.combat.abilities import When as When
from rollkeep.combat.abilities import ability_table as ability_table
from rollkeep.combat.abilities import read_ability as read_ability
from rollkeep.combat.amounts import Amount as Amount
from rollkeep.combat.amounts import read_amount as read_amount
from rollkeep.combat.attacks import Attack, attack
from rollkeep.combat.attacks import WeighedPlans as WeighedPlans
from rollkeep.combat.attacks import by_chance_to_drop as by_chance_to_drop
from rollkeep.combat.attacks import weigh_plans as weigh_plans
from rollkeep.combat.attacks import wounds_to_drop as wounds_to_drop
from rollkeep.combat.blow import Blow as Blow
from rollkeep.combat.blow import throw_attack as throw_attack
from rollkeep.combat.character import Character
from rollkeep.combat.character import Pair as Pair
from rollkeep.combat.character import Side as Side
from rollkeep.combat.character import side_of as side_of
from rollkeep.combat.doubts import require_clear_for_a_roll as require_clear_for_a_roll
from rollkeep.combat.duels import Duel, iaijutsu
from rollkeep.combat.edits import with_edit as with_edit
from rollkeep.combat.effects import InForce as InForce
from rollkeep.combat.effects import Source as Source
from rollkeep.combat.effects import all_abilities as all_abilities
from rollkeep.combat.effects import number_in as number_in
from rollkeep.combat.entries import Skill
from rollkeep.combat.experience import LARGEST_BUDGET as LARGEST_BUDGET
from rollkeep.combat.experience import Purchase, improve
from rollkeep.combat.experience import is_fixed as is_fixed
from rollkeep.combat.fear import fear_faced as fear_faced
from rollkeep.combat.fear import initiative_pool as initiative_pool
from rollkeep.combat.fear import pool_against_fear as pool_against_fear
from rollkeep.combat.fear import tn_of_fear as tn_of_fear
from rollkeep.combat.fights import Fight, fight
from rollkeep.combat.fights import fight_in_steps as fight_in_steps
from rollkeep.combat.fights import start_of as start_of
from rollkeep.combat.names import resolve_name as resolve_name
from rollkeep.combat.names import sheet_key as sheet_key
from rollkeep.combat.notes import all_notes as all_notes
from rollkeep.combat.notes import left_out as left_out
from rollkeep.combat.parties import Party, party
from rollkeep.combat.parties import party_with as party_with
from rollkeep.combat.plans import STANCE_NAMES as STANCE_NAMES
from rollkeep.combat.plans import Matchup as Matchup
from rollkeep.combat.plans import Plan, Tactics
from rollkeep.combat.plans import free_raises as free_raises
from rollkeep.combat.plans import words_for as words_for
from rollkeep.combat.reading_doubts import has_a_tn_or_raises as has_a_tn_or_raises
from rollkeep.combat.recipes import Recipe as Recipe
from rollkeep.combat.recipes import recipe as recipe
from rollkeep.combat.recipes import spell_damage as spell_damage
from rollkeep.combat.rules_of_thumb import rule_of_thumb as rule_of_thumb
from rollkeep.combat.sheet import from_document as from_document
from rollkeep.combat.sheet import from_sheet as from_sheet
from rollkeep.combat.sheet import names_as_typed as names_as_typed
from rollkeep.combat.sheet import read_character
from rollkeep.combat.sheet import sheet_path as sheet_path
from rollkeep.combat.sheet import to_sheet as to_sheet
from rollkeep.combat.situation import Situation as Situation
from rollkeep.combat.situation import Stance
from rollkeep.combat.situation import checked_situation as checked_situation
from rollkeep.combat.solver.effort import fight_effort as fight_effort
from rollkeep.combat.spells import HIGHEST_LEVEL as HIGHEST_LEVEL
from rollkeep.combat.spells import Spell as Spell
from rollkeep.combat.spells import read_spell as read_spell
from rollkeep.combat.spells import spell_table as spell_table
from rollkeep.combat.stat_block.reading import NAMELESS as NAMELESS
from rollkeep.combat.stat_block.reading import StatBlock, read_stat_block
from rollkeep.combat.swings import armor_tn_of as armor_tn_of
from rollkeep.combat.swings import attacks_in_a_turn as attacks_in_a_turn
from rollkeep.combat.swings import dice_of as dice_of
from rollkeep.combat.switches import with_switches as with_switches
from rollkeep.combat.tables import ALL_RINGS as ALL_RINGS
from rollkeep.combat.tables import ARMORS as ARMORS
from rollkeep.combat.tables import MAIN_ROLLS as MAIN_ROLLS
from rollkeep.combat.tables import NAMES as NAMES
from rollkeep.combat.tables import RINGS as RINGS
from rollkeep.combat.tables import SKILLS as SKILLS
from rollkeep.combat.tables import TRAITS as TRAITS
from rollkeep.combat.tables import WEAPON_SKILLS as WEAPON_SKILLS
from rollkeep.combat.tables import WEAPONS as WEAPONS
from rollkeep.combat.tables import WOUNDS_THAT_VOID_SAVES as WOUNDS_THAT_VOID_SAVES
from rollkeep.combat.typed_toml import as_toml as as_toml
from rollkeep.combat.weapons import Weapon as Weapon
from rollkeep.combat.weapons import in_hand as in_hand
from rollkeep.combat.weapons import read_weapon as read_weapon
from rollkeep.combat.weapons import weapon_key as weapon_key
from rollkeep.combat.weapons import weapon_table as weapon_table
from rollkeep.combat.weapons import weapons_at_hand as weapons_at_hand
from rollkeep.combat.weapons import wielding as wielding
from rollkeep.combat.wounds import MOST_WOUNDS as MOST_WOUNDS
from rollkeep.combat.wounds import WOUND_RANK_NAMES as WOUND_RANK_NAMES
from rollkeep.combat.wounds import rank_index as rank_index
from rollkeep.combat.wounds import rank_starts as rank_starts
from rollkeep.combat.wounds import wound_line as wound_line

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
