"""Plain fights of a party against a group, played with thrown faces by a loop apart from the core's engines.

It stands on `brawl.py`, and knows the weapons of the game and those that come with their own pools.
"""

from dataclasses import replace
from typing import NamedTuple

from rollkeep import Pool
from rollkeep.combat import Plan, Skill
from rollkeep.combat.character.in_hand import in_hand
from tests import brawl


class Ending(NamedTuple):
    winner: int | None  # 0 for the party
    rounds: int
    wounds: list
    attacks: int


def with_its_pools_on_the_sheet(fighter):
    """`brawl` knows no weapon of a creature's own."""
    weapon = in_hand(fighter)
    if weapon.skill:
        return fighter
    rolls = fighter.rolls | {"attack": weapon.attack, "damage": weapon.damage}
    return replace(fighter, weapon="unarmed", weapons={}, rolls=rolls, attacks=weapon.attacks)


def spells_in_turn(caster):
    """The spell of each turn, for as long as there are slots."""
    own_slots = {spell.ring: caster.trait(spell.ring) for spell in caster.spells.values()}
    shared_slots = caster.void
    for spell in caster.spells.values():
        while spell.damage and spell.level - 1 <= caster.void and own_slots[spell.ring] + shared_slots:
            if own_slots[spell.ring]:
                own_slots[spell.ring] -= 1
            else:
                shared_slots -= 1
            yield spell


def turn_on(target, fighter, spell, faster, target_casts, fear):
    """The `brawl.Move` of each attack."""
    first, later = (brawl.prepare(fighter, target, Plan(), each, faster, fear=fear) for each in (True, False))
    if spell:
        ring = fighter.trait(spell.ring)
        damage = brawl.dice(Pool(ring, ring) if spell.damage == "ring" else spell.damage, rolled=-fear)
        jade_reduction = target.jade_reduction if spell.jade else None
        cast = first._replace(
            attack=brawl.dice(fighter.pool(spell.name), rolled=-fear),
            damage=damage,
            tn=5 + 5 * spell.level,
            raises=spell.level - 1,
            reduction=target.profile.reduction if jade_reduction is None else jade_reduction,
            halves=target.spirit and not spell.jade,
            most=10_000,
        )
        return [cast]
    defense = target.trait("air") + target.skills.get("defense", Skill()).rank if target_casts else 0
    return [move._replace(tn=move.tn + defense) for move in [first] + [later] * (first.attacks - 1)]


def fights(random, members, foes, times, targets=("focus", "spread")):
    fighters = [with_its_pools_on_the_sheet(each) for each in (*members, *foes)]
    everyone = range(len(fighters))
    side = [int(each >= len(members)) for each in everyone]
    most_wounds = [each.most_wounds for each in fighters]
    spells = [list(spells_in_turn(each)) for each in fighters]
    most_feared = [max(enemies, key=lambda enemy: enemy.fear) for enemies in (foes, members)]
    willpower = [brawl.dice(each.pool("willpower"), bonus=each.honor) for each in fighters]
    fear_faced = [0 if fighters[each].fearless else most_feared[side[each]].fear for each in everyone]
    initiative = [
        {fear: brawl.dice_for(fighters[each], "initiative", rolled=-fear) for fear in (0, fear_faced[each])}
        for each in everyone
    ]
    known_turns = {}

    def one_fight():
        fears = [
            fear if fear and brawl.throw(random, *dice) < 5 + 5 * fear else 0
            for fear, dice in zip(fear_faced, willpower, strict=True)
        ]
        speeds = [brawl.throw(random, *initiative[each][fears[each]]) + random.random() for each in everyone]
        order = sorted(everyone, key=speeds.__getitem__, reverse=True)
        standing = [[each for each in everyone if side[each] == which] for which in (0, 1)]
        wounds = [0] * len(fighters)
        void = [each.profile.void_points for each in fighters]
        void_round = [0] * len(fighters)
        is_casting = [bool(each) for each in spells]
        attacks = 0
        for round_number in range(1, 101):
            for actor in order:
                if wounds[actor] > most_wounds[actor]:
                    continue
                casts = round_number <= len(spells[actor])
                is_casting[actor] = casts
                enemies = standing[1 - side[actor]]
                for made in range(3):
                    if targets[side[actor]] == "spread":
                        target = random.choice(enemies)
                    else:
                        target = min(
                            enemies, key=lambda each: most_wounds[each] - wounds[each] + random.random()
                        )
                    faster = speeds[actor] > speeds[target]
                    fear = fears[actor] and min(fears[actor], max(fighters[each].fear for each in enemies))
                    key = (actor, target, round_number * casts, faster, is_casting[target], fear)
                    if key not in known_turns:
                        spell = spells[actor][round_number - 1] if casts else None
                        known_turns[key] = turn_on(fighters[target], fighters[actor], spell, *key[3:])
                    moves = known_turns[key]
                    dealt = brawl.strike(random, moves[min(made, len(moves) - 1)], wounds[actor]) or 0
                    attacks += 1
                    is_worth_void = dealt >= 10 or wounds[target] + dealt > most_wounds[target]
                    if is_worth_void and void[target] and void_round[target] < round_number:
                        dealt = max(0, dealt - 10)
                        void[target] -= 1
                        void_round[target] = round_number
                    wounds[target] += dealt
                    if wounds[target] > most_wounds[target]:
                        enemies.remove(target)
                    if not enemies:
                        return Ending(side[actor], round_number, wounds, attacks)
                    if made + 1 >= len(moves):
                        break
        return Ending(None, 100, wounds, attacks)

    for _ in range(times):
        yield one_fight()
