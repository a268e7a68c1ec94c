"""Effects: all that passes, from a condition or a Guard to a game master's ruling. They are data.

- `effect.py` says what one is, and `table.py` has those of the game.
- `passing.py` starts and ends them, and `reading.py` reads one from a line of text.
"""
