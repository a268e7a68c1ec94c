"""Schools and advantages, which give abilities by their names alone.

`talents.py` has their types, and reads and writes their tables. `lookup.py` finds them by the names that
people type.
"""
