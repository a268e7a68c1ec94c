"""A match in play, as tables: the bars, the stakes and the scores."""

from rollkeep.game import (
    BAR_NAMES,
    GAMES,
    Bar,
    Ending,
    Game,
    Match,
    Rules,
    cut_chance,
    in_units,
    range_of_earnings,
)
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.narration import player
from rollkeep_tui.present.table import Row, Table, Tone
from rollkeep_tui.present.wording import clip, percent

_KEYS = {Bar.LEFT: "←", Bar.RIGHT: "→", Bar.TOP: "↑", Bar.BOTTOM: "↓"}

_LEAST_RISK_IN_RED = 0.5
_LEAST_WIDTH_OF_A_SCORE = 8
_LONGEST_NAME_IN_THE_STAKES = 17


def tone_of_a_risk(risk: float) -> Tone:
    if risk == 0:
        return Tone.SUCCESS
    return Tone.WARNING if risk < _LEAST_RISK_IN_RED else Tone.DANGER


def gaps_table(game: Game, rules: Rules, aimed: Bar | None) -> Table[Bar]:
    """A row for each bar. Its risk is also drawn as a meter; with Bait, its stakes take that room."""
    board = game.board
    shows_stakes = rules.bait and not game.ending
    rows = []
    risks = []
    for bar, gap in zip(board.bars, board.gaps, strict=True):
        risk = cut_chance(max(0, gap), rules)
        risk_in_words = "✖ " + tr("CUT") if board.is_cut(bar) else percent(risk, 0)
        row = [f"{_KEYS[bar]} {say(BAR_NAMES[bar])}", say(in_units(gap), ".1f"), risk_in_words]
        if shows_stakes:
            least, most = range_of_earnings(gap, rules)
            cut_cost = str(game.cost_of_a_cut) if risk else "·"
            row += [f"{least}–{most}", cut_cost]
        rows.append(row)
        risks.append(risk)
    marked = board.bars.index(aimed) if aimed else None
    tones = [tone_of_a_risk(risk) for risk in risks]
    if shows_stakes:
        header = [tr("bar"), tr("gap"), tr("risk"), tr("earns"), tr("cut cost")]
        return Table(header, rows, keys=board.bars, marked=marked, tones=tones)
    header = [tr("bar"), tr("gap"), tr("cut risk")]
    return Table(header, rows, keys=board.bars, marked=marked, tones=tones, meters=risks)


def stakes(match: Match) -> list[str]:
    """Three lines: how the pot would be shared, were the player to move to end the game now."""
    game = match.game
    name = clip(say(player(match.players[game.turn])), _LONGEST_NAME_IN_THE_STAKES)
    header = [tr("If {name}", name=name), tr("keeps")]
    if not match.solo:
        header.append(tr("gives"))
    rows = [[tr("✖ cuts"), *_kept_and_given(game.ended(Ending.CUT))]]
    if not match.can_abandon:
        return [*Table(header, rows).lines(), _too_early_to_stop(match)]
    stops = tr("⚑ banks") if match.solo else tr("⚑ abandons")
    rows.append([stops, *_kept_and_given(game.ended(Ending.ABANDON))])
    return Table(header, rows).lines()


def scores_table(match: Match) -> Table[None]:
    """The gains of every game, and the totals. With Bait, the game in play already has some."""
    gains = [_gains(game) for game in match.games]
    if not match.over and any(match.game.gains):
        gains.append([str(gain) for gain in match.game.gains])
    not_played = ["·"] * len(match.players)
    gains += [not_played] * (GAMES - len(gains))
    rows: list[Row] = [(str(number), *each) for number, each in enumerate(gains, start=1)]
    rows.append((tr("Total"), *map(str, match.totals)))
    names = [say(player(name)).rjust(_LEAST_WIDTH_OF_A_SCORE) for name in match.players]
    return Table((tr("game"), *names), rows, marked=GAMES)


def _gains(game: Game) -> list[str]:
    """That of whoever ended the game has a sign for how. Banking needs none."""
    gains = [str(gain) for gain in game.gains]
    if game.ending is Ending.CUT:
        gains[game.turn] = f"✖ {gains[game.turn]}"
    elif not game.solo:
        gains[game.turn] = f"⚑ {gains[game.turn]}"
    return gains


def _kept_and_given(ended: Game) -> list[str]:
    """The shares of the player who ended the game, and of the other."""
    seats = [ended.turn] if ended.solo else [ended.turn, ended.other]
    return [str(ended.pot_shares[seat]) for seat in seats]


def _too_early_to_stop(match: Match) -> str:
    if match.solo:
        return tr("⚑ No banking until the bar can cut")
    return tr("⚑ No abandon until every bar can cut")
