"""The language in which rollkeep speaks. See docs/development.md for writing and translating."""

import gettext
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from rollkeep import Pool, RollkeepError
from rollkeep.base import Phrase, PhraseFormatter

ENGLISH = "en"
DOMAIN = "rollkeep"
LOCALES = Path(__file__).with_name("locales")

# NOTE: the language's own name for itself.
_OWN_NAME = Phrase("English")
# NOTE: a pool; keep to k or g, which the reader knows.
_POOL = Phrase("{rolled}k{rest}")
# NOTE: after a pool; keep to words that the reader knows.
_POOL_WORDS = {"once": Phrase("once"), "luck": Phrase("luck"), "sea": Phrase("sea")}
# NOTE: how figures are written: only the two separators are read.
_FIGURE = Phrase("1,000.5")


class Language(PhraseFormatter):
    """Making one reads its catalogue."""

    def __init__(self, code: str = ENGLISH) -> None:
        self.code = code
        self._catalogue = (
            gettext.NullTranslations() if code == ENGLISH else gettext.translation(DOMAIN, LOCALES, [code])
        )
        figure = self._catalogue.gettext(_FIGURE)
        self._separators = str.maketrans({",": figure[1:-5], ".": figure[-2]})
        self.name = self._catalogue.gettext(_OWN_NAME)

    def fill(self, template: str, plural: str | None, values: dict[str, Any]) -> str:
        catalogue = self._catalogue
        text = (
            catalogue.gettext(template)
            if plural is None
            else catalogue.ngettext(template, plural, values["count"])
        )
        return self.vformat(text, (), values) if values else text

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Phrase):
            return self.fill(value.template, value.plural, value.values)
        if isinstance(value, RollkeepError):
            return self.format_field(value.args[0], format_spec)
        if isinstance(value, Pool):
            rolled, rest = re.sub(
                "once|luck|sea", lambda word: self.format_field(_POOL_WORDS[word[0]], ""), str(value)
            ).split("k", 1)
            return self.fill(_POOL, None, {"rolled": rolled, "rest": rest})
        text = super().format_field(value, format_spec)
        return text.translate(self._separators) if isinstance(value, int | float) else text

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
    """The first of these locales, such as `fr_CA.UTF-8`, that rollkeep speaks; else English."""
    codes = available()
    for locale in wanted:
        code = re.split("[-_.@]", locale.strip().lower())[0]
        if code in codes or code in ("c", "posix"):
            return code if code in codes else ENGLISH
    return ENGLISH


def say(value: object, spec: str = "") -> str:
    """A phrase, an error, a pool or a number in the language. Any other text is the user's, and stays."""
    return _current.format_field(value, spec)


def tr(template: str, /, **values: Any) -> str:
    """`say(Phrase(...))`, for text that is shown at once."""
    return _current.fill(template, None, values)


def tr_counted(one: str, several: str, count: int, /, **values: Any) -> str:
    return _current.fill(one, several, {"count": count, **values})
