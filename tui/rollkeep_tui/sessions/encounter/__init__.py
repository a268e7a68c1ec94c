"""An encounter is prepared, estimated and played here."""
