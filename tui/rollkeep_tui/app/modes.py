"""The screens that the app switches between. Each is imported when it is first opened."""

from typing import NamedTuple

from rollkeep.base import Phrase


class Mode(NamedTuple):
    """`name` is that of its folder and its help page. The first of `keys` is the one shown."""

    name: str
    keys: str
    title: Phrase
    about: Phrase
    screen: str


MODES = (
    Mode("dice", "f2", Phrase("Dice"), Phrase("The odds of Roll & Keep rolls"), "DiceScreen"),
    Mode("game", "f3,f7", Phrase("Circle"), Phrase("The push-your-luck game"), "GameScreen"),
    Mode("fight", "f4", Phrase("Fight"), Phrase("Which attack to call, and who wins"), "FightScreen"),
)
