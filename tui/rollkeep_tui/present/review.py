"""The review of a match, in words, a table and a chart."""

from rollkeep.game import (
    BAR_NAMES,
    CLEARLY_BETTER,
    Abandon,
    Choice,
    Decision,
    Review,
    best_solo_mean,
    in_units,
)
from rollkeep_tui.present import narration
from rollkeep_tui.present.chart.figure import Mark
from rollkeep_tui.present.chart.line_chart import LineChart
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.table import Table
from rollkeep_tui.present.wording import change, percent, with_percent_sign

_MOST_MISTAKES_LISTED = 10


def review_report(review: Review) -> Report[Decision]:
    match = review.match
    verdict = say(narration.verdict(match)) if match.over else tr("The match is not over.")
    if match.solo:
        return Report(f"{verdict}\n{_solo_luck(review)}", table=_solo_decisions(review))

    names = [say(narration.player(name)) for name in match.players]
    answer = f"{verdict}\n{_duel_luck(review, names)}"
    chart = _duel_chart(review, first_name=names[0])
    mistakes = [decision for decision in review.decisions if decision.cost > CLEARLY_BETTER]
    if not mistakes:
        return Report(answer, notes=[tr("No decision cost anything.")], chart=chart)
    return Report(answer, table=_costliest(mistakes, names), chart=chart)


def _duel_luck(review: Review, names: list[str]) -> str:
    first, second = names
    return tr(
        "Luck gave {lucky} {luck} of a win.\n"
        "Choices cost {first_cost} ({first}) and {second_cost} ({second}).",
        lucky=first if review.luck >= 0 else second,
        luck=_share_of_a_win(abs(review.luck)),
        first=first,
        first_cost=_share_of_a_win(review.cost(0)),
        second=second,
        second_cost=_share_of_a_win(review.cost(1)),
    )


def _costliest(mistakes: list[Decision], names: list[str]) -> Table[Decision]:
    listed = sorted(mistakes, key=lambda mistake: mistake.cost, reverse=True)[:_MOST_MISTAKES_LISTED]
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
            percent(mistake.worth, 0),
            percent(mistake.best_worth, 0),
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


def _solo_luck(review: Review) -> str:
    return tr(
        "Best play scores {expected:.0f} on average. Choices cost {cost:.0f}, and luck gave {luck:+.0f}.",
        expected=best_solo_mean(review.match.rules),
        cost=review.cost(0),
        luck=review.luck,
    )


def _solo_decisions(review: Review) -> Table[Decision]:
    header = (tr("game"), tr("chose"), tr("best choice"), tr("gap"), tr("pot"), tr("cost"))
    rows = []
    for decision in review.decisions:
        game = decision.game
        (gap,) = game.board.gaps
        cost = say(-decision.cost, ".1f") if decision.cost else ""
        choices = (_solo_choice(decision.chosen), _solo_choice(decision.best))
        rows.append((str(game.number), *choices, say(in_units(gap), ".1f"), str(game.pot), cost))
    return Table(header, rows, labels=3, keys=review.decisions)


def _share_of_a_win(amount: float) -> str:
    """Unlike a chance, it may pass 100%."""
    return with_percent_sign(say(100 * amount, ".0f"))


def _duel_choice(choice: Choice) -> str:
    return tr("abandon") if isinstance(choice, Abandon) else tr("{bar} bar", bar=BAR_NAMES[choice])


def _solo_choice(choice: Choice) -> str:
    return tr("bank") if isinstance(choice, Abandon) else tr("push")
