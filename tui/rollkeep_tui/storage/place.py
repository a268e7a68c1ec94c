"""Where everything is kept, and the one setting that every command needs."""

import os
from contextlib import suppress
from pathlib import Path

from rollkeep import RollkeepError
from rollkeep.base import read_versioned
from rollkeep_tui.storage.files import expand_home, read_document

SETTINGS, SETTINGS_FORMAT = "settings.json", 1


def locate() -> Path:
    if chosen := os.environ.get("ROLLKEEP_HOME"):
        return expand_home(chosen)
    import platformdirs

    return platformdirs.user_data_path("rollkeep", appauthor=False)


def saved_language() -> str:
    """Empty if none is saved. It is for the app to name a damaged file."""
    with suppress(OSError, RollkeepError):
        return str(read_versioned(read_document(locate() / SETTINGS), SETTINGS_FORMAT).get("language", ""))
    return ""
