"""The part of the form that lists a character's abilities, weapons and spells, and changes them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Checkbox

from rollkeep.base import Phrase
from rollkeep.combat import Character
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.granted import usual_switches
from rollkeep.combat.character.in_force import all_abilities
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.character.weapons import Weapon, weapon_key
from rollkeep.combat.gamedata.names import sheet_key
from rollkeep_tui.app.fight.character.ability_dialog import AbilityDialog
from rollkeep_tui.app.fight.character.part_dialogs import EditedPart, PartDialog, SpellDialog, WeaponDialog
from rollkeep_tui.app.widgets.buttons import ActionButton, TickBox
from rollkeep_tui.app.widgets.text import Text, lines
from rollkeep_tui.present.character.particulars import (
    ability_line,
    ability_lines,
    spell_line,
    talents_left_out,
    weapon_line,
)
from rollkeep_tui.sessions.character.part_forms import PartPlace, Parts


class _SwitchBox(TickBox):
    def __init__(self, ability: str, is_on: bool) -> None:
        super().__init__(Phrase("{ability} counts in every fight", ability=ability), is_on)
        self.key = sheet_key(ability)


class PartsList(Vertical):
    """Its buttons run the screen's actions `add` and `edit`, which call the methods of those names."""

    @dataclass
    class Changed(Message):
        before: Parts

    def __init__(self, character: Character) -> None:
        super().__init__()
        self.parts = Parts.of(character)
        self.switches = dict(character.switches)
        self._ticks = Vertical(id="switches")
        self._ticked: list[str] = []  # the names on the tick boxes
        self._owner = character  # as the form last had it without a mistake
        self._sentences: list[Text] = []
        self._rows = Vertical(*self._new_rows(), id="parts")
        self._masteries = Text(id="masteries-earned", classes="note")

    def compose(self) -> ComposeResult:
        yield self._rows
        yield self._masteries
        yield self._ticks
        with Horizontal(classes="row"):
            yield ActionButton(Phrase("Add an ability"), "screen.add('abilities')", id="add-abilities")
            yield ActionButton(Phrase("Add a weapon"), "screen.add('weapons')", id="add-weapons")
            yield ActionButton(Phrase("Add a spell"), "screen.add('spells')", id="add-spells")

    def show(self, owner: Character) -> None:
        """The sentences have the pools of this character."""
        self._owner = owner
        for text, sentence in zip(self._sentences, self._each_in_words(), strict=True):
            text.show(sentence)
        by_themselves = [
            *ability_lines(all_abilities(owner)[len(owner.abilities) :]),
            *talents_left_out(owner),
        ]
        self._masteries.display = bool(by_themselves)
        self._masteries.show(lines(by_themselves))
        self._show_the_switches()

    def _show_the_switches(self) -> None:
        """What a school grants has a tick box if it is usually off."""
        usual = usual_switches(self._owner)
        is_on = {each.name: each.on for each in self._owner.granted if not usual[sheet_key(each.name)]}
        if list(is_on) != self._ticked:
            self._ticked = list(is_on)
            self._ticks.remove_children()
            self._ticks.mount_all(_SwitchBox(name, is_on[name]) for name in is_on)

    @on(Checkbox.Changed)
    def _switch(self, event: Checkbox.Changed) -> None:
        assert isinstance(event.checkbox, _SwitchBox)
        self.switches[event.checkbox.key] = event.value

    def add(self, kind: str) -> None:
        self.edit(PartPlace(kind, number=len(getattr(self.parts, kind))))

    def edit(self, place: PartPlace) -> None:
        of_the_kind = getattr(self.parts, place.kind)
        part = of_the_kind[place.number] if place.number < len(of_the_kind) else None
        dialog: PartDialog[Any]
        if place.kind == "abilities":
            dialog = AbilityDialog(part, self._describe_ability, self._owner)
        elif place.kind == "weapons":
            dialog = WeaponDialog(part, partial(self._describe_weapon, place))
        else:
            dialog = SpellDialog(part, partial(self._describe_spell, place))
        self.app.push_screen(dialog, partial(self._take, place))

    def _take(self, place: PartPlace, outcome: EditedPart[Any] | None) -> None:
        if outcome is None:
            return
        before = self.parts
        self.parts = before.changed(place, outcome.part)
        if len(self._sentences) != sum(map(len, self.parts)):
            self.query_one(f"#add-{place.kind}").focus()
            self._rows.remove_children()
            self._rows.mount_all(self._new_rows())
        self.show(self._owner)
        self.post_message(self.Changed(before))

    def _new_rows(self) -> list[Horizontal]:
        self._sentences = []
        rows = []
        for kind, parts in self.parts._asdict().items():
            for number in range(len(parts)):
                self._sentences.append(Text())
                edit = ActionButton(Phrase("Edit"), f"screen.edit('{kind}', {number})")
                rows.append(Horizontal(edit, self._sentences[-1]))
        return rows

    def _each_in_words(self) -> Iterator[str]:
        """A part that the owner does not have yet, because of a mistake elsewhere, has only its name."""
        yield from map(ability_line, self.parts.abilities)
        for weapon in self.parts.weapons:
            is_known = weapon in self._owner.weapons.values()
            yield weapon_line(self._owner, weapon_key(weapon.name)) if is_known else weapon.name
        for spell in self.parts.spells:
            is_known = sheet_key(spell.name) in self._owner.spells
            yield spell_line(self._owner, spell) if is_known else spell.name

    def _describe_ability(self, ability: Ability) -> str:
        replace(self._owner, abilities=[ability])  # which checks the names in it
        return ability_line(ability)

    def _describe_weapon(self, place: PartPlace, weapon: Weapon) -> str:
        key = weapon_key(weapon.name)
        return weapon_line(self._owner_with(self.parts.changed(place, weapon), in_hand_if_need_be=key), key)

    def _describe_spell(self, place: PartPlace, spell: Spell) -> str:
        caster = self._owner_with(self.parts.changed(place, spell), in_hand_if_need_be="unarmed")
        return spell_line(caster, spell)

    def _owner_with(self, parts: Parts, in_hand_if_need_be: str) -> Character:
        """Abilities that name a weapon which is gone are left out: they are the next thing to mend."""
        gone = self._owner.weapons.keys() - {weapon_key(weapon.name) for weapon in parts.weapons}
        abilities = tuple(ability for ability in self._owner.abilities if not gone & set(ability.weapons))
        in_hand = in_hand_if_need_be if self._owner.weapon in gone else self._owner.weapon
        return replace(self._owner, weapon=in_hand, **parts._replace(abilities=abilities).as_on_a_sheet())
