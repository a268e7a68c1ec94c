"""The effects of the game. A condition is one entry of `CONDITIONS`."""

from functools import cache

from rollkeep.base import Phrase
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.effects.effect import LARGEST_NUMBER, Activity, Effect, Effects, Until
from rollkeep.combat.gamedata.names import resolve_name
from rollkeep.combat.gamedata.tables import HIGHEST_RANK

_EVERYTHING = tuple(
    activity for activity in Activity if activity not in (Activity.WEAPON, Activity.LARGE_WEAPON)
)

CONDITIONS = {
    "prone": Effect(
        Phrase("Prone"),
        {"attack": "-2k0", "armor_tn_in_melee": -10},
        forbids=(Activity.FULL_ATTACK, Activity.FULL_DEFENSE, Activity.CENTER, Activity.LARGE_WEAPON),
        until=Until.STANDING_UP,
    ),
    "dazed": Effect(
        Phrase("Dazed"),
        {"actions": "-3k0"},
        forbids=(Activity.ATTACK, Activity.FULL_ATTACK, Activity.CENTER),
        recovery=(20, 15, 10, 5),
    ),
    "stunned": Effect(Phrase("Stunned"), {"helpless": True}, forbids=_EVERYTHING, recovery=(20,), rounds=2),
    "fatigued": Effect(
        Phrase("Fatigued"), {"action_tn": 5}, forbids=(Activity.FULL_ATTACK,), until=Until.REST
    ),
    "blinded": Effect(
        Phrase("Blinded"), {"melee_attack": "-1k1", "ranged_attack": "-3k3", "reflexes_count_once": True}
    ),
    "grappled": Effect(Phrase("Grappled"), {"helpless": True}, forbids=_EVERYTHING, until=Until.BREAK),
    "entangled": Effect(Phrase("Entangled"), forbids=_EVERYTHING),
    "mounted": Effect(Phrase("Mounted"), {"attack_on_foot": "+1k0", "mounted": True}),
    "surprised": Effect(Phrase("Surprised"), {"initiative_score": -10}),
    "disarmed": Effect(Phrase("Disarmed"), forbids=(Activity.WEAPON,), until=Until.PICKING_UP),
}  # fmt: skip
MOUNTED = CONDITIONS["mounted"]

GUARDED = Effect(Phrase("Guarded"), {"armor_tn": 10}, until=Until.GIVERS_TURN)
GUARDING = Effect(Phrase("Guarding"), {"armor_tn": -5}, until=Until.OWN_TURN)
DELAYING = Effect(Phrase("Delaying"), until=Until.OWN_TURN, rounds=1)

_CENTERS_BONUS = "+1k1+void"
CENTER_ON_AN_ACTION = Effect(
    Phrase("Center's bonus"), {"actions": _CENTERS_BONUS}, until=Until.NEXT_ROLL, rounds=1
)
CENTER_ON_DAMAGE = Effect(
    Phrase("Center's bonus"), {"every_damage": _CENTERS_BONUS}, until=Until.NEXT_ROLL, rounds=1
)
CENTERED = Effect(Phrase("Centered"), {"initiative_score": 10}, forbids=(Activity.CENTER,), rounds=1)
CENTERING = Effect(Phrase("Center"), rounds=1, then=(CENTERED, CENTER_ON_AN_ACTION))

VOID_ON_ARMOR_TN = Effect(Phrase("Void on Armor TN"), {"armor_tn": 10}, rounds=1)
VOID_ON_A_ROLL = Effect(Phrase("Void on a roll"), {"checks": "+1k1"}, until=Until.NEXT_ROLL)
VOID_ON_DAMAGE = Effect(Phrase("Void on damage"), {"damage": "+1k1", "with": "katana"}, until=Until.NEXT_ROLL)
VOID_ON_A_SKILL = Effect(Phrase("Void on a skill"), {"as_if_skilled": True}, until=Until.NEXT_ROLL)
VOID_ON_INITIATIVE = Effect(Phrase("Void on initiative"), {"initiative_score": 10})

FIRST_ROUND_MASTERIES = {
    ("polearms", 3): Effect(Phrase("Polearms 3"), {"initiative_score": 5, "with": "polearms"}, rounds=1),
    ("spears", 3): Effect(Phrase("Spears 3"), {"ignore_reduction": 3, "with": "spears"}, rounds=1),
}
"""Whoever has this rank in this skill has the effect in round 1."""

FULL_DEFENSE = Phrase("Full Defense")
BONUS = Phrase("Bonus")
CHANGE_OF_TN = Phrase("TN")


def condition(typed: object) -> Effect:
    """This finds a condition by its name in either language, and raises `RollkeepError` for any other."""
    return CONDITIONS[resolve_name(Phrase("the condition"), typed, CONDITIONS)]


@cache
def afraid(fear: int) -> Effects:
    """Whoever has given in to a Fear loses so many dice on every roll. A Fear of 0 is no effect."""
    if not fear:
        return ()
    return (Effect(Phrase("Fear {fear}", fear=fear), {"every_roll": f"-{fear}k0"}, until=Until.SOURCE),)


def fear_in(effects: Effects) -> int:
    """This reverses `afraid`."""
    fears = [effect.ability.amounts for effect in effects if effect.until is Until.SOURCE]
    return max((-amount.rolled for amounts in fears for amount in amounts), default=0)


def full_defense_bonus(total: int) -> int:
    """Full Defense adds half of its roll to the Armor TN, rounded up."""
    return (max(0, total) + 1) // 2


def in_full_defense(total: int) -> Effect:
    changes = {"armor_tn": min(full_defense_bonus(total), LARGEST_NUMBER), "no_defense_bonus": True}
    return Effect(
        FULL_DEFENSE, changes, forbids=(Activity.CASTING, Activity.SIMPLE_ACTION), until=Until.NEW_STANCE
    )


def on_the_next_action(amount: Amount) -> Effect:
    return Effect(BONUS, {"actions": amount}, until=Until.NEXT_ROLL)


def on_the_next_tn(change: int) -> Effect:
    return Effect(CHANGE_OF_TN, {"every_tn": change}, until=Until.NEXT_ROLL)


def the_games_name(name: str) -> str:
    """A name of the game's that was stored as plain text becomes one that can be translated again."""
    return _names_of_the_game().get(name, name)


@cache
def _names_of_the_game() -> dict[str, str]:
    effects = [
        *CONDITIONS.values(),
        *FIRST_ROUND_MASTERIES.values(),
        *(GUARDED, GUARDING, DELAYING, CENTERING, *CENTERING.then),
        *(VOID_ON_ARMOR_TN, VOID_ON_A_ROLL, VOID_ON_DAMAGE, VOID_ON_A_SKILL, VOID_ON_INITIATIVE),
        *(effect for fear in range(HIGHEST_RANK + 1) for effect in afraid(fear)),
    ]
    return {name: name for name in (*(effect.name for effect in effects), FULL_DEFENSE, BONUS, CHANGE_OF_TN)}
