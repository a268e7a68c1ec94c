"""The last word on smart orders: a side keeps them if they beat plain tactics, less any idle clause."""

import math
from collections.abc import Generator, Sequence
from itertools import product
from typing import NamedTuple

from rollkeep.combat.character.character import Side
from rollkeep.encounter.simulation.running import Ends, Runner
from rollkeep.encounter.simulation.setup import Setup, setup_of, uses_of_clauses
from rollkeep.encounter.simulation.tally import Tally
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.orders import Order, Orders, only
from rollkeep.encounter.state.scene import Scene
from rollkeep.probability import Wholes

_SHARE_OF_FIGHTS_THAT_EARNS_A_CLAUSE = 0.001


class _Trial(NamedTuple):
    """Both sides had these orders in some fights."""

    orders: Orders
    setup: Setup
    tally: Tally
    clauses_followed: Wholes

    def aims_of(self, side: Side) -> list[float]:
        """A side wants each of these chances high, and the first most."""
        tally = self.tally
        with_nobody_down = tally.fights - tally.with_a_member_down
        if side is Side.PARTY:
            counts = [tally.clean_wins, tally.wins, with_nobody_down]
        else:
            counts = [tally.losses, tally.with_a_member_dead, tally.with_a_member_down]
        return [count / tally.fights for count in counts]


def kept_or_dropped(
    orders: Orders, scene: Scene, conduct: Conduct, fights: int, runner: Runner
) -> Generator[None, None, Orders]:
    """The party chooses between its orders and plain tactics, knowing that the foes then choose too."""
    of_the_party = _plain_then_smart(orders, Side.PARTY)
    of_the_foes = _plain_then_smart(orders, Side.FOE)
    ways = [{**party, **foes} for party, foes in product(of_the_party, of_the_foes)]
    trials = yield from _tried(ways, scene, conduct, math.ceil(fights / len(ways)), runner)
    answers = len(of_the_foes)
    answered = [
        _choice_of(Side.FOE, trials[first : first + answers]) for first in range(0, len(ways), answers)
    ]
    return _without_idle_clauses(_choice_of(Side.PARTY, answered))


def _plain_then_smart(orders: Orders, side: Side) -> list[Orders]:
    """A side has its plain orders and its smart ones, or one set if they are the same."""
    smart = {kind: order for kind, order in orders.items() if kind.side is side}
    plain = {kind: Order.plain(kind.sheet) for kind in smart}
    return [plain] if plain == smart else [plain, smart]


def _tried(
    ways: Sequence[Orders], scene: Scene, conduct: Conduct, fights_of_each: int, runner: Runner
) -> Generator[None, None, list[_Trial]]:
    setups = [setup_of(scene, conduct, only(orders)) for orders in ways]
    trials: dict[int, _Trial] = {}
    for batch in runner.run(setups, fights_of_each, _counts_of):
        if batch:
            index, (tally, clauses_followed) = batch
            if so_far := trials.get(index):
                tally = tally.plus(so_far.tally)
                clauses_followed = clauses_followed + so_far.clauses_followed
            trials[index] = _Trial(ways[index], setups[index], tally, clauses_followed)
        yield
    return list(trials.values())


def _counts_of(ends: Ends) -> tuple[Tally, Wholes]:
    return Tally.of(ends), ends.clauses_followed


def _choice_of(side: Side, trials: Sequence[_Trial]) -> _Trial:
    """Smart orders must be clearly better for some aim, and no worse for any that comes before it."""
    plain = trials[0]
    smart = trials[-1]
    for if_plain, if_smart in zip(plain.aims_of(side), smart.aims_of(side), strict=True):
        if if_smart < if_plain:
            return plain
        variance = if_plain * (1 - if_plain) + if_smart * (1 - if_smart)
        if if_smart - if_plain > math.sqrt(variance / plain.tally.fights):
            return smart
    return plain


def _without_idle_clauses(trial: _Trial) -> Orders:
    uses = uses_of_clauses(trial.setup, trial.orders, trial.clauses_followed)
    fewest_uses = _SHARE_OF_FIGHTS_THAT_EARNS_A_CLAUSE * trial.tally.fights
    return {
        kind: order.keeping(clause for clause in order.clauses if uses[kind, clause] >= fewest_uses)
        for kind, order in trial.orders.items()
    }
