"""Reading a stat block as it is pasted from a book or a web page.

`text.py` tidies the text, and `fields.py` cuts it at its labels. `attacks.py`, `skills.py` and `powers.py`
each read one kind of field. `reading.py` puts the character together, and keeps whatever nobody could read.
"""
