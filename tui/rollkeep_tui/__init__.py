"""The terminal app and the commands. Run `rollkeep`; nothing here is for import."""
