"""The commands for single rolls and their log."""

from pathlib import Path

import rollkeep
from rollkeep import Pool, Roll, RollkeepError
from rollkeep.base import Phrase
from rollkeep_tui import system
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.command import command, option, usage_error
from rollkeep_tui.cli.options import TnFlags, Whole
from rollkeep_tui.formats.rolls import LOG_COLUMNS, logged_roll_json, logged_roll_row, roll_json
from rollkeep_tui.present.common.wording import file_problem
from rollkeep_tui.present.dice.raises import what_moves_the_tn
from rollkeep_tui.present.dice.rolls import log_report, roll_report, skipped_lines
from rollkeep_tui.storage import roll_log
from rollkeep_tui.storage.place import home_folder
from rollkeep_tui.storage.roll_log import LoggedRoll

_MOST_ENTRIES = 10**9


@command(
    Phrase("Throw a pool once, or total dice thrown at a table."),
    usage=Phrase("POOL"),
    examples=['roll 3k2 --dice "8 3 10+3"', "roll 6k3e --tn 25 --log stealth"],
)
@options.pools
@option("--dice", metavar=Phrase("DICE"), help=Phrase("Total dice thrown at a table, each as 10+3 or as 13."))
@options.reroll
@options.tn()
@options.tn_flags
@options.seed
@option("--log", "label", metavar=Phrase("LABEL"), help=Phrase("Add the roll to the log, under this label."))
@options.formats("text", "json")
def roll(
    words: tuple[str, ...],
    dice: str | None,
    reroll: int,
    tn: int | None,
    seed: int | None,
    label: str | None,
    form: str,
    **flags: int | None,
) -> None:
    request = options.read_one_request(words, reroll)
    pool = request.pool
    target = options.target(request, tn, TnFlags(**flags))
    to_meet = target.to_meet(pool) if target else None
    notes = options.notes(request, target)
    console.note(*pool.notes, *notes)

    if dice is not None:
        seed = None
        thrown = _read_dice(pool, dice)
    else:
        if seed is None:
            seed = system.draw_seed()
            if form == "text":  # the JSON holds it
                console.note(Phrase("Seed {seed}.", seed=seed))
        thrown = rollkeep.roll(pool, seed=seed)

    # A label that is refused must not come after the result.
    entry = None if label is None else LoggedRoll.now(label, thrown, to_meet)
    on_the_tn = [what_moves_the_tn(target, pool)] if target else []
    console.show(
        form,
        report=lambda: roll_report(thrown, to_meet)._replace(notes=on_the_tn),
        json=lambda: roll_json(thrown, to_meet, seed, notes),
    )
    if entry:
        _add_to_the_log(entry)


@command(
    Phrase("The roll log, oldest first."), examples=["log --last 20", "log --format xlsx --output rolls.xlsx"]
)
@option("--last", type=Whole(0, _MOST_ENTRIES), help=Phrase("Only this many, from the end."))
@options.formats_and_output("text", "json", "csv", "xlsx", "markdown")
def log(last: int | None, form: str, output: Path | None) -> None:
    try:
        entries, damaged = roll_log.read_last(home_folder(), last)
    except OSError as error:
        raise RollkeepError(file_problem(home_folder() / roll_log.FILE, error)) from None
    if damaged:
        console.note(skipped_lines(damaged))
    console.show(
        form,
        output,
        report=lambda: log_report(entries),
        json=lambda: [logged_roll_json(*entry) for entry in entries],
        rows=lambda: [logged_roll_row(*entry) for entry in entries],
        columns=LOG_COLUMNS,  # so that an empty log has its heading too
    )


def _read_dice(pool: Pool, dice: str) -> Roll:
    try:
        return rollkeep.read_roll(pool, dice)
    except RollkeepError as error:
        raise usage_error(error) from None


def _add_to_the_log(entry: LoggedRoll) -> None:
    try:
        roll_log.append(home_folder(), entry)
    except OSError as error:
        problem = file_problem(home_folder(), error)
        raise RollkeepError(Phrase("the roll is not logged: {problem}", problem=problem)) from None
