"""Smart tactics: a standing order for each kind of fighter, found by trial.

In each fight of a heat, every kind follows one of its candidate orders at random. So the same fights judge
all kinds at once. From heat to heat, the worse candidates drop out and variants of the better ones come in.
"""

import math
from collections.abc import Callable, Generator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from rollkeep.combat.character.character import Side
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.simulation.running import Ends, Runner, affordable
from rollkeep.encounter.simulation.setup import numbers_of, setup_of
from rollkeep.encounter.simulation.tally import Fates
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.fighter import Fighter, Kind
from rollkeep.encounter.state.orders import Candidates, Order, Orders
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.candidates import Drill
from rollkeep.encounter.tactics.verdict import kept_or_dropped
from rollkeep.probability import Floats, Wholes

_Variation = Callable[[Drill, Sequence[Order]], list[Order]]

_MOST_FIGHTS = 2_000_000
_WORK_OF_A_SEARCH = 180_000_000  # see `_fights_for`
_SHARE_OF_THE_VERDICT = 0.2
_PLACES_AFTER_A_HEAT = 3

# Beside a side's aim, which is worth 1, these decide only where that is all but sure, or out of reach.
_WORTH_OF_ANY_WIN = 0.1
_WORTH_OF_A_WHOLE_SIDE_DOWN = 0.03


class _Heat(NamedTuple):
    variations: Sequence[_Variation] = ()
    places: int = _PLACES_AFTER_A_HEAT
    sides: Sequence[Side] = tuple(Side)  # whose orders vary


_BASICS = _Heat([Drill.with_basics])
_LATER_HEATS = (
    _Heat([Drill.with_finishes, Drill.with_openings]),
    _Heat([Drill.with_defences, Drill.with_healings]),
    _Heat(places=1),
)

# Only a smart enemy takes Full Attack. Each side chooses against a mixture of the other's orders, and then
# answers its winners. To let an answer be any order at all would only reward whoever answers last.
_RIPOSTES = _Heat([Drill.with_ripostes])
_ANSWERS = tuple(_Heat([Drill.with_ripostes, Drill.with_finishes], places=1, sides=[side]) for side in Side)

_FEWEST_FIGHTS_FOR_MORE_HEATS = 300_000  # with fewer, they would be decided by luck


class _Score(NamedTuple):
    """A score is a mean over some fights, with its standard error."""

    mean: float
    error: float

    def clearly_beats(self, other: "_Score") -> bool:
        return self.mean - other.mean > math.hypot(self.error, other.error)


def find_orders(scene: Scene, conduct: Conduct, runner: Runner) -> Generator[None, None, Orders]:
    """The orders are for the fight from here on. A plain side has none. The work pauses often."""
    if scene.is_over or not any(map(conduct.is_smart, Side)):
        return {}
    runners = map(runner.apart, count())
    both_are_smart = all(map(conduct.is_smart, Side))
    enemy_stances = [Stance.ATTACK, Stance.FULL_ATTACK] if both_are_smart else [Stance.ATTACK]
    fittest = _fittest_of_each_kind(scene, conduct)
    drills = {kind: Drill(fighter, scene, enemy_stances) for kind, fighter in fittest.items()}
    candidates: dict[Kind, list[Order]] = {kind: [] for kind in drills}

    fights = _fights_for(scene)
    heats = [_BASICS, *_LATER_HEATS]
    if both_are_smart and fights >= _FEWEST_FIGHTS_FOR_MORE_HEATS:
        heats = [_BASICS, _RIPOSTES, *_LATER_HEATS, *_ANSWERS]
    fights_of_the_verdict = math.ceil(fights * _SHARE_OF_THE_VERDICT)
    fights_of_a_heat = math.ceil((fights - fights_of_the_verdict) / len(heats))
    for heat in heats:
        for kind, drill in drills.items():
            for variation in heat.variations if kind.side in heat.sides else ():
                candidates[kind] = variation(drill, candidates[kind])
            yield
        scores = yield from _trial(scene, conduct, candidates, fights_of_a_heat, next(runners))
        candidates = {kind: _best(orders, scores[kind], heat.places) for kind, orders in candidates.items()}

    winners = {kind: order for kind, (order,) in candidates.items()}
    return (yield from kept_or_dropped(winners, scene, conduct, fights_of_the_verdict, next(runners)))


def _fittest_of_each_kind(scene: Scene, conduct: Conduct) -> dict[Kind, Fighter]:
    """Only the kinds of a smart side count, and only those with somebody standing."""
    fittest: dict[Kind, Fighter] = {}
    for fighter in sorted(scene.line_up, key=lambda each: each.wounds):
        if fighter.is_standing and conduct.is_smart(fighter.side):
            fittest.setdefault(fighter.kind, fighter)
    return fittest


def _fights_for(scene: Scene) -> int:
    """A fight's time grows with its turns, and a turn's with the enemies among whom it picks."""
    fighters = len(scene.line_up)
    work_of_a_fight = fighters * (fighters + 20)
    return affordable(min(_MOST_FIGHTS, _WORK_OF_A_SEARCH // work_of_a_fight))


def _trial(
    scene: Scene, conduct: Conduct, candidates: Candidates, fights: int, runner: Runner
) -> Generator[None, None, dict[Kind, list[_Score]]]:
    """This gives the score of each candidate of each kind."""
    numbers = {kind: numbers_of(kind, scene)[0] for kind in candidates}

    def sums_of_a_batch(ends: Ends) -> list[Floats]:
        scores = _scores_of_fights(Fates.of(ends))
        return [
            _sums(scores[kind.side], ends.picks[numbers[kind]], len(orders))
            for kind, orders in candidates.items()
        ]

    sums = [np.zeros((len(orders), 3)) for orders in candidates.values()]
    for batch in runner.run([setup_of(scene, conduct, candidates)], fights, sums_of_a_batch):
        if batch:
            _, more = batch
            sums = list(map(np.add, sums, more))
        yield
    return {
        kind: [_score_of(*row) for row in rows.tolist()] for kind, rows in zip(candidates, sums, strict=True)
    }


def _scores_of_fights(fates: Fates) -> dict[Side, Floats]:
    """The party aims to win with nobody dead, and the foes to win."""
    share_of_the_party_down = fates.is_down[: fates.party_size].mean(axis=0)
    share_of_the_foes_down = fates.is_down[fates.party_size :].mean(axis=0)
    lead_of_the_party = _WORTH_OF_A_WHOLE_SIDE_DOWN * (share_of_the_foes_down - share_of_the_party_down)
    return {
        Side.PARTY: fates.is_won_cleanly + _WORTH_OF_ANY_WIN * fates.is_won + lead_of_the_party,
        Side.FOE: fates.is_lost - lead_of_the_party,
    }


def _sums(scores: Floats, picks: Wholes, candidates: int) -> Floats:
    """Each candidate gets its number of fights, the sum of their scores, and that of their squares."""
    return np.column_stack([np.bincount(picks, each, candidates) for each in (None, scores, scores**2)])


def _score_of(fights: float, total: float, squares: float) -> _Score:
    if not fights:
        return _Score(-math.inf, 0)
    mean = total / fights
    variance = max(0, squares / fights - mean**2)
    return _Score(mean, math.sqrt(variance / fights))


def _best(orders: Sequence[Order], scores: Sequence[_Score], places: int) -> list[Order]:
    """The best keep their order. One place goes to the first, and so the simplest, not clearly beaten."""
    best_first = sorted(range(len(scores)), key=lambda index: scores[index].mean, reverse=True)
    highest = scores[best_first[0]]
    simplest = next(index for index, score in enumerate(scores) if not highest.clearly_beats(score))
    best_first.remove(simplest)
    return [orders[index] for index in sorted([simplest, *best_first][:places])]
