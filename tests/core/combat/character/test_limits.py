"""Every limit of a sheet, at its edge and one past it, and arguments of the wrong kind."""

from dataclasses import replace

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Skill, attack, fight, iaijutsu, improve, party, read_character

SOMEONE = Character("Someone")

RANGES = {
    "rank = {}": (1, 10),
    "void = {}": (0, 10),
    "void_points = {}": (0, 20),
    "wound_multiplier = {}": (2, 5),
    "format = {}": (1, 2),
    "traits.agility = {}": (0, 10),
    "skills.stealth = {}": (0, 10),
    "combat.attacks = {}": (1, 3),
    "honor = {}": (0, 10),
    "combat.fear = {}": (0, 10),
    "combat.jade_reduction = {}": (0, 999),
    "weapons.katana.attacks = {}": (1, 3),
    'spells.Spark = {{ ring = "fire", level = {} }}': (1, 6),
    'spells.Spark = {{ ring = "fire", level = 1, damage = "ring", raises_per_die = {} }}': (1, 10),
    'abilities = [{{ name = "B", attacks = {} }}]': (1, 3),
    'abilities = [{{ name = "B", feint_cost = {} }}]': (0, 2),
    'abilities = [{{ name = "B", focus_step = {} }}]': (1, 5),
    'abilities = [{{ name = "B", damage_explodes = {} }}]': (3, 10),
    'abilities = [{{ name = "B", armor_tn = {} }}]': (-999, 999),
    "combat.free_raises = {}": (0, 10),
    "combat.armor_tn = {}": (0, 999),
    "combat.reduction = {}": (0, 999),
    "combat.wound_ranks = [[{}, 0]]": (0, 9999),
    "combat.wound_ranks = [[9, {}]]": (0, 9999),
    'rolls.bite = "{}k1"': (1, 50),
    'rolls.bite = "1k{}"': (1, 50),
}


def with_line(line):
    return read_character(f'name = "A"\n{line}')


@pytest.mark.parametrize(("line", "limits"), RANGES.items())
def test_a_figure_is_taken_within_its_range_and_refused_beyond(line, limits):
    least, most = limits
    for figure in limits:
        assert with_line(line.format(figure)).name == "A"
    for figure in (least - 1, most + 1):
        with pytest.raises(RollkeepError):
            with_line(line.format(figure))


def test_there_are_1_to_20_wound_ranks_each_above_the_one_before():
    ranks = [(wounds, 0) for wounds in range(21)]
    assert Character("A", wound_ranks=ranks[:20]).most_wounds == 19
    for wrong in ([], ranks, [(5, 0), (5, 3)], [(5, 0, 1)], "5"):
        with pytest.raises(RollkeepError, match="wound_ranks"):
            Character("A", wound_ranks=wrong)


def test_a_sheet_has_100_kb_at_most():
    largest = 'name = "A"\n'.ljust(100_000, "#")
    assert read_character(largest).name == "A"
    with pytest.raises(RollkeepError, match="100 kB"):
        read_character(largest + "#")


def test_a_fighter_at_the_size_limit_fights():
    largest = Character("Large", void_points=1, wound_ranks=[(499, 0)], rolls={"damage": "10k10"})
    assert fight(largest, Character("Frail", void_points=0, wound_ranks=[(0, 0)])).win > 0.999


def test_what_a_sheet_leaves_out():
    assert read_character("name = 47") == Character(
        "47",
        rank=1,
        void=2,
        wound_multiplier=2,
        traits={"stamina": 2},
        weapon="unarmed",
        armor="none",
        attacks=1,
        free_raises=0,
    )
    assert with_line("skills.stealth = { emphasis = true }").skills == {"stealth": Skill(0, True, None)}


@pytest.mark.parametrize(
    ("typed", "truth"),
    [("true", True), ("Yes", True), ("oui", True), ("false", False), ("no", False), ("NON", False)],
)
def test_a_truth_in_quotes(typed, truth):
    assert with_line(f'combat.ranged = "{typed}"').ranged is truth


@pytest.mark.parametrize(
    ("typed", "key"), [("nodachi", "no_dachi"), ("Daitsuchi", "dai_tsuchi"), ("Dai Tsuchi", "dai_tsuchi")]
)
def test_other_spellings(typed, key):
    assert Character("A", weapon=typed).weapon == key
    assert list(Character("A", skills={"Defence": 1}).skills) == ["defense"]


def test_nothing_is_bought_beyond_rank_10():
    def offers(rank):
        master = Character("A", traits={"agility": rank}, skills={"stealth": Skill(rank, emphasis=True)})
        return {(each.buy, each.cost) for each in improve(master, "stealth", 90)}

    assert (offers(9), offers(10)) == ({("skill", 10), ("trait", 40)}, set())


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: attack("Goro", SOMEONE), "attacker"),
        (lambda: attack(SOMEONE, None), "target"),
        (lambda: attack(SOMEONE, SOMEONE, wounds=-1), "the wounds"),
        (lambda: attack(SOMEONE, SOMEONE, target_wounds=31), "Down"),
        (lambda: fight("Goro", SOMEONE), "fighter"),
        (lambda: fight(SOMEONE, "Goro"), "fighter"),
        (lambda: fight(SOMEONE, SOMEONE, "clever"), "tactics"),
        (lambda: fight(SOMEONE, SOMEONE).plan(31), "from 0 to 30"),
        (lambda: fight(SOMEONE, SOMEONE).plan(0, -1), "from 0 to 30"),
        (lambda: iaijutsu(SOMEONE, "Goro"), "duellist"),
        (lambda: iaijutsu(SOMEONE, SOMEONE, center="no"), "center"),
        (lambda: party("stealth", ["Goro"], 15), "member"),
        (lambda: party("stealth", [], 15), "at least one"),
        (lambda: improve("Goro", "stealth", 15), "character"),
        (lambda: Character(7), "name"),
        (lambda: Character("A", ranged="no"), "ranged"),
        (lambda: Character("A", skills=["stealth"]), "must be a table"),
        (lambda: Character("A", skills={"stealth": Skill(1, 2.5)}), "emphasis"),
        (lambda: with_line("combat = 3"), "must be a table"),
        (lambda: with_line("rank = " + "9" * 5000), "too long"),
    ],
)
def test_the_wrong_kind_of_argument_is_named(call, cause):
    with pytest.raises(RollkeepError, match=cause):
        call()


def test_one_who_has_the_most_weapons_can_still_take_another_in_hand():
    weapons = {f"club {number}": {"attack": "4k2", "damage": "4k2"} for number in range(50)}
    collector = Character("A", weapon="katana", weapons=weapons)
    assert attack(collector, SOMEONE, weapon="club 7") == attack(replace(collector, weapon="club 7"), SOMEONE)
    with pytest.raises(RollkeepError, match="50 weapons"):
        Character("A", weapons=weapons | {"katana": {}})
