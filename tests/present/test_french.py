"""The kinds of mistake that a French sentence may not have."""

import re

import pytest

from rollkeep_tui.present import language
from tests import catalogues
from tests.app.driving import running

A_NAME = r"\{(name|other|attacker|target|first|second|lucky)\}"
OF_TWO_FACES = "la relance ne peut pas partir à la fois de {first} et de {second}"


def sentences():
    for message in catalogues.read("fr"):
        if message.id:
            yield from message.string if message.pluralizable else [message.string]


@pytest.mark.parametrize(
    "mistake",
    [
        rf"(?i)\b(de|que|le|la|ne|se|si|lorsque) {A_NAME}",  # which would need an elision before Aiko
        rf"{A_NAME} (est|n'est|reste|seul)\b(?! hors de combat)",  # or a gender
        r" [%:;?!»]|« ",  # a space at which a line could break
        r"\w[:;?»]",  # no space
        r"[<>≤≥] \{",  # a sign in place of words
        r"rejet|espère",
    ],
)
def test_no_sentence_has(mistake):
    without_formats = (re.sub(r"(\{\w+)[:!][^}]*\}", r"\1}", text) for text in sentences())
    assert [text for text in without_formats if re.search(mistake, text) and text != OF_TWO_FACES] == []


def test_the_headings_of_the_help_have_their_space(rollkeep):
    headings = re.findall(r"^\w.*:$", rollkeep("--lang", "fr", "--help").out, re.M)
    assert headings == [f"{word}\N{NO-BREAK SPACE}:" for word in ("Options", "Commandes", "Exemples")]


async def test_all_seven_tabs_fit_in_80_columns():
    language.use(language.Language("fr"))
    async with running() as user:
        assert (
            user.words("TabBar")
            == "1 Graphique 2 Augmentations 3 Et si 4 Comparer 5 Opposition 6 Tableau 7 Tirage"
        )
        await user.click_on("7 Tirage")
        assert "Lancez 6g3" in user.words()
