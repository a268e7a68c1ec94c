"""The library's public names, with the parameters of those that can be called."""

import inspect
from dataclasses import fields, is_dataclass
from enum import Enum

import rollkeep
import rollkeep.combat
import rollkeep.encounter
import rollkeep.game


def parameters(function):
    """Each is its name, its kind, and its default as text, or None if it has none."""
    if inspect.isclass(function) and issubclass(function, Enum):  # its signature is Python's own
        return []
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):  # not callable, or built in
        return []
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in found
    ]


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("rollkeep")]
    names = {name for base in ours for name in vars(base)}
    if is_dataclass(kind):
        names |= {field.name for field in fields(kind)}
    return sorted(name for name in names if not name.startswith("_"))


def surface():
    found = {}
    for package in (rollkeep, rollkeep.combat, rollkeep.encounter, rollkeep.game):
        for name in package.__all__:
            value = getattr(package, name)
            path = f"{package.__name__}.{name}"
            found[path] = parameters(value)
            for member in members(value) if inspect.isclass(value) else ():
                found[f"{path}.{member}"] = parameters(getattr(value, member, None))
    return found


def flags():
    """Each command's options, with the values of those that take a choice."""
    from rollkeep_tui.cli import cli

    found = {}
    for name in cli.list_commands(None):
        options = [each for each in cli.get_command(None, name).params if each.param_type_name == "option"]
        found[name] = {
            flag: list(getattr(each.type, "choices", [])) for each in options for flag in each.opts
        }
    return found
