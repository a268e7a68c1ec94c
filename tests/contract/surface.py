"""The library's public names, with the parameters of those that can be called."""

import inspect
from dataclasses import fields, is_dataclass

import rollkeep
import rollkeep.game


def parameters(function):
    """Each is its name, its kind, and its default as text, or None if it has none."""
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
    names |= {field.name for field in fields(kind)} if is_dataclass(kind) else set()
    return sorted(name for name in names if not name.startswith("_"))


def surface():
    found = {}
    for package in (rollkeep, rollkeep.game):
        for name in package.__all__:
            value, path = getattr(package, name), f"{package.__name__}.{name}"
            found[path] = [] if name == "Bar" else parameters(value)  # an enum's signature is Python's own
            for member in members(value) if inspect.isclass(value) else ():
                found[f"{path}.{member}"] = parameters(getattr(value, member, None))
    return found
