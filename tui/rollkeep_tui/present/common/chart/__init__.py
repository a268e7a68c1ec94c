"""Charts. A `ColumnChart` or a `LineChart` says what to show, and lays it out in a width as a `Figure`.

In a terminal, plotext draws the axes (`frame.py`) and the lines (`lines.py`), `painter.py` paints the
columns, and `legend.py` writes what stands beneath; `terminal.py` puts those together. In a page, `svg.py`
draws it all.
"""
