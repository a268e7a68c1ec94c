"""The duel, solved by dynamic programming over (game, lead, pot, gaps). A draw counts as half a win.

Only the points of a coarse grid are solved (`grid.py`). Within a game the lead is fixed, so `one_game.py`
solves one game for one lead in milliseconds, given the chances at the opening of the next (`endings.py`).
Those take all the games after it, so they are shipped (`openings.py`). `search.py` looks one move ahead of
the grid, from the exact position.
"""

from rollkeep.game.solver.search import chances_of_winning

__all__ = ["chances_of_winning"]
