"""The effects that a sheet, a manoeuvre or a spell puts on somebody."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from rollkeep.base import Phrase
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.character import Character
from rollkeep.combat.character.effects.effect import LARGEST_NUMBER, Activity, Effect, Effects, altered
from rollkeep.combat.character.effects.passing import MOST_EFFECTS, with_effects
from rollkeep.combat.character.effects.reading import as_an_effect
from rollkeep.combat.character.effects.table import CONDITIONS, MOUNTED
from rollkeep.combat.character.in_force import number_in
from rollkeep.combat.character.masteries import masteries_of_round_1
from rollkeep.combat.character.spells import Spell
from rollkeep.errors import RollkeepError

_BETTER_WHEN_LOWER = ("every_tn", "action_tn", "wound_penalty")
_HARMFUL_FLAGS = ("helpless", "reflexes_count_once")


def effects_on_the_sheet(character: Character) -> Effects:
    return (MOUNTED,) if character.mounted else ()


def effects_at_the_start(character: Character) -> Effects:
    """A character who is there in round 1 has these. The exact fight leaves them out."""
    return (*effects_on_the_sheet(character), *masteries_of_round_1(character))


def as_put_on(effect: Effect, bearer: Character) -> Effect:
    """An effect that forbids a weapon, and names none, forbids the one that its bearer has in hand."""
    if Activity.WEAPON in effect.forbids and effect.weapon is None:
        return altered(effect, weapon=bearer.weapon)
    return effect


def checked_effects(bearer: Character, given: Iterable[Effect | str]) -> Effects:
    """Each is an effect or its line of text, and one may come without a list. This raises `RollkeepError`."""
    listed = [given] if isinstance(given, str) or not isinstance(given, Iterable) else given
    effects = with_effects((), *(as_put_on(as_an_effect(each), bearer) for each in listed))
    require_few_enough(effects)
    return effects


def require_few_enough(effects: Effects) -> None:
    if len(effects) > MOST_EFFECTS:
        raise RollkeepError(Phrase("a fighter can be given {most} effects at most", most=MOST_EFFECTS))


@lru_cache(maxsize=256)
def effects_of_a_spell(spell: Spell, caster: Character) -> Effects:
    """The figures in its amounts are the caster's. Its rounds take the place of a condition's recovery."""
    effects = []
    if spell.effect:
        effects.append(Effect(spell.name, _worked_out(spell.effect, caster), rounds=spell.rounds))
    if spell.condition and spell.rounds:
        effects.append(replace(CONDITIONS[spell.condition], rounds=spell.rounds, recovery=()))
    elif spell.condition:
        effects.append(CONDITIONS[spell.condition])
    return tuple(effects)


def is_hostile(spell: Spell, caster: Character) -> bool:
    """A spell is for enemies if it hurts or can be resisted, or if what it gives is harmful."""
    if spell.caster_only or spell.heal:
        return False
    if spell.damage or spell.resist:
        return True
    return any(map(is_harmful, effects_of_a_spell(spell, caster)))


def is_harmful(effect: Effect) -> bool:
    """An effect is harmful if more of what it does hinders than helps."""
    ability = effect.ability
    helpfulness = -1 if effect.forbids else 0
    for key, value in (*ability.changes.items(), *ability.skills.items()):
        is_more = not isinstance(value, Amount) or (value.rolled + value.kept or value.number) >= 0
        is_better_lower = key in _BETTER_WHEN_LOWER or key in _HARMFUL_FLAGS
        helpfulness += 1 if is_more != is_better_lower else -1
    return helpfulness < 0


def _worked_out(effect: Effect, caster: Character) -> dict[str, object]:
    def plain(amount: Amount) -> Amount:
        number = max(-LARGEST_NUMBER, min(number_in(amount, caster), LARGEST_NUMBER))
        return Amount(amount.rolled, amount.kept, number)

    ability = effect.ability
    amounts = {key: plain(each) for key, each in ability.changes.items() if isinstance(each, Amount)}
    return {**effect.changes, **amounts, "skills": {key: plain(each) for key, each in ability.skills.items()}}
