"""Everyone acts once a round, whatever is corrected."""

from collections import Counter
from random import Random

import pytest

from rollkeep.encounter import Action, AddEffect, Do, Initiative, Join, NextTurn, SpendVoid, Strike, Wounds
from tests.core.encounter.playing import creature, in_order

A, B, C, D = map(creature, "ABCD")
THREE = in_order([A, B], [C])  # their initiatives are 50, 49 and 48
MISS = Strike(Action("C"), [1])


def turns_from(encounter):
    """Who has each turn, to the end of the next round."""
    last_round = encounter.round + 1
    turns = {encounter.round: "", last_round: ""}
    while encounter.round <= last_round:
        turns[encounter.round] += encounter.turn.name
        encounter = encounter.play(NextTurn())
    return " ".join(turns.values())


@pytest.mark.parametrize(
    ("events", "turns"),
    [
        ([MISS, Initiative("A", 5)], "ABC BCA"),
        ([MISS, NextTurn(), Initiative("B", 99)], "BC BAC"),
        ([MISS, NextTurn(), Initiative("A", 5)], "BC BCA"),
        ([MISS, NextTurn(), Initiative("C", 99)], "BC CAB"),
        ([Initiative("A", 5)], "BCA BCA"),
        ([MISS, NextTurn("C")], "CB ABC"),
        ([NextTurn("C")], "CAB ABC"),
        ([MISS, NextTurn(), NextTurn("A")], "ABC ABC"),
        ([Wounds("B", 1), NextTurn(), Wounds("B", -1)], "CB ABC"),
        ([MISS, Join(D, "foe"), Initiative("D", 99)], "ABC DABC"),
        ([MISS, Join(D, "foe"), Initiative("D", 99), Initiative("D", 5)], "ABCD ABCD"),
    ],
)
def test_the_turns_after_a_correction(events, turns):
    assert turns_from(THREE.play(*events)) == turns


@pytest.mark.parametrize("seed", range(10))
def test_random_corrections_leave_everyone_one_attack_a_round(seed):
    random = Random(seed)
    encounter = in_order([A, B], [C, D])
    attacks = Counter()

    def corrected(encounter):
        return encounter.play(Initiative(random.choice("ABCD"), random.randint(1, 99)))

    while encounter.round <= 5:
        encounter = corrected(encounter)
        waiting = [name for name in "ABCD" if not attacks[encounter.round, name]]
        if random.random() < 0.3:
            encounter = encounter.play(NextTurn(random.choice(waiting)))
        attacks[encounter.round, encounter.turn.name] += 1
        encounter = corrected(encounter.play(MISS)).play(NextTurn())
    assert attacks == {(number, name): 1 for number in range(1, 6) for name in "ABCD"}


@pytest.mark.parametrize("seed", range(10))
def test_delays_void_and_effects_on_initiative_leave_everyone_one_turn_a_round(seed):
    random = Random(seed)
    encounter = in_order(*([creature(name, void_points=20) for name in side] for side in ("AB", "CD")))
    turns = Counter()
    while encounter.round <= 6:
        someone, another = random.sample("ABCD", 2)
        moves = [
            AddEffect(someone, f"Haste, {random.randint(-9, 9):+} initiative, {random.randint(1, 2)} rounds"),
            AddEffect(someone, "surprised"),
            SpendVoid(someone, random.choice(["initiative", "swap"]), another),
        ]
        encounter = encounter.play(random.choice(moves))
        while random.random() < 0.3 and not encounter.objection(Action(encounter.turn.name, act="delay")):
            encounter = encounter.play(Do("delay"))
        turns[encounter.round, encounter.turn.name] += 1
        encounter = encounter.play(random.choice([MISS, Do("center")]), NextTurn())
    assert turns == {(number, name): 1 for number in range(1, 7) for name in "ABCD"}
