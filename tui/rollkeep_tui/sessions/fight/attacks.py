"""Throwing an attack into the roll log."""

from functools import partial

from rollkeep.combat import Plan
from rollkeep.combat.analysis.attacks import WeighedPlans
from rollkeep.combat.character.character import wounds_to_drop
from rollkeep.combat.rules.attack_rolls import rolls_of_a_plan
from rollkeep.combat.rules.hits import AttackResult
from rollkeep.combat.rules.throwing import throw_attack, throw_until_one_wins, thrown_dice
from rollkeep.dice.roll import Roll, random_faces, roll_faces
from rollkeep_tui import system
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import labelled
from rollkeep_tui.sessions.dice.rolls import RollBook


def log_attack(book: RollBook, weighed: WeighedPlans, plan: Plan) -> list[AttackResult]:
    """One of the weighed plans is thrown, and each of its rolls is logged."""
    attacker, target = weighed.pair
    rolls = rolls_of_a_plan(attacker, target, plan, weighed.situation)
    throw = partial(roll_faces, faces=random_faces(system.draw_seed()))
    results = throw_attack(rolls, wounds_to_drop(target, weighed.target_wounds), throw)
    names = {"attacker": attacker.name, "target": target.name}
    for result in results:
        attack, damage = thrown_dice(result)
        book.log(tr("{attacker} attacks {target}", **names), attack, result.tn)
        if damage:
            book.log(tr("{attacker}'s damage on {target}", **names), damage, tn=None)
    return results


def log_contest(book: RollBook, weighed: WeighedPlans) -> list[Roll]:
    """The contest that follows a hit is thrown and logged. Without a manoeuvre there is none."""
    if weighed.manoeuvre is None:
        return []
    throw = partial(roll_faces, faces=random_faces(system.draw_seed()))
    rolls = throw_until_one_wins(weighed.contest_against(weighed.target_wounds), throw)
    for fighter, dice in zip(weighed.pair, rolls, strict=True):
        book.log(labelled(fighter.name, tr("Strength")), dice, tn=None)
    return rolls
