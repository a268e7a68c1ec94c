"""An effect as a record holds it: whole, so that a corrected condition never changes a saved fight."""

from dataclasses import fields

from rollkeep.base import Document, checked_instance
from rollkeep.combat.character.effects.effect import Effect
from rollkeep.combat.character.effects.table import the_games_name
from rollkeep.encounter.tracker.record.parts import checked_keys

_OPTIONAL_KEYS = [field.name for field in fields(Effect) if field.name != "name"]
_BARE = Effect("?")


def written_effect(effect: Effect) -> Document:
    """What is as for a bare name is left out."""
    values = {key: getattr(effect, key) for key in _OPTIONAL_KEYS}
    written = {key: value for key, value in values.items() if value != getattr(_BARE, key)}
    if effect.then:
        written["then"] = [written_effect(each) for each in effect.then]
    return {"name": effect.name, **written}


def read_written_effect(written: object) -> Effect:
    """This reverses `written_effect`. It raises `RollkeepError`."""
    parts = checked_keys(written, needed=["name"], optional=_OPTIONAL_KEYS)
    following = checked_instance("then", parts.get("then", []), list)
    for each in following:
        checked_keys(each, needed=["name"], optional=[key for key in _OPTIONAL_KEYS if key != "then"])
    name = the_games_name(checked_instance("name", parts["name"], str))
    values: Document = {"name": name, "then": [read_written_effect(each) for each in following]}
    return Effect(**parts | values)
