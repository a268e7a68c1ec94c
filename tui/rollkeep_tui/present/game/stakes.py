"""What is at stake for the player who is to move in the circle game."""

from rollkeep.game import Match, Rules
from rollkeep.game.board import BAR_NAMES, in_units
from rollkeep.game.game import Ending, Game
from rollkeep.game.moves import cut_chance, range_of_earnings
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import clip, percent
from rollkeep_tui.present.game.match import KEYS_OF_THE_BARS
from rollkeep_tui.present.game.narration import called

_LONGEST_NAME_ON_A_BUTTON = 12


def if_you_cut(match: Match) -> str:
    game = match.game
    if match.solo:
        return tr("If you cut, you lose the pot of {pot}.", pot=game.pot)
    shares = game.ended(Ending.CUT).pot_shares
    return tr(
        "If you cut: {yours} for you, {theirs} for {other}.",
        yours=shares[game.turn],
        theirs=shares[game.other],
        other=called(match, game.other),
    )


def if_you_stop(match: Match) -> str:
    """This is the label of the button that abandons or banks: what it would do, or why it is too early."""
    game = match.game
    if match.solo:
        return tr("Bank {pot}", pot=game.pot) if match.can_abandon else tr("Bank: once the bar can cut")
    if not match.can_abandon:
        return tr("Abandon: once every bar can cut")
    if not game.pot:
        return tr("Abandon")
    abandoned = game.ended(Ending.ABANDON)
    other = clip(say(called(match, game.other)), _LONGEST_NAME_ON_A_BUTTON)
    values = {"theirs": abandoned.pot_shares[game.other], "other": other}
    if game.last:
        return tr("Abandon: {theirs} for {other}, {rest} lost", rest=abandoned.lost, **values)
    return tr("Abandon: {theirs} for {other}, {rest} carried over", rest=abandoned.carried, **values)


def gaps_table(game: Game, rules: Rules) -> Table[None]:
    """The table has a row for each bar. With Bait, it adds what a safe push scores and what a cut costs."""
    header = [tr("bar"), tr("gap"), tr("cut risk")]
    shows_stakes = rules.bait and not game.ending
    if shows_stakes:
        header += [tr("earns"), tr("cut cost")]
    rows = []
    for bar, gap in zip(game.board.bars, game.board.gaps, strict=True):
        risk = cut_chance(max(0, gap), rules)
        risk_in_words = tr("has cut") if game.board.is_cut(bar) else percent(risk, 0)
        row = [f"{KEYS_OF_THE_BARS[bar]} {say(BAR_NAMES[bar])}", say(in_units(gap), ".1f"), risk_in_words]
        if shows_stakes:
            least, most = range_of_earnings(gap, rules)
            row += [f"{least}–{most}", str(game.cost_of_a_cut) if risk else "·"]
        rows.append(row)
    return Table(header, rows)
