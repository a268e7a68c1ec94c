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
    in_units,
    personal_best,
    solo_scores,
)
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.narration import options_in_words, player
from rollkeep_tui.present.table import Row, Table, Tone
from rollkeep_tui.present.wording import clip, date_and_time, percent

ARROWS = {Bar.LEFT: "←", Bar.RIGHT: "→", Bar.TOP: "↑", Bar.BOTTOM: "↓"}

_LEAST_RISK_IN_RED = 0.5
_MOST_DUELLISTS_LISTED = 100
_MOST_SOLO_SCORES_LISTED = 10
_LEAST_WIDTH_OF_A_SCORE = 7
_LONGEST_NAME_IN_A_RECORD = 16


def tone_of_a_risk(risk: float) -> Tone:
    if risk == 0:
        return Tone.CALM
    return Tone.AMBER if risk < _LEAST_RISK_IN_RED else Tone.RED


def gaps_table(board: Board, rules: Rules, aimed: Bar | None) -> Table[Bar]:
    rows = []
    risks = []
    for bar, gap in zip(board.bars, board.gaps, strict=True):
        risk = cut_chance(max(0, gap), rules)
        risk_in_words = "✖ " + tr("CUT") if board.is_cut(bar) else percent(risk, 0)
        rows.append((f"{ARROWS[bar]} {say(BAR_NAMES[bar])}", say(in_units(gap), ".1f"), risk_in_words))
        risks.append(risk)
    marked = board.bars.index(aimed) if aimed else None
    header = (tr("bar"), tr("gap"), tr("cut risk"))
    tones = [tone_of_a_risk(risk) for risk in risks]
    return Table(header, rows, keys=board.bars, marked=marked, meters=risks, tones=tones)


def scores_table(match: Match, shown: Game) -> Table[None]:
    """The gains of every game, the totals, and what ending the game on show now would pay."""
    gains = [_gains(game) for game in match.games]
    not_played = ["·"] * len(match.players)
    gains += [not_played] * (GAMES - len(gains))
    rows: list[Row] = [
        (tr("game {number}", number=number), *each) for number, each in enumerate(gains, start=1)
    ]
    row_of_totals = len(rows)
    rows.append((tr("Total"), *map(str, match.totals)))
    if not shown.ending:
        rows.append((tr("✖ if cut"), *_stakes(shown, Ending.CUT)))
        rows.append((tr("if banked") if match.solo else tr("⚑ abandon"), *_stakes(shown, Ending.ABANDON)))
    names = [say(player(name)).rjust(_LEAST_WIDTH_OF_A_SCORE) for name in match.players]
    return Table(("", *names), rows, marked=row_of_totals)


def record(match: Match, outcomes: Sequence[Outcome]) -> str:
    """How a match that is over stands among all that are stored."""
    if match.solo:
        best = max(match.totals[0], personal_best(outcomes, match.players[0]))
        return tr(
            "Personal best: {best}. Best play scores {expected:.0f} on average.",
            best=best,
            expected=best_solo_mean(match.rules),
        )
    between_them = head_to_head(outcomes, match.players)
    first, second = (clip(say(player(name)), _LONGEST_NAME_IN_A_RECORD) for name in match.players)
    won = [f"{first} ({between_them.first_won})", f"{second} ({between_them.second_won})"]
    if between_them.drawn:
        won.append(tr("drawn ({count})", count=between_them.drawn))
    return tr("Matches won between them: {won}.", won=tuple(won))


def duel_wins_table(outcomes: Sequence[Outcome]) -> Table[None]:
    rows = [
        (say(player(each.name)), tr("{won:,} of {played:,}", won=each.won, played=each.played))
        for each in duel_wins(outcomes)[:_MOST_DUELLISTS_LISTED]
    ]
    return _ranking(tr("Duels won"), rows)


def solo_scores_table(outcomes: Sequence[Outcome]) -> Table[None]:
    best = solo_scores(outcomes)[:_MOST_SOLO_SCORES_LISTED]
    return _ranking(tr("Best solo scores"), [(say(player(each.name)), str(each.score)) for each in best])


def history_header() -> Row:
    return tr("when"), tr("players"), tr("options"), tr("score")


def history_row(when: datetime, outcome: Outcome) -> Row:
    names = [say(player(name)) for name in outcome.players]
    if outcome.winner is not None:
        names[outcome.winner] = f"★ {names[outcome.winner]}"
    score = "–".join(map(str, outcome.totals))
    if not outcome.over:
        score = tr("{score}, unfinished", score=score)
    rules = Rules(outcome.retreat, outcome.late_abandon)
    return date_and_time(when), ", ".join(names), options_in_words(rules), score


def _gains(game: Game) -> list[str]:
    """That of whoever ended the game has a sign for how. Banking needs none."""
    gains = [str(gain) for gain in game.gains]
    if game.ending is Ending.CUT:
        gains[game.turn] = f"✖ {gains[game.turn]}"
    elif not game.solo:
        gains[game.turn] = f"⚑ {gains[game.turn]}"
    return gains


def _stakes(game: Game, ending: Ending) -> list[str]:
    return [f"+{gain}" for gain in game.ended(ending).gains]


def _ranking(title: str, rows: Sequence[Row]) -> Table[None]:
    return Table((title, ""), rows or [(tr("None yet"), "")])
