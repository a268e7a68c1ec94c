"""A batch of fights, played one turn at a time in all of them at once."""

from collections.abc import Generator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from rollkeep.combat.character.character import Side
from rollkeep.combat.gamedata.tables import MOST_ROUNDS
from rollkeep.combat.rules.attack_rolls import feint_bonus
from rollkeep.encounter.simulation.cells import Cells, Start, write
from rollkeep.encounter.simulation.chance import Chance, Numbers
from rollkeep.encounter.simulation.roles import FIRST_ROUND, LATER
from rollkeep.encounter.simulation.scripts import Candidates
from rollkeep.encounter.simulation.stalemate import is_a_stalemate
from rollkeep.encounter.simulation.tables import Tables
from rollkeep.encounter.simulation.targets import Lines, Picked
from rollkeep.encounter.simulation.turn_order import TurnOrder
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.scene import Scene
from rollkeep.probability import Wholes

_TURNS_BETWEEN_PAUSES = 8


class Setup(NamedTuple):
    """What every batch of one question has in common. Its starts are of one round, with the same fighters."""

    starts: Sequence[Start]
    conduct: Conduct
    tables: Tables
    last_round: int  # to be played; 0 in a stalemate

    @classmethod
    def of(cls, starts: Sequence[Start], conduct: Conduct, candidates: Candidates) -> "Setup":
        scenes = [start.scene for start in starts]
        is_worth_playing = not all(is_a_stalemate(scene, candidates) for scene in scenes)
        return cls(starts, conduct, Tables.of(scenes, candidates), MOST_ROUNDS if is_worth_playing else 0)

    @property
    def scene(self) -> Scene:
        return self.starts[0].scene


class Ends(NamedTuple):
    """How the fights from one start ended."""

    wounds_to_drop: Numbers  # [fighter, fight]
    rounds: Numbers  # that in which the last fighter fell
    picks: Numbers  # [fighter, fight]


class _Attacks(NamedTuple):
    """One attack in each of some fights."""

    fights: Wholes
    first_cells: Wholes
    rounds: Numbers
    places: Numbers  # those of the attackers, in the turn order
    lines: Wholes  # those that they face

    def only(self, kept: Wholes) -> "_Attacks":
        return _Attacks._make(values.take(kept) for values in self)


class Batch:
    """Fights leave it as they end, so that each step costs only the attacks that are still made."""

    def __init__(self, setup: Setup, fights_from_each_start: int, chance: Chance) -> None:
        self._setup = setup
        self._tables = setup.tables
        self._chance = chance
        self._fighters = len(setup.scene.line_up)
        self._has_void_on_armor = any(
            each.has_void_on_armor for start in setup.starts for each in start.scene.fighters
        )
        self._has_finishes = setup.tables.stages.finish_within.any()
        self._has_ripostes = (setup.tables.stages.riposting_strokes != setup.tables.stages.strokes).any()

        starts = zip(setup.starts, setup.tables.entrants, strict=True)
        cells = Cells.joined(
            [Cells.at(start, entrants, fights_from_each_start, chance) for start, entrants in starts]
        )
        self._cells = cells
        self._order = TurnOrder(cells.speeds)
        self._lines = Lines(cells.wounds_to_drop, len(setup.scene.present(Side.PARTY)), setup.conduct)
        self._last_rounds = np.full(len(cells.speeds), setup.scene.round, np.int8)
        self._standing = np.where(self._lines.both_stand(), self._order.set_of(cells.wounds_to_drop > 0), 0)
        """The set of those who stand in each fight. It is emptied when the fight is decided."""

    def play(self) -> Generator[None, None, list[Ends]]:
        """It pauses often, so that it can be dropped."""
        fights = np.arange(len(self._standing))
        rounds = self._last_rounds.copy()
        self._finish_the_turn_in_hand(rounds)
        waiting = self._order.set_of(self._cells.is_yet_to_act)
        for turn_number in count(1):
            standing = self._standing.take(fights)
            waiting &= standing
            round_is_over = waiting == 0
            rounds += round_is_over
            np.copyto(waiting, standing, where=round_is_over)

            goes_on = (standing != 0) & (rounds <= self._setup.last_round)
            if not goes_on.all():
                kept = np.flatnonzero(goes_on)
                fights = fights.take(kept)
                waiting = waiting.take(kept)
                rounds = rounds.take(kept)
            if len(fights) == 0:
                break
            self._take_turns(fights, rounds, waiting)
            if turn_number % _TURNS_BETWEEN_PAUSES == 0:
                yield
        return self._ends()

    def _finish_the_turn_in_hand(self, rounds: Numbers) -> None:
        acting = self._order.set_of(self._cells.is_acting) & self._standing
        fights = np.flatnonzero((acting != 0) & (rounds <= self._setup.last_round))
        if len(fights):
            self._take_turns(fights, rounds.take(fights), acting.take(fights))

    def _ends(self) -> list[Ends]:
        arrays = (self._cells.wounds_to_drop, self._last_rounds, self._cells.picks)
        by_start = zip(*(np.split(array, len(self._setup.starts)) for array in arrays), strict=True)
        return [Ends(to_drop.T.copy(), rounds, picks.T) for to_drop, rounds, picks in by_start]

    def _take_turns(self, fights: Wholes, rounds: Numbers, waiting: Wholes) -> None:
        first_cells = fights * self._fighters
        columns, places = self._order.take_first(waiting, first_cells)
        attacks = _Attacks(fights, first_cells, rounds, places, self._lines.faced_by(fights, columns))
        targets = self._lines.pick(attacks.lines, first_cells, self._chance)
        strokes = self._follow_orders(first_cells + columns, targets.cells)
        for made in count(1):
            allowed = self._attack(attacks, strokes, targets)
            with_another = np.flatnonzero(allowed > made)
            goes_on = self._standing.take(attacks.fights.take(with_another)) != 0
            more = with_another[goes_on]
            if len(more) == 0:
                return
            attacks = attacks.only(more)
            targets = self._lines.pick(attacks.lines, attacks.first_cells, self._chance)
            strokes = strokes.take(more) | LATER  # which a third attack already has

    def _follow_orders(self, attackers: Wholes, targets: Wholes) -> Wholes:
        """Each attacker takes the stance of its move. Gives the strokes of that move."""
        tables = self._tables
        cells = self._cells
        stages = cells.stages.take(attackers).astype(np.intp)
        strokes = tables.stages.strokes.take(stages)
        if self._has_ripostes:
            is_open = tables.is_in_full_attack.take(cells.postures.take(targets))
            strokes = np.where(is_open, tables.stages.riposting_strokes.take(stages), strokes)
        if self._has_finishes:
            is_near_down = cells.wounds_to_drop.take(targets) <= tables.stages.finish_within.take(stages)
            strokes = np.where(is_near_down, tables.stages.finishing_strokes.take(stages), strokes)
        own_wounds_to_drop = cells.wounds_to_drop.take(attackers)
        strokes += tables.wound_ranks.take(tables.stages.ranks.take(stages) + own_wounds_to_drop)
        write(cells.stages, attackers, tables.stages.following.take(stages))
        write(cells.postures, attackers, tables.strokes.posture.take(strokes))
        return strokes

    def _attack(self, attacks: _Attacks, strokes: Wholes, targets: Picked) -> Wholes:
        """Gives how many attacks each attacker has in this turn."""
        tables = self._tables
        is_faster = attacks.places < self._order.places_of(targets.cells)
        strokes = strokes + is_faster
        postures = self._cells.postures.take(targets.cells) + is_faster
        guards = tables.strokes.piercing.take(strokes) + postures
        if self._has_void_on_armor:
            guards[attacks.rounds == self._setup.scene.round] += FIRST_ROUND

        tns = tables.strokes.tn.take(strokes) + tables.guards.tn.take(guards)
        margins = self._throw(tables.strokes.attack_dice.take(strokes)) - tns
        hits = np.flatnonzero(margins >= 0)
        wounds = self._wounds_of_hits(strokes.take(hits), guards.take(hits), margins.take(hits))
        falls = self._cells.wound(targets.cells.take(hits), wounds, attacks.rounds.take(hits))
        felling = hits.take(np.flatnonzero(falls))
        self._remove(attacks.only(felling), targets.only(felling))
        return tables.strokes.attacks.take(strokes)

    def _remove(self, attacks: _Attacks, fallen: Picked) -> None:
        is_decided = self._lines.remove(attacks.lines, attacks.first_cells, fallen.spots)
        standing = self._standing.take(attacks.fights) ^ self._order.bits_of(fallen.cells)
        self._standing[attacks.fights] = np.where(is_decided, 0, standing)
        self._last_rounds[attacks.fights] = attacks.rounds

    def _throw(self, dice: Wholes) -> Numbers:
        return self._tables.totals.take(dice + self._chance.lots(len(dice)))

    def _wounds_of_hits(self, strokes: Wholes, guards: Wholes, margins: Wholes) -> Wholes:
        tables = self._tables
        damage = feint_bonus(margins, tables.strokes.most_feint.take(strokes))
        damage += tables.strokes.damage_bonus.take(strokes)
        damage += self._throw(tables.strokes.damage_dice.take(strokes))
        return tables.wounds.take(tables.guards.wounds.take(guards) + np.maximum(damage, 0))
