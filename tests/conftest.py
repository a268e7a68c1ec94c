import gc
import os

import pytest
from hypothesis import settings

os.environ["TEXTUAL_ANIMATIONS"] = "none"
os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
gc.set_threshold(100_000, 20, 100)  # an app is a great many objects, and looking them over takes seconds
pytest_plugins = ["tests.commands"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def system_clipboard(monkeypatch):
    """No test touches the user's own clipboard. This list holds what is copied, in its place."""
    copied = []
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    monkeypatch.setattr("pyperclip.copy", copied.append)
    monkeypatch.setattr("pyperclip.paste", lambda: copied[-1])
    return copied


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own files, or speaks the user's language."""
    from rollkeep_tui.present.common import language

    monkeypatch.setenv("ROLLKEEP_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)
    language.use(language.Language())
    return tmp_path / "home"
