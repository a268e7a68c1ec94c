"""The events of an encounter, as sentences and as entries of the roll log."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rollkeep.base import printable
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.in_force import Source
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.rules.fear import tn_of_fear
from rollkeep.combat.rules.hits import AttackResult, Dice, total_of
from rollkeep.combat.rules.plans import words_for
from rollkeep.encounter import (
    Bonus,
    Encounter,
    Fear,
    FirstTarget,
    HangBack,
    Initiative,
    Join,
    Leave,
    NextTurn,
    SetSlots,
    SetVoid,
    SpendVoid,
    Strike,
    Switch,
    TakeStance,
    Wounds,
)
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.encounter import Happening, Participants, happenings_of
from rollkeep.encounter.tracker.events import Event, VoidUse
from rollkeep_tui.present.character.abilities import amount_in_words
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.fight.attacks import stance_in_words


class LabelledDice(NamedTuple):
    label: str
    dice: Dice
    tn: int | None = None


def told(happening: Happening) -> str:
    """The passing of a turn within a round is not told."""
    before, event, after, results, armor_tn = happening
    match event:
        case Strike():
            participants = happening.participants_in(event.action)
            sentences = [_result_in_words(participants, result) for result in results]
            sentences += _change_of_state(participants.target, after.fighter(participants.target.name))
            return " ".join(sentences)
        case NextTurn() if event.who and after.turn_begun:
            return tr("The turn goes to {name}.", name=after.turn_begun.who)
        case NextTurn():
            return tr("Round {number} begins.", number=after.round) if after.round > before.round else ""
        case Join():
            return tr("{name} joins the fight.", name=after.fighters[-1].name)
    was = before.fighter(event.who)
    now = after.fighter(event.who)
    return " ".join([_what_befalls(event, was, now, armor_tn), *_change_of_state(was, now)])


def latest_told(encounter: Encounter, most_events: int) -> list[str]:
    latest = list(happenings_of(encounter))[-most_events:]
    return story_of(latest)


def story_of(happenings: Iterable[Happening]) -> list[str]:
    """The story leaves out each initiative, and each test of Fear that was passed."""
    return [sentence for each in happenings if _is_news(each.event) and (sentence := told(each))]


def _is_news(event: Event) -> bool:
    return event.afraid if isinstance(event, Fear) else not isinstance(event, Initiative)


def rolls_in(happening: Happening) -> Iterator[LabelledDice]:
    event = happening.event
    match event:
        case Strike():
            yield from _rolls_of_a_strike(happening.participants_in(event.action), happening.results)
        case Fear() if event.dice is not None:
            fighter = happening.after.fighter(event.who)
            label = tr("{name} faces Fear", name=fighter.name)
            yield LabelledDice(label, event.dice, tn_of_fear(fighter.fear_tested))
        case Initiative():
            yield LabelledDice(tr("initiative for {name}", name=event.who), event.dice)
        case TakeStance() if event.full_defense is not None:
            yield LabelledDice(tr("Full Defense for {name}", name=event.who), event.full_defense)


def declared_in_words(declared: DeclaredAction) -> str:
    """The plan comes after the weapon, if that is not the one in hand."""
    if declared.spell:
        return say(words_for(declared.plan, declared.spell.name))
    if declared.situation.weapon:
        weapon = in_hand(declared.situation.armed(declared.actor.character))
        return say((weapon.name, *words_for(declared.plan)))
    return say(words_for(declared.plan))


def bonus_in_words(bonus: Source) -> str:
    return amount_in_words(Amount(bonus.rolled, bonus.kept, bonus.bonus))


def _result_in_words(participants: Participants, result: AttackResult) -> str:
    actor, target, spell = participants
    values = {
        "attacker": actor.name,
        "target": target.name,
        "total": total_of(result.attack),
        "tn": result.tn,
    }
    if spell and not result.is_a_hit:
        return tr("{attacker} fails to cast {spell}: {total} against TN {tn}.", spell=spell.name, **values)
    if spell:
        attack = tr(
            "{attacker} casts {spell} on {target}: {total} against TN {tn}.", spell=spell.name, **values
        )
    elif result.is_a_hit:
        attack = tr("{attacker} hits {target}: {total} against TN {tn}.", **values)
    else:
        return tr("{attacker} misses {target}: {total} against TN {tn}.", **values)

    if spell and spell.heal:
        return f"{attack} {_healed(-result.wounds)}"
    if result.damage is None:
        return attack
    damage = str(total_of(result.damage))
    if result.feint:
        damage = tr("{total} + {bonus} for the Feint", total=damage, bonus=result.feint)
    dealt = tr_counted(
        "Damage {damage} deals {count} wound.",
        "Damage {damage} deals {count} wounds.",
        result.wounds,
        damage=damage,
    )
    return f"{attack} {dealt}"


def _healed(wounds: int) -> str:
    return tr_counted("That heals {count} wound.", "That heals {count} wounds.", wounds)


def _what_befalls(
    event: Event,
    was: Fighter,
    now: Fighter,
    armor_tn: int | None,
) -> str:
    name = now.name
    match event:
        case Leave():
            return tr("{name} leaves the fight.", name=name)
        case HangBack() if event.on:
            return tr("{name} hangs back.", name=name)
        case HangBack():
            return tr("{name} steps into the melee.", name=name)
        case FirstTarget() if event.on:
            return tr("{name} is now the first target.", name=name)
        case FirstTarget():
            return tr("{name} is no longer the first target.", name=name)
        case Fear() if now.is_routed:
            return tr(
                "{name} fails against Fear {fear} by 15 or more, and flees or cowers.",
                name=name,
                fear=now.fear_tested,
            )
        case Fear() if event.afraid:
            return tr("{name} gives in to Fear {fear}.", name=name, fear=now.fear_tested)
        case Fear():
            return tr("{name} resists Fear {fear}.", name=name, fear=now.fear_tested)
        case Initiative():
            return tr("{name} has initiative {total}.", name=name, total=now.initiative)
        case TakeStance():
            return tr(
                "{name} takes a stance: {stance}, Armor TN {tn}.",
                name=name,
                stance=stance_of(now),
                tn=armor_tn,
            )
        case SpendVoid(on=VoidUse.ARMOR_TN):
            return tr("{name} spends a Void point: Armor TN {tn} for this round.", name=name, tn=armor_tn)
        case SpendVoid():
            return tr_counted(
                "{name} spends a Void point and takes {count} wound fewer.",
                "{name} spends a Void point and takes {count} wounds fewer.",
                was.wounds - now.wounds,
                name=name,
            )
        case SetVoid():
            return tr_counted(
                "{name} has {count} Void point.", "{name} has {count} Void points.", event.points, name=name
            )
        case SetSlots():
            return tr("The spell slots are set anew for {name}.", name=name)
        case Wounds():
            return tr(
                "{name} goes from {before} wounds to {after}.", name=name, before=was.wounds, after=now.wounds
            )
        case Switch() if event.on:
            return tr("{name} now uses {ability}.", name=name, ability=printable(event.ability))
        case Switch():
            return tr("{name} no longer uses {ability}.", name=name, ability=printable(event.ability))
        case Bonus() if now.bonus:
            return tr("{name} gets {bonus} on the next roll.", name=name, bonus=bonus_in_words(now.bonus))
    return tr("{name} has no bonus on the next roll.", name=name)


def stance_of(fighter: Fighter) -> str:
    return stance_in_words(fighter.stance) if fighter.full_defense is None else tr("Full Defense")


def _change_of_state(was: Fighter, now: Fighter) -> list[str]:
    if now.is_dead and not was.is_dead:
        return [tr("{name} dies.", name=now.name)]
    if now.is_down and not was.is_down:
        return [tr("{name} is Down.", name=now.name)]
    if was.is_down and not now.is_down:
        return [tr("{name} is back in the fight.", name=now.name)]
    return []


def _rolls_of_a_strike(participants: Participants, results: Sequence[AttackResult]) -> Iterator[LabelledDice]:
    actor, target, spell = participants
    names = {"attacker": actor.name, "target": target.name}
    for result in results:
        if spell:
            label = tr("{attacker} casts {spell}", attacker=actor.name, spell=spell.name)
        else:
            label = tr("{attacker} attacks {target}", **names)
        yield LabelledDice(label, result.attack, result.tn)
        if result.damage is not None:
            yield LabelledDice(tr("{attacker}'s damage on {target}", **names), result.damage)
