from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollkeep import NotationError, Pool, parse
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
        ("6k3²", 3, "not understood"),
        ("6d10k3r2", 6, "not understood"),
        ("6d10!>8k3", 5, "not understood"),
        ("6k3+1d10", 5, "not understood"),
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
    for _ in range(20_000):
        text = "".join(random.choices(pieces, k=random.randint(1, 7)))
        assert read_or_refused(text), text
