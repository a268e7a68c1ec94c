"""Charts: one layout, drawn through plotext in a terminal and as SVG in a page."""
