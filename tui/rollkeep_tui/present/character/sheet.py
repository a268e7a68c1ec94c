"""One character's sheet in full, with all that follows from it."""

from bisect import bisect
from typing import NamedTuple

from rollkeep import RollkeepError
from rollkeep.combat import Character
from rollkeep.combat.character.in_force import InForce
from rollkeep.combat.character.recipes import recipe
from rollkeep.combat.character.training.lookup import training_text
from rollkeep.combat.gamedata.tables import MAIN_ROLLS, RINGS
from rollkeep.combat.gamedata.wound_ranks import WOUND_RANK_NAMES, rank_starts
from rollkeep.combat.rules.plans import free_raises
from rollkeep_tui.present.character.abilities import recipe_in_words
from rollkeep_tui.present.character.names import name_of_key, subjects_in_brackets
from rollkeep_tui.present.character.particulars import particulars, talents_left_out
from rollkeep_tui.present.character.tolls import pips
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Table, TableRow, Tone, toned
from rollkeep_tui.present.common.wording import labelled


class Section(NamedTuple):
    heading: str
    table: Table[None]  # whose header is not shown


class FullSheet(NamedTuple):
    title: str
    figures: dict[str, str]  # by their names
    summary: list[str]
    sections: list[Section]
    texts: dict[str, list[str]]  # by their headings


def full_sheet(character: Character, wounds: int = 0) -> FullSheet:
    """The wound rank that these wounds reach is marked."""
    sections = [
        Section(tr("Rings and traits"), _rings_table(character)),
        Section(tr("Wounds"), _wounds_table(character, wounds)),
        Section(tr("Skills and rolls"), _skills_table(character)),
    ]
    texts = {
        tr("Abilities, weapons and spells"): [*particulars(character), *talents_left_out(character)],
        tr("Where the dice come from"): _where_the_dice_come_from(character),
        tr("Notes, which change no figure"): character.about.splitlines(),
    }
    figures = {name_of_key(roll): say(character.pool(roll)) for roll in MAIN_ROLLS}
    figures[tr("Armor TN")] = str(character.profile.armor_tn)
    figures[tr("Reduction")] = str(character.profile.reduction)
    return FullSheet(
        title=tr("{name}, rank {rank}", name=character.name, rank=character.rank),
        figures=figures,
        summary=[_equipment(character)],
        sections=[section for section in sections if section.table.rows],
        texts={heading: paragraphs for heading, paragraphs in texts.items() if paragraphs},
    )


def _equipment(character: Character) -> str:
    """A stat block's own attack and damage leave its bare hands nothing to say."""
    in_force = InForce(character)
    sentences = []
    if character.school:
        sentences.append(tr("School: {school}.", school=training_text(character.school)))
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


def _rings_table(character: Character) -> Table[None]:
    def ranked(key: str) -> str:
        return f"{name_of_key(key)} {character.trait(key)}"

    def ring(key: str) -> TableRow:
        return name_of_key(key), toned(str(character.trait(key)), Tone.PLAIN)

    rows: list[TableRow] = [(*ring(key), *map(ranked, traits)) for key, traits in RINGS.items()]
    void_points = character.profile.void_points
    rows.append((*ring("void"), pips(void_points, void_points)))
    return Table([""] * 4, rows, labels=4)


def _wounds_table(character: Character, wounds: int) -> Table[None]:
    """Ranks that a sheet gives have no names."""
    ranks = character.profile.wound_ranks
    starts = rank_starts(ranks)
    rows: list[TableRow] = []
    for index, (most, penalty) in enumerate(ranks):
        name = "" if character.wound_ranks else say(WOUND_RANK_NAMES[index])
        rows.append((f"{starts[index]}–{most}", name, f"+{penalty}"))
    rows.append((f"{starts[-1]}+", tr("Down"), ""))
    if wounds:
        reached = bisect(starts, wounds) - 1
        rows[reached] = [toned(cell, Tone.WARNING) for cell in (*rows[reached], f"◂ {wounds}")]
    return Table([""] * 4, rows, labels=2).without_empty_columns()


def _skills_table(character: Character) -> Table[None]:
    """The skills come first, and then the rolls that the sheet gives as final pools."""
    rows: list[TableRow] = []
    for key, skill in character.skills.items():
        name = name_of_key(key)
        if skill.emphasis is True:
            name = tr("{skill}, with emphasis", skill=name)
        elif skill.emphasis:
            name += " " + subjects_in_brackets(skill.emphasis)
        rows.append((name, toned(str(skill.rank), Tone.PLAIN), _pool_if_known(character, key)))
    for key, pool in character.rolls.items():
        if key not in MAIN_ROLLS and key not in character.skills:
            rows.append((name_of_key(key), "", say(pool)))
    return Table([""] * 3, rows)


def _pool_if_known(character: Character, skill: str) -> str:
    try:
        return say(character.pool(skill))
    except RollkeepError:  # a skill of the user's own, with no trait given
        return ""
