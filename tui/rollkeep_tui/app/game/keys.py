"""The keys of the circle screen. The footer shows them in this order, as far as it has room."""

from textual.binding import Binding

from rollkeep.base import Phrase
from rollkeep_tui.app.shell.page import COPY, DETAILS

BINDINGS = [
    Binding("left", "push('left')", show=False),
    Binding("right", "push('right')", show=False),
    Binding("up", "push('top')", show=False),
    Binding("down", "push('bottom')", show=False),
    Binding(
        "space", "push_safest", Phrase("Safest push"), tooltip=Phrase("Push the bar with the widest gap")
    ),
    Binding("a", "abandon", Phrase("Abandon"), tooltip=Phrase("End this game without a cut")),
    Binding("a", "bank", Phrase("Bank"), tooltip=Phrase("End this game and keep the pot")),
    Binding("enter", "next_game", Phrase("Next game"), tooltip=Phrase("Go on with the match")),
    Binding("enter", "play_again", Phrase("Replay")),
    Binding("v", "review", Phrase("Review"), tooltip=Phrase("What each decision cost, and what was luck")),
    Binding("d", "try_daring", Phrase("Daring"), tooltip=Phrase("The same players, under Daring rules")),
    Binding("n", "setup", Phrase("New"), tooltip=Phrase("A new match, with other names or options")),
    Binding("s", "history", Phrase("History"), tooltip=Phrase("Stored matches, wins and best scores")),
    COPY,
    Binding(
        "o",
        "play_the_opening",
        Phrase("Opening"),
        tooltip=Phrase("Play the riskless pushes, for both sides"),
    ),
    Binding("h", "hint", Phrase("Hint"), tooltip=Phrase("What the strong computer would do, and why")),
    DETAILS,
    Binding(
        "r",
        "replay",
        Phrase("Replay"),
        show=False,
        tooltip=Phrase("A new match between the same players"),
    ),
]

ACTIONS_THAT_COME_AND_GO = {
    "push_safest",
    "play_the_opening",
    "abandon",
    "bank",
    "hint",
    "next_game",
    "play_again",
    "review",
    "try_daring",
}

ACTIONS_NAMED_ELSEWHERE = {"hint", "details", "review", "try_daring"}  # on a button or a border
