"""From a few letters, or a whole line, to the effects that a game master may mean."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rollkeep.base import name_key
from rollkeep.combat import Effect, read_effect
from rollkeep.combat.character.effects.effect import Until, counting_once
from rollkeep.combat.character.effects.passing import has
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.encounter import AddEffect, EndEffect
from rollkeep.encounter.state.fighter import Fighter
from rollkeep_tui.present.common.language import say


class EffectChoice(NamedTuple):
    """A choice puts an effect on a fighter, or ends one that it has."""

    effect: Effect
    is_an_end: bool = False

    def lasting(self, end: str) -> "EffectChoice":
        """A number of rounds, or an `Until`, takes the place of the effect's own end. A blank leaves it."""
        if self.is_an_end or not end:
            return self
        if end.isdigit():
            until = Until.HAND if self.effect.until in (Until.NEXT_ROLL, Until.REST) else self.effect.until
            return EffectChoice(replace(self.effect, rounds=int(end), until=until, recovery=()))
        return EffectChoice(replace(self.effect, rounds=None, until=Until(end), recovery=()))

    def events_for(self, fighters: Sequence[Fighter]) -> list[AddEffect | EndEffect]:
        name = self.effect.name
        if self.is_an_end:
            return [EndEffect(each.name, name) for each in fighters if has(each.effects, name)]
        return [AddEffect(each.name, self.effect) for each in fighters]


def choices_for(typed: str, fighters: Sequence[Fighter]) -> list[EffectChoice]:
    """The fighters' own effects come first, and then the conditions, of those whose name starts as typed.

    If none does, the text is read as an effect, which may raise `RollkeepError`.
    """
    borne = counting_once(tuple(effect for each in fighters for effect in each.effects))
    own = [EffectChoice(effect, is_an_end=True) for effect in borne]
    new = [
        EffectChoice(effect)
        for effect in CONDITIONS.values()
        if not all(has(each.effects, effect.name) for each in fighters)
    ]
    is_an_amount = typed.lstrip()[:1] in tuple("+-−–")
    for is_like in (_starts_so, _has_a_word_that_starts_so):
        found = [each for each in (*own, *new) if is_like(say(each.effect.name), name_key(typed))]
        if found and not is_an_amount:
            return found
    return [EffectChoice(read_effect(typed))]


def _starts_so(name: str, key: str) -> bool:
    return name_key(name).startswith(key)


def _has_a_word_that_starts_so(name: str, key: str) -> bool:
    return f"_{key}" in name_key(name)
