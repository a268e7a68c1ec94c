"""An effect as a sentence, and as a short tag with what is left of it."""

from collections.abc import Iterable

from rollkeep.base import Phrase
from rollkeep.combat import Character, Effect
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.effects import table
from rollkeep.combat.character.effects.effect import Activity, Until
from rollkeep.combat.rules.giving import effects_at_the_start, is_harmful
from rollkeep.combat.rules.restrictions import ACTIVITY_NAMES
from rollkeep_tui.present.character.abilities import ability_in_words, all_of, amount_in_words
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import TextSpan, Tone
from rollkeep_tui.present.common.wording import clip

_LONGEST_TAG = 18
ENDS = {
    Until.NEXT_ROLL: Phrase("for the next roll"),
    Until.OWN_TURN: Phrase("until the bearer's next turn"),
    Until.GIVERS_TURN: Phrase("until the giver's next turn"),
    Until.NEW_STANCE: Phrase("until the next stance"),
    Until.STANDING_UP: Phrase("until the bearer stands up"),
    Until.PICKING_UP: Phrase("until the weapon is picked up"),
    Until.BREAK: Phrase("until a Break or a Throw"),
    Until.SOURCE: Phrase("while its source stands"),
    Until.REST: Phrase("until a night's rest"),
}


def effect_in_words(effect: Effect) -> str:
    """The words leave out its name: `-1k0 to attack; for 3 rounds`."""
    does = what_it_does(effect)
    return tr("{clause}; {rest}", clause=does, rest=end_in_words(effect)) if does else end_in_words(effect)


def what_it_does(effect: Effect) -> str:
    changes = ability_in_words(effect.ability) if effect.changes else ""
    if not effect.forbids:
        return changes
    if set(effect.forbids) >= set(table.CONDITIONS["stunned"].forbids):
        forbids = tr("no action")
    elif effect.forbids == (Activity.WEAPON,):
        forbids = tr("the weapon lies on the ground")
    else:
        activities = [say(name) for activity, name in ACTIVITY_NAMES.items() if activity in effect.forbids]
        forbids = tr("forbids {activities}", activities=all_of(activities))
    return tr("{clause}; {rest}", clause=changes, rest=forbids) if changes else forbids


def end_in_words(effect: Effect) -> str:
    ends = []
    if effect.rounds:
        ends.append(tr_counted("for {count} round", "for {count} rounds", effect.rounds))
    if effect.recovery:
        ends.append(tr("until an Earth roll makes TN {tn}", tn=effect.recovery[0]))
    if effect.until in ENDS:
        ends.append(say(ENDS[effect.until]))
    if len(ends) > 1:
        return tr("{others} or {last}", others=", ".join(ends[:-1]), last=ends[-1])
    return ends[0] if ends else tr("until it is ended by hand")


def tag_of(effect: Effect) -> TextSpan:
    """A bonus goes by its amount. The rounds that are left follow the name, or else the TN to recover."""
    name = clip(say(effect.name), _LONGEST_TAG)
    amount = amount_in_words(next(iter(effect.ability.amounts), Amount()))
    if effect.name == table.BONUS:
        name = amount
    elif effect.name == table.CHANGE_OF_TN:
        name = f"{name} {amount}"
    if effect.recovery and effect.rounds != 1:
        name = tr("{effect} (TN {tn})", effect=name, tn=effect.recovery[0])
    elif effect.rounds and not is_routine(effect):
        # NOTE: in a tag, the rounds that are left.
        name = tr("{effect} ({rounds} rd)", effect=name, rounds=effect.rounds)
    return TextSpan(name, Tone.WARNING if is_harmful(effect) else Tone.PLAIN)


def is_a_condition(effect: Effect) -> bool:
    return any(effect.name == condition.name for condition in table.CONDITIONS.values())


def is_routine(effect: Effect) -> bool:
    """The game's own effects, conditions apart, come and go with a stance, a roll or a round."""
    return isinstance(effect.name, Phrase) and not is_a_condition(effect)


def left_out_of_an_exact_answer(characters: Iterable[Character], effects: Iterable[Effect] = ()) -> str:
    """The exact fight and the exact duel know no effect. This is empty if none would bear on them."""
    own = [each for one in characters for each in effects_at_the_start(one)]
    names = tuple(dict.fromkeys(effect.name for effect in (*effects, *own)))
    return tr("Not counted here, but in an encounter: {effects}.", effects=names) if names else ""
