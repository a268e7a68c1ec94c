"""The state of every fighter in a batch of fights."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from rollkeep.combat.gamedata.tables import MOST_ROUNDS, WOUNDS_THAT_VOID_SAVES
from rollkeep.combat.rules.fear import chance_to_give_in, initiative_pool
from rollkeep.dice.exact import odds
from rollkeep.encounter.simulation.chance import Chance, Flags, Numbers
from rollkeep.encounter.simulation.scripts import has_finished
from rollkeep.encounter.simulation.tables import Entrant
from rollkeep.encounter.state.fighter import TIE_BREAKS, Fighter, Kind
from rollkeep.encounter.state.scene import Scene
from rollkeep.probability import Odds, Wholes

Width = TypeVar("Width", bound=np.generic)

_NEVER = MOST_ROUNDS + 1


class Opening(NamedTuple):
    """An attack or a spell whose dice are thrown before all else."""

    target: str
    chance: float  # that it lands
    hits: tuple[Odds, ...]  # the wounds that each then deals, while the target stands; below 0, they heal


class Start(NamedTuple):
    """Where some fights begin."""

    scene: Scene
    opening: Opening | None = None


class Cells(NamedTuple):
    """Each array is `[fight, fighter]`, and is looked up by cell."""

    wounds_to_drop: Numbers
    void_points: Numbers
    next_void_round: Numbers
    postures: Numbers
    stages: Numbers
    picks: Numbers  # which of its candidate orders the fighter follows
    speeds: Numbers
    is_acting: Flags  # in the turn in hand, which goes first whatever the initiative says
    is_yet_to_act: Flags  # after that turn, in the round in hand

    @classmethod
    def at(cls, start: Start, entrants: Sequence[Entrant], fights: int, chance: Chance) -> "Cells":
        """Each kind gets one of its orders, Fear is tested, initiative is rolled, and the opening is made."""
        fighters = [entrant.fighter for entrant in entrants]
        shape = (fights, len(fighters))
        picks = _picks(entrants, fights, chance)
        stages = np.empty(shape, np.int32)
        speeds = np.empty(shape, np.int64)
        for column, (fighter, first_stages, _) in enumerate(entrants):
            fear = start.scene.fear_to_test(fighter)
            is_afraid = chance.happens(chance_to_give_in(fighter.character, fear, fighter.fear), fights)
            _, candidates = first_stages.shape
            stages[:, column] = first_stages.take(is_afraid * candidates + picks[:, column])
            speeds[:, column] = _speeds(fighter, fear, is_afraid, chance)

        def in_each_fight(values: Sequence[int], width: type[Width]) -> NDArray[Width]:
            return np.tile(np.array(values, width), (fights, 1))

        cells = cls(
            wounds_to_drop=in_each_fight([each.wounds_to_drop for each in fighters], np.int32),
            void_points=in_each_fight([each.void_points for each in fighters], np.int8),
            next_void_round=in_each_fight([_next_void_round(each) for each in fighters], np.int8),
            postures=in_each_fight([entrant.posture for entrant in entrants], np.int16),
            stages=stages,
            picks=picks,
            speeds=speeds,
            is_acting=in_each_fight([_is_acting(each, start.scene) for each in fighters], np.bool_),
            is_yet_to_act=_is_yet_to_act(speeds, start.scene),
        )
        if start.opening:
            cells._open_with(start.opening, start.scene, chance)
        return cells

    @classmethod
    def joined(cls, parts: Sequence["Cells"]) -> "Cells":
        if len(parts) == 1:
            return parts[0]
        return cls._make(np.concatenate(arrays) for arrays in zip(*parts, strict=True))

    def wound(self, targets: Wholes, wounds: Wholes, rounds: Numbers) -> Flags:
        """A target spends Void on a hit that uses all of it, or that would drop it. Gives who is now Down."""
        to_drop = self.wounds_to_drop.take(targets)
        may_spend = self.next_void_round.take(targets) <= rounds
        is_worth_it = (wounds >= WOUNDS_THAT_VOID_SAVES) | (wounds >= to_drop)
        spending = np.flatnonzero(may_spend & is_worth_it)
        wounds[spending] = np.maximum(wounds.take(spending) - WOUNDS_THAT_VOID_SAVES, 0)

        spenders = targets.take(spending)
        points_left = self.void_points.take(spenders) - 1
        write(self.void_points, spenders, points_left)
        write(self.next_void_round, spenders, np.where(points_left > 0, rounds.take(spending) + 1, _NEVER))

        to_drop -= wounds
        write(self.wounds_to_drop, targets, to_drop)
        return to_drop <= 0

    def _open_with(self, opening: Opening, scene: Scene, chance: Chance) -> None:
        fights, fighters = self.wounds_to_drop.shape
        target = scene.fighter(opening.target)
        column = scene.line_up.index(target)
        targets = np.flatnonzero(chance.happens(opening.chance, fights)) * fighters + column
        for hit in opening.hits:
            falls = self.wound(targets, chance.totals(hit, len(targets)), np.full(len(targets), scene.round))
            targets = targets[~falls]
        when_unhurt = target.character.most_wounds + 1
        self.wounds_to_drop[:, column] = np.minimum(self.wounds_to_drop[:, column], when_unhurt)


def write(array: Numbers, cells: Wholes, values: Numbers) -> None:
    """The reverse of `take`."""
    array.ravel()[cells] = values.astype(array.dtype, copy=False)


def _picks(entrants: Sequence[Entrant], fights: int, chance: Chance) -> Numbers:
    picks = np.zeros((fights, len(entrants)), np.int8)
    by_kind: dict[Kind, Numbers] = {}
    for column, (fighter, first_stages, _) in enumerate(entrants):
        _, candidates = first_stages.shape
        if candidates > 1:
            if fighter.kind not in by_kind:
                by_kind[fighter.kind] = chance.below(np.full(fights, candidates))
            picks[:, column] = by_kind[fighter.kind]
    return picks


def _speeds(fighter: Fighter, fear: int, is_afraid: Flags, chance: Chance) -> Wholes | int:
    if fighter.initiative is not None:
        return fighter.speed
    fights = len(is_afraid)
    totals = chance.totals(odds(initiative_pool(fighter.character, fighter.fear)), fights)
    if fear:
        afraid = np.flatnonzero(is_afraid)
        totals[afraid] = chance.totals(odds(initiative_pool(fighter.character, fear)), len(afraid))
    return totals * TIE_BREAKS + chance.below(np.full(fights, TIE_BREAKS, np.int32))


def _is_acting(fighter: Fighter, scene: Scene) -> bool:
    turn = scene.turn_begun
    return turn is not None and turn.who == fighter.name and not has_finished(turn, scene)


def _is_yet_to_act(speeds: Numbers, scene: Scene) -> Flags:
    is_yet_to_act = np.ones(speeds.shape, bool)
    if scene.turn_begun is None:
        return is_yet_to_act
    acting = scene.fighter(scene.turn_begun.who)
    for column, fighter in enumerate(scene.line_up):
        if fighter.initiative is None:
            is_yet_to_act[:, column] = speeds[:, column] < acting.speed
        else:
            is_yet_to_act[:, column] = fighter is not acting and fighter.is_owed_a_turn(scene.round)
    return is_yet_to_act


def _next_void_round(fighter: Fighter) -> int:
    return fighter.void_round + 1 if fighter.void_points else _NEVER
