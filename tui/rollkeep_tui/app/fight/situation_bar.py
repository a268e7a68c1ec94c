"""The controls that say with what, and in what situation, an attack is made."""

from pathlib import Path

from textual import on
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Checkbox, Select

from rollkeep.base import Phrase
from rollkeep.combat import Character, Stance
from rollkeep.combat.character.abilities import When
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.in_hand import in_hand, weapons_at_hand
from rollkeep.combat.rules.fear import fear_faced
from rollkeep.combat.rules.situation import Situation, checked_situation
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.fields import SteppedSelect
from rollkeep_tui.present.common.language import say

_STANCES = {
    Stance.ATTACK: Phrase("target in Attack"),
    Stance.FULL_ATTACK: Phrase("target in Full Attack"),
    Stance.DEFENSE: Phrase("target in Defense"),
}
_WHO_IS_FASTER = {
    "neither": Phrase("neither is faster"),
    "attacker": Phrase("attacker is faster"),
    "target": Phrase("target is faster"),
}


class SituationBar(Horizontal):
    """A control that would change nothing for these two is hidden. Each attacker keeps their weapon."""

    class Changed(Message):
        pass

    def __init__(self) -> None:
        self._weapon_names = {"": "…"}
        self._weapon_by_file: dict[Path, str] = {}
        self._attackers_file = Path()
        self._weapon = SteppedSelect([""], "", lambda key: say(self._weapon_names[key]), id="weapon")
        self._stance = SteppedSelect(
            _STANCES, Stance.ATTACK, lambda key: say(_STANCES[key]), id="target-stance"
        )
        self._faster = SteppedSelect(
            _WHO_IS_FASTER, "neither", lambda key: say(_WHO_IS_FASTER[key]), id="faster"
        )
        self._afraid = TickBox(Phrase("afraid"), id="afraid")
        super().__init__(self._weapon, self._stance, self._faster, self._afraid, classes="row second-row")

    def situation_in(self, question: FightQuestion) -> Situation:
        attacker, target = question.pair
        faster = None
        if self._faster.chosen != "neither" and _speed_matters(question):
            faster = self._faster.chosen == "attacker"
        return checked_situation(
            attacker,
            target,
            question.first.wounds,
            weapon=self._weapon_in(question),
            faster=faster,
            target_stance=self._stance.chosen,
            afraid=self._afraid.value and fear_faced(attacker, target) > 0,
            conditions=question.first.effects,
            target_conditions=question.second.effects,
            manoeuvre=question.manoeuvre,
        )

    def show(self, question: FightQuestion) -> None:
        attacker, target = question.pair
        self._attackers_file = question.first.sheet.path
        names = _weapons_and_spells(attacker)
        if list(names.items()) != list(self._weapon_names.items()):
            self._weapon_names = names
            self._weapon.show_values(names, chosen=self._weapon_in(question))
        else:
            self._weapon.show(self._weapon_in(question))
        self._weapon.display = len(names) > 1
        self._faster.display = _speed_matters(question)
        self._afraid.display = fear_faced(attacker, target) > 0

    def _weapon_in(self, question: FightQuestion) -> str:
        attacker = question.first.character
        chosen = self._weapon_by_file.get(question.first.sheet.path)
        if chosen in weapons_at_hand(attacker) or chosen in _spells_that_hurt(attacker):
            return chosen
        return attacker.weapon

    @on(Select.Changed)
    @on(Checkbox.Changed)
    def _follow_the_controls(self, event: Message) -> None:
        event.stop()
        if event.control is self._weapon and self._weapon.display:
            self._weapon_by_file[self._attackers_file] = self._weapon.chosen
        self.post_message(self.Changed())


def _weapons_and_spells(attacker: Character) -> dict[str, str]:
    """Each key leads to its name."""
    weapons = {key: in_hand(wielding(attacker, key)).name for key in weapons_at_hand(attacker)}
    return weapons | _spells_that_hurt(attacker)


def _spells_that_hurt(caster: Character) -> dict[str, str]:
    return {key: spell.name for key, spell in caster.spells.items() if spell.damage}


def _speed_matters(question: FightQuestion) -> bool:
    return any(When.FASTER in ability.when for fighter in question.pair for ability in fighter.switchable)
