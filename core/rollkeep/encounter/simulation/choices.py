"""What a simulated fighter chooses: whom to attack, whom to heal, and which clause of its order to follow.

The loop runs these functions, so they keep to the plain Python that `loop.py` describes.
"""

from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.encounter.simulation.rows import (
    BARRED_BY_A_SIMPLE_ACTION,
    FULL_ATTACK,
    NONE,
    Battle,
    ClauseRow,
    FighterRow,
    MoveRow,
)
from rollkeep.encounter.state.orders import Trigger

# Each of these counts for more in the choice of a target than all that follows it.
_APPEAL_OF_BEING_IN_REACH = 1000 * MOST_WOUNDS
_APPEAL_OF_A_FIRST_TARGET = 100 * MOST_WOUNDS
_APPEAL_OF_ANY_ENEMY = 10 * MOST_WOUNDS


def wounds_to_drop(fighter: FighterRow) -> int:
    return fighter.wounds_when_down - fighter.wounds


def is_standing(fighter: FighterRow) -> bool:
    return fighter.wounds < fighter.wounds_when_down


def pick_a_target(attacker: FighterRow, is_melee: bool, battle: Battle) -> int:
    """An attack goes to the standing enemy with the most appeal, and a tie falls at random."""
    most_appeal = 0
    tied = 0
    for enemy in battle.sides[attacker.other_side]:
        appeal = enemy.appeal_in_melee if is_melee else enemy.appeal
        if appeal > most_appeal:
            most_appeal = appeal
            tied = 0
        battle.best_targets[tied] = enemy.number
        tied += appeal == most_appeal
    return _one_of_the_tied(tied, battle) if most_appeal else NONE


def weigh_as_a_target(fighter: FighterRow) -> None:
    """This must follow each change of wounds. One who is Down has no appeal."""
    appeal = _APPEAL_OF_ANY_ENEMY
    if fighter.is_first_target:
        appeal += _APPEAL_OF_A_FIRST_TARGET
    if fighter.meets_focused_attacks:
        appeal -= wounds_to_drop(fighter)
    fighter.appeal = appeal * is_standing(fighter)
    fighter.appeal_in_melee = fighter.appeal
    if not fighter.hangs_back:
        fighter.appeal_in_melee += _APPEAL_OF_BEING_IN_REACH * is_standing(fighter)


def pick_a_patient(healer: FighterRow, within: int, battle: Battle) -> int:
    """A healing goes to the wounded ally who is nearest to Down or furthest past it, and still alive."""
    least_to_drop = within
    tied = 0
    for ally in battle.sides[healer.side]:
        if 0 < ally.wounds < ally.wounds_when_dead and wounds_to_drop(ally) <= least_to_drop:
            if wounds_to_drop(ally) < least_to_drop:
                least_to_drop = wounds_to_drop(ally)
                tied = 0
            battle.best_targets[tied] = ally.number
            tied += 1
    return _one_of_the_tied(tied, battle) if tied else NONE


def _one_of_the_tied(tied: int, battle: Battle) -> int:
    if tied == 1:
        return battle.best_targets[0]
    return battle.best_targets[int(battle.random.random() * tied)]


def clause_to_follow(fighter: FighterRow, target: int, round_number: int, battle: Battle) -> int:
    """A fighter follows the first clause that applies. The target is its weapon's, if it has picked one."""
    tables = battle.tables
    order = tables.orders[fighter.order]
    for number in range(order.first_clause, order.end_of_clauses):
        clause = tables.clauses[number]
        is_triggered = _is_triggered(clause, fighter, target, round_number, battle)
        if is_triggered and _can_make(tables.moves[clause.move], fighter, battle):
            return number
    return NONE


def _is_triggered(
    clause: ClauseRow, fighter: FighterRow, target: int, round_number: int, battle: Battle
) -> bool:
    if clause.trigger == Trigger.ALWAYS:
        return True
    if clause.trigger == Trigger.ROUND_1:
        return round_number == 1
    if clause.trigger == Trigger.HURT:
        return fighter.wounds >= clause.wounds
    if clause.trigger == Trigger.ALLY_NEAR_DOWN:
        return pick_a_patient(fighter, clause.wounds, battle) != NONE
    if target == NONE:
        return False
    if clause.trigger == Trigger.TARGET_SLOWER:
        return fighter.initiative > battle.fighters[target].initiative
    if clause.trigger == Trigger.TARGET_NEAR_DOWN:
        return wounds_to_drop(battle.fighters[target]) <= clause.wounds
    return battle.fighters[target].stance == FULL_ATTACK


def _can_make(move: MoveRow, fighter: FighterRow, battle: Battle) -> bool:
    if fighter.holds_its_stance and move.stance != fighter.stance:
        return False
    state = battle.tables.states[fighter.state]
    if move.needs & state.forbidden:
        return False
    if fighter.simple_actions:
        has_no_attack_left = move.strikes and fighter.simple_actions >= state.attacks
        if has_no_attack_left or move.needs & BARRED_BY_A_SIMPLE_ACTION:
            return False
    if move.ring != NONE:
        return fighter.slots[move.ring] + fighter.shared_slots > 0
    if move.strikes:
        return not (move.is_melee and _is_covered(fighter, battle))
    return _has_an_ally_who_fights_on(fighter, battle)


def _is_covered(fighter: FighterRow, battle: Battle) -> bool:
    """One who hangs back is out of the melee for as long as an ally who does not stands."""
    if fighter.hangs_back:
        for ally in battle.sides[fighter.side]:
            if is_standing(ally) and not ally.hangs_back:
                return True
    return False


def _has_an_ally_who_fights_on(fighter: FighterRow, battle: Battle) -> bool:
    for ally in battle.sides[fighter.side]:
        would_defend = ally.wounds >= battle.tables.orders[ally.order].defends_from
        if ally.number != fighter.number and is_standing(ally) and not would_defend:
            return True
    return False
