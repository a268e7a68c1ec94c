"""The events of an encounter, as sentences and as entries of the roll log."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rollkeep.base import Phrase, printable
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.effects.reading import as_an_effect
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.rules.fear import tn_of_fear
from rollkeep.combat.rules.hits import AttackResult, Dice, total_of
from rollkeep.combat.rules.plans import words_for
from rollkeep.encounter import (
    AddEffect,
    Bonus,
    Challenge,
    Damage,
    Do,
    DuelStep,
    Encounter,
    EndEffect,
    Fear,
    FirstTarget,
    GrappleControl,
    HangBack,
    Initiative,
    Join,
    Leave,
    NewSheet,
    NextTurn,
    Recover,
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
from rollkeep.encounter.tracker.acts import ACT_NAMES
from rollkeep.encounter.tracker.due import effect_to_recover_from
from rollkeep.encounter.tracker.duels import STAGE_NAMES
from rollkeep.encounter.tracker.encounter import Happening, Participants, happenings_of
from rollkeep.encounter.tracker.events import Act, Event, VoidUse
from rollkeep.encounter.tracker.rules import EFFECTS_OF_VOID
from rollkeep_tui.present.character.abilities import amount_in_words
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.wording import labelled
from rollkeep_tui.present.encounter import occurrences
from rollkeep_tui.present.encounter.due import stakes_in_words
from rollkeep_tui.present.fight.attacks import stance_in_words

VOID_USES = {
    VoidUse.ARMOR_TN: Phrase("Armor TN +10 for the round"),
    VoidUse.ROLL: Phrase("+1k1 on the next roll, but not damage"),
    VoidUse.DAMAGE: Phrase("+1k1 on a katana's next damage"),
    VoidUse.SKILL: Phrase("the next unskilled roll as at rank 1"),
    VoidUse.INITIATIVE: Phrase("initiative +10 for the fight"),
}


class LabelledDice(NamedTuple):
    label: str
    dice: Dice
    tn: int | None = None


def told(happening: Happening) -> str:
    """The passing of a turn within a round is not told."""
    before, _, after, *_ = happening
    sentences = list(_sentences_for(happening))
    for was, now in zip(before.fighters, after.fighters, strict=False):
        if now is not was:
            sentences += _change_of_state(was, now)
    return " ".join(filter(None, sentences))


def _sentences_for(happening: Happening) -> Iterator[str]:
    before, event, after, results, armor_tn = happening
    match event:
        case Strike():
            participants = happening.participants_in(event.action)
            yield from (_result_in_words(participants, result) for result in results)
            if results[0].damage is not None:
                yield from occurrences.wounds_taken(event.action.others, before, after)
            if any(after.fighter(name).is_standing for name in (event.action.target, *event.action.others)):
                yield occurrences.contest_in_words(event, participants)
            yield from occurrences.effects_gained(before, after)
        case Do():
            yield occurrences.act_in_words(event, happening)
            yield from occurrences.wounds_taken(
                [hit.who for hit in after.last_hits if event.act is Act.HIT], before, after
            )
        case GrappleControl():
            yield occurrences.control_in_words(event.dice, happening)
        case DuelStep():
            yield from (_result_in_words(_duellists_in(happening), result) for result in results)
            yield from occurrences.duel_step_in_words(event, happening)
        case Damage():
            yield tr("Damage {damage}.", damage=total_of(event.dice))
            yield from occurrences.wounds_taken(event.targets, before, after)
        case NextTurn():
            if event.who and after.turn_begun:
                yield tr("The turn goes to {name}.", name=after.turn_begun.who)
            elif after.round > before.round:
                yield tr("Round {number} begins.", number=after.round)
            yield from occurrences.effects_ended(before, after)
        case Join():
            yield tr("{name} joins the fight.", name=after.fighters[-1].name)
        case EndEffect():
            yield from occurrences.effects_ended(before, after, tells_all=True)
        case Recover():
            yield _recovery_in_words(before.fighter(event.who), results[0])
        case Challenge() if after.last_duel:
            yield stakes_in_words(after.last_duel)
        case _:
            yield _what_befalls(event, before.fighter(event.who), after.fighter(event.who), armor_tn)


def _duellists_in(happening: Happening) -> Participants:
    assert happening.before.last_duel
    striker, target = map(happening.before.fighter, happening.before.last_duel.striker_and_target)
    return Participants(striker, target, spell=None)


def _recovery_in_words(fighter: Fighter, result: AttackResult) -> str:
    effect = effect_to_recover_from(fighter)
    values = {"effect": effect.name if effect else "?", "total": total_of(result.attack), "tn": result.tn}
    if result.is_a_hit:
        return tr("{name} recovers ({effect}): {total} against TN {tn}.", name=fighter.name, **values)
    return tr("{name} does not recover ({effect}): {total} against TN {tn}.", name=fighter.name, **values)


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
            yield from (LabelledDice(tr("contest after a hit"), dice) for dice in event.contest)
        case Do() if event.dice is not None:
            tn = happening.results[0].tn if happening.results else None
            yield LabelledDice(
                labelled(occurrences.whose_turn_it_was(happening), ACT_NAMES[event.act]), event.dice, tn
            )
        case GrappleControl():
            yield from (LabelledDice(tr("control of the grapple"), dice) for dice in event.dice)
        case Recover():
            yield LabelledDice(tr("recovery for {name}", name=event.who), event.dice, happening.results[0].tn)
        case DuelStep() if happening.results:
            yield from _rolls_of_a_strike(_duellists_in(happening), happening.results)
        case DuelStep() if duel := happening.before.last_duel:
            for name, dice in zip(duel.names, event.dice, strict=True):
                yield LabelledDice(labelled(name, STAGE_NAMES[duel.stage]), dice)
        case Damage():
            yield LabelledDice(tr("damage"), event.dice)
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
    other_calls = declared.situation.other_calls.words
    if declared.spell:
        return say((*words_for(declared.plan, declared.spell.name), *other_calls))
    if declared.situation.weapon:
        weapon = in_hand(declared.situation.armed(declared.actor.character))
        return say((weapon.name, *words_for(declared.plan), *other_calls))
    return say((*words_for(declared.plan), *other_calls))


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
        case SpendVoid(on=VoidUse.SWAP):
            return tr(
                "{name} spends a Void point, and swaps initiative with {ally}.", name=name, ally=event.ally
            )
        case SpendVoid() if event.on in EFFECTS_OF_VOID:
            return tr("{name} spends a Void point: {words}.", name=name, words=say(VOID_USES[event.on]))
        case AddEffect():
            return occurrences.gain_in_words(name, as_an_effect(event.effect))
        case NewSheet():
            return tr("{name} goes on with the sheet as it now is.", name=name)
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
        case Bonus() if event.rolled or event.kept or event.number:
            bonus = amount_in_words(Amount(event.rolled, event.kept, event.number))
            return tr("{name} gets {bonus} on the next roll.", name=name, bonus=bonus)
    return tr("{name} has no bonus on the next roll.", name=name)


def stance_of(fighter: Fighter) -> str:
    return tr("Full Defense") if fighter.is_in_full_defense else stance_in_words(fighter.stance)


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
