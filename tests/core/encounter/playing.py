"""Encounters for tests: with a known order, or played to their end with thrown faces."""

from rollkeep.combat import Character, Stance
from rollkeep.encounter import (
    Action,
    Bonus,
    Encounter,
    Fear,
    Initiative,
    Join,
    Leave,
    NextTurn,
    SetVoid,
    SpendVoid,
    Switch,
    TakeStance,
    Wounds,
    throw_action,
    throw_initiative,
)
from rollkeep.encounter.state.orders import Order
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep.encounter.tracker.throwing import throw_full_defense
from rollkeep.errors import IllegalMoveError


def creature(name, wounds=1, attack="5k3", damage="5k3", **figures):
    """By default, any hit puts it Down."""
    figures = {"void_points": 0, "armor_tn": 20, "reduction": 0} | figures
    return Character(
        name, wound_ranks=[(wounds - 1, 0)], rolls={"attack": attack, "damage": damage}, **figures
    )


def in_order(members, foes, names=None, **conduct):
    """Initiative goes down these names, or down the party and then the foes. Nobody is afraid."""
    encounter = Encounter.start(members, foes, **conduct)
    scene = scene_of(encounter)
    fearless = [Fear(each.name, afraid=False) for each in scene.fighters if scene.fear_to_test(each)]
    names = names or [each.name for each in encounter.fighters]
    return encounter.play(*fearless, *(Initiative(name, 50 - place) for place, name in enumerate(names)))


def played_out(encounter, random, targets=("focus", "spread"), orders=None):
    """As a simulation assumes that it goes on."""
    encounter = encounter.play(*throw_initiative(encounter, random))
    while not encounter.over:
        scene = scene_of(encounter)
        actor = encounter.turn
        if not scene.is_to_act(actor):
            encounter = encounter.play(NextTurn())
            continue
        enemies = scene.enemies_of(actor)
        if targets[actor.side == "foe"] == "focus":
            target = min(enemies, key=lambda each: each.wounds_to_drop)
        else:
            target = random.choice(enemies)
        order = (orders or {}).get(actor.kind) or Order.plain(actor.sheet)
        action = Action(target.name, *_plan_and_spell(order, actor, target, scene.turn))
        encounter = encounter.play(throw_action(encounter, action, random))
        hit = scene_of(encounter).void_offer
        if hit and (hit.wounds >= 10 or encounter.fighter(hit.who).is_down):
            encounter = encounter.play(SpendVoid(hit.who))
    return encounter


def _plan_and_spell(order, actor, target, turn):
    if turn.attacks_made:
        return turn.last_plan, None
    if cast := order.spell_for(actor):
        return cast
    if order.finish and target.wounds_to_drop <= order.finish.within:
        return order.finish.plan, None
    if order.riposte and target.stance is Stance.FULL_ATTACK and actor.wounds <= order.riposte.most_wounds:
        return order.riposte.plan, None
    return order.plan_at(actor.wounds), None


def at_random(encounter, random, events):
    """Each position of an encounter in which anything may happen."""
    for _ in range(events):
        encounter = encounter.play(*throw_initiative(encounter, random))
        try:
            encounter = encounter.play(_any_event(encounter, random))
        except IllegalMoveError:
            continue
        yield encounter


def _any_event(encounter, random):
    someone = random.choice(encounter.fighters)
    if random.random() < 0.6:
        actions = encounter.legal_actions()
        return throw_action(encounter, random.choice(actions), random) if actions else NextTurn()
    events = [
        NextTurn(someone.name),
        Join(someone.sheet, random.choice(["party", "foe"])),
        Leave(someone.name),
        Fear(someone.name, random.random() < 0.5),
        Initiative(someone.name, random.randint(10, 14)),
        TakeStance(someone.name, random.choice(list(Stance))),
        throw_full_defense(someone, random),
        SpendVoid(someone.name, "armor_tn"),
        SpendVoid(someone.name),
        SetVoid(someone.name, 2),
        Wounds(someone.name, random.randint(-30, 15)),
        Bonus(someone.name, 1, 0, 3),
        *(Switch(someone.name, ability.name, not ability.on) for ability in someone.character.abilities[:1]),
    ]
    return random.choice(events)
