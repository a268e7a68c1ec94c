"""Several characters at a glance."""

from collections.abc import Sequence

from rollkeep.combat import Character
from rollkeep.combat.character.warnings import left_out
from rollkeep.combat.gamedata.tables import ALL_RINGS, MAIN_ROLLS
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.character.particulars import particulars
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow
from rollkeep_tui.present.common.wording import labelled


def characters_header() -> TableRow:
    return (
        tr("name"),
        tr("attack"),
        tr("damage"),
        tr("init."),
        tr("Armor TN"),
        tr("reduction"),
        tr("wounds"),
        tr("Void"),
    )


def character_cells(character: Character) -> TableRow:
    profile = character.profile
    pools = [say(character.pool(roll)) for roll in MAIN_ROLLS]
    figures = [profile.armor_tn, profile.reduction, character.most_wounds, profile.void_points]
    return (character.name, *pools, *map(str, figures))


def characters_report(characters: Sequence[Character]) -> Report[None]:
    rows = [character_cells(character) for character in characters]
    details = []
    for character in characters:
        details.append(labelled(character.name, rings_and_wounds(character)))
        details += [f"  {say(line)}" for line in (*particulars(character), *left_out(character))]
    return Report("", table=Table(characters_header(), rows), notes=["\n".join(details)])


def pools_and_defences(character: Character) -> str:
    return tr(
        "Attack {attack}, damage {damage}, initiative {initiative}, Armor TN {tn}, reduction {reduction}.",
        attack=character.pool("attack"),
        damage=character.pool("damage"),
        initiative=character.pool("initiative"),
        tn=character.profile.armor_tn,
        reduction=character.profile.reduction,
    )


def rings_and_wounds(character: Character) -> str:
    rings = [f"{name_of_key(ring)} {character.trait(ring)}" for ring in ALL_RINGS]
    ranks = [
        f"{most}\N{NO-BREAK SPACE}(+{penalty})" if penalty else str(most)
        for most, penalty in character.profile.wound_ranks
    ]
    return tr("{rings}. Wounds up to {ranks}.", rings=tuple(rings), ranks=tuple(ranks))
