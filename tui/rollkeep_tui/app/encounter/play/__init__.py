"""The Play tab: one real fight."""
