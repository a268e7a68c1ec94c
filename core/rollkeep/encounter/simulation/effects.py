"""How the loop starts and ends effects. Each is a step from one state to another, which is looked up.

The loop runs these functions, so they keep to the plain Python that `loop.py` describes.
"""

from rollkeep.combat.rules.contests import resists
from rollkeep.combat.rules.hits import is_a_hit
from rollkeep.combat.rules.restrictions import SIMPLE_ACTIONS_IN_A_TURN
from rollkeep.encounter.simulation.choices import is_standing
from rollkeep.encounter.simulation.dice import throw
from rollkeep.encounter.simulation.rows import (
    EARTH_AGAINST_THE_CASTER,
    FEAR_OF_AT_MOST,
    FULL_ATTACK,
    NEW_STANCE,
    NO_RECOVERY,
    NONE,
    NOTHING,
    OWN_TURN,
    RECOVERY,
    ROLL_OF_A_TEST,
    SIMPLE_ACTION,
    SIMPLE_ACTIONS,
    Battle,
    FighterRow,
    MoveRow,
    RollRow,
)


def undergo(fighter: FighterRow, step: int, battle: Battle) -> None:
    fighter.state = battle.tables.next_states[fighter.state, step]


def use_up(fighter: FighterRow, kind_of_roll: int, battle: Battle) -> None:
    if fighter.has_passing_effects:
        undergo(fighter, kind_of_roll, battle)


def begin_the_turn(fighter: FighterRow, battle: Battle) -> None:
    """A stance that an effect forbids is not held."""
    if fighter.its_turn != NOTHING:
        for bearer in battle.fighters:
            undergo(bearer, fighter.its_turn, battle)
    if fighter.has_passing_effects:
        undergo(fighter, OWN_TURN, battle)
        if battle.tables.states[fighter.state].forbidden >> fighter.stance & 1:
            fighter.holds_its_stance = False
        if not fighter.holds_its_stance:
            undergo(fighter, NEW_STANCE, battle)


def get_ready(fighter: FighterRow, battle: Battle) -> None:
    """A fighter stands up and picks its weapon up, as far as its turn allows."""
    if fighter.holds_its_stance and fighter.stance == FULL_ATTACK:
        return
    while fighter.simple_actions < SIMPLE_ACTIONS_IN_A_TURN:
        state = battle.tables.states[fighter.state]
        if not state.wants_a_simple_action or state.forbidden & SIMPLE_ACTIONS:
            return
        undergo(fighter, SIMPLE_ACTION, battle)
        fighter.simple_actions += 1


def follow_a_fall(fallen: FighterRow, battle: Battle) -> None:
    """What hung on the fallen ends, and so may the Fear that it caused."""
    if fallen.its_fall != NOTHING:
        for bearer in battle.fighters:
            undergo(bearer, fallen.its_fall, battle)
    if fallen.fear_caused:
        highest_standing = 0
        for ally in battle.sides[fallen.side]:
            if is_standing(ally):
                highest_standing = max(highest_standing, ally.fear_caused)
        for enemy in battle.sides[fallen.other_side]:
            undergo(enemy, FEAR_OF_AT_MOST + highest_standing, battle)


def roll_to_recover(fighter: FighterRow, battle: Battle) -> None:
    """The fallen do not recover."""
    while battle.tables.states[fighter.state].recovery_tn != NONE:
        state = battle.tables.states[fighter.state]
        total = _total_of_a_test(fighter, state.earth_pool, fighter.wounds, battle)
        has_recovered = is_standing(fighter) and is_a_hit(total, state.recovery_tn)
        undergo(fighter, RECOVERY if has_recovered else NO_RECOVERY, battle)


def wins_the_contest(
    attacker: FighterRow, roll: RollRow, target: FighterRow, wounds_before: int, battle: Battle
) -> bool:
    """This is the contest of a manoeuvre. A tie is thrown again."""
    margin = 0
    while margin == 0:
        theirs = _total_of_a_test(
            target, battle.tables.states[target.state].strength_pool, wounds_before, battle
        )
        margin = _own_total(attacker, roll, battle) - theirs
    use_up(attacker, ROLL_OF_A_TEST, battle)
    use_up(target, ROLL_OF_A_TEST, battle)
    return margin > 0


def total_to_resist(caster: FighterRow, move: MoveRow, roll: RollRow, battle: Battle) -> int:
    if move.contest != EARTH_AGAINST_THE_CASTER:
        return move.tn_to_resist
    total = _own_total(caster, roll, battle)
    use_up(caster, ROLL_OF_A_TEST, battle)
    return total


def resists_the_spell(target: FighterRow, move: MoveRow, to_meet: int, battle: Battle) -> bool:
    if move.contest == NONE:
        return False
    total = _total_of_a_test(target, battle.tables.states[target.state].earth_pool, target.wounds, battle)
    use_up(target, ROLL_OF_A_TEST, battle)
    return resists(total, to_meet)


def _own_total(fighter: FighterRow, roll: RollRow, battle: Battle) -> int:
    return _total_of_a_test(fighter, roll.contest_pool, fighter.wounds, battle)


def _total_of_a_test(fighter: FighterRow, pool: int, wounds: int, battle: Battle) -> int:
    """What would raise the TN comes off the total."""
    state = battle.tables.states[fighter.state]
    penalty = battle.tables.penalties[state.penalties, min(wounds, fighter.wounds_when_down - 1)]
    return throw(pool, battle) - penalty - state.tn_of_a_test
