"""How each mark of a pool may be spelt, in English, in French and for the dice bots.

These patterns are matched in folded text, which has no capital or accent. It has a space only between
two digits, so `7th Sea` is `7thsea`, and `TN 25 2 raises` is `tn25 2raises`.
"""


def _one_of(*patterns: str) -> str:
    return "(?:" + "|".join(patterns) + ")"


_NUMBER = "(?P<number>[0-9]+)"
_NUMBER_OR_NOTHING = "(?P<number>[0-9]*)"  # the reader names the mistake if it is missing
_SIGN = "(?P<sign>[+-])"
_THRESHOLD = "(?P<threshold>[0-9]+)"

_RAISES_WORD = _one_of("raises?", "augmentations?", "aug")

# The number of dice: the `6` of `6k3`, and the `d10` of `6d10`.
DICE = " ?[0-9]+"
SIDES = "d(?P<sides>[0-9]*)"

# Effects.
UNSKILLED = _one_of(
    "unskilled", "untrained", "crippled", "sanscompetence", "nonqualifiee?", "inexperimentee?"
)
MASTERY = _one_of("mastery", "maitrise")
EMPHASIS = _one_of("emphasis", "emphase", "speciali[sz]ation", "specialite")
REROLL_ONES = "ro?" + _one_of("<=", "<", "=", "") + "1(?![0-9])"  # r1, ro<1: an emphasis, for a bot
ONCE = _one_of("once", "unefois", "uneseulefois")
LUCK = _one_of("lucky?", "chance")
_MER = "mer(?!o?1)"  # `mer1` is the marks m, e and r1
SEA = _one_of("sea", " ?7thsea", _MER, f" ?7e{_MER}", f"septieme{_MER}")

# The flags of the bots that are made for this game: `!nr`, `!no10s`; `!rv9`; `!e`.
FLAG_UNSKILLED = "!" + _one_of("nr", "no10s")
FLAG_THRESHOLD = f"!rv{_THRESHOLD}"
FLAG_EMPHASIS = f"!e(?!mphas|xplo|>|[0-9]+(?![0-9]|{_RAISES_WORD}))"  # not the start of `explode` or `e9`
FLAG_AS_TYPED = r"!(?:nr|no10s|rv[0-9]+|e)\b"  # before the spaces are gone

# What comes along with a pool: `tn:25`, `vs 25`; `r:2`, `raises 2`, `2 raises`.
VERSUS = _one_of(r"vs\.?", "versus", "against", "contre")
_TN_WORD = _one_of("tn", "nd")
TN = _one_of(f"{VERSUS}{_TN_WORD}?", _TN_WORD) + "[:=]?(?P<number>-?[0-9]+)?"
RAISES = _one_of("r[:=]", f"{_RAISES_WORD}[:=]?") + _NUMBER
RAISES_NUMBER_FIRST = f" ?{_NUMBER}{_RAISES_WORD}"

# The dice to keep: `k3`, `keep the best 3`; `kl3`, `garde les plus bas 3`; `l3`; `lowest`; `dl2`.
KEEP = _one_of("keep(?:the)?(?:best|highest)?", "kh", "k", "h(?=[0-9])", "garder?", "g") + _NUMBER_OR_NOTHING
KEEP_LOWEST = (
    _one_of("keep", "k", "garder?", "g")
    + _one_of("the", "les?", "")
    + _one_of("lowest", "plusbas", "bas", "l")
    + _NUMBER_OR_NOTHING
)
KEEP_LOWEST_FOR_OROKOS = f"l{_NUMBER}"
LOWEST = _one_of("lowest", "lesplusbas", "plusbas")
DROP = _one_of("drop", "d") + "(?P<which>[lh]?)" + _NUMBER

# Explosions. Some bots mean a separate die by theirs, and `bots.py` says so in a note.
EXPLODE_WORD = _one_of("explod(?:es?|ing)", "explos(?:ifs?|ion|ent|e)", "relance")
_EQUALS_TEN = "=(?=10)"  # `=9` would leave the 10 out
EXPLODE = EXPLODE_WORD + _one_of("on(?!ce)", "sur", "") + f"{_THRESHOLD}?"  # explode on 9
EXPLODE_FOR_ROLL20 = f"!!(?:{_one_of('>=', '>', _EQUALS_TEN, '')}{_THRESHOLD})?"  # !!, !!>9
EXPLODE_FOR_OROKOS = f"o{_THRESHOLD}"  # o10
EXPLODE_ONCE = f"xo(?!nce)(?:(?:>=)?{_THRESHOLD})?"  # xo, xo>=9
EXPLODE_APART = (
    _one_of("!", "x", "ie", "e(?=[0-9]|>=)")  # a bare `e` is an emphasis
    + f"(?:{_one_of('>=', _EQUALS_TEN, '')}{_THRESHOLD})?"
)

# What is added: `+2d10`; `+5`, `-1k0`.
ADDED_DICE = f"{_SIGN}{_NUMBER_OR_NOTHING}d(?P<sides>[0-9]+)"
BONUS = f"{_SIGN}{_NUMBER_OR_NOTHING}(?:[kg](?P<kept>[0-9]+))?"
