"""Encounters for tests: with a known order, or played to their end with thrown faces."""

from rollkeep.combat import Character, Plan, Stance
from rollkeep.encounter import (
    Action,
    Bonus,
    Encounter,
    Fear,
    FirstTarget,
    HangBack,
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
from rollkeep.encounter.state.orders import CombatMove, Order, Trigger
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
    """As a simulation assumes that it goes on, with each choice made as a person reads the order."""
    table = _Table(random, dict(zip(("party", "foe"), targets, strict=True)), orders or {})
    thrown = throw_initiative(encounter, random)
    encounter = encounter.play(*(each for each in thrown if isinstance(each, Fear)))
    for fighter in filter(scene_of(encounter).may_declare_a_stance, encounter.fighters):
        encounter = encounter.play(table.stance_for_round_1(fighter, encounter))
    encounter = encounter.play(*(each for each in thrown if isinstance(each, Initiative)))
    while not encounter.over:
        encounter = encounter.play(table.next_event(encounter))
        hit = scene_of(encounter).void_offer
        if hit and (hit.wounds >= 10 or encounter.fighter(hit.who).is_down):
            encounter = encounter.play(SpendVoid(hit.who))
    return encounter


class _Table:
    def __init__(self, random, targets, orders):
        self.random = random
        self.targets = targets
        self.orders = orders

    def stance_for_round_1(self, fighter, encounter):
        scene = scene_of(encounter)
        move = self._move(fighter, None, scene)
        if move.is_full_defense:
            return throw_full_defense(fighter, scene, self.random)
        return TakeStance(fighter.name, move.plan.stance)

    def next_event(self, encounter):
        scene = scene_of(encounter)
        actor = encounter.turn
        turn = scene.turn
        is_defending = turn.is_stance_settled and not turn.attacks_made and scene.round > 1
        if not scene.is_to_act(actor) or is_defending:
            return NextTurn()
        target = self._target(actor, scene, in_melee=actor.has_a_melee_weapon)
        move = CombatMove(turn.last_plan) if turn.attacks_made else self._move(actor, target, scene)
        if move.only_defends and scene.round == 1:
            return NextTurn()
        if move.only_defends:
            target = actor
        elif move.spell and move.spell_of(actor.character).heal:
            target = self._nearest_to_down(self._patients(actor, scene))
        elif move.spell:
            target = self._target(actor, scene, in_melee=False)
        action = Action(target.name, move.plan, move.spell, move.is_full_defense)
        return throw_action(encounter, action, self.random)

    def _target(self, actor, scene, in_melee):
        enemies = [each for each in scene.enemies_of(actor) if not (in_melee and scene.is_covered(each))]
        enemies = [each for each in enemies if each.is_first_target] or enemies
        return (
            self._nearest_to_down(enemies)
            if self.targets[actor.side] == "focus"
            else self.random.choice(enemies)
        )

    def _nearest_to_down(self, fighters):
        return min(fighters, key=lambda each: (each.wounds_to_drop, self.random.random()))

    def _patients(self, actor, scene):
        return [each for each in scene.present(actor.side) if each.wounds and not each.is_dead]

    def _order_of(self, fighter):
        return self.orders.get(fighter.kind) or Order.plain(fighter.sheet)

    def _move(self, actor, target, scene):
        order = self._order_of(actor)
        moves = [each.move for each in order.clauses if self._applies(each, actor, target, scene)]
        moves += [CombatMove(order.otherwise), CombatMove(), CombatMove(Plan(Stance.FULL_ATTACK))]
        return next((move for move in moves if self._is_possible(move, actor, scene)), CombatMove.defending())

    def _applies(self, clause, actor, target, scene):
        match clause.trigger:
            case Trigger.ROUND_1:
                return scene.round == 1
            case Trigger.TARGET_SLOWER:
                return target and scene.is_faster(actor, target)
            case Trigger.HURT:
                return actor.wounds >= clause.wounds
            case Trigger.TARGET_NEAR_DOWN:
                return target and target.wounds_to_drop <= clause.wounds
            case Trigger.TARGET_IN_FULL_ATTACK:
                return target and target.stance is Stance.FULL_ATTACK
            case Trigger.ALLY_NEAR_DOWN:
                return any(each.wounds_to_drop <= clause.wounds for each in self._patients(actor, scene))
        return True

    def _is_possible(self, move, actor, scene):
        is_in_its_stance = (move.plan.stance, move.is_full_defense) == (
            actor.stance,
            actor.full_defense is not None,
        )
        if scene.holds_its_stance(actor) and not is_in_its_stance:
            return False
        if move.spell:
            return actor.can_cast(move.spell_of(actor.character))
        if move.only_defends:
            allies = [each for each in scene.standing(actor.side) if each.name != actor.name]
            return any(not self._would_defend(each) for each in allies)
        return not scene.is_out_of_the_melee(actor)

    def _would_defend(self, fighter):
        clauses = self._order_of(fighter).clauses
        return any(each.move.only_defends and fighter.wounds >= each.wounds for each in clauses)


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
        throw_full_defense(someone, scene_of(encounter), random),
        HangBack(someone.name, random.random() < 0.5),
        FirstTarget(someone.name, random.random() < 0.5),
        SpendVoid(someone.name, "armor_tn"),
        SpendVoid(someone.name),
        SetVoid(someone.name, 2),
        Wounds(someone.name, random.randint(-30, 15)),
        Bonus(someone.name, 1, 0, 3),
        *(Switch(someone.name, ability.name, not ability.on) for ability in someone.character.abilities[:1]),
    ]
    return random.choice(events)
