"""Smart tactics: a standing order for each kind of fighter, found by trial.

In each fight of a heat, every kind follows one of its candidate orders at random. So the same fights judge
all kinds at once, and a side of twenty takes no more of them than a side of one. The worse candidates drop
out from heat to heat. A side keeps its winners only if, together, they clearly do better than plain tactics.
"""

import math
from collections.abc import Generator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from rollkeep.combat.character.character import Side
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.simulation.batch import Ends, Setup
from rollkeep.encounter.simulation.cells import Start
from rollkeep.encounter.simulation.chance import Numbers
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.simulation.scripts import Candidates, only
from rollkeep.encounter.simulation.tally import outcomes
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.fighter import Kind
from rollkeep.encounter.state.orders import Order, Orders
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.candidates import Drill
from rollkeep.probability import Floats, Wholes

_Contenders = dict[Kind, list[Order]]
"""These orders are still in the running."""

_FIGHTS_FOR_HEATS = 330_000  # all together
_HEATS = 3
_HEATS_IF_BOTH_ARE_SMART = 5
_PLACES_AFTER_A_HEAT = 3
_FIGHTS_FOR_VERDICTS = 140_000  # on all the ways of keeping or dropping the winners, together
_WORTH_OF_A_WIN = 10
"""A win is worth so many times the fall of everyone. So falls decide only where the outcome is near sure."""


class _Score(NamedTuple):
    """A score is a mean over some fights, with its standard error. The higher, the better for the party."""

    mean: float
    error: float

    def gain_for(self, side: Side) -> float:
        return self.mean if side is Side.PARTY else -self.mean

    def clearly_beats(self, other: "_Score", side: Side) -> bool:
        return self.gain_for(side) - other.gain_for(side) > math.hypot(self.error, other.error)


def find_orders(scene: Scene, conduct: Conduct, runner: Runner) -> Generator[None, None, Orders]:
    """Orders are for those who are present, as if fresh. A plain side has none. The work pauses often."""
    fresh = scene.afresh()
    if fresh.is_over or not any(map(conduct.is_smart, Side)):
        return {}
    search = _OrderSearch(fresh, conduct, runner)
    winners = yield from search.winners()
    return (yield from search.kept_or_dropped(winners))


class _OrderSearch:
    def __init__(self, scene: Scene, conduct: Conduct, runner: Runner) -> None:
        self._scene = scene
        self._conduct = conduct
        self._both_are_smart = all(map(conduct.is_smart, Side))
        self._runners = map(runner.apart, count())
        self._column_of = {
            fighter.kind: column
            for column, fighter in enumerate(scene.line_up)
            if conduct.is_smart(fighter.side)
        }

    def winners(self) -> Generator[None, None, Orders]:
        enemy_stances = [Stance.ATTACK, Stance.FULL_ATTACK] if self._both_are_smart else [Stance.ATTACK]
        drills = {}
        candidates = {}
        for kind, column in self._column_of.items():
            drills[kind] = Drill(self._scene.line_up[column], self._scene)
            candidates[kind] = drills[kind].first_orders(enemy_stances)
            yield
        candidates = yield from self._heat(candidates, _PLACES_AFTER_A_HEAT)
        if self._both_are_smart:  # plain fighters never take Full Attack
            candidates = {kind: drills[kind].with_ripostes(orders) for kind, orders in candidates.items()}
            candidates = yield from self._heat(candidates, _PLACES_AFTER_A_HEAT)

        candidates = {kind: drills[kind].with_finishes(orders) for kind, orders in candidates.items()}
        if self._both_are_smart:
            candidates = yield from self._heat(candidates, places=1)
            for side in Side:
                candidates = yield from self._answer(side, candidates, drills)
        else:
            candidates = yield from self._heat(candidates, _PLACES_AFTER_A_HEAT)
            candidates = yield from self._heat(candidates, places=1)
        return {kind: order for kind, (order,) in candidates.items()}

    def kept_or_dropped(self, winners: Orders) -> Generator[None, None, Orders]:
        """The party chooses between its winners and plain tactics, knowing that the foes then choose too."""
        of_the_party = _plain_then_smart(winners, Side.PARTY)
        of_the_foes = _plain_then_smart(winners, Side.FOE)
        ways = len(of_the_party) * len(of_the_foes)
        if ways == 1:
            return winners
        answered = []
        scores_once_answered = []
        for party_orders in of_the_party:
            both_sides = [{**party_orders, **foe_orders} for foe_orders in of_the_foes]
            scores = []
            for orders in both_sides:
                by_kind = yield from self._trial(only(orders), _FIGHTS_FOR_VERDICTS // ways)
                scores += next(iter(by_kind.values()))  # every kind was in the same fights
            (answer,) = _best(scores, Side.FOE, places=1)
            answered.append(both_sides[answer])
            scores_once_answered.append(scores[answer])
        (choice,) = _best(scores_once_answered, Side.PARTY, places=1)
        return answered[choice]

    def _answer(
        self, side: Side, winners: _Contenders, drills: dict[Kind, Drill]
    ) -> Generator[None, None, _Contenders]:
        """Ripostes were chosen against a mixture of orders, so they are chosen again against the winners."""
        candidates = dict(winners)
        for kind, (winner,) in winners.items():
            if kind.side is side:
                variants = drills[kind].with_ripostes([winner._replace(riposte=None)])
                candidates[kind] = list(dict.fromkeys([winner, *variants]))
        return (yield from self._heat(candidates, places=1))

    def _heat(self, candidates: Candidates, places: int) -> Generator[None, None, _Contenders]:
        heats = _HEATS_IF_BOTH_ARE_SMART if self._both_are_smart else _HEATS
        scores = yield from self._trial(candidates, _FIGHTS_FOR_HEATS // heats)
        return {
            kind: [orders[index] for index in _best(scores[kind], kind.side, places)]
            for kind, orders in candidates.items()
        }

    def _trial(self, candidates: Candidates, fights: int) -> Generator[None, None, dict[Kind, list[_Score]]]:
        """This gives the score of each candidate of each kind."""

        def sums_of_a_batch(all_ends: list[Ends]) -> dict[Kind, Floats]:
            (ends,) = all_ends
            scores = _scores_of_fights(ends, party_size=len(self._scene.present(Side.PARTY)))
            return {
                kind: _sums(scores, ends.picks[self._column_of[kind]], len(orders))
                for kind, orders in candidates.items()
            }

        setup = Setup.of([Start(self._scene)], self._conduct, candidates)
        batches = []
        for sums in next(self._runners).run(setup, fights, sums_of_a_batch):
            if sums:
                batches.append(sums)
            yield
        return {kind: _scores_from(np.sum([each[kind] for each in batches], axis=0)) for kind in candidates}


def _plain_then_smart(winners: Orders, side: Side) -> list[Orders]:
    """A side has its plain orders and its smart ones, or one set if they are the same."""
    smart = {kind: order for kind, order in winners.items() if kind.side is side}
    plain = {kind: Order.plain(kind.sheet) for kind in smart}
    return [plain] if plain == smart else [plain, smart]


def _scores_of_fights(ends: Ends, party_size: int) -> Wholes:
    """They are whole numbers, so that their sum is the same in any order."""
    is_down = ends.wounds_to_drop <= 0
    is_won, is_lost = outcomes(is_down, party_size)
    worth_of_a_win = _WORTH_OF_A_WIN * len(is_down)
    scores: Wholes = is_down[party_size:].sum(axis=0) - is_down[:party_size].sum(axis=0)
    scores[is_won] += worth_of_a_win
    scores[is_lost] -= worth_of_a_win
    return scores


def _sums(scores: Wholes, picks: Numbers, candidates: int) -> Floats:
    """Each candidate gets its number of fights, the sum of their scores, and that of their squares."""
    return np.column_stack([np.bincount(picks, each, candidates) for each in (None, scores, scores**2)])


def _scores_from(sums: Floats) -> list[_Score]:
    scores = []
    for fights, total, squares in sums.tolist():
        mean = total / fights
        variance = max(0, squares / fights - mean**2)
        scores.append(_Score(mean, math.sqrt(variance / fights)))
    return scores


def _best(scores: Sequence[_Score], side: Side, places: int) -> list[int]:
    """The best give their indexes, in order. One place goes to the first that is not clearly beaten."""
    best_first = sorted(range(len(scores)), key=lambda index: scores[index].gain_for(side), reverse=True)
    highest = scores[best_first[0]]
    simplest = next(index for index, score in enumerate(scores) if not highest.clearly_beats(score, side))
    best_first.remove(simplest)
    return sorted([simplest, *best_first][:places])
