"""The dice screen."""
