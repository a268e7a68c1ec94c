"""One real fight is kept here, event by event.

`events.py` says what can happen, `actions.py` what the rules allow, and `rules.py` what an event does to a
scene. An `Encounter` keeps the events with their outcomes, and `record/` writes it down. `throwing.py` throws
the dice.
"""
