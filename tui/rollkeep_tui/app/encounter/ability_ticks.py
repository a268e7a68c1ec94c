"""A character's abilities as the tick boxes of a form."""

from collections.abc import Mapping

from rollkeep.combat import Character
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.form import FormRow, is_ticked


def ability_rows(character: Character) -> list[FormRow]:
    """Abilities of one name share a tick box."""
    return [
        FormRow("", {f"ability {key}": TickBox(ability.name, ability.on)})
        for key, ability in _by_key(character).items()
    ]


def switches_in(texts: Mapping[str, str], character: Character) -> tuple[tuple[str, bool], ...]:
    """The name of each ability whose tick differs from the character, and whether it is on."""
    ticks = {key: is_ticked(texts, f"ability {key}") for key in _by_key(character)}
    return tuple((each.name, ticks[key]) for key, each in _by_key(character).items() if ticks[key] != each.on)


def _by_key(character: Character) -> dict[str, Ability]:
    return {sheet_key(ability.name): ability for ability in character.switchable}
