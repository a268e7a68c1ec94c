"""The dialogs of the Party tab: a member's state by hand, and each kind of care."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat.character.character import checked_void_points
from rollkeep.encounter import Entrant
from rollkeep.encounter.camp.care import (
    MOST_PEOPLE_AT_TEA,
    Care,
    HealingSpell,
    Medicine,
    Meditation,
    TeaCeremony,
    most_raises_of_medicine,
)
from rollkeep.encounter.camp.checks import check_of
from rollkeep.encounter.camp.member import LASTING_CONDITIONS, Member, Toll
from rollkeep.encounter.state.scene import MOST_A_SIDE
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.controls import Control, choice
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.form import Form, FormRow, is_ticked
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.character.tolls import rings_of_spells, void_pips, wounds_of_most
from rollkeep_tui.present.common.wording import labelled
from rollkeep_tui.present.encounter.camp import care_to_roll
from rollkeep_tui.sessions.encounter.camp import Camp
from rollkeep_tui.sessions.encounter.typed_events import totals, whole_number

_Texts = dict[str, str]
_TN_TO_COMPARE_SKILLS = 20


def by_hand(camp: Camp, member: Member) -> Form:
    fighter = member.fighter
    cast = Counter(fighter.rings_cast)
    rings = list(dict.fromkeys([*rings_of_spells(fighter), *cast]))
    rows = [
        FormRow(Phrase("Wounds"), {"wounds": Field(str(fighter.wounds))}),
        FormRow(Phrase("Void points left"), {"void": Field(str(fighter.void_points))}),
        *(
            FormRow(Phrase("Spells cast: {ring}", ring=name_of_key(ring)), {ring: Field(str(cast[ring]))})
            for ring in rings
        ),
        FormRow("", {"treated": TickBox(Phrase("Has had Medicine today"), member.toll.was_treated)}),
        *(
            FormRow("", {key: TickBox(effect.name, key in member.toll.conditions)})
            for key, effect in LASTING_CONDITIONS.items()
        ),
    ]

    def apply(texts: _Texts) -> None:
        character = member.character
        void_left = checked_void_points(character, whole_number(texts["void"]))
        slots_spent = Entrant(
            character, slots_spent={ring: whole_number(texts[ring]) for ring in rings}
        ).slots_spent
        void_spent = character.profile.void_points - void_left
        conditions = [key for key in LASTING_CONDITIONS if is_ticked(texts, key)]
        toll = Toll(
            whole_number(texts["wounds"]), void_spent, slots_spent, is_ticked(texts, "treated"), conditions
        )
        camp.set_by_hand(Member(character, toll))

    return Form(member.name, rows, apply)


def medicine(camp: Camp, members: Sequence[Member], chosen: Member) -> Form:
    """This and the forms below raise `RollkeepError` if nobody needs such care, or can give it."""
    healers = _ablest_first(members, "medicine")
    patients = sorted(_patients(members, chosen), key=lambda each: each.toll.was_treated)
    most_raises = max(map(most_raises_of_medicine, healers))
    rows = [
        FormRow(Phrase("Who"), {"who": _choice_of(healers)}),
        FormRow(Phrase("On whom"), {"patient": _choice_of(patients)}),
    ]
    if most_raises:
        raises = {str(count): str(count) for count in range(most_raises + 1)}
        rows.append(FormRow(Phrase("Raises"), {"raises": choice(raises, "0")}))

    def care(texts: _Texts) -> Care:
        return Medicine(
            healers[int(texts["who"])], patients[int(texts["patient"])], int(texts.get("raises", 0))
        )

    return _care_form(camp, Phrase("Medicine"), rows, care, example=Phrase("such as 22 7, or empty to throw"))


def meditation(camp: Camp, members: Sequence[Member], chosen: Member) -> Form:
    in_need = sorted(_short_of_void(members), key=lambda each: each != chosen)
    rows = [FormRow(Phrase("Who"), {"who": _choice_of(in_need)})]
    return _care_form(camp, Phrase("Meditation"), rows, lambda texts: Meditation(in_need[int(texts["who"])]))


def tea(camp: Camp, members: Sequence[Member], chosen: Member) -> Form:
    hosts = _ablest_first(members, "tea_ceremony")
    in_need = sorted(_short_of_void(members), key=lambda each: each != hosts[0])
    places = MOST_PEOPLE_AT_TEA if hosts[0] in in_need else MOST_PEOPLE_AT_TEA - 1
    rows = [FormRow(Phrase("Host"), {"who": _choice_of(hosts)})]
    for place, guest in enumerate(in_need):
        rows.append(FormRow("", {f"guest {place}": TickBox(_label_of(guest), place < places)}))

    def care(texts: _Texts) -> Care:
        guests = [guest for place, guest in enumerate(in_need) if is_ticked(texts, f"guest {place}")]
        return TeaCeremony(hosts[int(texts["who"])], guests)

    return _care_form(camp, Phrase("A tea ceremony"), rows, care)


def healing_spell(camp: Camp, members: Sequence[Member], chosen: Member) -> Form:
    spells = [
        (member, key)
        for member in members
        for key, spell in member.character.spells.items()
        if spell.heal and not member.fighter.is_down
    ]
    if not spells:
        raise RollkeepError(Phrase("nobody who stands has a healing spell"))
    labels = {
        str(place): labelled(each.name, each.character.spells[key].name)
        for place, (each, key) in enumerate(spells)
    }
    first_caster, _ = spells[0]
    patients = sorted(_patients(members, chosen), key=lambda each: each == first_caster)
    rows = [
        FormRow(Phrase("Who"), {"who": choice(labels, "0")}),
        FormRow(Phrase("On whom"), {"patient": _choice_of(patients)}),
    ]

    def care(texts: _Texts) -> Care:
        caster, spell = spells[int(texts["who"])]
        return HealingSpell(caster, patients[int(texts["patient"])], spell)

    return _care_form(camp, Phrase("A healing spell"), rows, care)


def _care_form(
    camp: Camp,
    heading: str,
    rows: Sequence[FormRow],
    care: Callable[[_Texts], Care],
    example: str = Phrase("a total, or empty to throw"),
) -> Form:
    real_dice = FormRow(Phrase("Real dice"), {"totals": Field(placeholder=example)})
    return Form(
        heading,
        [*rows, real_dice],
        apply=lambda texts: camp.give(care(texts), totals(texts["totals"])),
        follow=lambda texts: care_to_roll(care(texts)),
    )


def _ablest_first(members: Sequence[Member], skill: str) -> list[Member]:
    chances = {}
    for member in members:
        with suppress(RollkeepError):  # one who is Down gives no care
            chances[member] = check_of(member, skill, _TN_TO_COMPARE_SKILLS).chance
    if not chances:
        raise RollkeepError(Phrase("nobody is in a state to do that"))
    return sorted(chances, key=chances.__getitem__, reverse=True)[:MOST_A_SIDE]


def _patients(members: Sequence[Member], chosen: Member) -> list[Member]:
    """The one under the cursor comes first, and then the worst hurt."""
    hurt = [each for each in members if each.toll.wounds and not each.fighter.is_dead]
    if not hurt:
        raise RollkeepError(Phrase("nobody has a wound to heal"))
    return sorted(hurt, key=lambda each: (each != chosen, each.fighter.wounds_to_drop))


def _short_of_void(members: Sequence[Member]) -> list[Member]:
    in_need = [each for each in members if each.toll.void_spent and not each.fighter.is_down]
    if not in_need:
        raise RollkeepError(Phrase("nobody who stands has spent a Void point"))
    return in_need


def _choice_of(members: Sequence[Member]) -> Control:
    return choice({str(place): _label_of(member) for place, member in enumerate(members)}, "0")


def _label_of(member: Member) -> str:
    return f"{member.name}  {wounds_of_most(member.fighter)}  {void_pips(member.fighter)}"
