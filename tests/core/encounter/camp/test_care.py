"""Between fights: rest, Medicine, meditation, tea and healing spells."""

from dataclasses import replace

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, iaijutsu, improve
from rollkeep.combat.analysis.experience import after_buying
from rollkeep.encounter import Action, Strike, Wounds, read_encounter, write_encounter
from rollkeep.encounter.analysis.danger import Danger
from rollkeep.encounter.camp.care import HealingSpell, Medicine, Meditation, TeaCeremony
from rollkeep.encounter.camp.member import Member, Toll, events_to_bring
from tests.core.encounter.playing import in_order
from tests.samples import character

HOTARU = character("hotaru")
HURT = Member(Character("Hurt", rank=2, void=3, traits={"stamina": 3}), Toll(20, void_spent=3))
DEAD = Member(Character("Dead"), Toll(39, void_spent=1))


def adept(skill, rank, wounds=0):
    return Member(Character("Adept", void=4, skills={skill: rank}), Toll(wounds, void_spent=4))


def test_a_night_heals_twice_the_stamina_and_the_rank_and_gives_all_else_back():
    weary = HURT.with_toll(slots_spent={"fire": 2}, was_treated=True)
    assert weary.rested().toll == Toll(wounds=20 - (2 * 3 + 2))
    assert weary.rested().rested().rested().toll == Toll()
    assert DEAD.rested() == DEAD


@pytest.mark.parametrize(
    ("rank", "raises", "wounds", "tn", "healing"),
    [(0, 0, 0, 15, "1k1"), (4, 2, 0, 25, "3k1"), (5, 1, 0, 20, "3k1"), (1, 0, 15, 20, "1k1")],
)
def test_medicine(rank, raises, wounds, tn, healing):
    care = Medicine(adept("medicine", rank, wounds), HURT, raises)
    assert (care.check.pool.rolled, care.check.tn, str(care.healing)) == (2 + rank, tn, healing)
    assert [each.toll for each in care.after(tn, 7)] == [Toll(13, 3, was_treated=True)]
    assert [each.toll for each in care.after(tn - 1, 7)] == [Toll(20, 3, was_treated=True)]


@pytest.mark.parametrize(("rank", "points"), [(0, 1), (2, 1), (3, 2), (6, 2), (7, 3)])
def test_meditation(rank, points):
    care = Meditation(adept("meditation", rank))
    assert [each.fighter.void_points for each in care.after(20)] == [points]
    assert care.after(19) == []


@pytest.mark.parametrize(
    ("rank", "guests", "tn", "points"), [(1, 0, 15, 1), (4, 1, 15, 1), (5, 2, 20, 2), (1, 4, 30, 1)]
)
def test_a_tea_ceremony(rank, guests, tn, points):
    invited = [replace(HURT, character=replace(HURT.character, name=f"Guest {n}")) for n in range(guests)]
    care = TeaCeremony(adept("tea_ceremony", rank), invited)
    assert [each.fighter.void_points for each in care.after(tn)] == [points] * (1 + guests)
    assert care.after(tn - 1) == []


def test_a_healing_spell_heals_by_its_margin_and_takes_its_slot_even_if_it_fails():
    care = HealingSpell(Member(HOTARU), HURT, "calm_water")
    caster, patient = care.after(care.check.tn + 6)
    assert (care.check.tn, caster.toll.slots_spent, patient.toll.wounds) == (10, {"water": 1}, 14)
    assert care.after(9) == [caster]


@pytest.mark.parametrize(
    ("care", "message"),
    [
        (lambda: Medicine(HURT, HURT.with_toll(was_treated=True)), "today already"),
        (lambda: Medicine(HURT, DEAD), "the dead do not heal"),
        (lambda: Medicine(HURT, Member(HOTARU)), "has no wound"),
        (lambda: Medicine(HURT, HURT, raises=1), "from 0 to 0"),
        (lambda: Medicine(adept("medicine", 1), HURT, raises=5), "from 0 to 4"),
        (lambda: Medicine(HURT.with_toll(wounds=31), HURT), "in no state"),
        (lambda: Meditation(Member(HOTARU)), "has spent no Void"),
        (lambda: TeaCeremony(HURT, [adept("x", rank) for rank in range(5)]), "5 people at most"),
        (lambda: TeaCeremony(HURT, [DEAD]), "in no state"),
        (
            lambda: HealingSpell(Member(HOTARU, Toll(3)), Member(HOTARU, Toll(3)), "calm_water"),
            "another person",
        ),
        (lambda: HealingSpell(Member(HOTARU, Toll(0, 0, {"water": 9})), HURT, "calm_water"), "no slot left"),
    ],
)
def test_what_cannot_be_done_is_refused(care, message):
    with pytest.raises(RollkeepError, match=message):
        _ = care().check


def test_a_toll_is_cut_down_to_what_a_changed_sheet_allows():
    entrant = Member(HOTARU, Toll(5, void_spent=9, slots_spent={"fire": 40})).entrant()
    assert (entrant.void_points, entrant.slots_spent) == (0, {"fire": HOTARU.trait("fire") + HOTARU.void})


def test_a_fight_starts_from_a_toll_and_can_be_brought_to_another():
    start = in_order([Member(HOTARU, Toll(5, 1, {"fire": 1})).entrant()], [character("imp")])
    played = start.play(Strike(Action("Imp", weapon="sky fire"), [1]), Wounds("Hotaru", 4))
    assert Toll.of(played.fighter("Hotaru")) == Toll(9, 1, {"fire": 2})
    wanted = Toll(2, 0, {"water": 1})
    brought = played.play(*events_to_bring(played.fighter("Hotaru"), wanted))
    assert Toll.of(brought.fighter("Hotaru")) == wanted
    assert read_encounter(write_encounter(brought)) == brought


def test_a_wound_penalty_comes_off_each_roll_of_a_duel():
    rin = character("rin")
    assert rin.penalty(15) == 5
    unhurt, _ = iaijutsu(rin, HOTARU).pools
    hurt, _ = iaijutsu(rin, HOTARU, wounds=15).pools
    assert list(hurt) == [pool.plus(bonus=-5) for pool in unhurt]
    assert iaijutsu(HOTARU, rin, their_wounds=15).lose == pytest.approx(iaijutsu(rin, HOTARU, wounds=15).win)


@pytest.mark.parametrize("roll", ["attack", "stealth", "earth", "void"])
def test_a_purchase_gives_the_pool_that_it_promised(roll):
    goro = character("goro")
    purchases = improve(goro, roll, 20)
    assert purchases
    assert [after_buying(goro, each).pool(roll) for each in purchases] == [each.pool for each in purchases]


@pytest.mark.parametrize(
    ("any_dead", "danger"),
    [
        (0, "SAFE"),
        (0.014, "SAFE"),
        (0.016, "RISKY"),
        (0.096, "DANGEROUS"),
        (0.34, "DANGEROUS"),
        (0.35, "DEADLY"),
    ],
)
def test_the_word_for_a_danger(any_dead, danger):
    assert Danger.of(any_dead).name == danger
