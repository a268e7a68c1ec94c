"""Looking after the party between fights. Every change can be undone, and every throw is logged."""

from collections.abc import Callable, Sequence

from rollkeep import Pool, Roll, RollkeepError, roll
from rollkeep.base import Phrase
from rollkeep.combat.rules.contests import Check
from rollkeep.combat.rules.hits import is_a_hit
from rollkeep.encounter.camp.care import Care, Medicine
from rollkeep.encounter.camp.member import Member
from rollkeep_tui import system
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.wording import labelled
from rollkeep_tui.present.encounter.camp import care_told, gains_told, name_of_the_care
from rollkeep_tui.sessions.character.party_book import PartyBook
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage.roll_log import LONGEST_LABEL


class Camp:
    """`news` tells the last change. `on_change` gets the members that it touched, as they were before it."""

    def __init__(
        self, book: PartyBook, rolls: RollBook, on_change: Callable[[Sequence[Member]], None]
    ) -> None:
        self.news = ""
        self._book = book
        self._rolls = rolls
        self._on_change = on_change
        self._changes: list[tuple[Sequence[Member], Sequence[Member]]] = []

    @property
    def can_undo(self) -> bool:
        """A change stands once a fight has moved its members on."""
        return bool(self._changes) and self._now(self._changes[-1][1]) == list(self._changes[-1][1])

    def set_by_hand(self, member: Member) -> None:
        self._change([member], news="")

    def rest(self, members: Sequence[Member]) -> None:
        rested = [each.rested() for each in members]
        with_their_void = [each.with_toll(void_spent=0) for each in members]  # which the first sentence tells
        night = tr("A night's rest gives back all Void and slots.")
        self._change(rested, news=f"{night} {gains_told(with_their_void, rested)}")

    def give(self, care: Care, totals: Sequence[int]) -> None:
        """Without totals, the dice are thrown. Totals that do not fit raise `RollkeepError`."""
        check = care.check
        label = labelled(care.giver.name, name_of_the_care(care))
        most_totals = 2 if isinstance(care, Medicine) else 1
        if len(totals) > most_totals:
            raise RollkeepError(
                Phrase.counted(
                    "this takes {count} total at most", "this takes {count} totals at most", most_totals
                )
            )
        total = totals[0] if totals else self._throw(label, check.pool, check.tn).total
        if not isinstance(care, Medicine) or not is_a_hit(total, check.tn):
            after = care.after(total)
        elif not totals:
            after = care.after(total, self._throw(label, care.healing, tn=None).total)
        elif len(totals) == most_totals and totals[1] > 0:
            after = care.after(total, totals[1])
        else:
            raise RollkeepError(
                Phrase("{total} makes TN {tn}, so give the healing too", total=total, tn=check.tn)
            )
        self._change(after, news=care_told(care, total, self._now(after), after))

    def throw_for_all(
        self, name_of_the_roll: str, members: Sequence[Member], checks: Sequence[Check]
    ) -> list[Roll]:
        pairs = zip(members, checks, strict=True)
        return [self._throw(labelled(member.name, name_of_the_roll), *check) for member, check in pairs]

    def undo(self) -> None:
        before, after = self._changes.pop()
        self.news = tr("Taken back.")
        self._book.change(before)
        self._on_change(after)

    def _change(self, members: Sequence[Member], news: str) -> None:
        before = self._now(members)
        if before != list(members):
            self._changes.append((before, members))
        self.news = news
        self._book.change(members)
        self._on_change(before)

    def _now(self, members: Sequence[Member]) -> list[Member]:
        return [self._book.tolls.member(each.character) for each in members]

    def _throw(self, label: str, pool: Pool, tn: int | None) -> Roll:
        return self._rolls.log(label[:LONGEST_LABEL], roll(pool, seed=system.draw_seed()), tn).roll
