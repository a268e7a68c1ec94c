"""Attacks, whole fights and their tactics, iaijutsu and a party's roll are put into words here."""
