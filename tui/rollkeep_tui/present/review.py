"""The review of a match, in words, a table and a chart."""

from rollkeep.game import BAR_NAMES, CLEARLY_BETTER, Abandon, Choice, Review, best_solo_mean
from rollkeep_tui.present import narration
from rollkeep_tui.present.chart.chart import LineChart
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report, Table
from rollkeep_tui.present.wording import change, percent, percentage

_COSTLIEST = 10


def of_review(review: Review) -> Report:
    match = review.match
    verdict = say(narration.verdict(match)) if match.over else tr("The match is not over.")
    return _of_solo(review, verdict) if match.solo else _of_duel(review, verdict)


def _of_duel(review: Review, verdict: str) -> Report:
    names = [say(narration.player(name)) for name in review.match.players]
    costly = sorted(
        (each for each in review.decisions if each.cost > CLEARLY_BETTER), key=lambda each: -each.cost
    )
    rows = [
        (
            str(each.number),
            names[each.game.turn],
            _choice(each.chosen),
            _choice(each.best),
            percent(each.worth, 0),
            percent(each.best_worth, 0),
            change(-each.cost),
        )
        for each in costly[:_COSTLIEST]
    ]
    table = Table(
        (tr("move"), tr("player"), tr("chose"), tr("best"), tr("chance"), tr("at best"), tr("cost")),
        rows,
        labels=4,
    )
    luck = tr(
        "Luck gave {lucky} {luck} of a win.\n"
        "Choices cost {first_cost} ({first}) and {second_cost} ({second}).",
        lucky=names[review.luck < 0],
        luck=_share(abs(review.luck)),
        first=names[0],
        first_cost=_share(review.cost(0)),
        second=names[1],
        second_cost=_share(review.cost(1)),
    )
    openers = {each.game.number: each.number for each in reversed(review.decisions)}
    marks = [(move, tr("game {number}", number=game)) for game, move in sorted(openers.items())]
    chart = LineChart(
        (review.prospects,),
        (),
        tr("% chance that {name} wins", name=names[0]),
        tr("move"),
        marks=marks,
        whole_scale=True,
    )
    return Report(f"{verdict}\n{luck}", [table if rows else tr("No decision cost anything.")], chart)


def _of_solo(review: Review, verdict: str) -> Report:
    rows = [
        (
            str(each.game.number),
            _choice(each.chosen, solo=True),
            _choice(each.best, solo=True),
            say(each.game.board.gaps[0] / 10, ".1f"),
            str(each.game.pot),
            say(-each.cost, ".1f") if each.cost else "",
        )
        for each in review.decisions
    ]
    table = Table((tr("game"), tr("chose"), tr("best"), tr("gap"), tr("pot"), tr("cost")), rows, labels=3)
    luck = tr(
        "Best play expects {expected:.0f}. Choices cost {cost:.0f}, and luck gave {luck:+.0f}.",
        expected=best_solo_mean(review.match.rules),
        cost=review.cost(0),
        luck=review.luck,
    )
    return Report(f"{verdict}\n{luck}", [table])


def _share(amount: float) -> str:
    return percentage(say(100 * amount, ".0f"))


def _choice(choice: Choice, solo: bool = False) -> str:
    if isinstance(choice, Abandon):
        return tr("bank") if solo else tr("abandon")
    return tr("push") if solo else tr("{bar} bar", bar=BAR_NAMES[choice])
