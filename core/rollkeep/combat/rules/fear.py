"""Fear: who has to test against it, the chance to fail, and what failing costs."""

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects.effect import Effects, Until
from rollkeep.combat.character.effects.passing import without
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.errors import RollkeepError

_BASE_TN = 5
_TN_FOR_EACH_FEAR = 5
_SHORTFALL_THAT_ROUTS = 15


def fear_faced(character: Character, enemy: Character) -> int:
    """Everyone tests against an enemy's Fear, those who cause Fear too. The fearless face 0."""
    return 0 if character.fearless else enemy.fear


def checked_fear(character: Character, enemy: Character) -> int:
    """This is `fear_faced` for one who is said to be afraid. It raises `RollkeepError` if that cannot be."""
    if not enemy.fear:
        raise RollkeepError(Phrase("{name} causes no Fear", name=enemy.name))
    if character.fearless:
        raise RollkeepError(Phrase("{name} knows no Fear", name=character.name))
    return enemy.fear


def chance_to_be_afraid(character: Character, enemy: Character) -> float:
    return chance_to_give_in(character, fear_faced(character, enemy))


def chance_to_give_in(character: Character, fear: int, effects: Effects = ()) -> float:
    if not fear:
        return 0.0
    return 1 - odds(pool_against_fear(character, effects)).at_least(tn_of_fear(fear))


def pool_against_fear(character: Character, effects: Effects = ()) -> Pool:
    """The test is Willpower plus Honor, with no wound penalty. It has no TN to move but the Fear's own."""
    in_force = _before_any_action(character, effects)
    return recipe(in_force, "willpower").pool.plus(bonus=character.honor - in_force.total("every_tn"))


def tn_of_fear(fear: int) -> int:
    return _BASE_TN + _TN_FOR_EACH_FEAR * fear


def is_routed(total: int, fear: int) -> bool:
    """Whoever fails the test by 15 or more flees or cowers."""
    return tn_of_fear(fear) - total >= _SHORTFALL_THAT_ROUTS


def initiative_pool(character: Character, effects: Effects = ()) -> Pool:
    return recipe(_before_any_action(character, effects), "initiative").pool


def _before_any_action(character: Character, effects: Effects) -> InForce:
    """Neither Fear nor initiative uses up an effect that is for the next roll."""
    return InForce(character, effects=without(effects, Until.NEXT_ROLL))
