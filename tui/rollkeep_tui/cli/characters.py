"""The commands that list characters, and import them from stat blocks."""

import sys
from dataclasses import replace

from rollkeep import RollkeepError
from rollkeep.base import LARGEST_DOCUMENT, Phrase, printable
from rollkeep.combat import Character, StatBlock, read_stat_block
from rollkeep.combat.character.character import Side
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep.combat.importing.stat_block.block import NAMELESS
from rollkeep_tui.cli import cast, console, options
from rollkeep_tui.cli.command import argument, command, option, usage_error
from rollkeep_tui.formats.combat import character_json, stat_block_json
from rollkeep_tui.present.character.roster import characters_report
from rollkeep_tui.present.character.stat_blocks import figures_in_words, remarks_on, unread_parts
from rollkeep_tui.present.common.language import tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.wording import file_problem, labelled
from rollkeep_tui.sessions.character.importing import named, stat_block_in
from rollkeep_tui.sessions.character.roster import (
    NameTakenError,
    name_is_taken,
    require_a_free_name,
    save_character,
)
from rollkeep_tui.storage.characters import FOLDER
from rollkeep_tui.storage.files import expand_home
from rollkeep_tui.storage.place import home_folder
from rollkeep_tui.storage.schools import own_schools

_STANDARD_INPUT = "-"

_formats = options.formats("text", "json", "markdown")


@command(
    Phrase("The saved or named characters, with what is derived."),
    usage=Phrase("[WHO...]"),
    examples=["characters", "characters Kaede Ogre"],
)
@argument("who", nargs=-1)
@_formats
def characters(who: tuple[str, ...], form: str) -> None:
    found = cast.find_all(who) if who else cast.everyone_readable()
    console.note(*(note for each in found for note in each.notes if note not in each.reading_notes))
    console.show(
        form,
        report=lambda: characters_report(found) if found else Report(cast.nobody_is_saved()),
        json=lambda: [character_json(character) for character in found],
    )


@command(
    Phrase("Save the stat block or the write-up in each file. A FILE of - is standard input."),
    usage=Phrase("FILE..."),
    examples=["import lurker.txt", "import lurker.txt --name Lurker --side party --dry-run"],
)
@argument("files", nargs=-1, required=True, metavar=Phrase("FILE"))
@option(
    "--name", metavar=Phrase("NAME"), help=Phrase("In place of the stat block's name, or else the file's.")
)
@option(
    "--side",
    type=cast.SIDES,
    default=Side.FOE.value,
    help=Phrase("Save them as members of the party, or as foes."),
)
@option("--dry-run", is_flag=True, help=Phrase("Show what is read, and save nothing."))
@_formats
def import_(files: tuple[str, ...], name: str | None, side: str, dry_run: bool, form: str) -> None:
    """A file that fails does not hold back the others."""
    if name is not None and len(files) > 1:
        raise usage_error(Phrase("--name goes with one file only"))
    blocks: list[StatBlock] = []
    problems = []
    for file in files:
        try:
            block = _whole_block_in(file, name)
        except (OSError, RollkeepError) as error:
            problems.append(file_problem(file, error))
            continue
        block = replace(block, character=replace(block.character, side=side))
        try:
            _take_in(block.character, [each.character for each in blocks], dry_run)
        except NameTakenError as error:
            mend = RollkeepError(Phrase("{problem}; give another with --name", problem=error))
            problems.append(file_problem(file, mend))
        except RollkeepError as error:  # the folder is at fault, and not the file
            problems.append(error.args[0])
        else:
            blocks.append(block)
    if blocks:
        _show(blocks, dry_run, form)
    if problems:
        *others, last = problems
        console.note(*(labelled("rollkeep", problem) for problem in others))
        raise RollkeepError(last)


def _take_in(character: Character, earlier: list[Character], dry_run: bool) -> None:
    """A dry run saves nothing, but is refused a name as the real one would be."""
    if not dry_run:
        save_character(home_folder(), character)
        return
    require_a_free_name(home_folder(), character)
    if any(sheet_key(each.name) == sheet_key(character.name) for each in earlier):
        raise name_is_taken(character)


def _whole_block_in(file: str, name: str | None) -> StatBlock:
    """The block comes with its name. This raises `RollkeepError` if it lacks a figure that a fight needs."""
    schools = own_schools(home_folder()).schools
    if file == _STANDARD_INPUT:
        block = read_stat_block(_standard_input(), schools)
    else:
        block = stat_block_in(expand_home(file), schools)
    if block.missing:
        problem = Phrase("cannot read its {figures}", figures=figures_in_words(block.missing))
        if block.unread:
            problem = Phrase("{problem}; not read: {parts}", problem=problem, parts=unread_parts(block))
        raise RollkeepError(problem)
    if name is not None:
        return named(block, name)
    if block.character.name == NAMELESS:
        raise RollkeepError(Phrase("the stat block has no name; give one with --name"))
    return block


def _standard_input() -> bytes:
    if sys.stdin is None:  # how Python shows a standard input that was closed
        return b""
    return sys.stdin.buffer.read(LARGEST_DOCUMENT + 1)


def _show(blocks: list[StatBlock], dry_run: bool, form: str) -> None:
    for block in blocks:
        console.note(*(labelled(block.character.name, remark) for remark in remarks_on(block)))
        console.note(*block.character.notes)
    folder = printable(str(home_folder() / FOLDER))
    if dry_run:
        answer = tr("Nothing was saved. This is what was read.")
    elif blocks[0].character.side == Side.PARTY:
        answer = tr_counted(
            "{count} member of the party is saved in {folder}.",
            "{count} members of the party are saved in {folder}.",
            len(blocks),
            folder=folder,
        )
    else:
        answer = tr_counted(
            "{count} foe is saved in {folder}.",
            "{count} foes are saved in {folder}.",
            len(blocks),
            folder=folder,
        )
    console.show(
        form,
        report=lambda: characters_report([block.character for block in blocks])._replace(answer=answer),
        json=lambda: [stat_block_json(block) for block in blocks],
    )
