"""One roll that several characters make, and what experience buys for it."""

from collections.abc import Mapping, Sequence
from functools import cache

from rollkeep.combat import Character, Party, Purchase
from rollkeep.combat.analysis.experience import is_fixed
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow
from rollkeep_tui.present.common.wording import change, percent, tn_label
from rollkeep_tui.present.dice.odds import chance_sentence

_USUAL_TNS = range(5, 65, 5)


def tns_around(tn: int) -> list[int]:
    """This TN and the usual ones, the nearest first."""
    return sorted({tn, *_USUAL_TNS}, key=lambda each: abs(each - tn))


def party_report(
    roll: str, members: Sequence[Character], tn: int, by_tn: Mapping[int, Party], most_columns: int = 7
) -> Report[None]:
    """`by_tn` has the party's chances at all of `tns_around(tn)`."""
    asked = by_tn[tn]
    tns = sorted(tns_around(tn)[:most_columns])
    columns = [by_tn[each] for each in tns]
    # Many members share a few pools and chances, so each of those is worded once.
    pools = map(cache(say), asked.pools)
    worded = cache(percent)
    percents = [map(worded, column.chances) for column in columns]
    names = [member.name for member in members]
    rows: list[TableRow] = list(zip(names, pools, *percents, strict=True))
    rows.append((tr("all succeed"), "", *(percent(column.all) for column in columns)))
    rows.append((tr("any succeeds"), "", *(percent(column.any) for column in columns)))
    answer = tr(
        "{roll} at TN {tn}: all succeed in {all} of tries, and at least one in {any}.",
        roll=name_of_key(roll),
        tn=tn,
        all=percent(asked.all),
        any=percent(asked.any),
    )
    header = (tr("name"), tr("pool"), *map(tn_label, tns))
    return Report(answer, table=Table(header, rows))


def purchases_report(
    character: Character,
    roll: str,
    tn: int,
    chance_now: float,
    purchases: Sequence[Purchase],
    budget: int | None,
) -> Report[None]:
    now = chance_sentence(character.pool(roll), tn, chance_now)
    if not purchases:
        return Report(why_nothing_is_bought(character, roll, budget), notes=[now])
    best = purchases[0]
    answer = tr(
        "For {name}, the best buy is {buy}, for {cost} XP.",
        name=character.name,
        buy=_bought(best),
        cost=best.cost,
    )
    header = (tr("buy"), tr("XP"), tr("pool"), tr("chance"), tr("change"), tr("per XP"))
    rows = [
        (
            _bought(purchase),
            str(purchase.cost),
            say(purchase.pool),
            percent(purchase.chance),
            change(purchase.gain),
            change(purchase.gain / purchase.cost),
        )
        for purchase in purchases
    ]
    return Report(answer, table=Table(header, rows), notes=[now])


def why_nothing_is_bought(character: Character, roll: str, budget: int | None) -> str:
    if is_fixed(character, roll):
        return tr(
            "{name} has this pool fixed by hand on the sheet, so it does not follow experience.",
            name=character.name,
        )
    if budget is not None:
        return tr(
            "With {budget} XP, {name} can buy nothing for this roll.", name=character.name, budget=budget
        )
    return tr("Experience buys {name} nothing for this roll.", name=character.name)


def _bought(purchase: Purchase) -> str:
    if purchase.buy == "emphasis":
        return tr("an emphasis in {name}", name=name_of_key(purchase.name))
    return tr("a rank of {name}", name=name_of_key(purchase.name))
