"""An encounter in play: the chances, the fighters, and the plans of the turn."""

from collections.abc import Mapping

from rollkeep.combat.character.character import Side
from rollkeep.encounter import Action, Estimate
from rollkeep.encounter.analysis.advice import TurnAdvice
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.orders import CombatMove
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.throwing import pool_for_full_defense
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Table, TableRow, Tone
from rollkeep_tui.present.common.wording import percent
from rollkeep_tui.present.encounter.narration import bonus_in_words, declared_in_words, stance_of
from rollkeep_tui.present.encounter.wording import SIDES, margin_in_points, share, working


def chances_now(scene: Scene, estimate: Estimate | None) -> str:
    if estimate is None:
        return working(tr("Round {number}. Working out the chances…", number=scene.round))
    win = share(estimate.win, estimate.fights)
    values = {"number": scene.round, "win": win, "margin": margin_in_points(estimate.margin)}
    clean_win = share(estimate.clean_win, estimate.fights)
    if any(each.is_dead for each in scene.present(Side.PARTY)):
        return tr(
            "Round {number}. The party wins {win} {margin}; with nobody else dead, {clean_win}.",
            clean_win=clean_win,
            **values,
        )
    return tr(
        "Round {number}. The party wins {win} {margin}; with nobody dead, {clean_win}.",
        clean_win=clean_win,
        **values,
    )


def fighters_table(scene: Scene, picked: str | None = None) -> Table[str]:
    """Those who are present are listed in the order in which they act."""
    rolled = [each for each in scene.by_initiative if not each.has_left]
    fighters = rolled + [each for each in scene.line_up if each.initiative is None]
    names = [each.name for each in fighters]
    acting = scene.turn.who if scene.turn else None
    marks = {picked: "›", acting: "▶"}
    header = (
        tr("init."),
        tr("fighter"),
        tr("side"),
        tr("state"),
        tr("wounds"),
        tr("penalty"),
        tr("Void"),
        tr("Armor TN"),
    )
    rows = [_fighter_row(each, marks.get(each.name, " "), scene) for each in fighters]
    tones = [Tone.FIRST_SIDE if each.side is Side.PARTY else Tone.SECOND_SIDE for each in fighters]
    marked = names.index(acting) if acting in names else None
    return Table(header, rows, labels=4, keys=names, marked=marked, tones=tones)


def state_of(fighter: Fighter) -> str:
    if fighter.has_left:
        return tr("has left")
    if fighter.is_dead:
        return tr("dead")
    if fighter.is_down:
        return tr("Down")
    return tr("standing")


def turn_in_words(scene: Scene, plans: Table[Action], target: str | None) -> str:
    """This tells whose turn it is, and what to do with it."""
    turn = scene.turn
    if turn is None:
        return tr("Initiative is missing: t throws it, and i takes real dice.")
    actor = scene.fighter(turn.who)
    if not plans.rows and target and scene.is_to_act(actor):
        return tr("{name} has no plan for {target}. ← → pick another target.", name=actor.name, target=target)
    if not plans.rows:
        return tr("{name} has nothing left to do this turn: n goes on.", name=actor.name)

    if turn.attacks_made:
        sentences = [tr("{name} has another attack.", name=actor.name)]
    else:
        sentences = [tr("{name} is to act.", name=actor.name)]
    if slots := _slots(actor):
        sentences.append(tr("Slots left: {slots}.", slots=slots))
    if target:
        sentences.append(tr("All plans on {target}:", target=target))
    else:
        sentences.append(tr("Best plans first; ← → pick a target."))
    return " ".join(sentences)


def void_offer_in_words(scene: Scene) -> str:
    hit = scene.void_offer
    if hit is None:
        return ""
    return tr_counted(
        "{name} may spend a Void point to take {count} wound fewer.",
        "{name} may spend a Void point to take {count} wounds fewer.",
        hit.saved_by_void,
        name=hit.who,
    )


def plans_table(scene: Scene, advice: TurnAdvice | None, others: Mapping[Action, TableRow]) -> Table[Action]:
    """The options come first, and after them the other actions, which have at most their chance to hit."""
    header = (
        tr("target"),
        tr("plan"),
        tr("throw"),
        tr("TN"),
        tr("damage"),
        tr("hits"),
        tr("wins"),
        tr("all live"),
    )
    rows: dict[Action, TableRow] = {}
    if advice:
        for option in advice.options:
            hit = "" if option.action.is_a_defence else percent(option.hit, 0)
            chances = [share(each, advice.now.fights, 0) for each in (option.win, option.clean_win)]
            rows[option.action] = (*action_row(option.action, scene), hit, *chances)
    for action, row in others.items():
        rows.setdefault(action, row)
    return Table(header, list(rows.values()), labels=2, keys=list(rows))


def action_row(action: Action, scene: Scene) -> TableRow:
    """The dice are those to pick up, after the Ten Dice Rule. This computes no odds."""
    if action.is_a_defence:
        actor = scene.fighter(action.target)
        dice = say(pool_for_full_defense(actor, scene).thrown) if action.full_defense else ""
        return (
            action.target,
            say(CombatMove.defending(action.full_defense).words(actor.character)),
            dice,
            "",
            "",
        )
    declared = DeclaredAction.of(action, scene)
    attack_roll = declared.rolls[0]
    damage = say(attack_roll.damage.thrown) if declared.deals_damage else ""
    return (
        action.target,
        declared_in_words(declared),
        say(attack_roll.pool.thrown),
        str(attack_roll.tn),
        damage,
    )


def row_with_its_chance_to_hit(action: Action, scene: Scene) -> TableRow:
    return *action_row(action, scene), percent(DeclaredAction.of(action, scene).rolls[0].hit_chance, 0)


def dice_to_throw(declared: DeclaredAction) -> str:
    """This tells someone with real dice what to throw."""
    lines = []
    for attack_roll in declared.rolls:
        values = {"pool": attack_roll.pool.thrown, "tn": attack_roll.tn, "damage": attack_roll.damage.thrown}
        if not declared.deals_damage:
            lines.append(tr("Throw {pool} against TN {tn}.", **values))
        elif lines:
            lines.append(
                tr("Then the Extra Attack: {pool} against TN {tn}, and {damage} for damage.", **values)
            )
        else:
            lines.append(tr("Throw {pool} against TN {tn}, and on a hit {damage} for damage.", **values))
    if declared.plan.feint:
        lines.append(tr("Leave the Feint out of the damage: it is added here."))
    return "\n".join(lines)


def _fighter_row(fighter: Fighter, mark: str, scene: Scene) -> TableRow:
    initiative = "" if fighter.initiative is None else str(fighter.initiative)
    who = (f"{mark} {initiative:>2}", fighter.name, say(SIDES[fighter.side]))
    wounds = f"{fighter.wounds}/{fighter.character.most_wounds}"
    if fighter.is_down:
        return (*who, state_of(fighter), wounds)

    state = [stance_of(fighter)]
    if fear := scene.fear_of(fighter):
        state.append(tr("Fear {fear}", fear=fear))
    if fighter.hangs_back:
        state.append(tr("hangs back"))
    if fighter.is_first_target:
        state.append(tr("first target"))
    if fighter.bonus:
        state.append(bonus_in_words(fighter.bonus))
    penalty = f"+{fighter.penalty}" if fighter.penalty else ""
    full_void = fighter.character.profile.void_points
    void = f"{fighter.void_points}/{full_void}" if fighter.void_points or full_void else ""
    return (*who, ", ".join(state), wounds, penalty, void, str(fighter.armor_tn))


def _slots(caster: Fighter) -> tuple[str, ...]:
    """The slots of each Ring of the caster's spells come first, and then those that all share."""
    rings = dict.fromkeys(spell.ring for spell in caster.character.spells.values())
    if not rings:
        return ()
    own = [f"{name_of_key(ring)} {caster.slots_of(ring)}" for ring in rings]
    return (*own, tr("shared {slots}", slots=caster.shared_slots))
