"""Working out an encounter's chances for a screen. All of it is slow, and yields often."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from rollkeep.base import FrozenDict
from rollkeep.combat import Character, Side
from rollkeep.encounter import (
    MOST_A_SIDE,
    USUAL_FIGHTS,
    Action,
    Advice,
    Aim,
    Conduct,
    Encounter,
    Estimate,
    GroupTactics,
    Moment,
    Option,
    Orders,
    Runner,
    Scene,
    Targets,
    advice_in_steps,
    conduct_of,
    course_in_steps,
    estimate_in_steps,
    find_orders,
    first_scene_of,
    legal_actions_on,
    plain_action_on,
    scene_of,
)
from rollkeep_tui import system
from rollkeep_tui.present.encounter.estimates import Sides

Step = TypeVar("Step")

_FIGHTS_FOR_A_GLIMPSE = 2000
_FIGHTS_FOR_EACH_COUNT = 20_000
_HOPELESS = 0.01  # at this chance to win, there is no need to try more foes
_ORDERS_REMEMBERED = 32

_found_orders: dict[tuple[Scene, Conduct, int], Orders] = {}
"""A search takes a second or more, and all three tabs need the same."""


class Outlook(NamedTuple):
    """For an encounter in play, advice; for one that is over, its course. Neither is there at first."""

    advice: Advice | None = None
    course: Sequence[Moment] = ()
    hit_chances: Mapping[Action, float] = FrozenDict()  # of the actions that are listed after the advice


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
    """First a glimpse of those that need no search, and then each in full."""
    scene = Scene.start(*sides)
    runner = _runner(seed)
    quick = [conduct for conduct in conducts if not any(map(conduct.is_smart, Side))]
    tasks = [(conduct, _FIGHTS_FOR_A_GLIMPSE) for conduct in quick] + [
        (conduct, USUAL_FIGHTS) for conduct in conducts
    ]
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
    """By the number of this foe, from one up. Smart orders stay those for the sides as they are."""
    runner = _runner(seed)
    found: dict[int, Estimate] = {}
    orders = yield from _orders(Scene.start(*sides), conduct, runner, meanwhile=found)
    listed_before = sides.foes[: sides.foes.index(foe)]
    listed_after = [each for each in sides.foes[len(listed_before) :] if each != foe]
    for count in range(1, MOST_A_SIDE - len(listed_before) - len(listed_after) + 1):
        scene = Scene.start(sides.members, [*listed_before, *[foe] * count, *listed_after])
        for estimate in estimate_in_steps(scene, conduct, orders, _FIGHTS_FOR_EACH_COUNT, runner):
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
        orders = yield from _orders(scene, conduct, runner, meanwhile=Outlook())
        targets = [scene.fighter(target)] if target else scene.line_up
        listed = unweighed_actions(scene, target, options=[])
        hit_chances = {action: Aim.of(action, scene).swings[0].hit_chance for action in listed}
        for advice in advice_in_steps(scene, conduct, orders, targets, runner):
            yield Outlook(advice, hit_chances=hit_chances)


def unweighed_actions(scene: Scene, target: str | None, options: Sequence[Option]) -> list[Action]:
    """What is listed after the options. This is quick, and computes no odds.

    With a target, it is every other plan on that one. Without, it is the spells on oneself; and, until the
    options come, the plain attack on each enemy, the nearest to Down first.
    """
    if scene.turn is None:
        return []
    actor = scene.fighter(scene.turn.who)
    actions = list(legal_actions_on(scene.fighter(target) if target else actor, scene))
    if not options:
        enemies = [scene.fighter(target)] if target else scene.enemies_of(actor)
        nearest_first = sorted(enemies, key=lambda each: each.wounds_to_drop)
        plain = [action for each in nearest_first if (action := plain_action_on(each, scene))]
        actions = list(dict.fromkeys(plain + actions))
    weighed = {option.action for option in options}
    return [action for action in actions if action not in weighed]


def _runner(seed: int) -> Runner:
    return Runner(seed, system.cores())


def _orders(scene: Scene, conduct: Conduct, runner: Runner, meanwhile: Step) -> Generator[Step, None, Orders]:
    question = (scene.afresh(), conduct, runner.seed)
    orders = _found_orders.get(question)
    search = find_orders(scene, conduct, runner)
    while orders is None:
        try:
            next(search)
        except StopIteration as end:
            orders = end.value
        yield meanwhile
    if len(_found_orders) >= _ORDERS_REMEMBERED:
        _found_orders.clear()
    _found_orders[question] = orders
    return orders
