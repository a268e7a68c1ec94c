"""The game's tables beside those of the manual."""

import re
from pathlib import Path

import pytest

from rollkeep.combat import Character, attack, party
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.combat.gamedata.tables import ARMORS, WEAPONS

MANUAL = (Path(__file__).parents[4] / "docs/characters.md").read_text(encoding="utf-8")


def rows_under(heading):
    table = MANUAL[MANUAL.index(heading) :].split("\n\n")[0]
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines()[2:]]


def weapons_in_the_manual():
    """Each with its skill and its rating."""
    for skill, listed in rows_under("| skill | weapons |"):
        for weapon, rolled, kept in re.findall(r"(\w[\w -]*) (\d)k(\d)", listed):
            yield weapon, skill, int(rolled), int(kept)


def test_the_manual_has_every_weapon():
    assert {sheet_key(weapon) for weapon, *_ in weapons_in_the_manual()} == set(WEAPONS)


@pytest.mark.parametrize(("weapon", "skill", "rolled", "kept"), list(weapons_in_the_manual()))
def test_weapons(weapon, skill, rolled, kept):
    wielder = Character("A", traits={"strength": 5}, skills={skill: 2}, weapon=weapon)
    strength = {"han-kyu": 1, "yumi": 3, "dai-kyu": 4, "shuriken": 0, "tsubute": 0}.get(weapon, 5)
    unexploding = "u" if skill == "ninjutsu" else ""
    if weapon == "lance":
        rolled, kept = 1, 2  # on foot
    assert str(wielder.pool("damage")) == f"{rolled + strength}k{kept}{unexploding}"
    assert (str(wielder.pool("attack")), wielder.profile.ranged) == ("4k2", skill in ("kyujutsu", "ninjutsu"))


def test_armor():
    listed = {armor: (int(tn), int(reduction)) for armor, tn, reduction, _ in rows_under("| armor | TN |")}
    listed["none"] = (0, 0)
    profiles = {armor: Character("A", armor=armor).profile for armor in ARMORS}
    assert {armor: (each.armor_tn - 15, each.reduction) for armor, each in profiles.items()} == listed


@pytest.mark.parametrize(
    ("armor", "hindered"),
    [
        ("ashigaru", ""),
        ("light", "athletics stealth"),
        ("heavy", "stealth kenjutsu iaijutsu"),
        ("riding", "stealth kenjutsu iaijutsu"),
    ],
)
def test_armor_hinders(armor, hindered):
    rolls = ["athletics", "stealth", "kenjutsu", "iaijutsu", "courtier", "agility", "initiative"]
    bonuses = [Character("A", armor=armor).pool(roll).bonus for roll in rolls]
    assert bonuses == [-5 if roll in hindered.split() else 0 for roll in rolls]


def test_wound_ranks():
    _, (_, *penalties, _) = rows_under("| wounds up to")
    sturdy = Character("A", traits={"stamina": 3, "willpower": 4}, wound_multiplier=4)
    assert sturdy.profile.wound_ranks == tuple(
        zip((15, 27, 39, 51, 63, 75), map(int, penalties), strict=True)
    )


def test_each_ring_is_the_lower_of_its_own_two_traits():
    pairs = re.findall(r"(Earth|Water|Fire|Air) of\s+(\w+) and (\w+)", MANUAL)
    assert len(pairs) == 4
    for ring, first, second in pairs:
        assert Character("A", traits={first: 5, second: 7}).trait(ring) == 5
        assert Character("A", traits={first: 7, second: 5}).trait(ring) == 5


def test_the_usual_trait_of_skills():
    usual = {
        "kenjutsu": "agility",
        "courtier": "awareness",
        "medicine": "intelligence",
        "hunting": "perception",
        "defense": "reflexes",
        "athletics": "strength",
        "meditation": "void",
        "intimidation": "willpower",
    }
    assert {skill: Character("A").skill_and_trait(skill)[1] for skill in usual} == usual


def test_raises_are_limited_by_void_and_free_raises_and_an_unskilled_attack_has_none():
    def most_raises(pool):
        attacker = Character("A", void=3, free_raises=1, rolls={"attack": pool})
        return max(each.plan.raises for each in attack(attacker, attacker))

    assert [most_raises(pool) for pool in ("6k3", "6k3u", "6k3 sea")] == [4, 0, 4]


def test_a_party_is_sure_or_hopeless_only_if_it_is():
    sure, hopeless, likely = (Character("A", rolls={"go": pool}) for pool in ("1k1u+20", "1k1u", "10k10+10"))
    mixed = party("go", [sure, hopeless], 21)
    assert (mixed.all, mixed.any) == (0, 1)
    assert (party("go", [sure, sure], 21).all, party("go", [hopeless, hopeless], 21).any) == (1, 0)
    assert party("go", [likely] * 3, 21).any < 1
