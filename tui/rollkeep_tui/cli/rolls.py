"""The commands for single rolls and their log."""

from typing import Any

import rollkeep
from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep_tui import system
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.command import command, option, usage_error
from rollkeep_tui.cli.options import Whole, formats
from rollkeep_tui.formats import as_csv
from rollkeep_tui.formats import rolls as data
from rollkeep_tui.present import rolls as words_for
from rollkeep_tui.present.raises import to_meet
from rollkeep_tui.present.wording import file_problem
from rollkeep_tui.storage import roll_log
from rollkeep_tui.storage.place import home_folder


@command(
    Phrase("Throw a pool once, or total dice thrown at a table."),
    Phrase("POOL"),
    'roll 3k2 --dice "8 3 10+3"',
    "roll 6k3e --tn 25 --log stealth",
)
@options.pools
@option(
    "--dice",
    "typed",
    metavar=Phrase("DICE"),
    help=Phrase("Total dice thrown at a table, each as 10+3 or as 13."),
)
@options.reroll
@options.tn()
@options.raises
@options.seed
@option("--log", "label", metavar=Phrase("LABEL"), help=Phrase("Add the roll to the log, under this label."))
@formats("text", "json")
def roll(
    words: tuple[str, ...],
    typed: str | None,
    reroll: int,
    tn: int | None,
    seed: int | None,
    label: str | None,
    form: str,
    **flags: Any,
) -> None:
    request = options.read_one(words, reroll)
    pool, targets = request.pool, options.targets(request, [] if tn is None else [tn], flags)
    notes, needed = options.notes(request, targets), targets[0].to_meet(pool) if targets else None
    console.note(*pool.notes, *notes)
    if typed is not None:
        try:
            thrown, seed = rollkeep.read_roll(pool, typed), None
        except RollkeepError as error:
            raise usage_error(error) from None
    else:
        if seed is None:
            seed = system.draw_seed()
            if form == "text":
                console.note(Phrase("Seed {seed}.", seed=seed))
        thrown = rollkeep.roll(pool, seed=seed)
    entry = None if label is None else roll_log.LoggedRoll.now(label, thrown, needed)
    console.show(
        form,
        lambda: words_for.of_roll(thrown, needed)._replace(
            parts=[to_meet(target, pool) for target in targets]
        ),
        lambda: data.roll_json(thrown, needed, seed, notes),
    )
    try:
        if entry:
            roll_log.append(home_folder(), entry)
    except OSError as error:
        raise RollkeepError(
            Phrase("the roll is not logged: {problem}", problem=file_problem(home_folder(), error))
        ) from None


@command(Phrase("The roll log, oldest first."), "", "log --last 20", "log --format csv")
@option("--last", type=Whole(0, 10**9), help=Phrase("Only this many, from the end."))
@formats("text", "json", "csv", "markdown")
def log(last: int | None, form: str) -> None:
    try:
        entries, damaged = roll_log.read_last(home_folder(), last)
    except OSError as error:
        raise RollkeepError(file_problem(home_folder() / roll_log.FILE, error)) from None
    if damaged:
        console.note(words_for.skipped(damaged))
    if form == "csv":  # with its heading, even when empty
        console.emit(as_csv([data.logged_roll_row(*entry) for entry in entries], data.LOG_COLUMNS))
    else:
        console.show(
            form,
            lambda: words_for.of_log(entries),
            lambda: [data.logged_roll_json(*entry) for entry in entries],
        )
