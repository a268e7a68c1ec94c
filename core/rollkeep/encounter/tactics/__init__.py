"""Smart tactics are found here.

`raises.py` has what exact odds say of a blow, `candidates.py` lists standing orders, `search.py` tries them,
and `verdict.py` keeps the winners only if they beat plain tactics.
"""
