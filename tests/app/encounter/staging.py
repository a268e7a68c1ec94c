"""What the tests of the encounter screen share."""

import json
import re
import shutil
from pathlib import Path

from rollkeep.combat.importing.sheet import to_sheet
from rollkeep.encounter import (
    read_encounter,
    write_encounter,
)
from rollkeep_tui.storage.party import read_tolls
from tests.samples import character, sheet_file

SEED = 3
RIN, HOTARU, IMP, WRAITH = map(character, ["rin", "hotaru", "imp", "wraith"])


def save_sheets(home, *names):
    (home / "characters").mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copyfile(sheet_file(name), home / "characters" / f"{name}.toml")


def prepared(home, members, foes):
    """As the app would have left it."""
    groups = [
        {"side": side, "number": fighters.count(each), "sheet": to_sheet(each)}
        for side, fighters in (("party", members), ("foe", foes))
        for each in dict.fromkeys(fighters)
    ]
    (home / "encounters").mkdir(parents=True, exist_ok=True)
    (home / "encounters/last.json").write_text(json.dumps({"format": 1, "groups": groups}))


def in_play(home, encounter):
    prepared(home, [], [])
    (home / "encounters/played").mkdir()
    (home / "encounters/played/old.json").write_text(write_encounter(encounter))


def stored(home):
    (path,) = (home / "encounters/played").iterdir()
    return read_encounter(path.read_bytes())


def row_of(user, start, selector):
    (row,) = [row for row in user.text(selector).splitlines() if re.match(rf"[▶◎† ]*{start}", row)]
    return " ".join(re.sub("[■·]", "", row).split())


def percents(row):
    return [float(each) / 100 for each in re.findall(r"([\d.]+)%", row)]


async def exported(user, name):
    await user.press("e", "tab", "ctrl+u", *name, "enter")
    return Path(name).read_text(encoding="utf-8")


def hurt(home, **tolls_by_name):
    members = [{"name": name, **toll} for name, toll in tolls_by_name.items()]
    home.mkdir(parents=True, exist_ok=True)
    (home / "party.json").write_text(json.dumps({"format": 1, "members": members}))


def tolls_in(home):
    return {each.name: each.toll for each in read_tolls(home)}
