"""Keys and clicks, one at a time.

Textual routes an input as it arrives, but its widget handles it later. Of two that arrive together (ssh,
a held key, a double click), the second would go to a dialog that the first closes, or miss the field that
the first opens. Here each waits until the one before has had its effect.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.widget import Widget

_PATIENCE_SECONDS = 2
_MOST_ROUNDS = 12  # a simulation keeps posting, and must not hold the keys up
_KEYPAD = {"add": ("plus", "+"), "subtract": ("minus", "-")}  # as the kitty protocol names them


class InputQueue:
    def __init__(self, app: App[Any], route: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._route = app, route
        self._waiting = asyncio.Queue[Callable[[], object]]()

    def takes(self, event: events.Event) -> bool:
        """Queue the event, if it is an input fresh from the terminal."""
        if not isinstance(event, events.InputEvent | events.Paste) or event.is_forwarded:
            return False
        if isinstance(event, events.Key) and event.key in _KEYPAD:
            event = events.Key(*_KEYPAD[event.key])
        if getattr(event, "character", None) != "\N{REPLACEMENT CHARACTER}":
            self._waiting.put_nowait(partial(self._route, event))
        return True

    def end_with(self, step: Callable[[], object]) -> None:
        """Run this in place of all that waits, once the input in hand has had its effect."""
        while not self._waiting.empty():
            self._waiting.get_nowait()
        self._waiting.put_nowait(step)

    async def serve(self) -> None:
        await self._settle()
        while True:
            self._app.call_later(await self._waiting.get())
            await self._settle()
            self._waiting.task_done()

    async def drained(self) -> None:
        await self._waiting.join()

    async def _settle(self) -> None:
        """Until the app and its top screen have no message left."""
        busy: list[MessagePump] = []
        for _ in range(_MOST_ROUNDS):
            for pump in (*busy, self._app):
                await _catch_up(pump)
            if not self._app.screen_stack:  # the app is closing
                return
            screen = self._app.screen
            await _catch_up(screen)
            busy = [
                node for node in (*screen.walk_children(with_self=True), self._app) if node.message_queue_size
            ]
            if not busy and screen is self._app.screen:
                return


async def _catch_up(pump: MessagePump) -> None:
    """Until it has handled all that it holds now, or has been removed."""
    done = asyncio.get_running_loop().create_future()
    ended = [pump.task] if isinstance(pump, Widget) and pump.is_running else []
    if pump.post_message(events.Callback(lambda: done.set_result(None))):
        await asyncio.wait([done, *ended], timeout=_PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
