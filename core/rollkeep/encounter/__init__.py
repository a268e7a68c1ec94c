"""A party against a group: how the fight is likely to end, and one real fight, event by event.

The names in `__all__` are the public interface. The modules beneath are free to move.

- `state/` is the fight at one moment, and `simulation/` plays the rest of it many times.
- `tactics/` finds the orders of a smart side, and `estimates.py` sums the simulated fights up.
- `tracker/` keeps one real fight, and `analysis/` advises on it. `camp/` has the party between fights.
"""

from rollkeep.encounter.analysis.advice import Option, advise
from rollkeep.encounter.estimates import Estimate, Risk, estimate
from rollkeep.encounter.state.entrant import Entrant
from rollkeep.encounter.tracker.encounter import Encounter
from rollkeep.encounter.tracker.events import (
    Action,
    AddEffect,
    Bonus,
    Challenge,
    Damage,
    Do,
    DuelStep,
    EndEffect,
    Fear,
    FirstTarget,
    GrappleControl,
    HangBack,
    Initiative,
    Join,
    Leave,
    NewSheet,
    NextTurn,
    Recover,
    SetSlots,
    SetVoid,
    SpendVoid,
    Strike,
    Switch,
    TakeStance,
    Wounds,
)
from rollkeep.encounter.tracker.record import read_encounter, write_encounter
from rollkeep.encounter.tracker.throwing import throw_action, throw_due, throw_initiative

__all__ = [
    "Action",
    "AddEffect",
    "Bonus",
    "Challenge",
    "Damage",
    "Do",
    "DuelStep",
    "Encounter",
    "EndEffect",
    "Entrant",
    "Estimate",
    "Fear",
    "FirstTarget",
    "GrappleControl",
    "HangBack",
    "Initiative",
    "Join",
    "Leave",
    "NewSheet",
    "NextTurn",
    "Option",
    "Recover",
    "Risk",
    "SetSlots",
    "SetVoid",
    "SpendVoid",
    "Strike",
    "Switch",
    "TakeStance",
    "Wounds",
    "advise",
    "estimate",
    "read_encounter",
    "throw_action",
    "throw_due",
    "throw_initiative",
    "write_encounter",
]
