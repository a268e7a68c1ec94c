"""The dice screen and its tabs."""
