"""What to do in the turn in hand: the best few actions, each with the party's chance after it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rollkeep.base import checked_instance
from rollkeep.combat.character.character import Side
from rollkeep.combat.rules.attack_rolls import AttackRoll, wounds_of, wounds_of_a_hit
from rollkeep.combat.rules.situation import Stance
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.encounter.analysis.shortlist import plain_plan, shortlist
from rollkeep.encounter.estimates import Estimate, last_of, margin_of, summed_up
from rollkeep.encounter.simulation.batch import Setup
from rollkeep.encounter.simulation.cells import Opening, Start
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.simulation.scripts import only
from rollkeep.encounter.simulation.tally import Tally, tallies_in_steps
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import Orders
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.search import find_orders
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.encounter import Encounter, conduct_of, scene_of
from rollkeep.encounter.tracker.events import Action
from rollkeep.encounter.tracker.rules import after_a_try
from rollkeep.probability import Odds

_FIGHTS_FROM_EACH_START = (1_000, 13_000)  # for a first answer, and then for the rest
_STREAM = 1000  # of the seed, apart from those of the search
_FALLS_IN_A_WIN = 100  # where the chances to win are all but equal, fewer falls decide


@dataclass(frozen=True)
class Option:
    """An option is an action, and what is likely to come of it. `advise` makes it.

    `pool` is thrown against `tn`, with the chance `hit`. `damage` is None for a spell that deals none.
    `win` and `any_down` are the party's chances once the action is chosen, and `margin` is that of `win`.
    """

    action: Action
    pool: Pool = field(repr=False)
    tn: int
    hit: float
    damage: Pool | None = field(repr=False)
    win: float
    margin: float = field(repr=False)
    any_down: float = field(repr=False)


class TurnAdvice(NamedTuple):
    now: Estimate
    options: list[Option]  # the best first


def advise(encounter: Encounter, *, seed: int, threads: int = 1) -> list[Option]:
    """The best few actions for whoever's turn it is, a foe too.

    Args:
        encounter: An encounter in play.
        seed: The same seed gives the same result, on any number of threads.
        threads: How many threads may work.

    Returns:
        Up to seven, the best for that side first. Of two that differ by less than their margin, the plainer
        comes first. There are none if nobody has an action left.

    Raises:
        RollkeepError: A number is out of range.
    """
    scene = scene_of(checked_instance("encounter", encounter, Encounter))
    conduct = conduct_of(encounter)
    runner = Runner.checked(seed, threads)

    def steps() -> Iterator[TurnAdvice | None]:
        orders = yield from find_orders(scene, conduct, runner)
        yield from advice_in_steps(scene, conduct, orders, scene.line_up, runner)

    return last_of(steps()).options


def advice_in_steps(
    scene: Scene, conduct: Conduct, orders: Orders, targets: Sequence[Fighter], runner: Runner
) -> Iterator[TurnAdvice | None]:
    """This often yields the advice so far on these targets. That is None until the first answer."""
    actions = (yield from shortlist(scene, targets)) if scene.turn else []
    declared_actions = [DeclaredAction.of(action, scene) for action in actions]
    starts = [
        Start(scene),
        *(Start(after_a_try(scene, declared), _opening(declared)) for declared in declared_actions),
    ]
    setup = Setup.of(starts, conduct, only(orders))

    own_luck = runner.apart(_STREAM)
    advice = None
    tallies: Sequence[Tally] = ()
    for number, fights in enumerate(_FIGHTS_FROM_EACH_START):
        for so_far in tallies_in_steps(setup, fights, own_luck.apart(number), tallies):
            tallies = so_far
            yield advice
        now, *after_each = tallies
        options = list(map(_option, actions, declared_actions, after_each))
        advice = TurnAdvice(summed_up(now, scene, conduct, orders, runner.seed), ranked(options, scene))
        yield advice


def ranked(options: Sequence[Option], scene: Scene) -> list[Option]:
    """The next option is always the plainest of those within the margin of the best that is left."""
    if not options:
        return []
    actor = scene.fighter(scene.require_turn().who)
    sign = 1 if actor.side is Side.PARTY else -1
    margin = max(option.margin for option in options)

    def preference(option: Option) -> tuple[object, ...]:
        gain = sign * (option.win - option.any_down / _FALLS_IN_A_WIN)
        return _fuss(option.action, actor), -gain

    left = list(options)
    in_order = []
    while left:
        best = max(sign * option.win for option in left)
        in_order.append(min((option for option in left if best - sign * option.win < margin), key=preference))
        left.remove(in_order[-1])
    return in_order


def _fuss(action: Action, actor: Fighter) -> tuple[bool, int]:
    """This says how far an action is from plain tactics. To spend Void is further than anything else."""
    plan = action.plan
    changes = [action.weapon != plain_plan(actor).spell, plan.stance is Stance.FULL_ATTACK]
    return plan.void, plan.raises + changes.count(True)


def _option(action: Action, declared: DeclaredAction, tally: Tally) -> Option:
    attack_roll = declared.rolls[0]
    win = tally.wins / tally.fights
    return Option(
        action,
        pool=attack_roll.pool,
        tn=attack_roll.tn,
        hit=attack_roll.hit_chance,
        damage=attack_roll.damage if declared.deals_damage else None,
        win=win,
        margin=margin_of(win, tally.fights),
        any_down=tally.with_a_member_down / tally.fights,
    )


def _opening(declared: DeclaredAction) -> Opening:
    first, *extra = declared.rolls
    hits = [_healing_of(first)] if declared.heals else [wounds_of_a_hit(first), *map(wounds_of, extra)]
    return Opening(declared.target.name, first.hit_chance, tuple(hits))


def _healing_of(casting: AttackRoll) -> Odds:
    """The casting is taken to succeed. What it heals is given as wounds below 0."""
    totals = odds(casting.pool)
    by_margin = totals.chances(casting.tn, max(casting.tn, totals.totals[-1]) + 1)
    if not by_margin.any():
        return Odds.exactly(0)
    return Odds(by_margin[::-1] / by_margin.sum(), lowest=1 - len(by_margin))
