"""The game's spells, as a sheet would have them. Each has its name in both languages."""

from rollkeep.base import Document

_USUAL_TARGETS = 3  # of an area: a guess at a usual fight
_BLADES = ["kenjutsu", "knives", "polearms", "spears"]

SPELLS: dict[tuple[str, str], Document] = {
    ("Armor of Earth", "Armure de la Terre"): {
        "ring": "earth", "level": 1, "effect": {"reduction": "+earth+rank"}, "rounds": 10,
        "caster_only": True,
    },
    ("Be the Mountain", "Être la montagne"): {
        "ring": "earth", "level": 2, "effect": {"reduction": "+5*rank max 20"}, "rounds": 4,
    },
    ("Biting Steel", "Morsure de l'acier"): {
        "ring": "fire", "level": 1, "effect": {"damage": "+1k1", "with": _BLADES},
    },
    ("Cloak of the Miya", "Manteau des Miya"): {
        "ring": "water", "level": 2, "effect": {"armor_tn": "+water+rank"}, "rounds": 5, "caster_only": True,
    },
    ("Earth Becomes Sky", "La Terre devient ciel"): {
        "ring": "earth", "level": 2, "damage": "ring", "raises_per_die": 1,
    },
    ("Earth's Stagnation", "Stagnation de la Terre"): {
        "ring": "earth", "level": 1, "effect": {"melee_attack": "-2k0"}, "rounds": 6,
    },
    ("Envious Flames", "Flammes envieuses"): {"ring": "fire", "level": 1, "damage": "2k2"},
    ("Fury of Osano-Wo", "Fureur d'Osano-Wo"): {
        "ring": "fire", "level": 1, "damage": "5k2", "raises_per_die": 2,
    },
    ("Jade Strike", "Frappe de jade"): {
        "ring": "earth", "level": 1, "damage": "3k3", "raises_per_die": 1, "jade": True, "tainted_only": True,
    },
    ("Path to Inner Peace", "Voie de la paix intérieure"): {"ring": "water", "level": 1, "heal": True},
    ("Strike of the Tsunami", "Frappe du tsunami"): {
        "ring": "water", "level": 3, "damage": "3k3", "raises_per_die": 1, "targets": _USUAL_TARGETS,
        "condition": "prone", "resist": 15,
    },
    ("Tempest of Air", "Tempête d'Air"): {
        "ring": "air", "level": 1, "damage": "1k1", "raises_per_die": 1, "targets": _USUAL_TARGETS,
        "condition": "prone", "resist": "air",
    },
    ("The Fires From Within", "Feux intérieurs"): {"ring": "fire", "level": 2, "damage": "ring"},
    ("The Fist of Osano-Wo", "Poing d'Osano-Wo"): {
        "ring": "fire", "level": 3, "damage": "ring", "targets": _USUAL_TARGETS,
    },
    ("Touch the Emptiness", "Toucher le néant"): {
        "ring": "void", "level": 1, "damage": "1k1", "condition": "dazed",
    },
}  # fmt: skip
