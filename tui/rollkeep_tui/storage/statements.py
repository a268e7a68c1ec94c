"""A sheet's text as a list of statements, each of which can be rewritten without touching the others.

tomlkit can edit a whole document, but it crashes or loses keys where a table is written in several
places, and it refuses the keys without quotes that we accept. So it only writes values here, and
tomli, which reads the sheets, says where a statement, a key or a comment ends.
"""

import re
from typing import NamedTuple

import tomli
import tomlkit

from rollkeep.base import Document
from rollkeep.combat.importing.sheet import sheet_path
from rollkeep.combat.importing.typed_toml import as_toml

Keys = tuple[str, ...]
"""The way to a value from the top of the sheet, such as `("skills", "stealth", "rank")`.

An ability's number is one of its keys, as in `("abilities", "0", "name")`.
"""


ABILITIES: Keys = ("abilities",)
"""The one list of tables in a sheet."""


class Remark(NamedTuple):
    """A blank line, or a comment on a line of its own."""

    text: str


class Header(NamedTuple):
    """A line such as `[skills.stealth]`. Its keys are spelt as they were typed."""

    text: str
    keys: Keys


class Entry(NamedTuple):
    """`key = value`, on one line or several. `keys` starts with those of `table`, the header above it."""

    text: str
    keys: Keys
    table: Keys

    @property
    def value(self) -> object:
        *outer_keys, last_key = self.keys[len(self.table) :]
        table = tomli.loads(as_toml(self.text))
        for key in outer_keys:
            table = table[key]
        return table[last_key]

    def with_value(self, value: object) -> "Entry":
        """The entry with another value. Comments inside the value stay only beside an array's items."""
        start = _value_start(self.text)
        end = _value_end(self.text)
        if isinstance(value, list) and isinstance(self.value, list):
            written = _changed_array(self.text[start:end], value)
        else:
            written = _written(value)
        return self._replace(text=self.text[:start] + written + self.text[end:])


Statement = Remark | Header | Entry


def split(text: str) -> list[Statement]:
    """The statements of a valid sheet, whose lines end in a line feed alone."""
    statements: list[Statement] = []
    table: Keys = ()
    pending: list[str] = []
    abilities_so_far = 0
    for line in text.split("\n"):
        pending.append(line)
        source = "\n".join(pending)
        content = _read(source)
        if content is None:  # the value goes on in the next line
            continue
        pending = []
        if not content:
            statements.append(Remark(source))
        elif source.lstrip().startswith("["):
            table = _keys_in(content)
            if source.lstrip().startswith("[["):
                abilities_so_far += 1
            if abilities_so_far and sheet_path(table[:1]) == ABILITIES:
                table = (table[0], str(abilities_so_far - 1), *table[1:])
            statements.append(Header(source, table))
        else:
            with_a_plain_value = source[: _value_start(source)] + "0"  # an inline table would add its keys
            own_keys = _keys_in(_read(with_a_plain_value))
            statements.append(Entry(source, table + own_keys, table))
    return statements


def new_header(keys: Keys) -> Header:
    return Header(f"[{tomlkit.key(keys).as_string()}]", keys)


def new_ability(typed_key: str, table: Document) -> list[Statement]:
    """Its header and its entries. They have no number, since they are not looked for again."""
    header = Header(f"[[{tomlkit.key(typed_key).as_string()}]]", (typed_key, ""))
    return [header, *(new_entry((*header.keys, key), header.keys, value) for key, value in table.items())]


def new_entry(keys: Keys, table: Keys, value: object) -> Entry:
    """An entry to stand under the header of `table`."""
    key = tomlkit.key(keys[len(table) :]).as_string()
    return Entry(f"{key} = {_written(value)}", keys, table)


def comments_in(statement: Statement) -> list[str]:
    """Each from its # to the end of its line."""
    return [statement.text[start:end] for start, end in _comment_spans(statement.text)]


def _read(text: str) -> Document | None:
    """What the text holds; None if it is not whole TOML."""
    try:
        return tomli.loads(as_toml(text))
    except tomli.TOMLDecodeError:
        return None


def _keys_in(content: object) -> Keys:
    """The keys of tables that are nested one in the other."""
    keys = []
    while isinstance(content, dict) and content:
        [(key, content)] = content.items()
        keys.append(key)
    return tuple(keys)


def _value_start(entry: str) -> int:
    """Where the value begins: past the first = that is not inside a quoted key."""
    equals = entry.index("=")
    while _read(entry[:equals] + "= 0") is None:
        equals = entry.index("=", equals + 1)
    return len(entry) - len(entry[equals + 1 :].lstrip())


def _value_end(entry: str) -> int:
    for start, end in _comment_spans(entry):
        if end == len(entry):
            return len(entry[:start].rstrip())
    return len(entry.rstrip())


def _comment_spans(text: str) -> list[tuple[int, int]]:
    """A # starts a comment if the statement means the same without the rest of that line."""
    meaning = _read(text)
    ends_to_starts: dict[int, int] = {}
    for mark in re.finditer("#(?=(.*))", text):
        start = mark.start()
        end = mark.end(1)
        if end not in ends_to_starts and _read(text[:start] + text[end:]) == meaning:
            ends_to_starts[end] = start
    return [(start, end) for end, start in ends_to_starts.items()]


def _changed_array(source: str, items: list[object]) -> str:
    """Change an array item by item, so that it keeps its lines and their comments."""
    array = tomlkit.array(as_toml(source))
    while len(array) > len(items):
        array.pop()
    for index, item in enumerate(items):
        if index == len(array):
            array.append(tomlkit.value(_written(item)))
        elif array[index] != item:
            array[index] = tomlkit.value(_written(item))
    written = array.as_string()
    if _read(f"array = {written}") is None:  # tomlkit forgets a comma before some comments
        return _written(items)
    return written


def _written(value: object) -> str:
    """A value as TOML, on one line."""
    if isinstance(value, dict):
        pairs = [f"{tomlkit.key(key).as_string()} = {_written(each)}" for key, each in value.items()]
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_written, value)) + "]"
    written: str = tomlkit.item(value).as_string()
    # A no-break space that is written as itself is read as a plain space.
    return written.replace("\xa0", r"\u00a0").replace("\u202f", r"\u202f")
