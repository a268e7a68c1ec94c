"""The arguments and options that commands share, read as people type them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click
from click.core import ParameterSource

from rollkeep import NotationError
from rollkeep.base import Phrase, quote, read_whole
from rollkeep.dice.die import THRESHOLDS, USUAL_THRESHOLD
from rollkeep.dice.notation import Request, read_request, split_pools
from rollkeep.dice.raises import LARGEST_TN, MOST_RAISES, MOST_VOID, Target
from rollkeep.dice.simulation import LARGEST_SEED, MOST_THREADS
from rollkeep_tui.cli.command import Callback, Decorator, argument, option, usage_error
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import point_at
from rollkeep_tui.storage.files import expand_home


class Whole(click.ParamType[int]):
    """This takes a whole number in a range: 100000, 100,000, 100 000, 100_000 or 1e5."""

    name = "n"

    def __init__(self, least: int, most: int) -> None:
        self._least = least
        self._most = most

    def convert(self, value: str | int, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number = value if isinstance(value, int) else read_whole(value)
        if number is None or not self._least <= number <= self._most:
            problem = tr(
                "{text} is not a whole number from {least:,} to {most:,}.",
                text=quote(str(value)),
                least=self._least,
                most=self._most,
            )
            self.fail(problem, param, ctx)
        return number


class TnFlags(NamedTuple):
    """These are the options of `tn_flags`. None stands for one that was not given."""

    raises: int | None = None
    free_raises: int | None = None
    penalty: int | None = None
    void: int | None = None


_NO_FLAGS = TnFlags()
_FORMATS_BY_ENDING = {".xlsx": "xlsx", ".csv": "csv", ".json": "json", ".md": "markdown", ".html": "html"}

pools = argument("words", nargs=-1, required=True, metavar=Phrase("POOL"))
reroll = option(
    "--reroll",
    type=Whole(THRESHOLDS[0], THRESHOLDS[-1]),
    default=USUAL_THRESHOLD,
    help=Phrase("Dice explode from this face up, in pools that do not say (3 to 10; 10 by default)."),
)
seed = option("--seed", type=Whole(0, LARGEST_SEED), help=Phrase("The same seed gives the same result."))
threads = option(
    "--threads", type=Whole(1, MOST_THREADS), help=Phrase("All cores by default. Never changes the result.")
)


def switches(command: Callback) -> Callback:
    ability = Phrase("NAME")
    on = option(
        "--on", multiple=True, metavar=ability, help=Phrase("Switch on an ability, for all who have it.")
    )
    off = option("--off", multiple=True, metavar=ability, help=Phrase("Switch one off."))
    return on(off(command))


as_now = option(
    "--as-now", is_flag=True, help=Phrase("Count the party's wounds, Void and slots, as the app has them.")
)


def formats(*names: str) -> Decorator:
    """The first is the default."""
    choice = click.Choice(names, case_sensitive=False)
    return option(
        "--format",
        "form",
        type=choice,
        default=names[0],
        is_eager=True,  # `--output` looks at it
        help=Phrase("How to write the result."),
    )


def formats_and_output(*names: str) -> Decorator:
    """This adds `--output` to `formats`. Without `--format`, the file's ending gives the format."""

    def read_output(context: click.Context, _option: click.Parameter, typed: str | None) -> Path | None:
        if typed is None or typed == "-":
            if context.params["form"] == "xlsx":
                raise usage_error(Phrase("a spreadsheet needs a file: add --output FILE"))
            return None
        file = expand_home(typed)
        by_its_ending = _FORMATS_BY_ENDING.get(file.suffix.lower())
        if by_its_ending in names and context.get_parameter_source("form") is ParameterSource.DEFAULT:
            context.params["form"] = by_its_ending
        return file

    output = option(
        "--output",
        metavar=Phrase("FILE"),
        callback=read_output,
        help=Phrase("Write the result to this file."),
    )
    return lambda command: formats(*names)(output(command))


def tn(*, required: bool = False, multiple: bool = False) -> Decorator:
    return option(
        "--tn",
        type=Whole(-LARGEST_TN, LARGEST_TN),
        required=required,
        multiple=multiple,
        help=Phrase("The target number to meet or beat."),
    )


def tn_flags(command: Callback) -> Callback:
    """Add the options that move a TN."""
    options = [
        option("--raises", type=Whole(0, MOST_RAISES), help=Phrase("Each adds 5 to the TN.")),
        option("--free-raises", type=Whole(0, MOST_RAISES), help=Phrase("Each takes 5 off the TN.")),
        option("--penalty", type=Whole(0, LARGEST_TN), help=Phrase("A wound penalty, added to the TN.")),
        option(
            "--void",
            type=Whole(0, MOST_VOID),
            help=Phrase("The Void Ring: the most raises that may be called."),
        ),
    ]
    for add_option in reversed(options):  # as decorators apply, so that the help lists them in this order
        command = add_option(command)
    return command


def read_requests(words: Sequence[str], reroll: int = USUAL_THRESHOLD) -> list[Request]:
    """This gives the pools in words that the shell has split."""
    as_typed = [word.strip(" ") for word in words]  # `Command` puts a space before a penalty
    try:
        return [read_request(text, reroll) for text in split_pools(as_typed)]
    except NotationError as error:
        text, caret = point_at(error)
        if not text.strip():
            raise usage_error(error) from None
        raise usage_error(f"{say(error)}\n  {text}\n  {caret}") from None


def read_one_request(words: Sequence[str], reroll: int = USUAL_THRESHOLD) -> Request:
    requests = read_requests(words, reroll)
    if len(requests) > 1:
        raise usage_error(Phrase("this command takes one pool, not {count}", count=len(requests)))
    return requests[0]


def targets(request: Request, tns: Sequence[int], flags: TnFlags) -> list[Target]:
    """Each TN gives a target. What an option gives takes the place of what came with the pool."""
    if not tns and request.tn is not None:
        tns = [request.tn]
    raises = request.raises if flags.raises is None else flags.raises
    if not tns and (raises or flags.free_raises or flags.penalty):
        raise usage_error(Phrase("raises and penalties move a TN: give one with --tn"))
    found = [Target(tn, raises or 0, flags.free_raises or 0, flags.penalty or 0, flags.void) for tn in tns]
    for each in found:
        each.require_enough_void(request.pool)
    return found


def target(request: Request, tn: int | None = None, flags: TnFlags = _NO_FLAGS) -> Target | None:
    """This is `targets` for a command that takes one TN at most."""
    found = targets(request, [] if tn is None else [tn], flags)
    return found[0] if found else None


def notes(request: Request, target: Target | None) -> tuple[str, ...]:
    """These are the notes that the pool itself does not carry."""
    if target is None:
        return request.notes
    return request.notes + target.notes(request.pool)
