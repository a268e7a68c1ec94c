"""An iaijutsu duel, in words and tables."""

from rollkeep.base import Phrase
from rollkeep.combat import Duel
from rollkeep.combat.character.character import Pair
from rollkeep_tui.present.character.names import name_of_key, names_of
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.common.table import Table, TableRow, Tone
from rollkeep_tui.present.common.wording import percent

STAGES = {
    "assessment": Phrase("1. Assessment: who gains dice on Focus"),
    "focus": Phrase("2. Focus: who strikes first"),
    "strike": Phrase("3. Strike: who would hit, with no free raise"),
}
_TONES = (Tone.FIRST_SIDE, Tone.SECOND_SIDE)


def duel_report(pair: Pair, duel: Duel) -> Report[None]:
    """The report's table is of the three stages, and its appendix of the outcomes."""
    first, second = names_of(pair)
    answer = tr(
        "{first} wins {win} of duels and {second} {lose}.",
        first=first,
        second=second,
        win=percent(duel.win),
        lose=percent(duel.lose),
    )
    stages = Table[None]((tr("stage"), first, second), _stage_rows(duel))
    return Report(answer, table=stages, appendix=Report("", table=outcomes_table(pair, duel)))


def outcomes_table(pair: Pair, duel: Duel) -> Table[None]:
    first, second = names_of(pair)
    chances = {
        tr("{name} draws first blood", name=first): duel.win,
        tr("{name} draws first blood", name=second): duel.lose,
        tr("kharmic strike: nobody wins"): duel.kharmic,
        tr("both miss: undecided"): duel.undecided,
    }
    rows = [(outcome, percent(chance)) for outcome, chance in chances.items()]
    return Table(
        (tr("outcome"), tr("chance")),
        rows,
        meters=list(chances.values()),
        tones=[*_TONES, Tone.MUTED, Tone.MUTED],
    )


def nobody_wins(duel: Duel) -> str:
    return tr(
        "Nobody wins the others: {kharmic} are kharmic strikes, and in {undecided} both miss.",
        kharmic=percent(duel.kharmic),
        undecided=percent(duel.undecided),
    )


def stage_tables(pair: Pair, duel: Duel) -> list[Table[None]]:
    """Each stage has a bar for each duellist. All have their columns in line."""
    pools = [[say(pool.thrown) for pool in own_pools] for own_pools in duel.pools]
    widest_pool = max(len(pool) for own_pools in pools for pool in own_pools)
    header = ("", " " * widest_pool, " " * len(percent(1 - 1e-9)))
    tables: list[Table[None]] = []
    for stage, chances in enumerate((duel.assessment, duel.strikes_first, duel.hits)):
        rows = [
            (name, own[stage], percent(chance))
            for name, own, chance in zip(names_of(pair), pools, chances, strict=True)
        ]
        tables.append(Table(header, rows, meters=chances, tones=_TONES))
    return tables


def _stage_rows(duel: Duel) -> list[TableRow]:
    """Each stage has two rows: the pools, and the chance of what is at stake there."""
    stages = [
        ("assessment", tr("gains dice on Focus"), duel.assessment),
        ("focus", tr("strikes first"), duel.strikes_first),
        ("strike", tr("hits, with no free raise"), duel.hits),
    ]
    rows: list[TableRow] = []
    for index, (stage, at_stake, chances) in enumerate(stages):
        pools = [say(own_pools[index].thrown) for own_pools in duel.pools]
        rows.append((f"{index + 1}. {name_of_key(stage)}", *pools))
        rows.append((f"   {at_stake}", *map(percent, chances)))
    return rows
