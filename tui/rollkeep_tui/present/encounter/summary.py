"""An encounter that was played: how it ended, what each did, and the party's chance turn by turn."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from rollkeep.combat.character.character import Side
from rollkeep.encounter import Encounter
from rollkeep.encounter.analysis.course import Moment, deeds_in
from rollkeep.encounter.tracker.encounter import conduct_of, happenings_of
from rollkeep_tui.present.character.tolls import slots_left, state_of, void_pips, wound_bar, wounds_of_most
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, Tone, toned
from rollkeep_tui.present.common.wording import labelled
from rollkeep_tui.present.encounter.narration import story_of
from rollkeep_tui.present.encounter.wording import SIDES, assumptions, name_in_its_colour, several, share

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


def what_is_left_table(encounter: Encounter, bar_width: int) -> Table[str]:
    """The members come first, with all that they take into the next fight."""
    deeds = deeds_in(encounter)
    header = (tr("fighter"), "", tr("wounds"), "", tr("Void"), tr("slots"), tr("hits"), tr("dealt"))
    fighters = sorted(encounter.fighters, key=lambda each: each.side is Side.FOE)
    rows = [
        (
            name_in_its_colour(each),
            wound_bar(each, bar_width),
            wounds_of_most(each),
            ""
            if each.is_standing
            else toned(state_of(each), Tone.DANGER if each.side is Side.PARTY else Tone.MUTED),
            void_pips(each),
            say(slots_left(each)),
            f"{deeds.hits[each.name]}/{deeds.attacks[each.name]}",
            str(deeds.wounds_dealt[each.name]),
        )
        for each in fighters
    ]
    return Table(header, rows, labels=6, keys=[each.name for each in fighters]).without_empty_columns()


def outcome_of(encounter: Encounter) -> str:
    """This says in a few words how an encounter ended, or how far it has come."""
    dead = tuple(each.name for each in encounter.fighters if each.side is Side.PARTY and each.is_dead)
    if not encounter.over:
        outcome = tr("in round {number}", number=encounter.round)
    elif encounter.winner is Side.PARTY:
        outcome = tr("won")
    else:
        outcome = tr("lost") if encounter.winner else tr("undecided")
    return f"{outcome}, † {say(dead)}" if dead else outcome


def title_of(encounter: Encounter) -> str:
    """An encounter that has no name goes by its foes."""
    foes = Counter(each.sheet.name for each in encounter.fighters if each.side is Side.FOE)
    return encounter.name or say(
        tuple(several(name, count) if count > 1 else name for name, count in foes.items())
    )


def story(encounter: Encounter) -> str:
    return "\n".join(story_of(happenings_of(encounter)))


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
