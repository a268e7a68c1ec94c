"""The Characters tab lives here, with the form and the dialogs that change a character."""
