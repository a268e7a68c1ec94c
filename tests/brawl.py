"""Attacks, fights and duels played with thrown faces, by plain loops apart from the core's solver."""

from typing import NamedTuple

from rollkeep.combat import Plan


def dice(pool, rolled=0, kept=0, bonus=0):
    thrown = pool.plus(rolled, kept, bonus).thrown
    return thrown.rolled, thrown.kept, thrown.reroll or 11, thrown.emphasis, thrown.bonus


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


class Move(NamedTuple):
    attack: tuple
    damage: tuple
    raises: int
    feint: int
    exposed: bool


def prepare(fighter, plan):
    full, pool = plan.stance == "full_attack", fighter.pool("attack")
    raises = plan.increased_damage + 2 * plan.feint + 5 * plan.extra_attack
    return Move(
        dice(pool, 2 * full + plan.void, full + plan.void),
        dice(fighter.pool("damage"), plan.increased_damage),
        raises - (fighter.free_raises if pool.reroll else 0),
        5 * fighter.rank * plan.feint,
        full,
    )


def strike(random, move, tn, reduction):
    """The wounds dealt; None for a miss."""
    margin = throw(random, *move.attack) - tn - 5 * move.raises
    if margin < 0:
        return None
    return max(0, throw(random, *move.damage) + min(margin // 2, move.feint) - reduction)


def attacks(random, fighter, target, plan, wounds, times):
    first, second = prepare(fighter, plan), prepare(fighter, Plan(plan.stance))._replace(raises=0)
    tn, reduction = target.profile.armor_tn + fighter.penalty(wounds), target.profile.reduction
    for _ in range(times):
        dealt = strike(random, first, tn, reduction)
        if dealt is not None and plan.extra_attack:
            dealt += strike(random, second, tn, reduction) or 0
        yield dealt or 0


def fights(random, fighters, times, choose=None):
    """Each fight's winner, last round and winner's wounds.

    `choose` gives a side's plan, else all is plain.
    """
    profiles, initiative = (
        [each.profile for each in fighters],
        [dice(each.pool("initiative")) for each in fighters],
    )
    penalties = [[each.penalty(wounds) for wounds in range(each.most_wounds + 1)] for each in fighters]
    moves = [{None: prepare(each, Plan())} for each in fighters]
    for _ in range(times):
        rolls = [throw(random, *each) for each in initiative]
        side = random.randint(0, 1) if rolls[0] == rolls[1] else int(rolls[1] > rolls[0])
        wounds, void, exposed = [0, 0], [each.void_points for each in profiles], [False, False]
        winner = None
        for turn in range(200):
            other, may_spend = 1 - side, True
            plan = choose and choose(side, turn // 2, exposed[other], wounds, void)
            if plan not in moves[side]:
                moves[side][plan] = prepare(fighters[side], plan)
            move, most = moves[side][plan], len(penalties[other]) - 1
            tn = profiles[other].armor_tn - 10 * exposed[other] + penalties[side][wounds[side]]
            for _ in range(fighters[side].attacks):
                dealt = strike(random, move, tn, profiles[other].reduction) or 0
                if may_spend and void[other] and (dealt >= 10 or wounds[other] + dealt > most):
                    dealt, may_spend = max(0, dealt - 10), False
                    void[other] -= 1
                wounds[other] += dealt
            if wounds[other] > most:
                winner = side
                break
            exposed[side], side = move.exposed, other
        yield winner, turn // 2 + 1, wounds[side]


def duels(random, pair, center, times):
    """Each duel's winner, or "kharmic", or None."""
    stance = [(1, 1, each.void) if center else (0, 0, 0) for each in pair]
    assess = [dice(each.pool("assessment")) for each in pair]
    focus = [
        [dice(each.pool("focus"), r + n, k + n, b) for n in (0, 1)]
        for each, (r, k, b) in zip(pair, stance, strict=True)
    ]
    cut = [dice(each.pool("strike"), *bonus) for each, bonus in zip(pair, stance, strict=True)]
    for _ in range(times):
        ahead = throw(random, *assess[0]) - throw(random, *assess[1])
        margin = throw(random, *focus[0][ahead >= 10]) - throw(random, *focus[1][ahead <= -10])
        first = int(margin < 0)
        free = (abs(margin) // 5 - 1) * (cut[first][2] <= 10)
        if abs(margin) < 5:
            yield "kharmic"
        elif throw(random, *cut[first]) >= pair[1 - first].profile.armor_tn - 5 * free:
            yield first
        else:
            yield 1 - first if throw(random, *cut[1 - first]) >= pair[first].profile.armor_tn else None
