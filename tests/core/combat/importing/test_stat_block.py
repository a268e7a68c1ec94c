"""Stat blocks: known ones, random ones in every layout, and damaged ones."""

import re
from dataclasses import replace
from random import Random

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Skill, read_stat_block
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.weapons import weapon_table
from tests.samples import STAT_BLOCKS

USUAL = {
    "title": "Beast",
    "rings": "Air 1, Earth 3, Fire 2, Water 4",
    "initiative": "Initiative: 3k2",
    "attack": "Attack: 5k3",
    "damage": "Damage: 4k2",
    "armor_tn": "Armor TN: 15",
    "reduction": "Reduction: 6",
    "wounds": "Wounds: 14: +5; 28: Dead",
}


def block_with(**lines):
    return read_stat_block("\n".join((USUAL | lines).values()))


def weapons_of(character):
    return {weapon.name: tuple(weapon_table(weapon).values()) for weapon in character.weapons.values()}


@pytest.mark.parametrize(
    "case", [case for case in STAT_BLOCKS if "name" in case], ids=lambda case: case["name"]
)
def test_known_blocks(case):
    block = read_stat_block(case["text"])
    foe = block.character
    found = {roll: str(foe.pool(roll)) for roll in ("initiative", "attack", "damage")}
    found |= {"attacks": InForce(foe).attacks, "wound_ranks": list(map(list, foe.profile.wound_ranks))}
    expected = {key: value for key, value in case.items() if key != "text"}
    assert {key: found.get(key) or getattr(foe, key) for key in expected} == expected
    assert (block.missing, block.assumed, foe.side, foe.notes) == ((), (), "foe", ())


def test_what_the_known_blocks_leave_unread():
    assert [read_stat_block(case["text"]).unread for case in STAT_BLOCKS] == [
        (),
        ("Swift 3",),
        (),
        ("Armor TN: 20 (hides)",),
        (),
        (),
        ("Damage: By weapon +2k0",),
    ]


def test_a_human_keeps_skills_armor_and_derived_wounds():
    captain = read_stat_block(STAT_BLOCKS[4]["text"]).character
    assert (captain.wound_ranks, captain.armor, captain.honor, captain.weapon) == (None, "light", 1, "katana")
    assert captain.skills == {
        "kenjutsu": Skill(4, ("katana",)),
        "intimidation": Skill(2, ("bullying",)),
        "lore:_underworld": Skill(2),
    }


@pytest.mark.parametrize(
    ("attack", "damage", "weapons"),
    [
        (
            "Claws 6k4 (Simple), Bite 5k3",
            "6k3 (bite), 5k2 (claw)",
            {"Claws": ("6k4", "5k2", 2), "Bite": ("5k3", "6k3")},
        ),
        ("Claws 6k4 (Simple) Bite 5k3", "5k2 / 6k3", {"Claws": ("6k4", "5k2", 2), "Bite": ("5k3", "6k3")}),
        ("6k4 claws 5k3 bite", "Bite 6k3; Claws 5k2", {"claws": ("6k4", "5k2"), "bite": ("5k3", "6k3")}),
        ("Horn (5k3, Simple)", "4k2", {"Horn": ("5k3", "4k2", 2)}),
        ("Horn: 5 k 3 + 2 Simple Action", "4k2-1", {"Horn": ("5k3+2", "4k2-1", 2)}),
        (
            "Fire breath 5k3 (ranged), or Longbow 4k3",
            "4k2",
            {"Fire breath": ("5k3", "4k2", True), "Longbow": ("4k3", "4k2", True)},
        ),
        ("5k3", "4k2 (bite) or 3k2 (tail)", {"bite": ("5k3", "4k2"), "tail": ("5k3", "3k2")}),
        ("Claw 5k3 or Claw 4k3", "4k2 or 3k2", {"Claw": ("5k3", "4k2"), "Claw 2": ("4k3", "3k2")}),
        ("Bite 5k3\nDamage: 4k2\nAttack: Tail 4k3", "3k2", {"Bite": ("5k3", "4k2"), "Tail": ("4k3", "3k2")}),
    ],
)
def test_attacks_and_their_damage(attack, damage, weapons):
    block = block_with(attack=f"Attack: {attack}", damage=f"Damage: {damage}")
    assert (weapons_of(block.character), block.unread, block.missing) == (weapons, (), ())


@pytest.mark.parametrize(
    ("lines", "missing", "unread"),
    [
        ({"damage": "Damage: by weapon"}, ("damage",), "Damage: by weapon"),
        (
            {"attack": "Attack: Sword 5k3 or Bite 4k3", "damage": "Damage: by weapon or 3k2"},
            ("damage",),
            "Damage: by weapon",
        ),
        ({"attack": "Attack: see below"}, ("attack",), "Attack: see below"),
        ({"wounds": "Wounds: 12: -1; 24: -2; 36: Dead"}, ("wounds",), "Wounds: 12: -1; 24: -2; 36: Dead"),
        ({"wounds": "Wounds: 20: +5; 40: +10"}, ("wounds",), "Wounds: 20: +5; 40: +10"),
        ({"wounds": "Wounds: 40: +5; 20: Dead"}, ("wounds",), "Wounds: 40: +5; 20: Dead"),
        ({"armor_tn": "Armor TN: varies"}, ("armor_tn",), "Armor TN: varies"),
        ({"armor_tn": "Armor TN: 20 (30 in flight)"}, (), "Armor TN: 20 (30 in flight)"),
        (
            {"attack": "Attack: Bite 5k3 (7k4 on a Full Attack)"},
            (),
            "Attack: Bite 5k3 (7k4 on a Full Attack)",
        ),
        ({"damage": "Damage: 4k2 + 1k1 fire"}, (), "Damage: 4k2 + 1k1 fire"),
        ({"damage": "Damage: 4k2 (ignores Reduction 5)"}, (), "Damage: 4k2 (ignores Reduction 5)"),
        ({"reduction": "Reduction: 6 (half against jade)"}, (), "Reduction: 6 (half against jade)"),
        ({"more": "Strength 12"}, (), "Strength 12"),
        ({"more": "Taint Rank: 4"}, (), "Taint Rank: 4"),
    ],
)
def test_what_cannot_be_read_is_named(lines, missing, unread):
    block = block_with(**lines)
    assert (block.missing, block.unread, block.character.about) == (missing, (unread,), unread)
    assert (block.character.reduction, block.character.rank) == (6, 1)


def test_what_is_not_there_is_named_too():
    block = read_stat_block("Earth 0\nAttack: 5k3\nWounds: as a human")
    assert block.missing == ("damage", "armor_tn", "wounds")
    assert block.assumed == ("initiative", "reduction", "earth", "water", "fire", "air")


@pytest.mark.parametrize(
    ("text", "powers"),
    [
        ("Special Abilities: Fear 2 Spirit Swift 3 Invulnerable", (2, True, True)),
        ("Special Abilities\n- Fear: 3\n- Invulnerability: only jade hurts it", (3, False, True)),
        ("Capacités spéciales : Esprit et Peur 4", (4, True, False)),
        (
            "Special Abilities: Immune to Fear 3 or less. Spirit Bite. Partial Invulnerability",
            (0, False, False),
        ),
        (
            "Special Abilities: It serves an angry\nspirit. Its gaze drains Void 1 and Fire 5.",
            (0, False, False),
        ),
        ("Special Abilities: Once a day, it has Attack: 9k9 and Reduction 20.", (0, False, False)),
    ],
)
def test_powers_count_as_items_of_a_list_and_a_description_changes_no_figure(text, powers):
    fear, spirit, invulnerable = powers
    expected = replace(block_with().character, fear=fear, spirit=spirit, invulnerable=invulnerable)
    assert replace(block_with(more=text).character, about="") == expected


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("## ONI'S HOUND-KING", "Oni's Hound-King"),
        ("\x1b[32mKobi\x1b[0m", "Kobi"),
        ("Attack Dog", "Attack Dog"),
        ("Air Spirit", "Air Spirit"),
        ("Name: Kobi", "Kobi"),
        ("Kobi, the Devourer of Nine Villages", "Kobi"),
        ("", "?"),
    ],
)
def test_names(title, name):
    assert replace(block_with(title=title).character, about="") == replace(block_with().character, name=name)


@pytest.mark.parametrize(
    "rings",
    [
        "| Air | Earth | Fire | Water |\n|---|---|---|---|\n| 1 | 3 | 2 | 4 |",
        "Rings: Water4 Fire=2 Earth - 3 Air\n1",
    ],
)
def test_rings(rings):
    assert block_with(rings=rings) == block_with()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no stat block"),
        ("Dear diary, the attack failed.", "no stat block"),
        (STAT_BLOCKS[0]["text"] + "\n\n" + STAT_BLOCKS[1]["text"], "several stat blocks"),
        ("é" * 50_001, "100 kB"),
        (b"Air 1 \x81", "not text in UTF-8, UTF-16 or Windows-1252"),
    ],
    ids=range(5),
)
def test_refusals(text, cause):
    with pytest.raises(RollkeepError, match=cause):
        read_stat_block(text)


LABELS = {
    "en": {
        "rings": {"air": "Air", "earth": "Earth", "fire": "Fire", "water": "Water", "agility": "Agility"},
        "fields": ["Initiative", "Attack", "Damage", "Reduction", "Wounds", "Special Abilities"],
        "armor_tn": ["Armor TN", "Armour TN", "TN to be Hit", "TNtbH"],
        "words": [
            "Simple",
            "Complex",
            "or",
            "against jade",
            "None",
            "Dead",
            "Fear",
            "Spirit",
            "Invulnerable",
            "k",
        ],
        "weapons": ["Claws", "Rusty blade", "Tail"],
    },
    "fr": {
        "rings": {"air": "Air", "earth": "Terre", "fire": "Feu", "water": "Eau", "agility": "Agilité"},
        "fields": ["Initiative", "Attaque", "Dégâts", "Réduction", "Blessures", "Capacités spéciales"],
        "armor_tn": ["ND d'Armure", "ND d’Armure"],
        "words": [
            "simple",
            "complexe",
            "ou",
            "contre le jade",
            "aucune",
            "Mort",
            "Peur",
            "Esprit",
            "Invulnérable",
            "g",
        ],
        "weapons": ["Griffes", "Lame rouillée", "Queue"],
    },
}


def random_block(random):
    """A creature, and its stat block in some layout."""
    language = LABELS[random.choice(list(LABELS))]
    initiative, attack, damage, reduction, wounds, special = language["fields"]
    simple, complex_, either, against_jade, none, dead, fear, spirit, invulnerable, keep = language["words"]
    colon = random.choice([": ", " : ", "\xa0: ", " "])
    style = random.choice(["{}", "**{}**", "{}"])

    def field(label, value):
        return style.format(label + colon.rstrip()) + f" {value}"

    def pool():
        return f"{random.randint(3, 10)}k{random.randint(1, 3)}" + random.choice(["", "", "+3"])

    def typed(pool):
        return pool.replace("k", random.choice([keep, keep.upper()])).replace(
            "+", random.choice(["+", " + "])
        )

    traits = {key: random.randint(0, 6) for key in random.sample(list(language["rings"]), 5)}
    weapons = {
        name: {"attack": pool(), "damage": pool(), **random.choice([{}, {"attacks": 2}])}
        for name in random.sample(language["weapons"], random.randint(1, 3))
    }
    starts = sorted(random.sample(range(5, 120), random.randint(1, 4)))
    steps = [f"+{5 * step}" for step in range(1, len(starts))]
    creature = Character(
        "Pale Thing",
        side="foe",
        void=0,
        traits=traits,
        weapons=weapons,
        rolls={"initiative": pool()},
        armor_tn=random.randint(5, 45),
        reduction=random.choice([0, 5, 12]),
        jade_reduction=random.choice([None, None, 2]),
        wounds="; ".join(f"{start}: {step}" for start, step in zip(starts, [*steps, "Dead"], strict=True)),
        fear=random.choice([0, 3]),
        spirit=random.random() < 0.3,
        invulnerable=random.random() < 0.3,
    )

    order = random.choice(
        ["{name} {pool} ({action})", "{pool} {name} ({action})", "{pool} ({name}, {action})"]
    )
    attacks = [
        order.format(
            name=name, pool=typed(parts["attack"]), action=simple if "attacks" in parts else complex_
        )
        for name, parts in weapons.items()
    ]
    damage_order = random.choice(["{pool} ({name})", "{name} {pool}", "{pool}"])
    damages = [
        damage_order.format(name=name.lower(), pool=typed(parts["damage"])) for name, parts in weapons.items()
    ]
    if "name" in damage_order:
        random.shuffle(damages)
    between = random.choice([f" {either} ", ", ", "; "])
    after_a_figure = random.choice([": ", "; ", " : "])
    line = "; ".join(
        f"{start}{after_a_figure}{step}" for start, step in zip(starts, [*steps, dead], strict=True)
    )
    jade = "" if creature.jade_reduction is None else f" (2 {against_jade})"
    fields = [
        field(initiative, typed(str(creature.rolls["initiative"]))),
        field(attack, between.join(attacks)),
        field(damage, between.join(damages)),
        field(random.choice(language["armor_tn"]), creature.armor_tn),
        field(reduction, f"{creature.reduction or random.choice([0, none, 'N/A'])}{jade}"),
        field(wounds, line),
    ]
    random.shuffle(fields)
    powers = {f"{fear} 3": creature.fear, spirit: creature.spirit, invulnerable: creature.invulnerable}
    if any(powers.values()):
        fields.append(field(special, ", ".join(power for power, has_it in powers.items() if has_it)))
    rings = [field(language["rings"][key], rank) for key, rank in traits.items()]
    text = random.choice([" | ", "\n• ", ". ", ", ", "\n", "\r\n", " ", "\n- "]).join([*rings, *fields])
    if random.random() < 0.3:  # as from a PDF
        text = re.sub(r"(?<!-) ", lambda space: random.choice("      \n"), text)
    return creature, random.choice(["Pale Thing\n", "**PALE THING.** ", "# Pale Thing\n\n"]) + text


@pytest.mark.parametrize("seed", range(4))
def test_any_creature_is_read_back_from_any_layout(seed):
    random = Random(seed)
    for _ in range(100):
        creature, text = random_block(random)
        block = read_stat_block(text)
        assert (block.character, block.missing, block.assumed) == (creature, (), ()), text


@pytest.mark.parametrize("seed", range(4))
def test_a_damaged_block_is_still_read_and_a_strange_word_is_never_dropped(seed):
    random = Random(seed)
    specks = [
        *"()[]:;|*+-/.,\n0٣²\x1b\u202e\ud800İßﬁ",
        "99999",
        "0k0",
        "77k3",
        " Attack ",
        " Wounds: ",
        " Void 11 ",
    ]
    for _ in range(150):
        _, text = random_block(random)
        for _ in range(random.randint(1, 6)):
            place = random.randrange(len(text))
            text = text[:place] + random.choice(specks) + text[place + random.randint(0, 8) :]
        block = read_stat_block(f"{text}\n\nZzyzx 77.")
        assert "Zzyzx" in block.character.about + "".join(weapons_of(block.character)), text
