"""Characters are put into words here: their names, abilities and sheets, and what an import read."""
