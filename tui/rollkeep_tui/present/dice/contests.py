"""A contested roll, weighed or thrown, in words, a table and a chart."""

from rollkeep import Contest, Distribution, Pool, Roll
from rollkeep.dice.raises import RAISE
from rollkeep.dice.versus import MARGINS, winner_of
from rollkeep_tui.present.common.chart.line_chart import LineChart
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, Tone
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.dice.odds import in_words
from rollkeep_tui.present.dice.rolls import result

_TONES_OF_THE_ROWS = (Tone.FIRST_SIDE, Tone.WARNING, Tone.SECOND_SIDE)


def contest_report(contest: Contest, curves: tuple[Distribution, Distribution]) -> Report[None]:
    """`curves` has the odds of the two pools."""
    first, second = _sides(contest)
    answer = tr(
        "{first} beats {second} in {chance} of contests.",
        first=first,
        second=second,
        chance=percent(contest.win),
    )
    has_raises = contest.raises or contest.their_raises
    header = ("", tr("chance"), *(tr("by {margin}+", margin=margin) for margin in MARGINS))
    rows = [
        (tr("win"), percent(contest.win), *(percent(contest.win_by(margin)) for margin in MARGINS)),
        (tr("neither") if has_raises else tr("tie"), percent(contest.tie)),
        (tr("lose"), percent(contest.lose), *(percent(contest.lose_by(margin)) for margin in MARGINS)),
    ]
    about_raises = tr("To win, a side must be ahead by {margin} for each raise that it calls.", margin=RAISE)
    return Report(
        answer,
        introduction=in_words(contest.first, contest.second),
        table=Table(header, rows, meters=[contest.win, contest.tie, contest.lose], tones=_TONES_OF_THE_ROWS),
        notes=[about_raises] if has_raises else [],
        chart=LineChart.of_odds(curves, [say(contest.first), say(contest.second)]),
    )


def contest_thrown(contest: Contest, first: Roll, second: Roll) -> str:
    """This tells both totals, and who wins."""
    winner = winner_of(contest, first.total, second.total)
    margin = abs(first.total - second.total)
    if winner == 0:
        outcome = tr("You win by {margin}.", margin=margin)
    elif winner == 1:
        outcome = tr("Your rival wins by {margin}.", margin=margin)
    elif margin:
        outcome = tr("Neither wins: a lead of {margin} is too little for the raises called.", margin=margin)
    else:
        outcome = tr("It is a tie.")
    return "\n".join([result(first, tn=None), result(second, tn=None), outcome])


def _sides(contest: Contest) -> tuple[str, str]:
    return _side(contest.first, contest.raises), _side(contest.second, contest.their_raises)


def _side(pool: Pool, raises: int) -> str:
    if not raises:
        return say(pool)
    return tr_counted("{pool} with {count} raise", "{pool} with {count} raises", raises, pool=pool)
