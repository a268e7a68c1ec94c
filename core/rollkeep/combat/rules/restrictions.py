"""What effects forbid, and what an action needs."""

from rollkeep.base import Phrase
from rollkeep.combat.character.effects.effect import Activity, Effect
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.gamedata.tables import Size
from rollkeep.combat.rules.situation import Stance

_HORSEMANSHIP_FOR_FULL_ATTACK = 3

ACTIVITY_NAMES = {
    Activity.ATTACK: Phrase("the Attack stance"),
    Activity.FULL_ATTACK: Phrase("a Full Attack"),
    Activity.DEFENSE: Phrase("the Defense stance"),
    Activity.FULL_DEFENSE: Phrase("a Full Defense"),
    Activity.CENTER: Phrase("the Center stance"),
    Activity.CASTING: Phrase("casting"),
    Activity.SIMPLE_ACTION: Phrase("simple actions"),
    Activity.WEAPON: Phrase("that weapon"),
    Activity.LARGE_WEAPON: Phrase("a large weapon"),
}
"""Each follows "forbids"."""

CASTING = (Activity.CASTING, Activity.DEFENSE)


NOT_AFTER_A_SIMPLE_ACTION = (Activity.FULL_ATTACK, Activity.FULL_DEFENSE, Activity.CENTER, Activity.CASTING)
SIMPLE_ACTIONS_IN_A_TURN = 2


def attacking_in(stance: Stance) -> tuple[Activity, ...]:
    """An attack with a weapon needs all of these. `forbidden` knows which weapon is in hand."""
    return Activity(stance), Activity.WEAPON, Activity.LARGE_WEAPON


def forbidden(in_force: InForce) -> dict[Activity, Effect]:
    """Each activity that is forbidden leads to its cause. A weapon counts only if it is the one in hand."""
    return {activity: effect for effect in in_force.effects for activity in _forbidden_by(effect, in_force)}


def objection_of_an_effect(in_force: InForce, *needed: Activity) -> Phrase | None:
    causes = forbidden(in_force)
    for activity in needed:
        if activity in causes:
            return Phrase(
                "{effect} forbids {activity}", effect=causes[activity].name, activity=ACTIVITY_NAMES[activity]
            )
    return None


def is_free_to_draw(armed: InForce) -> bool:
    """Any other weapon takes a simple action to draw."""
    weapon = armed.weapon
    return not weapon.is_held or weapon.size is Size.SMALL or armed.has("free_draw")


def _forbidden_by(effect: Effect, in_force: InForce) -> set[Activity]:
    activities = set(effect.forbids)
    weapon = in_force.weapon
    if weapon.size is not Size.LARGE:
        activities.discard(Activity.LARGE_WEAPON)
    if effect.weapon not in (None, weapon.key):
        activities.discard(Activity.WEAPON)
    horsemanship = in_force.character.skills.get("horsemanship", Skill()).rank
    if "mounted" in effect.changes and horsemanship < _HORSEMANSHIP_FOR_FULL_ATTACK:
        activities.add(Activity.FULL_ATTACK)
    return activities
