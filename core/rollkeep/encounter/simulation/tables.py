"""All that the fighters of a scene can throw and meet, as arrays to look up.

Each table is flat. A value that leads to a table is the first of some rows there, and a case picks one:

    from                    plus                                      to
    a stage's `ranks`       the wounds that would drop the fighter    a wound rank
    a stage's `strokes`     the wound rank, and the case              a stroke
    a stroke's `posture`    the attacker's `piercing`, and the case   a guard
    a stroke's dice         a random lot                              a total
    a guard's `wounds`      the damage                                the wounds that it deals
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from rollkeep.combat.character.character import Character
from rollkeep.combat.gamedata.wound_ranks import rank_starts
from rollkeep.combat.rules.attack_rolls import Piercing
from rollkeep.combat.rules.damage import Protection
from rollkeep.combat.rules.situation import Stance
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.encounter.simulation.chance import LOTS, Flags, totals_by_lot
from rollkeep.encounter.simulation.roles import CASES, Posture, attempts_of
from rollkeep.encounter.simulation.scripts import Candidates, Script, Stage, scripts_of
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.probability import Wholes

Item = TypeVar("Item", bound=Hashable)
Row = tuple[int, ...]

_REMEMBERED = 256


class Stages(NamedTuple):
    strokes: Wholes
    ranks: Wholes
    following: Wholes  # the stage of the fighter's next turn
    finish_within: Wholes  # 0 for a stage that has no finish
    finishing_strokes: Wholes
    riposting_strokes: Wholes


class Strokes(NamedTuple):
    attack_dice: Wholes
    tn: Wholes  # less the bonus of the attack roll
    damage_dice: Wholes
    damage_bonus: Wholes
    most_feint: Wholes
    piercing: Wholes
    attacks: Wholes
    posture: Wholes  # that in which it leaves the attacker


class Guards(NamedTuple):
    tn: Wholes
    wounds: Wholes


class Entrant(NamedTuple):
    """A fighter, and where it starts in the tables."""

    fighter: Fighter
    stages: Wholes  # [whether it gives in to a Fear still to be tested, its candidate order]
    posture: int


class Tables(NamedTuple):
    """For one or more scenes of one round, with the same fighters."""

    entrants: list[list[Entrant]]  # for each scene
    stages: Stages
    strokes: Strokes
    guards: Guards
    wound_ranks: Wholes  # each times `CASES`
    totals: NDArray[np.int16]
    wounds: Wholes
    is_in_full_attack: Flags  # by posture

    @classmethod
    def of(cls, scenes: Sequence[Scene], candidates: Candidates) -> "Tables":
        return _Writer().tables(scenes, candidates)


class _Numbering(dict[Item, int], Generic[Item]):
    """Gives each item the next number when it is first looked up."""

    def __missing__(self, item: Item) -> int:
        self[item] = len(self)
        return self[item]


class _Writer:
    """What several fighters share is written once."""

    def __init__(self) -> None:
        self._stages: list[Row] = []
        self._strokes: list[Row] = []
        self._wound_ranks: list[int] = []
        self._first_stages: dict[tuple[Posture, int, Script], int] = {}
        self._first_strokes: dict[tuple[Posture, int, Stage], int] = {}
        self._first_wound_ranks: dict[Character, int] = {}
        self._pools = _Numbering[Pool]()
        self._piercings = _Numbering[Piercing]()
        self._postures = _Numbering[Posture]()
        self._protections = _Numbering[Protection]()

    def tables(self, scenes: Sequence[Scene], candidates: Candidates) -> Tables:
        entrants = [[self._entrant(each, scene, candidates) for each in scene.line_up] for scene in scenes]
        strokes = Strokes(*_columns(self._strokes))
        totals = np.concatenate([_totals_of(pool) for pool in self._pools])
        highest_damage = totals[strokes.damage_dice + LOTS - 1] + strokes.damage_bonus + strokes.most_feint
        damages = max(0, int(highest_damage.max())) + 1
        guards = self._guards(damages)
        return Tables(
            entrants,
            stages=Stages(*_columns(self._stages)),
            strokes=strokes._replace(piercing=strokes.piercing * len(self._postures) * CASES),
            guards=guards,
            wound_ranks=np.array(self._wound_ranks) * CASES,
            totals=totals,
            is_in_full_attack=np.repeat(
                [each.stance is Stance.FULL_ATTACK for each in self._postures], CASES
            ),
            wounds=np.concatenate([_wounds_through(each, damages) for each in self._protections]),
        )

    def _entrant(self, fighter: Fighter, scene: Scene, candidates: Candidates) -> Entrant:
        posture = Posture.of(fighter)
        scripts = scripts_of(fighter, scene, candidates)
        fears = (fighter.fear, scene.fear_to_test(fighter) or fighter.fear)
        stages = [[self._first_stage(posture, fear, script) for script in scripts] for fear in fears]
        return Entrant(fighter, np.array(stages), self._postures[posture] * CASES)

    def _first_stage(self, posture: Posture, fear: int, script: Script) -> int:
        key = (posture, fear, script)
        if key not in self._first_stages:
            self._first_stages[key] = len(self._stages)
            last_stage = len(self._stages) + len(script) - 1
            ranks = self._first_wound_rank(posture.character)
            for stage in script:
                following = min(len(self._stages) + 1, last_stage)
                within = stage.finish.within if stage.finish else 0
                ways = (stage.as_usual, stage.when_finishing, stage.when_riposting)
                usual, finishing, riposting = (self._first_stroke(posture, fear, way) for way in ways)
                self._stages.append((usual, ranks, following, within, finishing, riposting))
        return self._first_stages[key]

    def _first_wound_rank(self, character: Character) -> int:
        if character not in self._first_wound_ranks:
            self._first_wound_ranks[character] = len(self._wound_ranks)
            sizes = np.diff(rank_starts(character.profile.wound_ranks))
            by_wounds_taken = np.arange(len(sizes)).repeat(sizes).tolist()
            when_down = 0  # which is never read
            self._wound_ranks += [when_down, *reversed(by_wounds_taken)]
        return self._first_wound_ranks[character]

    def _first_stroke(self, posture: Posture, fear: int, stage: Stage) -> int:
        key = (posture, fear, stage)
        if key not in self._first_strokes:
            self._first_strokes[key] = len(self._strokes)
            postures_after = [self._postures[posture.after(move)] * CASES for move in stage.moves]
            for row, (stroke, attacks) in enumerate(attempts_of(posture.character, fear, stage)):
                self._strokes.append(
                    (
                        self._dice(stroke.pool),
                        stroke.tn - stroke.pool.thrown.bonus,
                        self._dice(stroke.damage),
                        stroke.damage.thrown.bonus,
                        stroke.most_feint,
                        self._piercings[stroke.piercing],
                        attacks,
                        postures_after[row // CASES],
                    )
                )
        return self._first_strokes[key]

    def _dice(self, pool: Pool) -> int:
        return self._pools[_without_its_bonus(pool)] * LOTS

    def _guards(self, damages: int) -> Guards:
        """Once every posture and every piercing is known."""
        rows: list[Row] = [
            (guard.tn, self._protections[guard.protection] * damages)
            for piercing in self._piercings
            for posture in self._postures
            for guard in posture.guards(piercing)
        ]
        return Guards(*_columns(rows))


def _columns(rows: list[Row]) -> Wholes:
    return np.array(rows, dtype=np.intp).T.copy()


def highest_total(pool: Pool) -> int:
    """The highest that has a lot."""
    return int(_totals_of(_without_its_bonus(pool))[-1]) + pool.thrown.bonus


@lru_cache(maxsize=_REMEMBERED)
def _without_its_bonus(pool: Pool) -> Pool:
    return replace(pool.thrown, bonus=0)


@lru_cache(maxsize=_REMEMBERED)
def _totals_of(pool: Pool) -> NDArray[np.int16]:
    return totals_by_lot(odds(pool)).astype(np.int16)


@lru_cache(maxsize=_REMEMBERED)
def _wounds_through(protection: Protection, damages: int) -> Wholes:
    return np.array([protection.wounds(damage) for damage in range(damages)])
