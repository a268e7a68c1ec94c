"""The kinds of mistake that a French sentence may not have."""

import re

import pytest

from rollkeep_tui.present.common import language
from tests import catalogues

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
        r"(gagne|tombe|meurt|coupe) à \{",  # a chance is not where something happens
    ],
)
def test_no_sentence_has(mistake):
    without_formats = (re.sub(r"(\{\w+)[:!][^}]*\}", r"\1}", text) for text in sentences())
    assert [text for text in without_formats if re.search(mistake, text) and text != OF_TWO_FACES] == []


def test_the_headings_of_the_help_have_their_space(rollkeep):
    headings = re.findall(r"^\w.*:$", rollkeep("--lang", "fr", "--help").out, re.M)
    assert headings == [f"{word}\N{NO-BREAK SPACE}:" for word in ("Options", "Commandes", "Exemples")]


def test_a_noun_after_a_mean_is_singular_under_two():
    in_one_form = [message.string for message in catalogues.read("fr") if not message.pluralizable]
    assert [text for text in in_one_form if re.search(r"\.\df\} \w+s\b", text)] == []

    language.use(language.Language("fr"))
    template = "Deals most: {plan} ({wounds:.1f} wounds)."
    endings = [
        language.tr_counted(template, template, language.count_of(mean), plan="", wounds=mean).split("(")[1]
        for mean in (0.1, 1.94, 1.96)
    ]
    assert endings == ["0,1 blessure).", "1,9 blessure).", "2,0 blessures)."]
