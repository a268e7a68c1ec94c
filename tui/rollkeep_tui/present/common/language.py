"""The language in which rollkeep speaks. See docs/development.md for writing and translating."""

import gettext
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from rollkeep import Pool, RollkeepError
from rollkeep.base import Phrase, PhraseFormatter
from rollkeep.dice.pool import marks_of

ENGLISH = "en"
DOMAIN = "rollkeep"
LOCALES = Path(__file__).parents[1] / "locales"

# NOTE: the language's own name for itself, then the name by which others would search for it.
_OWN_NAME = Phrase("English (anglais)")
# NOTE: a pool; keep to k or g, which the reader knows.
_POOL = Phrase("{rolled}k{rest}")
# NOTE: how figures are written: only the two separators are read.
_FIGURE = Phrase("1,000.5")

_LOCALES_WITHOUT_A_LANGUAGE = ("c", "posix")


class Language(PhraseFormatter):
    """Making a language reads its catalogue."""

    def __init__(self, code: str = ENGLISH) -> None:
        self.code = code
        if code == ENGLISH:
            self._catalogue = gettext.NullTranslations()
        else:
            self._catalogue = gettext.translation(DOMAIN, LOCALES, [code])
        self.name = self._catalogue.gettext(_OWN_NAME.template)  # plain text, which nothing translates again
        _, between_thousands, before_decimals, _ = re.split("1|000|5", self._catalogue.gettext(_FIGURE))
        self._separators = str.maketrans({",": between_thousands, ".": before_decimals})

    def fill(self, template: str, plural: str | None, values: Mapping[str, object]) -> str:
        """Translate a template and fill it. With a plural, the value `count` chooses the form."""
        if plural is None:
            text = self._catalogue.gettext(template)
        else:
            count = values["count"]
            assert isinstance(count, int)
            text = self._catalogue.ngettext(template, plural, count)
        return self.vformat(text, (), values) if values else text

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, Phrase):
            return self.fill(value.template, value.plural, value.values)
        if isinstance(value, RollkeepError):
            return self.format_field(value.args[0], format_spec)
        if isinstance(value, Pool):
            return self.pool_like(value, str(value.rolled), str(value.kept))
        text = super().format_field(value, format_spec)
        if isinstance(value, int | float):
            return text.translate(self._separators)
        return text

    def pool_like(self, pool: Pool, rolled: str, kept: str) -> str:
        """This gives a pool's notation, with these texts as its numbers of dice."""
        marks, words = marks_of(pool)
        lowest = "l" if pool.keep_lowest else ""
        dice = self.dice(rolled, rest=lowest + kept + marks)
        return " ".join([dice, *(self.format_field(word, "") for word in words)])

    def dice(self, rolled: str, rest: str) -> str:
        """The language's letter for "keep" goes between the two sides, as in `6k3`, `6k` or `k3`."""
        return self.fill(_POOL, None, {"rolled": rolled, "rest": rest})

    def help_page(self, name: str) -> str:
        return (LOCALES / self.code / f"{name}.md").read_text(encoding="utf-8")


_current = Language()


def current() -> Language:
    return _current


def use(language: Language) -> None:
    global _current
    _current = language


def available() -> list[str]:
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def first_available(wanted: Iterable[str]) -> str:
    """This finds the first of these locales, such as `fr_CA.UTF-8`, that rollkeep speaks; else English."""
    codes = available()
    for locale in wanted:
        code = re.split("[-_.@]", locale.strip().lower())[0]
        if code in codes:
            return code
        if code in _LOCALES_WITHOUT_A_LANGUAGE:
            break
    return ENGLISH


def say(value: object, spec: str = "") -> str:
    """A phrase, an error, a pool or a number is put in the language. Any other text is the user's."""
    return _current.format_field(value, spec)


def tr(template: str, /, **values: object) -> str:
    """This is `say(Phrase(...))`, for text that is shown at once."""
    return _current.fill(template, None, values)


def count_of(mean: float) -> int:
    """This is the count that a mean, shown to one decimal, has for its plural. French says "1,9 blessure"."""
    return int(round(mean, 1))


def tr_counted(one: str, several: str, count: int, /, **values: object) -> str:
    """This is `say(Phrase.counted(...))`."""
    return _current.fill(one, several, {"count": count, **values})
