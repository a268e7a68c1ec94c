"""Reading a creature's stat block or a person's write-up, as it is pasted from a book or a web page.

- `text.py` tidies the text, `layouts.py` lifts out its tables and rows, `rewriting.py` puts each figure
  beside its label, and `fields.py` cuts the text at those.
- `attacks.py`, `skills.py`, `wounds.py` and `powers.py` each read one kind of field, and `person.py` what
  only people have. `reading.py` hands each field to its reader.
- `findings.py` puts the character together, and keeps whatever nobody could read.
"""
