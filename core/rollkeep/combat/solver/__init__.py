"""The exact fight, by dynamic programming over every state that it can be in.

`scenarios.py` lists the ways in which a fight can start. `table.py` says what a state is, and `hits.py` what
a hit does to it. `blocks.py` finds the hits of each plan, and `turn.py` carries a table through one fighter's
turn. `policy.py` does that backward from the last round to find the best tactics, and `rounds.py` forward
from the first to find who wins. `effort.py` foresees how long all that will take.

A large fight takes minutes, so the work is done by generators. Each yields the effort of every small piece,
which lets its caller stop or show progress, and then returns its result.
"""
