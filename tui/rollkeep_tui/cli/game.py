"""The circle game's commands."""

from pathlib import Path

import click

from rollkeep import RollkeepError
from rollkeep.base import Phrase, text_of
from rollkeep.game import Match, Rules, read_record, reviews
from rollkeep.game.moves import CLASSIC
from rollkeep_tui.app.modes import Launch
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.command import argument, command, option, usage_error
from rollkeep_tui.cli.launch import open_app
from rollkeep_tui.formats.game import match_json, review_json
from rollkeep_tui.present.common.wording import file_problem
from rollkeep_tui.present.game.narration import score_report
from rollkeep_tui.present.game.review import review_report
from rollkeep_tui.storage.files import expand_home, read_document

_file = argument("file", metavar=Phrase("FILE"), type=click.Path(path_type=Path, readable=False))


@command(
    Phrase("Open the app on the circle game."),
    examples=[
        "game --players Aiko Bastien",
        "game --bait --late-abandon",
        "game --players Aiko --retreat --seed 7",
    ],
)
@option(
    "--players",
    "first_name",
    metavar=Phrase("NAME [NAME]"),
    help=Phrase("Start at once: one name is solo, two a duel."),
)
@click.argument("others", nargs=-1)  # click has no option that takes one value or two
@options.seed
@option("--retreat", is_flag=True, help=Phrase("One push in ten moves the bar away instead."))
@option("--late-abandon", is_flag=True, help=Phrase("Allow an abandon only when every bar is within reach."))
@option("--bait", is_flag=True, help=Phrase("In a duel, the pusher scores three quarters of each gain."))
def game(
    first_name: str | None,
    others: tuple[str, ...],
    seed: int | None,
    retreat: bool,
    late_abandon: bool,
    bait: bool,
) -> None:
    rules = Rules(retreat, late_abandon, bait)
    if first_name is not None:
        open_app(Launch("game", match=_start([first_name, *others], rules), seed=seed))
    elif others:
        raise usage_error(Phrase("names go after --players"))
    elif rules != CLASSIC:
        open_app(Launch("game", rules=rules, seed=seed))
    else:  # the form offers the rules that it remembers
        open_app(Launch("game", seed=seed))


@command(
    Phrase("The scores of a match record."),
    usage=Phrase("FILE"),
    examples=["score match.json", "score match.json --format json"],
)
@_file
@options.formats("text", "json")
def score(file: Path, form: str) -> None:
    match = _read(file)
    console.show(form, report=lambda: score_report(match), json=lambda: match_json(match))


@command(
    Phrase("What each decision of a match cost, and what was luck."),
    usage=Phrase("FILE"),
    examples=["review match.json", "review match.json --format json"],
)
@_file
@options.formats("text", "json")
def review(file: Path, form: str) -> None:
    reviewed = reviews.review(_read(file))
    console.show(form, report=lambda: review_report(reviewed), json=lambda: review_json(reviewed))


def _start(names: list[str], rules: Rules) -> Match:
    try:
        return Match.start(names, rules)
    except RollkeepError as error:
        raise usage_error(error) from None


def _read(file: Path) -> Match:
    file = expand_home(str(file))  # the shells of Windows leave ~ to the program
    try:
        return read_record(text_of(read_document(file)))
    except (OSError, RollkeepError) as error:
        raise usage_error(file_problem(file, error)) from None
