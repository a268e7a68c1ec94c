"""Using the app as a person does: by keys and clicks, and by what is on the screen."""

import asyncio
import re
import sys
import time
from contextlib import asynccontextmanager, nullcontext

from textual import events
from textual.keys import _character_to_key

from rollkeep_tui.app.app import RollkeepApp
from rollkeep_tui.app.modes import Launch
from rollkeep_tui.app.shell.background import NewestJob
from rollkeep_tui.app.shell.inputs import _QueuedCall
from tests.app.speed import few_fights, share_parsed_stylesheets, share_solved_fights

share_parsed_stylesheets()
share_solved_fights()


def start_tasks_as_the_app_does():
    """From Python 3.12, `App.run` starts each task at once, and `run_test` does not."""
    if sys.version_info >= (3, 12):
        asyncio.get_running_loop().set_task_factory(asyncio.eager_task_factory)


@asynccontextmanager
async def running(*arguments, size=(80, 24), all_fights=False, **options):
    """A test that compares a simulated chance with a known one asks for `all_fights`."""
    start_tasks_as_the_app_does()
    app = RollkeepApp(Launch(*arguments, **options))
    try:
        with nullcontext() if all_fights else few_fights():
            async with app.run_test(size=size) as pilot:
                user = User(pilot)
                await user.rest()
                yield user
    finally:
        app.home.close()


def _key_event(key):
    character = key if len(key) == 1 else " " if key == "space" else None
    name = _character_to_key(key) if len(key) == 1 else key
    return events.Key(name, character)


class User:
    """Keys go through the app's own queue, which is many times faster than `Pilot.press`."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.patient = True  # waits for background work after every input
        self._clock = time.monotonic() - 1e6

    def _send(self, event, together=False):
        """The app goes by the time that an input bears. This user takes a second over each, long ago."""
        self._clock += 0 if together else 1
        event.time = self._clock
        self.app.post_message(event)

    async def press(self, *keys, together=False):
        for index, key in enumerate(keys):
            while not together and self.patient and await self._at_work():
                await asyncio.sleep(0.002)
            self._send(_key_event(key), together=together and index > 0)
        await self.rest()

    async def hurry_through(self, *keys):
        """Only the answer to the last of these keys is waited for."""
        for key in keys:
            self._send(_key_event(key))
        await self.rest()

    async def paste(self, text):
        self._send(events.Paste(text))
        await self.rest()

    async def paste_as_keys(self, text):
        await self.press(*("enter" if each == "\n" else each for each in text), together=True)

    async def _at_work(self):
        await self.app._inputs._settle()
        await self._inputs_handled()
        await asyncio.wrap_future(self.app.home.submit(lambda: None))  # it comes after all other file work
        await self.app._inputs._settle()
        if any(worker.node is self.app.screen for worker in self.app.workers if not worker.is_finished):
            return True  # such as the palette's search
        nodes = self.app.screen.walk_children(with_self=True)
        return any(job.busy for node in nodes for job in vars(node).values() if isinstance(job, NewestJob))

    async def _inputs_handled(self):
        """A step put after them is taken once the last of them has had its effect."""
        reached = asyncio.Event()
        self.app._inputs._waiting.put_nowait(_QueuedCall(reached.set))
        ends = [asyncio.create_task(end.wait()) for end in (reached, self.app._exception_event)]
        await asyncio.wait(ends, timeout=60, return_when=asyncio.FIRST_COMPLETED)
        for end in ends:
            end.cancel()
        assert reached.is_set(), f"the app takes no more input: {self.app._exception!r}"

    async def click(self, target, offset=(0, 0), times=1):
        """On a widget, or at an offset from the screen's corner if there is none."""
        corner = self.app.screen.query_one(target).region.offset if target else (0, 0)
        x, y = corner[0] + offset[0], corner[1] + offset[1]
        for index, kind in enumerate((events.MouseDown, events.MouseUp) * times):
            self._send(kind(None, x, y, 0, 0, 1, False, False, False, x, y), together=index > 0)
        await self.rest()

    async def click_on(self, label, after_row=0, times=1):
        y, row = next((y, row) for y, row in enumerate(self.rows()) if label in row and y >= after_row)
        await self.click(None, (row.index(label) + len(label) // 2, y), times)

    async def rest(self):
        """Until every input is handled, every job is done, and the screen is drawn."""
        app = self.app
        for _ in range(3000):
            at_work = await self._at_work()
            screen = app.screen
            screen._on_timer_update()
            await app._inputs._settle()
            nodes = [app, *screen.walk_children(with_self=True)]
            stale = bool(  # not one of these collections itself, which may be empty by the time it is read
                screen._layout_required
                or screen._dirty_widgets
                or screen._callbacks
                or app.animator._animations  # even when they are off, each ends only at the next frame
                or screen is not app.screen
            )
            if self.patient and (at_work or await self._at_work()):
                await asyncio.sleep(0.01)
            elif not stale and not any(node.message_queue_size for node in nodes):
                return
            await asyncio.sleep(0.001)
        raise AssertionError(f"the app never came to rest:\n{self.text()}")

    def strips(self):
        return self.app.screen._compositor.render_strips()

    def rows(self):
        return [strip.text for strip in self.strips()]

    def text(self, selector=None):
        """What is visible, on the whole screen or in one widget."""
        if selector is None:
            return "\n".join(self.rows())
        region = self.app.screen.query_one(selector).region
        return "\n".join(
            strip.crop(region.x, region.right).text for strip in self.strips()[region.y : region.bottom]
        )

    def words(self, selector=None):
        """A sentence reads on from line to line, inside a panel that is as wide as the screen."""
        return " ".join(re.sub("(?m)^│|│$", " ", self.text(selector)).split())

    def style_of(self, text):
        """That of its first character, where it first stands."""
        strip = next(strip for strip in self.strips() if text in strip.text)
        x = strip.text.index(text)
        return next(segment.style for segment in strip.crop(x, x + 1) if segment.text)

    def notices(self):
        return [notice.message for notice in self.app._notifications]

    async def until(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, self.text()
            await asyncio.sleep(0.01)
        await self.rest()

    async def see(self, phrase, selector=None):
        await self.until(lambda: phrase in self.words(selector))
