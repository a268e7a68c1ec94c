"""Finding the notation in what is pasted: without the bot's command, brackets, spaces or comment."""

import re
from typing import NamedTuple

from rollkeep.base import Phrase, fold
from rollkeep.dice.notation import marks
from rollkeep.errors import NotationError

OPENING = r"""[\s\[({`"'«“]"""
_NAME_OF_AN_OPTION = "(?!(?:tn|nd|vs|r|raises?):)[a-z]+:"  # `dice:`, but not `tn:`
COMMAND = rf"""(?x:
    (?! {marks.FLAG_AS_TYPED} ) [/!.$?]
    (?: [a-z]+ \s+ (?: {_NAME_OF_AN_OPTION} )? | roll | r | )   # `/roll dice:`, `!roll`, `!r` or `!`
    | (?: roll | r | jet | lancer? ) \s                         # a word alone
)"""

_BEFORE_THE_POOL = rf"{OPENING}*(?:{COMMAND}{OPENING}*)?"
_CLOSING = {"[": "]", "(": ")", "{": "}", "«": "»", "“": "”", "`": "`", '"': '"', "'": "'"}

# A "!" after a space opens a comment in Dice Maiden. But it may be a flag, or an explosion before marks.
_ONLY_MARKS = r"""(?x:
    (?: [-+!>=xeum0-9\s\])] | ro?1 | (?<=[0-9]) [kg] )*
    (?: \# | $ )
)"""
_MAY_OPEN_A_COMMENT = rf"#|(?<=\s)(?!{marks.FLAG_AS_TYPED})!(?!!|{_ONLY_MARKS})"
_DICE_TO_KEEP = r"""(?x)
    (?: [kgl] | kh | keep | garder? | best | lowest | highest | drop | d10 .* d[lh]? )
    \s* [0-9]
"""


class Paste(NamedTuple):
    """`notation` is folded, and has a space only between two digits.

    `typed_at` has the position at which each of its characters was typed, and then the one after the last.
    """

    notation: str
    typed_at: list[int]
    comment: str


class _TypedCharacter(NamedTuple):
    folded: str
    typed_at: int


def unwrap(typed: str) -> Paste:
    """This raises `NotationError` if a bracket is left open."""
    # Folding may drop a character or make two of it, so each keeps the position that it came from.
    characters = [
        _TypedCharacter(folded, position)
        for position, character in enumerate(typed)
        for folded in fold(character)
    ]
    text = _text_of(characters)
    lead = re.match(_BEFORE_THE_POOL, text)
    start = lead.end() if lead else 0
    end = _start_of_the_comment(text, start)

    comment = ""
    notation, unclosed = _without_brackets_or_spaces(characters[:end], start)
    if end < len(text):
        comment = typed[characters[end].typed_at + 1 :].strip()
    elif unclosed:
        problem = Phrase("a closing {bracket} is missing", bracket=unclosed[-1])
        raise NotationError(problem, typed, len(typed.rstrip()))

    positions = [character.typed_at for character in notation]
    after_the_last = positions[-1] + 1 if positions else 0
    return Paste(_text_of(notation), [*positions, after_the_last], comment)


def _text_of(characters: list[_TypedCharacter]) -> str:
    return "".join(character.folded for character in characters)


def _start_of_the_comment(text: str, start: int) -> int:
    """A text without a comment gives its end. A "!" can open one only after the dice to keep."""
    for mark in re.compile(_MAY_OPEN_A_COMMENT).finditer(text, start):
        if mark[0] == "#" or re.search(_DICE_TO_KEEP, text[start : mark.start()]):
            return mark.start()
    return len(text)


def _without_brackets_or_spaces(
    characters: list[_TypedCharacter], start: int
) -> tuple[list[_TypedCharacter], list[str]]:
    """This gives the notation, which begins at `start`, and the closing brackets that never came."""
    text = _text_of(characters)
    notation: list[_TypedCharacter] = []
    unclosed: list[str] = []
    is_after_a_gap = False
    for index, character in enumerate(characters):
        letter = character.folded
        is_before_the_pool = index < start
        # Within the pool, a bracket may only set words apart: `6k(3+1)` is not 6k3+1.
        may_open = is_before_the_pool or text[index + 1 : index + 2].isalpha()
        if unclosed and letter == unclosed[-1]:
            unclosed.pop()
            is_after_a_gap = True
        elif letter in _CLOSING and may_open:
            unclosed.append(_CLOSING[letter])
            is_after_a_gap = True
        elif is_before_the_pool or letter.isspace() or letter == ",":
            is_after_a_gap = True
        else:
            if is_after_a_gap and letter.isdigit() and notation and notation[-1].folded.isdigit():
                notation.append(_TypedCharacter(" ", character.typed_at))
            notation.append(character)
            is_after_a_gap = False
    return notation, unclosed
