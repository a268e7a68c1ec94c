"""An iaijutsu duel, to first blood: the Assessment, the Focus, then the Strike."""

from dataclasses import dataclass
from typing import NamedTuple

from rollkeep.base import checked_flag, checked_instance
from rollkeep.combat.character.character import Character, checked_wounds
from rollkeep.combat.character.warnings import require_clear_for_a_fight
from rollkeep.combat.rules.contests import Roller
from rollkeep.combat.rules.duel import MARGIN_TO_WIN_THE_ASSESSMENT, centered, focus_pool, focus_step
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import MOST_RAISES, Target
from rollkeep.probability import PRECISION, Odds, beats


@dataclass(frozen=True)
class Duel:
    """This is a duel as the first sees it. `iaijutsu` makes it. `kharmic` to `undecided` add up to 1.

    Pairs hold the first's figure, then the second's: the chance to win the Assessment, to strike
    first, and to hit with no free raise, and the pools of the three stages.
    """

    assessment: tuple[float, float]
    strikes_first: tuple[float, float]
    hits: tuple[float, float]
    kharmic: float
    win: float
    lose: float
    undecided: float
    pools: tuple[tuple[Pool, Pool, Pool], tuple[Pool, Pool, Pool]]


class _Duellist(NamedTuple):
    assessment: Pool
    focus: Pool
    strike: Pool
    armor_tn: int
    focus_after_a_won_assessment: Pool
    focus_step: int  # the margin of Focus that strikes first, and then each that gives a free raise

    @property
    def pools(self) -> tuple[Pool, Pool, Pool]:
        return self.assessment, self.focus, self.strike


class _Chances(NamedTuple):
    """These are the chances of one duellist."""

    wins_the_assessment: float
    strikes_first: float
    strikes_first_and_hits: float
    hits_without_raises: float

    @property
    def strikes_first_and_misses(self) -> float:
        return max(0.0, self.strikes_first - self.strikes_first_and_hits)


def iaijutsu(
    first: Character, second: Character, center: bool = True, *, wounds: int = 0, their_wounds: int = 0
) -> Duel:
    """The duel between two characters who spend no Void.

    Args:
        first: The duellist whose win is called `win`.
        second: The other.
        center: Whether both have the bonus of the Center stance.
        wounds: Those of the first. Their penalty comes off each of the three rolls.
        their_wounds: Those of the second.

    Returns:
        The chances at each stage, and of each outcome.

    Raises:
        RollkeepError: A duellist is not a `Character` or is Down, or `center` is neither true nor false.
    """
    center = checked_flag("center", center)
    me = _duellist(first, center, wounds)
    them = _duellist(second, center, their_wounds)
    mine = _chances(me, them)
    theirs = _chances(them, me)

    # Whoever strikes first and misses is struck at in turn.
    my_answer_hits = theirs.strikes_first_and_misses * mine.hits_without_raises
    my_answer_misses = theirs.strikes_first_and_misses * (1 - mine.hits_without_raises)
    their_answer_hits = mine.strikes_first_and_misses * theirs.hits_without_raises
    their_answer_misses = mine.strikes_first_and_misses * (1 - theirs.hits_without_raises)
    return Duel(
        assessment=(mine.wins_the_assessment, theirs.wins_the_assessment),
        strikes_first=(mine.strikes_first, theirs.strikes_first),
        hits=(mine.hits_without_raises, theirs.hits_without_raises),
        kharmic=max(0.0, 1 - (mine.strikes_first + theirs.strikes_first)),
        win=mine.strikes_first_and_hits + my_answer_hits,
        lose=theirs.strikes_first_and_hits + their_answer_hits,
        undecided=my_answer_misses + their_answer_misses,
        pools=(me.pools, them.pools),
    )


def _duellist(character: Character, center: bool, wounds: int) -> _Duellist:
    require_clear_for_a_fight(checked_instance("duellist", character, Character))
    at_first = Roller(character, checked_wounds(character, wounds))
    later = centered(at_first) if center else at_first
    return _Duellist(
        assessment=at_first.in_a_contest("assessment"),
        focus=focus_pool(later, has_won_the_assessment=False),
        strike=later.in_a_contest("strike"),
        armor_tn=character.profile.armor_tn,
        focus_after_a_won_assessment=focus_pool(later, has_won_the_assessment=True),
        focus_step=focus_step(later),
    )


def _chances(me: _Duellist, them: _Duellist) -> _Chances:
    i_win_it = beats(odds(me.assessment), odds(them.assessment), MARGIN_TO_WIN_THE_ASSESSMENT)
    they_win_it = beats(odds(them.assessment), odds(me.assessment), MARGIN_TO_WIN_THE_ASSESSMENT)
    nobody_wins_it = max(0.0, 1 - (i_win_it + they_win_it))
    focus_after_the_assessment = [
        (i_win_it, me.focus_after_a_won_assessment, them.focus),
        (they_win_it, me.focus, them.focus_after_a_won_assessment),
        (nobody_wins_it, me.focus, them.focus),
    ]

    strike = odds(me.strike)
    strikes_first = 0.0
    strikes_first_and_hits = 0.0
    for share, my_focus, their_focus in focus_after_the_assessment:
        chances = _free_raises_won(odds(my_focus), odds(their_focus), me.focus_step)
        for free_raises, chance in enumerate(chances):
            tn = Target(them.armor_tn, free_raises=free_raises).to_meet(me.strike)
            strikes_first_and_hits += share * chance * strike.at_least(tn)
        strikes_first += share * beats(odds(my_focus), odds(their_focus), me.focus_step)
    return _Chances(i_win_it, strikes_first, strikes_first_and_hits, strike.at_least(them.armor_tn))


def _free_raises_won(my_focus: Odds, their_focus: Odds, step: int) -> list[float]:
    """This gives the chance to strike first with no free raise, with one, and so on: one for each step."""
    chances = []
    margin = step
    this_many_or_more = beats(my_focus, their_focus, margin)
    for _ in range(MOST_RAISES):
        margin += step
        more = beats(my_focus, their_focus, margin)
        chances.append(this_many_or_more - more)
        if more < PRECISION:
            break
        this_many_or_more = more
    return chances
