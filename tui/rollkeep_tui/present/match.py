"""A match and the history of matches, as tables."""

from collections.abc import Sequence
from datetime import datetime

from rollkeep.game import (
    BAR_NAMES,
    GAMES,
    Bar,
    Board,
    Ending,
    Game,
    Match,
    Outcome,
    Rules,
    best_solo_mean,
    cut_chance,
    duel_wins,
    head_to_head,
    personal_best,
    solo_scores,
)
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.narration import options, player
from rollkeep_tui.present.report import Row, Table
from rollkeep_tui.present.wording import clip, percent

ARROWS = {Bar.LEFT: "←", Bar.RIGHT: "→", Bar.TOP: "↑", Bar.BOTTOM: "↓"}

_RANKED = 100
_BEST_SOLO = 10


def gaps_table(board: Board, rules: Rules) -> Table:
    rows = [
        (
            f"{ARROWS[bar]} {say(BAR_NAMES[bar])}",
            say(gap / 10, ".1f"),
            "✖ " + tr("CUT") if board.is_cut(bar) else percent(cut_chance(gap, rules), 0),
        )
        for bar, gap in zip(board.bars, board.gaps, strict=True)
    ]
    return Table((tr("bar"), tr("gap"), tr("cut risk")), rows, keys=board.bars)


def scores_table(match: Match, shown: Game) -> Table:
    """The gains of every game, the totals, and what ending the game on show now would pay."""
    rows: list[Row] = []
    for game in match.games:
        how = "✖ " if game.ending is Ending.CUT else "" if game.solo else "⚑ "
        gains = (f"{how * (seat == game.turn)}{gain}" for seat, gain in enumerate(game.gains))
        rows.append((tr("game {number}", number=game.number), *gains))
    rows += [
        (tr("game {number}", number=n), *"·" * len(match.players)) for n in range(len(rows) + 1, GAMES + 1)
    ]
    rows.append((tr("Total"), *map(str, match.totals)))
    if not shown.ending:
        stop = tr("if banked") if match.solo else tr("⚑ abandon")
        for label, ending in ((tr("✖ if cut"), Ending.CUT), (stop, Ending.ABANDON)):
            rows.append((label, *(f"+{gain}" for gain in shown.ended(ending).gains)))
    return Table(("", *(say(player(name)).rjust(7) for name in match.players)), rows, marked=GAMES)


def record(match: Match, outcomes: Sequence[Outcome]) -> str:
    """How a match that is over stands among all that are stored."""
    if match.solo:
        best = max(match.totals[0], personal_best(outcomes, match.players[0]))
        return tr(
            "Personal best: {best}. Best play expects {expected:.0f}.",
            best=best,
            expected=best_solo_mean(match.rules),
        )
    first, second, draws = head_to_head(outcomes, match.players)
    names = [clip(say(player(name)), 16) for name in match.players]
    won = (
        f"{names[0]} ({first})",
        f"{names[1]} ({second})",
        *[tr("drawn ({count})", count=draws)] * bool(draws),
    )
    return tr("Matches won between them: {won}.", won=won)


def standings(outcomes: Sequence[Outcome]) -> tuple[Table, Table]:
    wins = [
        (say(player(name)), tr("{won:,} of {played:,}", won=won, played=of))
        for name, won, of in duel_wins(outcomes)[:_RANKED]
    ]
    best = [(say(player(name)), str(score)) for name, score in solo_scores(outcomes)[:_BEST_SOLO]]
    nobody = [(tr("None yet"), "")]
    return Table((tr("Duels won"), ""), wins or nobody), Table((tr("Best solo scores"), ""), best or nobody)


def history_header() -> Row:
    return tr("when"), tr("players"), tr("options"), tr("score")


def history_row(when: datetime, outcome: Outcome) -> Row:
    names = (
        f"{'★ ' * (seat == outcome.winner)}{say(player(name))}" for seat, name in enumerate(outcome.players)
    )
    score = "–".join(map(str, outcome.totals))
    rules = options(Rules(outcome.retreat, outcome.late_abandon))
    return (
        f"{when:%Y-%m-%d %H:%M}",
        ", ".join(names),
        rules,
        score if outcome.over else tr("{score}, unfinished", score=score),
    )
