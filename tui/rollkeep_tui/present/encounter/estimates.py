"""How an encounter is likely to end: under one conduct, or under several side by side."""

from collections.abc import Mapping

from rollkeep.base import Phrase
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Estimate
from rollkeep.encounter.state.conduct import Conduct, GroupTactics, Targets
from rollkeep.encounter.state.scene import Scene
from rollkeep_tui.present.common.language import count_of, say, tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow
from rollkeep_tui.present.encounter.squads import Sides, Squad
from rollkeep_tui.present.encounter.wording import (
    PENDING,
    SIDES,
    WHAT_PLAIN_MEANS,
    WHAT_TARGETS_MEAN,
    assumptions,
    precision,
    several,
    share,
)

_LEAST_UNDECIDED_TOLD = 0.0005
_COLUMN_OF_TARGETS = {Targets.SPREAD: Phrase("spread"), Targets.FOCUS: Phrase("focused")}
_COLUMN_OF_TACTICS = {GroupTactics.PLAIN: Phrase("plain"), GroupTactics.SMART: Phrase("smart")}


def comparison_report(sides: Sides, chosen: Conduct, estimates: Mapping[Conduct, Estimate]) -> Report[None]:
    """The report is of the chosen conduct, which must have an estimate, with those `side_by_side` with it."""
    estimate = estimates[chosen]
    columns = side_by_side(chosen)

    def marked(conduct: Conduct, label: str) -> str:
        return f"▸ {say(label)}" if conduct == chosen else say(label)

    header = [
        tr("foes' attacks"),
        *(marked(each, _COLUMN_OF_TARGETS[each.their_targets]) for each in columns),
    ]
    tactics = [tr("party's tactics"), *(marked(each, _COLUMN_OF_TACTICS[each.tactics]) for each in columns)]
    labels = [
        tr("the party wins"),
        tr("with nobody dead"),
        tr("someone falls"),
        tr("someone dies"),
        tr("rounds"),
    ]
    labels += [tr("falls / dies"), *map(_name_of, sides.present)]
    figures = [
        _figures(sides, estimates[each]) if each in estimates else [PENDING] * len(labels) for each in columns
    ]
    smart = estimates.get(chosen._replace(tactics=GroupTactics.SMART), estimate)
    return Report(
        "\n".join([verdict(estimate), assumptions(chosen)]),
        table=Table(header, [tactics, *zip(labels, *figures, strict=True)]),
        notes=[orders_in(sides.scene(), smart), _explanation(estimate)],
    )


def side_by_side(conduct: Conduct) -> list[Conduct]:
    """The foes spread or focus, and the party is plain or smart. All else is as in this conduct."""
    return [
        conduct._replace(their_targets=targets, tactics=tactics)
        for targets in Targets
        for tactics in GroupTactics
    ]


def estimate_report(scene: Scene, conduct: Conduct, estimate: Estimate) -> Report[None]:
    rows = [
        (
            risk.name,
            say(SIDES[fighter.side]),
            share(risk.down, estimate.fights),
            share(risk.dead, estimate.fights),
        )
        for fighter, risk in zip(scene.line_up, estimate.members + estimate.foes, strict=True)
    ]
    return Report(
        "\n".join([verdict(estimate), assumptions(conduct), *how_they_start(scene)]),
        table=Table((tr("fighter"), tr("side"), tr("falls"), tr("dies")), rows, labels=2),
        notes=[orders_in(scene, estimate), _explanation(estimate)],
    )


def how_they_start(scene: Scene) -> list[str]:
    """This gives one line, or none if all are fresh and in the line."""
    fighters = scene.line_up
    hurt = [f"{each.name} {each.wounds}" for each in fighters if each.wounds]
    spent = [
        f"{each.name} {each.void_points}"
        for each in fighters
        if each.void_points != each.sheet.profile.void_points
    ]
    sentences = []
    if back := tuple(each.name for each in fighters if each.hangs_back):
        sentences.append(tr("Hanging back: {names}.", names=back))
    if first := tuple(each.name for each in fighters if each.is_first_target):
        sentences.append(tr("First target: {names}.", names=first))
    if hurt:
        sentences.append(tr("Wounds at the start: {names}.", names=tuple(hurt)))
    if spent:
        sentences.append(tr("Void points at the start: {names}.", names=tuple(spent)))
    return [" ".join(sentences)] if sentences else []


def verdict(estimate: Estimate) -> str:
    if estimate.rounds is None:
        return tr("Undecided: in 100 rounds, neither side puts the other Down.")
    win, down, dead = _chances(estimate)
    clean_win = share(estimate.clean_win, estimate.fights)
    sentences = [
        tr("The party wins {win} of fights, and {clean_win} with nobody dead.", win=win, clean_win=clean_win),
        tr("Someone in the party falls in {down}, and dies in {dead}.", down=down, dead=dead),
        tr_counted(
            "It takes {rounds:.1f} rounds on average.",
            "It takes {rounds:.1f} rounds on average.",
            count_of(estimate.rounds),
            rounds=estimate.rounds,
        ),
    ]
    if estimate.undecided >= _LEAST_UNDECIDED_TOLD:
        undecided = share(estimate.undecided, estimate.fights)
        sentences.append(tr("After 100 rounds, {share} are undecided.", share=undecided))
    return " ".join(sentences)


def _figures(sides: Sides, estimate: Estimate) -> TableRow:
    """These fill one column of the comparison."""
    fights = estimate.fights
    win, down, dead = _chances(estimate)
    rounds = "-" if estimate.rounds is None else say(estimate.rounds, ".1f")
    risks = [
        f"{share(each.down, fights, 0)} / {share(each.dead, fights, 0)}" for each in sides.risks_in(estimate)
    ]
    return win, share(estimate.clean_win, fights), down, dead, rounds, "", *risks


def _chances(estimate: Estimate) -> list[str]:
    """These are the chances that the party wins, that someone in it falls, and that someone dies."""
    return [share(each, estimate.fights) for each in (estimate.win, estimate.any_down, estimate.any_dead)]


def _name_of(squad: Squad) -> str:
    name = squad.character.name
    if squad.side is Side.FOE:
        return tr("vs {foes}", foes=several(name, squad.number))
    return several(name, squad.number) if squad.number > 1 else name


def orders_in(scene: Scene, estimate: Estimate) -> str:
    """Each kind that has a smart order gets a line."""
    by_kind = {
        fighter.kind: tr("Smart order for {name}: {order}.", name=fighter.sheet.name, order=risk.order)
        for fighter, risk in zip(scene.line_up, estimate.members + estimate.foes, strict=True)
        if risk.order
    }
    return "\n".join(by_kind.values())


def _explanation(estimate: Estimate) -> str:
    return "\n".join([say(WHAT_TARGETS_MEAN), say(WHAT_PLAIN_MEANS), precision(estimate)])
