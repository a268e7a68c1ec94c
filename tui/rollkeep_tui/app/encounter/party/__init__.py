"""The Party tab: the state of each member, rest and care, a roll for all, and experience."""
