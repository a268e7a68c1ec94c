"""Throwing an attack into the roll log."""

from rollkeep.combat import Plan
from rollkeep.combat.character.character import Pair
from rollkeep.combat.rules.situation import Situation
from rollkeep.combat.rules.throwing import AttackResult, throw_attack
from rollkeep_tui import system
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.sessions.dice.rolls import RollBook


def log_attack(book: RollBook, pair: Pair, plan: Plan, situation: Situation) -> list[AttackResult]:
    """The first of the pair attacks."""
    attacker, target = pair
    results = list(throw_attack(attacker, target, plan, situation, system.draw_seed()))
    names = {"attacker": attacker.name, "target": target.name}
    for result in results:
        book.log(tr("{attacker} attacks {target}", **names), result.attack, result.tn)
        if result.damage:
            book.log(tr("{attacker}'s damage on {target}", **names), result.damage, tn=None)
    return results
