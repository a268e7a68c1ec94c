"""The commands that give the odds of pools."""

import json
from typing import Any

import click

import rollkeep
from rollkeep.base import Phrase
from rollkeep.dice import MOST_ROLLS, MOST_THREADS, USUAL_ROLLS, pools_like
from rollkeep_tui import system
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.command import command, option, usage_error
from rollkeep_tui.cli.options import Whole, formats
from rollkeep_tui.formats import dice as data
from rollkeep_tui.present import dice as words_for


@command(Phrase("Open the app on the dice screen."), Phrase("[POOL]"), "dice 6k3", "dice 8k4x9e+7 tn 30")
@click.argument("words", nargs=-1)
def dice(words: tuple[str, ...]) -> None:
    from rollkeep_tui.cli.launch import open_app

    open_app("dice", request=options.read_one(words) if words else None)


@command(
    Phrase("The exact odds of one pool, or of several."),
    Phrase("POOL..."),
    "odds 6k3 --tn 25",
    "odds 6k3 6k3+1k1 --tn 25 --raises 2 --void 3",
    "odds 6d10o10k3 --format json",
)
@options.pools
@options.reroll
@options.tn(multiple=True)
@options.raises
@formats("text", "json", "csv", "markdown")
def odds(words: tuple[str, ...], reroll: int, tn: tuple[int, ...], form: str, **flags: Any) -> None:
    requests = options.read_requests(words, reroll)
    # A pool that came without a TN takes that of the last one that has one.
    pasted = next((each for each in reversed(requests) if each.tn is not None), None)
    if pasted:
        requests = [
            each._replace(tn=pasted.tn, raises=pasted.raises) if each.tn is None else each
            for each in requests
        ]
    asked = [(each, rollkeep.odds(each.pool), options.targets(each, tn, flags)) for each in requests]
    console.note(
        *(note for each, _, targets in asked for note in each.pool.notes + options.notes(each, targets))
    )
    every_target = list(dict.fromkeys(target for _, _, targets in asked for target in targets))
    console.show(
        form,
        lambda: words_for.of_odds([exact for _, exact, _ in asked], every_target),
        lambda: [
            data.odds_json(exact, targets, options.notes(each, targets)) for each, exact, targets in asked
        ],
        lambda: [row for _, exact, targets in asked for row in data.odds_rows(exact, targets)],
    )


@command(
    Phrase("Throw a pool many times and count each total."),
    Phrase("POOL"),
    "simulate 6k3 --rolls 1e6 --seed 1",
    "simulate 3g2 --reroll 8 --format pairs",
    "simulate 10k5 --format html > 10k5.html",
)
@options.pools
@options.reroll
@option(
    "--rolls", type=Whole(1, MOST_ROLLS), default=USUAL_ROLLS, help=Phrase("How many (100,000 by default).")
)
@options.seed
@option(
    "--threads", type=Whole(1, MOST_THREADS), help=Phrase("All cores by default. Never changes the result.")
)
@formats("text", "json", "csv", "pairs", "html")
def simulate(
    words: tuple[str, ...], reroll: int, rolls: int, seed: int | None, threads: int | None, form: str
) -> None:
    request = options.read_one(words, reroll)
    tn = next((target.to_meet(request.pool) for target in options.targets(request, (), {})), None)
    console.note(*request.pool.notes, *request.notes)
    if seed is None:
        seed = system.draw_seed()
        if form in ("csv", "pairs"):  # the other formats hold it
            console.note(Phrase("Seed {seed}.", seed=seed))
    steps = rollkeep.simulate_in_steps(request.pool, rolls, seed=seed, threads=threads or system.cores())
    simulation = console.finish(steps, lambda step: step.rolls / rolls)
    if form == "pairs":
        console.emit(json.dumps(simulation.counts, separators=(",", ":")))
        return
    console.show(
        form,
        lambda: words_for.of_simulation(simulation, tn),
        lambda: data.simulation_json(simulation, request.notes),
        lambda: [{"total": total, "count": count} for total, count in simulation.counts],
    )


@command(
    Phrase("The odds of a contested roll."),
    Phrase("POOL POOL"),
    "versus 6k3 5k3",
    "versus 6k3e 5k3+5 --format json",
)
@options.pools
@options.reroll
@formats("text", "json", "markdown")
def versus(words: tuple[str, ...], reroll: int, form: str) -> None:
    requests = options.read_requests(words, reroll)
    if len(requests) != 2:
        raise usage_error(Phrase("a contested roll takes two pools, not {count}", count=len(requests)))
    first, second = requests
    notes = first.notes + second.notes
    if any(each.tn is not None or each.raises for each in requests):
        notes += (Phrase("A contested roll has no TN and no raises: they are left out."),)
    console.note(*first.pool.notes, *second.pool.notes, *notes)
    contest = rollkeep.versus(first.pool, second.pool)
    console.show(form, lambda: words_for.of_contest(contest), lambda: data.contest_json(contest, notes))


@command(
    Phrase("All 55 pools: the chance at a TN, else the mean."),
    Phrase("[POOL]"),
    "table --tn 25",
    "table --reroll 9 --format csv",
    "table 1k1e luck --tn 30",
)
@click.argument("words", nargs=-1)
@options.tn()
@options.reroll
@formats("text", "json", "csv", "markdown")
def table(words: tuple[str, ...], tn: int | None, reroll: int, form: str) -> None:
    model = options.read_one(words or ["1k1"], reroll)
    console.note(*model.notes)
    target = next(
        (each.to_meet(model.pool) for each in options.targets(model, [] if tn is None else [tn], {})), None
    )
    found = [rollkeep.odds(pool) for pool in pools_like(model.pool)]
    console.show(
        form, lambda: words_for.of_all_pools(found, target), lambda: data.all_pools_rows(found, target)
    )
