"""Encounters for tests: with a known order, or played to their end with thrown faces."""

from dataclasses import replace

from rollkeep.combat import Character, Effect, Plan, Stance
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.encounter import (
    Action,
    AddEffect,
    Bonus,
    Challenge,
    Damage,
    Do,
    Encounter,
    EndEffect,
    Fear,
    FirstTarget,
    HangBack,
    Initiative,
    Join,
    Leave,
    NewSheet,
    NextTurn,
    SetVoid,
    SpendVoid,
    Switch,
    TakeStance,
    Wounds,
    throw_action,
    throw_due,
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


def armor_tn(encounter, name):
    return scene_of(encounter).defences_of(encounter.fighter(name)).tn


def effects_on(encounter, name):
    return [effect.name for effect in scene_of(encounter).effects_on(encounter.fighter(name))]


def in_order(members, foes, names=None, **conduct):
    """Initiative goes down these names, or down the party and then the foes. Nobody is afraid."""
    encounter = Encounter.start(members, foes, **conduct)
    scene = scene_of(encounter)
    fearless = [Fear(each.name, afraid=False) for each in scene.fighters if scene.fear_to_test(each)]
    names = names or [each.name for each in encounter.fighters]
    return encounter.play(*fearless, *(Initiative(name, 50 - place) for place, name in enumerate(names)))


def played_out(encounter, random, targets=("focus", "spread"), orders=None):
    """As a simulation assumes that it goes on, with each choice made as a person reads the order."""
    table = _Table(random, dict(zip(("party", "foe"), targets, strict=True)), orders or {}, encounter.round)
    thrown = throw_initiative(encounter, random)
    encounter = encounter.play(*(each for each in thrown if isinstance(each, Fear)))
    for fighter in filter(scene_of(encounter).may_declare_a_stance, encounter.fighters):
        encounter = encounter.play(table.stance_for_round_1(fighter, encounter))
    encounter = encounter.play(*(each for each in thrown if isinstance(each, Initiative)))
    while not encounter.over:
        encounter = table.after_the_next_step(encounter)
        for hit in scene_of(encounter).void_offers:
            if hit.wounds >= 10 or encounter.fighter(hit.who).is_down:
                encounter = encounter.play(SpendVoid(hit.who))
    return encounter


class _Table:
    def __init__(self, random, targets, orders, first_round):
        self.first_round = first_round
        self.random = random
        self.targets = targets
        self.orders = orders

    def stance_for_round_1(self, fighter, encounter):
        scene = scene_of(encounter)
        move = self._move(fighter, None, scene)
        if move.is_full_defense:
            return throw_full_defense(fighter, scene, self.random)
        cannot_defend = move.only_defends and "defense" in scene.forbidden_to(fighter)
        return TakeStance(fighter.name, Stance.ATTACK if cannot_defend else move.plan.stance)

    def after_the_next_step(self, encounter):
        """The odds take a grapple to end with the round, and nobody to act in it."""
        scene = scene_of(encounter)
        if any(each.tn is not None for each in encounter.rolls_due()):
            return encounter.play(*throw_due(encounter, self.random))
        if scene.round > self.first_round and (held := next(filter(scene.grappled_by, scene.fighters), None)):
            return encounter.play(EndEffect(held.name, "grappled"))
        if encounter.turn.effects and not scene.turn.attacks_made:
            for action in encounter.other_actions():
                if action.act == "stand_up" or (
                    action.act == "pick_up" and "weapon" in scene.forbidden_to(encounter.turn)
                ):
                    return encounter.play(Do.of(action))
        return encounter.play(self._next_event(encounter))

    def _next_event(self, encounter):
        scene = scene_of(encounter)
        actor = encounter.turn
        turn = scene.turn
        is_defending = turn.is_stance_settled and not turn.attacks_made and scene.round > 1
        if not scene.is_to_act(actor) or is_defending:
            return NextTurn()
        target = self._target(actor, scene, in_melee=actor.has_a_melee_weapon)
        move = (
            CombatMove(Plan(*turn.last_plan[:3])) if turn.attacks_made else self._move(actor, target, scene)
        )
        if move.only_defends and (scene.holds_its_stance(actor) or "defense" in scene.forbidden_to(actor)):
            return NextTurn()
        others = []
        if move.only_defends:
            target = actor
        elif move.spell and move.spell_of(actor.character).heal:
            target = self._nearest_to_down(self._patients(actor, scene))
        elif move.spell:
            target = self._target(actor, scene, in_melee=False)
            for _ in range(min(move.spell_of(actor.character).targets, len(scene.enemies_of(actor))) - 1):
                others.append(self._target(actor, scene, in_melee=False, taken=[target.name, *others]).name)
        action = Action(target.name, move.plan, move.spell, move.is_full_defense, others=others)
        return throw_action(encounter, action, self.random)

    def _target(self, actor, scene, in_melee, taken=()):
        enemies = [each for each in scene.enemies_of(actor) if not (in_melee and scene.is_covered(each))]
        enemies = [each for each in enemies if each.name not in taken]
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
            actor.is_in_full_defense,
        )
        if scene.holds_its_stance(actor) and not is_in_its_stance:
            return False
        if any(each in scene.forbidden_to(actor) for each in move.needs):
            return False
        simple_actions = scene.turn.simple_actions if scene.is_to_act(actor) else 0
        is_modest = move == CombatMove.defending() or (
            move.plan.stance is Stance.ATTACK and simple_actions < scene.in_force(actor).attacks
        )
        if simple_actions and not is_modest:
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
            encounter = encounter.play(*_any_events(encounter, random))
        except IllegalMoveError:
            continue
        yield encounter


RULINGS = [
    "Mud, -1k0 on attacks, 3 rounds",
    "Blessing, +1k1 on damage, +2 reduction, until next turn",
    "Haste, +15 initiative, 2 rounds",
    "Curse, +5 TN, recovery 15",
    "Smoke, -5 armor TN, no casting, 1 round",
    "Fury, +2k0, next roll",
    Effect("Cover", {"armor_tn": 8}, until="givers_turn"),
    Effect("Frenzy", {"attacks": 2, "wound_penalty": -5}, rounds=2),
]


def _any_events(encounter, random):
    if encounter.rolls_due() and random.random() < 0.8:
        return throw_due(encounter, random)
    if random.random() < 0.6:
        actions = encounter.other_actions() if random.random() < 0.3 else encounter.legal_actions()
        return [throw_action(encounter, random.choice(actions), random) if actions else NextTurn()]
    return [_any_ruling(encounter, random)]


def _any_ruling(encounter, random):
    someone = random.choice(encounter.fighters)
    another = random.choice(encounter.fighters)
    events = [
        AddEffect(someone.name, random.choice(list(CONDITIONS))),
        AddEffect(someone.name, random.choice(list(CONDITIONS))),
        AddEffect(someone.name, random.choice(RULINGS)),
        *(EndEffect(someone.name, effect.name) for effect in someone.effects[:1]),
        SpendVoid(
            someone.name, random.choice(["roll", "damage", "skill", "initiative", "swap"]), another.name
        ),
        Damage([someone.name, another.name], random.randint(0, 12)),
        Challenge(someone.name, another.name, to_the_death=random.random() < 0.5),
        NewSheet(someone.name, replace(someone.sheet, honor=random.randint(0, 9))),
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
