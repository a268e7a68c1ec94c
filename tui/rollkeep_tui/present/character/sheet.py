"""One character's sheet in full, with all that follows from it."""

from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.combat import Character
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.gamedata.tables import MAIN_ROLLS, RINGS
from rollkeep.combat.gamedata.wound_ranks import WOUND_RANK_NAMES, rank_starts
from rollkeep.combat.rules.plans import free_raises
from rollkeep_tui.present.character.abilities import recipe_in_words
from rollkeep_tui.present.character.names import name_of_key, subjects_in_brackets
from rollkeep_tui.present.character.particulars import particulars
from rollkeep_tui.present.character.roster import pools_and_defences
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Table, TableRow
from rollkeep_tui.present.common.wording import labelled


class FullSheet(NamedTuple):
    title: str
    summary: list[str]
    tables: list[Table[None]]
    details: list[str]


def full_sheet(character: Character) -> FullSheet:
    tables = [_rings_table(character), _wounds_table(character), _skills_table(character)]
    return FullSheet(
        title=tr("{name}, rank {rank}", name=character.name, rank=character.rank),
        summary=[_equipment(character), pools_and_defences(character), *particulars(character)],
        tables=[table for table in tables if table.rows],
        details=[*_where_the_dice_come_from(character), *_about(character)],
    )


def _equipment(character: Character) -> str:
    """A stat block's own attack and damage leave its bare hands nothing to say."""
    in_force = InForce(character)
    sentences = []
    if character.weapon != "unarmed" or "attack" not in character.rolls:
        sentences.append(tr("Weapon: {weapon}.", weapon=in_force.weapon.name))
    sentences.append(tr("Armor: {armor}.", armor=name_of_key(character.armor)))
    sentences.append(tr_counted("{count} attack a turn.", "{count} attacks a turn.", in_force.attacks))
    if character.profile.ranged:
        sentences.append(tr("It is made from afar."))
    if raises := free_raises(in_force):
        sentences.append(
            tr_counted("{count} free raise on attacks.", "{count} free raises on attacks.", raises)
        )
    return " ".join(sentences)


def _where_the_dice_come_from(character: Character) -> list[str]:
    """Each main pool that has several sources gets a line."""
    recipes = {roll: recipe(InForce(character), roll) for roll in MAIN_ROLLS}
    return [
        labelled(f"{name_of_key(roll)} {say(each.pool)}", recipe_in_words(each))
        for roll, each in recipes.items()
        if len(each.sources) > 1
    ]


def _about(character: Character) -> list[str]:
    if not character.about:
        return []
    return [tr("Notes, which change no figure:"), *character.about.splitlines()]


def _rings_table(character: Character) -> Table[None]:
    def ranked(key: str) -> str:
        return f"{name_of_key(key)} {character.trait(key)}"

    rows: list[TableRow] = [(ranked(ring), *map(ranked, traits)) for ring, traits in RINGS.items()]
    points = tr_counted("{count} point", "{count} points", character.profile.void_points)
    rows.append((ranked("void"), points))
    return Table((tr("Ring"), tr("traits"), ""), rows, labels=3)


def _wounds_table(character: Character) -> Table[None]:
    """Ranks that a sheet gives have no names."""
    ranks = character.profile.wound_ranks
    starts = rank_starts(ranks)
    rows: list[TableRow] = []
    for index, (most, penalty) in enumerate(ranks):
        name = "" if character.wound_ranks else say(WOUND_RANK_NAMES[index])
        rows.append((f"{starts[index]}–{most}", name, f"+{penalty}"))
    rows.append((f"{starts[-1]}+", tr("Down")))
    return Table((tr("wounds"), "", tr("penalty")), rows, labels=2)


def _skills_table(character: Character) -> Table[None]:
    """The skills come first, and then the rolls that the sheet gives as final pools."""
    rows: list[TableRow] = []
    for key, skill in character.skills.items():
        name = name_of_key(key)
        if skill.emphasis is True:
            name = tr("{skill}, with emphasis", skill=name)
        elif skill.emphasis:
            name += " " + subjects_in_brackets(skill.emphasis)
        rows.append((name, str(skill.rank), _pool_if_known(character, key)))
    for key, pool in character.rolls.items():
        if key not in MAIN_ROLLS and key not in character.skills:
            rows.append((name_of_key(key), "", say(pool)))
    return Table((tr("skill or roll"), tr("rank"), tr("pool")), rows)


def _pool_if_known(character: Character, skill: str) -> str:
    try:
        return say(character.pool(skill))
    except RollkeepError:  # a skill of the user's own, with no trait given
        return ""
