"""The game's own facts live here, and nothing that knows of a character.

`tables.py` has the traits, skills, weapons and armor, and `wound_ranks.py` the wounds. `names.py` finds a
name that was typed, with the words of `french.py`, and `spelling.py` mends the slips in a skill or a roll.
"""
