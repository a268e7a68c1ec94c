"""Sentences that a front end can say in another language. The core itself has no locale."""

from string import Formatter
from typing import Self


class PhraseFormatter(Formatter):
    """This formatter fills a template, and writes a tuple as a list."""

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, tuple):
            return ", ".join(self.format_field(each, format_spec) for each in value)
        return format(value, format_spec)


_ENGLISH = PhraseFormatter()


class Phrase(str):
    """A phrase is an English string that remembers the template and the values that it was made from.

    A template is a literal, and a whole sentence or label with named fields. Users' text goes in a value.
    """

    template: str
    plural: str | None = None
    values: dict[str, object]

    def __new__(cls, template: str, /, **values: object) -> Self:
        english = _ENGLISH.vformat(template, (), values) if values else template
        phrase = super().__new__(cls, english)
        phrase.template = template
        phrase.values = values
        return phrase

    @classmethod
    def counted(cls, one: str, several: str, count: int, /, **values: object) -> Self:
        """The wording of this phrase follows its field `count`."""
        phrase = cls(one if count == 1 else several, count=count, **values)
        phrase.template = one
        phrase.plural = several
        return phrase

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle gets the English as it is, and then the attributes."""
        return Phrase, (str(self),), vars(self)
