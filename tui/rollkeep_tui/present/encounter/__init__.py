"""An encounter is put into words here: its estimates, its turns as they are played, and its summary."""
