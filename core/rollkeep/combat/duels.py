"""An iaijutsu duel, to first blood."""

from dataclasses import dataclass

from rollkeep.base import checked_flag, checked_instance
from rollkeep.combat.character import Character
from rollkeep.dice.exact import odds
from rollkeep.dice.pool import Pool
from rollkeep.dice.raises import MOST_RAISES, RAISE, Target
from rollkeep.probability import PRECISION, beats

_ASSESSMENT_MARGIN = 10
_FOCUS_MARGIN = 5


@dataclass(frozen=True)
class Duel:
    """A duel, seen by the first duellist. Made by `iaijutsu`. `kharmic` to `undecided` add up to 1.

    Pairs hold the first's figure, then the second's: the chance to gain +1k1 from the Assessment, to strike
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


def iaijutsu(first: Character, second: Character, center: bool = True) -> Duel:
    """The duel between two unhurt characters who spend no Void, by default in the Center stance."""
    center = checked_flag("center", center)
    pools = _pools(first, center), _pools(second, center)
    assessing, focusing, striking = zip(*pools, strict=True)
    armor_tns = second.profile.armor_tn, first.profile.armor_tn
    reads = [beats(odds(assessing[side]), odds(assessing[1 - side]), _ASSESSMENT_MARGIN) for side in (0, 1)]
    hits = [odds(striking[side]).at_least(armor_tns[side]) for side in (0, 1)]

    leads, first_blood = [0.0, 0.0], [0.0, 0.0]
    for reader, share in ((0, reads[0]), (1, reads[1]), (None, max(0.0, 1 - sum(reads)))):
        focus = [odds(pool.plus(1, 1) if side == reader else pool) for side, pool in enumerate(focusing)]
        for side in (0, 1):
            reaching = beats(focus[side], focus[1 - side], _FOCUS_MARGIN)
            leads[side] += share * reaching
            for free in range(MOST_RAISES):
                tn = Target(armor_tns[side], free_raises=free).to_meet(striking[side])
                beyond = beats(focus[side], focus[1 - side], _FOCUS_MARGIN + RAISE * (free + 1))
                first_blood[side] += share * (reaching - beyond) * odds(striking[side]).at_least(tn)
                if (reaching := beyond) < PRECISION:
                    break
    missed = [max(0.0, leads[side] - first_blood[side]) for side in (0, 1)]
    win, lose = (first_blood[side] + missed[1 - side] * hits[side] for side in (0, 1))
    undecided = missed[0] * (1 - hits[1]) + missed[1] * (1 - hits[0])
    return Duel(
        (reads[0], reads[1]),
        (leads[0], leads[1]),
        (hits[0], hits[1]),
        max(0.0, 1 - sum(leads)),
        win,
        lose,
        undecided,
        pools,
    )


def _pools(duellist: Character, center: bool) -> tuple[Pool, Pool, Pool]:
    bonus = (1, 1, checked_instance("duellist", duellist, Character).void) if center else ()
    return (
        duellist.pool("assessment"),
        duellist.pool("focus").plus(*bonus),
        duellist.pool("strike").plus(*bonus),
    )
