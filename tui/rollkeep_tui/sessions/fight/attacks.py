"""Throwing an attack into the roll log."""

from rollkeep.combat import Plan
from rollkeep.combat.character.character import Pair
from rollkeep.combat.rules.situation import Situation
from rollkeep.combat.rules.throwing import Blow, throw_attack
from rollkeep_tui import system
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.sessions.dice.rolls import RollBook


def log_attack(book: RollBook, pair: Pair, plan: Plan, situation: Situation) -> list[Blow]:
    """The first of the pair attacks."""
    attacker, target = pair
    blows = list(throw_attack(attacker, target, plan, situation, system.draw_seed()))
    names = {"attacker": attacker.name, "target": target.name}
    for blow in blows:
        book.log(tr("{attacker} attacks {target}", **names), blow.attack, blow.tn)
        if blow.damage:
            book.log(tr("{attacker}'s damage on {target}", **names), blow.damage, tn=None)
    return blows
