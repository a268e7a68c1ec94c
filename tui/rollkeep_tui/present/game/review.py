"""The review of a match, in words, a table and a chart."""

from rollkeep.game import Abandon
from rollkeep.game.board import BAR_NAMES, in_units
from rollkeep.game.moves import Choice
from rollkeep.game.reviews import Decision, Review
from rollkeep_tui.present.common.chart.figure import Mark
from rollkeep_tui.present.common.chart.line_chart import LineChart
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import change, percent
from rollkeep_tui.present.game import narration
from rollkeep_tui.present.game.story import story

_MOST_MISTAKES_LISTED = 10


def review_report(review: Review) -> Report[Decision]:
    match = review.match
    verdict = say(narration.verdict(match)) if match.over else tr("The match is not over.")
    answer = "\n".join([verdict, *story(review)])
    if match.solo:
        return Report(answer, table=_solo_decisions(review))
    names = [say(narration.player(name)) for name in match.players]
    chart = _duel_chart(review, first_name=names[0])
    if not review.mistakes:
        return Report(answer, chart=chart)
    return Report(answer, table=_costliest(review.mistakes, names), chart=chart)


def _costliest(mistakes: list[Decision], names: list[str]) -> Table[Decision]:
    listed = mistakes[:_MOST_MISTAKES_LISTED]
    header = (
        tr("move"),
        tr("player"),
        tr("chose"),
        tr("best choice"),
        tr("chance"),
        tr("at best"),
        tr("cost"),
    )
    rows = [
        (
            str(mistake.number),
            names[mistake.game.turn],
            _duel_choice(mistake.chosen),
            _duel_choice(mistake.best),
            percent(mistake.worth),
            percent(mistake.best_worth),
            change(-mistake.cost),
        )
        for mistake in listed
    ]
    return Table(header, rows, labels=4, keys=listed)


def _duel_chart(review: Review, first_name: str) -> LineChart:
    first_moves: dict[int, int] = {}
    for decision in review.decisions:
        first_moves.setdefault(decision.game.number, decision.number)
    return LineChart(
        (review.prospects,),
        names=(tr("{name}'s chance to win the match", name=first_name),),
        up=tr("% chance"),
        across=tr("move"),
        marks=[Mark(move, str(game)) for game, move in first_moves.items()],
        remarks=[tr("│n: game n starts")],
        up_to_100=True,
    )


def _solo_decisions(review: Review) -> Table[Decision]:
    header = (tr("game"), tr("chose"), tr("best choice"), tr("gap"), tr("pot"), tr("cost"))
    mistakes = review.mistakes
    rows = []
    for decision in review.decisions:
        game = decision.game
        (gap,) = game.board.gaps
        cost = say(-decision.cost, ".1f") if decision in mistakes else ""
        choices = (_solo_choice(decision.chosen), _solo_choice(decision.best))
        rows.append((str(game.number), *choices, say(in_units(gap), ".1f"), str(game.pot), cost))
    return Table(header, rows, labels=3, keys=review.decisions)


def _duel_choice(choice: Choice) -> str:
    return tr("abandon") if isinstance(choice, Abandon) else tr("{bar} bar", bar=BAR_NAMES[choice])


def _solo_choice(choice: Choice) -> str:
    return tr("bank") if isinstance(choice, Abandon) else tr("push")
