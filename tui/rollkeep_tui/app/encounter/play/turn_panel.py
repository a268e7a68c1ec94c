"""The panel of the turn in hand: the advised plans, and under them the action that is to be thrown."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content

from rollkeep.base import Phrase
from rollkeep.combat.character.effects.effect import Activity
from rollkeep.combat.rules.plans import STANCE_NAMES
from rollkeep.combat.rules.restrictions import forbidden
from rollkeep.encounter import Action
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.due import rolls_due
from rollkeep_tui.app.widgets.buttons import ActionButton
from rollkeep_tui.app.widgets.panel import Panel
from rollkeep_tui.app.widgets.roles import Role
from rollkeep_tui.app.widgets.table import Cursor, FigureTable
from rollkeep_tui.app.widgets.text import Text, clickable, key_and_label
from rollkeep_tui.present.character.tolls import slots_left
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Table
from rollkeep_tui.present.common.wording import clip, tick_box
from rollkeep_tui.present.encounter import due
from rollkeep_tui.present.encounter.turn import name_of_the_means
from rollkeep_tui.sessions.encounter.draft import DraftAction

_LONGEST_MEANS = 16
_FLAGS = {
    "f": ("feint", Phrase("Feint")),
    "x": ("extra_attack", Phrase("Extra")),
    "v": ("void", Phrase("Void")),
}


class TurnPanel(Panel):
    def __init__(self) -> None:
        super().__init__(id="turn")
        self.plans = FigureTable[Action](id="plans", cursor=Cursor.BROWSE)
        self._choices = Text(id="choices")
        self._choices.auto_links = False
        self._dice = Text(id="dice")
        self._throw = ActionButton(Phrase("Throw"), "screen.throw", id="throw", can_focus=False)
        self._real_dice = ActionButton(
            Phrase("Real dice"), "screen.real_dice", id="real-dice", can_focus=False
        )
        self._next = ActionButton(Phrase("Next turn"), "screen.next_turn", id="next", can_focus=False)

    def compose(self) -> ComposeResult:
        yield self.plans
        yield self._choices
        yield self._dice
        with Horizontal(classes="buttons"):
            yield from (self._throw, self._real_dice, self._next)
            yield ActionButton(Phrase("Undo"), "screen.undo", id="undo", can_focus=False)
            yield ActionButton(Phrase("More…"), "screen.menu", id="more", can_focus=False)

    def show(self, scene: Scene, plans: Table[Action], draft: DraftAction | None, dice: str) -> None:
        """Rolls that are due come before any plan. With neither, there is nothing to do but to go on."""
        rolls = rolls_due(scene)
        if rolls:
            self.plans.show(due.due_table(rolls))
            self.show_title(due.title_of(rolls, scene))
            self._choices.show(due.how_to_roll(scene))
            dice = due.free_raises_in_words(scene)
        else:
            self.plans.show(plans if plans.rows else Table())
            self.show_title(_title(scene, draft))
            self._choices.show(_choices(draft) if draft else _what_next(scene))
        self._dice.show(dice)
        slots = slots_left(draft.actor) if draft else ()
        self.show_remark(tr("Slots left: {slots}", slots=slots) if slots else "")

        can_throw = draft is not None or scene.turn is None or bool(rolls)
        self._throw.disabled = self._real_dice.disabled = not can_throw
        self._next.disabled = scene.turn is None or bool(rolls)
        self._throw.variant = "primary" if can_throw else "default"
        self._next.variant = "default" if can_throw else "primary"


def _title(scene: Scene, draft: DraftAction | None) -> str | Content:
    if scene.turn is None:
        return Phrase("Initiative")
    if draft is None or not draft.is_on_another:
        return Phrase("{name}'s turn", name=scene.turn.who)
    if scene.turn.attacks_made:
        opening = tr("{name} again, on", name=scene.turn.who)
    else:
        opening = tr("{name}'s turn, on", name=scene.turn.who)
    return Content.assemble(opening, _stepper(draft.action.target, "screen.sideways"))


def _what_next(scene: Scene) -> str | Content:
    if scene.turn is None:
        return tr("Initiative is missing: t throws it, and d takes real dice.")
    actor = scene.fighter(scene.turn.who)
    cause = forbidden(scene.in_force(actor)).get(Activity.DEFENSE)
    if cause and scene.is_to_act(actor):
        why = tr("{name} can do nothing ({effect}): n goes on.", name=actor.name, effect=cause.name)
        return Content.assemble(
            why, "  ", clickable(key_and_label("a", tr("act anyway")), "screen.pick_the_means")
        )
    return tr("{name} has nothing left to do this turn: n goes on.", name=scene.turn.who)


def _choices(draft: DraftAction) -> Content:
    """Only what can be changed is offered."""
    plan = draft.action.plan
    means = name_of_the_means(draft.action, draft.scene)
    if not draft.action.act:  # an act has its line to itself
        means = clip(means, _LONGEST_MEANS)
    parts = [clickable(key_and_label("a", f"{means} ▾"), "screen.pick_the_means")]
    if draft.can_take_full_attack:
        parts.append(clickable(key_and_label("s", STANCE_NAMES[plan.stance]), "screen.other_stance"))
    if draft.most_dice or plan.increased_damage:
        dice = tr("+{count}k0 damage", count=plan.increased_damage)
        parts.append(Content.assemble(("+-", f"bold {Role.KEY}"), _stepper(dice, "screen.more_dice")))
    if draft.has_several_targets:
        count = 1 + len(draft.action.others)
        targets = tr_counted("{count} target", "{count} targets", count)
        parts.append(clickable(key_and_label("x", f"{targets} ▾"), "screen.tick_the_targets"))
    for key, (flag, label) in _FLAGS.items():
        if draft.offers(flag):
            box = f"{tick_box(getattr(plan, flag))}\N{NO-BREAK SPACE}{say(label)}"
            parts.append(clickable(key_and_label(key, box), f"screen.toggle_choice('{flag}')"))
    return Content("  ").join(parts)


def _stepper(text: str, action: str) -> Content:
    less = clickable(Content.styled(" ◂ ", Role.MAIN), f"{action}(-1)")
    more = clickable(Content.styled(" ▸", Role.MAIN), f"{action}(1)")
    return Content.assemble(less, text, more)
