"""Many fights, played one after another by a plain loop that numba compiles.

To check the rules, read `loop.py`, which plays a fight, and `choices.py`, which picks moves and targets.

- `rows.py` has all that those two read and change, and `dice.py` their throws.
- `setup.py` writes a scene out as rows, with `tables.py` for what its moves throw and meet. `figures.py`
  asks the rules for those, and `states.py` for what can become of each fighter's effects.
- `stalemate.py` tells when there is no need to play.
- `compiling.py` makes the loop fast, `running.py` shares batches of fights among threads, and `tally.py`
  counts how they ended.

Traps:

- numba's cache misses a change in another file, so the loop's name holds a fingerprint of all that it uses.
- In the loop, a `RowNumber` has no sign: keep it out of `range` and of subtractions. No function there makes
  an array.
"""
