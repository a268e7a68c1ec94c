"""What to do in the turn in hand: the best few actions, each with the party's chance after it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from rollkeep.base import checked_instance
from rollkeep.combat.character.character import Side
from rollkeep.combat.rules.situation import Stance
from rollkeep.dice.pool import Pool
from rollkeep.encounter.analysis.shortlist import shortlist
from rollkeep.encounter.estimates import Estimate, last_of, margin_of, orders_in_words_for, summed_up
from rollkeep.encounter.simulation.running import Runner, affordable
from rollkeep.encounter.simulation.setup import Call, Setup, setup_of, setups_of
from rollkeep.encounter.simulation.tally import Tally, tallies_in_steps
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import CombatMove, Orders, only, plain_move
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tactics.search import find_orders
from rollkeep.encounter.tracker.actions import DeclaredAction, turn_after_drawing
from rollkeep.encounter.tracker.acts import ACTS_WITH_DICE, outcome_of_an_act
from rollkeep.encounter.tracker.encounter import Encounter, conduct_of, scene_of
from rollkeep.encounter.tracker.events import Act, Action, Do
from rollkeep.encounter.tracker.outcomes import actor_in
from rollkeep.encounter.tracker.throwing import pool_for_full_defense

MOST_OPTIONS = 7
_NO_PLACE_KEPT = ""
_FIGHTS_AFTER_EACH_ACTION = (1_000, 11_000)  # for a first answer, and then for the rest
_STREAM = 1000  # of the seed, apart from those of the search


@dataclass(frozen=True)
class Option:
    """An option is an action, and what is likely to come of it. `advise` makes it.

    `pool` is thrown against `tn`, with the chance `hit`. `damage` is None for a spell that deals none.
    A defence or an act has 0 for `tn` and `hit`, and a `pool` only if it is a Full Defense.
    `win`, `clean_win` (with nobody dead) and `any_down` are the party's chances once the action is chosen.
    `margin` is that of `win`.
    """

    action: Action
    pool: Pool | None = field(repr=False)
    tn: int
    hit: float
    damage: Pool | None = field(repr=False)
    win: float
    margin: float = field(repr=False)
    any_down: float = field(repr=False)
    clean_win: float = field(default=0.0, repr=False)


class TurnAdvice(NamedTuple):
    now: Estimate
    options: list[Option]  # the best first, each from as many fights as `now`
    others: Sequence[Option] = ()  # those that were weighed, and are not among the best


def advise(encounter: Encounter, *, seed: int, threads: int = 1) -> list[Option]:
    """The best few actions for whoever's turn it is, a foe too.

    Args:
        encounter: An encounter in play.
        seed: The same seed gives the same result, on any number of threads.
        threads: How many threads may work.

    Returns:
        Up to seven, the best for that side first: the party plays to win with nobody dead, and the foes to
        win. Of two that differ by less than their margin, the plainer comes first. The best defence and the
        best healing are always among them, and so is standing up. There are none if nobody has an action
        left, while a roll is due, and in a grapple.

    Raises:
        RollkeepError: A number is out of range.
    """
    scene = scene_of(checked_instance("encounter", encounter, Encounter))
    conduct = conduct_of(encounter)
    runner = Runner.checked(seed, threads)

    def steps() -> Iterator[TurnAdvice | None]:
        orders = yield from find_orders(scene, conduct, runner)
        yield from advice_in_steps(scene, conduct, orders, runner)

    return last_of(steps()).options


def advice_in_steps(
    scene: Scene, conduct: Conduct, orders: Orders, runner: Runner
) -> Iterator[TurnAdvice | None]:
    """This often yields the advice so far. That is None until the first answer."""
    actions = yield from shortlist(scene)
    setups = _setups_for([None, *actions], scene, conduct, orders)

    own_luck = runner.apart(_STREAM)
    advice = None
    tallies: Sequence[Tally] = ()
    for number, fights in enumerate(_FIGHTS_AFTER_EACH_ACTION):
        for so_far in tallies_in_steps(setups, affordable(fights), own_luck.apart(number), tallies):
            tallies = so_far
            yield advice
        now, *after_each = tallies
        options = [_option(action, scene, tally) for action, tally in zip(actions, after_each, strict=True)]
        best_options = _best_few(ranked(options, scene, now.fights), scene)
        estimate = summed_up(now, scene, conduct, orders_in_words_for(scene, orders), runner.seed)
        advice = TurnAdvice(estimate, best_options, [each for each in options if each not in best_options])
        yield advice


def can_be_weighed(action: Action) -> bool:
    """The odds do not follow the dice of a grapple."""
    return action.act not in ACTS_WITH_DICE


def _setups_for(
    actions: Sequence[Action | None], scene: Scene, conduct: Conduct, orders: Orders
) -> list[Setup]:
    """An act has no dice, so its fights start from the scene that it leaves. None calls nothing."""
    called = [action for action in actions if action is None or action.act is None]
    calls = [_call_for(action, scene) if action else None for action in called]
    setups = dict(zip(called, setups_of(scene, conduct, only(orders), calls), strict=True))
    for action in actions:
        if action and action.act:
            setups[action] = setup_of(outcome_of_an_act(Do.of(action), scene).scene, conduct, only(orders))
    return [setups[action] for action in actions]


def option_in_steps(
    action: Action, scene: Scene, conduct: Conduct, orders: Orders, runner: Runner
) -> Iterator[Option | None]:
    """This weighs one action as advice would. It yields None until the last step."""
    setups = _setups_for([action], scene, conduct, orders)
    tallies: Sequence[Tally] = ()
    for so_far in tallies_in_steps(setups, affordable(sum(_FIGHTS_AFTER_EACH_ACTION)), runner.apart(_STREAM)):
        tallies = so_far
        yield None
    yield _option(action, scene, tallies[0])


def ranked(options: Sequence[Option], scene: Scene, fights: int) -> list[Option]:
    """The next option is always the plainest of those that no other is clearly better than."""
    left = list(options)
    in_order = []
    while left:
        actor = scene.fighter(scene.require_turn().who)
        contenders = left
        for aim in _AIMS[actor.side]:
            best = max(map(aim, contenders))
            margin = margin_of(best, fights)
            contenders = [option for option in contenders if best - aim(option) < margin]
        in_order.append(min(contenders, key=partial(_fuss_then_aim, actor)))
        left.remove(in_order[-1])
    return in_order


_AIMS: dict[Side, list[Callable[[Option], float]]] = {
    Side.PARTY: [lambda option: option.clean_win, lambda option: option.win],
    Side.FOE: [lambda option: 1 - option.win, lambda option: 1 - option.clean_win],
}
"""A side wants these chances high. The second counts only among options that are alike in the first."""


def _fuss_then_aim(actor: Fighter, option: Option) -> tuple[bool, bool, int, float]:
    """Fuss is how far an action is from plain tactics. A new effect is furthest, and then Void."""
    action = option.action
    plan = action.plan
    spell = actor.character.spells.get(action.weapon or "")
    is_a_buff = spell is not None and not spell.damage and not spell.heal
    starts_an_effect = is_a_buff or action.manoeuvre is not None or action.act in (Act.GUARD, Act.CENTER)
    changes = [
        action.weapon != plain_move(actor).spell and not action.act,
        plan.stance is Stance.FULL_ATTACK,
        action.is_a_defence,
    ]
    main_aim, _ = _AIMS[actor.side]
    return starts_an_effect, plan.void, plan.raises + changes.count(True), -main_aim(option)


def _best_few(options: Sequence[Option], scene: Scene) -> list[Option]:
    """The options keep their order. The best of each sort has its place, whatever its rank."""
    best_of_each_sort: dict[str, Option] = {}
    for option in options:
        best_of_each_sort.setdefault(_sort_of(option.action, actor_in(scene)), option)
    best_of_each_sort.pop(_NO_PLACE_KEPT, None)
    chosen = list(dict.fromkeys([*best_of_each_sort.values(), *options]))[:MOST_OPTIONS]
    return [option for option in options if option in chosen]


def _sort_of(action: Action, actor: Fighter) -> str:
    spell = actor.character.spells.get(action.weapon or "")
    if action.act in (Act.STAND_UP, Act.PICK_UP):
        return action.act
    if action.is_a_defence:
        return "defence"
    if spell and spell.heal:
        return "healing"
    is_an_attack = not action.act and not action.manoeuvre and (spell is None or spell.damage)
    return "attack" if is_an_attack else _NO_PLACE_KEPT


def _call_for(action: Action, scene: Scene) -> Call:
    turn = scene.require_turn()
    if action.is_a_defence:
        return Call(CombatMove.defending(action.full_defense), (turn.who,))
    declared = DeclaredAction.of(action, scene)
    return Call(
        declared.move,
        targets=tuple(each.name for each in declared.struck),
        weapon=None if declared.spell else declared.situation.weapon,
        simple_actions=turn_after_drawing(turn, declared.actor, declared.situation).simple_actions,
    )


def _option(action: Action, scene: Scene, tally: Tally) -> Option:
    win = tally.wins / tally.fights
    without_dice = Option(
        action,
        pool=None,
        tn=0,
        hit=0,
        damage=None,
        win=win,
        margin=margin_of(win, tally.fights),
        any_down=tally.with_a_member_down / tally.fights,
        clean_win=tally.clean_wins / tally.fights,
    )
    if action.full_defense:
        return replace(without_dice, pool=pool_for_full_defense(scene.fighter(action.target), scene))
    if action.is_a_defence or action.act:
        return without_dice
    declared = DeclaredAction.of(action, scene)
    attack_roll = declared.rolls[0]
    damage = attack_roll.damage if declared.deals_damage else None
    return replace(
        without_dice, pool=attack_roll.pool, tn=attack_roll.tn, hit=attack_roll.hit_chance, damage=damage
    )
