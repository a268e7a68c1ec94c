"""The circle game, told in sentences. They are phrases, so that a story follows a change of language."""

from collections.abc import Sequence

from rollkeep.base import Phrase
from rollkeep.game import (
    BAR_NAMES,
    Abandon,
    Ending,
    Game,
    Level,
    Match,
    Push,
    Rules,
    advise,
    cut_chance,
    default_name,
    worth_of_pushing,
)
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.wording import clip, percent

_DEFAULT_NAMES = {
    str(name): name for seat in (0, 1) for level in (None, *Level) for name in [default_name(seat, level)]
}
_DEFAULT_NAMES |= {f"{name} (2)": Phrase("{name} (2)", name=name) for name in _DEFAULT_NAMES.values()}


def player(name: str) -> str:
    """A name to show. Those that rollkeep gave are stored in English, and said in the language."""
    return _DEFAULT_NAMES.get(name) or clip(name)


def options(rules: Rules) -> str:
    chosen = [tr("Retreat")] * rules.retreat + [tr("Late abandon")] * rules.late_abandon
    return ", ".join(chosen) or tr("Plain rules")


def push(match: Match, before: Game, after: Game, move: Push) -> Phrase:
    """A push that stayed clear."""
    moved = before.board.gap(move.bar) - after.board.gap(move.bar)
    values = {
        "name": player(match.players[before.turn]),
        "bar": BAR_NAMES[move.bar],
        "distance": abs(moved) / 10,
        "gain": after.pot - before.pot,
    }
    if move.tenths >= 0:
        return Phrase("{name} moved the {bar} bar {distance:.1f}: pot +{gain}.", **values)
    if moved:
        return Phrase("{name} saw the {bar} bar retreat {distance:.1f}: pot +{gain}.", **values)
    return Phrase("{name} saw the {bar} bar hold at its start: pot +{gain}.", **values)


def ending(match: Match, game: Game) -> Phrase:
    """How a game ended, and how its pot was shared."""
    values = {
        "game": game.number,
        "name": player(match.players[game.turn]),
        "other": player(match.players[game.other]),
        "pot": game.pot,
        "taken": game.gains[game.other],
        "rest": game.pot - game.gains[game.other],
    }
    if game.ending is Ending.CUT:
        if game.solo:
            return Phrase("Game {game}: {name} cut the circle. The pot of {pot} is lost.", **values)
        return Phrase(
            "Game {game}: {name} cut the circle. "
            "Of the pot of {pot}, {other} takes {taken} and leaves {rest}.",
            **values,
        )
    if game.solo:
        return Phrase("Game {game}: {name} banked {pot}.", **values)
    if game.last:
        return Phrase(
            "Game {game}: {name} abandoned a pot of {pot}. {other} takes {taken}, and {rest} is lost.",
            **values,
        )
    return Phrase(
        "Game {game}: {name} abandoned a pot of {pot}. {other} takes {taken}, and {rest} carries over.",
        **values,
    )


def verdict(match: Match) -> Phrase:
    """The result of a match that is over."""
    high, low = max(match.totals), min(match.totals)
    if match.solo:
        return Phrase("{name} scores {total}.", name=player(match.players[0]), total=high)
    if match.winner is None:
        return Phrase("A draw, {total} each.", total=high)
    return Phrase(
        "{name} wins, {high} to {low}.", name=player(match.players[match.winner]), high=high, low=low
    )


def scores(players: Sequence[str], totals: Sequence[int]) -> tuple[str, ...]:
    return tuple(f"{say(player(name))} {total}" for name, total in zip(players, totals, strict=True))


def of_score(match: Match) -> Report:
    lines = [say(ending(match, game)) for game in match.games]
    lines.append(tr("Total: {addition}", addition=scores(match.players, match.totals)))
    if match.turn is None:
        lines.append(say(verdict(match)))
    else:
        name = player(match.players[match.turn])
        lines.append(
            tr(
                "Game {game}: {name} to play, with a pot of {pot}.",
                game=match.game.number,
                name=name,
                pot=match.pot,
            )
        )
    return Report("\n".join(lines))


def hint(match: Match) -> str:
    """What to do, and why. This takes a moment to work out."""
    advice, game = advise(match), match.game
    gap = game.board.gap(advice.bar)
    values = {"bar": BAR_NAMES[advice.bar], "risk": percent(cut_chance(gap, match.rules), 0)}
    if match.solo:
        worths = {"worth": worth_of_pushing(gap, game.pot, match.rules), "pot": game.pot}
        why = tr(
            "The chance of a cut is {risk}. Pushing on scores {worth:.1f} on average; banking scores {pot}.",
            **values,
            **worths,
        )
        return " ".join([tr("Bank now.") if advice.abandon else tr("Push on."), why])
    if advice.abandon:
        what = tr("Abandon now.")
    elif gap < max(game.board.gaps) and cut_chance(gap, match.rules):
        what = tr("Push the {bar} bar ({risk} to cut): an early cut is cheap.", **values)
    else:
        what = tr("Push the {bar} bar ({risk} to cut).", **values)
    pushing = percent(advice.chances[advice.bar], 0)
    if not match.can_abandon:
        return " ".join([what, tr("To win the match: {pushing}.", pushing=pushing)])
    abandoning = percent(advice.chances[Abandon()], 0)
    why = tr(
        "To win the match: {pushing} by pushing, {abandoning} by abandoning.",
        pushing=pushing,
        abandoning=abandoning,
    )
    return f"{what} {why}"
