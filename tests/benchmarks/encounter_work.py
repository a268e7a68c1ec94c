"""One piece of work, timed in a process of its own. It uses only names that release 1.2 has too."""

import sys
import time
from dataclasses import replace
from random import Random

from rollkeep.combat import Character
from rollkeep.encounter import Action, Encounter, NextTurn, advise, estimate, throw_action, throw_initiative
from tests.samples import ENCOUNTERS, sides_of

PARTY, FOES = sides_of(ENCOUNTERS[0])
THREADS = 2


def twenty_a_side():
    """All forty differ."""
    members = [replace(PARTY[n % 4], name=f"Member {n}", rank=1 + n // 4) for n in range(20)]
    foes = [replace(FOES[-1 - n % 2], name=f"Foe {n}", armor_tn=15 + n) for n in range(20)]
    return members, foes


def plain():
    estimate(PARTY, FOES, seed=1, threads=THREADS)


def smart():
    estimate(PARTY, FOES, seed=1, tactics="smart", threads=THREADS)


def both_smart():
    estimate(PARTY, FOES, seed=1, tactics="smart", their_tactics="smart", threads=THREADS)


def twenty_smart():
    estimate(*twenty_a_side(), seed=1, tactics="smart", their_tactics="smart", threads=THREADS)


def advice():
    """Each of the first round's turns gets advice, and then attacks the last of its enemies."""
    random = Random(3)
    encounter = Encounter.start(PARTY, FOES)
    encounter = encounter.play(*throw_initiative(encounter, random))
    while encounter.round == 1:
        advise(encounter, seed=1, threads=THREADS)
        *_, target = (
            each for each in encounter.fighters if each.side != encounter.turn.side and not each.is_down
        )
        encounter = encounter.play(throw_action(encounter, Action(target.name), random), NextTurn())


if __name__ == "__main__":
    estimate([Character("A")], [Character("B")], 1, seed=1)  # this loads the compiled loop
    start = time.perf_counter()
    globals()[sys.argv[1]]()
    print(time.perf_counter() - start)
