from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollkeep import NotationError, Pool, parse
from rollkeep.dice.notation import read_request, split_pools
from tests.samples import pools

SPELLINGS = {
    Pool(
        6, 3
    ): "6k3|6g3|6 K 3|6d10!!k3|6d10!k3|6d10e10k3|6d10k3x>=10|6d10kh3x10|6d10k3!|６Ｋ３|\ufeff6k3\r\n|6\xa0k3",
    Pool(6, 3, 9): "6k3x9|6k3m|6k3e9|6d10k3x>=9|6d10!9k3|6d10!>=9k3|6d10!k3m|6k3×9",
    Pool(6, 3, emphasis=True): "6k3e|e6k3|6d10r1k3x>=10|6d10!!ro1k3",
    Pool(6, 3, None): "6k3u|u6k3|6d10k3",
    Pool(6, 3, bonus=5): "6k3+5|6k3+2+3|6k3＋５",
    Pool(6, 3, bonus=-2): "6k3-2|6k3−2|6k3 – 2",
    Pool(7, 3): "6k3+1k0",
    Pool(7, 4, bonus=5): "6k3+1k1+5|6k3+5+1g1",
    Pool(5, 3): "6k3-1k0",
    Pool(6, 3, 9, True): "6k3x9e|6k3em|e6k3x9",
    Pool(8, 4, 10, True, 7): "8k4e + 7|8k4+7e",
}


@pytest.mark.parametrize(
    ("text", "pool"), [(t, p) for p, texts in SPELLINGS.items() for t in texts.split("|")]
)
def test_every_spelling(text, pool):
    assert parse(text) == pool


def test_the_spelling_that_is_written():
    assert str(Pool(8, 4, 9, True, 7)) == "8k4x9e+7"


@pytest.mark.parametrize(
    ("text", "reroll"), [("6k3", 8), ("6k3e", 8), ("6k3m", 9), ("6k3!", 10), ("6d10k3", None)]
)
def test_a_default_threshold_applies_only_if_the_pool_does_not_say(text, reroll):
    assert parse(text, reroll=8).reroll == reroll


@pytest.mark.parametrize(
    ("text", "position", "cause"),
    [
        ("", 0, "empty"),
        ("k3", 0, "number of dice"),
        ("6", 1, "keep are missing"),
        ("6k", 2, "keep is missing"),
        ("4d6k3", 2, "ten-sided"),
        ("0k3", 0, "no dice are left to roll"),
        ("3k0", 2, "no dice are left to keep"),
        ("3k2-3k0", 3, "no dice are left to roll"),
        ("6k3x2", 4, "from 3 to 10"),
        ("6k3e11", 4, "from 3 to 10"),
        ("6k3ux9", 4, "unskilled"),
        ("6k3x8m", 5, "both 8 and 9"),
        ("6k3k2", 3, "twice"),
        ("6 k 3  q", 7, '"q" is not understood'),
        ("6k3 emphasys", 6, "not understood"),
        ("/r 6d10 k3 t8", 11, '"t8" is not understood'),
        ("/roll (Attack) 6d10 k0", 21, "no dice are left to keep"),
        ("6k3²", 3, "not understood"),
        ("6d10k3r2", 6, "not understood"),
        ("6d10!>8k3", 5, "bots differ"),
        ("6k3+1d6", 6, "ten-sided"),
        ("6k3-1d10", 3, "not taken away"),
        ("6k3+11d10", 3, "at most 10 dice can be added"),
        ("5d10+2d10k1", 9, "before them"),
        ("6k3 5", 4, r"try: 6k3\+5, 6k3 tn 5"),
        ("6 4d10 k3", 2, "try: 4d10k3"),
        ("6 3", 2, "try: 6k3"),
        ("1 0k3", 2, "try: 10k3"),
        ("6k3,5", 4, "do not join"),
        ("6k(3+1)", 2, "keep is missing"),
        ("[[6k3", 5, "closing"),
        ("6k3 vs 5k3", 7, "use versus"),
        ("6k3 tn 20+5", 9, "either"),
        ("6k3 tn 20 tn 25", 13, "one TN"),
        ("6k3 tn", 6, "missing"),
        ("3d10 d3", 6, "no dice are left to keep"),
        ("6k3+", 4, "number must follow"),
        ("101k3", 0, "at most 100"),
        ("6k3-1001", 3, "1,000"),
        ("6k3" + " " * 198, 200, "200 characters"),
    ],
)
def test_a_mistake_is_named_and_placed(text, position, cause):
    with pytest.raises(NotationError, match=cause) as raised:
        parse(text)
    assert raised.value.position == position


@given(pools())
def test_a_pool_written_reads_back(pool):
    assert parse(str(pool)) == pool


def read_or_refused(text):
    try:
        pool = parse(text)
    except NotationError as error:
        return 0 <= error.position <= len(text) and "\x1b" not in str(error)
    return parse(str(pool)) == pool


@given(st.text())
def test_any_text_is_read_or_refused(text):
    assert read_or_refused(text)


def test_near_misses_are_read_or_refused():
    random = Random(1)
    pieces = [*"0136kgdexum!+- >=İ９−\x1b", "10", "d10", "kh", "ro1", "6k3", "6k3", "999"]
    pieces += [
        "l",
        "o",
        "ie",
        "xo",
        "once",
        "luck",
        "sea",
        "+1d10",
        "tn",
        "vs",
        "r:",
        "#",
        "[",
        "]",
        "/r ",
        " ! ",
    ]
    for _ in range(20_000):
        text = "".join(random.choices(pieces, k=random.randint(1, 7)))
        assert read_or_refused(text), text


PASTES = {
    "5k3": "/r 5d10!!k3|/roll dice:5d10!!k3|5d10 ie10 k3|5d10 e k3|5d10 ie10 d2|5d10!!dl2|5d10o10k3"
    "|[[/r 5d10!!k3]]"
    "|!roll 5k3|!r5k3|[[5k3]]|`5k3`|(5k3)|5k3 # stealth|5k3#luck|5k3 ! stealth|5k3 ! luck"
    "|5k3 ! 2 guards|5d10 ! k3"
    "|5d10 ! k3 ! sneak [up|5k3 !|roll 5 keep 3|5 garde 3|5d10 k3 explode",
    "10k3": "10d10 ! k3",
    "4k4": "4d10!!|/r 4d10!!|4d10 ie10|[[4d10!!]]",
    "4k4u": "4d10|4d10 ! stealth",
    "5k4+2": "4d10!!+1k0+2",
    "5k3u": "5k3 unskilled|Unskilled 5k3|5g3 sans compétence|5k3 (crippled)|5d10 k3 ! stealth",
    "6k3x9": "6d10!!>9k3|6k3 mastery|6g3 maîtrise|6g3 mai\u0302trise|6k3 ! 9|6d10 ie9 k3",
    "6k3e": "6d10!!k3e|6d10!!>10ro<1k3|6k3 emphasis|6g3 spécialisation|6d10 e r1 k3|6k3 ! e",
    "6k3ue": "6d10k3ue|6d10k3 emphasis",
    "6k3 once": "6d10xo10k3|6d10xok3|6k3x once|6g3 une fois|6d10k3 once",
    "6kl3": "6gl3|6d10o10l3|6d10!!kl3|6d10!!dh3|6 keep lowest 3|6k3 lowest|6g3 plus bas",
    "5k3+2d10": "5k3+1d10+d10|5k3 + 2D10",
    "12k6 sea": "12k6 7th Sea|12g6 mer|sea 12k6",
    "7kl3x9e+1d10+2 once luck sea": "/r [[7d10!!>9kl3 ro<1 +2 +1d10]] SEA chance once # all of it",
}


@pytest.mark.parametrize(
    ("text", "written"), [(t, w) for w, texts in PASTES.items() for t in texts.split("|")]
)
def test_what_players_paste(text, written):
    assert str(parse(text)) == written


@pytest.mark.parametrize(
    ("text", "written", "comment"),
    [
        ("/r 6d10!!k3 stealth", "6k3", "stealth"),
        ("/r 6k3 melee", "6k3", "melee"),
        ("/r 6d10!!k3 + 5 Goro's attack vs the ogre!", "6k3+5", "Goro's attack vs the ogre!"),
        ("/r 6k3 emphasis discrétion", "6k3e", "discrétion"),
        ("[[6d10!!k3]] to hit", "6k3", "to hit"),
        ("4d10!! ! stealth", "4k4", "stealth"),
        ("6d10!!k3[stealth]", "6k3", "stealth"),
        ("[[6d10!!k3[Kenjutsu 3]+5[bonus]]]", "6k3+5", "Kenjutsu 3 bonus"),
        ("6k3[luck][stealth]", "6k3 luck", "stealth"),
        ("/roll (Attack) 6d10 ie10 k3", "6k3", "Attack"),
    ],
)
def test_words_for_the_other_players_are_passed_over_with_a_note(text, written, comment):
    request = read_request(text)
    assert (str(request.pool), request.comment) == (written, comment)
    assert request.notes[-1].startswith(f'"{comment[:24]}')
    assert request.notes[-1].endswith("is taken as a comment.")


@pytest.mark.parametrize(
    ("text", "tn", "raises"),
    [
        ("8k5 tn:25 r:2", 25, 2),
        ("8k5 vs 25", 25, None),
        ("TN 25 8k5", 25, None),
        ("8g5 ND 25, 2 augmentations", 25, 2),
        ("!roll 8k5 (TN=25) raises 1 # jump", 25, 1),
    ],
)
def test_a_tn_and_raises_come_along(text, tn, raises):
    assert read_request(text)[:3] == (Pool(8, 5), tn, raises)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("6d10!k3", "6d10!!k3"),
        ("6d10e10k3", "separate die"),
        ("6d10k3x9", "6d10!!>9k3"),
        ("6d10k3", "do not explode"),
        *((text, None) for text in ("6d10!!k3", "6k3x9", "6d10o10k3", "6d10k3u")),
    ],
)
def test_a_note_says_when_a_bot_would_roll_something_else(text, note):
    assert [note in each for each in read_request(text).notes] == ([True] if note else [])


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        ("6d10o10h3", ["In Orokos, h3 counts the dice that reach 3"]),
        ("6d10o10k3!", ["In Orokos, a final ! only lists the dice"]),
        ("6d10k3!", ["into a separate die.", "In Orokos, a final ! only lists the dice"]),
        ("6d10 e k3", ["and Dice Maiden only once"]),
        ("6d10 e10 k3", ["and Dice Maiden only once"]),
        ("6d10 ie10 k3", ["into a separate die."]),
        ("6d10 e d3", ["and Dice Maiden only once", "after the extra dice join, so may keep over 3"]),
        ("6d10!!d3", []),
        ("6d10!!kh3", []),
    ],
)
def test_a_note_says_what_the_tool_would_do_and_the_reading_is_the_games(text, notes):
    request = read_request(text)
    assert request.pool == Pool(6, 3)
    for note, part in zip(request.notes, notes, strict=True):
        assert part in note


@pytest.mark.parametrize("text", ["6d10!k3", "6d10 e k3", "6d10k3"])
def test_a_note_that_recommends_two_marks_names_the_tool_that_has_them(text):
    (note,) = read_request(text).notes
    assert "6d10!!k3" in note
    assert "Roll20" in note


@pytest.mark.parametrize(
    "pools",
    [
        "6k3 + 1k1|5 k 3",
        "6k3 e|5k3",
        "8k5 tn 25|7k4 luck",
        "/r 6d10 ie10 k3|[[5k3]]",
        "6k3 # or 5k3",
        "6k3 25",
        "4d10!!|4k4|4d10",
        "6d10 e9k3|6d10 e 9 k 3|6d10ro1 ! 9k3|4d10!! luck|5k3",
        "/r 6d10!!k3 stealth|5k3",
    ],
)
def test_pools_that_a_shell_split(pools):
    assert split_pools(pools.replace("|", " ").split()) == pools.split("|")


def test_pastes_in_quotes_stay_apart():
    pastes = ["/r 6d10!!k3 stealth", "/roll (Attack) 6d10 ie10 k3", "6d10!!k3[stealth]", "4d10!!", "4k4"]
    assert split_pools(pastes) == pastes
