"""Who is in the party, and what each can expect of a roll."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rollkeep import Pool, odds
from rollkeep.combat import Character, Party, Purchase, improve
from rollkeep.combat.analysis.parties import party_with
from rollkeep.combat.character.character import Side, side_of
from rollkeep.combat.character.warnings import require_clear_for_a_roll
from rollkeep_tui.present.fight.parties import tns_around
from rollkeep_tui.storage.characters import MOST_REMEMBERED, Sheet
from rollkeep_tui.storage.settings import Settings


class Candidate(NamedTuple):
    sheet: Sheet
    is_in: bool


class PartyChoice:
    """Those of the party's side are in, and foes are out, until the user says otherwise."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._candidates: tuple[Candidate, ...] = ()
        self._sheets: Sequence[Sheet] = ()
        self._as_stored = self._stored_choice()

    def candidates(self, sheets: Sequence[Sheet]) -> tuple[Candidate, ...]:
        """Everyone who is saved is a candidate. The samples stand in until one is of the party's side."""
        # They are asked for at every key, and may be a thousand.
        if sheets is not self._sheets or self._stored_choice() != self._as_stored:
            saved = [sheet for sheet in sheets if not sheet.is_sample]
            offered = saved if any(map(_is_of_the_party, saved)) else sheets
            self._candidates = tuple(Candidate(sheet, self._is_in(sheet)) for sheet in offered)
            self._sheets = sheets
            self._as_stored = self._stored_choice()
        return self._candidates

    def toggle(self, sheet: Sheet) -> None:
        name = _stored_name(sheet)
        added = set(self._settings.now.added_to_party) - {name}
        left_out = set(self._settings.now.left_out_of_party) - {name}
        if self._is_in(sheet):
            left_out.add(name)
        else:
            added.add(name)
        self._settings.remember(
            added_to_party=tuple(sorted(added)), left_out_of_party=tuple(sorted(left_out))
        )
        is_in = self._is_in(sheet)
        self._candidates = tuple(
            each._replace(is_in=is_in) if each.sheet.path == sheet.path else each for each in self._candidates
        )
        self._as_stored = self._stored_choice()

    def _stored_choice(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self._settings.now.added_to_party, self._settings.now.left_out_of_party

    def _is_in(self, sheet: Sheet) -> bool:
        name = _stored_name(sheet)
        if name in self._settings.now.left_out_of_party:
            return False
        return name in self._settings.now.added_to_party or _is_of_the_party(sheet)


class MemberChance(NamedTuple):
    """This is one member's part in a roll."""

    pool: Pool
    chances: list[float]  # at each of `tns_around` the TN
    purchases: list[Purchase]


def member_chance(member: Character, roll: str, tn: int, budget: int | None) -> MemberChance:
    """This raises `RollkeepError` as `improve` does."""
    require_clear_for_a_roll(member, roll)  # a sheet in doubt may equal a clear one, which is remembered
    return _member_chance(member, roll, tn, budget)


@lru_cache(maxsize=MOST_REMEMBERED)  # when one joins or leaves, the others are not worked out again
def _member_chance(member: Character, roll: str, tn: int, budget: int | None) -> MemberChance:
    pool = member.pool(roll)
    totals = odds(pool)
    chances = [totals.at_least(each) for each in tns_around(tn)]
    return MemberChance(pool, chances, improve(member, roll, tn, budget))


def party_by_tn(member_chances: Sequence[MemberChance], tn: int) -> dict[int, Party]:
    """The result is empty if there is no member."""
    if not member_chances:
        return {}
    pools = [each.pool for each in member_chances]
    at_each_tn = zip(*(each.chances for each in member_chances), strict=True)
    parties = [party_with(pools, chances) for chances in at_each_tn]
    return dict(zip(tns_around(tn), parties, strict=True))


def _is_of_the_party(sheet: Sheet) -> bool:
    return side_of(sheet.character) is Side.PARTY


def _stored_name(sheet: Sheet) -> str:
    """A sheet is stored by its file's name, which outlasts a change of name. A sample has no file."""
    return sheet.file_name or sheet.character.name
