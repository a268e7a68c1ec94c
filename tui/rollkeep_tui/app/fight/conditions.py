"""The dialog that gives the two fighters their conditions, and the attacker a manoeuvre."""

from collections.abc import Callable

from rollkeep.base import Phrase
from rollkeep.combat.character.effects.table import CONDITIONS
from rollkeep.combat.rules.manoeuvres import MANOEUVRE_NAMES, checked_manoeuvre
from rollkeep_tui.app.fight.question import FightQuestion
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.controls import Control, choice
from rollkeep_tui.app.widgets.form import Form, FormRow, is_ticked
from rollkeep_tui.present.character.names import names_of

_ON_AN_ATTACK = {key: effect for key, effect in CONDITIONS.items() if key != "surprised"}


def conditions_form(question: FightQuestion, ask: Callable[[FightQuestion], None]) -> Form:
    fighters = (question.first, question.second)
    names = names_of(question.pair)
    manoeuvres = {"": Phrase("no manoeuvre"), **{key.value: name for key, name in MANOEUVRE_NAMES.items()}}
    rows = [FormRow(Phrase("Manoeuvre"), {"manoeuvre": choice(manoeuvres, question.manoeuvre or "")})]
    for key, effect in _ON_AN_ATTACK.items():
        boxes: dict[str, Control] = {
            f"{key} {side}": TickBox(names[side], key in fighter.conditions)
            for side, fighter in enumerate(fighters)
        }
        rows.append(FormRow(effect.name, boxes))

    def apply(texts: dict[str, str]) -> None:
        first, second = (
            fighter._replace(
                conditions=frozenset(key for key in _ON_AN_ATTACK if is_ticked(texts, f"{key} {side}"))
            )
            for side, fighter in enumerate(fighters)
        )
        ask(
            question._replace(
                first=first, second=second, manoeuvre=checked_manoeuvre(texts["manoeuvre"] or None)
            )
        )

    return Form(Phrase("Conditions"), rows, apply).add_class("-conditions")
