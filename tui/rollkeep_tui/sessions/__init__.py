"""What a user does lives here, without widgets: playing a match, logging rolls, keeping characters.

There is a folder for each screen, and `common/` has what they share.
"""
