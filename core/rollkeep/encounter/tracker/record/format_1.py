"""The migration of a record from format 1, which holds no outcomes, to format 2.

Release 1.2 replayed such a record by its rules. This module keeps those of them that decide an outcome, wrong
ones too, so that the record opens as 1.2 showed it. **Never correct a rule here, and call none of today's.**
Today's code only reads the sheets and the events, names the fighters, and says their states as effects.
"""

import math
from collections.abc import Collection, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from rollkeep.base import Document, Phrase
from rollkeep.combat.character.abilities import read_abilities
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects import table
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.entries import checked_roll, unquoted
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.character.weapons import Weapon, read_weapons
from rollkeep.combat.gamedata.names import by_sheet_key, game_key, resolve_name, sheet_key
from rollkeep.combat.gamedata.tables import TRAITS_AND_RINGS, WEAPONS
from rollkeep.combat.importing.sheet import from_document
from rollkeep.combat.rules.hits import total_of
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Stance
from rollkeep.dice.pool import Pool
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker import events
from rollkeep.encounter.tracker.actions import weapon_or_spell_of
from rollkeep.encounter.tracker.events import Event
from rollkeep.encounter.tracker.record.parts import first_scene_in, list_in, naming_the_event, sheets_in
from rollkeep.encounter.tracker.record.written_effects import written_effect
from rollkeep.encounter.tracker.record.written_events import read_event
from rollkeep.errors import RollkeepError

_ARMOR_TN = {"none": 0, "ashigaru": 3, "light": 5, "heavy": 10, "riding": 4}
_REDUCTION = {"none": 0, "ashigaru": 1, "light": 3, "heavy": 5, "riding": 4}
_PENALTIES = (0, 3, 5, 10, 15, 20)
_RAISE = 5
_VOID_POINT = 10  # on wounds, and on the Armor TN
_FULL_ATTACK_COST = 10
_MOST_WOUNDS = 9999
_MOST_ROUNDS = 100
_TIE_BREAKS = 2**16
_NOW_EFFECTS = {"fear", "full_defense", "has_void_on_armor", "bonus"}


def upgraded(record: Document) -> Document:
    """The result is the same record in format 2. This raises `RollkeepError` where 1.2 did."""
    written_sheets = [_with_its_void(each) for each in sheets_in(record)]
    characters = [from_document(each) for each in written_sheets]
    # Two sheets that 1.2 told apart may be equal today, so they are found by identity.
    sheets = {
        id(character): _OldSheet(character, each)
        for character, each in zip(characters, written_sheets, strict=True)
    }
    fight = _OldFight(first_scene_in(record, characters), sheets)
    with_outcomes = []
    for number, written in enumerate(list_in(record, "events"), start=1):
        with naming_the_event(number):
            outcome = fight.play(read_event(written, characters))
        with_outcomes.append(written | {"outcome": outcome})
    return record | {"format": 2, "sheets": written_sheets, "events": with_outcomes}


def _with_its_void(sheet: object) -> Any:
    """In 1.2, a sheet that gave no Void had 2, even a creature's."""
    if isinstance(sheet, dict) and "void" not in map(game_key, sheet):
        return sheet | {"void": 2}
    return sheet


class _OldSheet:
    """This is a sheet as 1.2 read it: a skill or a roll counted only under its exact English name."""

    def __init__(self, character: Character, written: Document) -> None:
        tables = {game_key(key): value for key, value in written.items()}
        skills = by_sheet_key(tables.get("skills", {}))
        rolls = by_sheet_key(tables.get("rolls", {}))
        self.figures = character
        self.ranks = {name: _rank_in(unquoted(skill)) for name, skill in skills.items()}
        self.rolls = {name: checked_roll(name, pool) for name, pool in rolls.items()}
        self.weapons = read_weapons(tables.get("weapons", {}))
        self.abilities = read_abilities(tables.get("abilities", ()))

    def number_in(self, amount: Amount) -> int:
        return amount.number + sum(times * self._figure(name) for name, times in amount.figures)

    def _figure(self, name: str) -> int:
        if name in ("rank", "honor"):
            return int(getattr(self.figures, name))
        if name in TRAITS_AND_RINGS:
            return self.figures.trait(name)
        return self.ranks.get(name, 0)


def _rank_in(skill: Any) -> int:
    if isinstance(skill, dict):
        return next((int(value) for key, value in skill.items() if game_key(key) == "rank"), 0)
    return int(skill)


@dataclass
class _OldFighter:
    """The fields from `weapon` on are keys of an outcome, but for those that are now effects."""

    name: str
    side: str
    sheet: _OldSheet
    rolls: dict[str, Pool]
    weapon: str
    void_points: int
    switches: dict[str, bool] = field(default_factory=dict)
    wounds: int = 0
    stance: Stance = Stance.ATTACK
    initiative: int | None = None
    tie_break: int = 0
    first_round: int = 1
    fear: int = 0
    fear_tested: int = 0
    full_defense: int | None = None
    has_void_on_armor: bool = False
    rings_cast: list[str] = field(default_factory=list)
    has_left: bool = False
    bonus: Amount | None = None

    @property
    def as_effects(self) -> list[Effect]:
        effects = list(table.afraid(self.fear))
        if self.full_defense is not None:
            effects.append(table.in_full_defense(self.full_defense))
        if self.has_void_on_armor:
            effects.append(table.VOID_ON_ARMOR_TN)
        if self.bonus and any(self.bonus):
            effects.append(table.on_the_next_action(self.bonus))
        return effects

    @property
    def speed(self) -> int:
        return (self.initiative or 0) * _TIE_BREAKS + self.tie_break

    @property
    def wounds_to_drop(self) -> int:
        most, _ = self._wound_ranks()[-1]
        return most + 1 - self.wounds

    @property
    def is_standing(self) -> bool:
        return self.wounds_to_drop > 0 and not self.has_left

    @property
    def own_weapon(self) -> Weapon:
        return self.sheet.weapons.get(self.weapon) or Weapon(self.weapon)

    @property
    def skill(self) -> str | None:
        usual = WEAPONS.get(self.weapon)
        return self.own_weapon.skill or (usual.skill if usual else None)

    def is_faster_than(self, other: "_OldFighter") -> bool:
        return other.initiative is not None and self.speed > other.speed

    def final_pool(self, roll: str) -> Pool | None:
        """The `attack` and `damage` under a sheet's rolls belong to the weapon that it has in hand."""
        own: Pool | None = getattr(self.own_weapon, roll)
        if own is None and self.weapon == self.sheet.figures.weapon:
            return self.rolls.get(roll)
        return own

    def effects(self, key: str, holds: Collection[str] = ()) -> list[int]:
        """Each ability that is in force gives a number: its amount, its setting, or 1 for a flag."""
        found = []
        for ability in self.sheet.abilities:
            is_on = self.switches.get(sheet_key(ability.name), ability.on)
            suits = not ability.weapons or self.weapon in ability.weapons or self.skill in ability.weapons
            if is_on and suits and set(ability.when) <= set(holds) and key in ability.changes:
                value = ability.changes[key]
                found.append(self.sheet.number_in(value) if isinstance(value, Amount) else value)
        return found

    def conditions(self, is_faster: bool) -> list[str]:
        of_the_stance = {Stance.ATTACK: ["attack_stance"], Stance.FULL_ATTACK: ["full_attack"]}
        return of_the_stance.get(self.stance, []) + (["faster"] if is_faster else [])

    def penalty(self, holds: Collection[str]) -> int:
        penalty = next((each for most, each in self._wound_ranks() if self.wounds <= most), 0)
        return max(0, penalty + sum(self.effects("wound_penalty", holds))) if penalty else 0

    def armor_tn(self, holds: Collection[str], counts_armor: bool = True) -> int:
        figures = self.sheet.figures
        tn = figures.armor_tn
        if tn is None:
            tn = 5 + 5 * figures.traits["reflexes"] + (_ARMOR_TN[figures.armor] if counts_armor else 0)
        tn += sum(self.effects("armor_tn", holds))
        if self.has_void_on_armor:
            tn += _VOID_POINT
        if self.full_defense is not None:
            return tn + math.ceil(self.full_defense / 2)
        if self.stance is Stance.DEFENSE:
            return tn + figures.trait("air") + self.sheet.ranks.get("defense", 0)
        return tn - _FULL_ATTACK_COST if self.stance is Stance.FULL_ATTACK else tn

    def wounds_from(self, damage: int, holds: Collection[str], is_jade: bool, ignored: int) -> int:
        figures = self.sheet.figures
        reduction = _REDUCTION[figures.armor] if figures.reduction is None else figures.reduction
        reduction = max(0, reduction + sum(self.effects("reduction", holds)))
        if is_jade and figures.jade_reduction is not None:
            reduction = figures.jade_reduction
        wounds = max(0, damage - max(0, reduction - ignored))
        if figures.spirit and not is_jade:
            wounds //= 2
        if figures.invulnerable and not is_jade:
            wounds = min(wounds, 1)
        return wounds

    def raises_less_the_free(self, plan: Plan, holds: Collection[str]) -> int:
        feint_cost = min([2, *self.effects("feint_cost", holds)])
        raises = plan.increased_damage + feint_cost * plan.feint + 5 * plan.extra_attack
        if final := self.final_pool("attack"):
            is_unskilled = final.reroll is None and not final.sea
        else:
            is_unskilled = self.skill is not None and not self.sheet.ranks.get(self.skill)
        if is_unskilled:
            return raises
        return raises - max(0, self.sheet.figures.free_raises + sum(self.effects("free_raises", holds)))

    def reduction_ignored(self, holds: Collection[str]) -> int:
        ignored = sum(self.effects("ignore_reduction", holds))
        is_a_master = self.sheet.figures.masteries and self.sheet.ranks.get("heavy_weapons", 0) >= 3
        if is_a_master and self.skill == "heavy_weapons" and not self.final_pool("damage"):
            ignored += 2
        return max(0, ignored)

    def attacks(self, holds: Collection[str]) -> int:
        return max([self.own_weapon.attacks or self.sheet.figures.attacks, *self.effects("attacks", holds)])

    def _wound_ranks(self) -> list[tuple[int, int]]:
        figures = self.sheet.figures
        earth = figures.trait("earth")
        ranks = figures.wound_ranks or [
            ((5 + index * figures.wound_multiplier) * earth, penalty)
            for index, penalty in enumerate(_PENALTIES)
        ]
        wider = sum(self.effects("wounds_per_rank"))
        return [(most + wider * count, penalty) for count, (most, penalty) in enumerate(ranks, start=1)]


class _OldFight:
    """It plays events as 1.2 did, and writes down each value that it sets."""

    def __init__(self, start: Scene, sheets: dict[int, _OldSheet]) -> None:
        self._names = start
        self._sheets = sheets
        self._fighters: dict[str, _OldFighter] = {}
        self._round = 1
        self._turn: Document | None = None
        self._last_hit: Document | None = None
        self._outcome: Document = {}
        self._take_in_the_newcomers()

    def play(self, event: Event) -> Document:
        """The result is the event's outcome."""
        self._outcome = {}
        match event:
            case events.Strike():
                self._strike(event)
            case events.NextTurn():
                self._end_the_turn(event.who)
            case events.Join():
                self._names = self._names.joined_by(event.character, event.side)
                self._take_in_the_newcomers()
            case events.Leave():
                self._leave(self._present(event.who))
            case events.Fear():
                self._test_fear(self._present(event.who), event.afraid)
            case events.Initiative():
                self._set_initiative(self._present(event.who), event)
            case events.TakeStance():
                self._take_stance(self._present(event.who), event)
            case events.SpendVoid():
                self._spend_void(self._present(event.who), event.on)
            case events.SetVoid():
                self._set(self._present(event.who), void_points=event.points)
            case events.Wounds():
                self._wound(self._present(event.who), [event.change])
            case events.Switch():
                self._switch(self._present(event.who), event)
            case events.Bonus():
                self._set(self._present(event.who), bonus=Amount(event.rolled, event.kept, event.number))
            case _:
                raise RollkeepError(Phrase("that is not an event"))
        return self._outcome

    def _take_in_the_newcomers(self) -> None:
        for each in self._names.fighters[len(self._fighters) :]:
            sheet = self._sheets[id(each.sheet)]
            void_points = each.sheet.void if each.sheet.void_points is None else each.sheet.void_points
            self._fighters[each.name] = _OldFighter(
                each.name, each.side, sheet, sheet.rolls, each.sheet.weapon, void_points
            )

    def _present(self, name: str) -> _OldFighter:
        return self._fighters[self._names.present_fighter(name).name]

    def _set(self, fighter: _OldFighter, **changes: object) -> None:
        has_other_effects = any(
            getattr(fighter, key) != changes[key] for key in _NOW_EFFECTS & changes.keys()
        )
        vars(fighter).update(changes)
        written = self._outcome.setdefault("fighters", {}).setdefault(fighter.name, {})
        written |= {key: value for key, value in changes.items() if key not in _NOW_EFFECTS}
        if has_other_effects:
            written["effects"] = [written_effect(effect) for effect in fighter.as_effects]

    def _set_turn(self, turn: Document) -> None:
        self._turn = self._outcome["turn"] = turn

    def _set_last_hit(self, hit: Document | None) -> None:
        self._last_hit = hit
        self._outcome["last_hits"] = {hit["who"]: hit["wounds"]} if hit else {}

    def _standing(self) -> list[_OldFighter]:
        """The fastest comes first."""
        standing = [each for each in self._fighters.values() if each.is_standing]
        return sorted(standing, key=lambda each: each.speed, reverse=True)

    def _turn_in_hand(self) -> Document:
        standing = self._standing()
        if len({each.side for each in standing}) < 2 or self._round > _MOST_ROUNDS:
            raise RollkeepError(Phrase("the fight is over"))
        for each in standing:
            if each.initiative is None:
                raise RollkeepError(Phrase("{name} has no initiative yet", name=each.name))
        return self._turn or {"who": standing[0].name}

    def _strike(self, strike: events.Strike) -> None:
        turn = self._turn_in_hand()
        actor = _standing_one(self._fighters[turn["who"]])
        target = self._present(strike.action.target)
        key = weapon_or_spell_of(self._names.fighter(actor.name), strike.action.weapon)
        spell = actor.sheet.figures.spells.get(key or "")
        plan = strike.action.plan
        target_as_it_stood = copy(target)  # a fighter may strike itself
        if spell:
            plan = Plan(Stance.DEFENSE, plan.increased_damage, void=plan.void)
            self._set(actor, rings_cast=[*actor.rings_cast, spell.ring])
        elif plan.stance is Stance.DEFENSE:
            raise RollkeepError(Phrase("nobody attacks in the Defense stance"))
        elif key and key != actor.weapon:
            if actor.weapon == actor.sheet.figures.weapon and actor.weapon not in actor.sheet.weapons:
                actor.rolls = {}  # they are lost with a weapon that the sheet does not list
            self._set(actor, weapon=key)
        if plan.void:
            self._take_a_void_point(actor)
        self._set(actor, stance=plan.stance, full_defense=None, bonus=None)
        totals = [total_of(dice) for dice in strike.dice]
        results = _results(actor, target_as_it_stood, plan, spell, totals)
        self._outcome["results"] = results
        attacks_made = turn.get("attacks_made", 0) + 1
        attacks = 1 if spell else actor.attacks(actor.conditions(actor.is_faster_than(target)))
        self._set_turn(
            {
                "who": actor.name,
                "is_stance_settled": True,
                "attacks_made": attacks_made,
                "last_plan": plan._asdict(),
                "is_spent": attacks_made >= attacks,
            }
        )
        self._wound(target, [result["wounds"] for result in results])

    def _wound(self, fighter: _OldFighter, changes: Sequence[int]) -> None:
        wounds = max(0, min(fighter.wounds + sum(changes), _MOST_WOUNDS))
        heaviest = min(max(changes), wounds - fighter.wounds)
        self._set(fighter, wounds=wounds)
        self._set_last_hit({"who": fighter.name, "wounds": heaviest} if heaviest > 0 else None)

    def _end_the_turn(self, who: str | None) -> None:
        ending = self._fighters[self._turn_in_hand()["who"]]
        self._set(ending, acted_round=self._round)
        standing = self._standing()
        slower = [each for each in standing if each.speed < ending.speed]
        if who is not None:
            following = _standing_one(self._present(who))
        elif slower:
            following = slower[0]
        else:
            following = standing[0]
            self._begin_a_round()
        self._set(following, stance=Stance.ATTACK, full_defense=None)
        self._set_turn({"who": following.name})
        self._set_last_hit(None)

    def _begin_a_round(self) -> None:
        self._round += 1
        self._outcome["round"] = self._round
        for each in self._fighters.values():
            if each.has_void_on_armor:
                self._set(each, has_void_on_armor=False)

    def _leave(self, fighter: _OldFighter) -> None:
        if len(self._names.line_up) == 1:
            raise RollkeepError(Phrase("the last fighter cannot leave"))
        self._names = self._names.with_fighter(self._names.fighter(fighter.name), has_left=True)
        self._set(fighter, has_left=True)
        self._set_last_hit(None)

    def _test_fear(self, fighter: _OldFighter, is_afraid: bool) -> None:
        enemies = [each for each in self._standing() if each.side != fighter.side]
        fear = max([fighter.fear_tested, *(each.sheet.figures.fear for each in enemies)])
        if not fear:
            raise RollkeepError(Phrase("no enemy causes Fear"))
        if is_afraid:
            self._set(fighter, fear=fear, fear_tested=fear)
        elif fear > fighter.fear_tested and not fighter.sheet.figures.fear:
            self._set(fighter, fear_tested=fear)
        else:
            self._set(fighter, fear=0)

    def _set_initiative(self, fighter: _OldFighter, event: events.Initiative) -> None:
        others = [each for each in self._fighters.values() if each is not fighter]
        speeds_taken = {each.speed for each in others if each.initiative is not None}
        is_a_newcomer = fighter.initiative is None or fighter.first_round > self._round
        self._set(fighter, initiative=total_of(event.dice), tie_break=event.tie_break)
        while fighter.speed in speeds_taken:
            self._set(fighter, tie_break=fighter.tie_break - 1)
        if is_a_newcomer and self._turn:
            is_too_late = fighter.speed > self._fighters[self._turn["who"]].speed
            self._set(fighter, first_round=self._round + 1 if is_too_late else self._round)

    def _take_stance(self, fighter: _OldFighter, event: events.TakeStance) -> None:
        if event.full_defense is None:
            self._set(fighter, stance=event.stance, full_defense=None)
        else:
            self._set(
                fighter, stance=event.stance, full_defense=max(0, total_of(event.full_defense)), bonus=None
            )
        self._outcome["armor_tn"] = fighter.armor_tn(fighter.conditions(is_faster=False))
        try:
            turn = self._turn_in_hand()
        except RollkeepError:  # it is nobody's turn
            return
        if turn["who"] == fighter.name:
            has_attacked_enough = bool(turn.get("is_spent") and turn.get("attacks_made"))
            is_spent = event.full_defense is not None or has_attacked_enough
            self._set_turn(turn | {"is_stance_settled": True, "is_spent": is_spent})

    def _spend_void(self, fighter: _OldFighter, use: str) -> None:
        self._take_a_void_point(fighter)
        if use == "armor_tn":
            self._set(fighter, has_void_on_armor=True)
            self._outcome["armor_tn"] = fighter.armor_tn(fighter.conditions(is_faster=False))
            return
        if self._last_hit is None or self._last_hit["who"] != fighter.name:
            raise RollkeepError(Phrase("{name} has not just taken wounds", name=fighter.name))
        self._set(fighter, wounds=fighter.wounds - min(self._last_hit["wounds"], _VOID_POINT))
        self._set_last_hit(None)

    def _take_a_void_point(self, fighter: _OldFighter) -> None:
        if not fighter.void_points:
            raise RollkeepError(Phrase("{name} has no Void point left", name=fighter.name))
        self._set(fighter, void_points=fighter.void_points - 1, void_round=self._round)

    def _switch(self, fighter: _OldFighter, event: events.Switch) -> None:
        names = {sheet_key(ability.name) for ability in fighter.sheet.abilities}
        key = resolve_name(Phrase("ability"), event.ability, names)
        self._set(fighter, switches=fighter.switches | {key: event.on})


def _standing_one(fighter: _OldFighter) -> _OldFighter:
    if not fighter.is_standing:
        raise RollkeepError(Phrase("{name} is out of the fight", name=fighter.name))
    return fighter


def _results(
    actor: _OldFighter, target: _OldFighter, plan: Plan, spell: Spell | None, totals: Sequence[int]
) -> list[Document]:
    """The actor has the stance and the weapon of the strike. A spell counts as jade."""
    holds = actor.conditions(actor.is_faster_than(target))
    their_holds = target.conditions(target.initiative is not None and not actor.is_faster_than(target))
    if spell:
        raises = spell.level - 1 + plan.increased_damage * (spell.raises_per_die or 0)
        tn = 5 + 5 * spell.level + actor.penalty(holds) + _RAISE * raises
        margin = _total_at(0, totals) - tn
        wounds = 0
        if margin >= 0 and spell.heal:
            wounds = -min(margin, target.wounds)
        elif margin >= 0 and spell.damage:
            wounds = target.wounds_from(_total_at(1, totals), their_holds, is_jade=True, ignored=0)
        return [{"tn": tn, "wounds": wounds}]

    def result(tn: int, most_feint: int, first_total: int) -> Document:
        margin = _total_at(first_total, totals) - tn
        if margin < 0:
            return {"tn": tn, "wounds": 0}
        feint = min(margin // 2, most_feint)
        damage = _total_at(first_total + 1, totals) + feint
        is_jade = actor.own_weapon.jade or any(actor.effects("jade", holds))
        wounds = target.wounds_from(damage, their_holds, is_jade, actor.reduction_ignored(holds))
        return {"tn": tn, "feint": feint, "wounds": wounds}

    counts_armor = not any(actor.effects("ignore_armor", holds))
    plain_tn = target.armor_tn(their_holds, counts_armor) + actor.penalty(holds)
    most_feint = 5 * actor.sheet.figures.rank if plan.feint else 0
    first = result(plain_tn + _RAISE * actor.raises_less_the_free(plan, holds), most_feint, first_total=0)
    if plan.extra_attack and totals[0] >= first["tn"] and first["wounds"] < target.wounds_to_drop:
        return [first, result(plain_tn, most_feint=0, first_total=2)]  # it has no free raise
    return [first]


def _total_at(index: int, totals: Sequence[int]) -> int:
    if index >= len(totals):
        raise RollkeepError(Phrase("give a total"))
    return totals[index]
