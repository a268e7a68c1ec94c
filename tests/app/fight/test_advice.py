"""What the fight screen advises, and whom and what its figures are for."""

import json
import re
import shutil
from dataclasses import replace

import pytest

from rollkeep.combat import attack, fight
from rollkeep.combat.analysis.attacks import weigh_plans
from rollkeep.combat.character.character import Pair
from rollkeep.combat.rules.situation import Situation
from rollkeep_tui.present.character.names import key_of_name, name_of_key
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.fight.attacks import attack_report, plan_in_words
from tests.app.driving import running
from tests.samples import DATA, character

KAKITA = """
name = "Kakita Toshimoko"
rank = 4
void = 4
[traits]
agility = 5
strength = 3
[skills]
kenjutsu = { rank = 7, emphasis = true }
"Lore: Shadowlands" = 2
origami = 1
[combat]
weapon = "katana"
attacks = 2
free_raises = 2
[rolls]
war_cry = "4k2"
"""


@pytest.fixture
def folder(home):
    return shutil.copytree(DATA / "characters", home / "characters", ignore=shutil.ignore_patterns("bandit*"))


@pytest.fixture
def kakita(folder):
    (folder / "a.toml").write_text(KAKITA)


def plan_chosen(user):
    table = user.app.screen.query_one("#plans")
    row = table.region.y + 1 + table.cursor_row - table.scroll_offset.y
    assert row < table.region.bottom
    return re.match(r"│?\s*(.*?) +\d+k\d", user.rows()[row])[1]


async def test_it_opens_on_the_plan_that_deals_most_without_void_and_its_keys_work(folder, home):
    async with running() as user:
        await user.press("f4")
        assert plan_chosen(user) == "Full Attack"
        await user.press("t")
        assert user.notices()[0].startswith("Full Attack\n9k4 rolls")
        await user.press("down", "+")
        assert plan_chosen(user) == "Full Attack, +1k0 damage"  # the user's own choice stays
        await user.press("x")
        assert plan_chosen(user) == "Full Attack, Feint"
    assert json.loads((home / "rolls.jsonl").read_text().splitlines()[0])["pool"] == "9k4"


async def test_attack_names_what_deals_most_and_what_is_likeliest_to_drop_and_calls_neither_best(folder):
    plans = [each for each in attack(character("sayo"), character("goro"), 0, 45) if not each.plan.void]
    likeliest = max(plans, key=lambda each: each.drop)
    assert likeliest.plan != plans[0].plan
    async with running("fight", size=(100, 34)) as user:
        await user.press("x", *"+" * 45)
        words = user.words("AttackView")
        assert (
            f"Deals most without Void: {plan_in_words(plans[0].plan)} ({plans[0].wounds:.1f} wounds)."
            in words
        )
        assert (
            f"Likeliest to drop Goro: {plan_in_words(likeliest.plan)} ({percent(likeliest.drop)})." in words
        )
        assert "In Full Attack, Sayo has Armor TN 15, not 25." in words
        assert "best" not in words.lower()
        await user.press("s")
        assert plan_chosen(user) == plan_in_words(likeliest.plan)


def test_an_attack_that_cannot_drop_its_target_says_so():
    pair = Pair(character("bandit"), replace(character("sayo"), invulnerable=True))
    weighed = weigh_plans(pair, Situation())
    answer = attack_report(weighed, weighed.deals_most).answer
    assert answer == "Deals most: Full Attack (0.9 wounds).\nThis attack alone cannot drop Sayo."


async def test_the_dice_to_throw_for_one_of_two_attacks_and_no_plan_is_cut(kakita):
    async with running("fight", size=(160, 70)) as user:
        await user.press("v")
        assert "Kakita Toshimoko makes 2 attacks a turn: the figures are for the first." in user.words()
        # 12k5e, with +2k1 and +1k1, is 15k7e
        assert re.search(r"Full Attack, \+1k0 damage, Extra Attack, Void 10k9e 40 98.8% 8k2x9 ", user.words())
        assert "…" not in user.text("#plans")


@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
async def test_a_long_name_is_never_cut(folder, size):
    (folder / "a.toml").write_text('name = "Kakita Toshimoko"')
    async with running("fight", size=size) as user:
        for keys in "123":
            await user.press(keys)
            assert "Kakita Toshimoko" in user.words()
            assert not re.search(r"Kakita…|Kakita T\w*…|Kakita ▼", user.words())


async def test_wounds_stay_with_the_character(folder):
    async with running("fight") as user:
        await user.press(*"+" * 12)
        await user.click("#second")
        await user.press("down", "enter")
        assert (user.words("#second"), user.words("#target-wounds")) == ("Daigo ▼", "0")
        await user.press("left")
        assert (user.words("#second"), user.words("#target-wounds")) == ("Sayo ▼", "12")
        await user.press("f2", "f4")
        assert user.words("#target-wounds") == "12"


async def test_each_tab_shows_only_the_controls_that_count_there(folder):
    async with running("fight") as user:
        await user.press("+")
        tabs = user.rows()[1]
        await user.press("2")
        assert user.words("FightersBar").endswith("Sayo ▼ wounds ◂ 1 ▸")
        await user.press("3")
        assert ("against" in user.words(), user.rows()[1]) == (False, tabs)
        await user.press("1")
        assert user.words("#target-wounds") == "1"


async def test_a_tab_can_be_asked_for_while_the_sheets_are_still_being_read(folder):
    async with running() as user:
        await user.press("f4", "3", together=True)
        await user.see("2 characters are saved.")
        assert user.app.focused.id == "roster"


async def test_the_fights_advice_is_in_words(folder):
    async with running("fight") as user:
        best = fight(character("goro"), character("sayo"), "best", "plain").win
        assert (
            user.words("#advice")
            == f"With the best plan, {best:.1%}: Full Attack. Wounds do not change that."
        )
        await user.press("x")
        assert user.words("#advice") == (
            f"With the best plan, {fight(character('sayo'), character('goro'), 'best', 'plain').win:.1%}: "
            "Attack, Feint. Once Sayo has 11 wounds, it is mostly Attack."
        )


async def test_anyone_can_be_left_out_of_the_party_or_taken_in(folder):
    shutil.copy(DATA / "characters/bandit.toml", folder)
    async with running("encounter") as user:
        await user.press("3")
        assert re.findall(r"\[.\] +\w+", user.words("#members")) == ["[✔] Goro", "[✔] Sayo"]
        assert "All succeed: 71%." in user.words()
        await user.press("a", *"band", "enter")
        assert "All succeed: 15%." in user.words()
        await user.press("space", "space")
        assert "All succeed: 90%." in user.words()
        await user.click_on("[✔]")
        assert "Nobody is in the party." in user.words()
        await user.press("e")
        assert user.notices() == ["There is nothing to export here yet."]


async def test_the_chosen_sheet_stands_in_full(kakita):
    async with running("fight", size=(140, 45)) as user:
        await user.press("3")
        sheet = user.words("SheetPanel")
        assert "Kakita Toshimoko, rank 4" in user.words("#sheet")
        assert sheet.startswith(
            "12k5e 7k2x9 6k2 15 0 Attack Damage Initiative Armor TN Reduction "
            "Weapon: katana. Armor: none. 2 attacks a turn. 2 free raises on attacks."
        )
        assert (
            "Earth 2 Stamina 2 Willpower 2 0–10 Healthy +0 Water 2 Strength 3 Perception 2 11–14 Nicked +3"
            in sheet
        )
        assert "Void 4 ●●●● 23–26 Injured +15 27–30 Crippled +20 31+ Down" in sheet
        assert "Kenjutsu, with emphasis 7 12k5e Lore: Shadowlands 2 4k2 Origami 1 War cry 4k2" in sheet
        assert sheet.endswith(
            "Attack 12k5e: Agility 5k5, Kenjutsu +7k0 "
            "Damage 7k2x9: Katana 3k2, Strength +3k0, Kenjutsu 3 mastery +1k0 "
            "Initiative 6k2: Reflexes 2k2, Rank +4k0"
        )
        await user.press("down")
        assert "Weapon: tetsubo. Armor: light." in user.words("SheetPanel")


@pytest.mark.parametrize(
    ("code", "name"), [("en", "Lore: Shadowlands"), ("fr", "Connaissance\N{NO-BREAK SPACE}: Shadowlands")]
)
def test_a_skill_of_the_users_own_is_shown_as_words_and_read_back(code, name, kakita, rollkeep):
    language.use(language.Language(code))
    assert name_of_key("lore:_shadowlands") == name
    assert key_of_name(name).lower() == "lore: shadowlands"
    said = rollkeep("--lang", code, "improve", "a", name, "--tn", 15).out
    assert name in said
    assert "4k2" in said.replace("g", "k")
    assert "_" not in said


def test_a_misspelt_skill_is_offered_as_words(kakita, rollkeep):
    assert 'did you mean "heavy weapons"?' in rollkeep("improve", "a", "heavy wepons", "--tn", 15).err
