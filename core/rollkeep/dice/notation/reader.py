"""Reading a pool from left to right, mark by mark."""

import re
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from rollkeep.base import Phrase, printable, quote
from rollkeep.dice.die import SIDES, THRESHOLDS
from rollkeep.dice.notation import marks
from rollkeep.dice.notation.bots import BotMarks
from rollkeep.dice.notation.draft import Draft
from rollkeep.dice.notation.paste import unwrap
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import LARGEST_TN, MOST_RAISES
from rollkeep.errors import NotationError

_MASTERY_THRESHOLD = 9

MarkMatch = re.Match[str]
Handlers = dict[str, Callable[[MarkMatch], None]]
"""Each pattern has its handler. The first that matches is taken."""


class Request(NamedTuple):
    """A request is a pool with what came along: a TN, raises, a comment, and notes on how it was spelt."""

    pool: Pool
    tn: int | None = None
    raises: int | None = None
    comment: str = ""
    notes: tuple[str, ...] = ()


class NotationReader:
    """This reads marks, the number of dice, then more marks and bonuses in any order.

    Positions here are in the bare notation. Only an error gives one in the text as it was typed.
    """

    def __init__(self, typed: str) -> None:
        self._typed = typed
        self._paste = unwrap(typed)
        self._position = 0

        self._draft = Draft()
        self._tn: int | None = None
        self._raises: int | None = None
        self._says_what_to_keep = False
        self._bare_es = 0
        self._is_for_a_bot = False  # it has `d10`
        self._bot_marks = BotMarks()
        self.keeps_all_unsaid = False
        """The pool may turn out to be like `4d10`, in which every die counts."""

    def read(self, usual_reroll: int | None, takes_any_bonus: bool = False) -> Request:
        """`usual_reroll` applies if the text does not say how dice explode. This raises `NotationError`."""
        if not self._paste.notation:
            self._fail(Phrase("the pool is empty"), 0)
        # Spaces are gone, so a word must be tried before the letter that it starts with.
        self._take_all(self._flags() | self._words() | self._letters())
        dice = self._take_dice()
        self._take_all(self._flags() | self._words() | self._marks_after_the_dice() | self._letters())
        self._require_the_end()

        if self._is_for_a_bot:
            self._assume_as_bots_do(dice)
        elif not self._says_what_to_keep:
            self._fail(Phrase('the dice to keep are missing: add "k" and a number'), self._position)
        if self._bare_es:
            self._draft.emphasis = True
        for problem, position in self._draft.problems(takes_any_bonus):
            self._fail(problem, position)

        pool = self._draft.pool(usual_reroll)
        notes = self._bot_marks.notes(pool) if self._is_for_a_bot else ()
        return Request(pool, self._tn, self._raises, self._paste.comment, notes)

    def _flags(self) -> Handlers:
        flags: Handlers = {marks.FLAG_UNSKILLED: self._on_unskilled, marks.FLAG_THRESHOLD: self._on_explode}
        if not self._is_for_a_bot:  # in `6d10!e`, the "!" is an explosion
            flags[marks.FLAG_EMPHASIS] = self._on_emphasis
        return flags

    def _words(self) -> Handlers:
        return {
            marks.UNSKILLED: self._on_unskilled,
            marks.MASTERY: self._on_mastery,
            marks.TN: self._on_tn,
            marks.RAISES: self._on_raises,
            marks.RAISES_NUMBER_FIRST: self._on_raises,
            marks.EMPHASIS: self._on_emphasis,
            marks.ONCE: self._on_once,
            marks.LUCK: self._on_luck,
            marks.SEA: self._on_sea,
        }

    def _letters(self) -> Handlers:
        return {"e": self._on_bare_e, "u": self._on_unskilled, "m": self._on_mastery}

    def _marks_after_the_dice(self) -> Handlers:
        return {
            marks.KEEP_LOWEST: self._on_keep_lowest,
            marks.KEEP: self._on_keep,
            marks.KEEP_LOWEST_FOR_OROKOS: self._on_keep_lowest,
            marks.LOWEST: self._on_lowest,
            marks.DROP: self._on_drop,
            marks.EXPLODE: self._on_explode,
            marks.EXPLODE_FOR_ROLL20: self._on_explode,
            marks.EXPLODE_FOR_OROKOS: self._on_explode,
            marks.EXPLODE_ONCE: self._on_explode_once,
            marks.EXPLODE_APART: self._on_explode_apart,
            marks.REROLL_ONES: self._on_emphasis,
            marks.ADDED_DICE: self._on_added_dice,
            marks.BONUS: self._on_bonus,
        }

    # Moving through the text.

    def _take(self, pattern: str) -> MarkMatch | None:
        """Move past this pattern, if it comes next."""
        mark = re.compile(pattern).match(self._paste.notation, self._position)
        if mark:
            self._position = mark.end()
        return mark

    def _take_all(self, handlers: Handlers) -> None:
        """Handle marks until the end, or until none of these comes next."""
        while not self._is_at_the_end:
            for pattern, handle in handlers.items():
                if mark := self._take(pattern):
                    handle(mark)
                    break
            else:
                return

    def _take_dice(self) -> int:
        mark = self._take(marks.DICE)
        if not mark:
            self._fail(Phrase("a pool starts with the number of dice to roll"), self._position)
        dice = int(mark[0])
        self._draft.rolled.add(dice, mark.start())
        if sides := self._take(marks.SIDES):
            self._require_ten_sides(sides)
            self._is_for_a_bot = True
        return dice

    @property
    def _is_at_the_end(self) -> bool:
        return self._position == len(self._paste.notation)

    def _require_the_end(self) -> None:
        read = self._paste.notation[: self._position]
        rest = self._paste.notation[self._position :]
        if rest.startswith(" "):
            guesses = _guesses(read, printable(rest[1:]), self._says_what_to_keep)
            problem = Phrase("digits do not join across a space; try: {guesses}", guesses=guesses)
            self._fail(problem, self._position)
        if rest:
            rest_as_typed = self._typed[self._paste.typed_at[self._position] :]
            self._fail(Phrase("{text} is not understood", text=quote(rest_as_typed.strip())), self._position)

    def _assume_as_bots_do(self, dice: int) -> None:
        """Unless the text says otherwise, every die counts and none explodes."""
        if not self._says_what_to_keep:
            self.keeps_all_unsaid = True
            self._draft.kept.add(dice, position=0)
        if self._draft.explodes is not None:
            return
        if self._bare_es:  # the first is Dice Maiden's explosion; only a second is an emphasis
            self._bare_es -= 1
            self._draft.explodes = True
            self._bot_marks.separate_dice = True
            self._bot_marks.letter_e = True
        else:
            self._draft.explodes = self._draft.once

    def _fail(self, problem: Phrase, position: int) -> NoReturn:
        raise NotationError(problem, self._typed, self._paste.typed_at[position])

    # Effects.

    def _on_bare_e(self, _mark: MarkMatch) -> None:
        self._bare_es += 1

    def _on_emphasis(self, _mark: MarkMatch) -> None:
        self._draft.emphasis = True

    def _on_once(self, _mark: MarkMatch) -> None:
        self._draft.once = True

    def _on_luck(self, _mark: MarkMatch) -> None:
        self._draft.luck = True

    def _on_sea(self, _mark: MarkMatch) -> None:
        self._draft.sea = True

    def _on_lowest(self, _mark: MarkMatch) -> None:
        self._draft.keep_lowest = True

    # The dice to keep.

    def _on_keep(self, mark: MarkMatch) -> None:
        if not mark["number"]:
            self._fail(Phrase("the number of dice to keep is missing"), mark.end())
        self._keep(int(mark["number"]), mark)
        self._bot_marks.letter_h = mark[0].startswith("h")

    def _on_keep_lowest(self, mark: MarkMatch) -> None:
        self._on_keep(mark)
        self._draft.keep_lowest = True

    def _on_drop(self, mark: MarkMatch) -> None:
        self._keep(self._draft.rolled.amount - int(mark["number"]), mark)
        self._bot_marks.drop = True
        if mark["which"] == "h":  # the highest are dropped
            self._draft.keep_lowest = True

    def _keep(self, count: int, mark: MarkMatch) -> None:
        if self._says_what_to_keep:
            self._fail(Phrase("the dice to keep are given twice"), mark.start())
        if self._draft.added.amount:
            self._fail(Phrase("added dice all count: say the dice to keep before them"), mark.start())
        self._says_what_to_keep = True
        self._draft.kept.add(count, mark.start("number"))

    # Explosions.

    def _on_explode(self, mark: MarkMatch) -> None:
        threshold = int(mark["threshold"]) if mark["threshold"] else None
        if threshold is not None and threshold not in THRESHOLDS:
            problem = Phrase(
                "the reroll threshold must be from {least} to {most}",
                least=THRESHOLDS[0],
                most=THRESHOLDS[-1],
            )
            self._fail(problem, mark.start("threshold"))
        if self._take(">[0-9]"):
            problem = Phrase('dice bots differ on ">": write ">=" and the first face that explodes')
            self._fail(problem, mark.end())
        self._set_explodes(True, mark)
        if threshold is not None:
            self._set_threshold(threshold, mark)

    def _on_explode_apart(self, mark: MarkMatch) -> None:
        explodes_already = self._draft.explodes
        self._on_explode(mark)
        if mark[0] == "!" and self._is_at_the_end:
            self._bot_marks.final_bang = True
            if explodes_already:
                return
        self._bot_marks.separate_dice = True
        if mark[0].startswith("e"):
            self._bot_marks.letter_e = True

    def _on_explode_once(self, mark: MarkMatch) -> None:
        self._on_explode_apart(mark)
        self._draft.once = True

    def _on_mastery(self, mark: MarkMatch) -> None:
        self._set_explodes(True, mark)
        self._set_threshold(_MASTERY_THRESHOLD, mark)

    def _on_unskilled(self, mark: MarkMatch) -> None:
        self._set_explodes(False, mark)
        self._bot_marks.unskilled = True

    def _set_explodes(self, explodes: bool, mark: MarkMatch) -> None:
        if self._draft.explodes not in (None, explodes):
            self._fail(Phrase("an unskilled roll cannot explode"), mark.start())
        self._draft.explodes = explodes

    def _set_threshold(self, threshold: int, mark: MarkMatch) -> None:
        before = self._draft.threshold
        if before not in (None, threshold):
            problem = Phrase(
                "dice cannot explode from both {first} and {second}", first=before, second=threshold
            )
            self._fail(problem, mark.start())
        self._draft.threshold = threshold

    # What is added.

    def _on_bonus(self, mark: MarkMatch) -> None:
        sign = mark["sign"]
        if not mark["number"]:
            self._fail(Phrase("a number must follow {sign}", sign=quote(sign)), mark.end("sign"))
        number = int(sign + mark["number"])
        if mark["kept"]:
            self._draft.rolled.add(number, mark.start())
            self._draft.kept.add(int(sign + mark["kept"]), mark.start())
        else:
            self._draft.bonus.add(number, mark.start())

    def _on_added_dice(self, mark: MarkMatch) -> None:
        self._require_ten_sides(mark)
        if mark["sign"] == "-":
            self._fail(Phrase("separate dice can be added, but not taken away"), mark.start())
        self._draft.added.add(int(mark["number"] or 1), mark.start())

    def _require_ten_sides(self, mark: MarkMatch) -> None:
        if mark["sides"] != str(SIDES):
            self._fail(Phrase("Roll & Keep uses only ten-sided dice (d10)"), mark.start("sides"))

    # What comes along with the pool.

    def _on_tn(self, mark: MarkMatch) -> None:
        if not mark["number"]:
            self._fail(Phrase("the TN's number is missing"), mark.end())
        if self._take("[kgd][0-9]"):
            problem = Phrase("a TN is a number; for one pool against another, use versus")
            self._fail(problem, mark.start("number"))
        if self._take("[+-]"):
            self._fail(Phrase("a bonus after the TN could belong to either: write it before"), mark.end())
        tn = int(mark["number"])
        if self._tn is not None or abs(tn) > LARGEST_TN:
            problem = Phrase("give one TN, within {most:,} either way", most=LARGEST_TN)
            self._fail(problem, mark.start("number"))
        self._tn = tn

    def _on_raises(self, mark: MarkMatch) -> None:
        raises = int(mark["number"])
        if self._raises is not None or raises > MOST_RAISES:
            problem = Phrase("give the raises once, {most:,} at most", most=MOST_RAISES)
            self._fail(problem, mark.start("number"))
        self._raises = raises


def _guesses(before: str, after: str, says_what_to_keep: bool) -> tuple[str, ...]:
    """This gives what two runs of digits with a space between them probably meant."""
    if after.startswith("0"):  # 1 0k3
        return (before + after,)
    after_is_a_pool = re.match("[0-9]+[dkg]", after)
    if after_is_a_pool and says_what_to_keep:  # 6k3 1k1
        return f"{before}+{after}", before
    if after_is_a_pool:  # 6 4d10k3, where the 6 is a bot's count of repeats
        return (after,)
    if says_what_to_keep:  # 6k3 5
        return f"{before}+{after}", f"{before} tn {after}"
    return (f"{before}k{after}",)  # 6 3
