"""The duel, solved by dynamic programming over (game, lead, pot, gaps). A draw counts as half a win.

Only the points of a coarse grid are solved (`grid.py`, `pushes.py`), one game at a time, given the chances at
the opening of the next (`endings.py`). Those take all the later games, so they are shipped (`openings.py`).

- Without Bait the lead is fixed within a game, so `classic_game.py` solves one lead, in milliseconds.
- With Bait each push moves the lead, so `bait_game.py` solves every lead, in a fraction of a second.

`search.py` weighs each choice from the exact position. It looks one push ahead of the grid, through
`classic_push.py` or `bait_push.py`.
"""

from rollkeep.game.solver.search import chances_of_winning

__all__ = ["chances_of_winning"]
