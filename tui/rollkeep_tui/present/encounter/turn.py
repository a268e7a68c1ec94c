"""The turn in hand: the plans that are advised, and what one action throws."""

from collections.abc import Mapping, Sequence

from rollkeep.base import Phrase
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.in_hand import in_hand
from rollkeep.combat.rules.contests import Check, chance_to_win
from rollkeep.combat.rules.manoeuvres import MANOEUVRE_NAMES
from rollkeep.encounter import Action, Option
from rollkeep.encounter.state.orders import CombatMove
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker.actions import DeclaredAction
from rollkeep.encounter.tracker.acts import ACT_NAMES, ACTS_ON_ANOTHER, pool_of_an_act, roll_to_grapple
from rollkeep.encounter.tracker.events import Act
from rollkeep.encounter.tracker.legality import objection_to
from rollkeep.encounter.tracker.outcomes import actor_in
from rollkeep.encounter.tracker.throwing import pool_for_full_defense
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.table import Table, TableRow, Tone, TonedText, toned
from rollkeep_tui.present.common.wording import labelled, percent, sentence
from rollkeep_tui.present.encounter.narration import declared_in_words
from rollkeep_tui.present.encounter.wording import PENDING, share

_WHAT_ACTS_DO = {
    Act.STAND_UP: Phrase("A simple action, which costs one attack"),
    Act.PICK_UP: Phrase("A simple action, which costs one attack"),
    Act.DRAW: Phrase("A simple action, which costs one attack"),
    Act.GUARD: Phrase("Armor TN +10 for the other, -5 for the guard"),
    Act.CENTER: Phrase("Next round: initiative +10, +1k1+Void"),
    Act.CENTER_ON_DAMAGE: Phrase("+1k1+Void on the damage, and not on the attack"),
    Act.DELAY: Phrase("Acts last, or whenever g gives the turn"),
    Act.THROW: Phrase("The other is Prone, and the grapple ends"),
    Act.BREAK: Phrase("The grapple ends"),
}


def plans_table(scene: Scene, options: Sequence[Option], fights: int) -> Table[Action]:
    rows = [
        (
            *_action_row(each.action, scene),
            percent(each.hit, 0) if _has_a_tn(each.action) else "",
            share(each.win, fights, 0),
            share(each.clean_win, fights, 0),
        )
        for each in options
    ]
    return Table(_header(), rows, labels=2, keys=[each.action for each in options])


def plain_plans_table(scene: Scene, actions: Sequence[Action], is_pending: bool) -> Table[Action]:
    """This stands in until the advice comes, and where there is none. It computes no odds."""
    rows = [(*_action_row(action, scene), *[PENDING if is_pending else ""] * 3) for action in actions]
    return Table(_header(), rows, labels=2, keys=list(actions))


def choices_table(
    scene: Scene, actions: Sequence[Action], options: Mapping[Action, Option], fights: int
) -> Table[Action]:
    """Each action has its dice, and then why the rules forbid it, or else what it is worth."""
    rows = []
    for action in actions:
        target, _, dice, tn = _action_row(action, scene)
        name = name_of_the_means(action, scene)
        remark: str = toned(say(objection_to(action, scene) or ""), Tone.WARNING)
        if not remark and action in options:
            remark = toned(_chances(options[action], fights), Tone.MUTED)
        rows.append((labelled(name, target) if action.act is Act.GUARD else name, dice, tn, remark))
    return Table(("", tr("throw"), tr("TN"), ""), rows, labels=4, keys=list(actions))


def name_of_the_means(action: Action, scene: Scene) -> str:
    """The means is the weapon, the spell, the manoeuvre, the defence or the act."""
    character = scene.fighter(scene.require_turn().who).character
    if action.is_a_defence:
        return say(CombatMove.defending(action.full_defense).words(character))
    if action.weapon and action.weapon in character.spells:
        return character.spells[action.weapon].name
    if action.manoeuvre:
        return say(MANOEUVRE_NAMES[action.manoeuvre])
    if action.act and action.act is not Act.DRAW:
        return say(ACT_NAMES[action.act])
    weapon = say(in_hand(wielding(character, action.weapon or character.weapon)).name)
    return labelled(ACT_NAMES[Act.DRAW], weapon) if action.act else weapon


def what_it_throws(action: Action, scene: Scene, option: Option | None, fights: int) -> TonedText:
    """The dice are followed by any objection of the rules, or else by the chances once they are known."""
    dice = dice_of(action, scene)
    if objection := objection_to(action, scene):
        return TonedText(dice, "  ", toned(sentence(objection), Tone.WARNING))
    if option is None:
        return TonedText(dice)
    return TonedText(dice, "  ", toned(_chances(option, fights, _has_a_tn(action)), Tone.MUTED))


def _chances(option: Option, fights: int, tells_the_hit: bool = False) -> str:
    chances = {"win": share(option.win, fights, 0), "clean_win": share(option.clean_win, fights, 0)}
    if tells_the_hit:
        return tr("hits {hit} · wins {win} · all live {clean_win}", hit=percent(option.hit, 0), **chances)
    return tr("wins {win} · all live {clean_win}", **chances)


def _has_a_tn(action: Action) -> bool:
    return not action.is_a_defence and not action.act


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
    if declared.contest:
        rolls = tuple(_roll_of(fighter.name, check) for fighter, check in declared.contest)
        lines.append(tr("After a hit, the contest, in this order: {rolls}.", rolls=rolls))
    return "\n".join(lines)


def _roll_of(name: str, check: Check) -> str:
    dice = (
        tr("{pool} at TN {tn}", pool=check.pool.thrown, tn=check.tn) if check.tn else say(check.pool.thrown)
    )
    return f"{name} {dice}"


def _header() -> TableRow:
    return tr("target"), tr("best plans"), tr("throw"), tr("TN"), tr("hits"), tr("wins"), tr("all live")


def _action_row(action: Action, scene: Scene) -> TableRow:
    """The dice are those to pick up, after the Ten Dice Rule."""
    if action.is_a_defence:
        actor = scene.fighter(action.target)
        dice = say(pool_for_full_defense(actor, scene).thrown) if action.full_defense else ""
        return "", name_of_the_means(action, scene), dice, ""
    if action.act:
        pool = pool_of_an_act(action, scene)
        tn = str(_grapple(action, scene).tn) if action.act is Act.GRAPPLE else ""
        target = action.target if action.act in ACTS_ON_ANOTHER else ""
        return target, name_of_the_means(action, scene), say(pool.thrown) if pool else "", tn
    declared = DeclaredAction.of(action, scene)
    attack_roll = declared.rolls[0]
    targets = f"{action.target} +{len(action.others)}" if action.others else action.target
    return targets, declared_in_words(declared), say(attack_roll.pool.thrown), str(attack_roll.tn)


def _grapple(action: Action, scene: Scene) -> Check:
    return roll_to_grapple(actor_in(scene), scene.fighter(action.target), scene)


def dice_of(action: Action, scene: Scene) -> str:
    if action.act is Act.GRAPPLE:
        check = _grapple(action, scene)
        values = {"pool": check.pool.thrown, "tn": check.tn, "chance": percent(check.chance, 0)}
        return tr("{pool} at TN {tn}, which holds {chance} of the time", **values)
    if action.act:
        damage = pool_of_an_act(action, scene)
        return (
            tr("No attack roll, damage {damage}", damage=damage.thrown)
            if damage
            else say(_WHAT_ACTS_DO[action.act])
        )
    if action.full_defense:
        pool = pool_for_full_defense(scene.fighter(action.target), scene)
        return tr("Armor TN + half of {pool}", pool=pool.thrown)
    if action.is_a_defence:
        return tr("No dice")
    declared = DeclaredAction.of(action, scene)
    attack_roll = declared.rolls[0]
    values = {"pool": attack_roll.pool.thrown, "tn": attack_roll.tn}
    if declared.manoeuvre:
        lands = attack_roll.hit_chance * chance_to_win(*(check.pool for _, check in declared.contest))
        return tr("{pool} at TN {tn}, lands {chance}", chance=percent(lands, 0), **values)
    if declared.deals_damage:
        return tr("{pool} at TN {tn}, damage {damage}", damage=attack_roll.damage.thrown, **values)
    return tr("{pool} at TN {tn}", **values)
