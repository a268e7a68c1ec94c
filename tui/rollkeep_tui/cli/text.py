"""The text format of the dice commands."""

from collections.abc import Sequence

import click

from rollkeep import Contest, Distribution, Pool, Roll, Simulation, what_if
from rollkeep.dice.contest import MARGINS
from rollkeep.dice.pool import MOST_THROWN, raised
from rollkeep_tui import wording
from rollkeep_tui.choices import CONFIDENCES, usual_tns
from rollkeep_tui.wording import percent, plural

_TN_ROWS = 10
_RAISES_SHOWN = 4


def grid(rows: Sequence[Sequence[str]], gap: int = 2) -> str:
    """A table with its labels to the left and its figures to the right."""
    widths = [
        max(len(row[index]) for row in rows if index < len(row)) for index in range(max(map(len, rows)))
    ]
    return "\n".join(
        (" " * gap).join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    )


def understood(pool: Pool) -> str:
    return f"{click.style(str(pool), bold=True)}: {pool.words}"


def of_simulation(simulation: Simulation, exact: Distribution) -> str:
    rows = [
        (str(exact.pool.thrown), "simulated", "margin", "exact"),
        *wording.summary_rows(simulation, exact),
        *(wording.tn_row(simulation, exact, tn) for tn in usual_tns([exact], _TN_ROWS)),
    ]
    run = f"{plural(simulation.rolls, 'roll')}, seed {simulation.seed}. Margins are at 95% confidence."
    return f"{understood(exact.pool)}\n{run}\n\n{grid(rows)}"


def of_odds(pools: Sequence[Distribution], tn: int | None, raises: int) -> str:
    rows = [
        ["", *(str(each.pool.thrown) for each in pools)],
        ["mean", *(f"{each.mean:.2f}" for each in pools)],
        ["sd", *(f"{each.sd:.2f}" for each in pools)],
        ["median", *(str(each.median) for each in pools)],
    ]
    if tn is None:
        labels = {target: f"TN {target}" for target in usual_tns(pools, _TN_ROWS)}
    else:
        calls = range(raises, raises + _RAISES_SHOWN)
        labels = {
            raised(tn, n): f"TN {raised(tn, n)}" + (f" ({plural(n, 'raise')})" if n else "") for n in calls
        }
    rows += [[label, *(percent(each.at_least(target)) for each in pools)] for target, label in labels.items()]
    rows += [[f"TN made {share:.0%}", *(str(each.tn_for(share)) for each in pools)] for share in CONFIDENCES]
    if tn is not None:
        most = [each.most_raises(tn) for each in pools]
        rows.append(["raises at 75%", *("-" if count is None else str(count) for count in most)])
    parts = ["\n".join(understood(each.pool) for each in pools), grid(rows)]
    if tn is not None and len(pools) == 1:
        parts.append(_of_what_if(pools[0].pool, raised(tn, raises)))
    return "\n\n".join(parts)


def _of_what_if(pool: Pool, tn: int) -> str:
    rows = [[f"What if, at TN {tn}", "thrown", "chance", "points"]]
    rows += [
        [boost.name, str(boost.pool.thrown), percent(boost.chance), wording.points(boost.change)]
        for boost in what_if(pool, tn)
    ]
    return grid(rows)


def of_roll(roll: Roll, tn: int | None) -> str:
    dice = "  ".join(click.style(f"[{die}]", bold=True) if die.kept else str(die) for die in roll.dice)
    lines = [understood(roll.pool), f"Dice, the kept in brackets: {dice}", f"Total: {wording.addition(roll)}"]
    return "\n".join(lines if tn is None else [*lines, wording.outcome(roll, tn)])


def of_contest(contest: Contest) -> str:
    rows = [
        ("", "chance", *(f"by {margin}+" for margin in MARGINS)),
        *wording.contest_rows(contest, win=f"{contest.first} wins", lose=f"{contest.second} wins"),
    ]
    return f"{understood(contest.first)}\n{understood(contest.second)}\n\n{grid(rows)}"


def of_table(table: Sequence[Distribution], tn: int | None) -> str:
    sizes = range(1, MOST_THROWN + 1)
    rows = [["", *(f"k{kept}" for kept in sizes)], *([f"{rolled}k"] for rolled in sizes)]
    for odds in table:
        rows[odds.pool.rolled].append(f"{odds.mean:.1f}" if tn is None else percent(odds.at_least(tn)))
    what = "The mean total" if tn is None else f"The chance to make TN {tn}"
    return f"{what}, with dice that explode from {table[0].pool.reroll}:\n\n{grid(rows, gap=1)}"
