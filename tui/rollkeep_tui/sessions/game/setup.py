"""The players and the rules that the form for a new match remembers."""

from collections.abc import Mapping
from dataclasses import asdict
from enum import StrEnum
from typing import NamedTuple

from rollkeep.game import Match, Rules
from rollkeep.game.players import Level, default_name
from rollkeep_tui.storage.settings import PERSON, Settings


class MatchKind(StrEnum):
    """These are the three choices of the form."""

    SOLO = "solo"
    TWO_PLAYERS = "two_players"
    COMPUTER = "computer"

    @classmethod
    def of(cls, match: Match) -> "MatchKind":
        if match.solo:
            return cls.SOLO
        return cls.COMPUTER if any(match.computers) else cls.TWO_PLAYERS


class MatchSetup(NamedTuple):
    """A setup has a kind of match, and keeps what the other kinds would use. A level of None is a person."""

    kind: MatchKind
    names: tuple[str, ...]
    rules_by_kind: Mapping[MatchKind, Rules]
    computer_seats: tuple[Level | None, ...]

    @classmethod
    def remembered(cls, settings: Settings) -> "MatchSetup":
        now = settings.now
        options_by_kind = {
            MatchKind.SOLO: now.solo_rules,
            MatchKind.TWO_PLAYERS: now.two_player_rules,
            MatchKind.COMPUTER: now.computer_rules,
        }
        rules = {kind: Rules(**dict.fromkeys(options, True)) for kind, options in options_by_kind.items()}
        seats = tuple(None if seat == PERSON else Level(seat) for seat in now.computer_seats)
        return cls(MatchKind(now.match_kind), now.names, rules, seats)

    def remember(self, settings: Settings) -> None:
        settings.remember(
            match_kind=self.kind.value,
            names=self.names,
            solo_rules=_options_of(self.rules_by_kind[MatchKind.SOLO]),
            two_player_rules=_options_of(self.rules_by_kind[MatchKind.TWO_PLAYERS]),
            computer_rules=_options_of(self.rules_by_kind[MatchKind.COMPUTER]),
            computer_seats=tuple(level or PERSON for level in self.computer_seats),
        )

    @property
    def rules(self) -> Rules:
        return self.rules_by_kind[self.kind]

    @property
    def levels(self) -> tuple[Level | None, ...]:
        """This says who sits in each seat of the match."""
        if self.kind is MatchKind.COMPUTER:
            return self.computer_seats
        return (None,) if self.kind is MatchKind.SOLO else (None, None)

    def with_rules(self, rules: Rules) -> "MatchSetup":
        return self._replace(rules_by_kind={**self.rules_by_kind, self.kind: rules})

    def asked_for(self, rules: Rules) -> "MatchSetup":
        """This takes the rules of the command line. An option of duels asks for a duel."""
        needs_a_duel = self.kind is MatchKind.SOLO and (rules.bait or rules.late_abandon)
        kind = MatchKind.TWO_PLAYERS if needs_a_duel else self.kind
        return self._replace(kind=kind).with_rules(rules)

    def like(self, match: Match) -> "MatchSetup":
        """A seat that is empty, or the computer's, keeps the name that it had."""
        names = list(self.names)
        for seat, name in enumerate(match.players):
            if match.computers[seat] is None:
                names[seat] = "" if name == default_name(seat) else name
        seats = match.computers if any(match.computers) else self.computer_seats
        return MatchSetup(MatchKind.of(match), tuple(names), self.rules_by_kind, seats).with_rules(
            match.rules
        )

    def start(self, typed_names: tuple[str, ...]) -> Match:
        """This raises `RollkeepError` for a name that is too long. The computer plays under its own."""
        names = ["" if level else name for name, level in zip(typed_names, self.levels, strict=False)]
        return Match.start(names, self.rules, self.levels)


def remember_setup(settings: Settings, match: Match) -> None:
    MatchSetup.remembered(settings).like(match).remember(settings)


def _options_of(rules: Rules) -> tuple[str, ...]:
    return tuple(option for option, is_on in asdict(rules).items() if is_on)
