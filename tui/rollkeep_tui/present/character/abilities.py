"""An ability as a sentence, and where the dice of a pool come from."""

from collections.abc import Sequence

from rollkeep.base import Phrase
from rollkeep.combat.character.abilities import Ability, When
from rollkeep.combat.character.amounts import Amount
from rollkeep.combat.character.in_force import Source
from rollkeep.combat.character.recipes import Recipe
from rollkeep.combat.gamedata.tables import WEAPON_GROUPS
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common import language
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.table import Table

CONDITIONS = {
    When.ATTACK_STANCE: Phrase("in the Attack stance"),
    When.FULL_ATTACK: Phrase("in Full Attack"),
    When.FASTER: Phrase("when faster"),
    When.FIRST_ATTACK: Phrase("on a turn's first attack"),
    When.CENTERED: Phrase("in the round after Center"),
    When.MOUNTED: Phrase("when mounted"),
    When.ON_FOOT: Phrase("on foot"),
}
_FLAGS = {
    "ignore_armor": Phrase("ignores the target's armor in its Armor TN"),
    "ignore_armor_penalty": Phrase("no drawback from armor"),
    "ignore_heavy_armor_penalty": Phrase("no drawback from heavy armor, but on Stealth"),
    "target_is_tainted": Phrase("the target is Tainted, so the spell can hurt it"),
    "jade": Phrase("hits count as jade"),
    "damage_can_explode": Phrase("damage explodes"),
    "armor_counts_once": Phrase("the target's armor no longer counts double"),
    "free_draw": Phrase("a free draw"),
    "helpless": Phrase("an Armor TN of only 5 plus the armor"),
    "reflexes_count_once": Phrase("Reflexes count once in the Armor TN"),
    "no_defense_bonus": Phrase("no bonus from the Defense stance"),
    "mounted": Phrase("the better figures of riding armor, lance and dai-kyu"),
    "as_if_skilled": Phrase("an unskilled roll is as at rank 1"),
}


def ability_in_words(ability: Ability) -> str:
    """The words leave out its name: `+2k0 to attack when faster`."""
    changes = [_change_in_words(key, value) for key, value in ability.changes.items()]
    for skill, amount in ability.skills.items():
        changes.append(tr("{amount} to {skill}", amount=amount_in_words(amount), skill=name_of_key(skill)))
    parts = [all_of(changes)]
    if ability.weapons:
        weapons = [say(WEAPON_GROUPS.get(key) or name_of_key(key)) for key in ability.weapons]
        parts.append(tr("with {weapons}", weapons=_any_of(weapons)))
    if ability.when:
        parts.append(", ".join(say(CONDITIONS[when]) for when in ability.when))
    return " ".join(parts)


def amount_in_words(amount: Amount) -> str:
    return amount.written(_dice, name_of_key, times_sign="×")


def attacks_a_turn(count: int) -> str:
    by_count = {1: tr("one attack a turn"), 2: tr("two attacks a turn"), 3: tr("three attacks a turn")}
    return by_count[count]


def recipe_in_words(recipe: Recipe) -> str:
    """A recipe reads as `Agility 4k4, Kenjutsu +4k0`."""
    return ", ".join(f"{name} {dice}" for name, dice in _recipe_rows(recipe))


def dice_table(attack: Recipe, damage: Recipe) -> Table[None]:
    to_hit = _pool_and_sources(tr("to hit"), attack)
    to_hurt = _pool_and_sources(tr("damage"), damage)
    return Table(to_hit[0], [*to_hit[1:], ("", ""), *to_hurt])


def _pool_and_sources(roll: str, recipe: Recipe) -> list[tuple[str, str]]:
    """What is thrown comes last, if the Ten Dice Rule makes that another pool."""
    rows = [(roll, say(recipe.pool))]
    rows += [(f"  {name}", dice) for name, dice in _recipe_rows(recipe)]
    if recipe.pool.thrown != recipe.pool:
        rows.append((tr("thrown as"), say(recipe.pool.thrown)))
    return rows


def _recipe_rows(recipe: Recipe) -> list[tuple[str, str]]:
    """Each source has its name, and what it gives."""
    first, *others = recipe.sources
    rows = [(_name_of(first), _given_by(first).removeprefix("+"))]
    return rows + [(_name_of(source), _given_by(source)) for source in others]


def all_of(words: Sequence[str]) -> str:
    *others, last = words
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def _any_of(words: Sequence[str]) -> str:
    *others, last = words
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last


def _change_in_words(key: str, value: Amount | int) -> str:
    if isinstance(value, Amount):
        return _amount_of(key, amount_in_words(value))
    if key == "attacks":
        return attacks_a_turn(value)
    if key == "feint_cost":
        return tr_counted("a Feint for {count} raise", "a Feint for {count} raises", value)
    if key == "focus_step":
        return tr("a Focus margin that counts in steps of {margin}", margin=value)
    if key == "damage_explodes":
        return tr("damage explodes on {face}", face=value)
    return say(_FLAGS[key])


def _amount_of(key: str, amount: str) -> str:
    by_key = {
        "attack": Phrase("{amount} to attack", amount=amount),
        "damage": Phrase("{amount} to damage", amount=amount),
        "initiative": Phrase("{amount} to initiative", amount=amount),
        "assessment": Phrase("{amount} to Assessment", amount=amount),
        "focus": Phrase("{amount} to Focus", amount=amount),
        "strike": Phrase("{amount} to Strike", amount=amount),
        "casting": Phrase("{amount} to casting", amount=amount),
        "armor_tn": Phrase("{amount} to Armor TN", amount=amount),
        "reduction": Phrase("{amount} to reduction", amount=amount),
        "free_raises": Phrase("{amount} to free raises on attacks", amount=amount),
        "ignore_reduction": Phrase(
            "ignores {amount} of the target's reduction", amount=amount.removeprefix("+")
        ),
        "wound_penalty": Phrase("{amount} to wound penalties", amount=amount),
        "wounds_per_rank": Phrase("{amount} to the wounds in each wound rank", amount=amount),
        "damage_kept": Phrase("{amount} to the damage dice that are kept", amount=amount),
        "night_healing": Phrase("{amount} to the wounds healed in a night", amount=amount),
        "armor_tn_in_defense": Phrase("{amount} to Armor TN in Defense and Full Defense", amount=amount),
        "bow_strength": Phrase("{amount} to the strength that a bow can add", amount=amount),
        "assessment_prize": Phrase("a further {amount} to Focus after a won Assessment", amount=amount),
        "knockdown_raises": Phrase("{amount} free raise toward a Knockdown", amount=amount),
        "disarm_raises": Phrase("{amount} free raise toward a Disarm", amount=amount),
        "every_roll": Phrase("{amount} to every roll", amount=amount),
        "checks": Phrase("{amount} to every roll but damage and initiative", amount=amount),
        "actions": Phrase("{amount} to every action", amount=amount),
        "every_damage": Phrase("{amount} to damage", amount=amount),
        "melee_attack": Phrase("{amount} to melee attacks", amount=amount),
        "ranged_attack": Phrase("{amount} to ranged attacks", amount=amount),
        "attack_on_foot": Phrase("{amount} to attacks on those on foot", amount=amount),
        "every_tn": Phrase("{amount} to the TN of every roll", amount=amount),
        "action_tn": Phrase("{amount} to the TN of every action", amount=amount),
        "armor_tn_in_melee": Phrase("{amount} to Armor TN in melee", amount=amount),
        "initiative_score": Phrase("{amount} to initiative", amount=amount),
    }
    return say(by_key[key])


def _dice(rolled: int, kept: int) -> str:
    return language.current().dice(str(rolled), str(kept))


def _name_of(source: Source) -> str:
    name = say(source.name)
    return name[:1].upper() + name[1:]


def _given_by(source: Source) -> str:
    return amount_in_words(Amount(source.rolled, source.kept, source.bonus))
