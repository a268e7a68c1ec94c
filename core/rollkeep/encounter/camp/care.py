"""What mends a party between fights, besides rest: Medicine, meditation, tea, and a healing spell.

Each kind of care checks itself when it is made, says what to roll, and then what comes of the totals.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rollkeep.base import Phrase, checked_between
from rollkeep.combat.character.entries import Skill
from rollkeep.combat.character.warnings import require_clear_for_a_roll
from rollkeep.combat.rules.attack_rolls import rolls_of_a_plan
from rollkeep.combat.rules.contests import Check
from rollkeep.combat.rules.hits import is_a_hit, wounds_healed
from rollkeep.combat.rules.plans import Plan, raise_limit
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import RAISE
from rollkeep.encounter.camp.checks import check_of
from rollkeep.encounter.camp.member import Member
from rollkeep.errors import IllegalMoveError

_TN_OF_MEDICINE = 15
_RANK_FOR_A_HEALING_DIE = 5
_TN_OF_MEDITATION = 20
_RANKS_FOR_MORE_FROM_MEDITATION = (3, 7)
_TN_OF_TEA = 15
_PEOPLE_AT_THE_SIMPLEST_TEA = 2
_RANK_FOR_MORE_FROM_TEA = 5
MOST_PEOPLE_AT_TEA = 5


@dataclass(frozen=True)
class Medicine:
    """Medicine heals 1k1, and a die more for each raise. A patient gets one try a day."""

    giver: Member
    patient: Member
    raises: int = 0

    def __post_init__(self) -> None:
        _require_a_patient(self.patient)
        if self.patient.toll.was_treated:
            raise IllegalMoveError(Phrase("{name} has had Medicine today already", name=self.patient.name))
        checked_between(Phrase("the raises"), self.raises, 0, most_raises_of_medicine(self.giver))

    @property
    def check(self) -> Check:
        return check_of(self.giver, "medicine", _TN_OF_MEDICINE + RAISE * self.raises)

    @property
    def healing(self) -> Pool:
        is_a_master = _rank_in("medicine", self.giver) >= _RANK_FOR_A_HEALING_DIE
        return Pool(rolled=1 + self.raises + int(is_a_master), kept=1)

    def after(self, total: int, healing: int = 0) -> list[Member]:
        patient = self.patient.with_toll(was_treated=True)
        return [patient.healed(healing) if is_a_hit(total, self.check.tn) else patient]


@dataclass(frozen=True)
class Meditation:
    """Half an hour's meditation gives back a Void point, and more to an adept."""

    giver: Member

    def __post_init__(self) -> None:
        if not self.giver.toll.void_spent:
            raise IllegalMoveError(Phrase("{name} has spent no Void point", name=self.giver.name))

    @property
    def check(self) -> Check:
        return check_of(self.giver, "meditation", _TN_OF_MEDITATION)

    @property
    def void_points(self) -> int:
        rank = _rank_in("meditation", self.giver)
        return 1 + sum(rank >= needed for needed in _RANKS_FOR_MORE_FROM_MEDITATION)

    def after(self, total: int) -> list[Member]:
        return [self.giver.with_void_back(self.void_points)] if is_a_hit(total, self.check.tn) else []


@dataclass(frozen=True)
class TeaCeremony:
    """A tea ceremony gives a Void point back to its host and to each guest."""

    giver: Member
    guests: Sequence[Member] = ()

    def __post_init__(self) -> None:
        if len(self.people) > MOST_PEOPLE_AT_TEA:
            raise IllegalMoveError(
                Phrase("a tea ceremony is for {most} people at most", most=MOST_PEOPLE_AT_TEA)
            )
        for guest in self.guests:
            guest.require_standing()

    @property
    def people(self) -> list[Member]:
        return list(dict.fromkeys([self.giver, *self.guests]))

    @property
    def check(self) -> Check:
        more_people = max(0, len(self.people) - _PEOPLE_AT_THE_SIMPLEST_TEA)
        return check_of(self.giver, "tea_ceremony", _TN_OF_TEA + RAISE * more_people)

    @property
    def void_points(self) -> int:
        return 2 if _rank_in("tea_ceremony", self.giver) >= _RANK_FOR_MORE_FROM_TEA else 1

    def after(self, total: int) -> list[Member]:
        if not is_a_hit(total, self.check.tn):
            return []
        return [each.with_void_back(self.void_points) for each in self.people]


@dataclass(frozen=True)
class HealingSpell:
    """A healing spell is cast on another person as in a fight, and takes its slot whatever the dice say."""

    giver: Member
    patient: Member
    spell: str  # its key

    def __post_init__(self) -> None:
        _require_a_patient(self.patient)
        if self.patient == self.giver:
            raise IllegalMoveError(Phrase("a healing spell is cast on another person"))
        if not self.giver.fighter.can_cast(self.giver.character.spells[self.spell]):
            raise IllegalMoveError(Phrase("{name} has no slot left for that spell", name=self.giver.name))

    @property
    def check(self) -> Check:
        caster = self.giver.character
        self.giver.require_standing()
        require_clear_for_a_roll(caster, self.spell)
        situation = Situation(self.giver.toll.wounds, self.spell, effects=self.giver.toll.effects)
        (casting,) = rolls_of_a_plan(caster, self.patient.character, Plan(Stance.DEFENSE), situation)
        return Check(casting.pool, casting.tn)

    def after(self, total: int) -> list[Member]:
        ring = self.giver.character.spells[self.spell].ring
        caster = self.giver.with_toll(slots_spent=Counter([*self.giver.fighter.rings_cast, ring]))
        if not is_a_hit(total, self.check.tn):
            return [caster]
        return [caster, self.patient.healed(wounds_healed(total, self.check.tn, self.patient.toll.wounds))]


Care = Medicine | Meditation | TeaCeremony | HealingSpell


def most_raises_of_medicine(healer: Member) -> int:
    return 0 if healer.character.pool("medicine").unskilled else raise_limit(healer.character)


def _require_a_patient(patient: Member) -> None:
    if patient.fighter.is_dead:
        raise IllegalMoveError(Phrase("the dead do not heal"))
    if not patient.toll.wounds:
        raise IllegalMoveError(Phrase("{name} has no wound", name=patient.name))


def _rank_in(skill: str, member: Member) -> int:
    return member.character.skills.get(skill, Skill()).rank
