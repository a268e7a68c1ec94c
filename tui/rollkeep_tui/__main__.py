"""The `rollkeep` process: get ready before the heavy imports, then hand over to the commands."""

import sys

from rollkeep_tui import system


def main() -> None:
    system.spare_the_idle_threads()
    try:
        from rollkeep_tui import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(system.INTERRUPTED)


if __name__ == "__main__":
    main()
