"""Roll & Keep: pools, rolls, simulations and exact odds."""
