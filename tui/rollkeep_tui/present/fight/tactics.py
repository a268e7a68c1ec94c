"""The first fighter's best plans in a whole fight: as advice, and as a map."""

from rollkeep.combat import Character, Fight, Plan
from rollkeep.combat.analysis.fight.fights import start_of
from rollkeep.combat.analysis.fight.rule_of_thumb import rule_of_thumb
from rollkeep.combat.character.character import Pair
from rollkeep.combat.rules.plans import STANCE_NAMES
from rollkeep_tui.present.character.names import names_of
from rollkeep_tui.present.common.language import tr, tr_counted
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.fight.attacks import plan_in_words

LEAST_MAP_SIZE = 6

_TILES = ("■■■", "···", "///", "===", "○○○", "+++", "×××", "~~~")


def advice(pair: Pair, fight: Fight) -> str:
    """`fight` is one in which the first fighter has the best tactics."""
    first, _ = names_of(pair)
    usual = tr("Best plan for {name}: {plan}.", name=first, plan=plan_in_words(rule_of_thumb(fight).usual))
    return " ".join([usual, *_exceptions(pair, fight)])


def best_plan_and_its_gain(pair: Pair, fight: Fight) -> str:
    plan = plan_in_words(rule_of_thumb(fight).usual)
    usual = tr("With the best plan, {win}: {plan}.", win=percent(fight.win), plan=plan)
    return " ".join([usual, *_exceptions(pair, fight)])


def _exceptions(pair: Pair, fight: Fight) -> list[str]:
    rule = rule_of_thumb(fight)
    if rule.is_always_best:
        later = tr("Wounds do not change that.")
    elif rule.change is None:
        later = tr("Wounds change that here and there.")
    else:
        later = tr_counted(
            "Once {name} has {count} wound, it is mostly {plan}.",
            "Once {name} has {count} wounds, it is mostly {plan}.",
            rule.change.wounds,
            name=names_of(pair)[rule.change.fighter],
            plan=plan_in_words(rule.change.plan),
        )
    return [later, *_round_one(fight, rule.usual)]


def _round_one(fight: Fight, usual: Plan) -> list[str]:
    """Round 1 is told only if its stance is not the usual one, or is best left to chance."""
    (likelier, chance), *others = fight.opening
    if others:
        ((other, _),) = others
        return [
            tr(
                "In round 1, keep them guessing: {stance} {chance} of the time, otherwise {other}.",
                stance=STANCE_NAMES[likelier.stance],
                chance=percent(chance, 0),
                other=STANCE_NAMES[other.stance],
            )
        ]
    if likelier.stance is usual.stance:
        return []
    return [tr("In round 1, as stances come before initiative: {plan}.", plan=plan_in_words(likelier))]


def plan_map(
    pair: Pair, fight: Fight, rows: int = LEAST_MAP_SIZE, columns: int = LEAST_MAP_SIZE
) -> Report[None]:
    """The report has the advice, then the best plan at evenly spread wounds, with notes on reading it."""
    my_start, their_start = start_of(fight).wounds
    their_wounds = _spread_wounds(pair.second, their_start, columns)
    plans = {
        mine: [fight.plan(mine, theirs) for theirs in their_wounds]
        for mine in _spread_wounds(pair.first, my_start, rows)
    }
    tiles = _tiles_for([plan for row in plans.values() for plan in row])
    cells = [[str(mine), *(tiles[plan] for plan in row)] for mine, row in plans.items()]
    first, second = names_of(pair)
    return Report(
        advice(pair, fight),
        introduction=tr(
            "Best plan by wounds: {first} in rows, {second} in columns.", first=first, second=second
        ),
        table=Table(["", *map(str, their_wounds)], cells, labels=0),
        notes=["\n".join(f"{tile} {plan_in_words(plan)}" for plan, tile in tiles.items())],
    )


def _spread_wounds(fighter: Character, start: int, count: int) -> list[int]:
    """This gives up to `count` numbers of wounds, from those at the start to the most."""
    span = fighter.most_wounds - start
    return sorted({start + round(step * span / (count - 1)) for step in range(count)})


def _tiles_for(plans: list[Plan]) -> dict[Plan, str]:
    """Plans get their tiles in the order in which they come. Numbers follow when the patterns run out."""
    return {
        plan: _TILES[index] if index < len(_TILES) else f"({index + 1})"
        for index, plan in enumerate(dict.fromkeys(plans))
    }
