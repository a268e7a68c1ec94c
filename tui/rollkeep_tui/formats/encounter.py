"""Encounters as data."""

from rollkeep.combat.character.character import Side
from rollkeep.encounter import Encounter, Estimate, Risk
from rollkeep.encounter.analysis.course import deeds_in
from rollkeep.encounter.state.conduct import Conduct
from rollkeep_tui.formats import Record

_FIGURES = ("win", "lose", "undecided", "margin", "rounds", "any_down", "any_dead", "fights", "seed")
_LATER_FIGURES = ("clean_win",)  # they come last, so that no column of a spreadsheet moves


def estimate_json(estimate: Estimate) -> Record:
    return {
        **_figures(estimate),
        "members": [_risk_json(each) for each in estimate.members],
        "foes": [_risk_json(each) for each in estimate.foes],
    }


def estimate_rows(estimate: Estimate) -> list[Record]:
    """Each fighter has a row, with the figures of the whole fight."""
    sides = {Side.PARTY: estimate.members, Side.FOE: estimate.foes}
    return [
        {"side": side, **_risk_json(risk), **_figures(estimate)}
        for side, risks in sides.items()
        for risk in risks
    ]


def fighter_rows(encounter: Encounter) -> list[Record]:
    deeds = deeds_in(encounter)
    return [
        {
            "side": fighter.side,
            "name": fighter.name,
            "initiative": fighter.initiative,
            "wounds": fighter.wounds,
            "void_points": fighter.void_points,
            "down": fighter.is_down,
            "dead": fighter.is_dead,
            "left": fighter.has_left,
            "attacks": deeds.attacks[fighter.name],
            "hits": deeds.hits[fighter.name],
            "wounds_dealt": deeds.wounds_dealt[fighter.name],
        }
        for fighter in encounter.fighters
    ]


def _figures(estimate: Estimate) -> Record:
    return {key: getattr(estimate, key) for key in (*_FIGURES, *Conduct._fields, *_LATER_FIGURES)}


def _risk_json(risk: Risk) -> Record:
    record: Record = {"name": risk.name, "down": risk.down, "dead": risk.dead}
    if risk.order:
        record["order"] = risk.order
    return record
