"""Preparing an encounter: who is on each side. Each change gives a new `LineUp`."""

from collections.abc import Sequence
from dataclasses import replace

from rollkeep import RollkeepError
from rollkeep.combat.character.character import Character, Side, side_of
from rollkeep.encounter import Encounter
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import MOST_A_SIDE
from rollkeep_tui.present.encounter.squads import Sides, Squad
from rollkeep_tui.sessions.character.party_book import Tolls
from rollkeep_tui.sessions.character.party_choice import PartyChoice
from rollkeep_tui.sessions.character.roster import find_again
from rollkeep_tui.storage.characters import Sheet
from rollkeep_tui.storage.line_ups import Group, LineUp

_SAMPLE_PARTY = 4
_SAMPLE_FOES = {"Goblin": 6, "Ogre": 1}


def first_line_up(sheets: Sequence[Sheet], party: PartyChoice) -> LineUp:
    """The Party tab's members face the sample foes; if those are gone, the first foe there is."""
    members = [each.sheet for each in party.candidates(sheets) if each.is_in]
    most_members = _SAMPLE_PARTY if all(each.is_sample for each in members) else MOST_A_SIDE
    groups = [_group(sheet, Side.PARTY, 1) for sheet in members[:most_members]]
    foes = [
        _group(sheet, Side.FOE, number)
        for name, number in _SAMPLE_FOES.items()
        if (sheet := find_again(sheets, name, file_name=""))
    ]
    any_foes = [_group(sheet, Side.FOE, 1) for sheet in sheets if side_of(sheet.character) is Side.FOE]
    return LineUp((*groups, *(foes or any_foes[:1])))


def with_more(line_up: LineUp, sheet: Sheet, side: Side, number: int) -> LineUp:
    """This raises `RollkeepError` if the side would be too large."""
    if group := group_with(line_up, sheet, side):
        return with_changed(line_up, group, group._replace(number=group.number + number))
    return line_up._replace(groups=(*line_up.groups, _group(sheet, side, number))).checked()


def with_changed(line_up: LineUp, before: Group, after: Group) -> LineUp:
    """A group of nobody is dropped. This raises `RollkeepError` if the side would be too large."""
    groups = [after if group == before else group for group in line_up.groups]
    return line_up._replace(groups=tuple(group for group in groups if group.number)).checked()


def with_todays_sheets(line_up: LineUp, sheets: Sequence[Sheet]) -> LineUp:
    """A group whose sheet is gone keeps the copy that it has."""
    return line_up._replace(groups=tuple(_with_todays_sheet(group, sheets) for group in line_up.groups))


def sides_of(line_up: LineUp, tolls: Tolls) -> Sides:
    return Sides(tuple(_squad_of(group, tolls) for group in line_up.groups))


def is_a_member(group: Group) -> bool:
    """Only a lone fighter of the party has wounds that last. Several alike start each fight as prepared."""
    return group.side is Side.PARTY and group.number == 1


def _squad_of(group: Group, tolls: Tolls) -> Squad:
    if not is_a_member(group):
        entrant = group.entrant()
        return Squad(group.side, entrant.character, group.number, entrant)
    member = tolls.member(group.character())
    if member.fighter.is_dead:
        return Squad(group.side, member.character, group.number, entrant=None)
    entrant = replace(member.entrant(), hangs_back=group.hangs_back, is_first_target=group.is_first_target)
    return Squad(group.side, member.character, group.number, entrant)


def group_with(line_up: LineUp, sheet: Sheet, side: Side) -> Group | None:
    return next(
        (group for group in line_up.groups if (group.side, group.sheet) == (side, sheet.character)), None
    )


def started(line_up: LineUp, tolls: Tolls) -> Encounter:
    """This raises `RollkeepError` if a side is empty."""
    members, foes = map(sides_of(line_up, tolls).entrants, Side)
    return Encounter.start(members, foes, name=line_up.name, **line_up.conduct._asdict())


def todays_sheet_of(fighter: Fighter, line_up: LineUp, sheets: Sequence[Sheet]) -> Character | None:
    """A fighter would enter the fight with this sheet now. It is None if that is the one that it has."""
    name = fighter.sheet.name
    prepared = [
        each.character() for each in line_up.groups if (each.side, each.sheet.name) == (fighter.side, name)
    ]
    candidates = prepared or [each.character for each in sheets if each.character.name == name]
    return None if not candidates or fighter.sheet in candidates else candidates[0]


def _group(sheet: Sheet, side: Side, number: int) -> Group:
    return Group(side, sheet.character, sheet.file_name, number)


def _with_todays_sheet(group: Group, sheets: Sequence[Sheet]) -> Group:
    """A weapon or an ability that the sheet has lost is forgotten."""
    sheet = find_again(sheets, group.sheet.name, group.file_name)
    if sheet is None:
        return group
    today = _group(sheet, group.side, group.number)
    today = today._replace(hangs_back=group.hangs_back, is_first_target=group.is_first_target)
    today = _if_it_fits(today._replace(wounds=group.wounds)) or today
    today = _if_it_fits(today._replace(weapon=group.weapon)) or today
    for switch in group.switches:
        today = _if_it_fits(today._replace(switches=(*today.switches, switch))) or today
    return today


def _if_it_fits(group: Group) -> Group | None:
    try:
        group.entrant()
    except RollkeepError:
        return None
    return group
