"""The party between its fights: the state of each member, one roll for all, and what came of some care."""

from collections.abc import Mapping, Sequence

from rollkeep import Roll
from rollkeep.combat import Character, Purchase
from rollkeep.combat.rules.contests import Check
from rollkeep.encounter.camp.care import Care, HealingSpell, Medicine, Meditation
from rollkeep.encounter.camp.member import Member
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.character.tolls import slots_left, state_of, void_pips, wound_bar, wounds_of_most
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Table, TableRow, Tone, meter, tone_of_a_chance, toned
from rollkeep_tui.present.common.wording import change, percent


def state_table(members: Sequence[Member], ticks: Sequence[bool], bar_width: int) -> Table[int]:
    """The keys are the members' places."""
    less, more = (toned(arrow, Tone.PLAIN) for arrow in "◂▸")
    rows = []
    for member in members:
        fighter = member.fighter
        wounds = (wound_bar(fighter, bar_width), less, wounds_of_most(fighter), more)
        rows.append(
            (member.name, *wounds, _condition_of(member), void_pips(fighter), say(slots_left(fighter)))
        )
    header = ("", tr("wounds"), "", "", "", "", tr("Void"), tr("slots"))
    table = Table(header, rows, labels=len(header), keys=range(len(rows)), ticks=ticks)
    return table.without_empty_columns() if rows else Table()


def _condition_of(member: Member) -> str:
    fighter = member.fighter
    if fighter.is_down:
        return toned(state_of(fighter), Tone.DANGER)
    penalty = [tr("TN +{penalty}", penalty=fighter.penalty)] if fighter.penalty else []
    hindrances = (*penalty, *(effect.name for effect in fighter.effects))
    return toned(say(hindrances), Tone.WARNING) if hindrances else ""


def checks_table(
    members: Sequence[Member],
    checks: Sequence[Check],
    chances: Sequence[float],
    thrown: Sequence[Roll],
    meter_width: int,
) -> Table[int]:
    """Once the dice are thrown, each total follows its chance."""
    rows: list[TableRow] = []
    for place, (member, check, chance) in enumerate(zip(members, checks, chances, strict=True)):
        bar = meter(chance, meter_width, tone_of_a_chance(chance))
        result = _result(thrown[place].total, check.tn) if thrown else ""
        rows.append((member.name, say(check.pool.thrown), str(check.tn), bar, percent(chance, 0), result))
    table = Table(("", tr("pool"), tr("TN"), "", "", tr("total")), rows, keys=range(len(rows)))
    return table.without_empty_columns()


def _result(total: int, tn: int) -> str:
    return toned(f"{total} ✔", Tone.SUCCESS) if total >= tn else toned(f"{total} ✖", Tone.DANGER)


def buys_table(character: Character, purchases: Sequence[Purchase]) -> Table[Purchase]:
    rows = [(bought(character, each), str(each.cost), change(each.gain)) for each in purchases]
    return Table((tr("buy"), tr("XP"), tr("chance")), rows, keys=purchases) if rows else Table()


def bought(character: Character, purchase: Purchase) -> str:
    name = name_of_key(purchase.name)
    if purchase.buy == "emphasis":
        return tr("{name}: an emphasis", name=name)
    if purchase.buy == "trait":
        return f"{name} {character.trait(purchase.name) + 1}"
    skill = character.skills.get(purchase.name)
    return f"{name} {skill.rank + 1 if skill else 1}"


def name_of_the_care(care: Care) -> str:
    if isinstance(care, HealingSpell):
        return care.giver.character.spells[care.spell].name
    skills: Mapping[type, str] = {Medicine: "medicine", Meditation: "meditation"}
    return name_of_key(skills.get(type(care), "tea_ceremony"))


def care_to_roll(care: Care) -> str:
    check = care.check
    values = {"pool": check.pool.thrown, "tn": check.tn, "chance": percent(check.chance, 0)}
    roll = tr("{name} throws {pool} against TN {tn}: {chance}.", name=care.giver.name, **values)
    if isinstance(care, Medicine):
        gain = tr("It then heals {pool}.", pool=care.healing)
    elif isinstance(care, HealingSpell):
        gain = tr("It heals what the total passes the TN by.")
    else:
        gain = tr_counted(
            "It gives back {count} Void point.", "It gives back {count} Void points.", care.void_points
        )
    return f"{roll} {gain}"


def care_told(care: Care, total: int, before: Sequence[Member], after: Sequence[Member]) -> str:
    values = {"care": name_of_the_care(care), "name": care.giver.name, "total": total, "tn": care.check.tn}
    if total < care.check.tn:
        return tr("{care} fails for {name}: {total} against TN {tn}.", **values)
    return " ".join([tr("{care}: {total} against TN {tn}.", **values), gains_told(before, after)])


def gains_told(before: Sequence[Member], after: Sequence[Member]) -> str:
    """The two lists have the same members, in the same order."""
    pairs = [(was.fighter, now.fighter) for was, now in zip(before, after, strict=True)]
    wounds = [f"{now.name} {was.wounds} → {now.wounds}" for was, now in pairs if now.wounds != was.wounds]
    void = [
        f"{now.name} +{now.void_points - was.void_points}"
        for was, now in pairs
        if now.void_points > was.void_points
    ]
    sentences = []
    if wounds:
        sentences.append(tr("Wounds: {changes}.", changes=tuple(wounds)))
    if void:
        sentences.append(tr("Void: {changes}.", changes=tuple(void)))
    return " ".join(sentences)
