"""The `rollkeep` process: get ready before the heavy imports, then open the app or run a command."""

import sys

from rollkeep_tui import process


def main() -> None:
    process.begin_start_up()
    try:
        if len(sys.argv) == 1 and process.has_terminal():  # nothing to parse, so no parser to load
            from rollkeep_tui.app import RollkeepApp

            RollkeepApp().run_to_exit()
        from rollkeep_tui import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(process.INTERRUPTED)


if __name__ == "__main__":
    main()
