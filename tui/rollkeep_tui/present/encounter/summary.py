"""An encounter that was played: how it ended, what each did, and the party's chance turn by turn."""

import math
from collections.abc import Sequence
from itertools import pairwise

from rollkeep.combat.character.character import Side
from rollkeep.encounter import Encounter
from rollkeep.encounter.analysis.course import Moment, deeds_in
from rollkeep.encounter.tracker.encounter import conduct_of, happenings_of
from rollkeep_tui.present.common.chart.line_chart import LineChart
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import labelled
from rollkeep_tui.present.encounter.narration import told
from rollkeep_tui.present.encounter.play import state_of
from rollkeep_tui.present.encounter.wording import SIDES, assumptions, share

_HEIGHTS = "▁▂▃▄▅▆▇█"
_LONGEST_LINE_OF_BARS = 48
_LEAST_TURNING_POINT = 0.05


def summary_report(encounter: Encounter, course: Sequence[Moment]) -> Report[str]:
    """The answer holds a chart made of characters, as a chat shows no other."""
    lines = [ending(encounter, course)]
    if course:
        lines.append(tr("Chance to win, turn by turn: {bars}", bars=_bars([each.win for each in course])))
    return Report(
        "\n".join(lines),
        table=deeds_table(encounter),
        notes=[assumptions(conduct_of(encounter)), story(encounter)],
        chart=course_chart(course),
    )


def ending(encounter: Encounter, course: Sequence[Moment]) -> str:
    if encounter.winner is Side.PARTY:
        outcome = tr("The party wins in round {number}.", number=encounter.round)
    elif encounter.winner is Side.FOE:
        outcome = tr("The party is beaten in round {number}.", number=encounter.round)
    else:
        outcome = tr("The fight is undecided.")
    sentences = [labelled(encounter.name, outcome) if encounter.name else outcome]
    if course:
        sentences.append(tr("Its chance to win was {win} at the start.", win=_chance_at(course[0])))
        sentences += _turning_point(course)
    return " ".join(sentences)


def deeds_table(encounter: Encounter) -> Table[str]:
    deeds = deeds_in(encounter)
    header = (tr("fighter"), tr("side"), tr("state"), tr("wounds"), tr("hits / tries"), tr("wounds dealt"))
    rows = [
        (
            each.name,
            say(SIDES[each.side]),
            state_of(each),
            f"{each.wounds}/{each.character.most_wounds}",
            f"{deeds.hits[each.name]} / {deeds.attacks[each.name]}",
            str(deeds.wounds_dealt[each.name]),
        )
        for each in encounter.fighters
    ]
    return Table(header, rows, labels=3, keys=[each.name for each in encounter.fighters])


def course_chart(course: Sequence[Moment]) -> LineChart | None:
    if len(course) < 2:
        return None
    lines = ([each.win for each in course], [each.any_down for each in course])
    names = (tr("the party wins"), tr("someone falls"))
    return LineChart(lines, names, up=tr("% chance"), across=tr("turns played"), first_step=0, up_to_100=True)


def story(encounter: Encounter) -> str:
    return "\n".join(filter(None, map(told, happenings_of(encounter))))


def _turning_point(course: Sequence[Moment]) -> list[str]:
    """This tells the turn that moved the chance most, if that is more than luck in the simulation could."""
    steps = [(before, after) for before, after in pairwise(course) if after.who]
    before, after = max(
        steps, key=lambda step: abs(step[1].win - step[0].win), default=(course[0], course[0])
    )
    if abs(after.win - before.win) < _LEAST_TURNING_POINT:
        return []
    return [
        tr(
            "{name} moved it most, in round {number}: from {before} to {after}.",
            name=after.who,
            number=after.round,
            before=_chance_at(before),
            after=_chance_at(after),
        )
    ]


def _chance_at(moment: Moment) -> str:
    return share(moment.win, moment.fights, decimals=0)


def _bars(chances: Sequence[float]) -> str:
    """In a long fight, each bar stands for the last of several turns."""
    turns_in_a_bar = math.ceil(len(chances) / _LONGEST_LINE_OF_BARS)
    shown = chances[::-turns_in_a_bar][::-1]
    return "".join(_HEIGHTS[round(chance * (len(_HEIGHTS) - 1))] for chance in shown)
