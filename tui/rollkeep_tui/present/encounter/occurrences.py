"""The sentences for acts, contests, duels and effects. `narration.py` puts an event's story together."""

from collections.abc import Iterator, Sequence

from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.effects.table import GUARDED
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.rules.hits import AttackResult, Dice, total_of
from rollkeep.encounter import Do, DuelStep, Strike
from rollkeep.encounter.state.duel import DuelStage
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.encounter import Happening, Participants
from rollkeep.encounter.tracker.events import Act
from rollkeep_tui.present.character.effects import effect_in_words, is_a_condition, is_routine
from rollkeep_tui.present.common.language import tr, tr_counted


def whose_turn_it_was(happening: Happening) -> str:
    turn = happening.before.turn_begun or happening.before.turn or happening.after.turn_begun
    assert turn, "an act and a contest for control are a part of a turn"
    return turn.who


def act_in_words(event: Do, happening: Happening) -> str:
    after = happening.after
    name = whose_turn_it_was(happening)
    other = happening.before.grappled_by(happening.before.fighter(name))
    target = (
        other.name
        if other and event.act in (Act.HIT, Act.THROW)
        else after.fighter(event.target or name).name
    )
    match event.act:
        case Act.STAND_UP:
            return tr("{name} stands up.", name=name)
        case Act.PICK_UP | Act.DRAW:
            weapon = in_hand(after.fighter(name).character).name
            return tr("{name} takes a weapon in hand: {weapon}.", name=name, weapon=weapon)
        case Act.GUARD:
            return tr("{name} guards {target}.", name=name, target=target)
        case Act.CENTER:
            return tr("{name} takes the Center stance.", name=name)
        case Act.CENTER_ON_DAMAGE:
            return tr("{name} keeps Center's bonus for the damage.", name=name)
        case Act.DELAY:
            return tr("{name} delays.", name=name)
        case Act.GRAPPLE:
            return _grapple_in_words(name, target, happening.results[0])
        case Act.HIT:
            return tr("{name} hits {target} in the grapple.", name=name, target=target)
        case Act.THROW:
            return tr("{name} throws {target} to the ground.", name=name, target=target)
        case Act.BREAK:
            return tr("{name} breaks the grapple.", name=name)


def _grapple_in_words(name: str, target: str, result: AttackResult) -> str:
    values = {"name": name, "target": target, "total": total_of(result.attack), "tn": result.tn}
    if result.is_a_hit:
        return tr("{name} grapples {target}: {total} against TN {tn}.", **values)
    return tr("{name} fails to grapple {target}: {total} against TN {tn}.", **values)


def control_in_words(dice: Sequence[Dice], happening: Happening) -> str:
    mine, theirs = map(total_of, dice)
    values = {"name": whose_turn_it_was(happening), "mine": mine, "theirs": theirs}
    if mine > theirs:
        return tr("{name} controls the grapple: {mine} against {theirs}.", **values)
    return tr("{name} has no control, and loses the turn: {mine} against {theirs}.", **values)


def contest_in_words(strike: Strike, participants: Participants) -> str:
    totals = [total_of(dice) for dice in strike.contest]
    if participants.spell is None and len(totals) == 2:
        return tr("Strength: {mine} against {theirs}.", mine=totals[0], theirs=totals[1])
    names = [participants.actor.name, strike.action.target, *strike.action.others][-len(totals) :]
    rolls = tuple(f"{name} ({total})" for name, total in zip(names, totals, strict=False))
    return tr("Contest: {rolls}.", rolls=rolls) if rolls else ""


def duel_step_in_words(step: DuelStep, happening: Happening) -> Iterator[str]:
    """A Strike's own result is told as any attack's is, before this."""
    was = happening.before.last_duel
    now = happening.after.last_duel
    assert was
    assert now
    if not was.is_striking:
        mine, theirs = map(total_of, step.dice)
        stage = tr("Assessment") if was.stage is DuelStage.ASSESSMENT else tr("Focus")
        values = {"first": was.first, "second": was.second, "mine": mine, "theirs": theirs}
        yield tr("{stage}: {first} {mine}, {second} {theirs}.", stage=stage, **values)
    if was.stage is DuelStage.ASSESSMENT and now.assessment_won_by:
        yield tr("{name} has more dice for the Focus.", name=now.assessment_won_by)
    elif was.stage is DuelStage.FOCUS and now.is_kharmic:
        yield tr("It is a kharmic strike.")
    elif was.stage is DuelStage.FOCUS:
        yield tr("{name} strikes first.", name=now.first)
    if now.winner:
        yield tr("{name} draws first blood, and wins the duel.", name=now.winner)
    elif now.stage is DuelStage.OVER and not now.is_to_the_death:
        yield tr("Nobody wins the duel.")


def wounds_taken(names: Sequence[str], before: Scene, after: Scene) -> Iterator[str]:
    for name in names:
        wounds = after.fighter(name).wounds - before.fighter(name).wounds
        yield tr_counted(
            "{name} takes {count} wound.",
            "{name} takes {count} wounds.",
            wounds,
            name=after.fighter(name).name,
        )


def gain_in_words(name: str, effect: Effect) -> str:
    if is_a_condition(effect):
        return tr("{name} is now {condition}.", name=name, condition=effect.name)
    return tr("{name} gets {effect}: {words}.", name=name, effect=effect.name, words=effect_in_words(effect))


def end_in_words(name: str, effect: Effect) -> str:
    if is_a_condition(effect):
        return tr("{name} is no longer {condition}.", name=name, condition=effect.name)
    return tr("{effect} ends for {name}.", name=name, effect=effect.name)


def effects_gained(before: Scene, after: Scene) -> Iterator[str]:
    """What goes without saying is left out, and so are the dead."""
    for was, now in zip(before.fighters, after.fighters, strict=False):
        if now.effects is not was.effects and not now.is_dead:
            new = [each for each in now.effects if each not in was.effects and not is_routine(each)]
            yield from (gain_in_words(now.name, each) for each in new)


def effects_ended(before: Scene, after: Scene, tells_all: bool = False) -> Iterator[str]:
    """What goes without saying is left out, and so are the fallen."""
    for was, now in zip(before.fighters, after.fighters, strict=False):
        if now.effects is not was.effects and (tells_all or now.is_standing):
            names = {each.name for each in now.effects}
            for effect in was.effects:
                if effect.name not in names and (
                    tells_all or not is_routine(effect) or effect.name == GUARDED.name
                ):
                    yield end_in_words(now.name, effect)
