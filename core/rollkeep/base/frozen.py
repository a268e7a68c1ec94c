"""Help for values that must never change once they are made."""

from typing import NoReturn, Self, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


def set_fields(frozen: object, **checked: object) -> None:
    """A frozen dataclass calls this in `__post_init__`, to keep each field as its check gave it."""
    vars(frozen).update(checked)


class FrozenDict(dict[Key, Value]):
    """This dict raises `TypeError` at any change. `copy` and `|` give an ordinary dict.

    Unlike `MappingProxyType`, it can be pickled, copied and written as JSON.
    """

    def _refuse(self, *arguments: object, **keywords: object) -> NoReturn:
        raise TypeError("this table cannot change; give a changed copy to dataclasses.replace")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[Self], tuple[dict[Key, Value]]]:
        """Pickle would otherwise fill an empty one, item by item."""
        return type(self), (dict(self),)
