import gc
import weakref

import pytest

from tests.app.driving import running


@pytest.mark.parametrize("keys", [("3", "n"), ("f1",), ("ctrl+p",)])
async def test_nothing_holds_on_to_a_closed_screen(keys):
    def is_freed():
        gc.collect()
        return screen() is None

    async with running("fight") as user:
        await user.press(*keys)
        screen = weakref.ref(user.app.screen)
        await user.press("escape")
        await user.until(is_freed)
        assert "1 One on one" in user.words()
