"""The `rollkeep` command. Textual and plotext load only in the commands that draw."""

import os
import sys

import click

from rollkeep import RollkeepError, __version__
from rollkeep.text import printable
from rollkeep_tui.cli import dice, game
from rollkeep_tui.cli.console import open_app
from rollkeep_tui.cli.options import examples
from rollkeep_tui.process import INTERRUPTED

_BAD_INPUT = 2


@click.group(
    commands=[dice.dice, dice.simulate, dice.odds, dice.roll, dice.versus, dice.table, game.game, game.score],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples(
        "rollkeep odds 6k3 --tn 25", "rollkeep versus 6k3 5k3", "rollkeep game --players Aiko Bastien"
    ),
)
@click.version_option(__version__, message="rollkeep %(version)s")
@click.pass_context
def cli(context: click.Context) -> None:
    """Roll & Keep odds, and a push-your-luck game. With no command, open the app."""
    if context.invoked_subcommand is None:
        open_app()


def main() -> None:
    """Run a command, and end every failure with a message instead of a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a name may not fit the output's encoding
    try:
        cli(prog_name="rollkeep", standalone_mode=False)
    except click.UsageError as error:
        example = (error.ctx.command if error.ctx else cli).epilog or ""
        _fail(f"{error.format_message()}\nExample: {example.splitlines()[2].strip()}", _BAD_INPUT)
    except RollkeepError as error:
        _fail(str(error), _BAD_INPUT)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except OSError as error:
        # Python flushes standard output once more as it ends: give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        _fail(f"cannot write the result: {error.strerror}", 1)


def _fail(message: str, status: int) -> None:
    click.echo("\n".join(map(printable, f"rollkeep: {message}".split("\n"))), err=True)
    sys.exit(status)
