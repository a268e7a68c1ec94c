"""An attack that is thrown on One on one."""

import pytest

from rollkeep.combat import Character, Plan
from rollkeep.combat.analysis.attacks import weigh_plans
from rollkeep.combat.character.character import Pair
from rollkeep.combat.rules.situation import Situation
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.fight.attacks import log_attack
from tests.storage.test_home import opened

NEVER_MISSES = Character("Hero", void=5, rolls={"attack": "1k1+99", "damage": "1k1u"})
WALL = Character("Wall", wounds="100: Dead")


@pytest.mark.parametrize(("target_wounds", "attacks"), [(0, 2), (99, 1)])
def test_the_extra_attack_is_thrown_only_at_a_target_who_still_stands(home, target_wounds, attacks):
    folder = opened(home)
    book = RollBook(folder)
    weighed = weigh_plans(Pair(NEVER_MISSES, WALL), Situation()).against(target_wounds)
    log_attack(book, weighed, Plan(extra_attack=True))
    labels = [entry.label for entry in book.recent().entries]
    folder.close()
    assert labels == ["Hero attacks Wall", "Hero's damage on Wall"] * attacks
