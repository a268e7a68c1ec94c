"""Choosing the language of a run, for rollkeep's sentences and for click's."""

import gettext
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise

from rollkeep.base import Phrase
from rollkeep_tui import system
from rollkeep_tui.present.common import language
from rollkeep_tui.storage.place import saved_language


@contextmanager
def speaking(arguments: Sequence[str]) -> Iterator[None]:
    """`--lang` is looked for before click parses, so that it holds for `--help` and for every error."""
    code = language.first_available(_wanted_locales(arguments))
    language.use(language.Language(code))

    # click asks gettext's own functions, which go by the default domain and the environment.
    gettext.textdomain(language.DOMAIN)
    gettext.bindtextdomain(language.DOMAIN, str(language.LOCALES))
    before = os.environ.get("LANGUAGE", "")
    os.environ["LANGUAGE"] = code
    try:
        yield
    finally:
        os.environ["LANGUAGE"] = before


def _wanted_locales(arguments: Sequence[str]) -> list[str]:
    """The last `--lang` wins, else the saved language, else the system's."""
    words = []
    for argument in arguments:
        if argument == "--":  # what follows is no option
            break
        words += argument.split("=", maxsplit=1)
    asked = [value for option, value in pairwise(words) if option == "--lang"]
    if asked:
        return [asked[-1]]
    if saved := saved_language():
        return [saved]
    return system.user_locales()


def clicks_messages() -> list[str]:
    """A user can meet these messages of click's own. They are listed so that the catalogue has them."""
    return [
        Phrase("Usage:"),
        Phrase("Options"),
        Phrase("Commands"),
        Phrase("required"),
        Phrase("Missing argument"),
        Phrase("Missing option"),
        Phrase("Invalid value for {param_hint}: {message}"),
        Phrase("No such option {name!r}."),
        Phrase("No such command {name!r}."),
        Phrase("Option {name!r} does not take a value."),
        Phrase.counted(
            "Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)", 1, possibility=""
        ),
        Phrase.counted(
            "Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})", 1, args=""
        ),
        Phrase.counted(
            "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments.", 1, name=""
        ),
        Phrase.counted(
            "{value!r} is not {choice}.", "{value!r} is not one of {choices}.", 1, value="", choice=""
        ),
    ]
