"""The attacks of each plan, in each part of the table that `table.py` describes."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from rollkeep.combat.analysis.fight.hits import WoundChances, WoundChancesOfATurn, without_specks
from rollkeep.combat.analysis.fight.table import TableState, table_shape
from rollkeep.combat.character.character import Character, wounds_to_drop
from rollkeep.combat.gamedata.tables import WOUNDS_THAT_VOID_SAVES
from rollkeep.combat.gamedata.wound_ranks import rank_starts
from rollkeep.combat.rules.attack_rolls import AttackRoll, rolls_of_a_turn, wounds_of_a_hit
from rollkeep.combat.rules.plans import Plan
from rollkeep.combat.rules.situation import Situation, Stance

_MOST_CELLS_IN_A_BLOCK = 250_000  # to choose a plan, a block is held in memory once for each


class TableBlock(NamedTuple):
    """In a block of the table, a plan always makes the same rolls: it is one stance, in one wound rank."""

    target_stance: int
    own_wounds: slice
    attacks_by_plan: list[WoundChancesOfATurn]

    @property
    def states(self) -> tuple[int, slice, slice]:
        """This is the block's part of a table before the turn."""
        return self.target_stance, slice(None), self.own_wounds

    def holds(self, state: TableState) -> bool:
        has_its_wounds: bool = self.own_wounds.start <= state.own_wounds < self.own_wounds.stop
        return has_its_wounds and state.target_stance == self.target_stance


def blocks_of(
    fighter: Character,
    target: Character,
    plans: list[Plan],
    situation: Situation,
    target_stances: list[Stance],
) -> Iterator[TableBlock]:
    """Together the blocks cover the table."""
    shape = table_shape(fighter, target, len(target_stances))
    most_rows = _MOST_CELLS_IN_A_BLOCK // (shape.target_void * shape.own_void * shape.target_wounds)
    attack_of = cache(partial(_attack, target))
    for stance_index, stance in enumerate(target_stances):
        for first, end in pairwise(rank_starts(fighter.profile.wound_ranks)):
            there = situation._replace(target_stance=stance, wounds=first)
            turns = [rolls_of_a_turn(fighter, target, plan, there) for plan in plans]
            attacks_by_plan = [tuple(attack_of(attack_roll) for (attack_roll,) in turn) for turn in turns]
            for start in range(first, end, most_rows):
                own_wounds = slice(start, min(start + most_rows, end))
                yield TableBlock(stance_index, own_wounds, attacks_by_plan)


def _attack(target: Character, attack_roll: AttackRoll) -> WoundChances:
    """What an attack deals is followed up to the most that the target can survive."""
    end = wounds_to_drop(target) + WOUNDS_THAT_VOID_SAVES
    hit_chance = attack_roll.hit_chance
    chances = hit_chance * wounds_of_a_hit(attack_roll).chances(0, end)
    chances[0] += 1 - hit_chance
    return tuple(without_specks(chances).tolist())
