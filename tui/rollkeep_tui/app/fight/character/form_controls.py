"""The label and the control of each field of the character form."""

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.combat.gamedata.tables import ALL_RINGS, ARMORS, MAIN_ROLLS, NAMES, TRAITS
from rollkeep_tui.app.fight.character.part_dialogs import RANGED
from rollkeep_tui.app.widgets.controls import Control, choice, tick
from rollkeep_tui.app.widgets.fields import Field

LABELS: dict[str, str] = {
    "name": Phrase("Name"),
    "void_points": Phrase("Void points"),
    "school": Phrase("School"),
    "advantages": Phrase("Advantages"),
    "skills": Phrase("Skills"),
    "weapon": Phrase("Weapon"),
    "armor": Phrase("Armor"),
    "ranged": Phrase("Ranged"),
    "attacks": Phrase("Attacks"),
    "free_raises": Phrase("Free raises"),
    "wound_multiplier": Phrase("Wound multiplier"),
    "armor_tn": Phrase("Armor TN"),
    "reduction": Phrase("Reduction"),
    "jade_reduction": Phrase("against jade"),
    "wounds": Phrase("Wounds"),
    "rolls": Phrase("Other rolls"),
    "side": Phrase("Side"),
    "masteries": Phrase("Masteries count"),
    "affinity": Phrase("Affinity"),
    "deficiency": Phrase("Deficiency"),
    "fear": Phrase("Fear"),
    "fearless": Phrase("Fearless"),
    "spirit": Phrase("Spirit"),
    "invulnerable": Phrase("Invulnerable"),
    "mounted": Phrase("Starts mounted"),
    "four_legs": Phrase("On four legs"),
    "huge": Phrase("Huge"),
    "about": Phrase("Notes"),
    **{key: NAMES[key] for key in ("rank", "void", "honor", *TRAITS, *MAIN_ROLLS)},
}
_EXAMPLES = {
    "school": Phrase("first letters, rank: hid 3"),
    "advantages": Phrase("Large, Quick Healer; disadvantages and kata too"),
    "skills": Phrase("Kenjutsu 3*, ste 2 (* for an emphasis; three letters will do)"),
    "wounds": Phrase("as in the book, such as 20: +5; 40: +10; 80: Dead"),
    "rolls": Phrase("Focus = 5k3, Stealth = 4k2"),
    "about": Phrase("what is not modelled"),
}
_LONG_FIELDS = ("name", *MAIN_ROLLS, *_EXAMPLES)
_RINGS = {"": Phrase("no Ring"), **{ring: NAMES[ring] for ring in ALL_RINGS}}
_CHOICES: dict[str, dict[str, str]] = {
    "armor": {key: NAMES[key] for key in ARMORS},
    "ranged": {**RANGED},
    "side": {
        "": Phrase("party, if it has Void points"),
        Side.PARTY: Phrase("the party"),
        Side.FOE: Phrase("a foe"),
    },
    "affinity": _RINGS,
    "deficiency": _RINGS,
}
_TICKS = ("masteries", "fearless", "spirit", "invulnerable", "mounted", "four_legs", "huge")


def control_for(key: str, text: str) -> Control:
    if key in _CHOICES:
        return choice(_CHOICES[key], text, id=key)
    if key in _TICKS:
        return tick(LABELS[key], text, id=key)
    field = Field(text, id=key, placeholder=_EXAMPLES.get(key, ""))
    field.set_class(key not in _LONG_FIELDS, "short")
    return field
