"""Keys and clicks, one at a time.

Textual routes an input as it arrives, but its widget handles it later. Of two that arrive together (ssh,
a held key, a double click), the second would go to a dialog that the first closes, or miss the field that
the first opens. Here each waits until the one before has had its effect.

A move of the mouse keeps its place among them, but nothing waits for it. Moves come by the hundred, and all
that one changes is what is lit.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.widget import Widget

_PATIENCE_SECONDS = 2
_MOST_ROUNDS = 12  # a simulation keeps posting, and must not hold the keys up
# For the keypad's keys as the kitty protocol names them: the usual key, and its character.
_KEYPAD = {"add": ("plus", "+"), "subtract": ("minus", "-")}
_GARBLED = "\N{REPLACEMENT CHARACTER}"


@dataclass
class _Step:
    run: Callable[[], object]
    is_a_move: bool = False
    is_outdated: bool = False  # another move came right after it


class InputQueue:
    """`route` gives an input to the widget that it is for."""

    def __init__(self, app: App[None], route: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._route = route
        self._waiting = asyncio.Queue[_Step]()
        self._newest: _Step | None = None

    @staticmethod
    def is_for_the_queue(event: events.Event) -> bool:
        """Whether it is an input fresh from the terminal."""
        return isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded

    def put(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            if event.character == _GARBLED:
                return
            if event.key in _KEYPAD:
                event = events.Key(*_KEYPAD[event.key])
        step = _Step(partial(self._route, event), is_a_move=isinstance(event, events.MouseMove))
        if step.is_a_move and self._newest and self._newest.is_a_move:
            self._newest.is_outdated = True
        self._newest = step
        self._waiting.put_nowait(step)

    def end_with(self, last: Callable[[], object]) -> None:
        """Run this in place of all that waits, once the input in hand has had its effect."""
        while not self._waiting.empty():
            self._waiting.get_nowait()
        self._waiting.put_nowait(_Step(last))

    async def serve(self) -> None:
        await self._settle()
        while True:
            step = await self._waiting.get()
            if not step.is_outdated:
                self._app.call_later(step.run)
            if not step.is_a_move:
                await self._settle()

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
            pumps = (*screen.walk_children(with_self=True), self._app)
            busy = [pump for pump in pumps if pump.message_queue_size]
            if not busy and screen is self._app.screen:
                return


async def _catch_up(pump: MessagePump) -> None:
    """Until it has handled all that it holds now, or has been removed."""
    caught_up: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    ends = [caught_up]
    if isinstance(pump, Widget) and pump.is_running:
        ends.append(pump.task)
    is_posted = pump.post_message(events.Callback(lambda: caught_up.set_result(None)))
    if is_posted:
        await asyncio.wait(ends, timeout=_PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
