"""Roll & Keep dice: pools, their notation, their exact odds, and throwing them."""
