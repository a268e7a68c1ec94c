"""One real fight, event by event."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Plan, Stance, attack
from rollkeep.encounter import (
    Action,
    Bonus,
    Encounter,
    Fear,
    HangBack,
    Initiative,
    Join,
    Leave,
    NextTurn,
    SetVoid,
    SpendVoid,
    Strike,
    Switch,
    TakeStance,
    Wounds,
    throw_action,
    throw_initiative,
)
from rollkeep.encounter.analysis.course import deeds_in
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.encounter import scene_of
from tests.core.encounter.playing import armor_tn, creature, in_order
from tests.samples import character

TETSU, RIN, HOTARU, IMP, WRAITH = map(character, ["tetsu", "rin", "hotaru", "imp", "wraith"])
BOLD = Plan(Stance.FULL_ATTACK)


def starting_with(name):
    names = ["Tetsu", "Rin", "Hotaru", "Imp 1", "Imp 2", "Wraith"]
    names.sort(key=lambda each: each != name)
    return in_order([TETSU, RIN, HOTARU], [IMP, IMP, WRAITH], names)


def first_roll_of(encounter, action):
    return DeclaredAction.of(action, scene_of(encounter)).rolls[0]


def test_it_waits_for_initiative_and_the_highest_goes_first():
    start = Encounter.start([RIN], [IMP, IMP])
    assert (start.turn, start.legal_actions()) == (None, [])
    with pytest.raises(RollkeepError, match="Rin has no initiative yet"):
        start.play(NextTurn())
    encounter = start.play(
        Initiative("Rin", 20), Initiative("imp 1", 20), Initiative("Imp 2", 20, tie_break=60_000)
    )
    turns = []
    for _ in range(4):
        turns.append((encounter.round, encounter.turn.name))
        encounter = encounter.play(NextTurn())
    assert turns == [(1, "Imp 2"), (1, "Rin"), (1, "Imp 1"), (2, "Imp 2")]


def test_a_new_initiative_changes_who_is_first_only_until_somebody_acts():
    start = starting_with("Tetsu")
    assert start.play(Initiative("Wraith", 99)).turn.name == "Wraith"
    assert start.play(Strike(Action("Imp 1"), [1]), Initiative("Wraith", 99)).turn.name == "Tetsu"


def test_fear_is_thrown_first_and_costs_dice_on_initiative():
    start = Encounter.start([HOTARU], [WRAITH, IMP])
    pools = set()
    for seed in range(20):
        fear, initiative, *others = throw_initiative(start, Random(seed))
        assert (str(fear.dice.pool), fear.afraid, len(others)) == ("2k2+4", fear.dice.total < 15, 2)
        pools.add((fear.afraid, str(initiative.dice.pool)))
    assert pools == {(False, "4k2"), (True, "2k2")}


def test_a_greater_fear_that_joins_is_tested_anew():
    afraid = starting_with("Rin").play(Fear("Rin", afraid=True), Join(replace(WRAITH, fear=4), "foe"))
    due = throw_initiative(afraid, Random(1))
    assert [event.who for event in due] == ["Tetsu", "Rin", "Hotaru", "Wraith 2"]
    assert [afraid.play(Fear("Rin", each)).fighter("Rin").fear for each in (False, True)] == [2, 4]
    assert afraid.play(Fear("Rin", True), Fear("Rin", False)).fighter("Rin").fear == 0


def test_the_legal_actions_are_those_of_attack_with_their_dice():
    encounter = starting_with("Rin").play(
        Wounds("Rin", 16), TakeStance("Wraith", "full_attack"), Fear("Rin", True)
    )
    found = {
        each.plan: first_roll_of(encounter, each).tn
        for each in encounter.legal_actions()
        if each.target == "Wraith"
    }
    exact = attack(RIN, WRAITH, 16, faster=True, target_stance="full_attack", afraid=True)
    assert found == {each.plan: each.tn for each in exact}
    assert str(first_roll_of(encounter, Action("Wraith")).pool) == "8k4"  # +2k0 for the faster, less Fear 2
    assert {each.target for each in encounter.play(Wounds("Imp 1", 20)).legal_actions()} == {
        "Imp 2",
        "Wraith",
    }


@pytest.mark.parametrize(
    ("action", "dice", "wounds"),
    [
        (Action("Imp 1"), [14], 0),
        (Action("Imp 1"), [14, 30], 0),
        (Action("Imp 1"), [15, 12], 10),
        (Action("Imp 1", Plan(feint=True)), [32, 12], 13),
        (Action("Imp 1", Plan(feint=True)), [99, 2], 15),
        (Action("Wraith"), [22, 21], 7),
        (Action("Imp 1", Plan(extra_attack=True)), [40, 7, 15, 9], 12),
        (Action("Imp 1", Plan(extra_attack=True)), [40, 7, 14], 5),
        (Action("Imp 1", Plan(extra_attack=True)), [40, 30], 28),
    ],
)
def test_the_totals_of_real_dice(action, dice, wounds):
    assert starting_with("Rin").play(Strike(action, dice)).fighter(action.target).wounds == wounds


def test_a_turn_keeps_its_stance_and_weapon_until_it_is_spent():
    once = starting_with("Tetsu").play(Strike(Action("Imp 1", BOLD), [1]))
    assert {(each.plan.stance, each.weapon) for each in once.legal_actions()} == {(Stance.FULL_ATTACK, None)}
    twice = once.play(Strike(Action("Imp 2", BOLD), [1]))
    assert twice.legal_actions() == []
    assert armor_tn(twice.play(NextTurn()), "Tetsu") == TETSU.profile.armor_tn - 10
    assert twice.play(*[NextTurn()] * 6).fighter("Tetsu").stance is Stance.ATTACK
    assert twice.play(Strike(Action("Imp 2", BOLD), [15, 5])).fighter("Imp 2").wounds == 5  # a ruling


def test_a_weapon_that_is_drawn_stays_in_hand():
    drawn = starting_with("Tetsu").play(Strike(Action("Wraith", weapon="Jade knife"), [22, 12]))
    assert (drawn.fighter("Wraith").wounds, drawn.fighter("Tetsu").character.weapon) == (10, "jade_knife")


def test_void_is_offered_once_a_round_and_can_undo_a_fall():
    hit = starting_with("Imp 1").play(Wounds("Hotaru", 25), Strike(Action("Hotaru"), [18, 8]))
    assert (hit.fighter("Hotaru").is_down, scene_of(hit).void_offer) == (True, ("Hotaru", 8))
    saved = hit.play(SpendVoid("Hotaru"))
    assert (saved.fighter("Hotaru").wounds, saved.fighter("Hotaru").void_points) == (25, 2)
    assert scene_of(saved.play(Wounds("Hotaru", 1))).void_offer is None
    assert scene_of(hit.play(NextTurn())).void_offer is None
    next_round = saved.play(*[NextTurn()] * 6, Wounds("Hotaru", 14), SpendVoid("Hotaru"))
    assert next_round.fighter("Hotaru").wounds == 29


def test_void_on_a_roll_or_on_armor_is_the_rounds_only_point():
    warded = starting_with("Tetsu").play(SpendVoid("Tetsu", "armor_tn"))
    assert not any(each.plan.void for each in warded.legal_actions())
    armor_tns = [armor_tn(warded.play(*[NextTurn()] * turns), "Tetsu") for turns in (5, 6)]
    assert armor_tns == [TETSU.profile.armor_tn + 10, TETSU.profile.armor_tn]
    spent = starting_with("Tetsu").play(Strike(Action("Imp 1", Plan(void=True)), [1]), Wounds("Tetsu", 5))
    assert (spent.fighter("Tetsu").void_points, scene_of(spent).void_offer) == (1, None)


def test_the_defense_stances():
    start = starting_with("Hotaru").play(*[NextTurn()] * 6)
    defending = start.play(TakeStance("Hotaru", "defense"))
    assert {each.weapon for each in defending.legal_actions()} == {"inner_fire", "sky_fire"}
    fully = start.play(TakeStance("Hotaru", "defense", full_defense=13))
    assert fully.legal_actions() == []
    assert [armor_tn(each, "Hotaru") for each in (start, defending, fully)] == [15, 18, 22]


def test_full_defense_ends_as_its_fighters_next_turn_begins():
    fully = starting_with("Hotaru").play(TakeStance("Hotaru", "defense", full_defense=13))
    armor_tns = [armor_tn(fully.play(*[NextTurn()] * turns), "Hotaru") for turns in (5, 6)]
    assert armor_tns == [22, 15]


@pytest.mark.parametrize(("wounds_to_drop", "wounds_after"), [(5, 10), (6, 16)])
def test_no_extra_attack_is_made_on_a_target_that_is_exactly_dropped(wounds_to_drop, wounds_after):
    start = in_order([TETSU], [creature("Rat", wounds=10)]).play(Wounds("Rat", 10 - wounds_to_drop))
    struck = start.play(Strike(Action("Rat", Plan(extra_attack=True)), [99, 5, 99, 7]))
    assert struck.fighter("Rat").wounds == wounds_after


def test_each_try_takes_a_slot_of_its_ring_and_then_a_shared_one():
    encounter = starting_with("Hotaru").play(Wounds("Rin", 1))
    spells = []
    for _ in range(6):
        encounter = encounter.play(Strike(Action("Imp 1", weapon="Sky fire"), [1]), NextTurn("Hotaru"))
        spells.append([encounter.turn.slots_for(HOTARU.spells[key]) for key in ("inner_fire", "calm_water")])
    assert spells == [[5, 6], [4, 6], [3, 6], [2, 5], [1, 4], [0, 3]]
    assert {each.weapon for each in encounter.legal_actions()} == {None, "calm_water"}


@pytest.mark.parametrize(("total", "wounds"), [(9, 33), (16, 27), (99, 0)])
def test_healing_gives_the_margin_and_can_raise_the_fallen(total, wounds):
    fallen = starting_with("Hotaru").play(Wounds("Rin", 33))
    healing = Action("Rin", Plan(Stance.DEFENSE), "calm_water")
    assert healing in fallen.legal_actions()
    assert healing not in fallen.play(Wounds("Rin", 6)).legal_actions()  # the dead
    healed = fallen.play(Strike(healing, [total]))
    assert (healed.fighter("Rin").wounds, healed.fighter("Rin").is_down) == (wounds, wounds > 30)


@pytest.mark.parametrize(
    ("name", "wounds", "down", "dead"),
    [
        ("Tetsu", 45, False, False),
        ("Tetsu", 57, True, False),
        ("Tetsu", 58, True, True),
        ("Imp 1", 20, True, True),
    ],
)
def test_down_and_dead(name, wounds, down, dead):
    fighter = starting_with("Rin").play(Wounds(name, wounds)).fighter(name)
    assert (fighter.is_down, fighter.is_dead) == (down, dead)


def test_a_bonus_is_for_one_roll_and_a_switch_lasts():
    encounter = starting_with("Rin").play(
        Bonus("Rin", -3, 1, 2), Switch("Rin", "mounted"), Switch("Rin", "Quicker blade", False)
    )
    assert str(first_roll_of(encounter, Action("Imp 1")).pool) == "6k5+2"
    assert str(first_roll_of(encounter.play(Strike(Action("Imp 1"), [1])), Action("Imp 1")).pool) == "9k4"


def test_the_fallen_and_those_who_left_are_passed_over_until_the_end():
    encounter = starting_with("Hotaru").play(
        Wounds("Tetsu", 50), Leave("Rin"), Wounds("Imp 1", 20), NextTurn()
    )
    assert (encounter.turn.name, encounter.over) == ("Imp 2", False)
    won = encounter.play(Leave("Imp 2"), Wounds("Wraith", 42))
    assert (won.over, won.winner, won.turn, won.undo().over) == (True, "party", None, False)
    assert won.play(Join(IMP, "foe"), Initiative("Imp 3", 1), NextTurn()).turn.name == "Imp 3"


def test_it_is_undecided_after_a_hundred_rounds():
    encounter = in_order([RIN], [IMP]).play(*[NextTurn()] * 199)
    assert (encounter.round, encounter.over) == (100, False)
    ended = encounter.play(NextTurn())
    assert (ended.over, ended.winner, ended.estimate(10, seed=1).undecided) == (True, None, 1)


def test_thrown_dice_are_those_of_the_action():
    encounter = starting_with("Tetsu")
    strikes = [
        throw_action(encounter, Action("Wraith", Plan(increased_damage=1)), Random(seed))
        for seed in range(20)
    ]
    pools = {(strike.dice[0].total >= 27, *(str(roll.pool) for roll in strike.dice)) for strike in strikes}
    assert pools == {(False, "7k3e"), (True, "7k3e", "9k3")}


def test_deeds_count_what_void_left_and_nothing_set_by_hand():
    encounter = starting_with("Wraith").play(
        Strike(Action("Hotaru"), [18, 14]),
        SpendVoid("Hotaru"),
        Strike(Action("Hotaru"), [1]),
        Wounds("Rin", 12),
        SpendVoid("Rin"),
    )
    assert [each["Wraith"] for each in deeds_in(encounter)] == [2, 1, 4]


@pytest.mark.parametrize(
    ("events", "message"),
    [
        (lambda: [Strike(Action("Imp 1"), [15])], "15 makes TN 15, so give the damage too"),
        (lambda: [Strike(Action("Imp 1"), [15, 5, 5])], "2 totals at most"),
        (lambda: [Strike(Action("Imp 1"), [])], "give a total"),
        (lambda: [Strike(Action("Imp 1"), 15)], "a list of totals"),
        (lambda: [Strike(Action("Imp 1"), ["15"])], "a total must be a whole number"),
        (lambda: [Strike(Action("Imp 1", Plan(extra_attack=True)), [40, 5])], "the Extra Attack too"),
        (
            lambda: [Strike(Action("Imp 1", Plan(Stance.DEFENSE)), [1])],
            "nobody attacks in the Defense stance",
        ),
        (lambda: [Strike(Action("Wrath"), [1])], 'did you mean "wraith"'),
        (lambda: [Strike(Action("Imp 1", weapon="spoon"), [1])], '"spoon" is unknown'),
        (lambda: [SetVoid("Rin", 0), Strike(Action("Imp 1", Plan(void=True)), [1])], "no Void point left"),
        (lambda: [Wounds("Rin", 40), NextTurn("Rin")], "Rin is out of the fight"),
        (lambda: [SpendVoid("Rin")], "Rin has not just taken wounds"),
        (lambda: [Leave("Imp 1"), Wounds("Imp 1", 1)], "Imp 1 has left the fight"),
        (lambda: [Fear("Imp 1", True)], "no enemy causes Fear"),
        (lambda: [Switch("Rin", "Flying")], '"Flying" is unknown'),
        (lambda: [Bonus("Rin", rolled=11)], "from -10 to 10"),
        (lambda: [TakeStance("Rin", "attack", full_defense=5)], "two stances"),
        (lambda: [Join(IMP, "foe")] * 18, "20 fighters at most"),
        (
            lambda: [each for n in range(3, 200) for each in (Join(IMP, "foe"), Leave(f"Imp {n}"))],
            "200 fighters",
        ),
        (lambda: [Wounds("Rin", 0)] * 5000, "5,000 events at most"),
        (lambda: ["next"], "not an event"),
    ],
)
def test_what_makes_no_sense_is_refused(events, message):
    with pytest.raises(RollkeepError, match=message):
        starting_with("Rin").play(*events())


def test_an_encounter_is_a_value():
    start = in_order([creature("A")], [creature("B")])
    played = start.play(NextTurn())
    assert played.undo() == start != played == pickle.loads(pickle.dumps(played))
    assert repr(played) == "<Encounter of 2: round=1, turn='B', over=False>"


def test_a_stance_declared_for_round_1_holds_through_it():
    declared = starting_with("Imp 1").play(TakeStance("Tetsu", "full_attack"))
    assert first_roll_of(declared, Action("Tetsu")).tn == TETSU.profile.armor_tn - 10
    in_round_1 = declared.play(NextTurn())
    assert {each.plan.stance for each in in_round_1.legal_actions()} == {Stance.FULL_ATTACK}
    in_round_2 = in_round_1.play(*[NextTurn()] * 6)
    assert {each.plan.stance for each in in_round_2.legal_actions()} == {Stance.ATTACK, Stance.FULL_ATTACK}


def test_whoever_was_attacked_in_round_1_keeps_the_stance_that_counted():
    missed = starting_with("Imp 1").play(Strike(Action("Tetsu"), [1]), NextTurn())
    assert {each.plan.stance for each in missed.legal_actions()} == {Stance.ATTACK}


def test_fear_ends_with_its_source():
    afraid = starting_with("Tetsu").play(Fear("Tetsu", afraid=True))
    pools = [
        first_roll_of(each, Action("Imp 1")).pool for each in (afraid, afraid.play(Wounds("Wraith", 99)))
    ]
    assert [pool.rolled for pool in pools] == [TETSU.pool("attack").rolled - 2, TETSU.pool("attack").rolled]


@pytest.mark.parametrize(("total", "is_routed"), [(0, True), (1, False)])
def test_to_fail_against_fear_by_15_is_to_be_routed(total, is_routed):
    assert starting_with("Tetsu").play(Fear("Rin", True, total)).fighter("Rin").is_routed is is_routed


def test_nobody_reaches_one_who_hangs_back_while_an_ally_stands_in_front():
    def targets(encounter):
        return {each.target for each in encounter.legal_actions()}

    covered = starting_with("Imp 1").play(HangBack("Hotaru"), HangBack("Rin"))
    assert (targets(covered), covered.fighter("Rin").stance) == ({"Tetsu"}, Stance.DEFENSE)
    assert targets(covered.play(NextTurn("Rin"))) == set()
    assert targets(covered.play(NextTurn("Hotaru"))) == {"Imp 1", "Imp 2", "Wraith"}
    assert targets(covered.play(Wounds("Tetsu", 99))) == {"Hotaru", "Rin"}
