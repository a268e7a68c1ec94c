"""What can happen in an encounter. Each event checks itself when it is made; `rules.py` applies it.

A fighter is named as in the encounter, such as `Goblin 2`. Dice are a `Roll`, or the total of real ones.
"""

from rollkeep.encounter.tracker.events.rolls import (
    Challenge,
    DuelStep,
    Fear,
    GrappleControl,
    Initiative,
    Recover,
)
from rollkeep.encounter.tracker.events.rulings import (
    AddEffect,
    Bonus,
    Damage,
    EndEffect,
    FirstTarget,
    HangBack,
    Join,
    Leave,
    NewSheet,
    SetSlots,
    SetVoid,
    SpendVoid,
    Switch,
    TakeStance,
    VoidUse,
    Wounds,
)
from rollkeep.encounter.tracker.events.turns import Act, Action, Do, NextTurn, Strike

Event = (
    Strike
    | Do
    | NextTurn
    | Fear
    | Initiative
    | Recover
    | GrappleControl
    | Challenge
    | DuelStep
    | Join
    | Leave
    | TakeStance
    | SpendVoid
    | SetVoid
    | SetSlots
    | Wounds
    | Damage
    | Switch
    | Bonus
    | AddEffect
    | EndEffect
    | NewSheet
    | HangBack
    | FirstTarget
)

__all__ = [
    "Act",
    "Action",
    "AddEffect",
    "Bonus",
    "Challenge",
    "Damage",
    "Do",
    "DuelStep",
    "EndEffect",
    "Event",
    "Fear",
    "FirstTarget",
    "GrappleControl",
    "HangBack",
    "Initiative",
    "Join",
    "Leave",
    "NewSheet",
    "NextTurn",
    "Recover",
    "SetSlots",
    "SetVoid",
    "SpendVoid",
    "Strike",
    "Switch",
    "TakeStance",
    "VoidUse",
    "Wounds",
]
