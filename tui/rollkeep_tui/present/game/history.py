"""The stored matches, in words and tables."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from rollkeep.game import Match
from rollkeep.game.solo import best_solo_mean
from rollkeep.game.standings import MatchResult, duel_wins, earlier_best, head_to_head, solo_scores
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table, TableRow
from rollkeep_tui.present.common.wording import clip, date_and_time
from rollkeep_tui.present.game.narration import player, rules_in_brief

_MOST_DUELLISTS_LISTED = 100
_MOST_SOLO_SCORES_LISTED = 10
_LONGEST_NAME_IN_A_RECORD = 16


class Ranking(NamedTuple):
    """A ranking places a finished match among all that are stored. Either part may be empty."""

    new_best: str = ""
    standing: str = ""


def ranking(match: Match, results: Sequence[MatchResult]) -> Ranking:
    """This says how a match that is over stands among all that are stored."""
    new_best = _new_best(match, results)
    if not match.solo:
        return Ranking(new_best, _between_them(match, results))
    to_beat = tr("Best play scores {expected:.0f} on average.", expected=best_solo_mean(match.rules))
    best_before = earlier_best(results, match, seat=0)
    if new_best or best_before is None:
        return Ranking(new_best, to_beat)
    personal_best = tr("Personal best: {best}.", best=best_before)
    return Ranking(new_best, f"{personal_best}\n{to_beat}")


def _new_best(match: Match, results: Sequence[MatchResult]) -> str:
    """Nothing unless a person has beaten an earlier total of theirs, in solo or as a duel's winner."""
    seat = 0 if match.solo else match.winner
    if seat is None or match.computers[seat]:
        return ""
    best_before = earlier_best(results, match, seat)
    if best_before is None or match.totals[seat] <= best_before:
        return ""
    return tr("★ New personal best! It was {best}.", best=best_before)


def _between_them(match: Match, results: Sequence[MatchResult]) -> str:
    between_them = head_to_head(results, match.players)
    first, second = (clip(say(player(name)), _LONGEST_NAME_IN_A_RECORD) for name in match.players)
    won = [f"{first} ({between_them.first_won})", f"{second} ({between_them.second_won})"]
    if between_them.drawn:
        won.append(tr("drawn ({count})", count=between_them.drawn))
    return tr("Matches won between them: {won}.", won=tuple(won))


def duel_wins_table(results: Sequence[MatchResult]) -> Table[None]:
    rows = [
        (say(player(each.name)), tr("{won:,} of {played:,}", won=each.won, played=each.played))
        for each in duel_wins(results)[:_MOST_DUELLISTS_LISTED]
    ]
    return _titled_list(tr("Duels won"), rows)


def solo_scores_table(results: Sequence[MatchResult]) -> Table[None]:
    best = solo_scores(results)[:_MOST_SOLO_SCORES_LISTED]
    return _titled_list(tr("Best solo scores"), [(say(player(each.name)), str(each.score)) for each in best])


def history_header() -> TableRow:
    return tr("when"), tr("players"), tr("rules"), tr("score")


def history_row(when: datetime, result: MatchResult) -> TableRow:
    names = [say(player(name)) for name in result.players]
    if result.winner is not None:
        names[result.winner] = f"★ {names[result.winner]}"
    score = "–".join(map(str, result.totals))
    if not result.over:
        score = tr("{score}, unfinished", score=score)
    options = rules_in_brief(result.rules, solo=len(names) == 1)
    return date_and_time(when), ", ".join(names), options, score


def _titled_list(title: str, rows: Sequence[TableRow]) -> Table[None]:
    return Table((title, ""), rows or [(tr("None yet"), "")])
