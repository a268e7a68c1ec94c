"""Attacks, fights and duels, in words, tables and charts."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from rollkeep.base import Phrase
from rollkeep.combat import (
    WOUND_RANK_NAMES,
    Attack,
    Blow,
    Character,
    Duel,
    Fight,
    Matchup,
    Pair,
    Plan,
    Stance,
    Tactics,
    armor_tn_in,
    rank_index,
)
from rollkeep_tui.present.characters import named
from rollkeep_tui.present.chart.chart import Chart, LineChart
from rollkeep_tui.present.language import say, tr, tr_counted
from rollkeep_tui.present.report import Report, Table
from rollkeep_tui.present.rolls import result
from rollkeep_tui.present.wording import clip, percent

_TACTICS = {Tactics.PLAIN: Phrase("plain"), Tactics.BEST: Phrase("best")}
_SHORT_NAME = 14
_FEWEST_ROUNDS = 5


def plan_words(plan: Plan) -> str:
    words = [tr("Full Attack") if plan.stance is Stance.FULL_ATTACK else tr("Attack")]
    words += [tr("+{count} damage", count=plan.increased_damage)] * bool(plan.increased_damage)
    words += [tr("Feint")] * plan.feint + [tr("Extra Attack")] * plan.extra_attack + [tr("Void")] * plan.void
    return ", ".join(words)


def by_drop(attacks: Sequence[Attack]) -> list[Attack]:
    return sorted(attacks, key=lambda each: -round(each.drop, 9))


def of_attack(pair: Pair, attacks: Sequence[Attack], target_wounds: int, chosen: int = 0) -> Report:
    """The best plans are the first of `attacks` with Void and without."""
    attacker, target = pair
    best = {each.plan.void: each for each in reversed(attacks)}
    answers = []
    for void, each in sorted(best.items()):
        plan = plan_words(each.plan._replace(void=False))
        values = {
            "plan": plan if each.plan.raises else tr("{plan}, no raises", plan=plan),
            "wounds": each.wounds,
            "name": clip(target.name, _SHORT_NAME),
            "drop": percent(each.drop, 0),
        }
        if void:
            answers.append(tr("Best with Void: {plan}. {wounds:.1f} wounds; {name} falls {drop}.", **values))
        else:
            answers.append(
                tr("Best without Void: {plan}. {wounds:.1f} wounds; {name} falls {drop}.", **values)
            )
    tn = attacker.profile.armor_tn
    if attacker.profile.ranged:
        cost = tr("A ranged weapon allows no Full Attack.")
    else:
        cost = tr(
            "Full Attack lowers {name}'s Armor TN from {tn} to {lowered} for a round.",
            name=clip(attacker.name, _SHORT_NAME),
            tn=tn,
            lowered=armor_tn_in(Stance.FULL_ATTACK, attacker),
        )
    rows = [
        (plan_words(each.plan), str(each.tn), percent(each.hit), say(each.wounds, ".1f"), percent(each.drop))
        for each in attacks
    ]
    table = Table((tr("plan"), tr("TN"), tr("hits"), tr("wounds"), tr("drops")), rows, keys=attacks)
    return Report("\n".join(answers), [cost, table], wounds_chart(target, target_wounds, attacks[chosen]))


def wounds_chart(target: Character, target_wounds: int, attack: Attack) -> Chart:
    """Each mark is the wounds that take the target into a rank, with that rank's penalty."""
    ranks, down = target.profile.wound_ranks, target.most_wounds + 1 - target_wounds
    marks = [(bound + 1 - target_wounds, f"+{penalty}") for (bound, _), (_, penalty) in pairwise(ranks)]
    across = Phrase("wounds dealt")
    return Chart(
        columns=attack.odds, tn=down, at_least=True, marks=[*marks, (down, tr("Down"))], across=across
    )


def of_blows(blows: Sequence[Blow]) -> str:
    told = []
    for blow in blows:
        told.append(result(blow.attack, blow.tn))
        if blow.damage:
            dealt = tr_counted("That deals {count} wound.", "That deals {count} wounds.", blow.wounds)
            told.append(f"{result(blow.damage, None)} {dealt}")
    return "\n".join(told)


def of_fight(pair: Pair, fights: Mapping[Matchup, Fight], chosen: Matchup) -> Report:
    names, found = [clip(each.name, _SHORT_NAME) for each in pair], fights[chosen]
    values = {
        "first": names[0],
        "second": names[1],
        "win": percent(found.win),
        "lose": percent(found.lose),
        "initiative": percent(found.initiative, 0),
    }
    if found.rounds is None:
        answer = tr("Neither {first} nor {second} can hurt the other: it is undecided.", **values)
    else:
        answer = tr(
            "{first} wins {win} of fights and {second} {lose}. {first} acts first in {initiative}.", **values
        )
    rows = [
        (
            " / ".join(say(_TACTICS[tactics]) for tactics in matchup),
            percent(each.win),
            percent(each.lose),
            percent(each.undecided if each.undecided > 1e-8 else 0),
            "-" if each.rounds is None else say(each.rounds, ".1f"),
        )
        for matchup, each in fights.items()
    ]
    table = Table((tr("tactics"), *names, tr("undecided"), tr("rounds")), rows, keys=list(fights))
    wounds = [
        tr(
            "{name} wins with {mean:.1f} wounds on average (median: {rank}).",
            name=name,
            mean=odds.mean,
            rank=_wound_rank(fighter, odds.median),
        )
        for name, fighter, odds in zip(names, pair, found.wounds_of_winner, strict=True)
        if odds
    ]
    nearly_all = 0.995 * (found.win + found.lose)
    rounds = max(_FEWEST_ROUNDS, 1 + sum(sum(won) < nearly_all for won in found.won_by))
    lines = tuple(zip((0.0, 0.0), *found.won_by[:rounds], strict=True))
    chart = LineChart(lines, tuple(names), tr("% won by then"), tr("round"), first=0)
    return Report(answer, [table, "\n".join(wounds)], chart)


def plan_map(pair: Pair, found: Fight, rows: int = 6, columns: int = 6) -> Report:
    """The first fighter's best plan, at evenly spread wounds of both."""
    mine, theirs = (
        sorted({round(step * each.most_wounds / (count - 1)) for step in range(count)})
        for each, count in zip(pair, (max(2, rows), max(2, columns)), strict=True)
    )
    table = Table(
        ["↓ →", *map(str, theirs)], [[str(n), *(_code(found.plan(n, m)) for m in theirs)] for n in mine]
    )
    title = tr(
        "Best plan by wounds: {first} ↓, {second} →",
        first=clip(pair[0].name, 8),
        second=clip(pair[1].name, 8),
    )
    return Report(title, [table, tr("A Attack, F Full Attack,\nf Feint, +n Increased Damage")])


def of_duel(pair: Pair, duel: Duel) -> Report:
    names = [clip(each.name, _SHORT_NAME) for each in pair]
    stages = zip(
        ("assessment", "focus", "strike"),
        (tr("gains a die on Focus"), tr("strikes first"), tr("hits, with no free raise")),
        zip(*duel.pools, strict=True),
        (duel.assessment, duel.strikes_first, duel.hits),
        strict=True,
    )
    rows = []
    for number, (stage, effect, pools, chances) in enumerate(stages, 1):
        rows += [(f"{number}. {named(stage)}", *map(say, pools)), (f"   {effect}", *map(percent, chances))]
    outcomes = {
        tr("{name} draws first blood", name=names[0]): duel.win,
        tr("{name} draws first blood", name=names[1] + " (2)" * (names[0] == names[1])): duel.lose,
        tr("kharmic strike: nobody wins"): duel.kharmic,
        tr("both miss: undecided"): duel.undecided,
    }
    answer = tr(
        "{first} wins {win} of duels and {second} {lose}.",
        first=names[0],
        second=names[1],
        win=percent(duel.win),
        lose=percent(duel.lose),
    )
    ends = Table(
        (tr("outcome"), tr("chance")),
        [(text, percent(n)) for text, n in outcomes.items()],
        keys=list(outcomes.values()),
    )
    return Report(answer, [Table((tr("stage"), *names), rows), ends])


def _code(plan: Plan) -> str:
    # NOTE: the letters of the map of plans, for Attack, Full Attack and Feint.
    attack, full_attack, feint = tr("A F f").split()
    stance = full_attack if plan.stance is Stance.FULL_ATTACK else attack
    return stance + feint * plan.feint + (f"+{plan.increased_damage}" if plan.increased_damage else "")


def _wound_rank(fighter: Character, wounds: int) -> str:
    if fighter.wound_ranks:
        return f"+{fighter.penalty(wounds)}"
    return say(WOUND_RANK_NAMES[rank_index(fighter.profile.wound_ranks, wounds)])
