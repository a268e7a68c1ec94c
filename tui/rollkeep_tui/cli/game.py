"""The game commands."""

from pathlib import Path

import click

from rollkeep import RollkeepError
from rollkeep.game import Match, Rules
from rollkeep_tui import reports
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.options import examples, formats
from rollkeep_tui.game import narration
from rollkeep_tui.storage.files import describe, read_match


@click.command(
    epilog=examples(
        "rollkeep game --players Aiko Bastien", "rollkeep game --players Aiko --retreat --seed 7"
    ),
)
@click.option(
    "--players", "first", metavar="NAME [NAME]", help="Start at once: one name is solo, two a duel."
)
@click.argument("others", nargs=-1, metavar="")  # click has no option that takes one value or two
@options.seed
@click.option("--retreat", is_flag=True, help="One push in ten moves the bar away instead.")
@click.option("--late-abandon", is_flag=True, help="Allow an abandon only when every bar is within reach.")
def game(
    first: str | None, others: tuple[str, ...], seed: int | None, retreat: bool, late_abandon: bool
) -> None:
    """Open the app on the circle game."""
    if others and first is None:
        raise click.UsageError("names go after --players")
    rules = Rules(retreat, late_abandon)
    try:
        match = None if first is None else Match.start([first, *others], rules)
    except RollkeepError as error:
        raise click.UsageError(str(error)) from None
    console.open_app("game", match=match, rules=rules, seed=seed)


@click.command(epilog=examples("rollkeep score match.json", "rollkeep score match.json --format json"))
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@formats("text", "json")
def score(file: Path, form: str) -> None:
    """The scores of a match record."""
    try:
        match = read_match(file)
    except (OSError, RollkeepError) as error:
        raise click.UsageError(describe(file, error)) from None
    console.emit(reports.as_json(reports.of_match(match)) if form == "json" else _as_text(match))


def _as_text(match: Match) -> str:
    lines = [narration.ending(match, game) for game in match.games]
    lines.append(
        "Total: " + ", ".join(f"{name} {n}" for name, n in zip(match.players, match.totals, strict=True))
    )
    if match.turn is None:
        lines.append(narration.verdict(match))
    else:
        lines.append(
            f"Game {match.game.number}: {match.players[match.turn]} to play, with a pot of {match.pot}."
        )
    return "\n".join(lines)
