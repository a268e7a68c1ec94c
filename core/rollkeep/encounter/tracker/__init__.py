"""One real fight is kept here, event by event.

- `events/` says what can happen, and `rules.py` what an event does to a scene, with `outcomes.py`.
- `turns.py` passes the turn, `actions.py` makes an attack or casts a spell, and `acts.py` does all
  else that a turn is for. `legality.py` says which of those the rules allow.
- `due.py` has the rolls that are asked for, and `duels.py` a duel. `throwing.py` throws the dice.
- An `Encounter` keeps the events with their outcomes, and `record/` writes it down.
"""
