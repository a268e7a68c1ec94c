"""Working out an encounter's chances for a screen. All of it is slow, and yields often."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from rollkeep.combat import Character
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Action, Encounter, Estimate, FirstTarget, HangBack, Join
from rollkeep.encounter.analysis.advice import TurnAdvice, advice_in_steps
from rollkeep.encounter.analysis.course import Moment, course_in_steps
from rollkeep.encounter.analysis.shortlist import plain_action_on
from rollkeep.encounter.estimates import estimate_in_steps, usual_fights
from rollkeep.encounter.simulation.running import Runner, affordable
from rollkeep.encounter.state.conduct import Conduct, GroupTactics, Targets
from rollkeep.encounter.state.orders import Orders
from rollkeep.encounter.state.scene import MOST_A_SIDE, Scene
from rollkeep.encounter.tactics.search import find_orders
from rollkeep.encounter.tactics.verdict import kept_or_dropped
from rollkeep.encounter.tracker.actions import legal_actions_on
from rollkeep.encounter.tracker.encounter import conduct_of, first_scene_of, happenings_of, scene_of
from rollkeep_tui import system
from rollkeep_tui.present.common.table import TableRow
from rollkeep_tui.present.encounter.estimates import Sides
from rollkeep_tui.present.encounter.play import row_with_its_chance_to_hit

Step = TypeVar("Step")

_FIGHTS_FOR_A_GLIMPSE = 2000
_FIGHTS_FOR_EACH_COUNT = 20_000
_FIGHTS_TO_CHECK_ORDERS = 20_000
_HOPELESS = 0.01  # at this chance to win, there is no need to try more foes
_ORDERS_REMEMBERED = 32

_found_orders: dict[tuple[Scene, Conduct, int], Orders] = {}
"""A search takes a second or more, and all three tabs need the same."""


class Outlook(NamedTuple):
    """An encounter in play has advice, and one that is over its course. Neither is there at first."""

    advice: TurnAdvice | None = None
    course: Sequence[Moment] = ()
    others: Mapping[Action, TableRow] | None = None  # the actions that are listed after the advice


def side_by_side(conduct: Conduct) -> list[Conduct]:
    """The foes spread or focus, and the party is plain or smart. All else is as in this conduct."""
    return [
        conduct._replace(their_targets=targets, tactics=tactics)
        for targets in Targets
        for tactics in GroupTactics
    ]


def estimates_in_steps(
    sides: Sides, conducts: Sequence[Conduct], seed: int
) -> Iterator[dict[Conduct, Estimate]]:
    """The conducts that need no search get a glimpse first, and then each is worked out in full."""
    scene = Scene.start(*sides)
    runner = _runner(seed)
    quick = [conduct for conduct in conducts if not any(map(conduct.is_smart, Side))]
    tasks = [(conduct, affordable(_FIGHTS_FOR_A_GLIMPSE)) for conduct in quick]
    tasks += [(conduct, usual_fights()) for conduct in conducts]
    found: dict[Conduct, Estimate] = {}
    for conduct, fights in tasks:
        orders = yield from _orders(scene, conduct, runner, meanwhile=found)
        for estimate in estimate_in_steps(scene, conduct, orders, fights, runner):
            if estimate:
                found = found | {conduct: estimate}
            yield found


def crowd_in_steps(
    sides: Sides, foe: Character, conduct: Conduct, seed: int
) -> Iterator[dict[int, Estimate]]:
    """Each number of this foe gets an estimate. Smart orders stay those for the sides as they are."""
    runner = _runner(seed)
    found: dict[int, Estimate] = {}
    orders = yield from _orders(Scene.start(*sides), conduct, runner, meanwhile=found)
    listed_before = sides.foes[: sides.foes.index(foe)]
    listed_after = [each for each in sides.foes[len(listed_before) :] if each != foe]
    for count in range(1, MOST_A_SIDE - len(listed_before) - len(listed_after) + 1):
        scene = Scene.start(sides.members, [*listed_before, *[foe] * count, *listed_after])
        for estimate in estimate_in_steps(scene, conduct, orders, affordable(_FIGHTS_FOR_EACH_COUNT), runner):
            if estimate:
                found = found | {count: estimate}
            yield found
        if found[count].win < _HOPELESS and count > sides.foes.count(foe):
            return


def outlook_in_steps(encounter: Encounter, target: str | None, seed: int) -> Iterator[Outlook]:
    """With a target, the advice is on that one alone."""
    scene = scene_of(encounter)
    conduct = conduct_of(encounter)
    runner = _runner(seed)
    if encounter.over:
        orders = yield from _orders(first_scene_of(encounter), conduct, runner, meanwhile=Outlook())
        yield from (Outlook(course=course) for course in course_in_steps(encounter, orders, runner))
    else:
        plain = yield from _rows_of(plain_actions(scene, target), scene)
        others = yield from _rows_of(_other_actions(scene, target), scene)
        at_first = Outlook(others=plain | others)
        orders = yield from _orders(_last_new_start(encounter), conduct, runner, meanwhile=at_first)
        if orders:
            check = kept_or_dropped(orders, scene, conduct, affordable(_FIGHTS_TO_CHECK_ORDERS), runner)
            orders = yield from _result_of(check, meanwhile=at_first)
        targets = [scene.fighter(target)] if target else scene.line_up
        for advice in advice_in_steps(scene, conduct, orders, targets, runner):
            has_options = advice is not None and bool(advice.options)
            yield Outlook(advice, others=others if has_options else at_first.others)


def plain_actions(scene: Scene, target: str | None) -> list[Action]:
    """These stand in until the advice comes: the plain action on each fighter, the nearest to Down first.

    This is quick enough for the UI thread: it computes no odds, and lists no fighter's plans.
    """
    if scene.turn is None:
        return []
    actor = scene.fighter(scene.turn.who)
    nearest_first = sorted(scene.enemies_of(actor), key=lambda each: each.wounds_to_drop)
    targets = [scene.fighter(target)] if target else [*nearest_first, actor]
    return [action for each in targets if (action := plain_action_on(each, scene))]


def _other_actions(scene: Scene, target: str | None) -> Iterator[Action]:
    """With a target, these are all plans on that one. Without, they are the spells on oneself."""
    if scene.turn:
        yield from legal_actions_on(scene.fighter(target or scene.turn.who), scene)


def _rows_of(actions: Iterable[Action], scene: Scene) -> Generator[Outlook, None, dict[Action, TableRow]]:
    rows = {}
    for action in actions:
        rows[action] = row_with_its_chance_to_hit(action, scene)
        yield Outlook()
    return rows


def _last_new_start(encounter: Encounter) -> Scene:
    """A search after every event would hold the advice up, so there is one only when the lines change."""
    changes = [
        each for each in happenings_of(encounter) if isinstance(each.event, Join | HangBack | FirstTarget)
    ]
    return changes[-1].after if changes else first_scene_of(encounter)


def _result_of(work: Generator[None, None, Orders], meanwhile: Step) -> Generator[Step, None, Orders]:
    while True:
        try:
            next(work)
        except StopIteration as end:
            orders: Orders = end.value
            return orders
        yield meanwhile


def _runner(seed: int) -> Runner:
    return Runner(seed, system.cores())


def _orders(scene: Scene, conduct: Conduct, runner: Runner, meanwhile: Step) -> Generator[Step, None, Orders]:
    question = (scene, conduct, runner.seed)
    orders = _found_orders.get(question)
    if orders is None:
        orders = yield from _result_of(find_orders(scene, conduct, runner), meanwhile)
    if len(_found_orders) >= _ORDERS_REMEMBERED:
        _found_orders.clear()
    _found_orders[question] = orders
    return orders
