"""The circle game: the board, its setup, its history and its review."""
