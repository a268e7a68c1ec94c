"""What `shell/view.py` asks of every view."""

import inspect
import threading

import pytest

from rollkeep.dice import exact
from rollkeep_tui.app.shell.view import View
from tests.app.driving import running


@pytest.mark.parametrize(
    ("mode", "keys"), [("dice", "+t1p2+3+x4+"), ("fight", "+stvx2x3"), ("encounter", "pt+sn3tr2u")]
)
async def test_views_solve_without_their_widgets_and_draw_without_computing_odds(mode, keys, monkeypatch):
    threads = set()
    cached = exact._chances  # all exact odds come through it

    def noting_the_thread(*pool):
        threads.add(threading.current_thread())
        return cached(*pool)

    monkeypatch.setattr(exact, "_chances", noting_the_thread)
    async with running(mode) as user:
        await user.press(*keys, "down")
        views = list(user.app.screen.query(View))
        assert all(tab.is_mounted for tab in user.app.screen.views)
        for view in views:
            assert isinstance(inspect.getattr_static(view, "solve"), staticmethod), view
    assert threads
    assert threading.main_thread() not in threads
