"""The screens that the app switches between, and what it opens on. Importing this does not load Textual."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rollkeep.base import Phrase

if TYPE_CHECKING:
    from rollkeep.dice.notation import Request
    from rollkeep.game import Match, Rules


class Mode(NamedTuple):
    """`name` is that of its folder and its help page. The first of `keys` is the one shown."""

    name: str
    keys: tuple[str, ...]
    title: Phrase
    about: Phrase


MODES = (
    Mode("dice", ("f2",), Phrase("Dice"), Phrase("The odds of Roll & Keep rolls")),
    Mode("game", ("f3", "f7"), Phrase("Circle"), Phrase("The push-your-luck game")),
    Mode("fight", ("f4",), Phrase("Fight"), Phrase("Which attack to call, and who wins")),
    Mode(
        "encounter",
        ("f5", "f12"),
        Phrase("Encounter"),
        Phrase("A party against a group, before and during play"),
    ),
)


class Launch(NamedTuple):
    """The command line asked for this."""

    mode: str = "dice"
    request: Request | None = None  # the pool to show
    match: Match | None = None  # to play at once, without the setup form
    rules: Rules | None = None  # for the setup form
    seed: int | None = None  # for the circle game
