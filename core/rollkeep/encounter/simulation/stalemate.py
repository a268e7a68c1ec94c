"""Telling beforehand that no fight can be decided, which saves playing a hundred rounds of each."""

from rollkeep.combat.character.character import Side
from rollkeep.combat.gamedata.tables import MOST_ATTACKS, MOST_ROUNDS
from rollkeep.combat.rules.attack_rolls import AttackerHalf, AttackRoll
from rollkeep.encounter.simulation.roles import Posture, attempts_of
from rollkeep.encounter.simulation.scripts import Candidates, Stage, scripts_of
from rollkeep.encounter.simulation.tables import highest_total
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene, other_side


def is_a_stalemate(scene: Scene, candidates: Candidates) -> bool:
    """Whether even the luckiest lots could put nobody Down in all the rounds of a fight."""
    return not any(_can_drop_an_enemy(side, scene, candidates) for side in Side)


def _can_drop_an_enemy(side: Side, scene: Scene, candidates: Candidates) -> bool:
    attackers = scene.standing(side)
    most_attacks = len(attackers) * MOST_ATTACKS * MOST_ROUNDS
    strokes = {stroke for each in attackers for stroke in _strokes(each, scene, candidates)}
    piercings = {stroke.piercing for stroke in strokes}
    for target in scene.standing(other_side(side)):
        postures = _postures(target, scene, candidates)
        guards = {
            each: {guard for posture in postures for guard in posture.guards(each)} for each in piercings
        }
        swings = (stroke.against(guard) for stroke in strokes for guard in guards[stroke.piercing])
        if any(_most_wounds(swing) * most_attacks >= target.wounds_to_drop for swing in swings):
            return True
    return False


def _stages(fighter: Fighter, scene: Scene, candidates: Candidates) -> set[Stage]:
    stages = {stage for script in scripts_of(fighter, scene, candidates) for stage in script}
    return {way for each in stages for way in (each.as_usual, each.when_finishing, each.when_riposting)}


def _strokes(fighter: Fighter, scene: Scene, candidates: Candidates) -> set[AttackerHalf]:
    stages = _stages(fighter, scene, candidates)
    return {stroke for stage in stages for stroke, _ in attempts_of(fighter.character, fighter.fear, stage)}


def _postures(fighter: Fighter, scene: Scene, candidates: Candidates) -> set[Posture]:
    now = Posture.of(fighter)
    return {now} | {now.after(move) for stage in _stages(fighter, scene, candidates) for move in stage.moves}


def _most_wounds(swing: AttackRoll) -> int:
    if highest_total(swing.pool) < swing.tn:
        return 0
    return swing.protection.wounds(highest_total(swing.damage) + swing.most_feint)
