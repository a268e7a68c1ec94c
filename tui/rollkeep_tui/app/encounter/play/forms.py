"""The dialogs in which a game master types what happens."""

from rollkeep.base import Phrase
from rollkeep.combat import Stance
from rollkeep.combat.rules.fear import initiative_pool, pool_against_fear, tn_of_fear
from rollkeep.combat.rules.plans import STANCE_NAMES
from rollkeep.encounter import Action, Switch, TakeStance
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep.encounter.tracker.throwing import pool_for_full_defense
from rollkeep_tui.app.encounter.form import Form, FormRow, ability_rows, one_field, switches_in
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.controls import Control, choice
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.language import say
from rollkeep_tui.present.encounter.narration import bonus_in_words, declared_in_words
from rollkeep_tui.present.encounter.turn import dice_to_throw
from rollkeep_tui.sessions.encounter import typed_events
from rollkeep_tui.sessions.encounter.play import PlaySession

_STANCES = {
    **{stance.value: name for stance, name in STANCE_NAMES.items()},
    typed_events.FULL_DEFENSE: Phrase("Full Defense"),
}


def real_dice(session: PlaySession, action: Action) -> Form:
    if action.full_defense:
        return _full_defense(session, session.encounter.fighter(action.target))
    declared = DeclaredAction.of(action, scene_of(session.encounter))
    return one_field(
        Phrase(
            "{attacker} on {target}: {plan}",
            attacker=declared.actor.name,
            target=declared.target.name,
            plan=declared_in_words(declared),
        ),
        Phrase("Attack and damage totals") if declared.deals_damage else Phrase("Total"),
        lambda typed: session.play(typed_events.strike(action, typed)),
        hint=dice_to_throw(declared),
        example="33 21" if declared.deals_damage else "",
    )


def _full_defense(session: PlaySession, fighter: Fighter) -> Form:
    pool = pool_for_full_defense(fighter, scene_of(session.encounter))
    return one_field(
        Phrase("Full Defense for {name}", name=fighter.name),
        Phrase("Total"),
        lambda typed: session.play(
            TakeStance(fighter.name, Stance.DEFENSE, typed_events.whole_number(typed))
        ),
        hint=Phrase("Throw {pool}.", pool=pool.thrown),
    )


def wounds(session: PlaySession, fighter: Fighter) -> Form:
    return one_field(
        Phrase("Wounds for {name}, who has {wounds}", name=fighter.name, wounds=fighter.wounds),
        Phrase("Wounds"),
        lambda typed: session.play(typed_events.wounds(fighter, typed)),
        hint=Phrase("12 adds twelve, with no reduction; -8 heals eight; =20 sets the total."),
    )


def void_points(session: PlaySession, fighter: Fighter) -> Form:
    return one_field(
        fighter.name,
        Phrase("Void points"),
        lambda typed: session.play(typed_events.void_points(fighter, typed)),
        text=str(fighter.void_points),
    )


def bonus(session: PlaySession, fighter: Fighter) -> Form:
    return one_field(
        fighter.name,
        Phrase("Bonus"),
        lambda typed: session.play(typed_events.bonus(fighter, typed)),
        hint=Phrase("On the next attack, casting or Full Defense roll, such as +1k0 or -5."),
        text=bonus_in_words(fighter.bonus) if fighter.bonus else "",
    )


def stance(session: PlaySession, fighter: Fighter) -> Form:
    scene = scene_of(session.encounter)

    def apply(texts: dict[str, str]) -> None:
        session.play(typed_events.stance(fighter, scene, texts["stance"], texts["total"], session.random))

    rows = [
        FormRow(Phrase("Stance"), {"stance": choice(_STANCES, fighter.stance.value)}),
        FormRow(Phrase("Total"), {"total": Field()}),
    ]
    pool = pool_for_full_defense(fighter, scene).thrown
    hint = Phrase(
        "For Full Defense, give the total of {pool}, or leave it empty to have that thrown.", pool=pool
    )
    return Form(fighter.name, rows, apply, hint)


def abilities(session: PlaySession, fighter: Fighter) -> Form:
    def apply(texts: dict[str, str]) -> None:
        session.play(*(Switch(fighter.name, *switch) for switch in switches_in(texts, fighter.character)))

    return Form(
        fighter.name,
        ability_rows(fighter.character),
        apply,
        Phrase("Tick what counts now. The sheets do not change."),
    )


def initiative(session: PlaySession) -> Form:
    scene = scene_of(session.encounter)
    totals: dict[str, Field] = {}
    afraid: dict[str, TickBox] = {}
    pools = {fighter.name: Text(classes="pool") for fighter in scene.line_up}
    rows = []
    for fighter in scene.line_up:
        totals[fighter.name] = Field("" if fighter.initiative is None else str(fighter.initiative))
        controls: dict[str, Control] = {"total": totals[fighter.name]}
        if fear := max(fighter.fear_tested, scene.fear_to_test(fighter)):
            earlier_fear = fighter.fear if fighter.fear < fear else 0
            test = pool_against_fear(fighter.character, earlier_fear).thrown
            label = Phrase("afraid: {pool} under {tn}", pool=test, tn=tn_of_fear(fear))
            afraid[fighter.name] = TickBox(label, bool(fighter.fear))
            controls["afraid"] = afraid[fighter.name]
        rows.append(FormRow(fighter.name, controls, remark=pools[fighter.name]))

    def ticks() -> dict[str, bool]:
        return {name: box.value for name, box in afraid.items()}

    def follow(_: object) -> str:
        """Each pool is that of the fighter's tick as it is now."""
        as_ticked = scene_of(
            session.encounter.play(*typed_events.initiatives(scene, {}, ticks(), session.random))
        )
        for fighter in as_ticked.line_up:
            pools[fighter.name].show(
                say(initiative_pool(fighter.character, as_ticked.fear_of(fighter)).thrown)
            )
        return Phrase("Type over the totals that were thrown with real dice.")

    def apply(_: object) -> None:
        typed = {name: field.value for name, field in totals.items()}
        session.play(*typed_events.initiatives(scene, typed, ticks(), session.random))

    return Form(Phrase("Initiative"), rows, apply, follow=follow).add_class("-initiative")
