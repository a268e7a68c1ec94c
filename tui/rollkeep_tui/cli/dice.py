"""The dice commands."""

import json

import click

import rollkeep
from rollkeep.dice.pool import LARGEST_TN, RAISE, raised
from rollkeep.dice.simulation import MOST_ROLLS, MOST_THREADS, USUAL_ROLLS
from rollkeep_tui import machine, reports
from rollkeep_tui.cli import console, options, text
from rollkeep_tui.cli.console import emit
from rollkeep_tui.cli.options import Whole, examples, formats, read_pool, read_pools

_one_pool = click.argument("pool", nargs=-1, required=True, metavar="POOL")


@click.command(epilog=examples("rollkeep dice 6k3", "rollkeep dice 8k4x9e+7"))
@click.argument("pool", nargs=-1, metavar="[POOL]")
def dice(pool: tuple[str, ...]) -> None:
    """Open the app on the dice screen."""
    console.open_app("dice", pool=read_pool(pool) if pool else None)


@click.command(
    epilog=examples(
        "rollkeep simulate 6k3 --rolls 1e6 --seed 1",
        "rollkeep simulate 3g2 --reroll 8 --format pairs",
        "rollkeep simulate 10k5 --format html > 10k5.html",
    )
)
@_one_pool
@options.reroll
@click.option(
    "--rolls", type=Whole(1, MOST_ROLLS), default=USUAL_ROLLS, help="How many (100,000 by default)."
)
@options.seed
@click.option(
    "--threads", type=Whole(1, MOST_THREADS), help="All cores by default. Never changes the result."
)
@formats("text", "json", "csv", "pairs", "html")
def simulate(
    pool: tuple[str, ...], reroll: int, rolls: int, seed: int | None, threads: int | None, form: str
) -> None:
    """Throw a pool many times and count each total."""
    asked = read_pool(pool, reroll)
    console.note_changes([asked])
    if seed is None:
        seed = machine.draw_seed()
        if form in ("csv", "pairs"):  # the other formats hold it
            console.note(f"Seed {seed}.")
    steps = rollkeep.simulate_in_steps(asked, rolls, seed=seed, threads=threads or machine.cores())
    simulation = console.finish(steps, rolls)
    match form:
        case "json":
            emit(reports.as_json(reports.of_simulation(simulation)))
        case "csv":
            emit(reports.as_csv([{"total": total, "count": count} for total, count in simulation.counts]))
        case "pairs":
            emit(json.dumps(simulation.counts, separators=(",", ":")))
        case "html":
            from rollkeep_tui.chart.page import page

            emit(page(simulation))
        case _:
            emit(text.of_simulation(simulation, rollkeep.odds(asked)))
            console.emit_chart([simulation])


@click.command(
    epilog=examples(
        "rollkeep odds 6k3 --tn 25",
        "rollkeep odds 6k3 6k3+1k1 --tn 25 --raises 2",
        "rollkeep odds 14k7 --format json",
    )
)
@click.argument("pools", nargs=-1, required=True, metavar="POOL...")
@options.reroll
@options.tn
@click.option("--raises", type=Whole(0, LARGEST_TN // RAISE), default=0, help="Each adds 5 to the TN.")
@formats("text", "json", "csv")
def odds(pools: tuple[str, ...], reroll: int, tn: int | None, raises: int, form: str) -> None:
    """The exact odds of one pool, or of several side by side."""
    if raises and tn is None:
        raise click.UsageError("--raises adds to a TN: give one with --tn")
    found = [rollkeep.odds(pool) for pool in read_pools(pools, reroll)]
    console.note_changes(each.pool for each in found)
    target = None if tn is None else raised(tn, raises)
    match form:
        case "json":
            emit(reports.as_json([reports.of_odds(each, target) for each in found]))
        case "csv":
            emit(reports.as_csv([row for each in found for row in reports.rows_of_odds(each, target)]))
        case _:
            emit(text.of_odds(found, tn, raises))
            console.emit_chart(found, target)


@click.command(epilog=examples('rollkeep roll 3k2 --dice "8 3 10+3"', "rollkeep roll 6k3e --tn 25"))
@_one_pool
@click.option("--dice", "typed", metavar="DICE", help="Total dice thrown at a table, each as 10+3 or as 13.")
@options.reroll
@options.tn
@options.seed
@formats("text", "json")
def roll(
    pool: tuple[str, ...], typed: str | None, reroll: int, tn: int | None, seed: int | None, form: str
) -> None:
    """Throw a pool once, or total dice thrown at a table."""
    asked = read_pool(pool, reroll)
    console.note_changes([asked])
    if typed is not None:
        try:
            thrown, seed = rollkeep.read_roll(asked, typed), None
        except rollkeep.RollkeepError as error:
            raise click.UsageError(str(error)) from None
    else:
        if seed is None:
            seed = machine.draw_seed()
            if form == "text":
                console.note(f"Seed {seed}.")
        thrown = rollkeep.roll(asked, seed=seed)
    emit(reports.as_json(reports.of_roll(thrown, tn, seed)) if form == "json" else text.of_roll(thrown, tn))


@click.command(epilog=examples("rollkeep versus 6k3 5k3", "rollkeep versus 6k3e 5k3+5 --format json"))
@click.argument("pools", nargs=-1, required=True, metavar="POOL POOL")
@options.reroll
@formats("text", "json")
def versus(pools: tuple[str, ...], reroll: int, form: str) -> None:
    """The odds of a contested roll."""
    asked = read_pools(pools, reroll)
    if len(asked) != 2:
        raise click.UsageError(f"a contested roll takes two pools, not {len(asked)}")
    console.note_changes(asked)
    contest = rollkeep.versus(*asked)
    emit(reports.as_json(reports.of_contest(contest)) if form == "json" else text.of_contest(contest))


@click.command(epilog=examples("rollkeep table --tn 25", "rollkeep table --reroll 9 --format csv"))
@options.tn
@options.reroll
@formats("text", "json", "csv")
def table(tn: int | None, reroll: int, form: str) -> None:
    """All 55 pools: the chance at a TN, else the mean."""
    found = [rollkeep.odds(pool) for pool in rollkeep.all_pools(reroll)]
    if form == "text":
        emit(text.of_table(found, tn))
    else:
        emit((reports.as_json if form == "json" else reports.as_csv)(reports.of_table(found, tn)))
