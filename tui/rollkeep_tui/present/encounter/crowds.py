"""How many of one foe a party can take."""

from collections.abc import Callable, Mapping
from itertools import takewhile

from rollkeep.combat.character.character import Side
from rollkeep.encounter import Estimate
from rollkeep.encounter.state.conduct import Conduct
from rollkeep_tui.present.common.chart.figure import Mark
from rollkeep_tui.present.common.chart.line_chart import LineChart
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.encounter.squads import Sides, Squad
from rollkeep_tui.present.encounter.wording import assumptions, precision, several, share

_NINE_IN_TEN = 0.9


def crowd_report(
    sides: Sides, foes: Squad, conduct: Conduct, by_count: Mapping[int, Estimate]
) -> Report[int]:
    """The counts run from 1 up, and there is at least one."""
    foe = foes.character
    prepared = foes.number
    header = (tr("number"), tr("wins"), tr("falls"), tr("dies"))
    rows = [
        (str(count), *(share(chance, each.fights, 0) for chance in (each.win, each.any_down, each.any_dead)))
        for count, each in by_count.items()
    ]
    marked = prepared - 1 if prepared in by_count else None
    return Report(
        f"{_answer(foe.name, by_count)}\n{assumptions(conduct)}",
        introduction=_what_stays(sides, foes, conduct),
        table=Table(header, rows, labels=0, keys=list(by_count), marked=marked),
        notes=[precision(by_count[1])],
        chart=_chart(foe.name, prepared, by_count),
    )


def how_many_all_survive(name: str, by_count: Mapping[int, Estimate]) -> str:
    if most := _most_with(lambda each: 1 - each.any_dead, by_count):
        return tr("All survive 9 fights in 10 against up to {foes}.", foes=several(name, most))
    return tr("The risk is over 10% from {foes} on.", foes=several(name, 1))


def _answer(name: str, by_count: Mapping[int, Estimate]) -> str:
    if most := _most_with(lambda each: each.win, by_count):
        wins = tr("The party wins 9 fights in 10 against up to {foes}.", foes=several(name, most))
    else:
        wins = tr("Even against {foes}, the party wins fewer than 9 fights in 10.", foes=several(name, 1))
    return f"{wins}\n{how_many_all_survive(name, by_count)}"


def _most_with(chance_of: Callable[[Estimate], float], by_count: Mapping[int, Estimate]) -> int:
    return len(list(takewhile(lambda each: chance_of(each) >= _NINE_IN_TEN, by_count.values())))


def _what_stays(sides: Sides, foes: Squad, conduct: Conduct) -> str:
    sentences = []
    others = [each for each in sides.squads if each.side is Side.FOE and each is not foes]
    if others:
        names = tuple(several(each.character.name, each.number) for each in others)
        sentences.append(tr("Always with them: {foes}.", foes=names))
    if any(map(conduct.is_smart, Side)):
        sentences.append(
            tr("The smart orders are those for {foes}.", foes=several(foes.character.name, foes.number))
        )
    return " ".join(sentences)


def _chart(name: str, prepared: int, by_count: Mapping[int, Estimate]) -> LineChart | None:
    if len(by_count) < 2:
        return None
    estimates = by_count.values()
    return LineChart(
        (
            [each.win for each in estimates],
            [each.any_down for each in estimates],
            [each.any_dead for each in estimates],
        ),
        (tr("the party wins"), tr("someone falls"), tr("someone dies")),
        up=tr("% chance"),
        across=tr("{name}: how many", name=name),
        marks=[Mark(prepared, tr("as prepared"))],
        up_to_100=True,
    )
