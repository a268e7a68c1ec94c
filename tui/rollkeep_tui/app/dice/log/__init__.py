"""The roll log lives here: a page of its own, and the view that fills it."""
