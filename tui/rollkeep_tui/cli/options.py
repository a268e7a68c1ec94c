"""The arguments and options that commands share, read as people type them."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from rollkeep import NotationError
from rollkeep.base import Phrase, quote, read_whole
from rollkeep.dice import (
    LARGEST_SEED,
    LARGEST_TN,
    MOST_RAISES,
    MOST_VOID,
    THRESHOLDS,
    USUAL_THRESHOLD,
    Request,
    Target,
    read_request,
    split_pools,
)
from rollkeep_tui.cli.command import argument, option, usage_error
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.wording import point_at

Decorator = Callable[[Callable[..., None]], Callable[..., None]]


class Whole(click.ParamType[int]):
    """A whole number in a range: 100000, 100,000, 100 000, 100_000 or 1e5."""

    name = "n"

    def __init__(self, least: int, most: int) -> None:
        self.least, self.most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number = value if isinstance(value, int) else read_whole(value)
        if number is None or not self.least <= number <= self.most:
            limits = {"least": self.least, "most": self.most}
            self.fail(
                tr(
                    "{text} is not a whole number from {least:,} to {most:,}.",
                    text=quote(str(value)),
                    **limits,
                ),
                param,
                ctx,
            )
        return number


def formats(*names: str) -> Decorator:
    choice = click.Choice(names, case_sensitive=False)
    return option("--format", "form", type=choice, default=names[0], help=Phrase("How to write the result."))


def tn(**settings: Any) -> Decorator:
    return option(
        "--tn",
        type=Whole(-LARGEST_TN, LARGEST_TN),
        help=Phrase("The target number to meet or beat."),
        **settings,
    )


def raises(command: Callable[..., None]) -> Callable[..., None]:
    """The options that move a TN, named as the fields of `Target`."""
    count = Whole(0, MOST_RAISES)
    for add in (
        option(
            "--void",
            type=Whole(0, MOST_VOID),
            help=Phrase("The Void Ring: the most raises that may be called."),
        ),
        option("--penalty", type=Whole(0, LARGEST_TN), help=Phrase("A wound penalty, added to the TN.")),
        option("--free-raises", type=count, help=Phrase("Each takes 5 off the TN.")),
        option("--raises", type=count, help=Phrase("Each adds 5 to the TN.")),
    ):
        command = add(command)
    return command


pools = argument("words", nargs=-1, required=True, metavar=Phrase("POOL"))
reroll = option(
    "--reroll",
    type=Whole(THRESHOLDS[0], THRESHOLDS[-1]),
    default=USUAL_THRESHOLD,
    help=Phrase("Dice explode from this face up, in pools that do not say (3 to 10; 10 by default)."),
)
seed = option("--seed", type=Whole(0, LARGEST_SEED), help=Phrase("The same seed gives the same result."))


def read_requests(words: Sequence[str], reroll: int = USUAL_THRESHOLD) -> list[Request]:
    """The pools in words that the shell has split."""
    try:
        return [read_request(text, reroll) for text in split_pools([word.strip(" ") for word in words])]
    except NotationError as error:
        text, caret = point_at(error)
        raise usage_error(f"{say(error)}\n  {text}\n  {caret}" if text.strip() else error) from None


def read_one(words: Sequence[str], reroll: int = USUAL_THRESHOLD) -> Request:
    if len(requests := read_requests(words, reroll)) > 1:
        raise usage_error(Phrase("this command takes one pool, not {count}", count=len(requests)))
    return requests[0]


def targets(request: Request, tns: Sequence[int], flags: dict[str, int | None]) -> list[Target]:
    """One for each TN. A flag goes before what came with the pool."""
    moves = {
        name: value
        for name, value in ({"raises": request.raises} | _given(flags)).items()
        if value is not None
    }
    tns = tns or ([] if request.tn is None else [request.tn])
    if not tns and any(value for name, value in moves.items() if name != "void"):
        raise usage_error(Phrase("raises and penalties move a TN: give one with --tn"))
    found = [Target(each, **moves) for each in tns]
    for target in found:
        target.require_enough_void(request.pool)
    return found


def notes(request: Request, targets: Sequence[Target]) -> tuple[str, ...]:
    """Those that the pool itself does not carry."""
    return request.notes + (targets[-1].notes(request.pool) if targets else ())


def _given(flags: dict[str, int | None]) -> dict[str, int | None]:
    return {name: value for name, value in flags.items() if value is not None}
