"""The rules of one attack live here, each once. The exact odds, the tracker and the screens all call them.

A `Situation` and a `Plan` give the rolls of `attack_rolls.py`, less the dice that `fear.py` takes. `hits.py`
says what their dice do, with `damage.py` for the wounds that get through, and `void.py` for those that a Void
point saves. `throwing.py` throws the dice.
"""
