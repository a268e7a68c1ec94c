"""Reading a pool as players and dice bots write it. `str(pool)` writes it."""

import re
from collections.abc import Callable
from typing import NoReturn

from rollkeep.dice.pool import MOST_ASKED, THRESHOLDS, USUAL_THRESHOLD, Pool
from rollkeep.errors import NotationError
from rollkeep.text import fold, quote

LONGEST = 200
LARGEST_BONUS = 1000
_MASTERY_THRESHOLD = 9


def parse(text: str, reroll: int | None = USUAL_THRESHOLD) -> Pool:
    """The pool that `text` spells. `reroll` applies if the text does not say how dice explode."""
    if len(text) > LONGEST:
        raise NotationError(f"a pool is at most {LONGEST} characters long", text, LONGEST)
    return _Reader(text).read(reroll)


def as_pool(pool: Pool | str) -> Pool:
    return parse(pool) if isinstance(pool, str) else pool


class _Reader:
    """Reads marks, the number of dice, then more marks and bonuses in any order."""

    def __init__(self, text: str) -> None:
        self.text = text
        # Each plain character remembers where it was typed, so that an error can point there.
        letters = [(at, plain) for at, typed in enumerate(text) for plain in fold(typed).strip()]
        self.plain = "".join(plain for _, plain in letters)
        self.typed_at = [at for at, _ in letters] + [len(text.rstrip())]
        self.cursor = 0

        self.counts: dict[str, int] = {"rolled": 0, "kept": 0, "bonus": 0}
        self.last_changed_at: dict[str, int] = {}
        self.says_kept = False
        self.explodes: bool | None = None
        self.threshold: int | None = None
        self.emphasis = False

    def read(self, reroll: int | None) -> Pool:
        if not self.plain:
            self.fail("the pool is empty", 0)
        self.take_all({"e": self.on_emphasis, "u": self.on_unskilled, "m": self.on_mastery})
        rolled = self.take("[0-9]+") or self.fail(
            "a pool starts with the number of dice to roll", self.cursor
        )
        self.add("rolled", int(rolled[0]), rolled.start())
        if sides := self.take("d([0-9]*)"):
            if sides[1] != "10":
                self.fail("Roll & Keep uses only ten-sided dice (d10)", sides.start(1))
            reroll = None  # as in every dice bot, a d10 explodes only if it says so
        self.take_all(
            {
                "(?:kh|k|g)([0-9]*)": self.on_keep,
                "(?:!!?|x|e(?=[0-9]|>=))(?:(?:>=)?([0-9]+))?": self.on_explode,
                "e|ro?1(?![0-9])": self.on_emphasis,
                "u": self.on_unskilled,
                "m": self.on_mastery,
                "([+-])([0-9]*)(?:[kg]([0-9]+))?": self.on_bonus,
            }
        )
        if self.cursor < len(self.plain):
            self.fail(
                f"{quote(self.text[self.typed_at[self.cursor] :].strip())} is not understood", self.cursor
            )
        self.check_counts()
        if self.explodes is not None:
            reroll = (self.threshold or USUAL_THRESHOLD) if self.explodes else None
        return Pool(self.counts["rolled"], self.counts["kept"], reroll, self.emphasis, self.counts["bonus"])

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.compile(pattern).match(self.plain, self.cursor):
            self.cursor = found.end()
        return found

    def take_all(self, marks: dict[str, Callable[[re.Match[str]], None]]) -> None:
        while True:
            for pattern, handle in marks.items():
                if found := self.take(pattern):
                    handle(found)
                    break
            else:
                return

    def on_keep(self, mark: re.Match[str]) -> None:
        if not mark[1]:
            self.fail("the number of dice to keep is missing", mark.end())
        if self.says_kept:
            self.fail("the dice to keep are given twice", mark.start())
        self.says_kept = True
        self.add("kept", int(mark[1]), mark.start(1))

    def on_explode(self, mark: re.Match[str]) -> None:
        threshold = int(mark[1]) if mark[1] else None
        if threshold is not None and threshold not in THRESHOLDS:
            self.fail(f"the reroll threshold must be from {THRESHOLDS[0]} to {THRESHOLDS[-1]}", mark.start(1))
        self.say_explosion(mark, explodes=True, threshold=threshold)

    def on_mastery(self, mark: re.Match[str]) -> None:
        self.say_explosion(mark, explodes=True, threshold=_MASTERY_THRESHOLD)

    def on_unskilled(self, mark: re.Match[str]) -> None:
        self.say_explosion(mark, explodes=False, threshold=None)

    def on_emphasis(self, _mark: re.Match[str]) -> None:
        self.emphasis = True

    def on_bonus(self, mark: re.Match[str]) -> None:
        sign, number, kept = mark.groups()
        if not number:
            self.fail(f'a number must follow "{sign}"', mark.end(1))
        self.add("rolled" if kept else "bonus", int(sign + number), mark.start())
        if kept:
            self.add("kept", int(sign + kept), mark.start())

    def say_explosion(self, mark: re.Match[str], explodes: bool, threshold: int | None) -> None:
        if self.explodes not in (None, explodes):
            self.fail("an unskilled roll cannot explode", mark.start())
        if threshold and self.threshold not in (None, threshold):
            self.fail(f"dice cannot explode from both {self.threshold} and {threshold}", mark.start())
        self.explodes, self.threshold = explodes, threshold or self.threshold

    def add(self, what: str, amount: int, at: int) -> None:
        self.counts[what] += amount
        if amount or what not in self.last_changed_at:
            self.last_changed_at[what] = at

    def check_counts(self) -> None:
        if not self.says_kept:
            self.fail('the dice to keep are missing: add "k" and a number', self.cursor)
        for what, verb in (("rolled", "roll"), ("kept", "keep")):
            if self.counts[what] < 1:
                self.fail(f"no dice are left to {verb}", self.last_changed_at[what])
            if self.counts[what] > MOST_ASKED:
                self.fail(f"at most {MOST_ASKED} dice can be {what}", self.last_changed_at[what])
        if abs(self.counts["bonus"]) > LARGEST_BONUS:
            self.fail(f"the bonus must be within {LARGEST_BONUS:,} either way", self.last_changed_at["bonus"])

    def fail(self, message: str, at: int) -> NoReturn:
        raise NotationError(message, self.text, self.typed_at[at])
