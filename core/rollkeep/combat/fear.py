"""Fear: who has to test against it, the chance to fail, and what failing costs."""

from rollkeep.base import Phrase
from rollkeep.combat.character import Character
from rollkeep.combat.effects import Source
from rollkeep.dice.exact import odds
from rollkeep.errors import RollkeepError

_BASE_TN = 5
_TN_FOR_EACH_FEAR = 5


def fear_faced(character: Character, enemy: Character) -> int:
    """The Fear to test against, or 0. Those who cause Fear feel none."""
    return 0 if character.fear else enemy.fear


def checked_fear(character: Character, enemy: Character) -> int:
    """As `fear_faced`, for one who is said to be afraid. Raises `RollkeepError` if that cannot be."""
    if not enemy.fear:
        raise RollkeepError(Phrase("{name} causes no Fear", name=enemy.name))
    if character.fear:
        raise RollkeepError(Phrase("{name} causes Fear, and so feels none", name=character.name))
    return enemy.fear


def chance_to_be_afraid(character: Character, enemy: Character) -> float:
    """The test is Willpower plus Honor, with no wound penalty."""
    fear = fear_faced(character, enemy)
    if not fear:
        return 0.0
    test = character.pool("willpower").plus(bonus=character.honor)
    return 1 - odds(test).at_least(_BASE_TN + _TN_FOR_EACH_FEAR * fear)


def dice_lost_to(fear: int) -> Source:
    """On initiative, attack and casting."""
    return Source(Phrase("Fear {fear}", fear=fear), rolled=-fear)
