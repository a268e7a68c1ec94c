"""Attacks, fights and duels played with thrown faces, by plain loops apart from the core's engines.

The core gives only the pools of a character stripped of abilities. All else is applied here, on its own.
"""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from rollkeep.combat import Plan, Skill
from rollkeep.combat.gamedata.tables import ARMORS, SKILLS, WEAPONS

NEVER_EXPLODES = 11


def dice(pool, rolled=0, kept=0, bonus=0):
    thrown = pool.plus(max(rolled, 1 - pool.rolled), max(kept, 1 - pool.kept), bonus).thrown
    return thrown.rolled, thrown.kept, thrown.reroll or NEVER_EXPLODES, thrown.emphasis, thrown.bonus


def throw(random, rolled, kept, reroll, emphasis, bonus):
    totals = []
    for _ in range(rolled):
        face = random.randint(1, 10)
        if emphasis and face == 1:
            face = random.randint(1, 10)
        total = face
        while face >= reroll:
            face = random.randint(1, 10)
            total += face
        totals.append(total)
    return sum(sorted(totals)[-kept:]) + bonus


def skill_rank(fighter, name):
    return fighter.skills.get(name, Skill()).rank


def effects(fighter, key, holds=()):
    """Of the abilities that count, when these conditions hold."""
    in_hand = {fighter.weapon, WEAPONS[fighter.weapon].skill}
    for ability in fighter.abilities:
        suits = not ability.weapons or in_hand & set(ability.weapons)
        if ability.on and suits and set(ability.when) <= {*holds, "on_foot"} and key in ability.changes:
            yield ability.changes[key]


def figure(fighter, name):
    if name == "rank":
        return fighter.rank
    return skill_rank(fighter, name) if name in SKILLS else fighter.trait(name)


def number(fighter, key, holds=()):
    total = 0
    for amount in effects(fighter, key, holds):
        total += amount.number
        for name, times in amount.figures:
            total += times * figure(fighter, name)
    return total


@cache
def stripped(fighter, ignores_its_armor=False):
    armor = "none" if ignores_its_armor else fighter.armor
    return replace(fighter, abilities=(), armor=armor)


def dice_for(fighter, roll, holds=(), rolled=0, kept=0, bonus=0):
    is_at_ease = fighter.armor == "heavy" and any(effects(fighter, "ignore_heavy_armor_penalty", holds))
    pool = stripped(fighter, is_at_ease or any(effects(fighter, "ignore_armor_penalty", holds))).pool(roll)
    if roll == "damage":
        kept += number(fighter, "damage_kept", holds)
    if roll == "damage" and pool.reroll:
        pool = replace(pool, reroll=min([pool.reroll, *effects(fighter, "damage_explodes", holds)]))
    for amount in effects(fighter, roll, holds):
        rolled += amount.rolled
        kept += amount.kept
    return dice(pool, rolled, kept, bonus + number(fighter, roll, holds))


def conditions(stance, is_faster):
    holds = ["full_attack" if stance == "full_attack" else "attack_stance"]
    return (*holds, "faster") if is_faster else tuple(holds)


@cache
def penalties(fighter, holds=()):
    """One for each number of wounds that leaves the fighter standing."""
    found = []
    for ranks_so_far, (most, penalty) in enumerate(stripped(fighter).profile.wound_ranks, start=1):
        most += ranks_so_far * number(fighter, "wounds_per_rank")
        if penalty:
            penalty = max(0, penalty + number(fighter, "wound_penalty", holds))
        found += [penalty] * (most + 1 - len(found))
    return found


class Move(NamedTuple):
    attack: tuple
    damage: tuple
    tn: int  # before raises and wounds
    raises: int
    feint: int
    reduction: int
    halves: bool
    most: int
    penalties: list
    attacks: int


def meets_double_armor(fighter):
    is_a_staff = WEAPONS[fighter.weapon].skill == "staves"
    return fighter.weapon == "kyoketsu_shogi" or (is_a_staff and skill_rank(fighter, "staves") < 3)


def free_raises(fighter, holds):
    is_a_master = skill_rank(fighter, WEAPONS[fighter.weapon].skill) == 10 and "attack" not in fighter.rolls
    return max(0, fighter.free_raises + number(fighter, "free_raises", holds) + is_a_master)


@cache
def prepare(fighter, target, plan, is_first, faster=None, target_stance="attack", fear=0):
    holds = conditions(plan.stance, faster is True)
    their_holds = conditions(target_stance, faster is False)
    rolling = (*holds, "first_attack") if is_first else holds
    full = plan.stance == "full_attack"
    attack = dice_for(fighter, "attack", rolling, 2 * full + plan.void - fear, full + plan.void)

    feint_cost = min([2, *effects(fighter, "feint_cost", holds)])
    raises = plan.increased_damage + feint_cost * plan.feint + 5 * plan.extra_attack
    if attack[2] != NEVER_EXPLODES:
        raises -= free_raises(fighter, holds)

    tn = stripped(target).profile.armor_tn + number(target, "armor_tn", their_holds)
    if any(effects(fighter, "ignore_armor", holds)):
        tn -= ARMORS[target.armor].tn
    elif target.armor_tn is None and meets_double_armor(fighter):
        tn += ARMORS[target.armor].tn
    if target_stance == "full_attack":
        tn -= 10
    tn = max(5, tn) + 10 * (fighter.weapon == "dai_kyu")  # as shot on foot

    jade = any(effects(fighter, "jade", holds))
    reduction = stripped(target).profile.reduction + number(target, "reduction", their_holds)
    if jade and target.jade_reduction is not None:
        reduction = target.jade_reduction
    reduction -= number(fighter, "ignore_reduction", holds)
    is_heavy = WEAPONS[fighter.weapon].skill == "heavy_weapons"
    if is_heavy and skill_rank(fighter, "heavy_weapons") >= 3 and "damage" not in fighter.rolls:
        reduction -= 2
    return Move(
        attack,
        dice_for(fighter, "damage", rolling, plan.increased_damage - fear),
        tn,
        raises,
        feint=5 * fighter.rank * plan.feint,
        reduction=max(0, reduction),
        halves=target.spirit and not jade,
        most=1 if target.invulnerable and not jade else 10_000,
        penalties=penalties(fighter, holds),
        attacks=max([fighter.attacks, *effects(fighter, "attacks", holds)]),
    )


def strike(random, move, wounds):
    """The wounds dealt by one who has these; None for a miss."""
    margin = throw(random, *move.attack) - move.tn - move.penalties[wounds] - 5 * move.raises
    if margin < 0:
        return None
    dealt = max(0, throw(random, *move.damage) + min(margin // 2, move.feint) - move.reduction)
    return min(dealt // 2 if move.halves else dealt, move.most)


def attacks(random, fighter, target, plan, wounds, times, **situation):
    first = prepare(fighter, target, plan, True, **situation)
    second = prepare(fighter, target, Plan(plan.stance), False, **situation)
    for _ in range(times):
        dealt = strike(random, first, wounds)
        if dealt is not None and plan.extra_attack:
            dealt += strike(random, second, wounds) or 0
        yield dealt or 0


def fear_suffered(random, fighter, enemy):
    if fighter.fearless or not enemy.fear:
        return 0
    total = throw(random, *dice(stripped(fighter).pool("willpower"))) + fighter.honor
    return 0 if total >= 5 + 5 * enemy.fear else enemy.fear


def fights(random, fighters, times, choose=None, start=(0, 0), choose_stances=None):
    """Each fight's winner, last round and winner's wounds.

    `choose_stances` gives both stances of round 1, and `choose` a side's plan. Without them, all is plain.
    """
    initiative = cache(lambda side, fear: dice_for(fighters[side], "initiative", rolled=-fear))

    @cache
    def turn_of(side, plan, leads, target_stance, fear):
        pair = fighters[side], fighters[1 - side]
        first, later = (
            prepare(*pair, plan, is_first, leads, target_stance, fear) for is_first in (True, False)
        )
        return [first] + [later] * (first.attacks - 1)

    most_wounds = [len(penalties(each)) - 1 for each in fighters]
    for _ in range(times):
        fears = [fear_suffered(random, *fighters), fear_suffered(random, *fighters[::-1])]
        stances = list(choose_stances(fears)) if choose_stances else ["attack", "attack"]
        rolls = [throw(random, *initiative(side, fears[side])) for side in (0, 1)]
        leader = random.randint(0, 1) if rolls[0] == rolls[1] else int(rolls[1] > rolls[0])
        wounds = list(start)
        void = [each.profile.void_points for each in fighters]
        winner = None
        for turn in range(200):
            side = (leader + turn) % 2
            other = 1 - side
            plan = choose(side, leader, fears, turn // 2, stances, wounds, void) if choose else Plan()
            assert turn >= 2 or plan.stance == stances[side], "a stance holds through round 1"
            may_spend = void[other] > 0
            for move in turn_of(side, plan, side == leader, stances[other], fears[side]):
                dealt = strike(random, move, wounds[side]) or 0
                if may_spend and (dealt >= 10 or wounds[other] + dealt > most_wounds[other]):
                    dealt = max(0, dealt - 10)
                    may_spend = False
                    void[other] -= 1
                wounds[other] += dealt
            if wounds[other] > most_wounds[other]:
                winner = side
                break
            stances[side] = plan.stance
        yield winner, turn // 2 + 1, wounds[side]


def duels(random, pair, center, times):
    """Each duel's winner, or "kharmic", or None."""
    assess, focus, cut, steps, tns = [], [], [], [], []
    for each in pair:
        more, bonus = (1, each.void) if center else (0, 0)
        prize = 2 if skill_rank(each, "iaijutsu") >= 7 else 1
        assess.append(dice_for(each, "assessment"))
        focus.append([dice_for(each, "focus", (), more + won, more + won, bonus) for won in (0, prize)])
        cut.append(dice_for(each, "strike", (), more, more, bonus))
        steps.append(min([5, *effects(each, "focus_step")]))
        tns.append(stripped(each).profile.armor_tn + number(each, "armor_tn"))
    for _ in range(times):
        ahead = throw(random, *assess[0]) - throw(random, *assess[1])
        margin = throw(random, *focus[0][ahead >= 10]) - throw(random, *focus[1][ahead <= -10])
        first = int(margin < 0)
        free = abs(margin) // steps[first] - 1 if cut[first][2] != NEVER_EXPLODES else 0
        if abs(margin) < steps[first]:
            yield "kharmic"
        elif throw(random, *cut[first]) >= tns[1 - first] - 5 * free:
            yield first
        else:
            yield 1 - first if throw(random, *cut[1 - first]) >= tns[first] else None
