"""The `rollkeep` command. Each command loads only what it needs: Textual, for one, only to open the app."""

import os
import sys
from typing import NoReturn

import click

from rollkeep import RollkeepError, __version__
from rollkeep.base import Phrase, printable
from rollkeep_tui.cli.command import LazyGroup, TranslatedCommand, TranslatedOption
from rollkeep_tui.cli.speech import speaking
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import cause, labelled
from rollkeep_tui.system import INTERRUPTED, is_terminal

# Exit statuses.
_FAILED = 1
_BAD_INPUT = 2

_STANDARD_OUTPUT = 1  # its file descriptor

_COMMANDS_BY_MODULE = {
    "dice": ("dice", "odds", "simulate", "versus", "table"),
    "rolls": ("roll", "log"),
    "game": ("game", "score", "review"),
    "combat": ("attack", "fight", "iaijutsu", "party", "improve"),
    "encounter": ("encounter",),
    "characters": ("characters", "import"),
}


@click.group(
    cls=LazyGroup,
    commands_by_module=_COMMANDS_BY_MODULE,
    help=Phrase("Roll & Keep odds and fights, and a push-your-luck game. With no command, open the app."),
    examples=(
        "rollkeep odds 6k3 --tn 25",
        "rollkeep attack Kaede Ogre",
        "rollkeep game --players Aiko Bastien",
    ),
    invoke_without_command=True,
)
@click.version_option(
    __version__,
    message="rollkeep %(version)s",
    cls=TranslatedOption,
    help=Phrase("Show the version and exit."),
)
@click.pass_context
def cli(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        from rollkeep_tui.app.modes import Launch
        from rollkeep_tui.cli.launch import open_app

        open_app(Launch())


def main() -> None:
    """Run a command, and end every failure with a message instead of a traceback."""
    _choose_encodings()
    with speaking(sys.argv[1:]):
        try:
            # On Windows click would expand ~, $NAME and * in every argument, quoted labels and names too.
            cli(prog_name="rollkeep", standalone_mode=False, windows_expand_args=False)
        except click.UsageError as error:
            _fail(_with_an_example(error), _BAD_INPUT)
        except RollkeepError as error:
            _fail(say(error), _BAD_INPUT)
        except click.Abort:
            sys.exit(INTERRUPTED)
        except OSError as error:
            # Python flushes standard output once more as it ends: give that somewhere to go.
            os.dup2(os.open(os.devnull, os.O_WRONLY), _STANDARD_OUTPUT)
            _fail(tr("cannot write the result: {cause}", cause=cause(error)), _FAILED)


def _choose_encodings() -> None:
    """A file or a pipe gets UTF-8 on every system. A terminal keeps its own, which a name may not fit."""
    for stream in (sys.stdout, sys.stderr):
        if not hasattr(stream, "reconfigure"):
            continue
        if is_terminal(stream):
            stream.reconfigure(errors="replace")
        else:
            stream.reconfigure(encoding="utf-8", errors="replace")


def _with_an_example(error: click.UsageError) -> str:
    command = error.ctx.command if error.ctx else cli
    assert isinstance(command, TranslatedCommand)
    return error.format_message() + "\n" + tr("Example: {command}", command=command.examples[0])


def _fail(message: str, status: int) -> NoReturn:
    if sys.stderr:
        for line in labelled("rollkeep", message).split("\n"):
            click.echo(printable(line), err=True)
    sys.exit(status)
