"""What the hint says in the circle game."""

from rollkeep.game import Abandon, Advice, Match, advise
from rollkeep.game.board import BAR_NAMES
from rollkeep.game.lock import can_lock
from rollkeep.game.motives import Motive, motive
from rollkeep.game.moves import cut_chance, range_of_earnings
from rollkeep.game.solo import worth_of_pushing
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import percent


def hint(match: Match) -> str:
    """A hint says what to do, and why. It takes a moment to work out, so it is not for the UI thread."""
    advice = advise(match)
    if match.solo:
        return _solo_hint(match, advice)
    if can_lock(match) and not match.game.last:
        return _lock_hint(advice)
    what = tr("Abandon now.") if advice.abandon else _what_to_push(match, advice)
    return f"{what} {_chances_to_win(match, advice)}"


def _solo_hint(match: Match, advice: Advice) -> str:
    gap = match.game.board.gap(advice.bar)
    risk = cut_chance(gap, match.rules)
    worth = worth_of_pushing(gap, match.pot, match.rules)
    if risk == 0:
        return tr("Push on: the bar cannot cut yet. This game scores {worth:.1f} on average.", worth=worth)
    what = tr("Bank now.") if advice.abandon else tr("Push on.")
    why = tr(
        "The chance of a cut is {risk}. Pushing on scores {worth:.1f} on average; banking scores {pot}.",
        risk=percent(risk, 0),
        worth=worth,
        pot=match.pot,
    )
    return f"{what} {why}"


def _lock_hint(advice: Advice) -> str:
    """A lock wins but spoils the match, so it is named for what it is, beside the best way to play on."""
    return tr(
        "Abandoning every game left would lock the match; Late abandon prevents that.\n"
        "To play on, push the {bar} bar.",
        bar=BAR_NAMES[advice.bar],
    )


def _what_to_push(match: Match, advice: Advice) -> str:
    gap = match.game.board.gap(advice.bar)
    values = {"bar": BAR_NAMES[advice.bar], "risk": percent(cut_chance(gap, match.rules), 0)}
    match motive(match, advice.bar):
        case Motive.TO_WIN_NOW:
            return tr("Push the {bar} bar (cut risk {risk}): a cut wins the match.", **values)
        case Motive.TO_KEEP_THE_LEAD:
            return tr("Push the {bar} bar (cut risk {risk}): an early cut is cheap.", **values)
        case Motive.TO_EARN_WHILE_AHEAD:
            return tr("Push the {bar} bar (cut risk {risk}): even a cut leaves you ahead.", **values)
        case Motive.TO_EARN:
            _, most = range_of_earnings(gap, match.rules)
            return tr("Push the {bar} bar (cut risk {risk}): it may earn up to {most}.", most=most, **values)
        case None:
            return tr("Push the {bar} bar (cut risk {risk}).", **values)


def _chances_to_win(match: Match, advice: Advice) -> str:
    pushing = percent(advice.chances[advice.bar], 0)
    if not match.can_abandon:
        return tr("Chance to win the match: {pushing}.", pushing=pushing)
    return tr(
        "Chance to win the match: {pushing} by pushing, {abandoning} by abandoning.",
        pushing=pushing,
        abandoning=percent(advice.chances[Abandon()], 0),
    )
