"""Reading a pool as players and dice bots write it. `str(pool)` writes it.

`paste.py` finds the notation in the text. `reader.py` reads that mark by mark into a `Draft`, by the
spellings in `marks.py`. If that fails, `requests.py` tries again without what may be a remark.
"""

from rollkeep.dice.notation.reader import Request
from rollkeep.dice.notation.requests import as_pool, parse, read_request, read_stored_pool
from rollkeep.dice.notation.splitting import split_pools

__all__ = ["Request", "as_pool", "parse", "read_request", "read_stored_pool", "split_pools"]
