"""The game's tables: traits, skills, weapons and armor."""

from typing import NamedTuple

from rollkeep.base import Phrase, name_key

RINGS = {
    "earth": ("stamina", "willpower"),
    "water": ("strength", "perception"),
    "fire": ("agility", "intelligence"),
    "air": ("reflexes", "awareness"),
}
"""The traits of each Ring that has any."""

TRAITS = tuple(trait for pair in RINGS.values() for trait in pair)
ALL_RINGS = (*RINGS, "void")
TRAITS_AND_RINGS = (*TRAITS, *ALL_RINGS)
HIGHEST_RANK = 10

_SKILLS_BY_TRAIT = {
    "agility": (
        "chain_weapons forgery heavy_weapons horsemanship jiujutsu kenjutsu "
        "knives ninjutsu polearms sailing sleight_of_hand spears staves stealth war_fan"
    ),
    "awareness": "acting animal_handling artisan courtier etiquette sincerity temptation",
    "intelligence": "calligraphy commerce divination engineering lore medicine spellcraft",
    "perception": "battle hunting investigation",
    "reflexes": "defense iaijutsu kyujutsu",
    "strength": "athletics",
    "void": "meditation tea_ceremony",
    "willpower": "intimidation",
}
SKILLS = {skill: trait for trait, skills in _SKILLS_BY_TRAIT.items() for skill in skills.split()}
"""The usual trait of each skill that has one."""


class Weapon(NamedTuple):
    """Its damage is `rolled` dice and the wielder's Strength, up to `most_strength`; `kept` are kept."""

    skill: str
    rolled: int
    kept: int
    ranged: bool = False
    most_strength: int = HIGHEST_RANK


WEAPONS = {
    "unarmed": Weapon("jiujutsu", 0, 1),
    "katana": Weapon("kenjutsu", 3, 2),
    "wakizashi": Weapon("kenjutsu", 2, 2),
    "no_dachi": Weapon("kenjutsu", 3, 3),
    "tetsubo": Weapon("heavy_weapons", 3, 3),
    "ono": Weapon("heavy_weapons", 0, 4),
    "dai_tsuchi": Weapon("heavy_weapons", 5, 2),
    "masakari": Weapon("heavy_weapons", 2, 3),
    "naginata": Weapon("polearms", 3, 2),
    "bisento": Weapon("polearms", 3, 3),
    "nagamaki": Weapon("polearms", 2, 3),
    "yari": Weapon("spears", 2, 2),
    "bo": Weapon("staves", 1, 2),
    "tanto": Weapon("knives", 1, 1),
    "yumi": Weapon("kyujutsu", 2, 2, ranged=True, most_strength=3),
}


class Armor(NamedTuple):
    tn: int
    reduction: int
    hinders: tuple[str, ...] = ()  # skills, or the traits of skill rolls


ARMORS = {
    "none": Armor(0, 0),
    "ashigaru": Armor(3, 1),
    "light": Armor(5, 3, ("athletics", "stealth")),
    "heavy": Armor(10, 5, ("agility", "reflexes")),
}
HINDRANCE = -5
"""What armor adds to a roll that it hinders."""

_TRANSLATED_NAMES = (
    Phrase("Stamina"), Phrase("Willpower"), Phrase("Strength"), Phrase("Perception"), Phrase("Agility"),
    Phrase("Intelligence"), Phrase("Reflexes"), Phrase("Awareness"), Phrase("Earth"), Phrase("Water"),
    Phrase("Fire"), Phrase("Air"), Phrase("Void"), Phrase("Acting"), Phrase("Animal Handling"),
    Phrase("Artisan"), Phrase("Athletics"), Phrase("Battle"), Phrase("Calligraphy"),
    Phrase("Chain Weapons"), Phrase("Commerce"), Phrase("Courtier"), Phrase("Defense"),
    Phrase("Divination"), Phrase("Engineering"), Phrase("Etiquette"), Phrase("Forgery"),
    Phrase("Heavy Weapons"), Phrase("Horsemanship"), Phrase("Hunting"), Phrase("Intimidation"),
    Phrase("Investigation"), Phrase("Knives"), Phrase("Lore"), Phrase("Medicine"), Phrase("Meditation"),
    Phrase("Polearms"), Phrase("Sailing"), Phrase("Sincerity"), Phrase("Sleight of Hand"), Phrase("Spears"),
    Phrase("Spellcraft"), Phrase("Staves"), Phrase("Stealth"), Phrase("Tea Ceremony"), Phrase("Temptation"),
    Phrase("War Fan"), Phrase("Attack"), Phrase("Damage"), Phrase("Initiative"), Phrase("Assessment"),
    Phrase("Focus"), Phrase("Strike"), Phrase("unarmed"), Phrase("none"), Phrase("light"), Phrase("heavy"),
)  # fmt: skip
NAMES: dict[str, str] = {
    **{key: key.title() for key in SKILLS},
    **{key: key.replace("_", "-") for key in (*WEAPONS, *ARMORS)},
    **{name_key(name): name for name in _TRANSLATED_NAMES},
}
"""How to show each key. The Japanese words, which are not translated, are made from their keys."""
