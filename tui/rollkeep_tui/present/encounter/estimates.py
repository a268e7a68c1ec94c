"""How an encounter is likely to end: under one conduct, or under several side by side."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from rollkeep.base import Phrase
from rollkeep.combat import Character
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Estimate, Risk
from rollkeep.encounter.state.conduct import Conduct, GroupTactics, Targets
from rollkeep.encounter.state.fighter import Kind
from rollkeep.encounter.state.scene import Scene
from rollkeep_tui.present.common.language import count_of, say, tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow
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


class Sides(NamedTuple):
    members: tuple[Character, ...]
    foes: tuple[Character, ...]

    @property
    def kinds(self) -> list[Kind]:
        """Each fighter has its kind here."""
        return [Kind(Side.PARTY, each) for each in self.members] + [
            Kind(Side.FOE, each) for each in self.foes
        ]


class Comparison(NamedTuple):
    """Each conduct has a column. One that has no estimate yet is left open."""

    sides: Sides
    columns: Sequence[Conduct]
    chosen: Conduct
    estimates: Mapping[Conduct, Estimate]

    def report(self) -> Report[Kind]:
        """The report is of the chosen conduct, which must have an estimate, with the others beside it."""
        estimate = self.estimates[self.chosen]
        summary = self.summary_table()
        risks = self.risk_table()
        return Report(
            f"{verdict(estimate)}\n{assumptions(self.chosen)}",
            table=Table(summary.header, [*summary.rows, *risks.full_rows]),
            notes=["\n".join(self.orders().values()), _explanation(estimate)],
        )

    def summary_table(self) -> Table[None]:
        header = [
            tr("foes' attacks"),
            *(self._marked(each, _COLUMN_OF_TARGETS[each.their_targets]) for each in self.columns),
        ]
        tactics = [
            tr("party's tactics"),
            *(self._marked(each, _COLUMN_OF_TACTICS[each.tactics]) for each in self.columns),
        ]
        labels = [tr("the party wins"), tr("someone falls"), tr("someone dies"), tr("rounds")]
        columns = [
            _figures(self.estimates[each]) if each in self.estimates else [PENDING] * len(labels)
            for each in self.columns
        ]
        return Table(header, [tactics, *zip(labels, *columns, strict=True)])

    def risk_table(self) -> Table[Kind]:
        """Fighters of one kind share a row, with their mean."""
        counts = Counter(self.sides.kinds)
        rows = [
            [_name_of(kind, count), *(self._risk(kind, each) for each in self.columns)]
            for kind, count in counts.items()
        ]
        return Table([tr("fighter"), *[tr("falls / dies")] * len(self.columns)], rows, keys=list(counts))

    def orders(self) -> dict[Kind, str]:
        """Each smart order gets a sentence: under the chosen conduct, or else the smart one beside it."""
        smart = self.estimates.get(self.chosen._replace(tactics=GroupTactics.SMART))
        found = _orders(self.sides, smart) if smart else {}
        if self.chosen in self.estimates:
            found |= _orders(self.sides, self.estimates[self.chosen])
        return found

    def _marked(self, conduct: Conduct, label: str) -> str:
        return f"▸ {say(label)}" if conduct == self.chosen else say(label)

    def _risk(self, kind: Kind, conduct: Conduct) -> str:
        if conduct not in self.estimates:
            return PENDING
        risks = [risk for each, risk in _risks(self.sides, self.estimates[conduct]) if each == kind]
        down = fmean(risk.down for risk in risks)
        dead = fmean(risk.dead for risk in risks)
        fights = self.estimates[conduct].fights
        return f"{share(down, fights, 0)} / {share(dead, fights, 0)}"


def estimate_report(scene: Scene, conduct: Conduct, estimate: Estimate) -> Report[None]:
    sides = Sides(*(tuple(each.sheet for each in scene.present(side)) for side in Side))
    rows = [
        (
            risk.name,
            say(SIDES[kind.side]),
            share(risk.down, estimate.fights),
            share(risk.dead, estimate.fights),
        )
        for kind, risk in _risks(sides, estimate)
    ]
    return Report(
        "\n".join([verdict(estimate), assumptions(conduct), *how_they_start(scene)]),
        table=Table((tr("fighter"), tr("side"), tr("falls"), tr("dies")), rows, labels=2),
        notes=["\n".join(_orders(sides, estimate).values()), _explanation(estimate)],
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


def _figures(estimate: Estimate) -> TableRow:
    rounds = "-" if estimate.rounds is None else say(estimate.rounds, ".1f")
    return *_chances(estimate), rounds


def _chances(estimate: Estimate) -> list[str]:
    """These are the chances that the party wins, that someone in it falls, and that someone dies."""
    return [share(each, estimate.fights) for each in (estimate.win, estimate.any_down, estimate.any_dead)]


def _name_of(kind: Kind, count: int) -> str:
    if kind.side is Side.FOE:
        return tr("vs {foes}", foes=several(kind.sheet.name, count))
    return several(kind.sheet.name, count) if count > 1 else kind.sheet.name


def _risks(sides: Sides, estimate: Estimate) -> list[tuple[Kind, Risk]]:
    return list(zip(sides.kinds, estimate.members + estimate.foes, strict=True))


def _orders(sides: Sides, estimate: Estimate) -> dict[Kind, str]:
    return {
        kind: tr("Smart order for {name}: {order}.", name=kind.sheet.name, order=risk.order)
        for kind, risk in _risks(sides, estimate)
        if risk.order
    }


def _explanation(estimate: Estimate) -> str:
    return "\n".join([say(WHAT_TARGETS_MEAN), say(WHAT_PLAIN_MEANS), precision(estimate)])
