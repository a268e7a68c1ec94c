"""What a user can do on any screen lives here: exporting, and bringing back what was deleted."""
