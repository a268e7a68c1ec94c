"""The French words that a sheet or a stat block may use, each with the key that it stands for."""

from rollkeep.base import name_key

_TRAITS = {
    "Constitution": "stamina", "Volonté": "willpower", "Force": "strength", "Agilité": "agility",
    "Réflexes": "reflexes", "Intuition": "awareness", "Terre": "earth", "Eau": "water", "Feu": "fire",
    "Vide": "void",
}  # fmt: skip
_SKILLS = {
    "Armes à chaîne": "chain_weapons", "Armes d'hast": "polearms", "Armes lourdes": "heavy_weapons",
    "Art de la guerre": "battle", "Art de la magie": "spellcraft", "Arts": "artisan",
    "Athlétisme": "athletics", "Bâtons": "staves", "Calligraphie": "calligraphy",
    "Cérémonie du thé": "tea_ceremony", "Chasse": "hunting", "Comédie": "acting", "Connaissance": "lore",
    "Contrefaçon": "forgery", "Courtisan": "courtier", "Couteaux": "knives", "Discrétion": "stealth",
    "Élevage": "animal_handling", "Enquête": "investigation", "Équitation": "horsemanship",
    "Éventail de guerre": "war_fan", "Ingénierie": "engineering", "Lances": "spears", "Médecine": "medicine",
    "Navigation": "sailing", "Passe-passe": "sleight_of_hand", "Sincérité": "sincerity",
    "Tentation": "temptation",
}  # fmt: skip
_ROLLS = {
    "Attaque": "attack", "Dégâts": "damage", "Dommages": "damage", "Évaluation": "assessment",
    "Concentration": "focus", "Frappe": "strike", "Incantation": "casting",
}  # fmt: skip
_KEYS = {
    "nom": "name", "rang": "rank", "points de Vide": "void_points", "camp": "side", "honneur": "honor",
    "multiplicateur de blessures": "wound_multiplier", "à propos": "about", "maîtrises": "masteries",
    "affinité": "affinity", "déficience": "deficiency", "compétences": "skills", "jets": "rolls",
    "armes": "weapons", "sorts": "spells", "capacités": "abilities", "arme": "weapon", "armure": "armor",
    "attaques": "attacks", "augmentations gratuites": "free_raises", "à distance": "ranged",
    "ND d'Armure": "armor_tn", "blessures": "wounds", "niveaux de blessures": "wound_ranks", "peur": "fear",
    "esprit": "spirit", "réduction contre le jade": "jade_reduction", "spécialisation": "emphasis",
    "compétence": "skill", "VD": "rating", "anneau": "ring", "niveau": "level", "soin": "heal",
    "augmentations par dé": "raises_per_die", "avec": "with", "quand": "when", "active": "on",
    "malus de blessures": "wound_penalty", "sans peur": "fearless", "quatre pattes": "four_legs",
    "énorme": "huge", "taille": "size", "cibles": "targets", "effet": "effect", "tours": "rounds",
    "état": "condition", "résistance": "resist", "sur soi": "caster_only", "tous les jets": "every_roll",
    "tous les ND": "every_tn", "école": "school", "rang d'école": "school_rank", "avantages": "advantages",
    "options": "switches", "non compté": "left_out", "sur les souillés": "tainted_only",
}  # fmt: skip
_VALUES = {
    "mains nues": "unarmed", "cimeterre": "scimitar",
    "aucune": "none", "légère": "light", "lourde": "heavy", "de monte": "riding",
    "groupe": "party", "ennemi": "foe", "posture d'Attaque": "attack_stance", "Assaut": "full_attack",
    "plus rapide": "faster", "première attaque": "first_attack",
    "centré": "centered", "à pied": "on_foot", "mêlée": "melee", "paysan": "peasant",
    "petite": "small", "moyenne": "medium", "grande": "large",
    "renversement": "knockdown", "désarmement": "disarm",
}  # fmt: skip
_CONDITIONS = {
    "à terre": "prone", "au sol": "prone", "hébété": "dazed", "hébétée": "dazed", "étourdi": "stunned",
    "étourdie": "stunned", "fatigué": "fatigued", "fatiguée": "fatigued", "aveuglé": "blinded",
    "aveuglée": "blinded", "empoigné": "grappled", "empoignée": "grappled", "à cheval": "mounted",
    "surpris": "surprised", "surprise": "surprised", "désarmé": "disarmed", "désarmée": "disarmed",
    "entravé": "entangled", "entravée": "entangled",
}  # fmt: skip

_WORDS = _TRAITS | _SKILLS | _ROLLS | _KEYS | _VALUES | _CONDITIONS
KEY_OF_FRENCH = {name_key(word): key for word, key in _WORDS.items()}
