"""What a fighter has lost and has left: as a bar, as pips, and in words."""

from collections.abc import Iterable

from rollkeep.encounter.camp.member import Member, Toll
from rollkeep.encounter.state.fighter import Fighter
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import TextSpan, Tone, TonedText, meter

_MOST_PIPS = 6
_MOST_MEMBERS_NAMED = 3
_LEAST_LEFT_FOR_EACH_TONE = {Tone.SUCCESS: 2 / 3, Tone.WARNING: 1 / 3, Tone.DANGER: 0}


def wound_bar(fighter: Fighter, width: int) -> TonedText:
    """The bar is what is left before Down."""
    left = max(0, fighter.wounds_to_drop) / (fighter.character.most_wounds + 1)
    tone = next(tone for tone, least in _LEAST_LEFT_FOR_EACH_TONE.items() if left >= least)
    return meter(left, width, tone)


def wounds_of_most(fighter: Fighter) -> str:
    return f"{fighter.wounds}/{fighter.character.most_wounds}"


def pips(left: int, most: int) -> TonedText:
    if max(left, most) > _MOST_PIPS:
        return TonedText(TextSpan(f"●{left}", Tone.PLAIN))
    return TonedText(TextSpan("●" * left, Tone.PLAIN), TextSpan("○" * (most - left), Tone.MUTED))


def void_pips(fighter: Fighter) -> TonedText:
    return pips(fighter.void_points, fighter.character.profile.void_points)


def rings_of_spells(caster: Fighter) -> list[str]:
    return list(dict.fromkeys(spell.ring for spell in caster.character.spells.values()))


def slots_left(caster: Fighter) -> tuple[str, ...]:
    """The slots of each Ring of the caster's spells come first, and then those that all share."""
    own = [f"{name_of_key(ring)} {caster.slots_of(ring)}" for ring in rings_of_spells(caster)]
    return (*own, tr("shared {slots}", slots=caster.shared_slots)) if own else ()


def state_of(fighter: Fighter) -> str:
    if fighter.has_left:
        return tr("has left")
    if fighter.is_dead:
        return tr("dead")
    if fighter.is_down:
        return tr("Down")
    return tr("standing")


def what_is_counted(members: Iterable[Member], is_counted: bool = True) -> str:
    """This says whether an answer rests on the party's wounds. For fresh members, it is empty."""
    worn = [f"{each.name} ({_toll_in_words(each.fighter)})" for each in members if not each.is_fresh]
    if not worn:
        return ""
    if len(worn) > _MOST_MEMBERS_NAMED:
        worn[_MOST_MEMBERS_NAMED:] = [tr("and others")]
    if is_counted:
        return tr("As they are now: {members}.", members=tuple(worn))
    return tr("Not counted: {members}.", members=tuple(worn))


def _toll_in_words(fighter: Fighter) -> str:
    if fighter.is_down:
        return state_of(fighter)
    toll = Toll.of(fighter)
    slots = sum(toll.slots_spent.values())
    parts = []
    if toll.wounds:
        parts.append(tr_counted("{count} wound", "{count} wounds", toll.wounds))
    if toll.void_spent:
        parts.append(
            tr("Void {left}/{most}", left=fighter.void_points, most=fighter.character.profile.void_points)
        )
    if slots:
        parts.append(tr_counted("{count} spell cast", "{count} spells cast", slots))
    return ", ".join([*parts, *(say(effect.name) for effect in toll.effects)])
