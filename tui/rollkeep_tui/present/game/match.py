"""A match in play: its tones, and its scores."""

from typing import NamedTuple

from rollkeep.game import Bar, Match
from rollkeep.game.game import GAMES, Ending, Game
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table, TableRow, Tone
from rollkeep_tui.present.game.narration import player

KEYS_OF_THE_BARS = {Bar.LEFT: "←", Bar.RIGHT: "→", Bar.TOP: "↑", Bar.BOTTOM: "↓"}

_LEAST_DANGEROUS_RISK = 0.5
_LEAST_WIDTH_OF_A_SCORE = 8
_NOT_PLAYED = "·"


class GameScore(NamedTuple):
    """This is a line of a player's list. With Bait, `parts` is what came from pushes, plus from the pot."""

    number: int
    gain: str = _NOT_PLAYED
    parts: str = ""
    is_over: bool = False


def tone_of_a_risk(risk: float) -> Tone:
    if risk == 0:
        return Tone.SUCCESS
    return Tone.WARNING if risk < _LEAST_DANGEROUS_RISK else Tone.DANGER


def tone_of_seat(seat: int) -> Tone:
    return Tone.SECOND_SIDE if seat else Tone.FIRST_SIDE


def tone_of_the_ending(game: Game) -> Tone:
    """An ending has the tone of whoever gains by it. Nobody gains by a cut in solo."""
    if game.solo and game.ending is Ending.CUT:
        return Tone.DANGER
    return tone_of_seat(game.other)


def scores_of(match: Match, seat: int) -> list[GameScore]:
    """This gives a line for each of the five games. With Bait, the game in play already has a gain."""
    scores = []
    for game in match.games:
        parts = f"{game.scored[seat]}+{game.pot_shares[seat]}" if match.rules.bait else ""
        scores.append(GameScore(game.number, _gain_with_its_sign(game, seat), parts, is_over=True))
    game = match.game
    if not match.over and any(game.gains):
        scores.append(GameScore(game.number, str(game.gains[seat]), f"{game.scored[seat]}+…"))
    return scores + [GameScore(number) for number in range(len(scores) + 1, GAMES + 1)]


def scores_table(match: Match) -> Table[None]:
    """The table has the gains of every game, and the totals."""
    lists = [scores_of(match, seat) for seat in range(len(match.players))]
    games = zip(*lists, strict=True)
    rows: list[TableRow] = [(str(scores[0].number), *(score.gain for score in scores)) for scores in games]
    rows.append((tr("Total"), *map(str, match.totals)))
    names = [say(player(name)).rjust(_LEAST_WIDTH_OF_A_SCORE) for name in match.players]
    return Table((tr("game"), *names), rows)


def _gain_with_its_sign(game: Game, seat: int) -> str:
    """The gain of whoever ended the game has a sign for how. Banking needs none."""
    gain = str(game.gains[seat])
    if seat != game.turn:
        return gain
    if game.ending is Ending.CUT:
        return f"✖ {gain}"
    return gain if game.solo else f"⚑ {gain}"
