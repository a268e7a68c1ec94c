"""A standing order: what a fighter does in every turn of a simulated fight."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects.effect import Activity, Effects
from rollkeep.combat.character.effects.table import FULL_DEFENSE
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.rules.giving import effects_of_a_spell
from rollkeep.combat.rules.manoeuvres import OtherCalls
from rollkeep.combat.rules.plans import STANCE_NAMES, Plan, words_for
from rollkeep.combat.rules.restrictions import CASTING, attacking_in
from rollkeep.combat.rules.situation import Stance
from rollkeep.encounter.state.fighter import Fighter, Kind


class CombatMove(NamedTuple):
    """A move is a plan with the weapon in hand or with a spell. In Defense and with no spell, it defends."""

    plan: Plan = Plan()
    spell: str | None = None  # its key
    is_full_defense: bool = False
    other_calls: OtherCalls = OtherCalls()

    @classmethod
    def casting(cls, spell: str, dice_bought: int = 0) -> "CombatMove":
        return cls(Plan(Stance.DEFENSE, increased_damage=dice_bought), spell)

    @classmethod
    def defending(cls, is_full_defense: bool = False) -> "CombatMove":
        return cls(Plan(Stance.DEFENSE), is_full_defense=is_full_defense)

    @property
    def uses_the_weapon(self) -> bool:
        return self.plan.stance is not Stance.DEFENSE

    @property
    def only_defends(self) -> bool:
        return not self.uses_the_weapon and self.spell is None

    def spell_of(self, caster: Character) -> Spell:
        assert self.spell
        return caster.spells[self.spell]

    @property
    def needs(self) -> tuple[Activity, ...]:
        """No effect may forbid any of these."""
        if self.spell:
            return CASTING
        if self.only_defends:
            return (Activity.FULL_DEFENSE if self.is_full_defense else Activity.DEFENSE,)
        return attacking_in(self.plan.stance)

    def deals_damage(self, character: Character) -> bool:
        return bool(self.spell_of(character).damage) if self.spell else self.uses_the_weapon

    def effects_given(self, character: Character) -> Effects:
        """A hit puts these on each target who does not win the contest, if there is one."""
        if self.spell:
            return effects_of_a_spell(self.spell_of(character), character)
        manoeuvre = self.other_calls.manoeuvre
        return (manoeuvre.effect,) if manoeuvre else ()

    @property
    def for_later_attacks(self) -> "CombatMove":
        """The odds take a turn to go on as it began, but for what is called on one attack alone."""
        return self._replace(
            plan=self.plan._replace(void=False, extra_attack=False), other_calls=OtherCalls()
        )

    def words(self, character: Character) -> tuple[str, ...]:
        if self.spell:
            return words_for(self.plan, self.spell_of(character).name)
        if self.only_defends:
            return (FULL_DEFENSE if self.is_full_defense else STANCE_NAMES[Stance.DEFENSE],)
        return words_for(self.plan)


class Trigger(IntEnum):
    """A trigger says when a clause applies. Three of them need the clause's number of wounds."""

    ALWAYS = 0
    ROUND_1 = 1
    HURT = 2  # the fighter has taken so many wounds
    TARGET_NEAR_DOWN = 3  # so many more would put the weapon's target Down
    TARGET_IN_FULL_ATTACK = 4
    ALLY_NEAR_DOWN = 5  # so many more would put a wounded ally Down, or it is Down and alive
    TARGET_SLOWER = 6


class Clause(NamedTuple):
    """Besides its trigger, a spell needs a slot, and a move that only defends needs an ally who fights on."""

    move: CombatMove
    trigger: Trigger = Trigger.ALWAYS
    wounds: int = 0

    def words(self, character: Character) -> Phrase:
        move = self.move.words(character)
        if self.move.only_defends:
            return Phrase("{clause}, while an ally fights on", clause=self._with_its_trigger(move))
        if self.move.spell and self.trigger is Trigger.ALWAYS:
            return Phrase("{spell} while it has a slot", spell=move)
        return self._with_its_trigger(move)

    def _with_its_trigger(self, move: tuple[str, ...]) -> Phrase:
        match self.trigger:
            case Trigger.ALWAYS:
                return Phrase("{plan}", plan=move)
            case Trigger.ROUND_1:
                return Phrase("{plan} in round 1", plan=move)
            case Trigger.TARGET_SLOWER:
                return Phrase("{plan} on a slower target", plan=move)
            case Trigger.HURT:
                return Phrase.counted(
                    "{plan} from {count} wound taken",
                    "{plan} from {count} wounds taken",
                    self.wounds,
                    plan=move,
                )
            case Trigger.TARGET_NEAR_DOWN:
                return Phrase.counted(
                    "{plan} on a target within {count} wound of Down",
                    "{plan} on a target within {count} wounds of Down",
                    self.wounds,
                    plan=move,
                )
            case Trigger.TARGET_IN_FULL_ATTACK:
                return Phrase("{plan} on a target in Full Attack", plan=move)
            case Trigger.ALLY_NEAR_DOWN if self.wounds == 0:
                return Phrase("{plan} on an ally who is Down", plan=move)
            case Trigger.ALLY_NEAR_DOWN:
                return Phrase.counted(
                    "{plan} on an ally within {count} wound of Down",
                    "{plan} on an ally within {count} wounds of Down",
                    self.wounds,
                    plan=move,
                )


class Order(NamedTuple):
    """A fighter follows the first clause that applies, and otherwise attacks with the weapon in hand."""

    clauses: tuple[Clause, ...] = ()
    otherwise: Plan = Plan()

    @classmethod
    def plain(cls, character: Character) -> "Order":
        """Plain tactics cast the first spell that deals damage and has a slot."""
        return cls(
            tuple(Clause(CombatMove.casting(key)) for key, spell in character.spells.items() if spell.damage)
        )

    def headed_by(self, clause: Clause) -> "Order":
        return self._replace(clauses=(clause, *self.clauses))

    def ended_by(self, clause: Clause) -> "Order":
        return self._replace(clauses=(*self.clauses, clause))

    def after_its_spells(self, clause: Clause) -> "Order":
        """This puts the clause before the first that uses the weapon."""
        first = [each for each in self.clauses if not each.move.uses_the_weapon]
        last = [each for each in self.clauses if each.move.uses_the_weapon]
        return self._replace(clauses=(*first, clause, *last))

    def keeping(self, clauses: Iterable[Clause]) -> "Order":
        """A last clause that says the same as "otherwise" goes too."""
        kept = list(clauses)
        while kept and kept[-1].move == CombatMove(self.otherwise):
            kept.pop()
        return self._replace(clauses=tuple(kept))

    def words(self, fighter: Fighter) -> Phrase:
        """The sentence has no full stop. It leaves out the spells that the fighter can no longer cast."""
        clauses = [each for each in self.clauses if _can_cast_if_it_must(fighter, each.move)]
        if not clauses:
            return Phrase("{plan}", plan=words_for(self.otherwise))
        words = Phrase("otherwise {plan}", plan=words_for(self.otherwise))
        for clause in reversed(clauses):
            words = Phrase("{clause}; {rest}", clause=clause.words(fighter.character), rest=words)
        return words


Orders = Mapping[Kind, Order]
"""A kind that is left out has the plain order."""

Candidates = Mapping[Kind, Sequence[Order]]
"""Each fight gives one of these orders, at random, to all the fighters of a kind."""


def only(orders: Orders) -> Candidates:
    return {kind: [order] for kind, order in orders.items()}


def plain_move(fighter: Fighter) -> CombatMove:
    """Plain tactics have this fighter make this move now, if nothing keeps it from using its weapon."""
    moves = [clause.move for clause in Order.plain(fighter.character).clauses]
    return next((move for move in moves if _can_cast_if_it_must(fighter, move)), CombatMove())


def _can_cast_if_it_must(fighter: Fighter, move: CombatMove) -> bool:
    return move.spell is None or fighter.can_cast(move.spell_of(fighter.character))
