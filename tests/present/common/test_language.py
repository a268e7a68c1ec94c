import ast
import re
import shutil
from string import Formatter

import pytest
from babel.messages import Catalog

from rollkeep import parse
from rollkeep.base import Phrase
from rollkeep_tui.app.modes import MODES
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.language import Language, say
from rollkeep_tui.present.common.wording import percent
from tests import catalogues
from tests.app.tour import STOPS, tour
from tests.samples import DATA

OTHERS = [code for code in language.available() if code != language.ENGLISH]


def forms(message, part):
    return getattr(message, part) if message.pluralizable else [getattr(message, part)]


def fields(text):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name}


@pytest.mark.parametrize("code", OTHERS)
def test_the_catalogue_is_whole_true_to_its_fields_and_compiled(code):
    catalogue = catalogues.read(code)
    assert {message.id for message in catalogue} == {message.id for message in catalogues.template()}
    for message in filter(lambda message: message.id, catalogue):
        english = forms(message, "id")
        for index, text in enumerate(forms(message, "string")):
            assert text, message.id
            assert not message.fuzzy, message.id
            assert fields(text) == fields(english[min(index, len(english) - 1)]), message.id
    assert catalogues.source_of(code).with_suffix(".mo").read_bytes() == catalogues.compiled(catalogue)
    assert all(Language(code).help_page(mode.name) for mode in MODES)


def test_every_template_is_a_literal_that_babel_finds():
    for path in [*catalogues.ROOT.glob("core/**/*.py"), *catalogues.ROOT.glob("tui/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in catalogues.KEYWORDS:
                assert node.args[0].value in catalogues.template(), path


def test_french_figures_plurals_and_pools():
    language.use(Language("fr"))
    assert (percent(0.516), say(100_000, ","), say(parse("6kl3+2 once luck sea"))) == (
        "51,6\N{NO-BREAK SPACE}%",
        "100\N{NO-BREAK SPACE}000",
        "6gl3+2 une fois chance mer",
    )
    assert parse(say(parse("6kl3x9e+1d10 once luck sea"))) == parse("6kl3x9e+1d10 once luck sea")
    raises = [say(Phrase.counted("{count} raise", "{count} raises", count)) for count in range(3)]
    assert raises == ["0 augmentation", "1 augmentation", "2 augmentations"]
    assert say("{Help}") == "{Help}"


@pytest.mark.parametrize(
    ("variables", "words", "code"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "", "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "", "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "fr_FR@euro"}, "", "fr"),
        ({"LANGUAGE": "de:fr:en", "LC_ALL": "en_GB"}, "", "fr"),
        ({"LANGUAGE": "en:fr"}, "", "en"),
        ({"LANGUAGE": "de", "LANG": "fr_FR"}, "", "fr"),
        ({"LANGUAGE": "de", "LC_ALL": "es_ES", "LANG": "fr_FR"}, "", "en"),
        ({"LANG": "de_DE"}, "", "en"),
        ({"LANG": "fr_FR"}, "--lang en", "en"),
        ({}, "--lang=FR", "fr"),
    ],
)
def test_where_the_language_comes_from(variables, words, code, rollkeep, monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    for command in (f"{words} odds 6k3 --tn 25", f"odds 6k3 --tn 25 {words}"):
        assert {"en": "51.6%", "fr": "51,6\N{NO-BREAK SPACE}%"}[code] in rollkeep(*command.split()).out


@pytest.mark.parametrize(
    "command",
    [
        "odds 12k4 6d10!k3 --tn 9 --format json",
        "table --format csv",
        "characters Kaede --format json",
        "versus 3k5 2k1 --format json",
    ],
)
def test_data_never_changes_with_the_language(command, rollkeep):
    assert rollkeep("--lang", "fr", *command.split()).out == rollkeep(*command.split()).out


@pytest.fixture(scope="module")
def made_up_locales(tmp_path_factory):
    """A language in which every letter is x, added as a translator would: with no code."""
    folder, catalogue = tmp_path_factory.mktemp("locales"), Catalog("en", fuzzy=False)
    for message in filter(lambda message: message.id, catalogues.template()):
        texts = [
            re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "x", text)
            for text in forms(message, "id")
        ]
        catalogue.add(message.id, tuple(texts) if message.pluralizable else texts[0])
    shutil.copytree(language.LOCALES / "en", folder / "en")
    (folder / "xx/LC_MESSAGES").mkdir(parents=True)
    (folder / "xx/LC_MESSAGES/rollkeep.mo").write_bytes(catalogues.compiled(catalogue))
    for mode in MODES:
        (folder / f"xx/{mode.name}.md").write_text("xxx")
    return folder


@pytest.fixture
def made_up(made_up_locales, monkeypatch):
    monkeypatch.setattr(language, "LOCALES", made_up_locales)
    monkeypatch.setenv("LANGUAGE", "xx")
    language.use(Language("xx"))


# Names, what was typed, paths, formats, Japanese words, and the keys and values of the commands.
SAME_IN_ANY_LANGUAGE = """
Aiko Am lie Bastien Daigo Kaede Ogre Yumiko Zzz home finished json csv xlsx rollkeep rolls luck tn
Renjiro Suzu Yurei Hayate Nidan Uma Tsume Kitsunebi Shimizu Katana tanto wakizashi
party foe attack full defense Goblin spread focus smart Bandit Ashigaru Ronin Bushi
XLSX CSV JSON Markdown HTML
Kenjutsu Iaijutsu katana ono ashigaru text markdown pairs html plain best en fr xx nowhere characters
"""
DIALOGS = (
    "export", "options", "replay", "import", "abilities", "dice", "edit", "add", "name", "initiative",
    "real dice", "rulings", "stance", "details", "rules", "medicine", "tea", "means", "past", "find",
)  # fmt: skip


def inside_the_dialog(text):
    """A dialog is the one box that has neither corner against an edge of the screen, nor of another box."""
    rows = text.splitlines()
    for top, row in enumerate(rows):
        if box := re.search("(?<=[^╮])╭[^╭]*?╮(?=[^╭]|$)", row):
            bottom = next(y for y in range(top, len(rows)) if rows[y][box.start() :].startswith("╰"))
            return "\n".join(each[box.start() : box.end()] for each in rows[top : bottom + 1])
    raise AssertionError(f"there is no dialog in:\n{text}")


def untranslated(text):
    without_made_up = re.sub(r"\b[Xx]+(Y|20)?\b", "", text)  # XkY and Roll20 keep their ends
    words = re.findall(r"(?<![0-9])(?:[A-Za-z][a-z]+|[A-Z]{2,})(?![0-9])", without_made_up)
    return set(words) - set(SAME_IN_ANY_LANGUAGE.split())


@pytest.mark.parametrize("mode", STOPS)
async def test_no_screen_bypasses_the_catalogue(mode, made_up, monkeypatch):
    async for name, text in tour(mode, monkeypatch):
        if name not in DIALOGS or name == "details":  # a narrow dialog cuts the words behind it
            assert not untranslated(text), text
        else:
            assert not untranslated(inside_the_dialog(text)), text


COMMANDS = """
odds 12k4 --tn 25 --raises 1 --penalty 3 --free-raises 1|odds 3k3u 6d10!k3
simulate 6k3|versus 6k3 5k3|table|table --tn 25
roll 6k3 luck --tn 25 --log Zzz|log|score match|review match|attack Kaede Ogre|fight Kaede Ogre --tactics best
iaijutsu Kaede Daigo|party stealth Kaede Ogre --tn 15|improve Kaede attack --tn 20|characters Kaede|characters
odds|odds 6k|odds 6k3 --tn|odds 6k3 --tn Zzz|odds 6k3 --format Zzz|odds 6k3 --tnn|Zzz
characters Renjiro Suzu Yurei|fight Renjiro Yurei --wounds 3|attack Suzu Kaede --weapon Zzz|import nowhere
log Zzz|party stealth|score nowhere|dice
encounter Suzu --foe Goblin:2 --tactics smart --fights 9|encounter Suzu
"""


def test_no_command_bypasses_the_catalogue(made_up, rollkeep, monkeypatch):
    monkeypatch.setenv("ROLLKEEP_HOME", "home")
    shutil.copy(DATA / "match-format-1.json", "match")
    names = re.findall(r"^  (\w+)  ", rollkeep("--help").out, re.M)
    for command in (*re.split(r"[|\n]", COMMANDS.strip()), "--help", *(f"{name} --help" for name in names)):
        result = rollkeep(*command.split())
        text = re.sub(
            rf"rollkeep [^\[\n]*|--[a-z-]+|^  ({'|'.join(names)})  ", "", result.out + result.err, flags=re.M
        )
        assert not untranslated(text), text
    page = rollkeep("simulate", "6k3", "--format", "html").out
    assert not untranslated(re.sub(r"<style.*style>|<[^>]*>|&\w+;", " ", page, flags=re.S))
