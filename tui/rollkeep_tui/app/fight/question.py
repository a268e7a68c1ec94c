"""What the fight screen is about."""

from functools import lru_cache
from typing import NamedTuple

from rollkeep.combat import Character
from rollkeep.combat.character.character import Pair
from rollkeep.combat.character.effects.effect import Effects
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.combat.rules.giving import checked_effects
from rollkeep.combat.rules.manoeuvres import Manoeuvre
from rollkeep.encounter.camp.member import Member, Toll
from rollkeep_tui.present.character.effects import left_out_of_an_exact_answer
from rollkeep_tui.present.character.tolls import what_is_counted
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.sessions.character.party_book import Tolls
from rollkeep_tui.storage.characters import Sheet, SheetListing

Switches = frozenset[tuple[str, bool]]
"""Each ability that the user has switched has its key here, and whether it is on."""


_FRESH = Toll()


class ChosenFighter(NamedTuple):
    sheet: Sheet
    wounds: int = 0
    switches: Switches = frozenset()
    toll: Toll = _FRESH  # the party's, from which the wounds started
    conditions: frozenset[str] = frozenset()  # their keys

    @property
    def effects(self) -> Effects:
        """They come in the order of the table, whichever was ticked first."""
        return checked_effects(
            self.character, [each for key, each in CONDITIONS.items() if key in self.conditions]
        )

    @property
    def void_points(self) -> int | None:
        """None is all of them."""
        return Member(self.character, self.toll).fighter.void_points if self.toll.void_spent else None

    def under(self, toll: Toll) -> "ChosenFighter":
        """The wounds follow each change of the party's. In between, the user may try others."""
        if toll == self.toll:
            return self
        conditions = self.conditions.difference(self.toll.conditions).union(toll.conditions)
        return self._replace(toll=toll, conditions=conditions).with_wounds(toll.wounds)

    @property
    def character(self) -> Character:
        if not self.switches:
            return self.sheet.character
        return _switched(self.sheet.character, self.sheet.character.reading_notes, self.switches)

    def with_wounds(self, wounds: int) -> "ChosenFighter":
        """Wounds that are not allowed give way to the nearest that are: nobody starts Down."""
        return self._replace(wounds=max(0, min(wounds, self.character.most_wounds)))

    def with_switch(self, ability: str, on: bool) -> "ChosenFighter":
        switches = dict(self.switches) | {sheet_key(ability): on}
        return self._replace(switches=frozenset(switches.items())).with_wounds(self.wounds)


class FightQuestion(NamedTuple):
    """The question says who stands against whom, among the characters at hand."""

    listing: SheetListing
    first: ChosenFighter
    second: ChosenFighter
    tolls: Tolls = Tolls()
    asks_if_fresh: bool = False
    manoeuvre: Manoeuvre | None = None  # that the first calls

    def as_the_party_is(self) -> "FightQuestion":
        tolls = Tolls() if self.asks_if_fresh else self.tolls
        first, second = (each.under(tolls.member(each.character).toll) for each in (self.first, self.second))
        return self._replace(first=first, second=second)

    def what_is_counted(self, counts_void: bool = True) -> str:
        """This says whose wounds and Void are the party's, and whose the answer leaves out."""
        counted: list[Member] = []
        left_out: list[Member] = []
        sentences = []
        for fighter in (self.first, self.second):
            toll = self.tolls.member(fighter.character).toll
            member = Member(fighter.character, Toll(toll.wounds, toll.void_spent if counts_void else 0))
            is_counted = not self.asks_if_fresh and fighter.wounds == toll.wounds
            if member.fighter.is_down and fighter.wounds:
                sentences.append(
                    tr(
                        "{name} has fallen, but fights here with {wounds} wounds.",
                        name=member.name,
                        wounds=fighter.wounds,
                    )
                )
            elif is_counted:
                counted.append(member)
            else:
                left_out.append(member)
        sentences += [what_is_counted(counted), what_is_counted(left_out, is_counted=False)]
        return " ".join(filter(None, sentences))

    @property
    def effects_left_out(self) -> str:
        """This says what a whole fight, or a duel, does not count."""
        return left_out_of_an_exact_answer(self.pair, (*self.first.effects, *self.second.effects))

    @property
    def pair(self) -> Pair:
        return Pair(self.first.character, self.second.character)


@lru_cache(maxsize=8)
def _switched(character: Character, _notes: tuple[str, ...], switches: Switches) -> Character:
    """The notes are a key of the cache, since characters that differ only in them are equal."""
    still_on_the_sheet = {sheet_key(ability.name) for ability in character.switchable}
    for ability, on in switches:
        if ability in still_on_the_sheet:
            character = character.switched(ability, on)
    return character
