"""The turn in hand: the plans that are advised, and what one action throws."""

from collections.abc import Sequence

from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.encounter import Action, Option
from rollkeep.encounter.state.orders import CombatMove
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.actions import DeclaredAction, objection_to
from rollkeep.encounter.tracker.throwing import pool_for_full_defense
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table, TableRow, Tone, TonedText, toned
from rollkeep_tui.present.common.wording import percent, sentence
from rollkeep_tui.present.encounter.narration import declared_in_words
from rollkeep_tui.present.encounter.wording import PENDING, share


def plans_table(scene: Scene, options: Sequence[Option], fights: int) -> Table[Action]:
    rows = [
        (
            *_action_row(each.action, scene),
            "" if each.action.is_a_defence else percent(each.hit, 0),
            share(each.win, fights, 0),
            share(each.clean_win, fights, 0),
        )
        for each in options
    ]
    return Table(_header(), rows, labels=2, keys=[each.action for each in options])


def plain_plans_table(scene: Scene, actions: Sequence[Action]) -> Table[Action]:
    """This stands in until the advice comes. It computes no odds."""
    rows = [(*_action_row(action, scene), *[PENDING] * 3) for action in actions]
    return Table(_header(), rows, labels=2, keys=list(actions))


def choices_table(scene: Scene, actions: Sequence[Action]) -> Table[Action]:
    """Each weapon, spell and defence has its dice, and any reason for which the rules forbid it."""
    rows = []
    for action in actions:
        _, _, dice, tn = _action_row(action, scene)
        objection = objection_to(action, scene)
        rows.append((name_of_the_means(action, scene), dice, tn, toned(say(objection or ""), Tone.WARNING)))
    return Table(("", tr("throw"), tr("TN"), ""), rows, labels=4, keys=list(actions))


def name_of_the_means(action: Action, scene: Scene) -> str:
    """The means is the weapon, the spell or the defence."""
    character = scene.fighter(scene.require_turn().who).character
    if action.is_a_defence:
        return say(CombatMove.defending(action.full_defense).words(character))
    if action.weapon and action.weapon in character.spells:
        return character.spells[action.weapon].name
    return say(in_hand(wielding(character, action.weapon or character.weapon)).name)


def what_it_throws(action: Action, scene: Scene, option: Option | None, fights: int) -> TonedText:
    """The dice are followed by any objection of the rules, or else by the chances once they are known."""
    dice = _dice_of(action, scene)
    if objection := objection_to(action, scene):
        return TonedText(dice, "  ", toned(sentence(objection), Tone.WARNING))
    if option is None:
        return TonedText(dice)
    chances = {"win": share(option.win, fights, 0), "clean_win": share(option.clean_win, fights, 0)}
    if action.is_a_defence:
        odds = tr("wins {win} · all live {clean_win}", **chances)
    else:
        odds = tr("hits {hit} · wins {win} · all live {clean_win}", hit=percent(option.hit, 0), **chances)
    return TonedText(dice, "  ", toned(odds, Tone.MUTED))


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


def _header() -> TableRow:
    return tr("target"), tr("best plans"), tr("throw"), tr("TN"), tr("hits"), tr("wins"), tr("all live")


def _action_row(action: Action, scene: Scene) -> TableRow:
    """The dice are those to pick up, after the Ten Dice Rule."""
    if action.is_a_defence:
        actor = scene.fighter(action.target)
        dice = say(pool_for_full_defense(actor, scene).thrown) if action.full_defense else ""
        return "", name_of_the_means(action, scene), dice, ""
    declared = DeclaredAction.of(action, scene)
    attack_roll = declared.rolls[0]
    return action.target, declared_in_words(declared), say(attack_roll.pool.thrown), str(attack_roll.tn)


def _dice_of(action: Action, scene: Scene) -> str:
    if action.full_defense:
        pool = pool_for_full_defense(scene.fighter(action.target), scene)
        return tr("Armor TN + half of {pool}", pool=pool.thrown)
    if action.is_a_defence:
        return tr("No dice")
    declared = DeclaredAction.of(action, scene)
    attack_roll = declared.rolls[0]
    values = {"pool": attack_roll.pool.thrown, "tn": attack_roll.tn}
    if declared.deals_damage:
        return tr("{pool} at TN {tn}, damage {damage}", damage=attack_roll.damage.thrown, **values)
    return tr("{pool} at TN {tn}", **values)
