"""Dice thrown at a real table, as people type them."""

import re
from itertools import cycle

from rollkeep.base import Phrase, checked_instance, fold, quote
from rollkeep.dice.die import FACES, SIDES, DieRule
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.dice.roll import Die, Roll, die_rules, total_dice
from rollkeep.errors import RollkeepError

_HEADING = r"[a-z][^\d:]{0,60}:"  # words before a colon, which were pasted along with the dice
_ARROW = "[-=]>"
_SEPARATOR = r"[][(){},;|*]"
_TYPED_DIE = r"""(?x)
    (?P<rerolled> 1> )?                                # emphasis threw a 1 away
    (?P<chain> [0-9]{1,4} (?: [+>] [0-9]{1,4} )* )     # 10+3, 10>3, or the total 13
"""


def read_roll(pool: Pool | str, dice: str) -> Roll:
    """Total the dice that were thrown at a table.

    Args:
        pool: A `Pool`, or its notation.
        dice: Each die as its chain (`10+3`) or its total (`13`). Added dice come last. With luck, give both
            throws, or only the one that stands.

    Returns:
        The roll, with the kept dice marked.

    Raises:
        RollkeepError: The text is not a pool, or these dice cannot come up in it.
    """
    pool = as_pool(pool)
    words = _one_word_a_die(checked_instance(Phrase("the dice"), dice, str))
    rules = cycle(die_rules(pool))  # with luck, there is a second throw
    return total_dice(pool, [_read_die(pool, next(rules), word) for word in words])


def as_typed(roll: Roll) -> str:
    """The dice that stand are written in plain ASCII, which `read_roll` reads back."""
    return " ".join(str(die).replace("→", ">") for die in roll.dice)


def _one_word_a_die(typed: str) -> list[str]:
    text = re.sub(_HEADING, " ", fold(typed))
    text = re.sub(_ARROW, ">", text)
    text = re.sub(_SEPARATOR, " ", text)
    text = " ".join(text.split())
    text = re.sub(" ?([+>]) ?", r"\1", text)
    return text.split()


def _read_die(pool: Pool, rule: DieRule, word: str) -> Die:
    typed = re.fullmatch(_TYPED_DIE, word)
    if not typed:
        raise RollkeepError(
            Phrase("{word} is not a die: write its chain (10+3) or its total (13)", word=quote(word))
        )
    numbers = [int(number) or SIDES for number in re.split("[+>]", typed["chain"])]  # a d10 shows 10 as 0
    try:
        return _die_of(rule, tuple(numbers), rerolled=bool(typed["rerolled"]))
    except RollkeepError as error:
        raise RollkeepError(
            Phrase(
                "{word} cannot come up in {pool}: {cause}", word=quote(word), pool=pool, cause=error.args[0]
            )
        ) from None


def _die_of(rule: DieRule, numbers: tuple[int, ...], rerolled: bool) -> Die:
    if rerolled and not rule.emphasis:
        raise RollkeepError(Phrase("a 1 is thrown again only with emphasis"))
    if len(numbers) == 1:
        return Die(_faces_behind(rule, numbers[0]), rerolled=rerolled)
    return Die(_checked_chain(rule, numbers), rerolled=rerolled)


def _faces_behind(rule: DieRule, total: int) -> tuple[int, ...]:
    """Below threshold 10, several chains give one total, and the total stands for them."""
    if rule.threshold is None or total <= rule.threshold:
        return _checked_chain(rule, (total,))
    if total > rule.highest:
        raise RollkeepError(Phrase("a die that explodes once makes {most} at most", most=rule.highest))
    if rule.threshold < SIDES:
        return (total,)
    tens = (total - 1) // SIDES
    last_face = total - tens * SIDES
    return _checked_chain(rule, (SIDES,) * tens + (last_face,))


def _checked_chain(rule: DieRule, faces: tuple[int, ...]) -> tuple[int, ...]:
    """Every face but the last must explode."""
    if any(face not in FACES for face in faces):
        raise RollkeepError(Phrase("a face is from {least} to {most}", least=FACES[0], most=SIDES))
    *earlier, last = faces
    for thrown_before, face in enumerate(earlier):
        if face == 1 and rule.emphasis:
            raise RollkeepError(Phrase("the 1 does not explode (write a 1 that emphasis threw again as 1>7)"))
        if not rule.explodes(face, thrown_before):
            raise RollkeepError(Phrase("the {face} does not explode", face=face))
    if rule.explodes(last, thrown_before=len(earlier)):
        raise RollkeepError(Phrase("the {face} explodes, so another face must follow it", face=last))
    return faces
