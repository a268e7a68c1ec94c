"""Reading the screen as a user does, and waiting for it."""

import asyncio
import time
from contextlib import asynccontextmanager

from rollkeep_tui.app import RollkeepApp


@asynccontextmanager
async def running(*arguments, size=(80, 24), **options):
    async with RollkeepApp(*arguments, **options).run_test(size=size, notifications=True) as pilot:
        await until(pilot, lambda: "Quit" in text(pilot) or "too small" in text(pilot))
        await pilot.pause()
        yield pilot


def rows(pilot):
    return [strip.text for strip in pilot.app.screen._compositor.render_strips()]


def text(pilot, selector=None):
    """What is visible, on the whole screen or in one widget."""
    if selector is None:
        return "\n".join(rows(pilot))
    region = pilot.app.screen.query_one(selector).region
    strips = pilot.app.screen._compositor.render_strips()[region.y : region.bottom]
    return "\n".join(strip.crop(region.x, region.right).text for strip in strips)


def words(pilot, selector=None):
    return " ".join(text(pilot, selector).split())


async def until(pilot, condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, text(pilot)
        await asyncio.sleep(0.02)


async def see(pilot, phrase, selector=None):
    await until(pilot, lambda: phrase in words(pilot, selector))


async def click_on(pilot, label, after_row=0):
    await until(pilot, lambda: any(label in row for row in rows(pilot)[after_row:]))
    y, row = next((y, row) for y, row in enumerate(rows(pilot)) if label in row and y >= after_row)
    await pilot.click(offset=(row.index(label) + len(label) // 2, y))


def notices(pilot):
    return [notice.message for notice in pilot.app._notifications]
