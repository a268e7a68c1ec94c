"""The circle game, told in sentences. They are phrases, so that a story follows a change of language."""

from rollkeep.base import Phrase
from rollkeep.game import (
    BAR_NAMES,
    Abandon,
    Advice,
    Ending,
    Game,
    Level,
    Match,
    Push,
    Rules,
    advise,
    cut_chance,
    default_name,
    in_units,
    worth_of_pushing,
)
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.wording import clip, percent


def _default_names() -> dict[str, str]:
    """The phrase for each name that rollkeep may give, by its English."""
    names = [default_name(seat, level) for seat in (0, 1) for level in (None, *Level)]
    names += [Phrase("{name} (2)", name=name) for name in names]
    return {str(name): name for name in names}


_DEFAULT_NAMES = _default_names()


def player(name: str) -> str:
    """A name to show. Those that rollkeep gave are stored in English, and said in the language."""
    return _DEFAULT_NAMES.get(name) or clip(name)


def options_in_words(rules: Rules) -> str:
    chosen = []
    if rules.retreat:
        chosen.append(tr("Retreat"))
    if rules.late_abandon:
        chosen.append(tr("Late abandon"))
    return ", ".join(chosen) or tr("Plain rules")


def push(match: Match, before: Game, after: Game, move: Push) -> Phrase:
    """A push that stayed clear."""
    moved = before.board.gap(move.bar) - after.board.gap(move.bar)
    values = {
        "name": player(match.players[before.turn]),
        "bar": BAR_NAMES[move.bar],
        "distance": in_units(abs(moved)),
        "gain": after.pot - before.pot,
    }
    if move.tenths >= 0:
        return Phrase("{name} moved the {bar} bar {distance:.1f}: pot +{gain}.", **values)
    if moved:
        return Phrase("{name} saw the {bar} bar retreat {distance:.1f}: pot +{gain}.", **values)
    return Phrase("{name} saw the {bar} bar hold at its start: pot +{gain}.", **values)


def ending(match: Match, game: Game) -> Phrase:
    """How a game ended, and how its pot was shared."""
    values = {"game": game.number, "name": player(match.players[game.turn]), "pot": game.pot}
    if game.solo and game.ending is Ending.CUT:
        return Phrase("Game {game}: {name} cut the circle. The pot of {pot} is lost.", **values)
    if game.solo:
        return Phrase("Game {game}: {name} banked {pot}.", **values)

    values["other"] = player(match.players[game.other])
    values["taken"] = game.gains[game.other]
    if game.ending is Ending.CUT:
        return Phrase(
            "Game {game}: {name} cut the circle. "
            "Of the pot of {pot}, {other} takes {taken} and leaves {rest}.",
            rest=game.gains[game.turn],
            **values,
        )
    if game.last:
        return Phrase(
            "Game {game}: {name} abandoned a pot of {pot}. {other} takes {taken}, and {rest} is lost.",
            rest=game.lost,
            **values,
        )
    return Phrase(
        "Game {game}: {name} abandoned a pot of {pot}. {other} takes {taken}, and {rest} carries over.",
        rest=game.carried,
        **values,
    )


def verdict(match: Match) -> Phrase:
    """The result of a match that is over."""
    high = max(match.totals)
    if match.solo:
        return Phrase("{name} scores {total}.", name=player(match.players[0]), total=high)
    if match.winner is None:
        return Phrase("A draw, {total} each.", total=high)
    winner = player(match.players[match.winner])
    return Phrase("{name} wins, {high} to {low}.", name=winner, high=high, low=min(match.totals))


def scores(match: Match) -> str:
    """Each name with its total."""
    named_totals = zip(match.players, match.totals, strict=True)
    return ", ".join(f"{say(player(name))} {total}" for name, total in named_totals)


def standing(match: Match) -> str:
    """The result, or else whose turn it is."""
    if match.over:
        return say(verdict(match))
    game = match.game
    name = player(match.players[game.turn])
    return tr("Game {game}: {name} to play, with a pot of {pot}.", game=game.number, name=name, pot=game.pot)


def score_report(match: Match) -> Report[None]:
    lines = [say(ending(match, game)) for game in match.games]
    lines.append(tr("Total: {addition}", addition=scores(match)))
    lines.append(standing(match))
    return Report("\n".join(lines))


def hint(match: Match) -> str:
    """What to do, and why. This takes a moment to work out, so it is not for the UI thread."""
    advice = advise(match)
    if match.solo:
        return _solo_hint(match, advice)
    return f"{_what_to_do(match, advice)} {_chances_to_win(match, advice)}"


def _solo_hint(match: Match, advice: Advice) -> str:
    gap = match.game.board.gap(advice.bar)
    what = tr("Bank now.") if advice.abandon else tr("Push on.")
    why = tr(
        "The chance of a cut is {risk}. Pushing on scores {worth:.1f} on average; banking scores {pot}.",
        risk=percent(cut_chance(gap, match.rules), 0),
        worth=worth_of_pushing(gap, match.pot, match.rules),
        pot=match.pot,
    )
    return f"{what} {why}"


def _what_to_do(match: Match, advice: Advice) -> str:
    if advice.abandon:
        return tr("Abandon now.")
    board = match.game.board
    gap = board.gap(advice.bar)
    risk = cut_chance(gap, match.rules)
    values = {"bar": BAR_NAMES[advice.bar], "risk": percent(risk, 0)}
    seeks_a_cut = risk > 0 and gap < max(board.gaps)
    if seeks_a_cut:
        return tr("Push the {bar} bar (cut risk {risk}): an early cut is cheap.", **values)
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
