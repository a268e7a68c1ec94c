"""The story of a reviewed match: its turning point, its luck, and its costliest choice."""

import math

from rollkeep.game import Abandon
from rollkeep.game.board import BAR_NAMES, in_units
from rollkeep.game.moves import cut_chance
from rollkeep.game.reviews import Decision, LuckyPush, Review
from rollkeep.game.solo import best_solo_mean
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import labelled, percent
from rollkeep_tui.present.game.narration import called


def story(review: Review) -> list[str]:
    """Each part of the story that the match has gets a line."""
    lines = [_best_solo_play(review) if review.match.solo else _turning_point(review)]
    if luckiest := review.luckiest:
        lines.append(_push_line(review, tr("Luckiest push"), luckiest))
    if unluckiest := review.unluckiest:
        lines.append(_push_line(review, tr("Unluckiest push"), unluckiest))
    if mistakes := review.mistakes:
        lines.append(_mistake_line(review, mistakes[0]))
    elif review.decisions:
        lines.append(tr("No choice was clearly worse than the best one."))
    return [line for line in lines if line]


def _best_solo_play(review: Review) -> str:
    return tr("Best play scores {expected:.0f} on average.", expected=best_solo_mean(review.match.rules))


def _turning_point(review: Review) -> str:
    point = review.turning_point
    winner = review.match.winner
    if point is None or winner is None:
        return ""
    if point.decision is review.decisions[-1]:
        what = tr("the match was in the balance until this last move.")
    else:
        whole_percent = math.floor(100 * point.least_chance_after)  # rounded down, to stay true
        what = tr(
            "from then on, {name} always had {chance} or more to win.",
            name=called(review.match, winner),
            chance=percent(whole_percent / 100, 0),
        )
    return _line(review, tr("Turning point"), point.decision, what)


def _push_line(review: Review, title: str, push: LuckyPush) -> str:
    decision = push.decision
    name = _mover(review, decision)
    risk = cut_chance(decision.game.board.gap(push.move.bar), review.match.rules)
    if push.was_a_cut:
        what = tr("{name} cut at {risk} risk.", name=name, risk=percent(risk, 0))
    elif push.move.tenths < 0:
        what = tr("{name} saw a bar retreat.", name=name)
    elif risk and push.luck > 0:
        what = tr("{name} stayed clear at {risk} risk.", name=name, risk=percent(risk, 0))
    else:
        what = tr("{name} moved a bar {distance:.1f}.", name=name, distance=in_units(push.move.tenths))
    effect = _effect(review, decision.worth, push.worth_after, decimals=0)
    return _line(review, title, decision, f"{what} {effect}")


def _mistake_line(review: Review, mistake: Decision) -> str:
    cost_as_shown = mistake.cost if review.match.solo else 100 * mistake.cost
    decimals = 1 if cost_as_shown < 1 else 0  # or it would seem to cost nothing
    effect = _effect(review, mistake.best_worth, mistake.worth, decimals)
    return _line(review, tr("Costliest choice"), mistake, f"{_what_was_wrong(review, mistake)} {effect}")


def _what_was_wrong(review: Review, mistake: Decision) -> str:
    name = _mover(review, mistake)
    solo = review.match.solo
    if isinstance(mistake.chosen, Abandon):
        return tr("{name} banked too soon.", name=name) if solo else tr("{name} abandoned.", name=name)
    if not isinstance(mistake.best, Abandon):
        return tr("{name} pushed the {bar} bar.", name=name, bar=BAR_NAMES[mistake.chosen])
    return tr("{name} did not bank.", name=name) if solo else tr("{name} did not abandon.", name=name)


def _effect(review: Review, before: float, after: float, decimals: int) -> str:
    """The effect is that on the player who moved."""
    if review.match.solo:
        spec = f".{decimals}f"
        return tr("Expected total: {before} → {after}.", before=say(before, spec), after=say(after, spec))
    return tr("To win: {before} → {after}.", before=percent(before, decimals), after=percent(after, decimals))


def _line(review: Review, title: str, decision: Decision, what: str) -> str:
    """A duel's chart and table go by move, and solo's table by game."""
    if review.match.solo:
        heading = tr("{title} (game {game})", title=title, game=decision.game.number)
    else:
        heading = tr("{title} (move {move})", title=title, move=decision.number)
    return labelled(heading, what)


def _mover(review: Review, decision: Decision) -> str:
    return called(review.match, decision.game.turn)
