"""A party between its fights.

`member.py` has what each has lost, `checks.py` the rolls that wounds make harder, and `care.py` what mends.
"""
