"""The circle game is drawn in `board/`, and told here: its moves, stakes, hints, review and history."""
