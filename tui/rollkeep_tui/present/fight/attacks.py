"""An attack, weighed or thrown, in words, a table and a chart."""

from collections.abc import Sequence

from rollkeep import Roll
from rollkeep.base import Phrase
from rollkeep.combat import Attack, Character, Plan, Stance
from rollkeep.combat.analysis.attacks import WeighedPlans
from rollkeep.combat.character.character import Pair, wounds_to_drop
from rollkeep.combat.character.effects.effect import Effects
from rollkeep.combat.gamedata.wound_ranks import rank_starts
from rollkeep.combat.rules.attack_rolls import armor_tn_of, attacks_in_a_turn
from rollkeep.combat.rules.hits import AttackResult
from rollkeep.combat.rules.manoeuvres import MANOEUVRE_NAMES, Manoeuvre
from rollkeep.combat.rules.plans import STANCE_NAMES, objection_to_a_stance, words_for
from rollkeep.combat.rules.situation import Situation
from rollkeep.combat.rules.throwing import thrown_dice
from rollkeep_tui.present.character.names import names_of
from rollkeep_tui.present.common.chart.column_chart import ColumnChart
from rollkeep_tui.present.common.chart.figure import Mark
from rollkeep_tui.present.common.language import count_of, say, tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow
from rollkeep_tui.present.common.wording import labelled, percent, sentence
from rollkeep_tui.present.dice.rolls import result

HITS_COLUMN = 3
DAMAGE_COLUMN = 4
WOUNDS_COLUMN = -2
DROPS_COLUMN = -1


def attack_report(weighed: WeighedPlans, charted: Attack) -> Report[Attack]:
    """The table keeps the order of the plans. No plan is called the best: only a whole fight tells that."""
    lands = [tr("lands")] if weighed.manoeuvre else []
    header = (tr("plan"), tr("throw"), tr("TN"), tr("hits"), tr("damage"), *lands, tr("wounds"), tr("drops"))
    rows = [_row(weighed, each) for each in weighed.attacks]
    return Report(
        _answer(weighed),
        introduction=_caveats(weighed),
        table=Table(header, rows, keys=weighed.attacks),
        chart=_wounds_chart(charted, weighed.pair.second, weighed.target_wounds),
    )


def which_attack(weighed: WeighedPlans) -> str:
    """This says in a few words what the figures are for, if the turn has several attacks."""
    attacks = attacks_in_a_turn(weighed.pair.first, weighed.deals_most.plan.stance, weighed.situation)
    return tr("the first of {count} attacks", count=attacks) if attacks > 1 else ""


def conditions_in_words(
    pair: Pair, effects: Effects, target_effects: Effects, manoeuvre: Manoeuvre | None
) -> str:
    """This is empty for two who have no condition, and call no manoeuvre."""
    parts = [
        labelled(name, tuple(effect.name for effect in borne))
        for name, borne in zip(names_of(pair), (effects, target_effects), strict=True)
        if borne
    ]
    return "  ·  ".join([*parts, *([say(MANOEUVRE_NAMES[manoeuvre])] if manoeuvre else [])])


def results_in_words(plan: Plan, results: Sequence[AttackResult], contest: Sequence[Roll] = ()) -> str:
    lines = [plan_in_words(plan)]
    for each in results:
        attack, damage = thrown_dice(each)
        lines.append(result(attack, each.tn))
        if damage:
            dealt = tr_counted("That deals {count} wound.", "That deals {count} wounds.", each.wounds)
            lines.append(f"{result(damage, tn=None)} {dealt}")
    if contest:
        mine, theirs = (each.total for each in contest)
        lines.append(tr("Strength: {mine} against {theirs}.", mine=mine, theirs=theirs))
    return "\n".join(lines)


def stance_in_words(stance: Stance) -> str:
    return say(STANCE_NAMES[stance])


def plan_in_words(plan: Plan) -> str:
    return say(words_for(plan))


def _row(weighed: WeighedPlans, attack: Attack) -> TableRow:
    """The dice are those to pick up, after the Ten Dice Rule."""
    attack_roll = weighed.first_rolls[attack.plan]
    return (
        plan_in_words(attack.plan),
        say(attack_roll.pool.thrown),
        str(attack.tn),
        percent(attack.hit),
        say(attack_roll.damage.thrown),
        *([] if attack.lands is None else [percent(attack.lands)]),
        say(attack.wounds, ".1f"),
        percent(attack.drop),
    )


def _answer(weighed: WeighedPlans) -> str:
    most = weighed.deals_most
    likeliest = weighed.likeliest_to_drop
    target = weighed.pair.second.name
    of_the_most = {"plan": plan_in_words(most.plan), "wounds": most.wounds}
    if any(each.plan.void for each in weighed.attacks):
        first_line = tr_counted(
            "Deals most without Void: {plan} ({wounds:.1f} wounds).",
            "Deals most without Void: {plan} ({wounds:.1f} wounds).",
            count_of(most.wounds),
            **of_the_most,
        )
    else:
        first_line = tr_counted(
            "Deals most: {plan} ({wounds:.1f} wounds).",
            "Deals most: {plan} ({wounds:.1f} wounds).",
            count_of(most.wounds),
            **of_the_most,
        )
    if weighed.manoeuvre:
        surest = weighed.likeliest_to_land
        second_line = tr(
            "{manoeuvre} is likeliest to land with {plan} ({chance}).",
            manoeuvre=MANOEUVRE_NAMES[weighed.manoeuvre],
            plan=plan_in_words(surest.plan),
            chance=percent(surest.lands or 0),
        )
    elif likeliest.drop:
        second_line = tr(
            "Likeliest to drop {name}: {plan} ({chance}).",
            name=target,
            plan=plan_in_words(likeliest.plan),
            chance=percent(likeliest.drop),
        )
    else:
        second_line = tr("This attack alone cannot drop {name}.", name=target)
    return f"{first_line}\n{second_line}"


def _caveats(weighed: WeighedPlans) -> str:
    """These say what the stance costs, and what the figures are for."""
    attacker = weighed.pair.first
    lines = [_cost_of_the_stance(attacker, weighed.situation)]
    attacks = attacks_in_a_turn(attacker, weighed.deals_most.plan.stance, weighed.situation)
    if attacks > 1:
        lines.append(
            tr(
                "{name} makes {count} attacks a turn: the figures are for the first.",
                name=attacker.name,
                count=attacks,
            )
        )
    return "\n".join(lines)


def _cost_of_the_stance(attacker: Character, situation: Situation) -> str:
    armed = situation.armed(attacker)

    def armor_tn_in(stance: Stance) -> int:
        return armor_tn_of(armed, situation.answered(stance))

    if situation.spell_of(attacker):
        return tr(
            "Casting puts {name} in the Defense stance (Armor TN {raised}, not {tn}).",
            name=attacker.name,
            raised=armor_tn_in(Stance.DEFENSE),
            tn=armor_tn_in(Stance.ATTACK),
        )
    if armed.profile.ranged:
        return tr("A ranged weapon allows no Full Attack.")
    if objection := objection_to_a_stance(Stance.FULL_ATTACK, attacker, situation):
        return sentence(objection)
    return tr(
        "In Full Attack, {name} has Armor TN {lowered}, not {tn}.",
        name=attacker.name,
        lowered=armor_tn_in(Stance.FULL_ATTACK),
        tn=armor_tn_in(Stance.ATTACK),
    )


def for_a_narrow_panel(chart: ColumnChart) -> ColumnChart:
    """The chart of an attack keeps only its last mark, that of Down, and takes shorter names."""
    return chart._replace(
        marks=chart.marks[-1:],
        remarks=(),
        failure=Phrase("stands"),
        success=Phrase("falls"),
        up=Phrase("% or more"),
        across=Phrase("wounds"),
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
