"""The circle game's commands."""

from pathlib import Path

import click

import rollkeep.game
from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.game import Match, Rules
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.command import argument, command, option, usage_error
from rollkeep_tui.cli.launch import open_app
from rollkeep_tui.cli.options import formats
from rollkeep_tui.formats import game as data
from rollkeep_tui.present.narration import of_score
from rollkeep_tui.present.review import of_review
from rollkeep_tui.present.wording import file_problem
from rollkeep_tui.storage.files import expand_home
from rollkeep_tui.storage.matches import read_match

_file = argument("file", metavar=Phrase("FILE"), type=click.Path(path_type=Path, readable=False))


@command(
    Phrase("Open the app on the circle game."),
    "",
    "game --players Aiko Bastien",
    "game --players Aiko --retreat --seed 7",
)
@option(
    "--players",
    "first",
    metavar=Phrase("NAME [NAME]"),
    help=Phrase("Start at once: one name is solo, two a duel."),
)
@click.argument("others", nargs=-1)  # click has no option that takes one value or two
@options.seed
@option("--retreat", is_flag=True, help=Phrase("One push in ten moves the bar away instead."))
@option("--late-abandon", is_flag=True, help=Phrase("Allow an abandon only when every bar is within reach."))
def game(
    first: str | None, others: tuple[str, ...], seed: int | None, retreat: bool, late_abandon: bool
) -> None:
    if others and first is None:
        raise usage_error(Phrase("names go after --players"))
    rules = Rules(retreat, late_abandon)
    try:
        match = None if first is None else Match.start([first, *others], rules)
    except RollkeepError as error:
        raise usage_error(error) from None
    open_app("game", match=match, rules=rules if retreat or late_abandon else None, seed=seed)


@command(
    Phrase("The scores of a match record."),
    Phrase("FILE"),
    "score match.json",
    "score match.json --format json",
)
@_file
@formats("text", "json")
def score(file: Path, form: str) -> None:
    match = _read(file)
    console.show(form, lambda: of_score(match), lambda: data.match_json(match))


@command(
    Phrase("What each decision of a match cost, and what was luck."),
    Phrase("FILE"),
    "review match.json",
    "review match.json --format json",
)
@_file
@formats("text", "json")
def review(file: Path, form: str) -> None:
    found = rollkeep.game.review(_read(file))
    console.show(form, lambda: of_review(found), lambda: data.review_json(found))


def _read(file: Path) -> Match:
    file = expand_home(str(file))  # the shells of Windows leave ~ to the program
    try:
        return read_match(file)
    except (OSError, RollkeepError) as error:
        raise usage_error(file_problem(file, error)) from None
