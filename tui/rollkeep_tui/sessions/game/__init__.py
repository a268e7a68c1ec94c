"""A match of the circle game is set up, played and looked up here."""
