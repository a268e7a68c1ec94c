"""What exact odds can settle before any fight is played: the raises to call, the spell, and how to defend."""

from collections import Counter
from functools import cache, lru_cache

from rollkeep.combat.analysis.attacks import mean_up_to
from rollkeep.combat.character.character import Character, wounds_to_drop
from rollkeep.combat.character.effects.effect import Effects
from rollkeep.combat.character.effects.table import afraid, fear_in, in_full_defense
from rollkeep.combat.gamedata.wound_ranks import rank_starts
from rollkeep.combat.rules.attack_rolls import (
    AttackRoll,
    armor_tn_of,
    attacks_in_a_turn,
    full_defense_pool,
    rolls_of_a_plan,
    wounds_of,
    wounds_of_a_hit,
)
from rollkeep.combat.rules.fear import chance_to_give_in
from rollkeep.combat.rules.plans import Plan, Tactics, legal_plans, plans_under, stances_of
from rollkeep.combat.rules.situation import Situation, Stance
from rollkeep.dice.exact import odds
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import CombatMove
from rollkeep.encounter.state.scene import Scene

_MOST_ENEMIES_WEIGHED = 3
_WORTH_KEEPING = 0.95  # a plan is kept at the next wound rank if it deals this share of what the best does
_MEANS_REMEMBERED = 4096


class Repertoire:
    """A repertoire has one fighter's best moves, weighed against the toughest enemies."""

    def __init__(self, fighter: Fighter, scene: Scene) -> None:
        self._fighter = fighter
        self._character = fighter.character
        self._plans = plans_under(Tactics.BEST, fighter.character, Situation())
        self.stances = stances_of(self._plans)
        self.plan_for_each_rank = cache(self._plan_for_each_rank)

        *all_rank_starts, _ = rank_starts(fighter.character.profile.wound_ranks)
        self.rank_starts = [fighter.wounds, *(start for start in all_rank_starts if start > fighter.wounds)]

        self._enemies = len(scene.enemies_of(fighter))
        wounds_to_take = Counter[Character]()
        for enemy in scene.enemies_of(fighter):
            wounds_to_take[enemy.character] += enemy.wounds_to_drop
        self._weights = dict(wounds_to_take.most_common(_MOST_ENEMIES_WEIGHED))

        fear_to_test = scene.fear_to_test(fighter)
        is_likely_to_give_in = chance_to_give_in(fighter.character, fear_to_test) > 1 / 2
        self._fear = afraid(fear_to_test if is_likely_to_give_in else fear_in(scene.effects_on(fighter)))

    def _plan_for_each_rank(
        self, stance: Stance, enemy_stance: Stance, is_faster: bool | None = None
    ) -> list[Plan]:
        """The plans go with `rank_starts`. One changes only where that gains something."""
        plans = [plan for plan in self._plans if plan.stance is stance]
        plainest = Plan(stance)
        chosen: list[Plan] = []
        for wounds in self.rank_starts:
            worth = {plan: self._worth(CombatMove(plan), wounds, enemy_stance, is_faster) for plan in plans}
            best = max(plans, key=worth.__getitem__)
            good_enough = _WORTH_KEEPING * worth[best]
            if chosen and worth[chosen[-1]] >= good_enough:
                best = chosen[-1]
            elif chosen and worth[plainest] >= good_enough:
                best = plainest
            chosen.append(best)
            if best == plainest:  # wounds make no raise more worthwhile
                break
            plans = [plan for plan in plans if plan.raises <= best.raises]
        return chosen + [plainest] * (len(self.rank_starts) - len(chosen))

    def best_spells(self) -> list[CombatMove]:
        """Each Ring has its best damage spell, with the dice worth buying. The best of all comes first."""
        worth = {
            move: self._worth(move, self._fighter.wounds, Stance.ATTACK)
            for key, spell in self._character.spells.items()
            if spell.damage and self._fighter.can_cast(spell)
            for move in self._castings_of(key)
        }
        best_of_each_ring: dict[str, CombatMove] = {}
        for move in sorted(worth, key=worth.__getitem__, reverse=True):
            best_of_each_ring.setdefault(move.spell_of(self._character).ring, move)
        return list(best_of_each_ring.values())

    def best_healing(self) -> CombatMove | None:
        healings = [
            CombatMove.casting(key)
            for key, spell in self._character.spells.items()
            if spell.heal and self._fighter.can_cast(spell)
        ]
        return max(healings, key=self._mean_margin, default=None)

    def best_defence(self) -> CombatMove:
        return best_defence(self._character, self._fear)

    def wounds_of_a_turn_of_hits(self, plan: Plan) -> float:
        main_enemy = next(iter(self._weights))
        (attack_roll,) = rolls_of_a_plan(self._character, main_enemy, plan, Situation())
        attacks = attacks_in_a_turn(self._character, plan.stance, Situation())
        return attacks * wounds_of_a_hit(attack_roll).mean

    def _castings_of(self, spell: str) -> list[CombatMove]:
        plans = legal_plans(self._character, Situation(weapon=spell))
        return [CombatMove(plan, spell) for plan in plans if not plan.void]

    def _mean_margin(self, healing: CombatMove) -> float:
        situation = Situation(weapon=healing.spell, effects=self._fear)
        (casting,) = rolls_of_a_plan(self._character, self._character, healing.plan, situation)
        return odds(casting.pool).mean - casting.tn

    def _worth(
        self, move: CombatMove, wounds: int, enemy_stance: Stance, is_faster: bool | None = None
    ) -> float:
        situation = Situation(wounds, move.spell, is_faster, target_stance=enemy_stance, effects=self._fear)
        worth = 0.0
        for enemy, weight in self._weights.items():
            (attack_roll,) = rolls_of_a_plan(self._character, enemy, move.plan, situation)
            worth += weight * mean_wounds(attack_roll, to_drop=wounds_to_drop(enemy))
        return worth * self._targets_of(move)

    def _targets_of(self, move: CombatMove) -> int:
        return min(move.spell_of(self._character).targets, self._enemies) if move.spell else 1


def best_defence(character: Character, effects: Effects) -> CombatMove:
    """This gives Defense or Full Defense, whichever has the higher Armor TN on average."""
    mean_roll = round(odds(full_defense_pool(character, effects)).mean)
    in_defense = Situation(target_stance=Stance.DEFENSE)
    in_full = in_defense._replace(target_effects=(in_full_defense(mean_roll),))
    return CombatMove.defending(armor_tn_of(character, in_full) > armor_tn_of(character, in_defense))


@lru_cache(maxsize=_MEANS_REMEMBERED)
def mean_wounds(attack_roll: AttackRoll, to_drop: int) -> float:
    """Wounds beyond Down do not count."""
    return mean_up_to(to_drop, wounds_of(attack_roll))
