"""The Prepare tab: who is on each side, and how it is likely to end."""
