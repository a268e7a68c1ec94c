"""An encounter as it is being played: its luck, its file, the roll log, and what can be undone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from rollkeep import Roll
from rollkeep.combat import Character
from rollkeep.combat.character.character import Side
from rollkeep.encounter import (
    Action,
    DuelStep,
    Encounter,
    Fear,
    Join,
    throw_action,
    throw_due,
    throw_initiative,
    write_encounter,
)
from rollkeep.encounter.camp.member import Member, Toll, events_to_bring
from rollkeep.encounter.state.duel import PlayedDuel
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.encounter import happenings_of
from rollkeep.encounter.tracker.events import Event
from rollkeep_tui.present.encounter.narration import rolls_in
from rollkeep_tui.sessions.character.party_book import PartyBook
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage.played import OpenEncounter
from rollkeep_tui.storage.roll_log import LONGEST_LABEL


class PlaySession:
    """Each method that changes the encounter saves it. One that raises `RollkeepError` changes nothing.

    The party's book follows the encounter, forwards and backwards, for each member on whom the two agree.
    So an old encounter leaves alone a party that has moved on.
    """

    def __init__(self, opened: OpenEncounter, book: PartyBook, rolls: RollBook, seed: int) -> None:
        self._book = book
        self.encounter = opened.encounter
        self.random = Random(seed)
        self._slot = opened.slot
        self._rolls = rolls
        self._before_each_step: list[Encounter] = []
        self._undone: list[Encounter] = []
        self._routed: list[str] = []
        self._won_duel: PlayedDuel | None = None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def newly_routed(self) -> list[str]:
        """These fighters have failed a test of Fear badly since this was last asked."""
        standing = {each.name for each in self.encounter.fighters if each.is_routed and each.is_standing}
        routed = [name for name in self._routed if name in standing]
        self._routed.clear()
        return routed

    def newly_won_duel(self) -> PlayedDuel | None:
        """This duel to first blood was won since this was last asked, and its loser still stands."""
        duel, self._won_duel = self._won_duel, None
        return duel if duel and all(self.encounter.fighter(name).is_standing for name in duel.names) else None

    def play(self, *events: Event) -> None:
        """They are one step, for `undo`."""
        if not events:
            return
        before = self.encounter
        self._take(before.play(*events))
        self._before_each_step.append(before)
        self._undone.clear()
        for happening in list(happenings_of(self.encounter))[len(before.events) :]:
            if isinstance(happening.event, Fear):
                self._routed.append(happening.after.fighter(happening.event.who).name)
            duel = happening.after.last_duel
            if isinstance(happening.event, DuelStep) and duel and duel.winner:
                self._won_duel = duel
            for label, dice, tn in rolls_in(happening):
                if isinstance(dice, Roll):
                    self._rolls.log(label[:LONGEST_LABEL], dice, tn)

    def throw(self, action: Action) -> None:
        self.play(throw_action(self.encounter, action, self.random))

    def throw_initiative(self) -> None:
        self.play(*throw_initiative(self.encounter, self.random))

    def throw_what_is_due(self) -> None:
        self.play(*throw_due(self.encounter, self.random))

    def join(self, character: Character, side: Side, number: int) -> None:
        joins = [Join(character, side)] * number
        joined = self.encounter.play(*joins)
        as_it_is_now: list[Event] = []
        if newcomer := _members_in(joined).get(joined.fighters[-1].name):
            as_it_is_now = events_to_bring(newcomer, self._member(newcomer).toll)
        self.play(*joins, *as_it_is_now, *throw_initiative(joined.play(*as_it_is_now), self.random))

    @property
    def is_behind_the_party(self) -> bool:
        return not all(map(self._agrees_on, _members_in(self.encounter).values()))

    def follow_the_party(self, as_they_were: Sequence[Member]) -> None:
        """These members were changed outside the encounter. If it is not over, it takes that in."""
        tolls_before = {member.name: member.toll.in_a_fight for member in as_they_were}
        events: list[Event] = []
        for fighter in _members_in(self.encounter).values():
            if not fighter.has_left and tolls_before.get(fighter.sheet.name) == Toll.of(fighter):
                events += events_to_bring(fighter, self._member(fighter).toll)
        if not self.encounter.over:
            self.play(*events)

    def bring_the_party_up_to_date(self, has_a_book: bool) -> None:
        """The app may have been killed between its two files, and release 1.2 kept no book."""
        encounter = self.encounter
        if encounter.over:
            return
        if not has_a_book:
            self._write_down(_members_in(encounter).values())
        elif encounter.events:
            self._carry_over(encounter.undo(), encounter)

    def undo(self) -> None:
        """What was played before the encounter was resumed is taken back one event at a time."""
        undone = self.encounter
        self._take(self._before_each_step.pop() if self._before_each_step else undone.undo())
        self._undone.append(undone)

    def redo(self) -> None:
        self._before_each_step.append(self.encounter)
        self._take(self._undone.pop())

    def _take(self, encounter: Encounter) -> None:
        self._slot.save(write_encounter(encounter))
        self._carry_over(self.encounter, encounter)
        self.encounter = encounter

    def _carry_over(self, before: Encounter, after: Encounter) -> None:
        followed = [name for name, fighter in _members_in(before).items() if self._agrees_on(fighter)]
        self._write_down([fighter for name, fighter in _members_in(after).items() if name in followed])

    def _write_down(self, fighters: Iterable[Fighter]) -> None:
        members = [(self._member(fighter), Toll.of(fighter)) for fighter in fighters]
        self._book.change(
            replace(member, toll=replace(toll, was_treated=member.toll.was_treated))
            for member, toll in members
        )

    def _member(self, fighter: Fighter) -> Member:
        return self._book.tolls.member(fighter.sheet)

    def _agrees_on(self, fighter: Fighter) -> bool:
        member = self._member(fighter)
        return Toll.of(fighter) in (member.toll.in_a_fight, Toll.of(member.fighter))


def _members_in(encounter: Encounter) -> dict[str, Fighter]:
    """Of the party's fighters, only those who have no twin are members whose wounds last."""
    party = [each for each in encounter.fighters if each.side is Side.PARTY]
    bearers = Counter(each.sheet.name for each in party)
    return {each.name: each for each in party if bearers[each.sheet.name] == 1}
