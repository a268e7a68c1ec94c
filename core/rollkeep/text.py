"""Text as people type and paste it."""

import unicodedata

_LOOKALIKES = dict.fromkeys("−–—‐‑‒﹣", "-") | {"≥": ">=", "×": "x", "→": ">", "、": ","}
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def fold(text: str) -> str:
    """Lower case, with full-width forms and typographic signs made plain and invisible marks dropped."""
    return "".join(map(_fold_character, text)).lower()


def _fold_character(character: str) -> str:
    if unicodedata.category(character) == "Cf":
        return ""
    # Not NFKC throughout: it would read the footnote mark in "6k3²" as a digit.
    if unicodedata.east_asian_width(character) == "F":
        return unicodedata.normalize("NFKC", character)
    return _LOOKALIKES.get(character, character)


def printable(text: str) -> str:
    """The text, with a stand-in for each character that would command a terminal instead of showing."""
    return "".join(map(_printable_character, text))


def _printable_character(character: str) -> str:
    category = unicodedata.category(character)
    if character.isspace() and category != "Zs":
        return " "
    if category in ("Cc", "Cs") or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS:
        return "\N{REPLACEMENT CHARACTER}"
    return character


def quote(text: str, longest: int = 24) -> str:
    """A user's text, cut short and made safe to stand in a message."""
    return f'"{printable(text[:longest])}{"…" * (len(text) > longest)}"'
