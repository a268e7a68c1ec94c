"""What the odds say of a real fight lives here.

`advice.py` simulates the rest of it after each action of a `shortlist.py`, and `course.py` after each turn
that was played. `danger.py` puts a word to a chance.
"""
