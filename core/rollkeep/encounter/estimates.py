"""How a fight of a party against a group is likely to end."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from rollkeep.base import Phrase, checked_between
from rollkeep.combat.character.character import Character, Side
from rollkeep.encounter.simulation.running import Runner, affordable
from rollkeep.encounter.simulation.setup import setup_of
from rollkeep.encounter.simulation.tally import Tally, tallies_in_steps
from rollkeep.encounter.state.conduct import Conduct, GroupTactics, Targets
from rollkeep.encounter.state.entrant import Entrant
from rollkeep.encounter.state.orders import Orders, only
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.search import find_orders
from rollkeep.probability import chance_margin, settle

_USUAL_FIGHTS = 100_000
MOST_FIGHTS = 100_000_000

Step = TypeVar("Step")


@dataclass(frozen=True)
class Risk:
    """A risk is a fighter's chance to end Down (the dead too), and dead. Smart tactics add an `order`."""

    name: str
    down: float
    dead: float
    order: str | None = None


@dataclass(frozen=True)
class Estimate:
    """An estimate sums up many simulated fights, for the party. `estimate` and `Encounter.estimate` make it.

    `margin` is how far `win` may be from the true chance, at 95% confidence. `rounds` is the mean round in
    which a fight was decided, or None if none was. `any_down` and `any_dead` are for the party.
    `clean_win` is its chance to win with nobody dead, not counting those who already are.
    """

    win: float
    lose: float
    undecided: float
    margin: float
    rounds: float | None
    any_down: float
    any_dead: float
    members: tuple[Risk, ...] = field(repr=False)
    foes: tuple[Risk, ...] = field(repr=False)
    fights: int = field(repr=False)
    seed: int = field(repr=False)
    targets: Targets = field(repr=False)
    their_targets: Targets = field(repr=False)
    tactics: GroupTactics = field(repr=False)
    their_tactics: GroupTactics = field(repr=False)
    clean_win: float = field(default=0.0, repr=False)


def estimate(
    members: Iterable[Character | Entrant],
    foes: Iterable[Character | Entrant],
    fights: int | None = None,
    *,
    seed: int,
    targets: str = "focus",
    their_targets: str = "spread",
    tactics: str = "plain",
    their_tactics: str = "plain",
    threads: int = 1,
) -> Estimate:
    """Simulate a fight of a party against a group, many times.

    Args:
        members: The party, of 1 to 20. Give an `Entrant` for one who is not fresh, or hangs back.
        foes: 1 to 20 of them, such as `[ogre] + [goblin] * 6`.
        fights: How many times, up to 100,000,000; by default 100,000, or fewer where numba is not installed.
        seed: The same seed gives the same result, on any number of threads.
        targets: Whom the party attacks: `focus` on the enemy nearest to Down, or `spread` at random.
        their_targets: Whom the foes attack.
        tactics: The party's: `plain`, or `smart` standing orders that a search finds.
        their_tactics: Those of the foes.
        threads: How many threads may work.

    Returns:
        The chances of each end, and each fighter's risk.

    Raises:
        RollkeepError: At once, if a side is empty, all Down or too large, a word is unknown or a number out
            of range.
    """
    scene = Scene.start(members, foes)
    conduct = Conduct.of(targets, their_targets, tactics, their_tactics)
    return last_of(search_and_estimate(scene, conduct, fights, Runner.checked(seed, threads)))


def search_and_estimate(
    scene: Scene, conduct: Conduct, fights: int | None, runner: Runner
) -> Iterator[Estimate | None]:
    """This is `estimate_in_steps`, after finding the orders of each side that is smart."""
    fights = checked_fights(fights)
    orders = yield from find_orders(scene, conduct, runner)
    yield from estimate_in_steps(scene, conduct, orders, fights, runner)


def estimate_in_steps(
    scene: Scene, conduct: Conduct, orders: Orders, fights: int, runner: Runner
) -> Iterator[Estimate | None]:
    """This often yields the estimate so far. That is None until some fights have ended."""
    setup = setup_of(scene, conduct, only(orders))
    orders_in_words = orders_in_words_for(scene, orders)
    estimated = None
    for tallies in tallies_in_steps([setup], fights, runner):
        if tallies:
            estimated = summed_up(tallies[0], scene, conduct, orders_in_words, runner.seed)
        yield estimated


def summed_up(tally: Tally, scene: Scene, conduct: Conduct, orders: Mapping[str, str], seed: int) -> Estimate:
    """The orders are in words, by the name of their fighter."""
    fights = tally.fights
    decided = tally.wins + tally.losses
    risks = [
        Risk(fighter.name, down / fights, dead / fights, orders.get(fighter.name))
        for fighter, down, dead in zip(scene.line_up, tally.down.tolist(), tally.dead.tolist(), strict=True)
    ]
    party_size = len(scene.present(Side.PARTY))
    return Estimate(
        win=tally.wins / fights,
        lose=tally.losses / fights,
        undecided=(fights - decided) / fights,
        margin=margin_of(tally.wins / fights, fights),
        rounds=tally.rounds / decided if decided else None,
        any_down=tally.with_a_member_down / fights,
        any_dead=tally.with_a_member_dead / fights,
        members=tuple(risks[:party_size]),
        foes=tuple(risks[party_size:]),
        fights=fights,
        seed=seed,
        clean_win=tally.clean_wins / fights,
        **conduct._asdict(),
    )


def margin_of(share: float, fights: int) -> float:
    """What came up in every fight, or in none, is still not sure."""
    return chance_margin(settle(share, certain=False, possible=True), fights)


def usual_fights() -> int:
    """This imports numba, to learn whether it is there."""
    return affordable(_USUAL_FIGHTS)


def checked_fights(fights: int | None) -> int:
    if fights is None:
        return usual_fights()
    return checked_between(Phrase("the number of fights"), fights, 1, MOST_FIGHTS)


def last_of(steps: Iterator[Step | None]) -> Step:
    (last,) = deque(steps, maxlen=1)
    assert last is not None
    return last


def orders_in_words_for(scene: Scene, orders: Orders) -> dict[str, str]:
    return {each.name: orders[each.kind].words(each) for each in scene.line_up if each.kind in orders}
