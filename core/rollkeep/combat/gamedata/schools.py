"""The game's schools and advantages, in the words of a school's file. Each has its name in both languages.

A technique that has no entry is left out, and so is a part of one that has `left_out`. Where a technique
offers a choice, the entry has the first of the two.
"""

from rollkeep.base import Document

_TWO_WITH_A_SAMURAI_WEAPON = {"attacks": 2, "with": "samurai"}
_TWO_IN_MELEE = {"attacks": 2, "with": "melee"}
_KAKITAS_BONUS = "+1k1+school rank"

SCHOOLS: dict[tuple[str, str], list[Document]] = {
    ("Akodo Bushi", "Bushi Akodo"): [
        {"rank": 1, "free_raises": 1, "left_out": True},
        {"rank": 2, "attack": "+honor", "when": "first_attack"},
        {"rank": 3, **_TWO_WITH_A_SAMURAI_WEAPON},
    ],
    ("Bayushi Bushi", "Bushi Bayushi"): [
        {"rank": 1, "initiative": "+1k1"},
        {"rank": 1, "armor_tn": 5, "when": "faster"},
        {"rank": 2, "feint_cost": 1},
        {"rank": 4, **_TWO_IN_MELEE},
    ],
    ("Daidoji Iron Warrior", "Guerrier de fer Daidoji"): [
        {"rank": 1, "wounds_per_rank": "+honor-4 min 1"},
        {"rank": 1, "attack": "+1k0", "when": "attack_stance"},
        {"rank": 3, **_TWO_IN_MELEE, "when": "attack_stance"},
    ],
    ("Daigotsu Bushi", "Bushi Daigotsu"): [
        {"rank": 1, "damage": "+strength", "left_out": True},
        {"rank": 3, **_TWO_IN_MELEE},
    ],
    ("Hida Bushi", "Bushi Hida"): [
        {"rank": 1, "ignore_heavy_armor_penalty": True},
        {"rank": 1, "damage": "+1k0", "with": "heavy_weapons"},
        {"rank": 2, "reduction": "+earth"},
        {"rank": 3, "attacks": 2, "with": ["heavy_weapons", "samurai"]},
    ],
    ("Hiruma Bushi", "Bushi Hiruma"): [
        {"rank": 1, "attack": "+1k0", "when": "attack_stance"},
        {"rank": 4, **_TWO_WITH_A_SAMURAI_WEAPON},
    ],
    ("Kakita Bushi", "Bushi Kakita"): [
        {"rank": 1, "initiative": "+2*iaijutsu"},
        {"rank": 1, "focus": _KAKITAS_BONUS, "strike": _KAKITAS_BONUS},
        {"rank": 1, "attack": _KAKITAS_BONUS, "when": "centered"},
        {"rank": 2, "attack": "+2k0", "when": "faster"},
        {"rank": 3, "focus_step": 3},
        {"rank": 4, **_TWO_WITH_A_SAMURAI_WEAPON},
    ],
    ("Matsu Berserker", "Berserker Matsu"): [
        {"rank": 1, "damage": "+honor"},
        {"rank": 3, **_TWO_IN_MELEE},
        {"rank": 4, "wound_penalty": "-honor"},
        {"rank": 4, "wound_penalty": "-honor", "when": "full_attack"},
    ],
    ("Mirumoto Bushi", "Bushi Mirumoto"): [
        {"rank": 1, "armor_tn": "+school rank+rank", "on": False, "left_out": True},  # with two swords
        {"rank": 2, "assessment": "+kenjutsu", "focus": "+kenjutsu", "strike": "+kenjutsu"},
        {"rank": 3, **_TWO_WITH_A_SAMURAI_WEAPON},
        {"rank": 4, "attack": "+3k0", "on": False},  # on one who attacked me last round
    ],
    ("Moto Bushi", "Bushi Moto"): [
        {"rank": 1, "damage": "+1k0", "when": "mounted"},
        {"rank": 1, "damage": "+1k0", "with": ["scimitar", "large"], "when": "on_foot"},
        {"rank": 3, **_TWO_IN_MELEE},
        {"rank": 5, "damage_kept": "+strength/2", "when": "mounted"},
        {"rank": 5, "damage_kept": "+strength/2", "when": ["full_attack", "on_foot"]},
    ],
    ("Shiba Bushi", "Bushi Shiba"): [
        {"rank": 4, "attacks": 2, "with": ["polearms", "spears", "samurai"]},
    ],
    ("Tsuruchi Archer", "Archer Tsuruchi"): [
        {"rank": 1, "attack": "+1k0", "with": "kyujutsu"},
        {"rank": 1, "initiative": 3},
        {"rank": 2, "damage": "+2k0", "with": "kyujutsu"},
        {"rank": 3, "attacks": 2, "with": "kyujutsu"},
    ],
    ("Utaku Battle Maiden", "Vierge de bataille Utaku"): [
        {"rank": 1, "attack": "+honor", "when": ["first_attack", "on_foot"]},
        {"rank": 1, "damage": "+honor", "when": ["first_attack", "mounted"]},
        {"rank": 2, "armor_tn": 5, "left_out": True},
        {"rank": 3, "attacks": 2, "when": "mounted"},
    ],
    ("Yoritomo Bushi", "Bushi Yoritomo"): [
        {"rank": 1, "attack": "+1k0"},
        {"rank": 3, "attacks": 2, "with": ["samurai", "peasant"]},
        {"rank": 4, "armor_tn": 10, "on": False},  # after moving
    ],
}

ADVANTAGES: dict[tuple[str, str], Document] = {
    ("Bad Eyesight", "Mauvaise vue"): {"attack": "-1k1", "with": "ranged"},
    ("Hands of Stone", "Mains de pierre"): {"damage": "+0k1", "with": "unarmed"},
    ("Indomitable Warrior", "Guerrier indomptable"): {"wound_penalty": "-earth"},
    ("Large", "Grand"): {"damage": "+1k0", "with": "large"},
    ("Low Pain Threshold", "Sensible à la douleur"): {"wound_penalty": 5},
    ("Quick Healer", "Guérison rapide"): {"night_healing": 4},
    ("Small", "Petit"): {"damage": "-1k0", "with": "melee"},
    ("Strength of the Earth", "Force de la Terre"): {"wound_penalty": -3},
    ("Striking as Fire", "Frappe du Feu"): {"attack": "+fire", "when": ["full_attack", "first_attack"]},
}
"""Disadvantages and kata are among them."""
