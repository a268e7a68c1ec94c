"""The fight screen's work lives here: throwing an attack, solving fights, and choosing a party."""
