"""The two lines under the board, and the details behind `i`."""

from textual.content import Content

from rollkeep.game.moves import cut_chance
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.text import lines
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.game import narration
from rollkeep_tui.present.game.stakes import gaps_table, if_you_cut
from rollkeep_tui.sessions.game.match import MatchSession

_MOVES_IN_THE_DETAILS = 8


def commentary(session: MatchSession) -> Content:
    """The commentary tells the last move, then what the player to move should know."""
    match = session.match
    if not session.story:
        return lines([narration.how_to_push(match), Content.styled(narration.why_to_push(match), Role.MUTED)])
    last_move = session.story[-1].sentence
    if not session.person_to_move:
        return lines([last_move])
    if cut_chance(min(match.game.board.gaps), match.rules):
        return lines([last_move, Content.styled(if_you_cut(match), Role.WARNING)])
    if match.rules.bait or match.solo:
        tip = narration.why_to_push(match)
    else:
        tip = tr("Hold Space to get through the riskless pushes.")
    return lines([last_move, Content.styled(tip, Role.MUTED)])


def details(session: MatchSession) -> Report[object]:
    """The seed is told only at the end, since it would give every distance away."""
    match = session.match
    notes = [tr("✖ marks the gain of whoever cut, and ⚑ that of whoever abandoned.")]
    if match.over and not session.was_resumed:
        notes.append(tr("The seed {seed} draws the same distances again.", seed=str(session.seed)))
    last_moves = [say(told.sentence) for told in session.story[-_MOVES_IN_THE_DETAILS:]]
    notes.append("\n".join(reversed(last_moves)))
    is_between_games = session.waiting and not match.over  # the table is then of the game before
    standing = "" if is_between_games else narration.standing(match)
    return Report(standing, table=gaps_table(session.shown, match.rules), notes=notes)
