"""Where everything is kept, and the one setting that every command needs."""

import os
from pathlib import Path

from rollkeep import RollkeepError
from rollkeep.base import read_versioned
from rollkeep_tui.storage.files import expand_home, read_document

SETTINGS = "settings.json"
SETTINGS_FORMAT = 1


def home_folder() -> Path:
    if chosen := os.environ.get("ROLLKEEP_HOME"):
        return expand_home(chosen)
    import platformdirs

    return platformdirs.user_data_path("rollkeep", appauthor=False)


def saved_language() -> str:
    """The language is empty if none is saved. It is for the app to name a damaged file."""
    try:
        settings = read_versioned(read_document(home_folder() / SETTINGS), SETTINGS_FORMAT)
    except (OSError, RollkeepError):
        return ""
    return str(settings.get("language", ""))
