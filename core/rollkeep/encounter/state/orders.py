"""A standing order: what a fighter does in every turn of a simulated fight."""

from collections.abc import Mapping
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.rules.plans import Plan, words_for
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.state.fighter import Fighter, Kind


class ArmedPlan(NamedTuple):
    """A plan is armed with the key of a spell, or with None for the weapon in hand."""

    plan: Plan = Plan()
    spell: str | None = None

    @classmethod
    def casting(cls, spell: str, dice_bought: int = 0) -> "ArmedPlan":
        return cls(Plan(Stance.DEFENSE, increased_damage=dice_bought), spell)

    def spell_of(self, caster: Character) -> Spell:
        assert self.spell
        return caster.spells[self.spell]


class Step(NamedTuple):
    """A step gives the plan for the weapon from so many of the fighter's own wounds on."""

    fewest_wounds: int
    plan: Plan


class Finish(NamedTuple):
    """A finish is the plan for a turn whose first target is within so many wounds of Down."""

    within: int
    plan: Plan


class Riposte(NamedTuple):
    """A riposte is the plan against a first target in Full Attack, up to so many of the fighter's wounds."""

    most_wounds: int
    plan: Plan


class Order(NamedTuple):
    """A fighter casts the first of the `spells` that has a slot, or uses the weapon as the rest says."""

    spells: tuple[ArmedPlan, ...] = ()
    steps: tuple[Step, ...] = (Step(0, Plan()),)
    finish: Finish | None = None
    riposte: Riposte | None = None  # a finish goes before it

    @classmethod
    def plain(cls, character: Character) -> "Order":
        return cls(tuple(ArmedPlan.casting(key) for key, spell in character.spells.items() if spell.damage))

    def spell_for(self, caster: Fighter) -> ArmedPlan | None:
        return next(
            (
                armed_plan
                for armed_plan in self.spells
                if caster.can_cast(armed_plan.spell_of(caster.character))
            ),
            None,
        )

    def plan_at(self, wounds: int) -> Plan:
        return next(step.plan for step in reversed(self.steps) if wounds >= step.fewest_wounds)

    def riposte_at(self, wounds: int) -> Plan:
        if self.riposte and wounds <= self.riposte.most_wounds:
            return self.riposte.plan
        return self.plan_at(wounds)

    def words(self, fighter: Fighter) -> Phrase:
        """The sentence has no full stop. It leaves out the spells that the fighter could never cast."""
        first, *later = self.steps
        words = Phrase("{plan}", plan=words_for(first.plan))
        for step in later:
            words = Phrase.counted(
                "{order}; from {count} wound taken: {plan}",
                "{order}; from {count} wounds taken: {plan}",
                step.fewest_wounds,
                order=words,
                plan=words_for(step.plan),
            )
        if self.riposte:
            words = Phrase.counted(
                "{order}; on a target in Full Attack, up to {count} wound taken: {plan}",
                "{order}; on a target in Full Attack, up to {count} wounds taken: {plan}",
                self.riposte.most_wounds,
                order=words,
                plan=words_for(self.riposte.plan),
            )
        if self.finish:
            words = Phrase.counted(
                "{order}; on a target within {count} wound of Down: {plan}",
                "{order}; on a target within {count} wounds of Down: {plan}",
                self.finish.within,
                order=words,
                plan=words_for(self.finish.plan),
            )
        for armed_plan in reversed(self.spells):
            spell = armed_plan.spell_of(fighter.character)
            if fighter.can_cast(spell):
                cast = words_for(armed_plan.plan, spell.name)
                words = Phrase("{spell} while it has a slot; then {order}", spell=cast, order=words)
        return words


Orders = Mapping[Kind, Order]
"""A kind that is left out has the plain order."""
