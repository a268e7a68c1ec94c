"""The dialogs in which a game master types what happens."""

from rollkeep.base import Phrase
from rollkeep.combat.character.effects.passing import with_fear
from rollkeep.combat.rules.fear import initiative_pool, pool_against_fear, tn_of_fear
from rollkeep.combat.rules.plans import STANCE_NAMES
from rollkeep.encounter import Challenge, Switch
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.tracker.encounter import scene_of
from rollkeep.encounter.tracker.throwing import pool_for_full_defense
from rollkeep_tui.app.encounter.ability_ticks import ability_rows, switches_in
from rollkeep_tui.app.widgets.buttons import TickBox
from rollkeep_tui.app.widgets.controls import Control, choice
from rollkeep_tui.app.widgets.fields import Field
from rollkeep_tui.app.widgets.form import Form, FormRow, is_ticked, one_field
from rollkeep_tui.app.widgets.text import Text
from rollkeep_tui.present.common.language import say
from rollkeep_tui.sessions.encounter import typed_events
from rollkeep_tui.sessions.encounter.play import PlaySession

_STANCES = {
    **{stance.value: name for stance, name in STANCE_NAMES.items()},
    typed_events.FULL_DEFENSE: Phrase("Full Defense"),
}


def damage(session: PlaySession, fighter: Fighter) -> Form:
    everyone = [each.name for each in scene_of(session.encounter).line_up if not each.is_dead]
    rows = [
        FormRow(
            Phrase("Damage"), {"the damage": Field(placeholder=Phrase("a total, or a pool such as 3k3"))}
        ),
        FormRow("", {"is jade": TickBox(Phrase("Counts as jade"), False)}),
        *(FormRow("", {f"on {name}": TickBox(name, name == fighter.name)}) for name in everyone),
    ]

    def apply(texts: dict[str, str]) -> None:
        targets = [name for name in everyone if is_ticked(texts, f"on {name}")]
        session.play(
            typed_events.damage(targets, texts["the damage"], is_ticked(texts, "is jade"), session.random)
        )

    return Form(
        Phrase("Damage to several"),
        rows,
        apply,
        Phrase("Tick who takes it. Each has their reduction counted."),
    )


def challenge(session: PlaySession, fighter: Fighter) -> Form:
    scene = scene_of(session.encounter)
    standing = {each.name: each.name for each in scene.line_up if each.is_standing}
    stakes = {"": Phrase("to first blood"), "death": Phrase("to the death")}
    rows = [
        FormRow(Phrase("Who"), {"who": choice(standing, fighter.name)}),
        FormRow(Phrase("Against"), {"other": choice(standing, scene.enemies_of(fighter)[0].name)}),
        FormRow(Phrase("Stakes"), {"stakes": choice(stakes, "")}),
    ]

    def apply(texts: dict[str, str]) -> None:
        session.play(Challenge(texts["who"], texts["other"], to_the_death=bool(texts["stakes"])))

    return Form(Phrase("An iaijutsu duel"), rows, apply)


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
            test = pool_against_fear(fighter.character, with_fear(fighter.effects, earlier_fear)).thrown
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
                say(initiative_pool(fighter.character, as_ticked.effects_on(fighter)).thrown)
            )
        return Phrase("Type over the totals that were thrown with real dice.")

    def apply(_: object) -> None:
        typed = {name: field.value for name, field in totals.items()}
        session.play(*typed_events.initiatives(scene, typed, ticks(), session.random))

    return Form(Phrase("Initiative"), rows, apply, follow=follow).add_class("-initiative")
