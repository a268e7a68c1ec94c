"""With many sheets, a key works out only what it changes."""

import pytest

from rollkeep_tui.app.fight.character import view as characters_view
from rollkeep_tui.present.encounter import camp
from rollkeep_tui.sessions.encounter import party_rolls
from tests.app.driving import running


def save_sheets(home, count, text='name = "Bushi {number:02}"\n[skills]\nstealth = {rank}'):
    (home / "characters").mkdir(parents=True)
    for number in range(count):
        sheet = text.format(number=number, rank=1 + number % 3)
        (home / f"characters/{number:02}.toml").write_text(sheet)


def count_calls(monkeypatch, module, name):
    calls = []
    real = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given, **named: calls.append(given) or real(*given, **named))
    return calls


async def test_an_arrow_in_the_list_of_characters_shows_the_next_sheet_and_makes_no_row(home, monkeypatch):
    save_sheets(home, 30)
    async with running("fight", size=(140, 45)) as user:
        await user.press("3")
        rows_made = count_calls(monkeypatch, characters_view, "character_cells")
        await user.press("down", "down")
        assert "Bushi 02, rank 1" in user.words()
        assert rows_made == []


async def test_an_arrow_in_the_party_advises_the_next_member_and_makes_no_table(home, monkeypatch):
    save_sheets(home, 30)
    async with running("encounter") as user:
        await user.press("3")
        tables_made = count_calls(monkeypatch, camp, "Table")
        await user.press("down", "down")
        assert "Experience for Bushi 02" in user.words()
        assert [header for header, *_ in tables_made if "buy" not in header] == []


async def test_leaving_one_out_of_the_party_works_nobody_out_again(home, monkeypatch):
    save_sheets(home, 3)
    async with running("encounter") as user:
        await user.press("3")
        with_all = user.words("#together")
        worked_out = count_calls(monkeypatch, party_rolls, "check_of")
        await user.press("space")
        assert "[ ] Bushi 00" in user.words()
        assert user.words("#together") != with_all
        await user.press("space")
        assert worked_out == []
        assert user.words("#together") == with_all


async def test_a_few_letters_find_a_character(home):
    save_sheets(home, 30)
    async with running("fight") as user:
        await user.press("3", "/", *"shi 27", "enter")
        assert "Bushi 27, rank 1" in user.words()
        await user.press("1")
        await user.click_on("Bushi 01")
        await user.press(*"bushi 19", "enter")
        assert "Bushi 19" in user.words("FightersBar")


@pytest.mark.parametrize("mode", ["fight", "encounter"])
async def test_many_sheets_that_cannot_be_opened_get_one_notice(home, mode, monkeypatch):
    monkeypatch.setattr(f"rollkeep_tui.app.{mode}.screen.NOTICE_SECONDS", 600)
    save_sheets(home, 12, text="rank = ")
    async with running(mode) as user:
        assert user.notices() == [
            "12 sheets cannot be opened. The Characters tab of the Fight screen says why."
        ]
