"""The arguments and options that commands share, read as people type them."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

import click

from rollkeep import NotationError, Pool, parse
from rollkeep.dice.pool import LARGEST_TN, THRESHOLDS, USUAL_THRESHOLD
from rollkeep.dice.simulation import LARGEST_SEED
from rollkeep.text import fold, quote
from rollkeep_tui.wording import point_at

_GROUPED = re.compile(r"[0-9]{1,3}([,_ '’][0-9]{3})+")
_PLAIN = re.compile(r"[+-]?[0-9]{1,60}|[0-9]{1,12}(\.[0-9]{1,12})?e\+?[0-9]{1,2}")
_STARTS_POOL = re.compile(r"[0-9]|[eum]+[0-9]+[dkg]")
_UNFINISHED = re.compile(r"^[eum]*$|[-+=dkghx]$")


class Whole(click.ParamType[int]):
    """A whole number in a range: 100000, 100,000, 100 000, 100_000 or 1e5."""

    name = "n"

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = " ".join(fold(str(value)).split())
        if _GROUPED.fullmatch(text):
            text = re.sub("[^0-9]", "", text)
        number = Decimal(text) if _PLAIN.fullmatch(text) else None
        if number is None or number != int(number) or not self.least <= number <= self.most:
            self.fail(
                f"{quote(str(value))} is not a whole number from {self.least:,} to {self.most:,}.", param, ctx
            )
        return int(number)


def examples(*commands: str) -> str:
    """The end of a command's help. The first example also closes its error messages."""
    return "\b\nExamples:\n" + "\n".join(f"  {command}" for command in commands)


def formats(*names: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    choice = click.Choice(names, case_sensitive=False)
    return click.option("--format", "form", type=choice, default=names[0], help="How to write the result.")


reroll = click.option(
    "--reroll",
    type=Whole(THRESHOLDS[0], THRESHOLDS[-1]),
    default=USUAL_THRESHOLD,
    help="Dice explode from this face up, in pools that do not say (3 to 10; 10 by default).",
)
tn = click.option("--tn", type=Whole(-LARGEST_TN, LARGEST_TN), help="The target number to meet or beat.")
seed = click.option("--seed", type=Whole(0, LARGEST_SEED), help="The same seed gives the same result.")


def read_pool(words: tuple[str, ...], reroll: int = USUAL_THRESHOLD) -> Pool:
    """One pool, which the shell may have split at its spaces."""
    if len(_split(words)) > 1:
        raise click.UsageError(f"this command takes one pool, not {len(_split(words))}")
    try:
        return parse(" ".join(words), reroll)
    except NotationError as error:
        text, caret = point_at(error)
        raise click.UsageError(f"{error}\n  {text}\n  {caret}" if text.strip() else str(error)) from None


def read_pools(words: tuple[str, ...], reroll: int) -> list[Pool]:
    return [read_pool(group, reroll) for group in _split(words)]


def _split(words: tuple[str, ...]) -> list[tuple[str, ...]]:
    """The words of each pool: `6k3 + 5 7k4` is two. A stray number, as in `6k3 25`, never joins a pool."""
    groups: list[tuple[str, ...]] = []
    for word in words:
        unfinished = groups and _UNFINISHED.search(fold("".join(groups[-1])).strip())
        if groups and (unfinished or not _STARTS_POOL.match(fold(word).strip())):
            groups[-1] += (word,)
        else:
            groups.append((word,))
    return groups
