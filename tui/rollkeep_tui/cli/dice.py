"""The commands that give the odds of pools."""

import json
from pathlib import Path
from typing import NamedTuple

import click

import rollkeep
from rollkeep import Distribution
from rollkeep.base import Phrase
from rollkeep.dice.notation import Request
from rollkeep.dice.pool import pools_like
from rollkeep.dice.raises import Target
from rollkeep.dice.simulation import MOST_ROLLS, USUAL_ROLLS
from rollkeep.dice.versus import notes_for_a_contest, raises_in_a_contest
from rollkeep.dice.what_if import odds_of_advantages
from rollkeep_tui import system
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.command import command, option, usage_error
from rollkeep_tui.cli.options import TnFlags, Whole
from rollkeep_tui.formats.dice import (
    all_pools_rows,
    contest_json,
    odds_json,
    odds_rows,
    simulation_json,
    simulation_rows,
)
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.dice.comparisons import all_pools_report, what_if_table
from rollkeep_tui.present.dice.contests import contest_report
from rollkeep_tui.present.dice.odds import odds_report, simulation_report


class _AskedPool(NamedTuple):
    """This is one pool of the `odds` command."""

    exact: Distribution
    targets: list[Target]
    notes: tuple[str, ...]


@command(
    Phrase("Open the app on the dice screen."),
    usage=Phrase("[POOL]"),
    examples=["dice 6k3", "dice 8k4x9e+7 tn 30"],
)
@click.argument("words", nargs=-1)
def dice(words: tuple[str, ...]) -> None:
    from rollkeep_tui.app.modes import Launch
    from rollkeep_tui.cli.launch import open_app

    request = options.read_one_request(words) if words else None
    open_app(Launch("dice", request=request))


@command(
    Phrase("The exact odds of one pool, or of several."),
    usage=Phrase("POOL..."),
    examples=[
        "odds 6k3 --tn 25",
        "odds 6k3 6k3+1k1 --tn 25 --raises 2 --void 3",
        "odds 6d10o10k3 --format json",
    ],
)
@options.pools
@options.reroll
@options.tn(multiple=True)
@options.tn_flags
@options.formats_and_output("text", "json", "csv", "xlsx", "markdown")
def odds(
    words: tuple[str, ...],
    reroll: int,
    tn: tuple[int, ...],
    form: str,
    output: Path | None,
    **flags: int | None,
) -> None:
    asked = []
    for request in _sharing_a_tn(options.read_requests(words, reroll)):
        targets = options.targets(request, tn, TnFlags(**flags))
        notes = options.notes(request, targets[-1] if targets else None)
        asked.append(_AskedPool(rollkeep.odds(request.pool), targets, notes))
    for each in asked:
        console.note(*each.exact.pool.notes, *each.notes)
    console.show(
        form,
        output,
        report=lambda: _report_with_advantages(asked),
        json=lambda: [odds_json(each.exact, each.targets, each.notes) for each in asked],
        rows=lambda: [row for each in asked for row in odds_rows(each.exact, each.targets)],
    )


@command(
    Phrase("Throw a pool many times and count each total."),
    usage=Phrase("POOL"),
    examples=[
        "simulate 6k3 --rolls 1e6 --seed 1",
        "simulate 3g2 --reroll 8 --format pairs",
        "simulate 10k5 --format html > 10k5.html",
    ],
)
@options.pools
@options.reroll
@option(
    "--rolls", type=Whole(1, MOST_ROLLS), default=USUAL_ROLLS, help=Phrase("How many (100,000 by default).")
)
@options.seed
@options.threads
@options.formats_and_output("text", "json", "csv", "xlsx", "pairs", "html")
def simulate(
    words: tuple[str, ...],
    reroll: int,
    rolls: int,
    seed: int | None,
    threads: int | None,
    form: str,
    output: Path | None,
) -> None:
    request = options.read_one_request(words, reroll)
    pool = request.pool
    target = options.target(request)
    tn = target.to_meet(pool) if target else None
    notes = options.notes(request, target)
    console.note(*pool.notes, *notes)
    if seed is None:
        seed = system.draw_seed()
        if form in ("csv", "xlsx", "pairs"):  # the other formats hold it
            console.note(Phrase("Seed {seed}.", seed=seed))

    steps = rollkeep.simulate_in_steps(pool, rolls, seed=seed, threads=threads or system.cores())
    simulation = console.last_step(steps, share_done=lambda step: step.rolls / rolls)
    if form == "pairs":
        console.deliver(json.dumps(simulation.counts, separators=(",", ":")) + "\n", output)
        return
    console.show(
        form,
        output,
        report=lambda: simulation_report(simulation, rollkeep.odds(pool), tn),
        json=lambda: simulation_json(simulation, notes),
        rows=lambda: simulation_rows(simulation),
    )


@command(
    Phrase("The odds of a contested roll."),
    usage=Phrase("POOL POOL"),
    examples=["versus 6k3 5k3", "versus 8k4e r:2 7k3", "versus 6k3e 5k3+5 --format json"],
)
@options.pools
@options.reroll
@options.formats("text", "json", "markdown")
def versus(words: tuple[str, ...], reroll: int, form: str) -> None:
    requests = options.read_requests(words, reroll)
    if len(requests) != 2:
        raise usage_error(Phrase("a contested roll takes two pools, not {count}", count=len(requests)))
    first, second = requests
    notes = notes_for_a_contest(first) + notes_for_a_contest(second)
    notes = tuple(dict.fromkeys(notes))
    console.note(*first.pool.notes, *second.pool.notes, *notes)
    contest = rollkeep.versus(
        first.pool, second.pool, raises=raises_in_a_contest(first), their_raises=raises_in_a_contest(second)
    )
    console.show(
        form,
        report=lambda: contest_report(contest, (rollkeep.odds(first.pool), rollkeep.odds(second.pool))),
        json=lambda: contest_json(contest, notes),
    )


@command(
    Phrase("All 55 pools: the chance at a TN, else the mean."),
    usage=Phrase("[POOL]"),
    examples=["table --tn 25", "table --reroll 9 --output pools.xlsx", "table 1k1e luck --tn 30"],
)
@click.argument("words", nargs=-1)
@options.tn()
@options.reroll
@options.formats_and_output("text", "json", "csv", "xlsx", "markdown")
def table(words: tuple[str, ...], tn: int | None, reroll: int, form: str, output: Path | None) -> None:
    model = options.read_one_request(words or ["1k1"], reroll)
    target = options.target(model, tn)
    console.note(*options.notes(model, target))
    to_meet = target.to_meet(model.pool) if target else None
    all_odds = [rollkeep.odds(pool) for pool in pools_like(model.pool)]
    console.show(
        form,
        output,
        report=lambda: all_pools_report(all_odds, to_meet),
        json=lambda: all_pools_rows(all_odds, to_meet),
        rows=lambda: all_pools_rows(all_odds, to_meet),
    )


def _sharing_a_tn(requests: list[Request]) -> list[Request]:
    """A pool without a TN takes that of the last one that has one, and its raises if it has none."""
    with_a_tn = [request for request in requests if request.tn is not None]
    if not with_a_tn:
        return requests
    last = with_a_tn[-1]

    def at_the_last_tn(request: Request) -> Request:
        raises = last.raises if request.raises is None else request.raises
        return request._replace(tn=last.tn, raises=raises)

    return [at_the_last_tn(each) if each.tn is None else each for each in requests]


def _report_with_advantages(asked: list[_AskedPool]) -> Report[None]:
    """One pool at a TN also gets the table of what each advantage is worth."""
    targets = list(dict.fromkeys(target for each in asked for target in each.targets))
    report = odds_report([each.exact for each in asked], targets)
    if len(asked) > 1 or not targets:
        return report
    pool = asked[0].exact.pool
    advantages = what_if_table(odds_of_advantages(pool), targets[-1].to_meet(pool))
    return report._replace(appendix=Report("", table=advantages))
