"""A party against a group: how the fight is likely to end, and one real fight, event by event.

The names in `__all__` are the public interface. The others here are for rollkeep's own front end, and
like the modules beneath they are free to move.

- A `Scene` is the fight at one moment. `rules.py` takes it through an event, and `Encounter` keeps them all.
- `estimates.py` simulates the rest from a scene, with `simulation/`. Every fighter there follows an `Order`:
  the plain one, or one that `search.py` has picked from those of `candidates.py`.
- `advice.py` does so after each action of a `shortlist.py`.
"""

from rollkeep.encounter.actions import Aim as Aim
from rollkeep.encounter.actions import Blow as Blow
from rollkeep.encounter.actions import legal_actions_on as legal_actions_on
from rollkeep.encounter.advice import Advice as Advice
from rollkeep.encounter.advice import Option, advise
from rollkeep.encounter.advice import advice_in_steps as advice_in_steps
from rollkeep.encounter.conduct import Conduct as Conduct
from rollkeep.encounter.conduct import GroupTactics as GroupTactics
from rollkeep.encounter.conduct import Targets as Targets
from rollkeep.encounter.course import FIGHTS_FOR_EACH_TURN as FIGHTS_FOR_EACH_TURN
from rollkeep.encounter.course import Moment as Moment
from rollkeep.encounter.course import course_in_steps as course_in_steps
from rollkeep.encounter.course import deeds_in as deeds_in
from rollkeep.encounter.encounter import LONGEST_TITLE as LONGEST_TITLE
from rollkeep.encounter.encounter import Encounter
from rollkeep.encounter.encounter import Happening as Happening
from rollkeep.encounter.encounter import Participants as Participants
from rollkeep.encounter.encounter import checked_title as checked_title
from rollkeep.encounter.encounter import conduct_of as conduct_of
from rollkeep.encounter.encounter import first_scene_of as first_scene_of
from rollkeep.encounter.encounter import happenings_of as happenings_of
from rollkeep.encounter.encounter import scene_of as scene_of
from rollkeep.encounter.estimates import MOST_FIGHTS as MOST_FIGHTS
from rollkeep.encounter.estimates import USUAL_FIGHTS as USUAL_FIGHTS
from rollkeep.encounter.estimates import Estimate, Risk, estimate
from rollkeep.encounter.estimates import estimate_in_steps as estimate_in_steps
from rollkeep.encounter.estimates import margin_of as margin_of
from rollkeep.encounter.estimates import search_and_estimate as search_and_estimate
from rollkeep.encounter.events import (
    Action,
    Bonus,
    Fear,
    Initiative,
    Join,
    Leave,
    NextTurn,
    SetVoid,
    SpendVoid,
    Strike,
    Switch,
    TakeStance,
    Wounds,
)
from rollkeep.encounter.events import Dice as Dice
from rollkeep.encounter.events import Event as Event
from rollkeep.encounter.events import VoidUse as VoidUse
from rollkeep.encounter.events import total_of as total_of
from rollkeep.encounter.fighter import Fighter as Fighter
from rollkeep.encounter.fighter import Kind as Kind
from rollkeep.encounter.orders import Orders as Orders
from rollkeep.encounter.record import LARGEST_RECORD as LARGEST_RECORD
from rollkeep.encounter.record import read_encounter, write_encounter
from rollkeep.encounter.scene import MOST_A_SIDE as MOST_A_SIDE
from rollkeep.encounter.scene import Scene as Scene
from rollkeep.encounter.search import find_orders as find_orders
from rollkeep.encounter.shortlist import plain_action_on as plain_action_on
from rollkeep.encounter.simulation.running import Runner as Runner
from rollkeep.encounter.throwing import draw_tie_break as draw_tie_break
from rollkeep.encounter.throwing import full_defense_pool as full_defense_pool
from rollkeep.encounter.throwing import throw_action, throw_initiative
from rollkeep.encounter.throwing import throw_full_defense as throw_full_defense

__all__ = [
    "Action",
    "Bonus",
    "Encounter",
    "Estimate",
    "Fear",
    "Initiative",
    "Join",
    "Leave",
    "NextTurn",
    "Option",
    "Risk",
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
    "throw_initiative",
    "write_encounter",
]
