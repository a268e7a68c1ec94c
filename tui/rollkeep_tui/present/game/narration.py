"""The circle game, told in sentences. They are phrases, so that a story follows a change of language."""

from collections.abc import Sequence

from rollkeep.base import Phrase
from rollkeep.game import Abandon, Match, Push, Rules
from rollkeep.game.board import BAR_NAMES, in_units
from rollkeep.game.game import Ending, Game
from rollkeep.game.motives import Motive, motive
from rollkeep.game.moves import Move, range_of_earnings
from rollkeep.game.players import Level, default_name
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.wording import clip

_LONGEST_NAME_IN_A_LINE = 16


def _default_names() -> dict[str, str]:
    """Each name that rollkeep may give leads from its English to its phrase."""
    names = [default_name(seat, level) for seat in (0, 1) for level in (None, *Level)]
    names += [Phrase("{name} (2)", name=name) for name in names]
    return {str(name): name for name in names}


_DEFAULT_NAMES = _default_names()


def player(name: str) -> str:
    """The names that rollkeep gave are stored in English, and said in the language."""
    return _DEFAULT_NAMES.get(name) or clip(name)


def called(match: Match, seat: int) -> str:
    """This is how a sentence calls a player. A computer is "the computer", unless there are two."""
    return Phrase("the computer") if _is_the_only_computer(match, seat) else player(match.players[seat])


def subject(match: Match, seat: int) -> str:
    """This is `called`, for the start of a sentence."""
    return Phrase("The computer") if _is_the_only_computer(match, seat) else player(match.players[seat])


def _is_the_only_computer(match: Match, seat: int) -> bool:
    level = match.computers[seat]
    has_no_name_of_its_own = match.players[seat] == default_name(seat, level)
    return level is not None and has_no_name_of_its_own and not all(match.computers)


def _short(name: str) -> str:
    """A name that rollkeep gave is a phrase, and is short enough as it is."""
    return name if isinstance(name, Phrase) else clip(name, _LONGEST_NAME_IN_A_LINE)


def rules_of_a_choice(rules: Rules, solo: bool) -> str:
    """This stands beside a choice of the form, which already says Solo."""
    if solo:
        return ", ".join(_options(rules)) or tr("one bar")
    return rules_in_brief(rules, solo)


def rules_in_words(rules: Rules, solo: bool) -> str:
    """The name of the game comes first, and then any option that the name does not imply."""
    return ", ".join([_name_of_the_game(rules, solo), *_options(rules)])


def rules_in_brief(rules: Rules, solo: bool) -> str:
    """This is for a narrow column: beside an option, Classic and Solo go without saying."""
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


def how_to_push(match: Match) -> str:
    if match.solo:
        return tr("Click the bar, or press an arrow key. It shows its risk of cutting the circle.")
    return tr("Click a bar, or press its arrow key. It shows its risk of cutting the circle.")


def why_to_push(match: Match) -> str:
    if match.rules.bait:
        return tr("The nearer it stops to the circle, the more you score.")
    return tr("The nearer it stops to the circle, the more the pot grows.")


def whose_turn(match: Match) -> Phrase:
    seat = match.game.turn
    name = _short(called(match, seat))
    if match.computers[seat]:
        return Phrase("{name} is thinking", name=name)
    return Phrase("{name} to play", name=name)


def who_gains(match: Match, game: Game) -> Phrase:
    """This is the first line of the banner over a game that has ended."""
    if game.solo and game.ending is Ending.CUT:
        return Phrase("✖ The pot of {pot} is lost", pot=game.pot)
    return Phrase("+{gain} for {other}", gain=game.pot_shares[game.other], other=called(match, game.other))


def what_ended(match: Match, game: Game) -> Phrase:
    """This is the second line of that banner."""
    name = subject(match, game.turn)
    if game.ending is Ending.CUT:
        return Phrase("{name} cut the circle!", name=name)
    if game.solo:
        return Phrase("The pot is banked.")
    return Phrase("{name} abandoned.", name=name)


def told(match: Match, move: Move) -> Phrase:
    """This tells what comes of this move, which is the next in the match."""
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
        "name": _short(subject(match, before.turn)),
        "bar": BAR_NAMES[move.bar],
        "distance": in_units(abs(moved)),
    }
    if move.tenths >= 0:
        push = Phrase("{name} pushed the {bar} bar by {distance:.1f}", **values)
    elif moved:
        push = Phrase("{name} saw the {bar} bar retreat by {distance:.1f}", **values)
    else:
        push = Phrase("{name} saw the {bar} bar hold at its start", **values)
    gain = after.pot - before.pot
    scored = after.scored[before.turn] - before.scored[before.turn]
    if not scored:
        return Phrase("{push}: pot +{gain}.", push=push, gain=gain)
    return Phrase("{push}: score +{points}, pot +{gain}.", push=push, points=scored, gain=gain)


def _cut_with_a_motive(match: Match, after: Game, move: Push, why: Motive) -> Phrase:
    values = {
        "game": after.number,
        "name": called(match, after.turn),
        "other": subject(match, after.other),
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
    """This tells how a game ended, and how its pot was shared."""
    values = {"game": game.number, "name": called(match, game.turn), "pot": game.pot}
    if game.solo and game.ending is Ending.CUT:
        return Phrase("Game {game}: {name} cut the circle. The pot of {pot} is lost.", **values)
    if game.solo:
        return Phrase("Game {game}: {name} banked {pot}.", **values)

    values["taken"] = game.pot_shares[game.other]
    if game.ending is Ending.CUT:
        return Phrase(
            "Game {game}: {name} cut the circle. "
            "Of the pot of {pot}, {other} takes {taken} and leaves {rest}.",
            other=called(match, game.other),
            rest=game.pot_shares[game.turn],
            **values,
        )
    values["other"] = subject(match, game.other)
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
    """This tells the result of a match that is over."""
    high = max(match.totals)
    if match.solo:
        return Phrase("{name} scores {total}.", name=player(match.players[0]), total=high)
    if match.winner is None:
        return Phrase("A draw, {total} each.", total=high)
    winner = subject(match, match.winner)
    return Phrase("{name} wins, {high} to {low}.", name=winner, high=high, low=min(match.totals))


def winner_in_brief(match: Match) -> Phrase:
    """This heads the result, whose totals stand beneath it."""
    if match.solo:
        return verdict(match)
    if match.winner is None:
        return Phrase("The match is a draw")
    return Phrase("★ {name} wins the match ★", name=subject(match, match.winner))


def scores(match: Match) -> str:
    """Each name comes with its total."""
    return _named(match, match.totals)


def _named(match: Match, points: Sequence[int]) -> str:
    named_points = zip(match.players, points, strict=True)
    return ", ".join(f"{say(player(name))} {each}" for name, each in named_points)


def _scored_by_pushes(match: Match) -> list[int]:
    return [
        total - sum(game.pot_shares[seat] for game in match.games) for seat, total in enumerate(match.totals)
    ]


def standing(match: Match) -> str:
    """This tells the result, or else whose turn it is."""
    if match.over:
        return say(verdict(match))
    game = match.game
    name = called(match, game.turn)
    return tr("Game {game}: {name} to play, with a pot of {pot}.", game=game.number, name=name, pot=game.pot)


def score_report(match: Match) -> Report[None]:
    lines = [say(ending(match, game)) for game in match.games]
    if match.rules.bait:
        lines.append(tr("Scored by pushes: {addition}", addition=_named(match, _scored_by_pushes(match))))
    lines.append(tr("Total: {addition}", addition=scores(match)))
    lines.append(standing(match))
    return Report("\n".join(lines))
