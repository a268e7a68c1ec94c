"""Telling beforehand that no fight can be decided, which saves playing a hundred rounds of each."""

from collections.abc import Collection, Mapping

from rollkeep.combat.character.character import Side
from rollkeep.combat.gamedata.tables import MOST_ATTACKS, MOST_ROUNDS
from rollkeep.combat.rules.attack_rolls import AttackerHalf, AttackRoll
from rollkeep.encounter.simulation.dice import highest_total
from rollkeep.encounter.simulation.figures import Case, target_halves_of
from rollkeep.encounter.state.scene import Scene, other_side


def is_a_stalemate(
    scene: Scene, attacks: Mapping[Side, Collection[AttackerHalf]], cases: Mapping[str, Collection[Case]]
) -> bool:
    """This says whether even the luckiest of these attacks could put nobody Down in all the rounds.

    Each fighter, by its name, can come to be in these cases.
    """

    def can_drop_an_enemy(side: Side) -> bool:
        most_attacks = len(scene.present(side)) * MOST_ATTACKS * MOST_ROUNDS
        return any(
            _most_wounds(attack.against(target_half)) * most_attacks >= target.wounds_to_drop
            for target in scene.standing(other_side(side))
            for case in cases[target.name]
            for attack in attacks[side]
            for target_half in set(target_halves_of(case, attack.piercing))
        )

    return not any(map(can_drop_an_enemy, Side))


def _most_wounds(attack_roll: AttackRoll) -> int:
    if highest_total(attack_roll.pool) < attack_roll.tn:
        return 0
    return attack_roll.protection.wounds(highest_total(attack_roll.damage) + attack_roll.most_feint)
