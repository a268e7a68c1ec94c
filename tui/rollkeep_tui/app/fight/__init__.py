"""The fight screen and its tabs."""
