"""The action that the game master is putting together, one key at a time."""

from dataclasses import replace
from itertools import count, takewhile
from typing import NamedTuple

from rollkeep.combat import Plan, Stance
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.rules.manoeuvres import Manoeuvre
from rollkeep.combat.rules.plans import is_within_the_raises
from rollkeep.combat.rules.situation import Situation
from rollkeep.encounter import Action
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.acts import acts_to_offer, roll_to_grapple
from rollkeep.encounter.tracker.events import Act
from rollkeep.encounter.tracker.legality import can_act, suits, weapons_to_offer, with_its_other_targets


class DraftAction(NamedTuple):
    """Each change gives a new draft. What the raises do not allow gives way to what was just asked for."""

    scene: Scene
    action: Action

    @property
    def actor(self) -> Fighter:
        return self.scene.fighter(self.scene.require_turn().who)

    @property
    def uses_a_weapon(self) -> bool:
        return self.action.plan.stance is not Stance.DEFENSE and not self.action.act

    @property
    def has_a_plan(self) -> bool:
        """An attack and a spell have raises to call. A defence and an act have none."""
        return not self.action.is_a_defence and not self.action.act

    @property
    def spell(self) -> Spell | None:
        return self.actor.character.spells.get(self.action.weapon or "")

    @property
    def has_several_targets(self) -> bool:
        return self.spell is not None and self.spell.targets > 1

    @property
    def is_on_another(self) -> bool:
        return [each.name for each in self.targets] != [self.actor.name]

    @property
    def tn(self) -> int | None:
        if self.action.act is Act.GRAPPLE:
            return roll_to_grapple(self.actor, self.scene.fighter(self.action.target), self.scene).tn
        return DeclaredAction.of(self.action, self.scene).rolls[0].tn if self.has_a_plan else None

    @property
    def targets(self) -> list[Fighter]:
        return self._targets_of(self.action)

    @property
    def can_take_full_attack(self) -> bool:
        return self.uses_a_weapon and not self._situation.armed(self.actor.character).profile.ranged

    @property
    def most_dice(self) -> int:
        """Raises can buy so many dice of damage, beside the other manoeuvres that are called."""
        if not self.has_a_plan:
            return 0
        plans = (self.action.plan._replace(increased_damage=dice) for dice in count(1))
        return len(list(takewhile(self._is_allowed, plans)))

    def offers(self, choice: str) -> bool:
        """The choice is a flag of a `Plan`, such as `feint`."""
        if choice == "void":
            return self.has_a_plan and self.actor.void_points > 0
        return self.uses_a_weapon and self._is_allowed(
            _with_flag(Plan(self.action.plan.stance), choice, True)
        )

    def means(self) -> list[Action]:
        """Each weapon, spell, defence, manoeuvre and act has its plainest action.

        That is on the present target, if it suits. A Guard is offered for each ally.
        """
        character = self.actor.character
        _, *other_weapons = weapons_to_offer(self.actor, self.scene)
        actions = [Action("", Plan(), weapon) for weapon in (None, *other_weapons)]
        actions += [Action("", Plan(Stance.DEFENSE), spell) for spell in character.spells]
        actions += [Action("", Plan(Stance.DEFENSE), full_defense=is_full) for is_full in (False, True)]
        actions += [Action("", manoeuvre=manoeuvre) for manoeuvre in Manoeuvre]
        actions.append(Action("", act=Act.GRAPPLE))
        aimed = []
        for action in actions:
            if names := [each.name for each in self._targets_of(action)]:
                target = self.action.target if self.action.target in names else names[0]
                aimed.append(with_its_other_targets(replace(action, target=target), self.scene))
        return aimed + [each for each in acts_to_offer(self.scene) if each.act is not Act.GRAPPLE]

    def aimed_at(self, name: str) -> "DraftAction":
        """One who is no target for this action leaves it as it is."""
        if name not in (each.name for each in self.targets):
            return self
        return self._replace(action=with_its_other_targets(replace(self.action, target=name), self.scene))

    def aimed_further(self, by: int) -> "DraftAction":
        names = [each.name for each in self.targets]
        place = names.index(self.action.target) if self.action.target in names else 0
        return self.aimed_at(names[(place + by) % len(names)])

    def with_other_raises(self, raises: int) -> "DraftAction":
        if not self.has_a_plan:
            return self
        return self._replace(action=replace(self.action, other_raises=raises))._with(self.action.plan)

    def in_the_other_stance(self) -> "DraftAction":
        plan = self.action.plan
        return self._with(
            plan._replace(stance=Stance.FULL_ATTACK if plan.stance is Stance.ATTACK else Stance.ATTACK)
        )

    def with_more_dice(self, by: int) -> "DraftAction":
        """Past the most comes none again, so that any number is a few keys away."""
        plan = self.action.plan
        return self._with(plan._replace(increased_damage=(plan.increased_damage + by) % (self.most_dice + 1)))

    def toggled(self, choice: str) -> "DraftAction":
        plan = _with_flag(self.action.plan, choice, not getattr(self.action.plan, choice))
        return self._with(plan, kept=choice)

    def _with(self, plan: Plan, kept: str = "") -> "DraftAction":
        for manoeuvre in ("extra_attack", "feint"):
            if manoeuvre != kept and not self._is_allowed(plan._replace(increased_damage=0)):
                plan = _with_flag(plan, manoeuvre, False)
        while plan.increased_damage and not self._is_allowed(plan):
            plan = plan._replace(increased_damage=plan.increased_damage - 1)
        return self._replace(action=replace(self.action, plan=plan))

    @property
    def _situation(self) -> Situation:
        action = self.action
        target = self.scene.fighter(action.target)
        return self.scene.situation_of(
            self.actor, target, action.weapon, action.manoeuvre, action.other_raises
        )

    def _is_allowed(self, plan: Plan) -> bool:
        return is_within_the_raises(plan, self.actor.character, self._situation)

    def _targets_of(self, action: Action) -> list[Fighter]:
        actor = self.actor
        spell = actor.character.spells.get(action.weapon or "")
        if spell:
            return [each for each in self.scene.line_up if suits(spell, actor, each)]
        if action.act and action.act is not Act.GRAPPLE:
            offered = [
                each
                for each in acts_to_offer(self.scene)
                if (each.act, each.weapon) == (action.act, action.weapon)
            ]
            return [self.scene.fighter(each.target) for each in offered]
        return [actor] if action.is_a_defence else self.scene.enemies_of(actor)


def carried_over(draft: DraftAction, scene: Scene) -> DraftAction | None:
    """A draft outlasts an event for as long as the same fighter has the same choice to make."""
    is_the_same_turn = scene.turn and (scene.round, scene.turn.who) == (draft.scene.round, draft.actor.name)
    if not is_the_same_turn or not can_act(scene) or _has_been_played(draft, scene):
        return None
    carried = DraftAction(scene, draft.action)
    has_attacked = scene.require_turn().attacks_made > draft.scene.require_turn().attacks_made
    if has_attacked:  # its weapon is now the one in hand
        carried = DraftAction(scene, replace(draft.action, weapon=None, manoeuvre=None, other_raises=0))
    if carried.action.plan.void and (has_attacked or not carried.offers("void")):
        carried = carried.toggled("void")
    are_all_there = not any(scene.fighter(name).has_left for name in draft.action.others)
    return (
        carried if are_all_there and draft.action.target in (each.name for each in carried.targets) else None
    )


def _has_been_played(draft: DraftAction, scene: Scene) -> bool:
    """After a simple action or a change of sheet, the choice is another."""
    has_acted = scene.require_turn().simple_actions != draft.scene.require_turn().simple_actions
    has_a_new_sheet = scene.fighter(draft.actor.name).sheet != draft.actor.sheet
    return has_acted or has_a_new_sheet


def _with_flag(plan: Plan, flag: str, is_on: bool) -> Plan:
    return plan._replace(**{flag: is_on})  # type: ignore[arg-type]
