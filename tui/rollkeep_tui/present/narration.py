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
    Motive,
    Move,
    Push,
    Rules,
    default_name,
    in_units,
    motive,
    range_of_earnings,
)
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.wording import clip

LOCK_WARNING = Phrase("Without Late abandon, whoever leads can lock the match by abandoning.")


def _default_names() -> dict[str, str]:
    """The phrase for each name that rollkeep may give, by its English."""
    names = [default_name(seat, level) for seat in (0, 1) for level in (None, *Level)]
    names += [Phrase("{name} (2)", name=name) for name in names]
    return {str(name): name for name in names}


_DEFAULT_NAMES = _default_names()


def player(name: str) -> str:
    """A name to show. Those that rollkeep gave are stored in English, and said in the language."""
    return _DEFAULT_NAMES.get(name) or clip(name)


def rules_in_words(rules: Rules, solo: bool) -> str:
    """The name of the game, then any option that the name does not imply."""
    return ", ".join([_name_of_the_game(rules, solo), *_options(rules)])


def rules_in_brief(rules: Rules, solo: bool) -> str:
    """For a narrow column: beside an option, Classic and Solo go without saying."""
    options = _options(rules)
    if options and not rules.bait:
        return ", ".join(options)
    return rules_in_words(rules, solo)


def _name_of_the_game(rules: Rules, solo: bool) -> str:
    if solo:
        return tr("Solo")
    if not rules.bait:
        return tr("Classic")
    return tr("Daring") if rules.late_abandon else tr("Bait alone")


def _options(rules: Rules) -> list[str]:
    options = []
    if rules.retreat:
        options.append(tr("Retreat"))
    if rules.late_abandon and not rules.bait:  # Daring implies it
        options.append(tr("Late abandon"))
    return options


def how_to_play(match: Match) -> str:
    """Two lines, for before the first move."""
    if match.solo:
        how = tr("Click the bar, or press an arrow key. Inside the dots, it can cut the circle.")
    else:
        how = tr("Click a bar, or press the arrow key of its side. Inside the dots, it can cut.")
    if not match.solo and not match.rules.late_abandon:
        of_these_rules = say(LOCK_WARNING)
    elif match.rules.bait:
        of_these_rules = tr("The nearer it stops to the circle, the more you score.")
    else:
        of_these_rules = tr("The nearer it stops to the circle, the more the pot grows.")
    return f"{how}\n{of_these_rules}"


def told(match: Match, move: Move) -> Phrase:
    """What comes of this move, which is the next in the match."""
    before = match.game
    after = before.play(move, match.rules)
    if isinstance(move, Abandon):
        return ending(match, after)
    if not after.ending:
        return _safe_push(match, after, move)
    if match.computers[before.turn] is Level.STRONG and (why := motive(match, move.bar)):
        return _cut_with_a_motive(match, after, move, why)
    return ending(match, after)


def _safe_push(match: Match, after: Game, move: Push) -> Phrase:
    before = match.game
    moved = before.board.gap(move.bar) - after.board.gap(move.bar)
    values = {
        "name": player(match.players[before.turn]),
        "bar": BAR_NAMES[move.bar],
        "distance": in_units(abs(moved)),
        "gain": after.pot - before.pot,
    }
    if move.tenths >= 0:
        push = Phrase("{name} moved the {bar} bar {distance:.1f}: pot +{gain}.", **values)
    elif moved:
        push = Phrase("{name} saw the {bar} bar retreat {distance:.1f}: pot +{gain}.", **values)
    else:
        push = Phrase("{name} saw the {bar} bar hold at its start: pot +{gain}.", **values)
    scored = after.scored[before.turn] - before.scored[before.turn]
    if not scored:
        return push
    return Phrase("{push} Score +{points}.", push=push, points=scored)


def _cut_with_a_motive(match: Match, after: Game, move: Push, why: Motive) -> Phrase:
    values = {
        "game": after.number,
        "name": player(match.players[after.turn]),
        "other": player(match.players[after.other]),
        "taken": after.pot_shares[after.other],
        "pot": after.pot,
    }
    match why:
        case Motive.TO_WIN_NOW:
            return Phrase(
                "Game {game}: {name} cut on purpose, to end the match while ahead. "
                "{other} takes {taken} of the pot of {pot}.",
                **values,
            )
        case Motive.TO_KEEP_THE_LEAD:
            return Phrase(
                "Game {game}: {name} cut on purpose, before the pot could outgrow its lead. "
                "{other} takes {taken} of the pot of {pot}.",
                **values,
            )
        case Motive.TO_EARN_WHILE_AHEAD:
            return Phrase(
                "Game {game}: {name} risked this cut, as it stays ahead even so. "
                "{other} takes {taken} of the pot of {pot}.",
                **values,
            )
        case Motive.TO_EARN:
            _, most = range_of_earnings(match.game.board.gap(move.bar), match.rules)
            return Phrase(
                "Game {game}: {name} risked this cut to earn up to {most}. "
                "{other} takes {taken} of the pot of {pot}.",
                most=most,
                **values,
            )


def ending(match: Match, game: Game) -> Phrase:
    """How a game ended, and how its pot was shared."""
    values = {"game": game.number, "name": player(match.players[game.turn]), "pot": game.pot}
    if game.solo and game.ending is Ending.CUT:
        return Phrase("Game {game}: {name} cut the circle. The pot of {pot} is lost.", **values)
    if game.solo:
        return Phrase("Game {game}: {name} banked {pot}.", **values)

    values["other"] = player(match.players[game.other])
    values["taken"] = game.pot_shares[game.other]
    if game.ending is Ending.CUT:
        return Phrase(
            "Game {game}: {name} cut the circle. "
            "Of the pot of {pot}, {other} takes {taken} and leaves {rest}.",
            rest=game.pot_shares[game.turn],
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
    return _named(match, match.totals)


def _named(match: Match, points: Sequence[int]) -> str:
    named_points = zip(match.players, points, strict=True)
    return ", ".join(f"{say(player(name))} {each}" for name, each in named_points)


def _scored_by_pushes(match: Match) -> list[int]:
    return [
        total - sum(game.pot_shares[seat] for game in match.games) for seat, total in enumerate(match.totals)
    ]


def standing(match: Match) -> str:
    """The result, or else whose turn it is."""
    if match.over:
        return say(verdict(match))
    game = match.game
    name = player(match.players[game.turn])
    return tr("Game {game}: {name} to play, with a pot of {pot}.", game=game.number, name=name, pot=game.pot)


def score_report(match: Match) -> Report[None]:
    lines = [say(ending(match, game)) for game in match.games]
    if match.rules.bait:
        lines.append(tr("Scored by pushes: {addition}", addition=_named(match, _scored_by_pushes(match))))
    lines.append(tr("Total: {addition}", addition=scores(match)))
    lines.append(standing(match))
    return Report("\n".join(lines))
