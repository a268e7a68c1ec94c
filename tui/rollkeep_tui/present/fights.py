"""A whole fight, in words, tables and a chart."""

from collections.abc import Mapping

from rollkeep.base import Phrase
from rollkeep.combat import (
    WOUND_RANK_NAMES,
    Character,
    Fight,
    Matchup,
    Pair,
    Plan,
    Stance,
    Tactics,
    rank_index,
)
from rollkeep_tui.present.characters import short_name
from rollkeep_tui.present.chart.line_chart import LineChart
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.table import Row, Table
from rollkeep_tui.present.wording import clip, percent

LEAST_MAP_SIZE = 6

_TACTICS = {Tactics.PLAIN: Phrase("plain"), Tactics.BEST: Phrase("best")}
_LEFT_UNFOLLOWED = 1e-8  # the solver stops following so little, which is not really undecided
_FEWEST_ROUNDS_CHARTED = 5
_SHARE_OF_ENDS_CHARTED = 0.995
_LONGEST_NAME_OVER_THE_MAP = 8


def fight_report(pair: Pair, fights: Mapping[Matchup, Fight], chosen: Matchup) -> Report[Matchup]:
    """The table has every fight. All the rest is about the chosen one."""
    fight = fights[chosen]
    header = (tr("tactics"), *map(short_name, pair), tr("undecided"), tr("rounds"))
    rows = [_row(matchup, each) for matchup, each in fights.items()]
    return Report(
        _answer(pair, fight),
        table=Table(header, rows, keys=list(fights)),
        notes=[_wounds_of_winners(pair, fight)],
        chart=_chart(pair, fight),
    )


def plan_map(
    pair: Pair, fight: Fight, rows: int = LEAST_MAP_SIZE, columns: int = LEAST_MAP_SIZE
) -> Report[None]:
    """The first fighter's best plan, at evenly spread wounds of both."""
    their_wounds = _spread_wounds(pair.second, columns)
    plans = [
        [str(mine), *(_plan_letters(fight.plan(mine, theirs)) for theirs in their_wounds)]
        for mine in _spread_wounds(pair.first, rows)
    ]
    title = tr(
        "Best plan by wounds: {first} ↓, {second} →",
        first=clip(pair.first.name, _LONGEST_NAME_OVER_THE_MAP),
        second=clip(pair.second.name, _LONGEST_NAME_OVER_THE_MAP),
    )
    legend = tr("A Attack, F Full Attack,\nf Feint, +n Increased Damage")
    return Report(title, table=Table(["↓ →", *map(str, their_wounds)], plans), notes=[legend])


def _answer(pair: Pair, fight: Fight) -> str:
    names = {"first": short_name(pair.first), "second": short_name(pair.second)}
    if fight.rounds is None:
        return tr("Neither {first} nor {second} can hurt the other: it is undecided.", **names)
    return tr(
        "{first} wins {win} of fights and {second} {lose}. {first} acts first in {initiative}.",
        win=percent(fight.win),
        lose=percent(fight.lose),
        initiative=percent(fight.initiative, 0),
        **names,
    )


def _row(matchup: Matchup, fight: Fight) -> Row:
    return (
        " / ".join(say(_TACTICS[tactics]) for tactics in matchup),
        percent(fight.win),
        percent(fight.lose),
        percent(fight.undecided if fight.undecided > _LEFT_UNFOLLOWED else 0),
        "-" if fight.rounds is None else say(fight.rounds, ".1f"),
    )


def _wounds_of_winners(pair: Pair, fight: Fight) -> str:
    lines = [
        tr(
            "{name} wins with {mean:.1f} wounds on average (median: {rank}).",
            name=short_name(fighter),
            mean=wounds.mean,
            rank=_wound_rank(fighter, wounds.median),
        )
        for fighter, wounds in zip(pair, fight.wounds_of_winner, strict=True)
        if wounds
    ]
    return "\n".join(lines)


def _wound_rank(fighter: Character, wounds: int) -> str:
    """Ranks that a sheet gives have no names, only penalties."""
    if fighter.wound_ranks:
        return f"+{fighter.penalty(wounds)}"
    return say(WOUND_RANK_NAMES[rank_index(fighter.profile.wound_ranks, wounds)])


def _chart(pair: Pair, fight: Fight) -> LineChart:
    """From before the first round, until nearly every fight that will end has ended."""
    nearly_all = _SHARE_OF_ENDS_CHARTED * (fight.win + fight.lose)
    rounds_short_of_that = sum(mine + theirs < nearly_all for mine, theirs in fight.won_by)
    charted = fight.won_by[: max(_FEWEST_ROUNDS_CHARTED, rounds_short_of_that + 1)]
    my_wins = [0.0, *(mine for mine, _ in charted)]
    their_wins = [0.0, *(theirs for _, theirs in charted)]
    names = tuple(map(short_name, pair))
    return LineChart((my_wins, their_wins), names, up=tr("% won by then"), across=tr("round"), first_step=0)


def _spread_wounds(fighter: Character, count: int) -> list[int]:
    """Up to `count` numbers of wounds, from none to the most."""
    return sorted({round(step * fighter.most_wounds / (count - 1)) for step in range(count)})


def _plan_letters(plan: Plan) -> str:
    # NOTE: the letters of the map of plans, for Attack, Full Attack and Feint.
    attack, full_attack, feint = tr("A F f").split()
    letters = full_attack if plan.stance is Stance.FULL_ATTACK else attack
    if plan.feint:
        letters += feint
    if plan.increased_damage:
        letters += f"+{plan.increased_damage}"
    return letters
