"""An encounter at one moment: who is there, in what state, and whose turn it is."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.character.effects.effect import Activity, Effects, Until
from rollkeep.combat.character.effects.passing import ended_by, with_effects, with_fear_at_most
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.warnings import require_clear_for_a_fight
from rollkeep.combat.gamedata.names import resolve_name, sheet_key
from rollkeep.combat.gamedata.tables import MOST_ROUNDS
from rollkeep.combat.rules.attack_rolls import Piercing, TargetHalf, target_half_of
from rollkeep.combat.rules.contests import Roller
from rollkeep.combat.rules.giving import effects_at_the_start, effects_on_the_sheet
from rollkeep.combat.rules.manoeuvres import Manoeuvre, OtherCalls
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.restrictions import forbidden
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.combat.rules.void import wounds_saved_by_void
from rollkeep.encounter.state.duel import DuelStage, PlayedDuel
from rollkeep.encounter.state.entrant import Entrant, as_a_fighter, as_an_entrant
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import plain_move
from rollkeep.errors import IllegalMoveError, RollkeepError

MOST_A_SIDE = 20
MOST_FIGHTERS = 200  # with those who have left


class Turn(NamedTuple):
    """This is the turn in hand. Its stance is settled once it is taken, or once an attack is made in it."""

    who: str
    is_stance_settled: bool = False
    attacks_made: int = 0
    last_plan: Plan = Plan()
    is_spent: bool = False
    simple_actions: int = 0  # besides attacks
    has_control: bool = False  # of a grapple


class Hit(NamedTuple):
    """These wounds were just taken, and a Void point can still lessen them."""

    who: str
    wounds: int

    @property
    def saved_by_void(self) -> int:
        return int(wounds_saved_by_void(self.wounds))


@dataclass(frozen=True)
class Scene:
    """`fighters` are in the order in which they were listed, and those who left stay among them."""

    fighters: tuple[Fighter, ...]
    round: int = 1
    last_hits: tuple[Hit, ...] = ()  # all dealt by one event
    turn_begun: Turn | None = None  # None until somebody acts: till then, initiative can change who is first
    last_duel: PlayedDuel | None = None  # until the next turn

    @classmethod
    def start(cls, members: Iterable[Character | Entrant], foes: Iterable[Character | Entrant]) -> "Scene":
        """A side that is empty, all Down or too large, or a sheet in doubt, raises `RollkeepError`."""
        scene = cls.as_recorded(members, foes)
        require_clear_for_a_fight(*(fighter.sheet for fighter in scene.fighters))
        if scene.is_over:
            raise RollkeepError(Phrase("each side needs at least one fighter who is not Down"))
        return scene.with_effects_of_entering(*scene.fighters).with_plain_stances()

    @classmethod
    def as_recorded(
        cls, members: Iterable[Character | Entrant], foes: Iterable[Character | Entrant]
    ) -> "Scene":
        """A fight that was played opens even if a sheet is in doubt."""
        entrants = [(Side.PARTY, each) for each in _checked_side(Phrase("the party"), members)]
        entrants += [(Side.FOE, each) for each in _checked_side(Phrase("the foes"), foes)]
        bearers = Counter(sheet_key(entrant.character.name) for _, entrant in entrants)
        fighters: list[Fighter] = []
        for side, entrant in entrants:
            name = entrant.character.name
            name = _free_name(name, fighters, is_one_of_several=bearers[sheet_key(name)] > 1)
            fighters.append(as_a_fighter(entrant, name, side))
        return cls(tuple(fighters))

    def with_effects_of_entering(self, *fighters: Fighter) -> "Scene":
        """A sheet may start its fighter mounted, and two masteries hold in round 1."""
        scene = self
        for fighter in fighters:
            gained = (
                effects_at_the_start(fighter.sheet)
                if self.round == 1
                else effects_on_the_sheet(fighter.sheet)
            )
            if gained:
                scene = scene.with_fighter(fighter, effects=with_effects(fighter.effects, *gained))
        return scene

    def with_plain_stances(self) -> "Scene":
        """Those who may still declare round 1's stance are put in that of plain tactics, until they do."""
        scene = self
        for fighter in filter(self.may_declare_a_stance, self.fighters):
            casts = plain_move(fighter).spell and Activity.CASTING not in self.forbidden_to(fighter)
            scene = scene.with_fighter(
                fighter, stance=Stance.DEFENSE if casts else self.usual_stance(fighter)
            )
        return scene

    def usual_stance(self, fighter: Fighter) -> Stance:
        """A turn starts in the Attack stance. One who cannot attack defends, if that is allowed."""
        barred = self.forbidden_to(fighter)
        cannot_attack = Activity.ATTACK in barred or self.is_out_of_the_melee(fighter)
        return Stance.DEFENSE if cannot_attack and Activity.DEFENSE not in barred else Stance.ATTACK

    def fighter(self, name: str) -> Fighter:
        """This raises `RollkeepError` if no fighter has this name."""
        for fighter in self.fighters:
            if fighter.name == name:
                return fighter
        by_key = {sheet_key(fighter.name): fighter for fighter in self.fighters}
        return by_key[resolve_name(Phrase("fighter"), name, by_key)]

    def present_fighter(self, name: str) -> Fighter:
        """This raises `RollkeepError` also for one who has left."""
        fighter = self.fighter(name)
        if fighter.has_left:
            raise IllegalMoveError(Phrase("{name} has left the fight", name=fighter.name))
        return fighter

    def with_fighter(self, fighter: Fighter, **changes: Any) -> "Scene":
        changed = replace(fighter, **changes)
        return replace(
            self, fighters=tuple(changed if each.name == fighter.name else each for each in self.fighters)
        )

    def joined_by(self, sheet: Character, side: Side) -> "Scene":
        """This raises `RollkeepError` if the side is full."""
        if len(self.present(side)) >= MOST_A_SIDE:
            raise _too_many()
        if len(self.fighters) >= MOST_FIGHTERS:
            raise too_many_in_all()
        has_a_namesake = any(sheet_key(each.sheet.name) == sheet_key(sheet.name) for each in self.fighters)
        name = _free_name(sheet.name, self.fighters, has_a_namesake, first_number=2)
        return replace(self, fighters=(*self.fighters, Fighter.fresh(name, side, sheet)))

    def present(self, side: Side) -> list[Fighter]:
        """The fallen are present too, and only those who have left are not."""
        return [each for each in self.fighters if each.side is side and not each.has_left]

    @property
    def line_up(self) -> list[Fighter]:
        """The line-up is all who are present, the party first."""
        return [*self.present(Side.PARTY), *self.present(Side.FOE)]

    def standing(self, side: Side) -> list[Fighter]:
        return [each for each in self.fighters if each.side is side and each.is_standing]

    def enemies_of(self, fighter: Fighter) -> list[Fighter]:
        """Only the enemies who stand count."""
        return self.standing(other_side(fighter.side))

    def is_covered(self, fighter: Fighter) -> bool:
        """No melee attack reaches one who hangs back, for as long as an ally who does not stands."""
        return fighter.hangs_back and any(not ally.hangs_back for ally in self.standing(fighter.side))

    def is_in_reach(self, attacker: Fighter, target: Fighter) -> bool:
        """Only a spell or a ranged weapon reaches a fighter who is covered, or from one."""
        return not self.is_covered(attacker) and not self.is_covered(target)

    def is_out_of_the_melee(self, fighter: Fighter) -> bool:
        """One who is covered can use no melee weapon, and so waits in Defense."""
        return fighter.has_a_melee_weapon and self.is_covered(fighter)

    def is_before_the_first_turn_of(self, fighter: Fighter) -> bool:
        """This holds in round 1, until the fighter has done something with its turn."""
        turn = self.turn_begun
        has_begun = turn is not None and turn.who == fighter.name and turn.is_stance_settled
        return self.round == 1 and fighter.is_owed_a_turn(1) and not has_begun

    def may_declare_a_stance(self, fighter: Fighter) -> bool:
        return self.is_before_the_first_turn_of(fighter) and not fighter.has_declared_a_stance

    def holds_its_stance(self, fighter: Fighter) -> bool:
        """A stance that is declared for round 1 holds through it, and a turn keeps the stance it began in."""
        if self.is_in_a_forbidden_stance(fighter):
            return False
        if self.is_before_the_first_turn_of(fighter):
            return fighter.has_declared_a_stance
        turn = self.turn_begun
        return turn is not None and turn.who == fighter.name and turn.is_stance_settled and not turn.is_spent

    def is_in_a_forbidden_stance(self, fighter: Fighter) -> bool:
        return fighter.stance_as_an_activity in self.forbidden_to(fighter)

    def cannot_use_its_weapon(self, fighter: Fighter) -> bool:
        return any(each in self.forbidden_to(fighter) for each in (Activity.WEAPON, Activity.LARGE_WEAPON))

    def effects_on(self, fighter: Fighter) -> Effects:
        """An effect does not hold while its giver or its source is Down. A Void point may still undo that."""
        if not fighter.effects:
            return ()
        upheld = tuple(
            each for each in fighter.effects if each.giver is None or each.giver in self._who_stands
        )
        return with_fear_at_most(upheld, self.highest_fear(other_side(fighter.side)))

    @cached_property
    def _who_stands(self) -> set[str]:
        return {each.name for each in self.fighters if each.is_standing}

    def in_force(self, fighter: Fighter) -> InForce:
        return Situation(effects=self.effects_on(fighter)).for_the_attacker(fighter.character, fighter.stance)

    def forbidden_to(self, fighter: Fighter) -> Collection[Activity]:
        return forbidden(self.in_force(fighter)) if fighter.effects else ()

    def roller(self, fighter: Fighter) -> Roller:
        return Roller(fighter.character, fighter.wounds, self.effects_on(fighter))

    def situation_of(
        self,
        attacker: Fighter,
        target: Fighter,
        weapon: str | None = None,
        manoeuvre: Manoeuvre | None = None,
        other_raises: int = 0,
    ) -> Situation:
        return Situation(
            attacker.wounds,
            weapon,
            faster=self.is_faster(attacker, target),
            target_stance=target.stance,
            effects=self.effects_on(attacker),
            target_effects=self.effects_on(target),
            other_calls=OtherCalls.on(target.character, manoeuvre, other_raises),
        )

    def defences_of(self, fighter: Fighter, is_jade: bool = False) -> TargetHalf:
        """These are against a melee weapon, and leave out what depends on who is faster."""
        situation = Situation(target_stance=fighter.stance, target_effects=self.effects_on(fighter))
        return target_half_of(fighter.character, situation, Piercing(is_jade=is_jade))

    def grappled_by(self, fighter: Fighter) -> Fighter | None:
        grapple = ended_by(self.effects_on(fighter), Until.BREAK)
        return self.fighter(grapple.giver) if grapple and grapple.giver else None

    def fear_to_test(self, fighter: Fighter) -> int:
        """A fighter faces the highest Fear among the enemies, once. Otherwise, and if fearless, this is 0."""
        if fighter.character.fearless:
            return 0
        highest = self.highest_fear(other_side(fighter.side))
        return highest if highest > fighter.fear_tested else 0

    def highest_fear(self, side: Side) -> int:
        """Only the fighters who stand count."""
        return self._highest_fears[side]

    @cached_property
    def _highest_fears(self) -> dict[Side, int]:
        return {side: max((each.character.fear for each in self.standing(side)), default=0) for side in Side}

    @property
    def without_initiative(self) -> list[Fighter]:
        return [each for each in self.fighters if each.is_standing and each.initiative is None]

    @property
    def by_initiative(self) -> list[Fighter]:
        """Those who have an initiative are listed, the first to act first."""
        rolled = [each for each in self.fighters if each.initiative is not None]
        return sorted(rolled, key=lambda each: each.speed, reverse=True)

    @property
    def yet_to_act(self) -> list[Fighter]:
        """These are still owed a turn in this round, the next to act first. Those who delay come last."""
        owed = [each for each in self.by_initiative if each.is_standing and each.is_owed_a_turn(self.round)]
        return sorted(owed, key=lambda each: each.is_delaying)

    def is_faster(self, fighter: Fighter, other: Fighter) -> bool | None:
        """The answer is None if either has no initiative."""
        if fighter.initiative is None or other.initiative is None:
            return None
        if fighter.speed == other.speed:  # as an effect can make them
            return self.fighters.index(fighter) < self.fighters.index(other)
        return fighter.speed > other.speed

    @property
    def duel(self) -> PlayedDuel | None:
        """This duel has a stage left to play. After a kharmic strike, even one who is Down strikes."""
        duel = self.last_duel
        if duel is None or duel.stage is DuelStage.OVER:
            return None
        is_too_late_to_stop = duel.is_kharmic and duel.stage is DuelStage.ANSWER
        both_are_there = not any(self.fighter(name).has_left for name in duel.names)
        both_stand = self._who_stands.issuperset(duel.names)
        return duel if both_stand or (is_too_late_to_stop and both_are_there) else None

    @cached_property
    def is_over(self) -> bool:
        if self.duel:
            return False
        return not self.standing(Side.PARTY) or not self.standing(Side.FOE) or self.round > MOST_ROUNDS

    @property
    def winner(self) -> Side | None:
        sides = [side for side in Side if self.standing(side)]
        return sides[0] if len(sides) == 1 else None

    @cached_property
    def turn(self) -> Turn | None:
        """There is no turn while somebody has no initiative, during a duel, or once the fight is over."""
        if self.is_over or self.without_initiative or self.duel:
            return None
        if self.turn_begun:
            return self.turn_begun
        return next(Turn(each.name) for each in self.by_initiative if each.is_standing)

    def require_turn(self) -> Turn:
        """This raises `IllegalMoveError` if it is nobody's turn."""
        if self.is_over:
            raise IllegalMoveError(Phrase("the fight is over"))
        if self.duel:
            raise IllegalMoveError(Phrase("a duel is being fought"))
        if self.turn is None:
            raise IllegalMoveError(
                Phrase("{name} has no initiative yet", name=self.without_initiative[0].name)
            )
        return self.turn

    @property
    def void_offer(self) -> Hit | None:
        """The first of the last hits is offered whose target the rules let spend a Void point on it."""
        return next(iter(self.void_offers), None)

    @property
    def void_offers(self) -> list[Hit]:
        return [hit for hit in self.last_hits if self.fighter(hit.who).may_spend_void(self.round)]

    def is_to_act(self, fighter: Fighter) -> bool:
        """This says whether the turn in hand is this fighter's, and it has something left to do."""
        turn = self.turn_begun or self.turn
        return turn is not None and turn.who == fighter.name and fighter.is_standing and not turn.is_spent


def other_side(side: Side) -> Side:
    return Side.FOE if side is Side.PARTY else Side.PARTY


def _checked_side(what: str, given: Iterable[Character | Entrant]) -> list[Entrant]:
    if not isinstance(given, Iterable):
        raise RollkeepError(Phrase("{what} must be a list of characters", what=what))
    entrants: list[Entrant] = []
    for each in given:
        if len(entrants) == MOST_A_SIDE:
            raise _too_many()
        entrants.append(as_an_entrant(each))
    if not entrants:
        raise RollkeepError(Phrase("each side needs at least one fighter"))
    return entrants


def too_many_in_all() -> RollkeepError:
    return RollkeepError(
        Phrase("an encounter has {most} fighters at most, with those who left", most=MOST_FIGHTERS)
    )


def _too_many() -> RollkeepError:
    return RollkeepError(Phrase("a side has {most} fighters at most", most=MOST_A_SIDE))


def _free_name(name: str, others: Iterable[Fighter], is_one_of_several: bool, first_number: int = 1) -> str:
    taken = {sheet_key(each.name) for each in others}
    if not is_one_of_several and sheet_key(name) not in taken:
        return name
    numbered = (f"{name} {number}" for number in count(first_number))
    return next(each for each in numbered if sheet_key(each) not in taken)
