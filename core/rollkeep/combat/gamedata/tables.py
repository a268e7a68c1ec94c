"""The game's tables: traits, skills, weapons and armor."""

from enum import StrEnum
from typing import NamedTuple

from rollkeep.base import Phrase, name_key, printable

RINGS = {
    "earth": ("stamina", "willpower"),
    "water": ("strength", "perception"),
    "fire": ("agility", "intelligence"),
    "air": ("reflexes", "awareness"),
}
"""Each Ring but Void has two traits."""

TRAITS = tuple(trait for pair in RINGS.values() for trait in pair)
ALL_RINGS = (*RINGS, "void")
TRAITS_AND_RINGS = (*TRAITS, *ALL_RINGS)
HIGHEST_RANK = 10
MOST_ATTACKS = 3
MOST_VOID_POINTS = 20
MOST_ROUNDS = 100  # after which a fight is undecided
WOUNDS_THAT_VOID_SAVES = 10

MAIN_ROLLS = ("attack", "damage", "initiative")
"""A stat block has these pools."""

DUEL_ROLLS = ("assessment", "focus", "strike")
COMBAT_ROLLS = (*MAIN_ROLLS, *DUEL_ROLLS)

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
"""Each of these skills has a usual trait."""


class GameWeapon(NamedTuple):
    """A weapon rolls `rolled` dice and the wielder's Strength, up to `most_strength`, and keeps `kept`."""

    skill: str
    rolled: int
    kept: int
    ranged: bool = False
    most_strength: int = HIGHEST_RANK
    explodes: bool = True
    rating_on_foot: tuple[int, int] | None = None
    tn_on_foot: int = 0  # more than on horseback


WEAPONS = {
    "unarmed": GameWeapon("jiujutsu", 0, 1),
    "katana": GameWeapon("kenjutsu", 3, 2),
    "wakizashi": GameWeapon("kenjutsu", 2, 2),
    "no_dachi": GameWeapon("kenjutsu", 3, 3),
    "ninja_to": GameWeapon("kenjutsu", 2, 2),
    "parangu": GameWeapon("kenjutsu", 2, 2),
    "scimitar": GameWeapon("kenjutsu", 2, 3),
    "tetsubo": GameWeapon("heavy_weapons", 3, 3),
    "ono": GameWeapon("heavy_weapons", 0, 4),
    "dai_tsuchi": GameWeapon("heavy_weapons", 5, 2),
    "masakari": GameWeapon("heavy_weapons", 2, 3),
    "naginata": GameWeapon("polearms", 3, 2),
    "bisento": GameWeapon("polearms", 3, 3),
    "nagamaki": GameWeapon("polearms", 2, 3),
    "sasumata": GameWeapon("polearms", 0, 2),
    "sodegarami": GameWeapon("polearms", 1, 1),
    "yari": GameWeapon("spears", 2, 2),
    "kumade": GameWeapon("spears", 1, 1),
    "mai_chong": GameWeapon("spears", 0, 3),
    "lance": GameWeapon("spears", 3, 4, rating_on_foot=(1, 2)),
    "nage_yari": GameWeapon("spears", 1, 2),
    "bo": GameWeapon("staves", 1, 2),
    "jo": GameWeapon("staves", 0, 2),
    "machi_kanshisha": GameWeapon("staves", 0, 2),
    "nunchaku": GameWeapon("staves", 1, 2),
    "sang_kauw": GameWeapon("staves", 1, 2),
    "tonfa": GameWeapon("staves", 0, 3),
    "tanto": GameWeapon("knives", 1, 1),
    "aiguchi": GameWeapon("knives", 1, 1),
    "jitte": GameWeapon("knives", 1, 1),
    "sai": GameWeapon("knives", 1, 1),
    "kama": GameWeapon("knives", 0, 2),
    "kusarigama": GameWeapon("chain_weapons", 0, 2),
    "kyoketsu_shogi": GameWeapon("chain_weapons", 0, 1),
    "manrikikusari": GameWeapon("chain_weapons", 1, 1),
    "war_fan": GameWeapon("war_fan", 0, 1),
    "yumi": GameWeapon("kyujutsu", 2, 2, ranged=True, most_strength=3),
    "han_kyu": GameWeapon("kyujutsu", 2, 2, ranged=True, most_strength=1),
    "dai_kyu": GameWeapon("kyujutsu", 2, 2, ranged=True, most_strength=4, tn_on_foot=10),
    "shuriken": GameWeapon("ninjutsu", 1, 1, ranged=True, most_strength=0, explodes=False),
    "tsubute": GameWeapon("ninjutsu", 1, 1, ranged=True, most_strength=0, explodes=False),
}
WEAPON_SKILLS = tuple(dict.fromkeys(weapon.skill for weapon in WEAPONS.values()))


class Size(StrEnum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


_SIZES_BY_SKILL = {
    "knives": Size.SMALL,
    **dict.fromkeys(("polearms", "chain_weapons", "spears"), Size.LARGE),
}
_SIZES_BY_WEAPON = {
    **dict.fromkeys(("nunchaku", "war_fan", "han_kyu", "shuriken", "tsubute"), Size.SMALL),
    "nage_yari": Size.MEDIUM,
    **dict.fromkeys(("no_dachi", "tetsubo", "ono", "dai_tsuchi", "bo", "yumi", "dai_kyu"), Size.LARGE),
}


def usual_size(weapon: str, skill: str | None) -> Size:
    return _SIZES_BY_WEAPON.get(weapon) or _SIZES_BY_SKILL.get(skill or "", Size.MEDIUM)


WEAPON_GROUPS = {
    "melee": Phrase("melee weapons"),
    "ranged": Phrase("ranged weapons"),
    "large": Phrase("large melee weapons"),
    "samurai": Phrase("samurai weapons"),
    "peasant": Phrase("peasant weapons"),
}
SAMURAI_WEAPONS = ("katana", "wakizashi", "naginata")
PEASANT_WEAPONS = ("parangu", "kama", "kumade", "nunchaku", "tonfa")


class Armor(NamedTuple):
    tn: int
    reduction: int
    hinders: tuple[str, ...] = ()  # skills, or the traits of skill rolls


ARMORS = {
    "none": Armor(0, 0),
    "ashigaru": Armor(3, 1),
    "light": Armor(5, 3, ("athletics", "stealth")),
    "heavy": Armor(10, 5, ("agility", "reflexes")),
    "riding": Armor(4, 4, ("agility", "reflexes")),  # as worn on foot
}
RIDING_ARMOR_WHEN_MOUNTED = Armor(12, 4)
HINDRANCE = -5
"""Armor adds this to a roll that it hinders."""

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
    Phrase("riding"), Phrase("scimitar"), Phrase("Honor"), Phrase("Rank"),
)  # fmt: skip
NAMES: dict[str, str] = {
    **{key: key.title() for key in SKILLS},
    **{key: key.replace("_", "-") for key in (*WEAPONS, *ARMORS)},
    **{name_key(name): name for name in _TRANSLATED_NAMES},
}
"""Each key is shown by its name. The Japanese words, which are not translated, are made from their keys."""


def shown_name(key: str) -> str:
    """A key is shown by the game's name, or else by the user's own words."""
    return NAMES.get(key) or printable(key).replace("_", " ")
