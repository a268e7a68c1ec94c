"""What can happen at the table besides a plain blow: effects, acts, manoeuvres, Void and spells."""

from dataclasses import replace
from random import Random

import pytest

from rollkeep import RollkeepError
from rollkeep.combat import Character, Effect, Plan, Stance
from rollkeep.encounter import (
    Action,
    AddEffect,
    Damage,
    Do,
    Encounter,
    EndEffect,
    Entrant,
    Fear,
    GrappleControl,
    Initiative,
    Join,
    NewSheet,
    NextTurn,
    Recover,
    SpendVoid,
    Strike,
    Switch,
    TakeStance,
    Wounds,
    throw_action,
    throw_due,
)
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.encounter import happenings_of, scene_of
from tests.core.encounter.playing import armor_tn, creature, effects_on, in_order
from tests.samples import character

BUSHI = Character(
    "Bushi",
    void=3,
    traits={"agility": 3, "strength": 3, "earth": 3},
    skills={"kenjutsu": 3, "jiujutsu": 2},
    weapons={"katana": {}, "yumi": {}, "tanto": {}},
    armor="light",
)
TWICE = replace(BUSHI, attacks=2)
ALLY = replace(BUSHI, name="Ally")
OGRE = Character(
    "Ogre",
    void=0,
    traits={"strength": 4},
    wounds="60: Dead",
    armor_tn=25,
    reduction=5,
    weapon="tetsubo",
    rolls={"attack": "5k4", "damage": "8k2"},
)
SHUGENJA = Character(
    "Shugenja",
    rank=2,
    traits={"air": 3, "fire": 3},
    spells={
        "Edge": {"ring": "fire", "level": 1, "effect": {"damage": "+1k1"}, "rounds": 2},
        "Gale": {
            "ring": "air",
            "level": 1,
            "damage": "1k1",
            "targets": 3,
            "condition": "prone",
            "resist": "air",
        },
        "Flash": {"ring": "fire", "level": 1, "condition": "dazed", "resist": 15},
    },
)
ROUND = [NextTurn()] * 3


def ford(first=BUSHI):
    return in_order([first, ALLY], [OGRE])


def roll_of(encounter, action):
    (roll,) = DeclaredAction.of(action, scene_of(encounter)).rolls
    return str(roll.pool), roll.tn, str(roll.damage)


ON_THE_OGRE = Action("Ogre")


def test_an_18_hits_an_ogre_who_was_ruled_prone():
    strike = Strike(ON_THE_OGRE, [18, 20])
    assert ford().play(strike).fighter("Ogre").wounds == 0
    assert ford().play(AddEffect("Ogre", "prone"), strike).fighter("Ogre").wounds == 15


def test_a_ruling_lasts_its_rounds_of_which_the_present_is_the_first():
    muddy = ford().play(AddEffect("Bushi", "Mud, -1k0 on attacks, 2 rounds"))
    assert [roll_of(muddy.play(*ROUND * rounds), ON_THE_OGRE)[0] for rounds in range(3)] == [
        "5k3",
        "5k3",
        "6k3",
    ]
    assert roll_of(muddy.play(EndEffect("Bushi", "mud")), ON_THE_OGRE)[0] == "6k3"


def test_an_effect_can_end_at_its_bearers_turn_or_at_its_givers():
    start = ford().play(
        AddEffect("Ogre", Effect("Own", until="own_turn")),
        AddEffect("Ogre", Effect("Given", until="givers_turn")),
    )
    left = [effects_on(start.play(*[NextTurn()] * turns), "Ogre") for turns in (1, 2, 3)]
    assert left == [["Own", "Given"], ["Given"], []]


def test_a_fighter_has_a_dozen_effects_at_most():
    dozen = ford().play(*(AddEffect("Ogre", Effect(f"E{number}")) for number in range(12)))
    with pytest.raises(RollkeepError, match="12 effects at most"):
        dozen.play(AddEffect("Ogre", "prone"))


class TestRecovery:
    DAZED = ford().play(AddEffect("Ally", "dazed"), Wounds("Ally", 16), *ROUND)

    def test_it_is_asked_for_at_the_rounds_end_with_the_wound_penalty_and_all_the_dice(self):
        ((who, _, about, pool, tn),) = self.DAZED.rolls_due()
        assert (who, about, str(pool), tn) == ("Ally", "Dazed", "3k3", 23)
        assert self.DAZED.legal_actions() == []
        assert self.DAZED.objection(ON_THE_OGRE) == "Ally has a roll to make first"

    def test_a_success_ends_it_and_a_failure_lowers_the_next_tn(self):
        assert effects_on(self.DAZED.play(Recover("Ally", 23)), "Ally") == []
        failed = self.DAZED.play(Recover("Ally", 22))
        assert (failed.rolls_due(), failed.play(*ROUND).rolls_due()[0].tn) == ([], 18)

    def test_thrown_dice_are_those_that_are_due(self):
        (thrown,) = throw_due(self.DAZED.play(SpendVoid("Ally", "roll")), Random(1))
        assert (thrown.who, str(thrown.dice.pool)) == ("Ally", "4k4")

    def test_stunned_ends_with_the_next_round_at_the_latest(self):
        failed = ford().play(AddEffect("Ogre", "stunned"), *ROUND, Recover("Ogre", 3))
        assert (effects_on(failed, "Ogre"), effects_on(failed.play(*ROUND), "Ogre")) == (["Stunned"], [])

    def test_the_dazed_defend(self):
        turn = self.DAZED.play(Recover("Ally", 1), NextTurn())
        assert (turn.turn.stance, turn.legal_actions()) == (Stance.DEFENSE, [])
        assert turn.objection(ON_THE_OGRE) == "Dazed forbids the Attack stance"


class TestSimpleActions:
    def attacks_left(self, encounter):
        made = 0
        while ON_THE_OGRE in encounter.legal_actions():
            encounter = encounter.play(Strike(ON_THE_OGRE, [1]))
            made += 1
        return made

    @pytest.mark.parametrize(("attacks", "left"), [(1, [1, 0, 0]), (2, [2, 1, 0]), (3, [3, 2, 1])])
    def test_each_costs_one_attack(self, attacks, left):
        start = ford(replace(BUSHI, attacks=attacks)).play(AddEffect("Bushi", "prone"))
        acts = [Do("stand_up"), Do("guard", "Ally")]
        assert [self.attacks_left(start.play(*acts[:count])) for count in range(3)] == left

    def test_one_can_follow_one_of_two_attacks_but_not_an_only_attack(self):
        guard = Action("Ally", act="guard")
        after_one = [ford(each).play(Strike(ON_THE_OGRE, [1])) for each in (TWICE, BUSHI)]
        assert [each.objection(guard) for each in after_one] == [None, "Bushi has acted already"]

    def test_full_attack_allows_none(self):
        bold = Action("Ogre", Plan(Stance.FULL_ATTACK))
        assert ford(TWICE).play(Do("guard", "Ally")).objection(bold) == "that stance allows no simple action"
        assert "allows no simple action" in ford(TWICE).play(Strike(bold, [1])).objection(
            Action("Ally", act="guard")
        )

    def test_a_weapon_takes_one_to_draw_unless_it_is_small_or_mastered(self):
        assert (
            ford().objection(Action("Ogre", weapon="yumi")) == "it takes a simple action to draw that weapon"
        )
        assert ford().objection(Action("Ogre", weapon="tanto")) is None
        assert self.attacks_left(ford(TWICE).play(Strike(Action("Ogre", weapon="yumi"), [1]))) == 0
        with_a_bow = replace(BUSHI, weapon="yumi")
        duellist = replace(with_a_bow, skills={"iaijutsu": 3})
        assert [
            self.attacks_left(ford(each).play(Do("draw", weapon="katana"))) for each in (with_a_bow, duellist)
        ] == [0, 1]

    def test_a_stance_that_a_condition_forbids_is_not_held_through_round_1(self):
        start = ford().play(TakeStance("Ally", "full_attack"), AddEffect("Ally", "prone"), NextTurn())
        assert (start.objection(ON_THE_OGRE), start.objection(Action("Ally", act="stand_up"))) == (None, None)


class TestGuard:
    GUARDED = ford().play(Do("guard", "Ally"))

    def test_it_lasts_until_the_guards_next_turn(self):
        tns = [
            [armor_tn(self.GUARDED.play(*[NextTurn()] * turns), name) for name in ("Bushi", "Ally")]
            for turns in (2, 3)
        ]
        assert tns == [[15, 30], [20, 20]]

    def test_two_guards_do_not_add_up(self):
        start = in_order([BUSHI, BUSHI, ALLY], [OGRE])
        assert armor_tn(start.play(Do("guard", "Ally"), NextTurn(), Do("guard", "Ally")), "Ally") == 30

    def test_it_falls_with_the_guard_unless_void_keeps_the_guard_up(self):
        fallen = self.GUARDED.play(Wounds("Bushi", 50))
        assert [armor_tn(each, "Ally") for each in (fallen, fallen.play(SpendVoid("Bushi")))] == [20, 30]


class TestCenter:
    NEXT_ROUND = in_order([ALLY, BUSHI], [OGRE]).play(NextTurn(), Do("center"), NextTurn(), NextTurn())

    def test_it_takes_the_turn_and_moves_initiative_for_one_round(self):
        assert ford().play(Do("center")).legal_actions() == []
        assert [each.turn.name for each in (self.NEXT_ROUND, self.NEXT_ROUND.play(*ROUND))] == [
            "Bushi",
            "Ally",
        ]

    def test_its_bonus_goes_on_one_roll_which_may_be_damage(self):
        assert roll_of(self.NEXT_ROUND, ON_THE_OGRE) == ("7k4+3", 25, "7k2")
        assert roll_of(self.NEXT_ROUND.play(Strike(ON_THE_OGRE, [1])), ON_THE_OGRE)[0] == "6k3"
        assert roll_of(self.NEXT_ROUND.play(Do("center_on_damage")), ON_THE_OGRE) == ("6k3", 25, "8k3+3")

    def test_not_twice_running_nor_without_a_void_ring(self):
        assert (
            self.NEXT_ROUND.objection(Action("Bushi", act="center")) == "Centered forbids the Center stance"
        )
        assert ford(OGRE).objection(Action("Ogre 1", act="center")) == "Ogre 1 has no Void Ring"


class TestTheOrderOfTurns:
    def order(self, encounter, turns):
        return [encounter.play(*[NextTurn()] * count).turn.name for count in range(turns)]

    def test_who_delays_acts_last_or_when_given_the_turn_and_first_again_in_the_next_round(self):
        delayed = ford().play(Do("delay"))
        assert self.order(delayed, 5) == ["Ally", "Ogre", "Bushi", "Bushi", "Ally"]
        stepped_in = delayed.play(Strike(ON_THE_OGRE, [1]), NextTurn("Bushi"))
        assert self.order(stepped_in, 3) == ["Bushi", "Ogre", "Bushi"]

    def test_the_last_to_act_cannot_delay(self):
        with pytest.raises(RollkeepError, match="nobody is left to go first"):
            ford().play(NextTurn(), NextTurn(), Do("delay"))

    def test_surprise_and_void_move_initiative_for_the_fight(self):
        surprised = in_order([Entrant(BUSHI, effects=["surprised"]), ALLY], [OGRE])
        assert self.order(surprised, 6) == ["Ally", "Ogre", "Bushi"] * 2
        assert self.order(ford().play(SpendVoid("Ally", "initiative")), 4) == [
            "Ally",
            "Bushi",
            "Ogre",
            "Ally",
        ]
        assert self.order(surprised.play(SpendVoid("Ally", "swap", "Bushi")), 3) == ["Bushi", "Ogre", "Ally"]

    def test_polearms_and_spears_are_better_in_round_1_alone(self):
        pikeman = replace(BUSHI, weapon="naginata", skills={"polearms": 3})
        assert self.order(in_order([ALLY, pikeman], [OGRE]), 5) == ["Bushi", "Ally", "Ogre", "Ally", "Bushi"]
        spearman = ford(replace(BUSHI, weapon="yari", skills={"spears": 3}))
        hit = Strike(ON_THE_OGRE, [30, 20])
        assert [each.play(hit).fighter("Ogre").wounds for each in (spearman, spearman.play(*ROUND))] == [
            18,
            15,
        ]


class TestManoeuvres:
    KNOCKDOWN = Action("Ogre", manoeuvre="knockdown")
    DISARMED = ford().play(
        Strike(Action("Ogre", manoeuvre="disarm"), [40, 9], [20, 19]), NextTurn(), NextTurn()
    )

    def test_the_contest_is_of_strength_less_the_wound_penalty_of_before(self):
        declared = DeclaredAction.of(self.KNOCKDOWN, scene_of(ford().play(Wounds("Bushi", 16))))
        assert [(who.name, str(check.pool)) for who, check in declared.contest] == [
            ("Bushi", "3k3-3"),
            ("Ogre", "4k4"),
        ]

    @pytest.mark.parametrize(("contest", "effects"), [([20, 19], ["Prone"]), ([19, 20], [])])
    def test_a_target_who_loses_is_prone_and_is_hurt_either_way(self, contest, effects):
        after = ford().play(Strike(self.KNOCKDOWN, [35, 20], contest))
        assert (effects_on(after, "Ogre"), after.fighter("Ogre").wounds) == (effects, 15)

    @pytest.mark.parametrize(
        ("contest", "message"), [([], "the contest too"), ([9], "2 totals"), ([9, 9], "a tie")]
    )
    def test_a_hit_needs_its_contest(self, contest, message):
        with pytest.raises(RollkeepError, match=message):
            ford().play(Strike(self.KNOCKDOWN, [35, 20], contest))

    def test_thrown_dice_have_their_contest_after_a_hit_alone(self):
        strikes = [throw_action(ford(), self.KNOCKDOWN, Random(seed)) for seed in range(40)]
        assert {(len(each.dice), len(each.contest)) for each in strikes} == {(1, 0), (2, 2)}

    def test_the_disarmed_punch_or_pick_the_weapon_up(self):
        assert self.DISARMED.objection(Action("Bushi")) == "Disarmed forbids that weapon"
        assert {each.weapon for each in self.DISARMED.legal_actions()} == {"unarmed"}
        punched = self.DISARMED.play(
            Strike(Action("Bushi", weapon="unarmed"), [1]), *ROUND, Do("pick_up"), *ROUND
        )
        assert roll_of(punched, Action("Bushi")) == ("5k4", 20, "8k2")

    def test_other_raises_only_raise_the_tn_and_count_toward_the_limit(self):
        assert roll_of(ford(), Action("Ogre", other_raises=2)) == ("6k3", 35, "7k2")
        assert "more raises" in ford().objection(Action("Ogre", other_raises=4))


class TestAGrapple:
    HELD = in_order([BUSHI], [ALLY]).play(Do("grapple", "Ally", dice=15), NextTurn())

    def test_it_starts_against_the_armor_tn_without_the_armor(self):
        assert [effects_on(self.HELD, name) for name in ("Bushi", "Ally")] == [["Grappled"]] * 2
        assert effects_on(in_order([BUSHI], [ALLY]).play(Do("grapple", "Ally", dice=14)), "Ally") == []

    def test_each_turn_begins_with_a_contest_and_is_lost_without_control(self):
        assert [(each.who, str(each.pool)) for each in self.HELD.rolls_due()] == [
            ("Ally", "5k3"),
            ("Bushi", "5k3"),
        ]
        assert self.HELD.play(GrappleControl([10, 11])).other_actions() == []
        in_control = self.HELD.play(GrappleControl([11, 10]))
        assert [each.act for each in in_control.other_actions() if each.act != "delay"] == [
            "hit",
            "throw",
            "break",
        ]

    @pytest.mark.parametrize(
        ("act", "wounds", "effects"),
        [(Do("hit", dice=9), 6, ["Grappled"]), (Do("throw"), 0, ["Prone"]), (Do("break"), 0, [])],
    )
    def test_what_control_allows(self, act, wounds, effects):
        after = self.HELD.play(GrappleControl([11, 10]), act)
        assert (after.fighter("Bushi").wounds, effects_on(after, "Bushi")) == (wounds, effects)
        assert ("Grappled" in effects_on(after, "Ally")) == ("Grappled" in effects)


class TestVoid:
    def test_on_a_katanas_damage_it_waits_for_a_hit(self):
        missed = ford(TWICE).play(SpendVoid("Bushi", "damage"), Strike(ON_THE_OGRE, [1]))
        assert [roll_of(missed, Action("Ogre", weapon=each))[2] for each in ("katana", "tanto")] == [
            "8k3",
            "4k1",
        ]
        assert effects_on(missed.play(Strike(ON_THE_OGRE, [30, 9])), "Bushi") == []

    def test_on_an_unskilled_roll(self):
        with_a_knife = Action("Ogre", weapon="tanto")
        assert [
            roll_of(each, with_a_knife)[0] for each in (ford(), ford().play(SpendVoid("Bushi", "skill")))
        ] == ["3k3u", "4k3"]

    def test_each_use_is_the_rounds_only_point(self):
        spent = ford().play(SpendVoid("Bushi", "roll"))
        assert (spent.fighter("Bushi").void_points, roll_of(spent, ON_THE_OGRE)[0]) == (2, "7k4")
        assert "has spent a Void point" in spent.objection(Action("Ogre", Plan(void=True)))


class TestSpells:
    START = in_order([SHUGENJA, BUSHI], [OGRE, creature("Imp", 20)])

    def test_a_buff_counts_for_its_rounds(self):
        buffed = self.START.play(Strike(Action("Bushi", weapon="Edge"), [10]), NextTurn())
        damage = [roll_of(buffed.play(*[NextTurn()] * 4 * rounds), ON_THE_OGRE)[2] for rounds in range(3)]
        assert damage == ["8k3", "8k3", "7k2"]
        assert effects_on(self.START.play(Strike(Action("Bushi", weapon="Edge"), [9])), "Bushi") == []

    def test_an_area_has_one_damage_and_each_its_reduction_and_its_roll_against_the_caster(self):
        gale = Action("Ogre", weapon="Gale", others=["Imp", "Bushi"])
        after = self.START.play(Strike(gale, [10, 9], [15, 15, 14, 3]))
        struck = [(after.fighter(name).wounds, effects_on(after, name)) for name in ("Ogre", "Imp", "Bushi")]
        assert struck == [(4, []), (9, ["Prone"]), (6, ["Prone"])]
        assert after.play(SpendVoid("Bushi")).fighter("Bushi").wounds == 0

    def test_a_condition_is_resisted_at_its_tn(self):
        flashes = [Strike(Action("Ogre", weapon="Flash"), [10], [total]) for total in (14, 15)]
        assert [effects_on(self.START.play(each), "Ogre") for each in flashes] == [["Dazed"], []]

    def test_each_is_offered_on_those_whom_it_suits(self):
        targets = {
            weapon: {each.target for each in self.START.legal_actions() if each.weapon == weapon}
            for weapon in ("edge", "flash")
        }
        assert targets == {"edge": {"Shugenja", "Bushi"}, "flash": {"Ogre", "Imp"}}


def test_damage_to_several_counts_each_reduction_and_offers_each_a_void_point():
    burnt = ford().play(Damage(["Bushi", "Ally", "Ogre"], 15))
    assert [each.wounds for each in burnt.fighters] == [12, 12, 10]
    assert [each.wounds for each in burnt.play(SpendVoid("Ally"), SpendVoid("Bushi")).fighters] == [2, 2, 10]


def test_the_tn_of_any_roll_can_be_changed_once():
    harder = ford(TWICE).play(AddEffect("Bushi", "Rain, +7 TN, next roll"))
    *_, first, second = happenings_of(harder.play(Strike(ON_THE_OGRE, [1]), Strike(ON_THE_OGRE, [1])))
    assert (first.results[0].tn, second.results[0].tn) == (32, 25)


def test_a_new_sheet_keeps_what_the_fight_has_done():
    tetsu = character("tetsu")
    ability = tetsu.abilities[0].name
    before = ford(tetsu).play(
        Wounds("Tetsu", 9),
        AddEffect("Tetsu", "prone"),
        Switch("Tetsu", ability, False),
        SpendVoid("Tetsu", "roll"),
    )
    now = before.play(NewSheet("Tetsu", replace(tetsu, void=tetsu.void + 1, armor="none"))).fighter("Tetsu")
    assert (now.wounds, now.void_points, now.character.armor, now.character.abilities[0].on) == (
        9,
        tetsu.void,
        "none",
        False,
    )
    assert now.effects == before.fighter("Tetsu").effects


def test_fear_is_an_effect_that_ends_with_its_source():
    start = in_order([BUSHI], [creature("Ghost", fear=3), creature("Imp", fear=1)]).play(
        Fear("Bushi", afraid=True)
    )
    assert [effects_on(each, "Bushi") for each in (start, start.play(Wounds("Ghost", 5)))] == [
        ["Fear 3"],
        ["Fear 1"],
    ]


def test_a_sheet_may_start_mounted_also_when_it_joins():
    rider = replace(BUSHI, mounted=True)
    joined = Encounter.start([rider], [OGRE]).play(Join(rider, "foe"), Initiative("Bushi 2", 3))
    assert [effects_on(joined, name) for name in ("Bushi", "Bushi 2")] == [["Mounted"]] * 2
