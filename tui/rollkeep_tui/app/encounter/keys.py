"""The keys of the encounter screen. The footer shows them in the order in which each key is first bound."""

from textual.binding import Binding

from rollkeep.base import Phrase

START = Binding("p", "start", Phrase("Play"), tooltip=Phrase("Start playing the prepared encounter"))

PREPARING = [
    Binding("m", "adjust", Phrase("Edit"), tooltip=Phrase("This fighter's number, weapon and abilities")),
    Binding("d,delete", "remove", Phrase("Remove"), tooltip=Phrase("Take this fighter out of the encounter")),
    Binding(
        "u", "undo_line_up", Phrase("Undo"), tooltip=Phrase("Take back the last change to this encounter")
    ),
    Binding("s", "save", Phrase("Save"), tooltip=Phrase("Keep this encounter under a name")),
    Binding("o", "open_saved", Phrase("Open"), tooltip=Phrase("Open or delete a saved encounter")),
    Binding(
        "h", "how_many", Phrase("How many?"), tooltip=Phrase("Chart the risk against the number of this foe")
    ),
    Binding("a", "add('party')", Phrase("Add a member"), show=False, tooltip=Phrase("Add to the party")),
    Binding("f", "add('foe')", Phrase("Add a foe"), show=False, tooltip=Phrase("Add one foe, or several")),
    Binding("plus,equals_sign", "count(1)", show=False),
    Binding("minus", "count(-1)", show=False),
]

RULINGS = [
    Binding("w", "wounds", Phrase("Wounds"), tooltip=Phrase("Wound or heal this fighter by hand")),
    Binding("s", "stance", Phrase("Stance"), tooltip=Phrase("Change this fighter's stance, to Defense too")),
    Binding(
        "i", "initiative", Phrase("Initiative"), tooltip=Phrase("Type initiative and Fear from real dice")
    ),
    Binding("j", "join", Phrase("Join"), tooltip=Phrase("Bring somebody into the fight")),
    Binding("b", "bonus", Phrase("Bonus"), tooltip=Phrase("A free bonus on this fighter's next roll")),
    Binding("a", "abilities", Phrase("Abilities"), tooltip=Phrase("Switch this fighter's abilities")),
    Binding(
        "z",
        "void_on_armor",
        Phrase("Void on Armor TN"),
        tooltip=Phrase("This fighter gets +10 for the round"),
    ),
    Binding("o", "void_points", Phrase("Void points"), tooltip=Phrase("Set how many this fighter has left")),
    Binding("g", "give_turn", Phrase("Give the turn"), tooltip=Phrase("Let this fighter act now, or again")),
    Binding(
        "h", "hang_back", Phrase("Hang back"), tooltip=Phrase("This fighter leaves the melee, or steps in")
    ),
    Binding(
        "f",
        "first_target",
        Phrase("First target"),
        tooltip=Phrase("The other side goes for this fighter first"),
    ),
    Binding("x", "leave", Phrase("Leave the fight"), tooltip=Phrase("This fighter flees, or yields")),
    Binding("r", "redo", Phrase("Redo"), tooltip=Phrase("Play again what was undone")),
]
"""The menu of the Play tab offers these."""

PLAYING = [
    Binding("t", "throw", Phrase("Throw"), tooltip=Phrase("Throw this plan, into the roll log")),
    Binding("d", "real_dice", Phrase("Real dice"), tooltip=Phrase("Type the totals of this plan")),
    Binding("n", "next_turn", Phrase("Next"), tooltip=Phrase("Go on to the next turn")),
    Binding("u,ctrl+z", "undo", Phrase("Undo"), tooltip=Phrase("Take back the last step")),
    Binding("m", "menu", Phrase("More")),
    Binding(
        "v",
        "void_on_wounds",
        Phrase("Void on wounds"),
        show=False,
        tooltip=Phrase("Lessen the last hit by 10"),
    ),
    *RULINGS,
]

SIDEWAYS = [Binding("left", "sideways(-1)", show=False), Binding("right", "sideways(1)", show=False)]
