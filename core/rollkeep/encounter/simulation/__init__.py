"""Thousands of fights side by side, on arrays.

- `scripts.py` turns each fighter's standing order into the moves of its coming turns.
- `roles.py` asks the rules what those moves throw and meet, and `tables.py` writes that out as arrays.
- `cells.py` holds the fighters' state, from the test of Fear on.
- `batch.py` plays the fights, with `turn_order.py` for who is next and `targets.py` for whom they attack.
- `stalemate.py` tells when there is no need to play them.
- `running.py` shares batches among threads, and `tally.py` counts how the fights ended.

One value for each fighter of each fight is kept in a flat array, in which a place is called a **cell**.
The fighters of the first fight come first, the party before the foes.

Looking values up is most of the work, so it is done by `take` on flat arrays, which is the quickest way.
"""
