"""Keys and clicks, one at a time.

Textual routes an input as it arrives, but its widget handles it later. Of two that arrive together (ssh,
a held key, a double click), the second would go to a dialog that the first closes, or miss the field that
the first opens. Here each waits until the one before has had its effect.

A move of the mouse keeps its place among them, but nothing waits for it. Moves come by the hundred, and all
that one changes is what is lit.

A paste that arrives as keys is routed as a paste (bursts.py), and a doubled Enter as one (doubles.py).
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.app import App
from textual.message_pump import MessagePump
from textual.widget import Widget

from rollkeep_tui.app.shell.bursts import Burst, text_of
from rollkeep_tui.app.shell.doubles import Doubles

_PATIENCE_SECONDS = 2
_KEYS_THAT_FOLLOW_THE_LAYOUT = ("tab", "shift+tab")
_MOST_ROUNDS = 12  # a simulation keeps posting, and must not hold the keys up
# For the keypad's keys as the kitty protocol names them: the usual key, and its character.
_KEYPAD = {"add": ("plus", "+"), "subtract": ("minus", "-")}
_GARBLED = "\N{REPLACEMENT CHARACTER}"


@dataclass
class _QueuedCall:
    """A step is something to run in its turn: a move of the mouse, or the app's end."""

    run: Callable[[], object]
    is_a_move: bool = False
    is_outdated: bool = False  # another move came right after it


_Waiting = events.Event | Burst | _QueuedCall


class InputQueue:
    """`route` gives an input to the widget that it is for."""

    def __init__(self, app: App[None], route: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._route = route
        self._waiting = asyncio.Queue[_Waiting]()
        self._newest: _Waiting | None = None
        self._burst: Burst | None = None
        self._doubles = Doubles()

    @staticmethod
    def is_for_the_queue(event: events.Event) -> bool:
        """The queue takes the inputs that are fresh from the terminal."""
        return isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded

    def put(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            if event.character == _GARBLED:
                return
            if event.key in _KEYPAD:
                event = events.Key(*_KEYPAD[event.key])
        if isinstance(event, events.Key) and text_of(event):
            self._put_text(event)
        elif isinstance(event, events.MouseMove):
            self._put_move(event)
        else:
            self._put_other(event)

    def _put_text(self, key: events.Key) -> None:
        if self._burst and self._burst.take(key):
            return
        self._burst = Burst(key, before=self._burst)
        self._enqueue(self._burst)

    def _put_move(self, move: events.MouseMove) -> None:
        if isinstance(self._newest, _QueuedCall) and self._newest.is_a_move:
            self._newest.is_outdated = True
        self._enqueue(_QueuedCall(partial(self._route, move), is_a_move=True))

    def _put_other(self, event: events.Event) -> None:
        if self._burst:
            self._burst.close()
        self._enqueue(event)

    def _enqueue(self, waiting: _Waiting) -> None:
        self._newest = waiting
        self._waiting.put_nowait(waiting)

    def end_with(self, last: Callable[[], object]) -> None:
        """Run this in place of all that waits, once the input in hand has had its effect."""
        while not self._waiting.empty():
            self._waiting.get_nowait()
        self._waiting.put_nowait(_QueuedCall(last))

    async def serve(self) -> None:
        await self._settle()
        while True:
            match await self._waiting.get():
                case _QueuedCall() as step:
                    await self._run(step)
                case Burst() as burst:
                    await self._hand_over_once_whole(burst)
                case event:
                    await self._hand_over(event)

    async def _run(self, step: _QueuedCall) -> None:
        if not step.is_outdated:
            self._app.call_later(step.run)
        if not step.is_a_move:
            await self._settle()

    async def _hand_over_once_whole(self, burst: Burst) -> None:
        await _catch_up(self._app)  # keys that have arrived may still wait among its messages
        while await burst.pause():
            await _catch_up(self._app)
        burst.close()
        for event in burst.inputs():
            await self._hand_over(event)

    async def _hand_over(self, event: events.Event) -> None:
        if self._doubles.is_a_double(event):
            return
        if isinstance(event, events.Key) and event.key in _KEYS_THAT_FOLLOW_THE_LAYOUT:
            await _laid_out(self._app)
        screens_before = self._app.screen_stack
        self._app.call_later(self._route, event)
        await self._settle()
        if set(self._app.screen_stack) < set(screens_before):
            self._doubles.note_a_closing_by(event)

    async def _settle(self) -> None:
        """This waits until the app and its top screen have no message left."""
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


async def _laid_out(app: MessagePump) -> None:
    """Textual orders the focus by place, and a control that has just appeared has none until it is drawn."""
    drawn = asyncio.Event()
    if app.call_after_refresh(drawn.set):
        with suppress(TimeoutError):
            await asyncio.wait_for(drawn.wait(), _PATIENCE_SECONDS)


async def _catch_up(pump: MessagePump) -> None:
    """This waits until the pump has handled all that it holds now, or has been removed."""
    caught_up: asyncio.Future[None] = asyncio.get_running_loop().create_future()
    ends = [caught_up]
    if isinstance(pump, Widget) and pump.is_running:
        ends.append(pump.task)
    is_posted = pump.post_message(events.Callback(lambda: caught_up.set_result(None)))
    if is_posted:
        await asyncio.wait(ends, timeout=_PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
