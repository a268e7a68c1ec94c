"""The one way into the app. It imports Textual only when it is sure to need it."""

import os
import sys

import click

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep_tui import system
from rollkeep_tui.app.modes import Launch
from rollkeep_tui.present.common.language import tr


def open_app(launch: Launch) -> None:
    """Run the app, and exit with its status."""
    has_its_own_driver = bool(os.environ.get("TEXTUAL_DRIVER"))  # such as that of `textual serve`
    if not has_its_own_driver and not system.has_terminal():
        root = click.get_current_context().find_root()  # whose example needs no terminal
        raise click.UsageError(tr("the app needs a terminal; in a script or a pipe, use a command"), root)
    if not system.can_start_threads():
        raise RollkeepError(Phrase("the app needs a few threads, and the system lets none start"))
    if sys.platform == "win32":
        import plotext  # noqa: F401 (it starts cmd.exe, which would reset the console under a running app)

    from rollkeep_tui.app.app import RollkeepApp

    sys.exit(RollkeepApp(launch).run_to_exit())
