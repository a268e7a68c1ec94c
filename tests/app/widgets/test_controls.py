"""What the controls look like, and what the palette finds."""

import re

import pytest

from rollkeep_tui.present.common import language
from tests.app.driving import running


async def test_tick_boxes_and_options_each_have_their_own_mark():
    async with running() as user:
        await user.press("o", "tab", "tab", "tab", "space")
        marks = re.findall(r"[\[(][ ✔●][\])]", user.text("OptionsDialog > Panel"))
        assert marks == ["(●)", "( )", "[ ]", "[ ]", "[✔]", "[ ]"]


@pytest.mark.parametrize(
    ("mode", "keys", "size"), [("dice", "o", (80, 24)), ("dice", "o", (140, 45)), ("fight", "3m", (140, 49))]
)
async def test_the_fields_of_a_form_are_all_in_view_with_a_line_between_them(mode, keys, size):
    async with running(mode, size=size) as user:
        await user.press(*keys)
        fields = user.app.screen.query("Field")
        assert all(user.app.screen.can_view_entire(field) for field in fields)
        rows = {field.region.y for field in fields}
        assert len(rows) >= 5
        assert not any(row + 1 in rows for row in rows)


async def test_on_the_smallest_terminal_the_form_scrolls_to_its_last_field():
    async with running("fight", size=(80, 22)) as user:
        await user.press("3", "m")
        while user.app.focused.id != "rolls":
            await user.press("down" if user.app.screen.typing else "tab")
        await user.see("Other rolls")


async def test_every_refusal_has_the_same_red():
    async with running() as user:
        await user.press("/", *"6k3q")
        red = user.style_of("^ ").color
        await user.press("backspace", "enter", "d", *"1 2")
        assert user.style_of("6k3 throws 6 dice, not 2.").color == red
        await user.press("f5", "3")
        await user.click("#roll")
        await user.press(*"origami")
        assert user.style_of("Which trait").color == red


@pytest.mark.parametrize(
    ("before", "query", "after"),
    [
        ("en", "french", "fr"),
        ("en", "français", "fr"),
        ("fr", "english", "en"),
        ("fr", "anglais", "en"),
        ("fr", "language", "en"),
    ],
)
async def test_a_language_is_found_by_its_name_in_either(before, query, after):
    language.use(language.Language(before))
    async with running() as user:
        await user.press("ctrl+p", *query, "enter")
        assert language.current().code == after


@pytest.mark.parametrize("code", language.available())
async def test_the_palette_offers_each_language_once_under_its_own_name(code):
    language.use(language.Language(code))
    async with running() as user:
        await user.press("ctrl+p", *"langu")
        assert [user.words("CommandList").count(name) for name in ("English", "Français")] == [1, 1]


async def test_the_palette_speaks_french_even_with_no_match_and_enter_waits_for_its_search():
    language.use(language.Language("fr"))
    async with running() as user:
        await user.press("ctrl+p")
        assert "Chercher une commande" in user.words()
        await user.press(*"zzz")
        assert user.words("CommandList").strip("▁▔ ") == "Aucune commande ne correspond."
        await user.press("ctrl+u")
        await user.press(*"tableau", "enter", together=True)
        assert user.app.screen.view.TITLE == "Table"


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize("mode", ["dice", "fight", "encounter"])
async def test_the_footer_shows_each_key_whole_or_not_at_all(mode, code):
    language.use(language.Language(code))
    async with running(mode) as user:
        for tab in "123":
            await user.press(tab)
            keys = user.app.screen.query("FooterKey")
            assert keys
            in_full = " ".join(f"{key.key_display} {key.description}" for key in keys)
            assert user.words("Footer") == " ".join(in_full.split())


async def test_themes_have_names_and_say_whether_they_are_dark():
    async with running() as user:
        await user.press("ctrl+p", *"theme", "enter")
        assert "Dark On a dark background (in use)" in user.words("OptionList")
        assert "Catppuccin Latte On a light background" in user.words("OptionList")
        assert "-" not in user.words("OptionList")
        await user.press(*"light", "enter")
        assert user.app.theme == "rollkeep-light"


@pytest.mark.parametrize("code", language.available())
@pytest.mark.parametrize(("mode", "tabs"), [("dice", "134"), ("fight", "123"), ("encounter", "13p")])
async def test_each_command_fits_on_one_line(mode, tabs, code):
    language.use(language.Language(code))
    async with running(mode) as user:
        for tab in tabs:
            await user.press(tab, "ctrl+p")
            commands = user.app.screen.query_one("OptionList")
            rows = [option.prompt.plain for option in commands.options]
            assert [row for row in rows if len(row) > commands.scrollable_content_region.width - 2] == []
            await user.press("escape")
