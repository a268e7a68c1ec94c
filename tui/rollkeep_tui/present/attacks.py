"""An attack, weighed or thrown, in words, a table and a chart."""

from collections.abc import Sequence

from rollkeep.base import Phrase
from rollkeep.combat import (
    Attack,
    Blow,
    Character,
    Pair,
    Plan,
    Stance,
    armor_tn_in,
    rank_starts,
    wounds_to_drop,
)
from rollkeep_tui.present.characters import short_name
from rollkeep_tui.present.chart.column_chart import ColumnChart
from rollkeep_tui.present.chart.figure import Mark
from rollkeep_tui.present.language import say, tr, tr_counted
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.rolls import result
from rollkeep_tui.present.table import Table
from rollkeep_tui.present.wording import percent

WOUNDS_COLUMN = 3
DROPS_COLUMN = 4


def attack_report(
    pair: Pair, attacks: Sequence[Attack], target_wounds: int, chosen_row: int = 0
) -> Report[Attack]:
    """`attacks` has the best first. The chart is of the chosen one."""
    attacker, target = pair
    header = (tr("plan"), tr("TN"), tr("hits"), tr("wounds"), tr("drops"))
    rows = [
        (_plan_words(each.plan), str(each.tn), percent(each.hit), say(each.wounds, ".1f"), percent(each.drop))
        for each in attacks
    ]
    return Report(
        _best_plans(attacks, target),
        introduction=_cost_of_full_attack(attacker),
        table=Table(header, rows, keys=attacks),
        chart=_wounds_chart(attacks[chosen_row], target, target_wounds),
    )


def blows_in_words(blows: Sequence[Blow]) -> str:
    lines = []
    for blow in blows:
        lines.append(result(blow.attack, blow.tn))
        if blow.damage:
            dealt = tr_counted("That deals {count} wound.", "That deals {count} wounds.", blow.wounds)
            lines.append(f"{result(blow.damage, tn=None)} {dealt}")
    return "\n".join(lines)


def _plan_words(plan: Plan) -> str:
    words = [tr("Full Attack") if plan.stance is Stance.FULL_ATTACK else tr("Attack")]
    if plan.increased_damage:
        words.append(tr("+{count} damage", count=plan.increased_damage))
    if plan.feint:
        words.append(tr("Feint"))
    if plan.extra_attack:
        words.append(tr("Extra Attack"))
    if plan.void:
        words.append(tr("Void"))
    return ", ".join(words)


def _best_plans(attacks: Sequence[Attack], target: Character) -> str:
    without_void = next(each for each in attacks if not each.plan.void)
    figures = _figures(without_void, target)
    lines = [tr("Best without Void: {plan}. {wounds:.1f} wounds; {name} falls {drop}.", **figures)]
    with_void = next((each for each in attacks if each.plan.void), None)
    if with_void:
        figures = _figures(with_void, target)
        lines.append(tr("Best with Void: {plan}. {wounds:.1f} wounds; {name} falls {drop}.", **figures))
    return "\n".join(lines)


def _figures(attack: Attack, target: Character) -> dict[str, object]:
    plan = _plan_words(attack.plan._replace(void=False))
    if not attack.plan.raises:
        plan = tr("{plan}, no raises", plan=plan)
    return {
        "plan": plan,
        "wounds": attack.wounds,
        "name": short_name(target),
        "drop": percent(attack.drop, 0),
    }


def _cost_of_full_attack(attacker: Character) -> str:
    if attacker.profile.ranged:
        return tr("A ranged weapon allows no Full Attack.")
    return tr(
        "Full Attack lowers {name}'s Armor TN from {tn} to {lowered} for a round.",
        name=short_name(attacker),
        tn=armor_tn_in(Stance.ATTACK, attacker),
        lowered=armor_tn_in(Stance.FULL_ATTACK, attacker),
    )


def _wounds_chart(attack: Attack, target: Character, target_wounds: int) -> ColumnChart:
    """Each mark is the wounds that take the target into a rank, with that rank's penalty."""
    ranks = target.profile.wound_ranks
    penalties = [
        Mark(start - target_wounds, f"+{penalty}")
        for start, (_, penalty) in zip(rank_starts(ranks), ranks, strict=False)
        if start > target_wounds
    ]
    to_drop = wounds_to_drop(target, target_wounds)
    return ColumnChart(
        attack.odds,
        tn=to_drop,
        at_least=True,
        marks=[*penalties, Mark(to_drop, tr("Down"))],
        failure=Phrase("target stays up"),
        success=Phrase("target drops"),
        remarks=[tr("{penalty}…: its wound penalty", penalty=penalties[0].label)] if penalties else [],
        across=Phrase("wounds dealt"),
    )
