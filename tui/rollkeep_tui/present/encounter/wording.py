"""The words that every part of an encounter shares."""

import math
from collections.abc import Mapping

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Estimate
from rollkeep.encounter.estimates import margin_of
from rollkeep.encounter.simulation.compiling import is_compiling
from rollkeep.encounter.state.conduct import Conduct, GroupTactics, Targets
from rollkeep.encounter.state.fighter import Fighter
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Tone, TonedText, toned
from rollkeep_tui.present.common.wording import percent, with_percent_sign

PENDING = "…"

SIDES: Mapping[str, str] = {Side.PARTY: Phrase("party"), Side.FOE: Phrase("foe")}
NAMES_OF_SIDES = {Side.PARTY: Phrase("Party"), Side.FOE: Phrase("Foes")}
TONES_OF_SIDES = {Side.PARTY: Tone.FIRST_SIDE, Side.FOE: Tone.SECOND_SIDE}
ATTACKS: Mapping[str, str] = {
    Targets.FOCUS: Phrase("focused attacks"),
    Targets.SPREAD: Phrase("spread attacks"),
}
TACTICS: Mapping[str, str] = {
    GroupTactics.PLAIN: Phrase("plain tactics"),
    GroupTactics.SMART: Phrase("smart tactics"),
}
WHAT_TARGETS_MEAN = Phrase("Spread attacks pick a target at random, and focused ones the nearest to Down.")
WHAT_PLAIN_MEANS = Phrase("Plain tactics: the first damage spell, else the weapon, with no raises.")
COMPILING = Phrase("Compiling the simulation, this once only. It takes a few seconds…")
_DOUBT = 0.05


def working(what_else: str) -> str:
    """This says what the wait is for."""
    return say(COMPILING) if is_compiling() else what_else


def share(of_fights: float, fights: int, decimals: int = 1) -> str:
    """What came up in every simulated fight, or in none, is only as sure as their number makes it."""
    if 0 < of_fights < 1:
        return percent(of_fights, decimals)
    highest_unseen = 1 - _DOUBT ** (1 / fights)  # a likelier end would have come up, at 95% confidence
    bound = math.ceil(highest_unseen * 100 * 10**decimals) / 10**decimals
    if of_fights == 0:
        return with_percent_sign("<" + say(bound, f".{decimals}f"))
    return with_percent_sign(">" + say(100 - bound, f".{decimals}f"))


def margin_in_points(amount: float) -> str:
    """A margin is rounded up, so that it never claims too much."""
    return with_percent_sign("±" + say(math.ceil(1000 * amount) / 10, ".1f"))


def name_in_its_colour(fighter: Fighter) -> TonedText:
    return toned(fighter.name, TONES_OF_SIDES[fighter.side] if fighter.is_standing else Tone.MUTED)


def several(name: str, count: int) -> str:
    return f"{name} ×{count}"


def assumptions(conduct: Conduct) -> str:
    return tr(
        "Party: {attacks}, {tactics}. Foes: {their_attacks}, {their_tactics}.",
        attacks=ATTACKS[conduct.targets],
        tactics=TACTICS[conduct.tactics],
        their_attacks=ATTACKS[conduct.their_targets],
        their_tactics=TACTICS[conduct.their_tactics],
    )


def precision(estimate: Estimate) -> str:
    """This tells the widest margin that any chance can have."""
    return tr_counted(
        "{count:,} fight, seed {seed}. Margin: {margin} at most.",
        "{count:,} fights, seed {seed}. Margin: {margin} at most.",
        estimate.fights,
        seed=estimate.seed,
        margin=margin_in_points(margin_of(1 / 2, estimate.fights)),
    )
