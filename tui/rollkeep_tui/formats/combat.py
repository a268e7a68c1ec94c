"""Combat results as data."""

from collections.abc import Sequence

from rollkeep.combat import Attack, Character, Duel, Fight, Party, Purchase, Skill, StatBlock
from rollkeep.combat.analysis.attacks import WeighedPlans
from rollkeep.combat.analysis.fight.fights import start_of
from rollkeep.combat.character.abilities import ability_table
from rollkeep.combat.character.character import Pair, side_of
from rollkeep.combat.character.granted import on_derived_figures, ranks_in_schools
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.spells import spell_table
from rollkeep.combat.character.warnings import all_notes
from rollkeep.combat.character.weapons import weapon_table
from rollkeep.combat.gamedata.tables import ALL_RINGS, MAIN_ROLLS
from rollkeep.combat.gamedata.wound_ranks import wound_line
from rollkeep.combat.rules.giving import effects_at_the_start
from rollkeep.combat.rules.plans import Matchup, Plan, free_raises
from rollkeep_tui.formats import Record
from rollkeep_tui.formats.dice import pool_json


def attack_rows(attacks: Sequence[Attack]) -> list[Record]:
    return [
        {
            **_plan_json(attack.plan),
            "tn": attack.tn,
            "hit": attack.hit,
            "wounds": attack.wounds,
            "drop": attack.drop,
            **({} if attack.lands is None else {"lands": attack.lands}),
        }
        for attack in attacks
    ]


def _plan_json(plan: Plan) -> Record:
    return {
        key: getattr(plan, key) for key in ("stance", "increased_damage", "feint", "extra_attack", "void")
    }


def attack_json(pair: Pair, weighed: WeighedPlans) -> Record:
    plans = attack_rows(weighed.attacks)
    for plan, attack in zip(plans, weighed.attacks, strict=True):
        attack_roll = weighed.first_rolls[attack.plan]
        plan["attack"] = pool_json(attack_roll.pool)
        plan["damage"] = pool_json(attack_roll.damage)
    return {"attacker": pair.first.name, "target": pair.second.name, "plans": plans, "notes": all_notes(pair)}


def fight_row(matchup: Matchup, fight: Fight) -> Record:
    return {
        "tactics": matchup.mine,
        "their_tactics": matchup.theirs,
        "win": fight.win,
        "lose": fight.lose,
        "undecided": fight.undecided,
        "initiative": fight.initiative,
        "rounds": fight.rounds,
    }


def fight_json(pair: Pair, matchup: Matchup, fight: Fight) -> Record:
    return {
        "fighters": [fighter.name for fighter in pair],
        **fight_row(matchup, fight),
        "wounds_of_winner": [wounds.mean if wounds else None for wounds in fight.wounds_of_winner],
        "won_by": fight.won_by,
        "wounds": start_of(fight).wounds,
        "void_points": start_of(fight).void_points,
        "opening": [{**_plan_json(plan), "chance": chance} for plan, chance in fight.opening],
        "notes": all_notes(pair),
        "effects_left_out": [each.name for fighter in pair for each in effects_at_the_start(fighter)],
    }


def duel_row(duel: Duel) -> Record:
    strikes_first, strikes_second = duel.strikes_first
    return {"strikes_first": strikes_first, "strikes_second": strikes_second, **_ends_of_a_duel(duel)}


def duel_json(pair: Pair, duel: Duel) -> Record:
    return {
        "duellists": [duellist.name for duellist in pair],
        "assessment": duel.assessment,
        "strikes_first": duel.strikes_first,
        **_ends_of_a_duel(duel),
        "notes": all_notes(pair),
    }


def party_rows(members: Sequence[Character], tn: int, party: Party) -> list[Record]:
    return [
        {
            "name": member.name,
            "pool": str(pool.thrown),
            "tn": tn,
            "chance": chance,
            "all": party.all,
            "any": party.any,
        }
        for member, pool, chance in zip(members, party.pools, party.chances, strict=True)
    ]


def party_json(roll: str, members: Sequence[Character], tn: int, party: Party) -> Record:
    with_pools = zip(members, party.pools, strict=True)
    return {
        "roll": roll,
        "tn": tn,
        "members": [{"name": member.name, "pool": pool_json(pool)} for member, pool in with_pools],
        "chances": party.chances,
        "all": party.all,
        "any": party.any,
        "notes": all_notes(members),
    }


def purchases_json(purchases: Sequence[Purchase]) -> list[Record]:
    return [
        {
            "buy": purchase.buy,
            "name": purchase.name,
            "cost": purchase.cost,
            "chance": purchase.chance,
            "gain": purchase.gain,
            "pool": pool_json(purchase.pool),
        }
        for purchase in purchases
    ]


def character_row(character: Character) -> Record:
    return {
        "name": character.name,
        **{roll: str(character.pool(roll).thrown) for roll in MAIN_ROLLS},
        **_defences(character),
    }


def character_json(character: Character) -> Record:
    in_force = InForce(character)
    return {
        "name": character.name,
        **{roll: pool_json(character.pool(roll)) for roll in MAIN_ROLLS},
        **_defences(character),
        "rank": character.rank,
        "traits": character.traits,
        "weapon": character.weapon,
        "armor": character.armor,
        "attacks": in_force.attacks,
        "free_raises": free_raises(in_force),
        "notes": character.notes,
        "ranged": character.profile.ranged,
        "wound_ranks": character.profile.wound_ranks,
        "rings": {ring: character.trait(ring) for ring in ALL_RINGS},
        "skills": {name: _skill_json(skill) for name, skill in character.skills.items()},
        "rolls": {name: pool_json(pool) for name, pool in character.rolls.items()},
        "side": side_of(character),
        "honor": character.honor,
        "about": character.about,
        "masteries": character.masteries,
        "affinity": character.affinity,
        "deficiency": character.deficiency,
        "wounds": wound_line(character.wound_ranks, character.dead_at) if character.wound_ranks else None,
        "fear": character.fear,
        "fearless": character.fearless,
        "invulnerable": character.invulnerable,
        "spirit": character.spirit,
        "mounted": character.mounted,
        "four_legs": character.four_legs,
        "huge": character.huge,
        "jade_reduction": character.jade_reduction,
        "weapons": {weapon.name: weapon_table(weapon) for weapon in character.weapons.values()},
        "spells": {spell.name: spell_table(spell) for spell in character.spells.values()},
        "abilities": [ability_table(ability) | {"on": ability.on} for ability in character.abilities],
        "schools": schools_json(character),
        "advantages": [advantage.name for advantage in character.advantages],
        "granted": [ability_table(ability) | {"on": ability.on} for ability in on_derived_figures(character)],
    }


def schools_json(character: Character) -> dict[str, int]:
    names = [school.name for school, _ in character.school]
    return dict(zip(names, ranks_in_schools(character), strict=True))


def stat_block_json(block: StatBlock) -> Record:
    return character_json(block.character) | {"unread": block.unread, "assumed": block.assumed}


def _skill_json(skill: Skill) -> Record:
    subjects = () if isinstance(skill.emphasis, bool) else skill.emphasis
    return {"rank": skill.rank, "emphasis": bool(skill.emphasis), "subjects": subjects, "trait": skill.trait}


def _ends_of_a_duel(duel: Duel) -> Record:
    return {"kharmic": duel.kharmic, "win": duel.win, "lose": duel.lose, "undecided": duel.undecided}


def _defences(character: Character) -> Record:
    return {
        "armor_tn": character.profile.armor_tn,
        "reduction": character.profile.reduction,
        "void_points": character.profile.void_points,
        "most_wounds": character.most_wounds,
    }
