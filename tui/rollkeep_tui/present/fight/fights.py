"""A whole fight, in words, a table and a chart."""

from collections.abc import Iterator, Mapping

from rollkeep.combat import Character, Fight, Tactics
from rollkeep.combat.analysis.fight.fights import start_of
from rollkeep.combat.character.character import Pair
from rollkeep.combat.gamedata.wound_ranks import WOUND_RANK_NAMES, rank_index
from rollkeep.combat.rules.fear import fear_faced
from rollkeep.combat.rules.plans import Matchup
from rollkeep_tui.present.character.names import names_of
from rollkeep_tui.present.common.chart.line_chart import LineChart
from rollkeep_tui.present.common.language import count_of, say, tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow, Tone
from rollkeep_tui.present.common.wording import percent

_LEFT_UNFOLLOWED = 1e-8  # the solver stops following so little, which is not really undecided
_FEWEST_ROUNDS_CHARTED = 5
_SHARE_OF_ENDS_CHARTED = 0.995


def fight_report(pair: Pair, fights: Mapping[Matchup, Fight], chosen: Matchup) -> Report[Matchup]:
    """The table has every fight, and the introduction explains it. All the rest is about the chosen one."""
    fight = fights[chosen]
    header = (tr("tactics"), *names_of(pair), tr("undecided"), tr("rounds"))
    rows = [_row(pair, matchup, each) for matchup, each in fights.items()]
    return Report(
        _answer(pair, chosen, fight),
        introduction=tr("Plain: Attack, with no raises. Best: whichever plan wins most, at every turn."),
        table=Table(header, rows, keys=list(fights)),
        notes=[how_it_goes(pair, fight)],
        chart=_chart(pair, fight),
    )


def in_short(pair: Pair, plain: Fight) -> str:
    if plain.rounds is None:
        return _answer(pair, Matchup(Tactics.PLAIN, Tactics.PLAIN), plain)
    first, _ = names_of(pair)
    return tr("With plain tactics, {name} wins {win} of fights.", name=first, win=percent(plain.win))


def tactics_table(pair: Pair, fights: Mapping[Matchup, Fight]) -> Table[None]:
    """Each way of fighting has a bar of the first fighter's wins."""
    first, _ = names_of(pair)
    rows = [(_tactics_in_words(pair, matchup), percent(fight.win)) for matchup, fight in fights.items()]
    wins = [fight.win for fight in fights.values()]
    return Table((tr("tactics"), first), rows, meters=wins, tones=[Tone.FIRST_SIDE] * len(rows))


def _answer(pair: Pair, matchup: Matchup, fight: Fight) -> str:
    first, second = names_of(pair)
    if fight.rounds is None:
        return tr(
            "Neither {first} nor {second} can hurt the other: it is undecided.", first=first, second=second
        )
    result = tr(
        "{first} wins {win} of fights and {second} {lose}",
        first=first,
        second=second,
        win=percent(fight.win),
        lose=percent(fight.lose),
    )
    if name := _who_alone_plays_best(pair, matchup):
        return tr("If only {name} plays best, {result}.", name=name, result=result)
    if matchup.mine is Tactics.BEST:
        return tr("With the best tactics, {result}.", result=result)
    return tr("With plain tactics, {result}.", result=result)


def _row(pair: Pair, matchup: Matchup, fight: Fight) -> TableRow:
    return (
        _tactics_in_words(pair, matchup),
        percent(fight.win),
        percent(fight.lose),
        percent(fight.undecided if fight.undecided > _LEFT_UNFOLLOWED else 0),
        "-" if fight.rounds is None else say(fight.rounds, ".1f"),
    )


def _tactics_in_words(pair: Pair, matchup: Matchup) -> str:
    if name := _who_alone_plays_best(pair, matchup):
        return tr("{name} plays best", name=name)
    return tr("both play best") if matchup.mine is Tactics.BEST else tr("both play plain")


def _who_alone_plays_best(pair: Pair, matchup: Matchup) -> str | None:
    if matchup.mine is matchup.theirs:
        return None
    return names_of(pair)[matchup.index(Tactics.BEST)]


def how_it_goes(pair: Pair, fight: Fight) -> str:
    names = names_of(pair)
    lines = [
        *_how_it_starts(pair, fight),
        tr("{name} acts first in {chance} of fights.", name=names[0], chance=percent(fight.initiative, 0)),
    ]
    for name, fighter, wounds in zip(names, pair, fight.wounds_of_winner, strict=True):
        if wounds:
            lines.append(
                tr_counted(
                    "{name} wins with {mean:.1f} wounds on average (median: {rank}).",
                    "{name} wins with {mean:.1f} wounds on average (median: {rank}).",
                    count_of(wounds.mean),
                    name=name,
                    mean=wounds.mean,
                    rank=_wound_rank(fighter, wounds.median),
                )
            )
    return "\n".join(lines)


def _how_it_starts(pair: Pair, fight: Fight) -> Iterator[str]:
    start = start_of(fight)
    fears = (fear_faced(pair.first, pair.second), fear_faced(pair.second, pair.first))
    starts = zip(names_of(pair), pair, start.wounds, start.void_points, fears, start.afraid, strict=True)
    for name, fighter, wounds, void_points, fear, afraid in starts:
        if wounds:
            yield tr_counted(
                "{name} starts with {count} wound.", "{name} starts with {count} wounds.", wounds, name=name
            )
        if void_points < fighter.profile.void_points:
            yield tr_counted(
                "{name} has {count} Void point.", "{name} has {count} Void points.", void_points, name=name
            )
        if fear:
            chance = percent(afraid, 0)
            yield tr(
                "{name} gives in to Fear {fear} in {chance} of fights.", name=name, fear=fear, chance=chance
            )


def _wound_rank(fighter: Character, wounds: int) -> str:
    """Ranks that a sheet gives have no names, only penalties."""
    if not fighter.wound_ranks:
        return say(WOUND_RANK_NAMES[rank_index(fighter.profile.wound_ranks, wounds)])
    if penalty := fighter.penalty(wounds):
        return tr("a +{penalty} penalty", penalty=penalty)
    return tr("no penalty")


def _chart(pair: Pair, fight: Fight) -> LineChart:
    """The chart runs from before the first round, until nearly every fight that will end has ended."""
    nearly_all = _SHARE_OF_ENDS_CHARTED * (fight.win + fight.lose)
    rounds_short_of_that = sum(mine + theirs < nearly_all for mine, theirs in fight.won_by)
    charted = fight.won_by[: max(_FEWEST_ROUNDS_CHARTED, rounds_short_of_that + 1)]
    my_wins = [0.0, *(mine for mine, _ in charted)]
    their_wins = [0.0, *(theirs for _, theirs in charted)]
    return LineChart(
        (my_wins, their_wins), names_of(pair), up=tr("% won by then"), across=tr("round"), first_step=0
    )
