"""Reading a pool, with any remarks that were meant for the other players."""

import re
from collections.abc import Iterator
from contextlib import suppress

from rollkeep.base import Phrase, checked_instance, fold, quote
from rollkeep.dice.die import USUAL_THRESHOLD
from rollkeep.dice.notation.paste import OPENING
from rollkeep.dice.notation.reader import NotationReader, Request
from rollkeep.dice.pool import Pool, as_the_rules_allow
from rollkeep.errors import NotationError

LONGEST = 200

_LETTER = r"[^\W\d]"
# Dice Maiden takes `(Attack)` before the dice.
_FIRST_LABEL = rf"^[^\d(]*(?P<label>\(\s*{_LETTER}[^()]*\))"
# Roll20 and Avrae take `[stealth]` anywhere.
_INLINE_LABEL = rf"(?P<label>\[\s*{_LETTER}[^\[\]]*\])"
_FOR_A_BOT = rf"""(?x)
    {OPENING}* [/!.$?]           # it starts with a command,
    | .* [0-9] \s* d \s* 10      # or has dice such as 6d10
"""
_BEFORE_A_WORD = rf"""(?x)
    \s+ (?: ! \s* )?
    (?= {_LETTER}{{2,}} (?!\w) )  # two letters or more and no digit, unlike the marks `e` and `ie10`
"""


def parse(text: str, reroll: int | None = USUAL_THRESHOLD) -> Pool:
    """Read a pool, in any spelling of docs/notation.md.

    Args:
        text: The notation, such as `6k3` or `/r 6d10!!k3`. A TN, raises and a comment are passed over.
        reroll: The face from which dice explode if the text does not say; None for never.

    Returns:
        The pool as it is asked for.

    Raises:
        NotationError: The text is not a pool. The error has the position of the mistake.
    """
    return _read_as_written(text, reroll).pool


def as_pool(pool: Pool | str) -> Pool:
    return pool if isinstance(pool, Pool) else parse(pool)


def read_request(text: str, reroll: int | None = USUAL_THRESHOLD) -> Request:
    """A request is what a user asks for: the pool as the rules allow it, and all that came along."""
    request = _read_as_written(text, reroll)
    allowed = as_the_rules_allow(request.pool)
    if allowed == request.pool:
        return request
    note = Phrase("{pool} is unskilled: the rules allow it no emphasis.", pool=allowed)
    return request._replace(pool=allowed, notes=(*request.notes, note))


def _read_as_written(text: str, reroll: int | None) -> Request:
    _require_a_short_text(text)
    with suppress(NotationError):  # what is not understood may be a remark
        return _read_with_its_comment(text, reroll)
    return _read_around_remarks(text, reroll)


def read_stored_pool(text: str) -> Pool:
    """A pool that rollkeep wrote reads back with any bonus: bonuses can add up past the limit."""
    _require_a_short_text(text)
    with suppress(NotationError):
        return NotationReader(text).read(USUAL_THRESHOLD, takes_any_bonus=True).pool
    return parse(text)


def _require_a_short_text(text: str) -> None:
    checked_instance(Phrase("a pool"), text, str)
    if len(text) > LONGEST:
        raise NotationError(Phrase("a pool is at most {most} characters long", most=LONGEST), text, LONGEST)


def _read_with_its_comment(text: str, reroll: int | None) -> Request:
    """A comment gets a note if it looks like a part of the roll: a number, a mark, or a flag such as `!x`."""
    request = NotationReader(text).read(reroll)
    comment = request.comment
    has_a_digit = any(map(str.isdigit, comment))
    has_a_mark = any(map(_is_notation, re.findall(r"\w+", comment)))
    is_like_a_flag = bool(comment) and f"!{comment}" in text
    return _with_remarks(request, [comment]) if has_a_digit or has_a_mark or is_like_a_flag else request


def _read_around_remarks(text: str, reroll: int | None) -> Request:
    """Read a pool without its labels, and without as few of its last words as it takes."""
    unlabelled, labels = _without_labels(text)
    try:
        return _with_remarks(_read_with_its_comment(unlabelled, reroll), labels)
    except NotationError as error:
        mistake = NotationError(error.args[0], text, error.position)
    for before, last_words in _possible_last_words(unlabelled):
        with suppress(NotationError):
            return _with_remarks(_read_with_its_comment(before, reroll), [*labels, last_words])
    raise mistake


def _without_labels(text: str) -> tuple[str, list[str]]:
    """Spaces take the place of the text's labels, so that positions hold. Each label's words come too."""
    labels = []
    for pattern in (_FIRST_LABEL, _INLINE_LABEL):
        for found in re.finditer(pattern, text):
            words = found["label"][1:-1].strip()
            if not _is_notation(words):
                labels.append(words)
                start, end = found.span("label")
                text = text[:start] + " " * (end - start) + text[end:]
    return text, labels


def _is_notation(words: str) -> bool:
    """This says whether these words mean something beside a pool, as `luck` or `TN 25` do."""
    try:
        NotationReader(f"1k1 ({words})").read(USUAL_THRESHOLD)
    except NotationError:
        return False
    return True


def _possible_last_words(text: str) -> Iterator[tuple[str, str]]:
    """Bots let plain words follow a roll. This gives each way to cut some off, the fewest first.

    This gives the text before the cut and the words after it; nothing if the text was not written for a bot.
    """
    if not re.match(_FOR_A_BOT, fold(text)):
        return
    for cut in reversed(list(re.finditer(_BEFORE_A_WORD, text))):
        yield text[: cut.start()], text[cut.end() :].strip()


def _with_remarks(request: Request, remarks: list[str]) -> Request:
    """A note names what was passed over, as it may be a misspelt mark."""
    comment = " ".join(remarks)
    note = Phrase("{text} is taken as a comment.", text=quote(comment))
    return request._replace(comment=request.comment or comment, notes=(*request.notes, note))
