"""The rules of a group fight: for each fight, each round and each fighter, pick a target, throw, and wound.

numba compiles these functions and all that they call, so they use only numbers, rows, `if`, `for` and
`while`. They also run as they are, only more slowly.
"""

from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.attack_rolls import ARMOR_TN_FOR_A_VOID_POINT, feint_bonus, full_defense_bonus
from rollkeep.combat.rules.damage import wounds_from
from rollkeep.combat.rules.fear import fear_in_force
from rollkeep.combat.rules.hits import is_a_hit, wounds_healed
from rollkeep.combat.rules.void import is_worth_a_void_point, wounds_saved_by_void
from rollkeep.encounter.simulation.choices import (
    clause_to_follow,
    is_standing,
    pick_a_patient,
    pick_a_target,
    weigh_as_a_target,
    wounds_to_drop,
)
from rollkeep.encounter.simulation.dice import throw
from rollkeep.encounter.simulation.rows import (
    FOES,
    FULL_DEFENSE,
    NONE,
    PARTY,
    WAITING,
    Battle,
    FighterRow,
    MoveRow,
    RollRow,
    RowTable,
    StartOfFights,
    copied,
)

# The turn in hand is finished first, whatever the initiative says.
_PLACE_OF_THE_TURN_IN_HAND = 0
_FIRST_PLACE = 1


def play_fights(
    battle: Battle,
    start: StartOfFights,
    fighters_at_the_start: RowTable[FighterRow],
    orders: RowTable[int],
    wounds: RowTable[int],
    rounds: RowTable[int],
) -> None:
    """Each fighter of each fight follows one of `orders`. The fights end with `wounds`, in `rounds`."""
    for fight in range(len(rounds)):
        for fighter in fighters_at_the_start:
            battle.fighters[fighter.number] = copied(fighter)
            battle.fighters[fighter.number].order = orders[fighter.number, fight]
        rounds[fight] = _play_a_fight(start, battle)
        for fighter in battle.fighters:
            wounds[fighter.number, fight] = fighter.wounds


def _play_a_fight(start: StartOfFights, battle: Battle) -> int:
    """This gives the round in which the fight ends."""
    for fighter in battle.fighters:
        _face_fear(fighter, battle)
        if fighter.may_declare_a_stance:
            _declare_a_stance(fighter, battle)
        if not fighter.has_initiative:
            _roll_initiative(fighter, start, battle)
    for fighter in battle.fighters:
        battle.turn_order[_place_in_the_turn_order(fighter, battle)] = fighter.number

    first_place = _FIRST_PLACE
    if start.acting != NONE:
        first_place = _PLACE_OF_THE_TURN_IN_HAND
        battle.turn_order[first_place] = start.acting
    for round_number in range(start.round, start.last_round + 1):
        _play_a_round(round_number, first_place, battle)
        first_place = _FIRST_PLACE
        if not (_anyone_stands(battle.sides[PARTY]) and _anyone_stands(battle.sides[FOES])):
            return round_number
        _end_the_round(battle)
    return start.last_round


def _face_fear(fighter: FighterRow, battle: Battle) -> None:
    if fighter.fear_to_test and battle.random.random() < fighter.chance_to_give_in:
        fighter.fear = fighter.fear_to_test


def _declare_a_stance(fighter: FighterRow, battle: Battle) -> None:
    """Round 1's stance is taken before any target is known, and holds through the round."""
    clause = clause_to_follow(fighter, NONE, 1, battle)
    move = WAITING if clause == NONE else battle.tables.clauses[clause].move
    _take_the_stance_of(battle.tables.moves[move], fighter, battle)
    fighter.holds_its_stance = True


def _roll_initiative(fighter: FighterRow, start: StartOfFights, battle: Battle) -> None:
    """Whoever joins with a higher initiative than the turn in hand waits for the next round."""
    pool = battle.tables.initiative_pools[fighter.build, _dice_lost_to_fear(fighter, battle)]
    tie_break = battle.random.random()
    fighter.initiative = throw(pool, battle) + tie_break
    fighter.is_owed_a_turn = fighter.initiative < start.initiative_of_the_turn


def _place_in_the_turn_order(fighter: FighterRow, battle: Battle) -> int:
    place = _FIRST_PLACE
    for other in battle.fighters:
        place += other.initiative > fighter.initiative
    return place


def _play_a_round(round_number: int, first_place: int, battle: Battle) -> None:
    place = first_place
    while place < len(battle.turn_order):
        fighter = battle.fighters[battle.turn_order[place]]
        place += 1
        if fighter.is_owed_a_turn and is_standing(fighter):
            target = pick_a_target(fighter, fighter.has_a_melee_weapon, battle)
            if target == NONE:  # the fight is won
                return
            move = battle.tables.moves[_move_for(fighter, target, round_number, battle)]
            _make_a_move(fighter, move, target, battle)
            _end_the_turn(fighter)
            if move.heals:  # one who is back in the fight may still be owed a turn
                place = _FIRST_PLACE


def _make_a_move(fighter: FighterRow, move: MoveRow, target_of_the_weapon: int, battle: Battle) -> None:
    target = target_of_the_weapon
    if fighter.called_target != NONE:
        target = fighter.called_target
    elif move.heals:
        target = pick_a_patient(fighter, MOST_WOUNDS, battle)
    elif move.ring != NONE:  # a spell may reach those whom the weapon cannot
        target = pick_a_target(fighter, move.is_melee, battle)

    if not fighter.holds_its_stance:
        _take_the_stance_of(move, fighter, battle)
    if move.spends_void:
        _spend_a_void_point(fighter)
    if move.ring != NONE:
        _spend_a_slot(fighter, move.ring)
    if move.heals:
        _heal(fighter, move, battle.fighters[target], battle)
    if move.strikes:
        _make_attacks(fighter, move, target, battle)


def _move_for(fighter: FighterRow, target: int, round_number: int, battle: Battle) -> int:
    if fighter.called_move != NONE:
        return fighter.called_move
    clause = clause_to_follow(fighter, target, round_number, battle)
    if clause == NONE:
        return WAITING
    battle.clauses_followed[clause] += 1
    return battle.tables.clauses[clause].move


def _take_the_stance_of(move: MoveRow, fighter: FighterRow, battle: Battle) -> None:
    fighter.stance = move.stance
    fighter.full_defense = 0
    if move.stance == FULL_DEFENSE:
        roll = _next_roll(fighter, move, 0, battle)
        fighter.full_defense = max(0, throw(roll.pool, battle))


def _heal(healer: FighterRow, move: MoveRow, patient: FighterRow, battle: Battle) -> None:
    roll = _next_roll(healer, move, int(healer.initiative > patient.initiative), battle)
    tn = roll.tn + battle.tables.penalties[roll.penalties, healer.wounds]
    total = throw(roll.pool, battle)
    if is_a_hit(total, tn):
        patient.wounds -= wounds_healed(total, tn, patient.wounds)
        weigh_as_a_target(patient)


def _make_attacks(attacker: FighterRow, move: MoveRow, target_number: int, battle: Battle) -> None:
    """Each attack of the turn picks its target anew. An Extra Attack follows a hit, on the same target."""
    while target_number != NONE:
        target = battle.fighters[target_number]
        is_faster = int(attacker.initiative > target.initiative)
        roll = _next_roll(attacker, move, is_faster, battle)
        attacker.attacks_made += 1
        has_hit = _attack(attacker, move, roll, target, battle)
        if has_hit and move.extra_attack != NONE and is_standing(target):
            extra_attack = battle.tables.moves[move.extra_attack]
            _attack(attacker, move, _next_roll(attacker, extra_attack, is_faster, battle), target, battle)
        if attacker.attacks_made >= roll.attacks:
            return
        move = battle.tables.moves[move.later_attacks]
        target_number = pick_a_target(attacker, move.is_melee, battle)


def _attack(attacker: FighterRow, move: MoveRow, roll: RollRow, target: FighterRow, battle: Battle) -> bool:
    """This says whether it hits. A spell has a TN of its own, and meets no Armor TN."""
    is_faster = int(attacker.initiative > target.initiative)
    defence = battle.tables.defences[target.build, target.stance, is_faster, roll.piercing]
    tn = roll.tn + battle.tables.penalties[roll.penalties, attacker.wounds]
    if move.ring == NONE:
        tn += defence.armor_tn + full_defense_bonus(target.full_defense)
        if target.has_void_on_armor:
            tn += ARMOR_TN_FOR_A_VOID_POINT
    total = throw(roll.pool, battle)
    if not is_a_hit(total, tn):
        return False
    damage = throw(roll.damage, battle) + feint_bonus(total - tn, roll.most_feint)
    _wound(target, wounds_from(damage, defence.reduction, defence.is_a_spirit, defence.is_invulnerable))
    return True


def _wound(target: FighterRow, wounds: int) -> None:
    may_spend_void = target.void_points > 0 and not target.has_spent_void
    if may_spend_void and is_worth_a_void_point(wounds, wounds_to_drop(target)):
        _spend_a_void_point(target)
        wounds -= int(wounds_saved_by_void(wounds))
    target.wounds += wounds
    weigh_as_a_target(target)


def _next_roll(fighter: FighterRow, move: MoveRow, is_faster: int, battle: Battle) -> RollRow:
    """The roll uses up the fighter's bonus."""
    fear = _dice_lost_to_fear(fighter, battle)
    is_the_first_attack = int(fighter.attacks_made == 0)
    roll = battle.tables.rolls[move.number, fear, int(fighter.has_a_bonus), is_the_first_attack, is_faster]
    fighter.has_a_bonus = False
    return roll


def _dice_lost_to_fear(fighter: FighterRow, battle: Battle) -> int:
    highest_standing = 0
    if fighter.fear:
        for enemy in battle.sides[fighter.other_side]:
            if is_standing(enemy):
                highest_standing = max(highest_standing, enemy.fear_caused)
    return fear_in_force(fighter.fear, highest_standing)


def _spend_a_void_point(fighter: FighterRow) -> None:
    fighter.void_points -= 1
    fighter.has_spent_void = True


def _spend_a_slot(caster: FighterRow, ring: int) -> None:
    if caster.slots[ring] > 0:
        caster.slots[ring] -= 1
    else:
        caster.shared_slots -= 1


def _end_the_turn(fighter: FighterRow) -> None:
    fighter.is_owed_a_turn = False
    fighter.holds_its_stance = False
    fighter.attacks_made = 0
    fighter.called_move = NONE
    fighter.called_target = NONE


def _end_the_round(battle: Battle) -> None:
    for fighter in battle.fighters:
        fighter.is_owed_a_turn = True
        fighter.holds_its_stance = False
        fighter.has_spent_void = False
        fighter.has_void_on_armor = False


def _anyone_stands(side: RowTable[FighterRow]) -> bool:
    for fighter in side:  # noqa: SIM110 (numba compiles no generator)
        if is_standing(fighter):
            return True
    return False
