"""The exact answers about characters live here, one module for each question.

They are the odds of one attack, an iaijutsu duel, a party's roll, what experience buys, and in `fight/` who
wins a whole fight.
"""
