"""Inputs that several test files share."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from rollkeep import Pool
from rollkeep.combat import read_character
from rollkeep.game import Abandon, Match, draw_push
from rollkeep.game.moves import CLASSIC

DATA = Path(__file__).parent / "data"
FAULTS = DATA / "faults"
"""These are small inputs that release 1.2 misread or refused."""
REFERENCE = json.loads((DATA / "combat.json").read_text())
"""Figures for three sheets of format 1, without their masteries."""

REFERENCE_WITH_ABILITIES = json.loads((DATA / "combat-with-abilities.json").read_text())
ENCOUNTERS = json.loads((DATA / "encounters.json").read_text())
"""From simulations that throw faces, right to 0.003. The first is four against seven."""

STAT_BLOCKS = json.loads((DATA / "stat-blocks.json").read_bytes())["blocks"]

RECORD = {
    "format": 1,
    "players": ["Aiko", "Bastien"],
    "rules": {"retreat": False, "late_abandon": False},
    "moves": [
        {"bar": "left", "distance": 14.0},
        {"bar": "left", "distance": 14.0},
        {"bar": "left", "distance": 9.5},
        {"bar": "top", "distance": 7.5},
        {"bar": "top", "distance": 11.3},
        {"abandon": True},
    ],
}


def pools(most=100, rerolls=(None, *range(3, 11))):
    dice = st.integers(1, most)
    effects = dict.fromkeys(("keep_lowest", "once", "luck", "sea"), st.booleans()) | {
        "added": st.integers(0, 10)
    }
    return st.builds(
        Pool, dice, dice, st.sampled_from(rerolls), st.booleans(), st.integers(-1000, 1000), **effects
    )


def random_play(match: Match, seed: int):
    """Each position of a match that is played at random to its end."""
    random = Random(seed)
    while not match.over:
        if match.can_abandon and random.random() < 0.05:
            match = match.play(Abandon())
        else:
            match = match.play(draw_push(random.choice(match.game.board.bars), match.rules, random))
        yield match


def finished(players, seed=1, rules=CLASSIC):
    return list(random_play(Match.start(players, rules), seed))[-1]


def character(name):
    """One of the sheets that the references have figures for."""
    return read_character(sheet_file(name).read_bytes())


def sides_of(case):
    """The party and the foes of one of `ENCOUNTERS`."""
    by_name = {name: character(name) for name in {*case["members"], *case["foes"]}}
    return [by_name[name] for name in case["members"]], [by_name[name] for name in case["foes"]]


def without_masteries(name):
    return replace(character(name), masteries=False)


def save_without_masteries(home, *names):
    """So that `REFERENCE` holds for them. Returns their folder."""
    folder = home / "characters"
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / f"{name}.toml").write_bytes(b"masteries = false\n" + sheet_file(name).read_bytes())
    return folder


def sheet_file(name):
    (path,) = DATA.glob(f"characters*/{name}.toml")
    return path


TITAN = """
name = "Titan"
void = 10
void_points = 0
[combat]
attacks = 2
free_raises = 10
wound_ranks = [[999, 0]]
[rolls]
attack = "10k8"
damage = "10k4"
"""
"""A legal sheet whose best tactics take many minutes."""
