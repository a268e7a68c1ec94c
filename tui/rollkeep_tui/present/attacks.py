"""An attack, weighed or thrown, in words, a table and a chart."""

from collections.abc import Sequence

from rollkeep.base import Phrase
from rollkeep.combat import (
    STANCE_NAMES,
    Attack,
    AttackAdvice,
    Blow,
    Character,
    Plan,
    Stance,
    armor_tn_of,
    attacks_in_a_turn,
    rank_starts,
    words_for,
    wounds_to_drop,
)
from rollkeep_tui.present.chart.column_chart import ColumnChart
from rollkeep_tui.present.chart.figure import Mark
from rollkeep_tui.present.language import say, tr, tr_counted
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.rolls import result
from rollkeep_tui.present.table import Row, Table
from rollkeep_tui.present.wording import percent

HITS_COLUMN = 3
WOUNDS_COLUMN = -2
DROPS_COLUMN = -1

_PERCENTS_THAT_TAKE_AN = {8, 11, 18, *range(80, 90)}  # in English


def attack_report(advice: AttackAdvice, charted: Attack) -> Report[Attack]:
    """The table is in the order of the advice's attacks."""
    attacker, target = advice.exchange.pair
    header = (tr("plan"), tr("throw"), tr("TN"), tr("hits"), tr("damage"), tr("wounds"), tr("drops"))
    rows = [_row(advice, each) for each in advice.attacks]
    return Report(
        _best_plans(advice, target),
        introduction=_caveats(attacker, advice),
        table=Table(header, rows, keys=advice.attacks),
        chart=_wounds_chart(charted, target, advice.target_wounds),
    )


def blows_in_words(plan: Plan, blows: Sequence[Blow]) -> str:
    lines = [plan_in_words(plan)]
    for blow in blows:
        lines.append(result(blow.attack, blow.tn))
        if blow.damage:
            dealt = tr_counted("That deals {count} wound.", "That deals {count} wounds.", blow.wounds)
            lines.append(f"{result(blow.damage, tn=None)} {dealt}")
    return "\n".join(lines)


def stance_in_words(stance: Stance) -> str:
    return say(STANCE_NAMES[stance])


def plan_in_words(plan: Plan) -> str:
    return say(words_for(plan))


def _row(advice: AttackAdvice, attack: Attack) -> Row:
    """The dice are those to pick up, after the Ten Dice Rule."""
    swing = advice.exchange.first_swings[attack.plan]
    return (
        plan_in_words(attack.plan),
        say(swing.pool.thrown),
        str(attack.tn),
        percent(attack.hit),
        say(swing.damage.thrown),
        say(attack.wounds, ".1f"),
        percent(attack.drop),
    )


def _best_plans(advice: AttackAdvice, target: Character) -> str:
    plainest = _plan_and_figures(advice.without_void, target)
    if advice.with_void is None:
        return tr("Best: {plan_and_figures}", plan_and_figures=plainest)
    with_void = _plan_and_figures(advice.with_void, target)
    lines = [
        tr("Best without Void: {plan_and_figures}", plan_and_figures=plainest),
        tr("Best with Void: {plan_and_figures}", plan_and_figures=with_void),
    ]
    return "\n".join(lines)


def _plan_and_figures(attack: Attack, target: Character) -> str:
    values = {
        "plan": plan_in_words(attack.plan._replace(void=False)),
        "wounds": attack.wounds,
        "chance": percent(attack.drop, 0),
        "name": target.name,
    }
    if round(100 * attack.drop) in _PERCENTS_THAT_TAKE_AN:
        return tr("{plan}. {wounds:.1f} wounds, and an {chance} chance to drop {name}.", **values)
    return tr("{plan}. {wounds:.1f} wounds, and a {chance} chance to drop {name}.", **values)


def _caveats(attacker: Character, advice: AttackAdvice) -> str:
    """What Full Attack costs, why the best plan may not deal most, and what the figures are for."""
    lines = [_cost_of_the_stance(attacker, advice)]
    deals_most = max(each.wounds for each in advice.attacks if not each.plan.void)
    if advice.without_void.wounds < deals_most:
        lines.append(tr("Best counts no wounds beyond Down, and weighs those taken back."))
    attacks = attacks_in_a_turn(attacker, advice.without_void.plan.stance, advice.exchange.situation)
    if attacks > 1:
        lines.append(
            tr(
                "{name} makes {count} attacks a turn: the figures are for the first.",
                name=attacker.name,
                count=attacks,
            )
        )
    return "\n".join(lines)


def _cost_of_the_stance(attacker: Character, advice: AttackAdvice) -> str:
    situation = advice.exchange.situation
    armed = situation.armed(attacker)

    def armor_tn_in(stance: Stance) -> int:
        return armor_tn_of(armed, situation.answered(advice.target_wounds, stance))

    if situation.spell_of(attacker):
        return tr(
            "Casting puts {name} in the Defense stance (Armor TN {raised}, not {tn}).",
            name=attacker.name,
            raised=armor_tn_in(Stance.DEFENSE),
            tn=armor_tn_in(Stance.ATTACK),
        )
    if armed.profile.ranged:
        return tr("A ranged weapon allows no Full Attack.")
    return tr(
        "Full Attack costs {name} {cost:.1f} more wounds taken back (Armor TN {lowered}, not {tn}).",
        name=attacker.name,
        cost=advice.exchange.riposte.cost_of_full_attack,
        lowered=armor_tn_in(Stance.FULL_ATTACK),
        tn=armor_tn_in(Stance.ATTACK),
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
