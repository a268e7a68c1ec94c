"""Fear: who has to test against it, the chance to fail, and what failing costs."""

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.in_force import InForce, Source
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


def chance_to_give_in(character: Character, fear: int, earlier_fear: int = 0) -> float:
    if not fear:
        return 0.0
    return 1 - odds(pool_against_fear(character, earlier_fear)).at_least(tn_of_fear(fear))


def pool_against_fear(character: Character, earlier_fear: int = 0) -> Pool:
    """The test is Willpower plus Honor, with no wound penalty. A Fear already given in to takes its dice."""
    willpower = recipe(InForce(character), "willpower").plus([dice_lost_to(earlier_fear)])
    return willpower.pool.plus(bonus=character.honor)


def tn_of_fear(fear: int) -> int:
    return _BASE_TN + _TN_FOR_EACH_FEAR * fear


def is_routed(total: int, fear: int) -> bool:
    """Whoever fails the test by 15 or more flees or cowers."""
    return tn_of_fear(fear) - total >= _SHORTFALL_THAT_ROUTS


def fear_in_force(given_in_to: int, highest_standing: int) -> int:
    """Fear ends with its source: it is never more than the highest among the enemies who still stand."""
    return min(given_in_to, highest_standing)


def initiative_pool(character: Character, fear: int) -> Pool:
    """The character has given in to this Fear, which may be 0."""
    return recipe(InForce(character), "initiative").plus([dice_lost_to(fear)]).pool


def dice_lost_to(fear: int) -> Source:
    """They come off every roll."""
    return Source(Phrase("Fear {fear}", fear=fear), rolled=-fear)
