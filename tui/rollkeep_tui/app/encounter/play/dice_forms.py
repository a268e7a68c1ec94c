"""The dialogs that take real dice, or change a roll before its dice."""

from collections.abc import Callable
from dataclasses import replace

from rollkeep import RollkeepError
from rollkeep.base import Phrase
from rollkeep.combat import Stance
from rollkeep.combat.rules.hits import Dice
from rollkeep.encounter import Action, Do, DuelStep, GrappleControl, Recover, SpendVoid, Strike, TakeStance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.due import Occasion, rolls_due
from rollkeep.encounter.tracker.duels import free_raises_of_the_strike, require_a_duel, roll_of_a_strike
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep.encounter.tracker.events import Event, VoidUse
from rollkeep.encounter.tracker.throwing import pool_for_full_defense, throw_a_duel_step
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.controls import Control, choice
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.form import Form, FormRow, is_ticked, one_field
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.present.encounter import due
from rollkeep_tui.present.encounter.narration import declared_in_words
from rollkeep_tui.present.encounter.turn import dice_of, dice_to_throw, name_of_the_means
from rollkeep_tui.sessions.encounter import typed_events
from rollkeep_tui.sessions.encounter.draft import DraftAction
from rollkeep_tui.sessions.encounter.play import PlaySession
from rollkeep_tui.sessions.encounter.typed_events import totals, whole_number

_MOST_OTHER_RAISES = 6
_BLANKS_ARE_THROWN = Phrase("Type the totals of real dice. What is left empty is thrown.")
_HINT_ON_A_TN = Phrase("Type the TN for this roll, or a change to it such as +5.")


def real_dice(session: PlaySession, action: Action) -> Form:
    scene = scene_of(session.encounter)
    if action.full_defense:
        return _full_defense(session, scene.fighter(action.target))
    if action.act:
        return one_field(
            name_of_the_means(action, scene),
            Phrase("Total"),
            lambda typed: session.play(Do.of(action, whole_number(typed))),
            hint=dice_of(action, scene),
        )
    declared = DeclaredAction.of(action, scene)
    label = Phrase("Attack and damage totals") if declared.deals_damage else Phrase("Total")
    rows = [FormRow(label, {"dice": Field(placeholder="33 21" if declared.deals_damage else "")})]
    if declared.contest:
        rows.append(FormRow(Phrase("Totals of the contest"), {"contest": Field()}))

    def apply(texts: dict[str, str]) -> None:
        session.play(Strike(action, totals(texts["dice"]), totals(texts.get("contest", ""))))

    heading = Phrase(
        "{attacker} on {target}: {plan}",
        attacker=declared.actor.name,
        target=declared.target.name,
        plan=declared_in_words(declared),
    )
    return Form(heading, rows, apply, dice_to_throw(declared))


def _full_defense(session: PlaySession, fighter: Fighter) -> Form:
    pool = pool_for_full_defense(fighter, scene_of(session.encounter))
    return one_field(
        Phrase("Full Defense for {name}", name=fighter.name),
        Phrase("Total"),
        lambda typed: session.play(TakeStance(fighter.name, Stance.DEFENSE, whole_number(typed))),
        hint=Phrase("Throw {pool}.", pool=pool.thrown),
    )


def rolls_that_are_due(session: PlaySession) -> Form:
    scene = scene_of(session.encounter)
    if scene.duel:
        return _stage_of_a_duel(session)
    rolls = rolls_due(scene)
    rows = [
        FormRow(each.who, {each.who: Field()}, remark=Text(due.what_to_throw(each), classes="due"))
        for each in rolls
    ]

    def apply(texts: dict[str, str]) -> None:
        dice = [typed_events.typed_or_thrown(texts[each.who], each.pool, session.random) for each in rolls]
        if rolls[0].occasion is Occasion.CONTROL:
            session.play(GrappleControl(dice))
        else:
            session.play(*(Recover(each.who, total) for each, total in zip(rolls, dice, strict=True)))

    return Form(due.title_of(rolls, scene), rows, apply, _BLANKS_ARE_THROWN)


def _stage_of_a_duel(session: PlaySession) -> Form:
    scene = scene_of(session.encounter)
    duel = require_a_duel(scene)
    rolls = rolls_due(scene)
    rows = []
    for each in rolls:
        controls: dict[str, Control] = {
            f"dice {each.who}": Field(placeholder="33 21" if duel.is_striking else "")
        }
        if scene.fighter(each.who).may_spend_void(scene.round):
            controls[f"void {each.who}"] = TickBox(Phrase("Void point"), False)
        rows.append(FormRow(each.who, controls))
    if duel.is_striking:
        rows.append(FormRow("", {"center": TickBox(Phrase("Center's bonus on damage"), False)}))
    if free_raises := free_raises_of_the_strike(duel):
        counts = {str(count): str(count) for count in range(free_raises + 1)}
        rows.append(FormRow(Phrase("Free raises on damage"), {"raises": choice(counts, "0")}))

    def spending(texts: dict[str, str]) -> list[Event]:
        return [SpendVoid(each.who, VoidUse.ROLL) for each in rolls if is_ticked(texts, f"void {each.who}")]

    def as_chosen(texts: dict[str, str]) -> tuple[Scene, bool, int]:
        after_void = scene_of(session.encounter.play(*spending(texts)))
        return after_void, is_ticked(texts, "center"), int(texts.get("raises", 0))

    def follow(texts: dict[str, str]) -> str:
        after_void, *_ = as_chosen(texts)
        if not duel.is_striking:
            return " · ".join(f"{each.who} {due.what_to_throw(each)}" for each in rolls_due(after_void))
        strike = roll_of_a_strike(*as_chosen(texts))
        values = {"pool": strike.pool.thrown, "tn": strike.tn, "damage": strike.damage.thrown}
        return tr("Throw {pool} against TN {tn}, and on a hit {damage} for damage.", **values)

    def apply(texts: dict[str, str]) -> None:
        after_void, center_on_damage, raises = as_chosen(texts)
        typed = [texts[f"dice {each.who}"] for each in rolls]
        dice: list[Dice]
        if not duel.is_striking:
            pools = zip(typed, rolls_due(after_void), strict=True)
            dice = [typed_events.typed_or_thrown(text, each.pool, session.random) for text, each in pools]
        else:
            thrown = throw_a_duel_step(after_void, session.random, center_on_damage, raises)
            dice = [*(totals(typed[0]) or thrown.dice)]
        session.play(*spending(texts), DuelStep(dice, center_on_damage, raises))

    return Form(due.title_of(rolls, scene), rows, apply, _BLANKS_ARE_THROWN, follow).add_class("-duel")


def tns_of_due_rolls(session: PlaySession) -> Form:
    scene = scene_of(session.encounter)
    tns = {each.who: each.tn for each in rolls_due(scene) if each.tn is not None}

    def apply(texts: dict[str, str]) -> None:
        changes = [typed_events.new_tn(scene.fighter(name), tn, texts[name]) for name, tn in tns.items()]
        session.play(*filter(None, changes))

    rows = [FormRow(name, {name: Field(str(tn))}) for name, tn in tns.items()]
    return Form(Phrase("TN"), rows, apply, _HINT_ON_A_TN)


def tn_of_a_draft(session: PlaySession, draft: DraftAction, take: Callable[[DraftAction], None]) -> Form:
    """Other raises count toward the limit on raises, and come on top of the TN that is typed."""
    called = draft.action.other_raises
    tn = draft.with_other_raises(0).tn
    assert tn is not None
    rows = [FormRow(Phrase("TN"), {"tn": Field(str(tn))})]
    if not draft.action.act:
        counts = {str(count): str(count) for count in range(max(_MOST_OTHER_RAISES, called) + 1)}
        rows.append(FormRow(Phrase("Called Shot, or other raises"), {"raises": choice(counts, str(called))}))

    def apply(texts: dict[str, str]) -> None:
        change = typed_events.new_tn(draft.actor, tn, texts["tn"])
        take(draft.with_other_raises(int(texts.get("raises", 0))))
        session.play(*filter(None, [change]))

    return Form(Phrase("{name}'s turn", name=draft.actor.name), rows, apply, _HINT_ON_A_TN)


def targets_of_a_spell(draft: DraftAction, take: Callable[[DraftAction], None]) -> Form:
    """Allies can be ticked too."""
    struck = (draft.action.target, *draft.action.others)
    everyone = [each.name for each in draft.scene.line_up if not each.is_dead or each.name in struck]
    everyone.sort(key=lambda name: draft.scene.fighter(name).side is draft.actor.side)

    def apply(texts: dict[str, str]) -> None:
        ticked = [name for name in everyone if is_ticked(texts, name)]
        if not ticked:
            raise RollkeepError(Phrase("tick at least one"))
        take(draft._replace(action=replace(draft.action, target=ticked[0], others=ticked[1:])))

    rows = [FormRow("", {name: TickBox(name, name in struck)}) for name in everyone]
    return Form(Phrase("Who is struck"), rows, apply)
