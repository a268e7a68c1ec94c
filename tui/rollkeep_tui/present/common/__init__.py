"""What every screen's words stand on lives here.

`language.py` translates, and `wording.py` writes figures and mistakes. A `Report` holds an answer with its
`Table` and its `chart/`, and `page.py` makes a web page of it.
"""
