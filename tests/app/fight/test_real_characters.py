"""Abilities, spells, creatures and stat blocks on the fight screen."""

import asyncio
import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from rollkeep.combat import Character, iaijutsu, read_character, read_stat_block
from rollkeep_tui.present.common.wording import percent
from tests.app.driving import running
from tests.samples import REFERENCE_WITH_ABILITIES, STAT_BLOCKS, character, sheet_file

HOWLER = STAT_BLOCKS[1]["text"]
WARDEN = STAT_BLOCKS[-1]["text"]
LARGE = (140, 45)


@pytest.fixture
def folder(home):
    (home / "characters").mkdir(parents=True)
    return home / "characters"


def facing(folder, *names):
    """The fight screen opens on these, in this order."""
    for index, name in enumerate(names):
        shutil.copyfile(sheet_file(name), folder / f"{index}.toml")


def saved(folder, name):
    return read_character((folder / f"{name}.toml").read_bytes())


async def focus(user, selector):
    user.app.screen.query_one(selector).focus()
    await user.rest()


async def type_into(user, selector, text):
    await focus(user, selector)
    await user.press("ctrl+a", "ctrl+k", *text)


async def step(user, selector, times=1):
    await focus(user, selector)
    await user.press(*["right"] * times)


def assert_shows_the_plans_of(user, case):
    for plan in (case.get("plans") or case["some_plans"])[:2]:
        assert f" {plan['tn']} {percent(plan['hit'])} " in user.words("#plans")
        assert f" {plan['wounds']:.1f} {percent(plan['drop'])}" in user.words("#plans")


async def test_a_weapon_and_fear(folder, home):
    facing(folder, "tetsu", "wraith")
    async with running("fight", size=LARGE) as user:
        assert "faster" not in user.words("SituationBar")
        await step(user, "#weapon")
        await user.click_on("afraid")
        await user.press("v")
        assert_shows_the_plans_of(user, REFERENCE_WITH_ABILITIES["attacks"][3])
        await focus(user, "#plans")
        await user.press("home", "w")
        assert (
            "to hit 6k5 Agility 3k3 Kenjutsu +2k0 Fear 2 -2k0 Full Attack +2k1 Void point +1k1"
            in user.words("VerticalScroll")
        )
        await user.press("escape", "t", "x", "x")
        assert user.words("#weapon") == "jade knife ▼"
    thrown = json.loads((home / "rolls.jsonl").read_text().splitlines()[0])
    assert (thrown["pool"], thrown["tn"]) == ("6k5", 22)


async def test_the_targets_stance_and_who_is_faster(folder):
    facing(folder, "wraith", "rin")
    async with running("fight", size=LARGE) as user:
        assert "afraid" not in user.words("SituationBar")
        await type_into(user, "#wounds", "14")
        await step(user, "#target-stance")
        await step(user, "#faster", times=2)
        assert_shows_the_plans_of(user, REFERENCE_WITH_ABILITIES["attacks"][4])


async def test_a_spell(folder):
    facing(folder, "hotaru", "wraith")
    async with running("fight", size=LARGE) as user:
        await step(user, "#weapon", times=5)
        assert user.words("#weapon") == "Sky fire ▼"  # the last that deals damage
        assert_shows_the_plans_of(user, REFERENCE_WITH_ABILITIES["attacks"][5])
        assert "Casting puts Hotaru in the Defense stance (Armor TN 18, not 15)." in user.words()


async def test_a_fight_starts_from_the_wounds_and_the_switches(folder):
    facing(folder, "rin", "imp")
    async with running("fight") as user:
        await type_into(user, "#wounds", "24")
        await user.press("enter", "a")
        assert "[✔] Quicker blade" in user.words()
        await user.click_on("[ ] Mounted")
        await user.press("escape")
        assert "Rin wins 97.9% of fights" in user.words()
        await user.press("2", "a", "space", "escape")
        without = iaijutsu(character("rin").switched("Duellist", on=False), character("imp"), wounds=24)
        assert percent(without.strikes_first[0]) in user.words("#focus")
        assert "Rin: Duellist (off), Quicker blade, Mounted" in user.words()
    assert saved(folder, 0) == character("rin")


async def test_an_ability_of_the_second_fighter_can_be_switched_too(folder):
    facing(folder, "imp", "rin")
    async with running("fight") as user:
        await user.press("2", "a")
        await user.click_on("[✔] Duellist")
        await user.press("escape")
        without = iaijutsu(character("imp"), character("rin").switched("Duellist", on=False))
        assert percent(without.strikes_first[1]) in user.words()
        assert "Rin: Duellist (off)" in user.words()


async def test_a_members_roll_opens_on_the_dice_screen_without_the_penalty_that_was_set_there(folder):
    (folder.parent / "settings.json").write_text('{"format": 1, "penalty": 10}')
    (folder / "monk.toml").write_text('name = "Monk"\n[rolls]\nstealth = "6k3"')
    async with running() as user:
        await user.press("f5", "3", "o")
        assert user.words("ChanceView .answer").startswith("6k3 makes TN 15 in 97.0% of rolls.")


@pytest.mark.parametrize("keys", [["1"], ["2"], ["f5", "1"], ["f5", "3"]])
async def test_every_tab_has_the_notes_on_its_sheets(folder, keys):
    (folder / "oni.toml").write_text('name = "Oni"\nabout = "Huge"\n[skills]\nkenjitsu = 2')
    async with running("fight", size=LARGE) as user:
        await user.press(*keys)
        assert 'For Oni, "kenjitsu" is read as Kenjutsu.' in user.words()
        assert 'Left out of the figures for Oni: "Huge".' in user.words()


async def test_the_party_is_those_of_its_side_and_keeps_to_a_budget(folder):
    (folder / "a.toml").write_text('name = "Monk"\nside = "party"\nvoid_points = 0')
    (folder / "b.toml").write_text('name = "Rival"\nside = "foe"\n[rolls]\nstealth = "5k3"')
    async with running("encounter") as user:
        await user.press("3")
        assert ("[✔] Monk" in user.words(), "Rival" in user.words()) == (True, False)
        assert "Agility 3" in user.words("#purchases")
        await type_into(user, "#budget", "11")
        assert "Agility" not in user.words("#purchases")
        await user.press("enter", "a", *"riv", "enter", "down")
        assert "Rival has this pool fixed by hand" in user.words("#experience")
        await type_into(user, "#budget", "x")
        assert 'must be a whole number, not "x"' in user.words("#experience")


async def test_a_pasted_stat_block_is_shown_beside_its_text_and_saved(folder):
    async with running("fight") as user:
        await user.paste(HOWLER)
        assert "Deals most without Void" in user.words()  # only the Characters tab takes it
        await user.press("3")
        await user.paste("Dear diary")
        await user.until(lambda: len(user.notices()) == 2)
        assert user.notices()[-1] == "Cannot read the pasted text: no stat block was found in it."
        await user.paste(HOWLER.replace(". ", "\r"))
        await user.see('Not read, and kept as a note: "Swift 3".')
        assert 'Initiative 4k3+2 "Initiative: 4k3+2"' in user.words()
        await user.press("enter")
        await user.see("1 character is saved.")
    assert saved(folder, "cave-howler") == read_stat_block(HOWLER).character


@pytest.mark.parametrize(("key", "side"), [("enter", "party"), ("f", "foe")])
async def test_a_write_up_is_saved_as_a_member_or_a_foe(key, side, folder):
    async with running("fight") as user:
        await user.press("3")
        await user.paste("Sabo\rAir 2 Earth 3 Fire 3 Water 2 Void 2\rSpears 3")
        await user.see("Weapon yari not given: assumed Attack 6k3 derived")
        await user.press(key)
        await user.see("1 character is saved.")
    assert (saved(folder, "sabo").side, saved(folder, "sabo").weapon) == (side, "yari")


async def test_a_bushi_of_rank_3_takes_under_100_keys(folder):
    keys = ["n", *"Goro", "tab", *"hid 3", "tab", "tab", "3", "tab"]
    keys += [key for rank in "43423232" for key in ("tab", rank)]
    keys += ["tab", *"hea 5, ken 3, def 2, ath 1, inti 2"]
    keys += ["tab", "enter", *"tet", "enter", "tab", *["right"] * 3, "tab", "tab", *"lar", "enter"]
    async with running("fight") as user:
        await user.press("3", *keys)
        await user.see("1 character is saved.")
    goro = saved(folder, "goro")
    assert len(keys) < 100
    assert 'school = "Hida Bushi"' in (folder / "goro.toml").read_text()
    assert (goro.rank, goro.void, goro.armor, list(goro.skills)[-1]) == (3, 3, "heavy", "intimidation")
    assert (str(goro.pool("attack")), str(goro.pool("damage")), goro.profile.reduction) == ("8k3", "9k3", 8)


async def test_the_form_keeps_a_switch_of_a_school_and_takes_a_spell_of_the_game(folder):
    async with running("fight", size=LARGE) as user:
        await user.press("3", "n", *"Jun", "tab", *"mir", "tab")
        await user.click_on("Mirumoto Bushi 1 counts in every fight")
        assert "Armor TN 17" in user.words("#derived")
        await user.click_on("Add a spell")
        await user.press("right")
        await user.click_on("Done")
        await user.click("#save")
        await user.see("1 character is saved.")
    wanted = Character("Jun", school="Mirumoto Bushi", spells=["Armor of Earth"])
    assert saved(folder, "jun") == wanted.switched("Mirumoto Bushi 1")
    assert '"Armor of Earth" = {}' in (folder / "jun.toml").read_text()


async def test_an_imported_block_asks_for_what_it_lacks(folder):
    Path("warden.txt").write_text(WARDEN)
    async with running("fight") as user:
        await user.press("3", "i", *"nowhere", "enter")
        await user.see("No such file")
        await user.press("ctrl+u", *"'warden.txt'", "enter")
        await user.see("To fill in, or else it is derived as for a human: Damage.")
        assert user.words("#damage") == ""
        await type_into(user, "#damage", "8k2")
        assert "To fill in" not in user.words()
        await user.press("enter")
        await user.see("1 character is saved.")
        await user.press("i")
        await user.paste(HOWLER)
        await user.see("Cave Howler: what was read")
        await user.press("m")
        assert "Attack 6k3 (Bite) Damage 6k3 (Bite) Initiative 4k3+2" in user.words()
    assert str(saved(folder, "old-warden").pool("damage")) == "8k2"


async def test_a_new_enemy_has_no_void_and_takes_the_books_wounds(folder):
    async with running("fight") as user:
        await user.press("3", "f", *"Ogre")
        await type_into(user, "#attack", "6k4")
        await type_into(user, "#wounds", "20: +5; 40: +10; 60: +15; 80: Dead")
        await type_into(user, "#attacks", "2")
        assert "No penalty up to 19 wounds; dead at 80; two attacks a turn." in user.words("#derived")
        await type_into(user, "#reduction", "+4")
        assert "Reduction: type the whole figure" in user.words("#derived")
        await user.press("ctrl+u", "enter")
        await user.see("1 character is saved.")
    ogre = saved(folder, "ogre")
    assert (ogre.profile.void_points, ogre.penalty(19), ogre.penalty(20), ogre.notes) == (0, 0, 5, ())


async def test_a_quick_tab_reaches_a_field_that_has_only_just_appeared(folder):
    async with running("fight", size=LARGE) as user:
        await user.press("3", "n")
        await user.click_on("Add an ability")
        await user.press("Q", "tab")
        frames = user.app.screen._update_timer  # as on a slow machine, the keys come between two frames
        frames.pause()
        frames.resume = partial(asyncio.get_running_loop().call_later, 0.5, frames.resume)
        await user.hurry_through("right", "tab", "2")
        assert user.words("#preview") == "Q: +2 to attack"


async def test_abilities_weapons_and_spells_are_added_changed_and_removed(folder):
    async with running("fight", size=LARGE) as user:
        await user.press("3", "n", *"Hana")
        await user.click_on("Add an ability")
        await user.press("enter")
        assert user.words("#preview") == "Type a name."
        await user.press(*"Quick", "tab", "right", "tab", *"+2k0")
        await user.click_on("when faster")
        assert user.words("#preview") == "Quick: +2k0 to attack when faster"
        await user.click_on("Done")

        await user.click_on("Add a weapon")
        await type_into(user, "#name", "Claws")
        await type_into(user, "#attack", "6k4")
        await user.press("tab", *"4k4", "enter")
        assert "Attack 6k4, damage 4k4" in user.words("#derived")  # it went into empty hands
        await user.click_on("Add a weapon")
        await user.press("right", "right")
        await user.click_on("Done")

        await user.click_on("Add a spell")
        await user.press("tab", *"Spark", "tab", "tab", "right", "tab", *"ring", "enter")
        assert "Spark: Fire 2, 3k2 at TN 20 in one turn, damage 2k2" in user.words()

        await user.click_on("Edit", after_row=row_of(user, "Claws: attack"))
        await type_into(user, "#name", "Talons")
        await user.press("enter")
        assert user.words("#weapon") == "Talons ▼"
        await user.click_on("Edit", after_row=row_of(user, "katana: attack"))
        await user.click_on("Remove")
        await user.press("escape")
        assert "Leave without saving?" in user.words()
        await user.press("n")
        await user.click("#save")
        await user.see("1 character is saved.")
    assert saved(folder, "hana") == Character(
        "Hana",
        abilities=[{"name": "Quick", "attack": "+2k0", "when": "faster"}],
        weapons={"Talons": {"attack": "6k4", "damage": "4k4"}},
        spells={"Spark": {"ring": "fire", "level": 2, "damage": "ring"}},
    )


def row_of(user, text):
    return next(y for y, row in enumerate(user.rows()) if text in row)


async def test_opening_and_closing_each_part_changes_nothing(folder):
    facing(folder, "tetsu")
    before = (folder / "0.toml").read_bytes()
    async with running("fight", size=LARGE) as user:
        await user.press("3", "m")
        for part in (
            "At home",
            "Heavy hand",
            "Thick skin",
            "Two blows",
            "tetsubo: attack",
            "jade knife: attack",
        ):
            await user.click_on("Edit", after_row=row_of(user, part))
            assert part in user.words("#preview")
            await user.click_on("Done")
        await user.click("#save")
        await user.see("1 character is saved.")
    assert (folder / "0.toml").read_bytes() == before


async def test_a_spell_that_cannot_be_cast_says_why_and_another_can_be_chosen(folder):
    (folder / "a.toml").write_text(
        'name = "Novice"\n[spells]\nComet = { ring = "fire", level = 5, damage = "ring" }'
    )
    async with running("fight") as user:
        await step(user, "#weapon")
        assert 'Novice cannot cast "Comet" in one turn: raises needed, 4; limit, 2.' in user.words()
        assert "Full Attack" not in user.words("AttackView")
        await user.press("left")
        assert "Full Attack" in user.words("AttackView")


async def test_a_table_that_has_grown_again_shows_its_first_plans(folder):
    facing(folder, "rin", "imp")
    async with running("fight", size=(80, 40)) as user:
        await user.press("down", "down", "down", "down")
        plans = user.words("#plans")
        for height in (22, 40):
            await user.pilot.resize_terminal(80, height)
            await user.rest()
        assert user.words("#plans") == plans
