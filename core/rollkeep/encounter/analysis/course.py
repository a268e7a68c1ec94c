"""How a fight went: the party's chance turn by turn, and what each fighter did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rollkeep.encounter.simulation.running import Runner, affordable
from rollkeep.encounter.simulation.setup import setup_of
from rollkeep.encounter.simulation.tally import Tally, tallies_in_steps
from rollkeep.encounter.state.orders import Orders, only
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.encounter import Encounter, Happening, conduct_of, happenings_of, scene_of
from rollkeep.encounter.tracker.events import (
    Act,
    Damage,
    Do,
    DuelStep,
    Fear,
    Initiative,
    NextTurn,
    SpendVoid,
    Strike,
    Wounds,
)

_FIGHTS_FOR_EACH_TURN = 4000


class Deeds(NamedTuple):
    """Deeds are counted by name. Healing is no attack, and wounds that Void saved were not dealt."""

    attacks: Counter[str]
    hits: Counter[str]
    wounds_dealt: Counter[str]


class Moment(NamedTuple):
    """A moment has the party's chances at the end of a turn; or, with nobody named, before the first."""

    round: int
    who: str | None
    win: float
    any_down: float
    fights: int


def deeds_in(encounter: Encounter) -> Deeds:
    deeds = Deeds(Counter(), Counter(), Counter())
    last_attacker = None
    for happening in happenings_of(encounter):
        before, event, after, results, _ = happening
        if attacker := _attacker_in(happening):
            last_attacker = attacker
            deeds.attacks[attacker] += len(results)
            deeds.hits[attacker] += sum(result.is_a_hit for result in results)
        elif isinstance(event, Wounds | Damage):  # wounds set by hand are nobody's doing
            last_attacker = None
        if last_attacker and (attacker or isinstance(event, SpendVoid)):
            for was, now in zip(before.fighters, after.fighters, strict=True):
                deeds.wounds_dealt[last_attacker] += now.wounds - was.wounds
    return deeds


def _attacker_in(happening: Happening) -> str | None:
    event = happening.event
    turn = happening.after.turn_begun
    duel = happening.before.last_duel
    match event:
        case Strike():
            actor, _, spell = happening.participants_in(event.action)
            return actor.name if spell is None or spell.damage else None
        case Do(act=Act.GRAPPLE | Act.HIT) if turn:
            return turn.who
        case DuelStep() if duel and duel.is_striking:
            striker, _ = duel.striker_and_target
            return striker
    return None


def course_in_steps(encounter: Encounter, orders: Orders, runner: Runner) -> Iterator[list[Moment]]:
    """This often yields the moments worked out so far. The last step has them all."""
    moments: list[Moment] = []
    for number, scene in enumerate(_turning_points(encounter)):
        setup = setup_of(scene, conduct_of(encounter), only(orders))
        tallies: Sequence[Tally] = ()
        for so_far in tallies_in_steps([setup], affordable(_FIGHTS_FOR_EACH_TURN), runner.apart(number)):
            tallies = so_far
            yield moments
        moments = [*moments, _moment(scene, tallies[0])]
    yield moments


def _turning_points(encounter: Encounter) -> list[Scene]:
    """The scene once initiative is set, and at the end of each turn."""
    happenings = list(happenings_of(encounter))
    now = scene_of(encounter)
    before_any_turn = [each.before for each in happenings if not isinstance(each.event, Fear | Initiative)][
        :1
    ]
    ends_of_turns = [
        _with_its_turn_spent(each.before) for each in happenings if isinstance(each.event, NextTurn)
    ]
    return [*before_any_turn, *ends_of_turns, now]


def _with_its_turn_spent(scene: Scene) -> Scene:
    """A fighter may pass."""
    return replace(scene, turn_begun=scene.require_turn()._replace(is_spent=True))


def _moment(scene: Scene, tally: Tally) -> Moment:
    who = scene.turn_begun.who if scene.turn_begun else None
    return Moment(
        scene.round, who, tally.wins / tally.fights, tally.with_a_member_down / tally.fights, tally.fights
    )
