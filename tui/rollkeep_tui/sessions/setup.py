"""The players and the options that the form for a new match remembers."""

from typing import NamedTuple

from rollkeep.game import Level, Match, Rules, default_name
from rollkeep_tui.storage.settings import PERSON, Settings


class Setup(NamedTuple):
    """There are always two names and two levels, even for solo. A level of None is a person."""

    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    solo: bool
    rules: Rules
    has_met_the_computer: bool


def remembered_setup(settings: Settings) -> Setup:
    now = settings.now
    levels = tuple(None if seat == PERSON else Level(seat) for seat in now.seats)
    rules = Rules(now.retreat, now.late_abandon, now.bait)
    return Setup(now.names, levels, now.solo, rules, now.met_computer)


def remember_setup(settings: Settings, match: Match) -> None:
    """A seat that is empty, or the computer's, keeps the name that it had. Solo keeps a duel's options."""
    names = list(settings.now.names)
    seats = list(settings.now.seats)
    for seat, (name, level) in enumerate(zip(match.players, match.computers, strict=True)):
        if level is None:
            names[seat] = "" if name == default_name(seat) else name
        if not match.solo:
            seats[seat] = level or PERSON
    settings.remember(
        names=tuple(names),
        seats=tuple(seats),
        solo=match.solo,
        met_computer=settings.now.met_computer or any(match.computers),
        retreat=match.rules.retreat,
    )
    if not match.solo:
        settings.remember(late_abandon=match.rules.late_abandon, bait=match.rules.bait)
