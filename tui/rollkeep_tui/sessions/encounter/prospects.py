"""Working out an encounter's chances for a screen. All of it is slow, and yields often."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from rollkeep import RollkeepError
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Action, Encounter, Estimate, FirstTarget, HangBack, Join, NewSheet, Option
from rollkeep.encounter.analysis.advice import TurnAdvice, advice_in_steps, option_in_steps
from rollkeep.encounter.analysis.course import Moment, course_in_steps
from rollkeep.encounter.analysis.shortlist import plain_action_on
from rollkeep.encounter.estimates import estimate_in_steps, usual_fights
from rollkeep.encounter.simulation.running import Runner, affordable
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.orders import CombatMove, Orders
from rollkeep.encounter.state.scene import MOST_A_SIDE, Scene
from rollkeep.encounter.tactics.search import find_orders
from rollkeep.encounter.tactics.verdict import kept_or_dropped
from rollkeep.encounter.tracker.acts import acts_to_offer
from rollkeep.encounter.tracker.encounter import conduct_of, first_scene_of, happenings_of, scene_of
from rollkeep.encounter.tracker.events import Act
from rollkeep.encounter.tracker.legality import can_act, objection_to
from rollkeep.encounter.tracker.outcomes import actor_in
from rollkeep_tui import system
from rollkeep_tui.present.encounter.estimates import side_by_side
from rollkeep_tui.present.encounter.forecast import conducts_to_set_beside
from rollkeep_tui.present.encounter.squads import Sides

Step = TypeVar("Step")
Result = TypeVar("Result")

_FIGHTS_FOR_EACH_COUNT = 20_000
_FIGHTS_TO_CHECK_ORDERS = 20_000
_FEWEST_COUNTS_CHARTED = 10
_PRESSING_ACTS = (Act.HIT, Act.THROW, Act.BREAK, Act.STAND_UP, Act.PICK_UP)
_MOST_PLAIN_ACTIONS = 3
_ANSWERS_REMEMBERED = 64

# A search takes a second or more, and the same question comes back whenever a cursor or a select does.
_found_orders: dict[tuple[Scene, Conduct, int], Orders] = {}
_found_estimates: dict[object, Estimate] = {}


class Forecast(NamedTuple):
    """Each estimate of a prepared encounter is here once it is finished, and the chosen one as it grows."""

    estimates: Mapping[Conduct, Estimate]
    by_count: Mapping[int, Estimate]  # of the foe that is charted


class Outlook(NamedTuple):
    """An encounter in play has advice, and one that is over its course. Neither is there at first."""

    advice: TurnAdvice | None = None
    orders: Orders | None = None
    course: Sequence[Moment] = ()


def forecast_in_steps(sides: Sides, chosen: Conduct, charted: int, seed: int) -> Iterator[Forecast]:
    """What is seen first is worked out first. `charted` is the place of some foes among the squads."""
    scene = sides.scene()
    runner = _runner(seed)
    forecast = Forecast({}, {})
    orders = yield from _orders(scene, chosen, runner, meanwhile=forecast)
    for estimate in _estimates(scene, chosen, orders, usual_fights(), runner):
        if estimate:
            forecast = Forecast({chosen: estimate}, {})
        yield forecast

    for count in range(1, most_charted(sides, charted) + 1):
        fights = (
            usual_fights() if count == sides.squads[charted].number else affordable(_FIGHTS_FOR_EACH_COUNT)
        )
        steps = _estimates(sides.with_number(charted, count).scene(), chosen, orders, fights, runner)
        estimate = yield from _last_of(steps, meanwhile=forecast)
        forecast = forecast._replace(by_count={**forecast.by_count, count: estimate})

    for conduct in dict.fromkeys([*conducts_to_set_beside(chosen), *side_by_side(chosen)]):
        orders = yield from _orders(scene, conduct, runner, meanwhile=forecast)
        estimate = yield from _last_of(_estimates(scene, conduct, orders, usual_fights(), runner), forecast)
        forecast = forecast._replace(estimates={**forecast.estimates, conduct: estimate})
    yield forecast


def most_charted(sides: Sides, charted: int) -> int:
    """The chart goes to twice as many as are prepared, if the side has room for those."""
    prepared = sides.squads[charted].number
    room = MOST_A_SIDE - len(sides.entrants(Side.FOE)) + prepared
    return min(room, max(_FEWEST_COUNTS_CHARTED, 2 * prepared))


def outlook_in_steps(encounter: Encounter, seed: int) -> Iterator[Outlook]:
    scene = scene_of(encounter)
    conduct = conduct_of(encounter)
    runner = _runner(seed)
    if encounter.over:
        orders = yield from _orders(first_scene_of(encounter), conduct, runner, meanwhile=Outlook())
        yield from (Outlook(course=course) for course in course_in_steps(encounter, orders, runner))
        return
    orders = yield from _orders(_last_new_start(encounter), conduct, runner, meanwhile=Outlook())
    if orders:
        check = kept_or_dropped(orders, scene, conduct, affordable(_FIGHTS_TO_CHECK_ORDERS), runner)
        orders = yield from _result_of(check, meanwhile=Outlook())
    yield from (Outlook(advice, orders) for advice in advice_in_steps(scene, conduct, orders, runner))


def weighed_in_steps(
    action: Action, encounter: Encounter, orders: Orders, seed: int
) -> Iterator[Option | None]:
    """An action that cannot be played gets no chances. The turn's panel says why."""
    with suppress(RollkeepError):
        yield from option_in_steps(action, scene_of(encounter), conduct_of(encounter), orders, _runner(seed))


def plain_actions(scene: Scene) -> list[Action]:
    """These stand in until the advice comes: the plain action on the enemies nearest to Down, or Defense.

    This is quick enough for the UI thread: it computes no odds, and lists no fighter's plans.
    """
    if not can_act(scene):
        return []
    actor = actor_in(scene)
    pressing = [each for each in acts_to_offer(scene) if each.act in _PRESSING_ACTS] if actor.effects else []
    nearest_first = sorted(
        scene.enemies_of(actor), key=lambda each: (scene.is_covered(each), each.wounds_to_drop)
    )
    actions = [plain_action_on(each, scene) for each in nearest_first[:_MOST_PLAIN_ACTIONS]]
    attacks = list(filter(None, actions))
    others = pressing if attacks else [*pressing, Action(actor.name, CombatMove.defending().plan)]
    return [*(each for each in others if not objection_to(each, scene)), *attacks]


def _last_new_start(encounter: Encounter) -> Scene:
    """A search after every event would hold the advice up, so there is one only when the lines change."""
    changes = [
        each
        for each in happenings_of(encounter)
        if isinstance(each.event, Join | HangBack | FirstTarget | NewSheet)
    ]
    return changes[-1].after if changes else first_scene_of(encounter)


def _runner(seed: int) -> Runner:
    return Runner(seed, system.cores())


def _estimates(
    scene: Scene, conduct: Conduct, orders: Orders, fights: int, runner: Runner
) -> Iterator[Estimate | None]:
    question = (scene, conduct, tuple(orders.items()), fights, runner.seed)
    estimate = _found_estimates.get(question)
    if estimate is None:
        for estimate in estimate_in_steps(scene, conduct, orders, fights, runner):
            yield estimate
        assert estimate
        _remember(_found_estimates, question, estimate)
    yield estimate


def _orders(scene: Scene, conduct: Conduct, runner: Runner, meanwhile: Step) -> Generator[Step, None, Orders]:
    question = (scene, conduct, runner.seed)
    orders = _found_orders.get(question)
    if orders is None:
        orders = yield from _result_of(find_orders(scene, conduct, runner), meanwhile)
        _remember(_found_orders, question, orders)
    return orders


def _remember(found: dict[Step, Result], question: Step, answer: Result) -> None:
    if len(found) >= _ANSWERS_REMEMBERED:
        found.clear()
    found[question] = answer


def _last_of(steps: Iterator[Estimate | None], meanwhile: Step) -> Generator[Step, None, Estimate]:
    last = None
    for step in steps:
        last = step
        yield meanwhile
    assert last
    return last


def _result_of(work: Generator[None, None, Result], meanwhile: Step) -> Generator[Step, None, Result]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: Result = end.value
            return result
        yield meanwhile
