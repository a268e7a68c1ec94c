"""Expressions that a program written against a release may hold, and their results as JSON."""

import json
from dataclasses import asdict, replace
from pathlib import Path

import rollkeep
import rollkeep.combat
import rollkeep.encounter
import rollkeep.game
from rollkeep.encounter import Encounter, Initiative
from rollkeep.game import Abandon, Match, Push, Rules

_SHEETS = Path(__file__).parent / "1.1/home/characters"
_PUSHES = [Push("left", 140), Push("left", 120), Push("top", 135), Push("top", 125)]
_CUT = Push("left", 140)
_MATCHES = [
    Match.start(["A", "B"], rules).play(*moves)
    for rules in (Rules(), Rules(retreat=True), Rules(late_abandon=True))
    for moves in (_PUSHES, [*_PUSHES, _CUT, *_PUSHES, Push("right", 77)])
]
_NAMES = {
    "TETSUO": rollkeep.combat.read_character((_SHEETS / "tetsuo.toml").read_bytes()),
    "RYOKO": rollkeep.combat.read_character((_SHEETS / "ryoko.toml").read_bytes()),
    "MATCHES": [*_MATCHES, _MATCHES[1].play(Abandon(), Abandon(), Abandon(), *_PUSHES)],
    "asdict": asdict,
    "replace": replace,
}
_NAMES["FORD"] = Encounter.start([_NAMES["TETSUO"]], [_NAMES["RYOKO"]] * 2).play(
    Initiative("Tetsuo", 30), Initiative("Ryōko 1", 20), Initiative("Ryōko 2", 10)
)
for _package in (rollkeep, rollkeep.combat, rollkeep.encounter, rollkeep.game):  # `advise` is the game's
    _NAMES |= {name: getattr(_package, name) for name in _package.__all__}


def result_of(expression):
    return json.loads(json.dumps(eval(expression, dict(_NAMES))))
