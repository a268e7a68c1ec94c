"""The board of the circle game, as cells of a terminal.

`geometry.py` says where the circle and the bars stand, `blocks.py` turns a solid shape into block characters,
and `picture.py` puts those together with their labels. Lengths are in widths of a cell, which is two high.
"""
