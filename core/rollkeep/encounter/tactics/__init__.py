"""Smart tactics are found here: `candidates.py` lists standing orders, and `search.py` tries them."""
