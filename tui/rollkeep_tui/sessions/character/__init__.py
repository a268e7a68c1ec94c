"""Characters are found, imported, typed into a form and saved here."""
