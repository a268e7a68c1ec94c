"""Reading a pool as players and dice bots write it. `str(pool)` writes it."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, NoReturn

from rollkeep.base import Phrase, checked_instance, fold, printable, quote
from rollkeep.dice.bots import BotMarks
from rollkeep.dice.die import THRESHOLDS, USUAL_THRESHOLD
from rollkeep.dice.paste import COMMAND, OPENING, possible_last_words, unwrap, without_labels
from rollkeep.dice.pool import MOST_ADDED, MOST_ASKED, Pool
from rollkeep.dice.raises import LARGEST_TN, MOST_RAISES
from rollkeep.errors import NotationError

LONGEST = 200
LARGEST_BONUS = 1000

_MASTERY_THRESHOLD = 9
_VERSUS = r"(?:vs\.?|versus|against|contre)"
_EXPLODE = "(?:explod(?:es?|ing)|explos(?:ifs?|ion|ent|e)|relance)"
_RAISES = "(?:raises?|augmentations?|aug)"
_LABEL = r"(?:\([^()]*\)\s*)?"
_NEW_POOL = rf"{OPENING}*(?:{COMMAND}{_LABEL}{OPENING}*)?[eum]*[0-9]+\s*[dkg]"

Mark = re.Match[str]


class Request(NamedTuple):
    """A pool with what came along: a TN, raises, a comment, and notes on how it was spelt."""

    pool: Pool
    tn: int | None = None
    raises: int | None = None
    comment: str = ""
    notes: tuple[str, ...] = ()


def parse(text: str, reroll: int | None = USUAL_THRESHOLD) -> Pool:
    """The pool that `text` spells. `reroll` applies if the text does not say how dice explode.

    Raises `NotationError`, which has the position of the mistake.
    """
    return read_request(text, reroll).pool


def as_pool(pool: Pool | str) -> Pool:
    return pool if isinstance(pool, Pool) else parse(pool)


def read_request(text: str, reroll: int | None = USUAL_THRESHOLD) -> Request:
    if len(checked_instance(Phrase("a pool"), text, str)) > LONGEST:
        raise NotationError(Phrase("a pool is at most {most} characters long", most=LONGEST), text, LONGEST)
    try:
        return _Reader(text).read(reroll)
    except NotationError:
        pass  # what is not understood may be words for the other players
    return _read_around_remarks(text, reroll)


def _read_around_remarks(text: str, reroll: int | None) -> Request:
    """Read a pool without its labels, and without as few of its last words as it takes."""
    bare, labels = without_labels(text, _is_notation)
    try:
        return _with_remarks(_Reader(bare).read(reroll), labels)
    except NotationError as error:
        mistake = NotationError(error.args[0], text, error.position)
    for before, last_words in possible_last_words(bare):
        with suppress(NotationError):
            return _with_remarks(_Reader(before).read(reroll), [*labels, last_words])
    raise mistake


def _is_notation(words: str) -> bool:
    """Whether these words mean something beside a pool, as `luck` or `TN 25` do."""
    try:
        _Reader(f"1k1 ({words})").read(USUAL_THRESHOLD)
    except NotationError:
        return False
    return True


def _with_remarks(request: Request, remarks: list[str]) -> Request:
    """A note names what was passed over, as it may be a misspelt mark."""
    comment = " ".join(remarks)
    note = Phrase("{text} is taken as a comment.", text=quote(comment))
    return request._replace(comment=request.comment or comment, notes=(*request.notes, note))


def split_pools(words: Sequence[str]) -> list[str]:
    """The text of each pool, in words that a shell has split: `6k3 + 5 7k4` holds two."""
    groups: list[list[str]] = [[]]
    for index, word in enumerate(words):
        group = groups[-1]
        # `6 k 3` starts a pool, but in `6k3 e 5k3` the mark belongs to the pool before.
        ahead = "".join(words[index : index + 2]) if fold(word).isdigit() else word
        if 0 < len(group) <= LONGEST and re.match(_NEW_POOL, fold(ahead)):
            handing_over = re.fullmatch(f"{_VERSUS}|[/!.]r(oll)?", fold(group[-1]))
            before = group[:-1] if handing_over else group
            if _is_whole(before) and (handing_over or not _goes_on(group, word)):
                groups[-1:] = before, []
        groups[-1].append(word)
    return [" ".join(group) for group in groups]


def _is_whole(words: list[str]) -> bool:
    """Whether these words are a pool, and leave no comment open for the next word to join."""
    try:
        return not read_request(" ".join(words)).comment or not {"#", "!"} & set(words)
    except NotationError:
        return False


def _goes_on(words: list[str], word: str) -> bool:
    """`6d10` is whole, but in `6d10 e9k3` or `6d10 e 9 k 3`, what looks like a pool has its dice to keep."""
    reader = _Reader(" ".join(words))
    with suppress(NotationError):
        reader.read(USUAL_THRESHOLD)
    if not reader.keeps_all:
        return False
    follows_a_lone_mark = re.fullmatch(f"!+|[xeo]|ie|xo|{_EXPLODE}|on|sur", fold(words[-1]))
    return bool(follows_a_lone_mark or re.match("e|[0-9]+$", fold(word)))


class _Reader:
    """Reads marks, the number of dice, then more marks and bonuses in any order."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.plain, self.typed_at, self.comment = unwrap(text)
        self.cursor = 0

        self.counts = dict.fromkeys(("rolled", "kept", "bonus", "added"), 0)
        self.last_changed_at: dict[str, int] = {}
        self.effects: set[str] = set()
        self.asked: dict[str, int] = {}  # "tn" and "raises"
        self.says_kept = False
        self.keeps_all = False
        self.bot_form = False
        self.bot_marks = BotMarks()
        self.explodes: bool | None = None
        self.threshold: int | None = None
        self.bare_es = 0

    def read(self, reroll: int | None) -> Request:
        if not self.plain:
            self.fail(Phrase("the pool is empty"), 0)
        # Spaces are gone, so words go before the letters that they start with.
        words: dict[str, Callable[[Mark], None]] = {
            "unskilled|untrained|crippled|sanscompetence|nonqualifiee?|inexperimentee?": self.on_unskilled,
            "mastery|maitrise": self.on_mastery,
            rf"(?:{_VERSUS}(?:tn|nd)?|tn|nd)[:=]?(-?[0-9]+)?": self.on_tn,
            f"(?:r[:=]|{_RAISES}[:=]?)([0-9]+)": self.on_raises,
            f" ?([0-9]+){_RAISES}": self.on_raises,
            "emphasis|emphase|speciali[sz]ation|specialite": self.effect("emphasis"),
            "once|une(?:seule)?fois": self.effect("once"),
            "lucky?|chance": self.effect("luck"),
            "(?: ?7th)?sea|(?: ?7e|septieme)?mer(?!o?1)": self.effect("sea"),
        }
        letters = {"e": self.on_bare_e, "u": self.on_unskilled, "m": self.on_mastery}
        self.take_all(words | letters)
        dice = self.read_dice()
        self.take_all(
            words
            | {
                "(?:keep|k|garder?|g)(?:the|les?)?(?:lowest|(?:plus)?bas|l)([0-9]*)": self.on_keep_lowest,
                "(?:keep(?:the)?(?:best|highest)?|kh|k|h(?=[0-9])|garder?|g)([0-9]*)": self.on_keep,
                "l([0-9]+)": self.on_keep_lowest,
                "(?:lowest|(?:les)?plusbas)": self.effect("keep_lowest"),
                "(?:drop|d)(l|h|)([0-9]+)": self.on_drop,
                f"{_EXPLODE}(?:on(?!ce)|sur)?([0-9]+)?": self.on_explode,
                "!!(?:(?:>=?|=(?=10))?([0-9]+))?": self.on_explode,
                "o([0-9]+)": self.on_explode,
                "xo(?!nce)(?:(?:>=)?([0-9]+))?": self.on_explode_once,
                "(?:!|x|ie|e(?=[0-9]|>=))(?:(?:>=|=(?=10))?([0-9]+))?": self.on_explode_apart,
                "ro?(?:<=?|=)?1(?![0-9])": self.effect("emphasis"),
                "([+-])([0-9]*)d([0-9]+)": self.on_added,
                "([+-])([0-9]*)(?:[kg]([0-9]+))?": self.on_bonus,
            }
            | letters
        )
        self.check_all_is_read()
        if self.bot_form and not self.says_kept:  # as in every dice bot, they all count
            self.keeps_all = True
            self.add("kept", dice, 0)
        self.check_counts()
        pool = self.pool(reroll)
        notes = self.bot_marks.notes(pool) if self.bot_form else ()
        return Request(pool, self.asked.get("tn"), self.asked.get("raises"), self.comment or "", notes)

    def read_dice(self) -> int:
        rolled = self.take(" ?[0-9]+") or self.fail(
            Phrase("a pool starts with the number of dice to roll"), self.cursor
        )
        self.add("rolled", int(rolled[0]), rolled.start())
        if sides := self.take("d([0-9]*)"):
            self.require_d10(sides, 1)
            self.bot_form = True
        return int(rolled[0])

    def pool(self, reroll: int | None) -> Pool:
        if self.bot_form and self.explodes is None:  # as in every dice bot, a d10 explodes only if it says so
            self.explodes = bool(self.bare_es) or "once" in self.effects
            if self.bare_es:  # the first says so, as in Dice Maiden; a second is emphasis
                self.bare_es -= 1
                self.bot_marks.separate_dice = True
                self.bot_marks.letter_e = True
        if self.explodes is not None:
            reroll = (self.threshold or USUAL_THRESHOLD) if self.explodes else None
        effects = dict.fromkeys(self.effects | ({"emphasis"} if self.bare_es else set()), True)
        return Pool(reroll=reroll, **self.counts, **effects)  # type: ignore[arg-type]

    def take(self, pattern: str) -> Mark | None:
        if found := re.compile(pattern).match(self.plain, self.cursor):
            self.cursor = found.end()
        return found

    def take_all(self, marks: dict[str, Callable[[Mark], None]]) -> None:
        while self.cursor < len(self.plain):
            for pattern, handle in marks.items():
                if found := self.take(pattern):
                    handle(found)
                    break
            else:
                return

    def effect(self, name: str) -> Callable[[Mark], None]:
        return lambda _: self.effects.add(name)

    def on_bare_e(self, _mark: Mark) -> None:
        self.bare_es += 1

    def on_keep(self, mark: Mark) -> None:
        if not mark[1]:
            self.fail(Phrase("the number of dice to keep is missing"), mark.end())
        self.keep(int(mark[1]), mark, mark.start(1))
        self.bot_marks.letter_h = mark[0].startswith("h")

    def on_keep_lowest(self, mark: Mark) -> None:
        self.on_keep(mark)
        self.effects.add("keep_lowest")

    def on_drop(self, mark: Mark) -> None:
        self.keep(self.counts["rolled"] - int(mark[2]), mark, mark.start(2))
        self.bot_marks.drop = True
        if mark[1] == "h":
            self.effects.add("keep_lowest")

    def keep(self, count: int, mark: Mark, at: int) -> None:
        if self.says_kept:
            self.fail(Phrase("the dice to keep are given twice"), mark.start())
        if self.counts["added"]:
            self.fail(Phrase("added dice all count: say the dice to keep before them"), mark.start())
        self.says_kept = True
        self.add("kept", count, at)

    def on_explode(self, mark: Mark) -> None:
        threshold = int(mark[1]) if mark[1] else None
        if threshold is not None and threshold not in THRESHOLDS:
            limits = {"least": THRESHOLDS[0], "most": THRESHOLDS[-1]}
            self.fail(Phrase("the reroll threshold must be from {least} to {most}", **limits), mark.start(1))
        if self.take(">[0-9]"):
            self.fail(
                Phrase('dice bots differ on ">": write ">=" and the first face that explodes'), mark.end()
            )
        self.say_explosion(mark, explodes=True, threshold=threshold)

    def on_explode_apart(self, mark: Mark) -> None:
        explodes_already = self.explodes
        self.on_explode(mark)
        if mark[0] == "!" and mark.end() == len(self.plain):
            self.bot_marks.final_bang = True
            if explodes_already:
                return
        self.bot_marks.separate_dice = True
        if mark[0].startswith("e"):
            self.bot_marks.letter_e = True

    def on_explode_once(self, mark: Mark) -> None:
        self.on_explode_apart(mark)
        self.effects.add("once")

    def on_mastery(self, mark: Mark) -> None:
        self.say_explosion(mark, explodes=True, threshold=_MASTERY_THRESHOLD)

    def on_unskilled(self, mark: Mark) -> None:
        self.say_explosion(mark, explodes=False, threshold=None)
        self.bot_marks.unskilled = True

    def on_bonus(self, mark: Mark) -> None:
        sign, number, kept = mark.groups()
        if not number:
            self.fail(Phrase("a number must follow {sign}", sign=quote(sign)), mark.end(1))
        self.add("rolled" if kept else "bonus", int(sign + number), mark.start())
        if kept:
            self.add("kept", int(sign + kept), mark.start())

    def on_added(self, mark: Mark) -> None:
        self.require_d10(mark, 3)
        if mark[1] == "-":
            self.fail(Phrase("separate dice can be added, but not taken away"), mark.start())
        self.add("added", int(mark[2] or 1), mark.start())

    def on_tn(self, mark: Mark) -> None:
        if not mark[1]:
            self.fail(Phrase("the TN's number is missing"), mark.end())
        if self.take("[kgd][0-9]"):
            self.fail(Phrase("a TN is a number; for one pool against another, use versus"), mark.start(1))
        if self.take("[+-]"):
            self.fail(Phrase("a bonus after the TN could belong to either: write it before"), mark.end())
        self.ask("tn", mark, LARGEST_TN, Phrase("give one TN, within {most:,} either way", most=LARGEST_TN))

    def on_raises(self, mark: Mark) -> None:
        self.ask(
            "raises", mark, MOST_RAISES, Phrase("give the raises once, {most:,} at most", most=MOST_RAISES)
        )

    def ask(self, what: str, mark: Mark, most: int, problem: Phrase) -> None:
        if what in self.asked or abs(int(mark[1])) > most:
            self.fail(problem, mark.start(1))
        self.asked[what] = int(mark[1])

    def require_d10(self, mark: Mark, group: int) -> None:
        if mark[group] != "10":
            self.fail(Phrase("Roll & Keep uses only ten-sided dice (d10)"), mark.start(group))

    def say_explosion(self, mark: Mark, explodes: bool, threshold: int | None) -> None:
        if self.explodes not in (None, explodes):
            self.fail(Phrase("an unskilled roll cannot explode"), mark.start())
        if threshold and self.threshold not in (None, threshold):
            both = {"first": self.threshold, "second": threshold}
            self.fail(Phrase("dice cannot explode from both {first} and {second}", **both), mark.start())
        self.explodes, self.threshold = explodes, threshold or self.threshold

    def add(self, what: str, amount: int, at: int) -> None:
        self.counts[what] += amount
        if amount or what not in self.last_changed_at:
            self.last_changed_at[what] = at

    def check_all_is_read(self) -> None:
        read, rest = self.plain[: self.cursor], self.plain[self.cursor :]
        if rest.startswith(" "):
            guesses = _guesses(read, printable(rest[1:]), self.says_kept)
            self.fail(
                Phrase("digits do not join across a space; try: {guesses}", guesses=guesses), self.cursor
            )
        if rest:
            typed = quote(self.text[self.typed_at[self.cursor] :].strip())
            self.fail(Phrase("{text} is not understood", text=typed), self.cursor)

    def check_counts(self) -> None:
        if not self.says_kept and not self.keeps_all:
            self.fail(Phrase('the dice to keep are missing: add "k" and a number'), self.cursor)
        rolled, kept, bonus, added = self.counts.values()
        for what, wrong, problem in (
            ("rolled", rolled < 1, Phrase("no dice are left to roll")),
            ("rolled", rolled > MOST_ASKED, Phrase("at most {most} dice can be rolled", most=MOST_ASKED)),
            ("kept", kept < 1, Phrase("no dice are left to keep")),
            ("kept", kept > MOST_ASKED, Phrase("at most {most} dice can be kept", most=MOST_ASKED)),
            ("added", added > MOST_ADDED, Phrase("at most {most} dice can be added", most=MOST_ADDED)),
            (
                "bonus",
                abs(bonus) > LARGEST_BONUS,
                Phrase("the bonus must be within {most:,} either way", most=LARGEST_BONUS),
            ),
        ):
            if wrong:
                self.fail(problem, self.last_changed_at[what])

    def fail(self, message: Phrase, at: int) -> NoReturn:
        raise NotationError(message, self.text, self.typed_at[at])


def _guesses(before: str, after: str, says_kept: bool) -> tuple[str, ...]:
    """What two runs of digits with a space between them probably meant."""
    if after.startswith("0"):
        return (before + after,)
    if re.match("[0-9]+[dkg]", after):  # a bot's count of repeats, or a second pool
        return (f"{before}+{after}", before) if says_kept else (after,)
    if says_kept:
        return f"{before}+{after}", f"{before} tn {after}"
    return (f"{before}k{after}",)
