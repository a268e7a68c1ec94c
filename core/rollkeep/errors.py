"""What rollkeep raises. Every message is a `Phrase`, fit to show to a user."""


class RollkeepError(ValueError):
    """The rules do not allow this input."""


class NotationError(RollkeepError):
    """Text that is not a pool.

    Args:
        message: What is wrong.
        text: The whole text.
        position: The index in `text` where it goes wrong.
    """

    def __init__(self, message: str, text: str, position: int) -> None:
        super().__init__(message, text, position)
        self.text = text
        self.position = position

    def __str__(self) -> str:
        return str(self.args[0])


class IllegalMoveError(RollkeepError):
    """A move is well formed, but cannot be played at this point of the match."""


class RecordError(RollkeepError):
    """A record is damaged, or newer than this version."""
