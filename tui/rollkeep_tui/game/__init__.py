"""The circle screen."""
