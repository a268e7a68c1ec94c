"""The action that the game master is putting together, one key at a time."""

from dataclasses import replace
from itertools import count, takewhile
from typing import NamedTuple

from rollkeep.combat import Plan, Stance
from rollkeep.combat.character.in_hand import weapons_at_hand
from rollkeep.combat.rules.plans import is_within_the_raises
from rollkeep.combat.rules.situation import Situation
from rollkeep.encounter import Action
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene


class DraftAction(NamedTuple):
    """Each change gives a new draft. What the raises do not allow gives way to what was just asked for."""

    scene: Scene
    action: Action

    @property
    def actor(self) -> Fighter:
        return self.scene.fighter(self.scene.require_turn().who)

    @property
    def uses_a_weapon(self) -> bool:
        return self.action.plan.stance is not Stance.DEFENSE

    @property
    def targets(self) -> list[Fighter]:
        return self._targets_of(self.action)

    @property
    def can_take_full_attack(self) -> bool:
        return self.uses_a_weapon and not self._situation.armed(self.actor.character).profile.ranged

    @property
    def most_dice(self) -> int:
        """Raises can buy so many dice of damage, beside the other manoeuvres that are called."""
        if self.action.is_a_defence:
            return 0
        plans = (self.action.plan._replace(increased_damage=dice) for dice in count(1))
        return len(list(takewhile(self._is_allowed, plans)))

    def offers(self, choice: str) -> bool:
        """The choice is a flag of a `Plan`, such as `feint`."""
        if choice == "void":
            return not self.action.is_a_defence and self.actor.void_points > 0
        return self.uses_a_weapon and self._is_allowed(
            _with_flag(Plan(self.action.plan.stance), choice, True)
        )

    def means(self) -> list[Action]:
        """Each weapon, spell and defence has its plainest action, on the present target if that suits it."""
        character = self.actor.character
        _, *other_weapons = weapons_at_hand(character)
        actions = [Action("", Plan(), weapon) for weapon in (None, *other_weapons)]
        actions += [Action("", Plan(Stance.DEFENSE), spell) for spell in character.spells]
        actions += [Action("", Plan(Stance.DEFENSE), full_defense=is_full) for is_full in (False, True)]
        aimed = []
        for action in actions:
            if names := [each.name for each in self._targets_of(action)]:
                aimed.append(
                    replace(action, target=self.action.target if self.action.target in names else names[0])
                )
        return aimed

    def aimed_at(self, name: str) -> "DraftAction":
        """One who is no target for this action leaves it as it is."""
        if name not in (each.name for each in self.targets):
            return self
        return self._replace(action=replace(self.action, target=name))

    def aimed_further(self, by: int) -> "DraftAction":
        names = [each.name for each in self.targets]
        return self.aimed_at(names[(names.index(self.action.target) + by) % len(names)])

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
        faster = self.scene.is_faster(self.actor, self.scene.fighter(self.action.target))
        return Situation(weapon=self.action.weapon, faster=faster)

    def _is_allowed(self, plan: Plan) -> bool:
        return is_within_the_raises(plan, self.actor.character, self._situation)

    def _targets_of(self, action: Action) -> list[Fighter]:
        actor = self.actor
        spell = actor.character.spells.get(action.weapon or "")
        if spell and spell.heal:
            return [each for each in self.scene.present(actor.side) if each.wounds and not each.is_dead]
        if action.is_a_defence or (spell and not spell.damage):
            return [actor]
        return self.scene.enemies_of(actor)


def carried_over(draft: DraftAction, scene: Scene) -> DraftAction | None:
    """A draft outlasts an event for as long as the same fighter has the same choice to make."""
    is_the_same_turn = scene.turn and (scene.round, scene.turn.who) == (draft.scene.round, draft.actor.name)
    if not is_the_same_turn or not scene.is_to_act(scene.fighter(draft.actor.name)):
        return None
    carried = DraftAction(scene, draft.action)
    has_attacked = scene.require_turn().attacks_made > draft.scene.require_turn().attacks_made
    if has_attacked:  # its weapon is now the one in hand
        carried = DraftAction(scene, replace(draft.action, weapon=None))
    if carried.action.plan.void and (has_attacked or not carried.offers("void")):
        carried = carried.toggled("void")
    return carried if draft.action.target in (each.name for each in carried.targets) else None


def _with_flag(plan: Plan, flag: str, is_on: bool) -> Plan:
    return plan._replace(**{flag: is_on})  # type: ignore[arg-type]
