"""Text becomes a character here. Each reader also gives what it could not be sure of.

`sheet.py` reads and writes a sheet, `typed_toml.py` takes TOML as people type it, and `sheet_doubts.py` finds
the doubts that only the text shows. `stat_block/` reads a stat block.
"""
