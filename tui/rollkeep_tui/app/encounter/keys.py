"""The keys of the encounter screen. The footer shows them in this order, as far as they fit."""

from textual.binding import Binding

from rollkeep.base import Phrase

START = Binding("p", "start", Phrase("Play"), tooltip=Phrase("Start playing the prepared encounter"))
PAST = Binding(
    "l", "open_past", Phrase("Past fights"), show=False, tooltip=Phrase("Open an earlier fight again")
)

_HANG_BACK = (Phrase("Hang back"), Phrase("This fighter leaves the melee, or steps in"))
_FIRST_TARGET = (Phrase("First target"), Phrase("The other side goes for this fighter first"))


def _key(key: str, action: str, name: str, about: str, show: bool = True) -> Binding:
    """The palette and the menu of rulings say what it is about."""
    return Binding(key, action, name, show=show, tooltip=about)


PREPARING = [
    _key("a", "add('party')", Phrase("Member"), Phrase("Add to the party")),
    _key("f", "add('foe')", Phrase("Foe"), Phrase("Add one foe, or several")),
    Binding("plus,equals_sign", "count(1)", Phrase("Number"), key_display="+-"),
    Binding("minus", "count(-1)", show=False),
    _key("m", "adjust", Phrase("Edit"), Phrase("This fighter's number, weapon, place and abilities")),
    _key("d,delete", "remove", Phrase("Remove"), Phrase("Take this fighter out of the encounter")),
    _key("u", "undo_line_up", Phrase("Undo"), Phrase("Take back the last change to this encounter")),
    _key("h", "mark('hangs_back')", *_HANG_BACK),
    _key("k", "mark('is_first_target')", *_FIRST_TARGET),
    _key("s", "save", Phrase("Save"), Phrase("Keep this encounter under a name")),
    _key("o", "open_saved", Phrase("Open"), Phrase("Open or delete a saved encounter")),
]

RULINGS = [
    _key("b", "effect", Phrase("Effect"), Phrase("A condition, a bonus or a ruling, or its end")),
    _key("w", "wounds", Phrase("Wounds"), Phrase("Wound or heal this fighter by hand")),
    _key("W", "damage", Phrase("Damage"), Phrase("To several at once, less their reduction"), show=False),
    _key("T", "change_the_tn", Phrase("TN"), Phrase("Change the TN of the coming roll"), show=False),
    _key("z", "spend_void", Phrase("Spend Void"), Phrase("On Armor TN, a roll, damage or initiative")),
    _key("o", "void_points", Phrase("Void points"), Phrase("Set how many this fighter has left")),
    _key("h", "hang_back", *_HANG_BACK),
    _key("k", "first_target", *_FIRST_TARGET),
    _key("g", "give_turn", Phrase("Give the turn"), Phrase("Let this fighter act now, or again")),
    _key("S", "stance", Phrase("Stance"), Phrase("Change this fighter's stance, to Defense too")),
    _key("A", "abilities", Phrase("Abilities"), Phrase("Switch this fighter's abilities")),
    _key("U", "new_sheet", Phrase("New sheet"), Phrase("Bring in this fighter's edited sheet"), show=False),
    _key("D", "challenge", Phrase("Duel"), Phrase("Play an iaijutsu duel"), show=False),
    _key("L", "leave", Phrase("Leave the fight"), Phrase("This fighter flees, or yields")),
    _key("j", "join", Phrase("Join"), Phrase("Bring somebody into the fight")),
    _key("I", "initiative", Phrase("Initiative"), Phrase("Type initiative and Fear from real dice")),
    _key("r", "redo", Phrase("Redo"), Phrase("Play again what was undone")),
]
"""The menu of the Play tab offers these."""

PLAYING = [
    _key("t", "throw", Phrase("Throw"), Phrase("Throw this plan, into the roll log")),
    _key("d", "real_dice", Phrase("Real dice"), Phrase("Type the totals of this plan")),
    _key("n", "next_turn", Phrase("Next"), Phrase("Go on to the next turn")),
    _key("u,ctrl+z", "undo", Phrase("Undo"), Phrase("Take back the last step")),
    Binding("m", "menu", Phrase("More")),
    _key("y", "void_on_wounds", Phrase("Void on wounds"), Phrase("Lessen the last hit by 10"), show=False),
    Binding("a", "pick_the_means", show=False),
    Binding("s", "other_stance", show=False),
    Binding("plus,equals_sign", "more_dice(1)", show=False),
    Binding("minus", "more_dice(-1)", show=False),
    Binding("f", "toggle_choice('feint')", show=False),
    Binding("x", "tick_the_targets", show=False),
    Binding("x", "toggle_choice('extra_attack')", show=False),
    Binding("v", "toggle_choice('void')", show=False),
    *RULINGS,
]

TENDING = [
    _key("r", "rest", Phrase("Rest"), Phrase("A night's rest for the whole party")),
    _key("m", "medicine", Phrase("Medicine"), Phrase("Treat a member's wounds")),
    _key("w", "edit_member", Phrase("Edit"), Phrase("Set this member's wounds, Void and slots")),
    _key("t", "throw_for_all", Phrase("Throw"), Phrase("Throw this roll for all who are ticked")),
    _key("u", "undo_care", Phrase("Undo"), Phrase("Take back the last change to the party")),
    _key("v", "meditation", Phrase("Meditation"), Phrase("Get Void points back")),
    _key("x", "tea", Phrase("Tea"), Phrase("Get Void points back for several")),
    _key("s", "healing_spell", Phrase("Spell"), Phrase("Cast a healing spell")),
    _key("b", "buy", Phrase("Buy"), Phrase("Write this purchase on the sheet")),
    _key("space", "toggle_member", Phrase("In or out"), Phrase("Count this character in the party, or not")),
    _key("a", "add_member", Phrase("Member"), Phrase("Add to the party")),
    _key("o", "open_roll", Phrase("Open in Dice"), Phrase("Show this roll on the dice screen")),
    Binding("plus,equals_sign", "wound_member(1)", show=False),
    Binding("minus", "wound_member(-1)", show=False),
]

SIDEWAYS = [Binding("left", "sideways(-1)", show=False), Binding("right", "sideways(1)", show=False)]


def names_of_actions(bindings: list[Binding]) -> set[str]:
    return {binding.action.partition("(")[0] for binding in bindings}
