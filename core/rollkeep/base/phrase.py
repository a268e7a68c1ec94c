"""Sentences that a front end can say in another language. The core itself has no locale."""

from string import Formatter
from typing import Any, Self


class PhraseFormatter(Formatter):
    """Fills a template. A tuple is written as a list."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple):
            return ", ".join(self.format_field(each, format_spec) for each in value)
        return format(value, format_spec)


_ENGLISH = PhraseFormatter()


class Phrase(str):
    """Is its English text, and remembers the template and the values that made it.

    A template is a literal, and a whole sentence or label with named fields. Users' text goes in a value.
    """

    template: str
    plural: str | None = None
    values: dict[str, Any]

    def __new__(cls, template: str, /, **values: Any) -> Self:
        phrase = super().__new__(cls, _ENGLISH.vformat(template, (), values) if values else template)
        phrase.template, phrase.values = template, values
        return phrase

    @classmethod
    def counted(cls, one: str, several: str, count: int, /, **values: Any) -> Self:
        """A phrase whose wording follows its field `count`."""
        phrase = cls(one if count == 1 else several, count=count, **values)
        phrase.template, phrase.plural = one, several
        return phrase

    def __reduce__(self) -> tuple[Any, ...]:
        return Phrase, (str(self),), vars(self)
