"""What each command says in words, for inputs whose figures other tests know.

After `make snapshots`, read what changed.
"""

import shutil

import pytest

from tests.contract.test_release import RELEASE_1_1
from tests.samples import DATA

COMMANDS = [
    "odds 6k3 --tn 15 --raises 1 --free-raises 1 --penalty 5 --void 3",
    "odds 6k3 3k3u --tn 15 --tn 20 --format markdown",
    "odds 12k4 3k2x8",
    "simulate 3k2 --rolls 1000 --seed 1",
    "versus 6k3 5k3",
    "table 1kl1e --tn 9",
    "table 2kl1x9 luck",
    "roll 3k2e-2 luck --dice 1>8,3,10+3,4,5,6 --tn 15 --raises 1",
    "log",
    "attack bandit goro --target-wounds 40",
    "fight goro sayo --tactics best --their-tactics plain",
    "fight sayo bandit",
    "iaijutsu bandit goro",
    "party stealth/agility goro sayo bandit --tn 15",
    "improve goro attack --tn 25",
    "improve bandit attack --tn 25",
    "characters goro bandit",
    "characters Renjiro Suzu Yurei",
    "attack Suzu Yurei --weapon Kitsunebi --afraid",
    "fight Renjiro Yurei --wounds 16 --tactics best --their-tactics plain",
    "score duel.json",
    "score solo.json",
    "review solo.json",
]


@pytest.mark.parametrize("command", COMMANDS)
def test_text(command, rollkeep, home, snapshot):
    shutil.copytree(DATA / "characters", home / "characters")
    shutil.copy(DATA / "rolls-format-1.jsonl", home / "rolls.jsonl")
    shutil.copy(next(RELEASE_1_1.glob("home/finished/*")), "duel.json")
    shutil.copy(next(RELEASE_1_1.glob("home/playing/*")), "solo.json")
    result = rollkeep(*command.split())
    assert result.err + result.out == snapshot
