"""What a user does, without widgets: playing a match, logging rolls, keeping characters, exporting."""
