"""The text of a sheet, in which values are set and removed. All else stays as the person wrote it."""

from collections import Counter

from rollkeep.base import Document
from rollkeep.combat.importing.sheet import sheet_path
from rollkeep_tui.storage.statements import (
    ABILITIES,
    Entry,
    Header,
    Keys,
    Remark,
    Statement,
    comments_in,
    new_ability,
    new_entry,
    new_header,
    split,
)

_BYTE_ORDER_MARK = "\ufeff"


class SheetText:
    """It starts from a valid sheet. Keys are found in any spelling, and in either language."""

    def __init__(self, text: str) -> None:
        self._mark = _BYTE_ORDER_MARK if text.startswith(_BYTE_ORDER_MARK) else ""
        self._line_end = "\r\n" if "\r\n" in text else "\n"
        plain = text.removeprefix(_BYTE_ORDER_MARK).replace("\r\n", "\n")
        self._statements = split(plain.removesuffix("\n"))

    def __str__(self) -> str:
        plain = "".join(f"{statement.text}\n" for statement in self._statements)
        return self._mark + plain.replace("\n", self._line_end)

    def has_table(self, keys: Keys) -> bool:
        """Whether these keys lead to a table, in any of the ways to write one."""
        if self._entry_holding(keys):
            return isinstance(self.value(keys), dict)
        return bool(self._statements_under(keys))

    def has_value(self, keys: Keys) -> bool:
        return self.value(keys) is not None

    def value(self, keys: Keys) -> object:
        """As it was typed; None if these keys lead to no entry, nor into one."""
        entry = self._entry_holding(keys)
        if entry is None:
            return None
        return _value_at(entry.value, keys, depth=len(entry.keys))

    def set(self, keys: Keys, value: object) -> None:
        if entry := self._entry_holding(keys):
            self._change(entry, keys, value)
        else:
            self._add(keys, value)

    def remove(self, keys: Keys) -> None:
        """Remove a value or a whole table. Its comments stay."""
        for statement in self._statements_under(keys):
            self._replace(statement, [])
        if entry := self._entry_holding(keys):
            self._change(entry, keys, None)

    def add_ability(self, table: Document, before: int | None) -> None:
        """Under a header of its own: before the ability of this number, or else at the end."""
        others = self._statements_under(ABILITIES)
        (typed_key,) = others[0].keys[:1] if others else ABILITIES
        section = new_ability(typed_key, table)
        if before is None:
            self._statements += [Remark(""), *section]
            return
        header, *_ = self._statements_under((*ABILITIES, str(before)))
        index = self._statements.index(header)
        while _is_a_comment(self._statements[index - 1]):  # which is about the ability below it
            index -= 1
        self._statements[index:index] = [*section, Remark("")]

    def _entry_holding(self, keys: Keys) -> Entry | None:
        """The entry of these very keys, or that of an inline table where they belong."""
        for statement in self._statements:
            if isinstance(statement, Entry) and _starts_with(keys, statement.keys):
                return statement
        return None

    def _statements_under(self, keys: Keys) -> list[Header | Entry]:
        return [
            statement
            for statement in self._statements
            if not isinstance(statement, Remark) and _starts_with(statement.keys, keys)
        ]

    def _change(self, entry: Entry, keys: Keys, value: object) -> None:
        changed = entry.with_value(_with_value_at(entry.value, keys, len(entry.keys), value))
        self._replace(entry, [changed])

    def _replace(self, old: Statement, new: list[Statement]) -> None:
        """A comment that the new statements lack gets a line of its own, above them."""
        comments = Counter(comments_in(old))
        for statement in new:
            comments.subtract(comments_in(statement))
        index = self._statements.index(old)
        self._statements[index : index + 1] = [*map(Remark, comments.elements()), *new]

    def _add(self, keys: Keys, value: object) -> None:
        """A new key goes after the last of its table."""
        table = keys[:-1]
        last = self._last_of(table) or self._add_header(table)
        header = last.table if isinstance(last, Entry) else last.keys
        typed_keys = (*last.keys[: len(table)], keys[-1])
        self._statements.insert(self._statements.index(last) + 1, new_entry(typed_keys, header, value))

    def _last_of(self, table: Keys) -> Header | Entry | None:
        """The last statement after which a key of this table may stand: none under a deeper header."""
        for statement in reversed(self._statements_under(table)):
            header = statement.table if isinstance(statement, Entry) else statement.keys
            if len(header) <= len(table):
                return statement
        return None

    def _add_header(self, table: Keys) -> Header:
        if deeper := self._statements_under(table):  # `[Skills.stealth]` has chosen the spelling
            table = deeper[0].keys[: len(table)]
        header = new_header(table)
        self._statements += [Remark(""), header]
        return header


def _is_a_comment(statement: Statement) -> bool:
    return isinstance(statement, Remark) and bool(statement.text.strip())


def _starts_with(keys: Keys, start: Keys) -> bool:
    return sheet_path(keys[: len(start)]) == sheet_path(start)


def _spelling(table: Document, keys: Keys) -> str:
    """That of the last key, in the inline table that the others lead to."""
    *outer_keys, last_key = keys
    return next((typed for typed in table if _starts_with((*outer_keys, typed), keys)), last_key)


def _value_at(value: object, keys: Keys, depth: int) -> object:
    """What the keys lead to, if anything. The first `depth` of them lead to this inline table."""
    if depth == len(keys):
        return value
    if not isinstance(value, dict):
        return None
    return _value_at(value.get(_spelling(value, keys[: depth + 1])), keys, depth + 1)


def _with_value_at(table: object, keys: Keys, depth: int, value: object) -> object:
    """A copy of such an inline table, in which the keys lead to the value. None removes the last key."""
    if depth == len(keys):
        return value
    assert isinstance(table, dict)
    typed = _spelling(table, keys[: depth + 1])
    changed = table | {typed: _with_value_at(table.get(typed, {}), keys, depth + 1, value)}
    return {key: each for key, each in changed.items() if each is not None}
