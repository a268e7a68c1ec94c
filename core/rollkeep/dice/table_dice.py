"""Dice thrown at a real table, as people type them."""

import re
from itertools import cycle

from rollkeep.base import Phrase, checked_instance, fold, quote
from rollkeep.dice.die import FACES, DieRule
from rollkeep.dice.notation import as_pool
from rollkeep.dice.pool import Pool
from rollkeep.dice.roll import Die, Roll, die_rules, total_dice
from rollkeep.errors import RollkeepError

_TYPED_DIE = r"(?P<one>1>)?(?P<chain>[0-9]{1,4}(?:[+>][0-9]{1,4})*)"
_TEN = FACES[-1]


def read_roll(pool: Pool | str, dice: str) -> Roll:
    """Total dice thrown at a table, each typed as its chain (`10+3`) or its total (`13`).

    Added dice come last. With luck, give both throws, or only the one that stands.
    """
    pool = as_pool(pool)
    text = re.sub(
        r"[a-z][^\d:]{0,60}:", " ", fold(checked_instance(Phrase("the dice"), dice, str))
    )  # headings, pasted along
    text = " ".join(re.sub(r"[][(){},;|*]", " ", re.sub("[-=]>", ">", text)).split())
    words = re.sub(" ?([+>]) ?", r"\1", text).split()
    return total_dice(
        pool, [_read_die(pool, rule, word) for word, rule in zip(words, cycle(die_rules(pool)))]
    )


def _read_die(pool: Pool, rule: DieRule, word: str) -> Die:
    typed = re.fullmatch(_TYPED_DIE, word)
    if not typed:
        raise RollkeepError(
            Phrase("{word} is not a die: write its chain (10+3) or its total (13)", word=quote(word))
        )
    faces = tuple(int(face) or _TEN for face in re.split("[+>]", typed["chain"]))  # a d10 shows its ten as 0
    try:
        if typed["one"] and not rule.emphasis:
            raise RollkeepError(Phrase("a 1 is thrown again only with emphasis"))
        faces = _spell_out(rule, faces[0]) if len(faces) == 1 else _check_chain(rule, faces)
    except RollkeepError as error:
        raise RollkeepError(
            Phrase(
                "{word} cannot come up in {pool}: {cause}", word=quote(word), pool=pool, cause=error.args[0]
            )
        ) from None
    return Die(faces, rerolled=bool(typed["one"]))


def _spell_out(rule: DieRule, total: int) -> tuple[int, ...]:
    """The faces behind a total. Below threshold 10 they cannot be known, and the total stands for them."""
    if rule.threshold is None or total <= rule.threshold:
        return _check_chain(rule, (total,))
    if total > rule.highest:
        raise RollkeepError(Phrase("a die that explodes once makes {most} at most", most=rule.highest))
    if rule.threshold < _TEN:
        return (total,)
    tens, last = divmod(total - 1, _TEN)
    return _check_chain(rule, (_TEN,) * tens + (last + 1,))


def _check_chain(rule: DieRule, faces: tuple[int, ...]) -> tuple[int, ...]:
    if any(face not in FACES for face in faces):
        raise RollkeepError(Phrase("a face is from {least} to {most}", least=FACES[0], most=_TEN))
    for index, face in enumerate(faces[:-1]):
        if face == 1 and rule.emphasis:
            raise RollkeepError(Phrase("the 1 does not explode (write a 1 that emphasis threw again as 1>7)"))
        if not rule.explodes(face, index):
            raise RollkeepError(Phrase("the {face} does not explode", face=face))
    if rule.explodes(faces[-1], len(faces) - 1):
        raise RollkeepError(Phrase("the {face} explodes, so another face must follow it", face=faces[-1]))
    return faces
