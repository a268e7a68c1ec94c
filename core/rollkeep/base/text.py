"""Text as people type and paste it."""

import re
import unicodedata
from functools import lru_cache

from rollkeep.base.phrase import Phrase
from rollkeep.errors import RollkeepError

LONGEST_NAME = 24

_PLAIN_SIGNS = {
    **dict.fromkeys("−–—‐‑‒﹣", "-"),
    **dict.fromkeys("→⇒➔➜➡⟶", ">"),
    "≥": ">=",
    "×": "x",
    "、": ",",
}
# Accents and variation selectors. Other combining marks make another word: in Hindi or Thai, they are vowels.
_ACCENT_OR_VARIATION = re.compile("[\u0300-\u036f\ufe00-\ufe0f\U000e0100-\U000e01ef]")

# Unicode's names for kinds of character.
_INVISIBLE = "Cf"
_SPACE = "Zs"
_CONTROL = "Cc"
_SURROGATE = "Cs"
_FULL_WIDTH = "F"
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}

_PLAIN_NUMBER = r"[+-]?[0-9]{1,60}"
_GROUPED_NUMBER = r"[+-]?[0-9]{1,3}([,_ '’][0-9]{3})+"
_SCIENTIFIC_NUMBER = r"""(?x)
    (?P<units> [0-9]{1,12} )
    (?: \. (?P<decimals> [0-9]{1,12} ) )?
    e \+? (?P<power> [0-9]{1,2} )
"""


def fold(text: str) -> str:
    """Folded text is in lower case, with plain forms and signs, and no accent or invisible mark."""
    if text.isascii():
        return text.lower()
    return "".join(map(_fold_character, text)).lower()


def _fold_character(character: str) -> str:
    if unicodedata.category(character) == _INVISIBLE or _ACCENT_OR_VARIATION.match(character):
        return ""
    # Not NFKC throughout: it would read the footnote mark in "6k3²" as a digit.
    if unicodedata.east_asian_width(character) == _FULL_WIDTH:
        return unicodedata.normalize("NFKC", character)
    if "À" <= character <= "ɏ" and character.isalpha():
        letter_then_accents = unicodedata.normalize("NFD", character)
        return letter_then_accents[0]
    return _PLAIN_SIGNS.get(character, character)


@lru_cache(maxsize=4096)  # the rules look the same few names up at every roll
def name_key(name: str) -> str:
    """A name is looked up by its key: `Heavy Weapons` and `heavy-weapons` are `heavy_weapons`."""
    folded = fold(unicodedata.normalize("NFC", name))
    words = re.sub("[-_]", " ", folded).split()
    return "_".join(words)


def read_whole(text: str) -> int | None:
    """This reads 100000, 100,000, 100 000, 100_000 or 1e5. Text that is no whole number gives None."""
    text = " ".join(fold(text).split())
    text = re.sub(r"^([+-]) ", r"\1", text)  # a space may follow the sign
    if re.fullmatch(_GROUPED_NUMBER, text):
        text = re.sub("[^-0-9]", "", text)
    if re.fullmatch(_PLAIN_NUMBER, text):
        return int(text)
    if scientific := re.fullmatch(_SCIENTIFIC_NUMBER, text):
        decimals = scientific["decimals"] or ""
        without_point = int(scientific["units"] + decimals) * 10 ** int(scientific["power"])
        number, fraction = divmod(without_point, 10 ** len(decimals))
        if fraction == 0:
            return int(number)
    return None


def tidy_name(typed: str) -> str:
    """A person's or a character's name is made safe to show. It is empty if nothing of it would show."""
    name = unicodedata.normalize("NFC", printable(typed)).strip()
    if len(name) > LONGEST_NAME:
        raise RollkeepError(
            Phrase("the name {name} is longer than {most} characters", name=quote(name), most=LONGEST_NAME)
        )
    if all(unicodedata.category(character) in (_INVISIBLE, _SPACE) for character in name):
        return ""
    return name


def printable(text: str) -> str:
    """Each character that would command a terminal, instead of showing, gets a stand-in."""
    if text.isascii() and text.isprintable():
        return text
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace() and category != _SPACE:  # a tab, or the end of a line
        return " "
    if category in (_CONTROL, _SURROGATE) or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS:
        return "\N{REPLACEMENT CHARACTER}"
    return character


def quote(text: str, longest: int = 24) -> Phrase:
    """A user's text is cut short, and made safe to stand in a message."""
    shown = printable(text[:longest])
    if len(text) > longest:
        shown += "…"
    return Phrase('"{text}"', text=shown)
