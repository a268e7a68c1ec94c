"""Charts. A `ColumnChart` or a `LineChart` says what to show, and lays it out in a width as a `Figure`.

In a terminal, plotext draws the axes (`frame.py`) and the lines (`lines.py`), `painter.py` paints the
columns, and `legend.py` writes what stands beneath; `terminal.py` puts those together. In a page, `svg.py`
draws it all.

plotext draws every chart's axes, and all charts of lines, in a `PlotextPlot`. Columns have a painter of our
own, `painter.py`: plotext's bars overlap their neighbours and round to whole rows, where ours are even, start
at the TN, and are true to an eighth of a row. The legend is ours too, as plotext's covers the top left of the
plot, where most of our lines start. So are the marks, which lets the TN move without plotext drawing again.
A terminal cell has two colours, so a curve cannot cross a column's top.
"""
