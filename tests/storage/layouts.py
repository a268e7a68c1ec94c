"""Random characters, and the many ways in which a person may lay out their sheets."""

import json
from dataclasses import fields, replace

from rollkeep.combat import Character, Skill
from rollkeep.combat.gamedata.french import KEY_OF_FRENCH
from rollkeep.combat.gamedata.tables import ARMORS, TRAITS, WEAPONS
from rollkeep.combat.gamedata.wound_ranks import wound_line
from rollkeep.combat.importing.sheet import to_sheet

NAMES = ["Goro", "Ryōko # 2", 'a = "b"', "Le\xa0Loup", "47", "कुल", "back\\slash"]
SKILLS = ["kenjutsu", "heavy_weapons", "stealth", "lore:_crab,_crane", "épée", "a.b", "x=#y", "hunter's_eye"]
ROLLS = ["attack", "damage", "bite", "tail_swipe", "claw;_left", "stealth/agility"]
OWN_WEAPONS = {
    "katana": [{}, {"jade": True}, {"rating": "4k2", "attacks": 2}],
    "Jade knife": [
        {"skill": "knives", "rating": "2k2"},
        {"skill": "kenjutsu", "rating": "0k3", "jade": True},
    ],
    "l'épée # 2": [{"attack": "6k4", "damage": "4k4"}, {"attack": "5k4", "damage": "4k4", "ranged": True}],
}
SPELLS = {
    "Sky fire": [
        {"ring": "fire", "level": 1, "damage": "5k2", "raises_per_die": 2},
        {"ring": "air", "level": 2},
    ],
    "Eau calme": [{"ring": "water", "level": 1, "heal": True}],
}
ABILITY_NAMES = ["Quick", 'The "Crab" # 1', "Élan"]
ABILITIES = [
    {"attack": "+2k0", "when": "faster"},
    {
        "attack": "+1k1+rank",
        "damage": "+1k0",
        "when": ["faster", "first_attack"],
        "with": ["katana", "spears"],
    },
    {"skills": {"stealth": "+1k0"}, "on": False},
    {"skills": {"stealth": "+2k0", "heavy_weapons": 3}},
    {"reduction": "+earth", "wound_penalty": -3, "attacks": 2, "jade": True},
]
FRENCH = {key: word for word, key in KEY_OF_FRENCH.items()}


def _some(random, names):
    return random.sample(names, random.randint(0, 3))


def _skill(random):
    return Skill(random.randint(0, 3), random.random() < 0.4, random.choice([None, None, "agility", "fire"]))


def _wound_ranks(random):
    bounds = sorted(random.sample([10, 20, 30, 40, 60], random.randint(1, 4)))
    return [(bound, random.choice([0, 5, 10])) for bound in bounds]


def _of_format_2(random):
    return {
        "side": random.choice([None, "party", "foe"]),
        "honor": random.randint(0, 1),
        "about": random.choice(["", "Huge.", 'Two lines,\nand a "quote" # too']),
        "masteries": random.random() < 0.8,
        "affinity": random.choice([None, "fire"]),
        "deficiency": random.choice([None, "air"]),
        "fear": random.choice([0, 3]),
        "invulnerable": random.random() < 0.3,
        "spirit": random.random() < 0.3,
        "jade_reduction": random.choice([None, 0, 2]),
        "weapons": {name: random.choice(OWN_WEAPONS[name]) for name in _some(random, list(OWN_WEAPONS))},
        "spells": {name: random.choice(SPELLS[name]) for name in SPELLS if random.random() < 0.5},
        "abilities": [
            {"name": random.choice(ABILITY_NAMES), **random.choice(ABILITIES)}
            for _ in range(random.randint(0, 4))
        ],
    }


def character(random):
    return Character(
        random.choice(NAMES),
        rank=random.randint(1, 3),
        void=random.randint(1, 3),
        void_points=random.choice([None, 0, 4]),
        wound_multiplier=random.randint(2, 3),
        traits={trait: random.randint(1, 4) for trait in _some(random, TRAITS)},
        skills={name: _skill(random) for name in _some(random, SKILLS)},
        weapon=random.choice(list(WEAPONS)),
        armor=random.choice(list(ARMORS)),
        attacks=random.randint(1, 2),
        free_raises=random.randint(0, 1),
        ranged=random.choice([None, True, False]),
        armor_tn=random.choice([None, 25]),
        reduction=random.choice([None, 0, 5]),
        wound_ranks=random.choice([None, _wound_ranks(random), _wound_ranks(random)]),
        rolls={name: random.choice(["6k3", "8k4e+2", "4k2u"]) for name in _some(random, ROLLS)},
        **(_of_format_2(random) if random.random() < 0.6 else {}),
    )


def edit(random, before):
    """Some of the character's values are drawn again, and so are some skills."""
    other = character(random)
    changed = random.sample([field.name for field in fields(Character)], random.randint(0, 12))
    after = replace(before, **{field: getattr(other, field) for field in changed})
    skills = {name: random.choice([skill, _skill(random)]) for name, skill in after.skills.items()}
    return replace(after, skills=skills)


class Writer:
    """Writes a sheet. Each table is inline, dotted or under a header, and the headers come in any order."""

    def __init__(self, random):
        self.random = random
        self.comments = []
        self._sections = []

    def write(self, character):
        sheet = to_sheet(character)
        if character.wound_ranks and self.random.random() < 0.4:
            sheet["combat"]["wounds"] = wound_line(sheet["combat"].pop("wound_ranks"))
        defaults = to_sheet(Character("?"))
        defaults["combat"]["weapon"] = (
            next(iter(character.weapons), "unarmed") if len(character.weapons) < 2 else None
        )
        if character.wound_ranks:  # without its Void, the sheet might be a creature's
            del defaults["void"]
        sheet = self._as_typed(sheet, defaults)
        top = self._lines(sheet, [], [])
        self.random.shuffle(top)
        self.random.shuffle(self._sections)
        lines = [*top, *(line for section in self._sections for line in section)]
        if self.random.random() < 0.3:
            lines.append(self._comment())
        text = "\n".join(lines) + self.random.choice(["\n", ""])
        text = text.replace("\n", self.random.choice(["\n", "\r\n"]))
        return self.random.choice(["", "\ufeff"]) + text

    def _as_typed(self, table, defaults, of=None):
        """Defaults may be left out, a skill may be a table of its parts, and keys vary in spelling."""
        typed = {}
        for key, value in table.items():
            if value == defaults.get(key) and self.random.random() < 0.7:
                continue
            if of == "skills":
                value = self._typed_skill(value)
            elif key == "abilities":
                value = [self._as_typed(ability, {}, of="an ability") for ability in value]
            elif isinstance(value, dict) and of != "an ability":
                value = self._as_typed(value, defaults.get(key, {}), of=key)
            typed[self.random.choice(self._spellings(key, of))] = value
        return typed

    def _spellings(self, key, of):
        if of in ("weapons", "spells"):
            return [key]
        spellings = [key, key.title(), key.replace("_", " ")]
        if of not in ("skills", "rolls") and key in FRENCH:
            spellings.append(FRENCH[key])
        return spellings

    def _typed_skill(self, skill):
        if isinstance(skill, int) and self.random.random() < 0.5:
            return skill
        parts = {"rank": skill} if isinstance(skill, int) else skill
        return self._as_typed({"emphasis": False} | parts, {"rank": 0, "emphasis": False})

    def _lines(self, table, path, dotted):
        lines = []
        for key, value in table.items():
            ways = ["inline"]
            if isinstance(value, dict):
                ways += ["header", "header"]
            if isinstance(value, dict) and value:
                ways += ["dotted", "dotted"]
            if isinstance(value, list) and isinstance(value[0], dict):
                ways += ["list of headers"] * 3
            way = self.random.choice(ways)
            if way == "list of headers":
                self._add_abilities(key, value)
            elif way == "header":
                self._add_section([*path, key], value)
            elif way == "dotted":
                lines += self._lines(value, [*path, key], [*dotted, key])
            else:
                lines.append(self._entry([*dotted, key], value))
        return lines

    def _add_abilities(self, key, abilities):
        """They stay in their order, and each is followed by its own header for skills."""
        other_sections = self._sections
        lines = []
        for ability in abilities:
            self._sections = []
            entries = self._lines(ability, [key], [])
            lines += ["", self._comment(), f"[[{self._key([key])}]]{self._aside()}", *entries]
            lines += [line for section in self._sections for line in section]
        self._sections = [*other_sections, lines]

    def _add_section(self, path, table):
        lines = self._lines(table, path, [])
        self.random.shuffle(lines)
        if lines or not table or self.random.random() < 0.5:  # else the deeper headers are enough
            self._sections.append(["", f"[{self._key(path)}]{self._aside()}", *lines])

    def _entry(self, keys, value):
        key = self._key(keys)
        if len(keys) == 1 and keys[0].replace(" ", "").isalpha():
            key = self.random.choice([key, keys[0]])  # without the quotes that TOML wants
        above = self.random.choice([False, False, True])
        lead = self._comment() + "\n" if above else self.random.choice(["", "  "])
        equals = self.random.choice([" = ", "=", "\xa0= "])
        return lead + key + equals + self._value(value) + self._aside()

    def _key(self, keys):
        return ".".join(key if key.isascii() and key.isidentifier() else json.dumps(key) for key in keys)

    def _value(self, value):
        if isinstance(value, dict):
            pairs = [f"{self._key([key])} = {self._value(each)}" for key, each in value.items()]
            return "{" + ", ".join(pairs) + "}"
        if isinstance(value, list) and self.random.random() < 0.7:
            commas = [","] * (len(value) - 1) + [self.random.choice([",", ""])]
            rows = [
                f"  {self._item(row)}{comma}{self._aside()}\n"
                for row, comma in zip(value, commas, strict=True)
            ]
            return f"[{self._aside()}\n{''.join(rows)}{self._aside()}\n]"
        if isinstance(value, list):
            return "[" + ", ".join(map(self._item, value)) + "]"
        if type(value) is int and self.random.random() < 0.1:
            return f'"{value}"'
        return json.dumps(value)

    def _item(self, value):
        return self._value(value) if isinstance(value, dict) else json.dumps(value)

    def _aside(self):
        return "  " + self._comment() if self.random.random() < 0.5 else ""

    def _comment(self):
        words = self.random.choice(["plain", 'a "quote', "x = [1", "# and more", "vu\xa0: l'été"])
        self.comments.append(f"# {words} ({len(self.comments)})")
        return self.comments[-1]
