"""Photograph the real app for the manual: `make screenshots`. An argument names another folder."""

import asyncio
import os
import re
import sys
import tempfile
from pathlib import Path

from textual import constants

from rollkeep.game import Match
from rollkeep_tui.app.app import RollkeepApp
from rollkeep_tui.app.modes import Launch
from rollkeep_tui.present.common import language

SIZE = (80, 24)


async def photograph(app: RollkeepApp, keys: list[str], path: Path) -> None:
    async with app.run_test(size=SIZE) as pilot:
        await pilot.pause(1.5)
        for key in keys:
            await pilot.press(key)
            await pilot.pause(0.3)
        while any(worker.node is not app for worker in app.workers):  # the app's own never ends
            await pilot.pause(0.2)
        await pilot.pause(1.5)
        picture = app.export_screenshot(simplify=True)
    app.home.close()
    # Without its web font, the picture loads nothing from a network.
    picture = re.sub(r"@font-face \{.*?\}", "", picture, flags=re.S)
    path.write_text(re.sub(r"[ ]+\n", "\n", picture), encoding="utf-8")


async def photograph_every_screen(folder: Path) -> None:
    await photograph(RollkeepApp(Launch()), [], folder / "dice.svg")
    await photograph(RollkeepApp(Launch("fight")), [], folder / "fight.svg")
    await photograph(RollkeepApp(Launch("fight")), ["3", "end"], folder / "characters.svg")
    await photograph(RollkeepApp(Launch("encounter")), [], folder / "encounter.svg")
    await photograph(RollkeepApp(Launch("game")), [], folder / "circle-start.svg")
    game = RollkeepApp(Launch("game", match=Match.start(["Aiko", "Bastien"]), seed=5))
    first_game = ["left"] * 8 + ["enter"]
    await photograph(game, first_game + ["up", "right", "down", "left"] * 3 + ["down"], folder / "circle.svg")


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent
    os.environ.pop("NO_COLOR", None)
    constants.COLOR_SYSTEM = "truecolor"
    for code, place in (("en", folder), ("fr", folder / "fr")):
        place.mkdir(exist_ok=True)
        language.use(language.Language(code))
        with tempfile.TemporaryDirectory() as home:
            os.environ["ROLLKEEP_HOME"] = home
            asyncio.run(photograph_every_screen(place))


if __name__ == "__main__":
    main()
