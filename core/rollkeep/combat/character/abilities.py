"""An ability, as data: what it changes, by how much, and when. `in_force.py` applies it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from rollkeep.base import Document, FrozenDict, Phrase, checked_between, checked_flag, quote, wrong_shape
from rollkeep.combat.character.amounts import GAME_FIGURES, Amount, figure_key, read_amount
from rollkeep.combat.character.entries import checked_title, require_table, unquoted
from rollkeep.combat.gamedata.names import by_known_key, by_sheet_key, game_key, resolve_name, sheet_key
from rollkeep.combat.gamedata.tables import (
    COMBAT_ROLLS,
    MOST_ATTACKS,
    SKILLS,
    WEAPON_GROUPS,
    WEAPON_SKILLS,
    WEAPONS,
)
from rollkeep.dice.die import THRESHOLDS
from rollkeep.errors import RollkeepError

USUAL_FEINT_COST = 2
USUAL_FOCUS_STEP = 5

POOL_CHANGES = (*COMBAT_ROLLS, "casting")
"""Each is an amount that adds to a pool."""

NUMBER_CHANGES = (
    "armor_tn",
    "reduction",
    "free_raises",
    "ignore_reduction",
    "wound_penalty",
    "wounds_per_rank",
    "damage_kept",  # dice
    "night_healing",
)
"""Each is an amount without dice."""

SETTING_CHANGES = {
    "attacks": (1, MOST_ATTACKS),
    "feint_cost": (0, USUAL_FEINT_COST),
    "focus_step": (1, USUAL_FOCUS_STEP),
    "damage_explodes": (THRESHOLDS[0], THRESHOLDS[-1]),
}
"""Each is a whole number in this range. Of several, the best counts."""

FLAG_CHANGES = ("ignore_armor", "ignore_armor_penalty", "ignore_heavy_armor_penalty", "jade")
CHANGES = (*POOL_CHANGES, *NUMBER_CHANGES, *SETTING_CHANGES, *FLAG_CHANGES)

_POOLS_OF_AN_EFFECT = (
    "every_roll",
    "checks",  # every roll but damage and initiative
    "actions",  # attacks, castings and skills
    "every_damage",  # that of a spell and of a Disarm too
    "melee_attack",
    "ranged_attack",
    "attack_on_foot",  # on a target who is not mounted
)
_NUMBERS_OF_AN_EFFECT = ("every_tn", "action_tn", "armor_tn_in_melee", "initiative_score")
_FLAGS_OF_AN_EFFECT = ("helpless", "reflexes_count_once", "no_defense_bonus", "mounted", "as_if_skilled")
_OF_NO_EFFECT = ("wounds_per_rank", "night_healing")  # nobody falls because an effect has ended
CHANGES_OF_AN_EFFECT = (
    *(key for key in CHANGES if key not in _OF_NO_EFFECT),
    *_POOLS_OF_AN_EFFECT,
    *_NUMBERS_OF_AN_EFFECT,
    *_FLAGS_OF_AN_EFFECT,
)

_OUTSIDE_A_TURN = (
    "initiative", "initiative_score", "assessment", "focus", "strike", "focus_step", "wounds_per_rank",
    "night_healing", "skills",
)  # fmt: skip
_MOST_ABILITIES = 50


class When(StrEnum):
    ATTACK_STANCE = "attack_stance"
    FULL_ATTACK = "full_attack"
    FASTER = "faster"
    FIRST_ATTACK = "first_attack"
    CENTERED = "centered"
    MOUNTED = "mounted"
    ON_FOOT = "on_foot"


@dataclass(frozen=True)
class Ability:
    """An ability is a technique, an advantage, a kata or a mastery. `read_ability` makes and checks one."""

    name: str
    changes: Mapping[str, Amount | int] = field(default_factory=FrozenDict, hash=False)  # a flag is True
    skills: Mapping[str, Amount] = field(default_factory=FrozenDict, hash=False)
    weapons: tuple[str, ...] = ()  # the sheet's `with`: weapons, their skills or groups, of which any will do
    when: tuple[When, ...] = ()  # all must hold
    on: bool = True

    @property
    def amounts(self) -> list[Amount]:
        values = (*self.changes.values(), *self.skills.values())
        return [value for value in values if isinstance(value, Amount)]


def read_abilities(given: object) -> tuple[Ability, ...]:
    if not isinstance(given, list | tuple) or not all(isinstance(each, Ability | Mapping) for each in given):
        raise wrong_shape("abilities", '[[abilities]] name = "…"')
    if len(given) > _MOST_ABILITIES:
        raise RollkeepError(Phrase("a character has {most} abilities at most", most=_MOST_ABILITIES))
    return tuple(each if isinstance(each, Ability) else read_ability(each) for each in given)


def read_ability(table: Mapping[str, object]) -> Ability:
    """This reads an ability's table on a sheet. It raises `RollkeepError`, which names the ability."""
    typed_name = next((value for key, value in table.items() if game_key(key) == "name"), "")
    name = checked_title("abilities", typed_name)
    try:
        ability = read_changes(name, table, ("name", *CHANGES, "on"))
        if not ability.changes and not ability.skills:
            raise RollkeepError(Phrase("nothing is changed; what is not modelled goes in about"))
    except RollkeepError as error:
        raise about_ability(name, error) from None
    return ability


def read_changes(name: str, table: Mapping[str, object], keys: Sequence[str]) -> Ability:
    """The table may have these keys, and `skills`, `with` and `when`. This raises `RollkeepError`."""
    advice = Phrase("what is not modelled goes in about")
    parts = by_known_key(Phrase("its keys"), table, (*keys, "skills", "with", "when"), advice)
    changes = {
        key: _read_change(key, parts[key]) for key in keys if key in parts and key not in ("name", "on")
    }
    ability = Ability(
        name,
        changes=FrozenDict({key: value for key, value in changes.items() if value is not False}),
        skills=_read_skills(parts.get("skills", {})),
        weapons=tuple(map(_weapon_or_skill, _one_or_several(parts.get("with", [])))),
        when=tuple(
            When(resolve_name("when", each, tuple(When))) for each in _one_or_several(parts.get("when", []))
        ),
        on=checked_flag("on", unquoted(parts.get("on", True))),
    )
    _require_sense(ability)
    return ability


def ability_table(ability: Ability) -> Document:
    """This reverses `read_ability`."""
    table: Document = {"name": ability.name}
    for key, value in ability.changes.items():
        table[key] = _written_amount(value) if isinstance(value, Amount) else value
    if ability.skills:
        table["skills"] = {skill: _written_amount(amount) for skill, amount in ability.skills.items()}
    for key, words in (("with", ability.weapons), ("when", ability.when)):
        if len(words) == 1:
            table[key] = str(words[0])
        elif words:
            table[key] = [str(word) for word in words]
    if not ability.on:
        table["on"] = False
    return table


def makes_sense(when: When, change: str) -> bool:
    """This says whether a condition can be asked when this change is used."""
    if when is When.FIRST_ATTACK:
        return change in ("attack", "damage")
    if change == "casting":  # a caster is always in the Defense stance
        return when not in (When.ATTACK_STANCE, When.FULL_ATTACK)
    return change not in _OUTSIDE_A_TURN


def require_the_games_names(ability: Ability, more_figures: Sequence[str] = ()) -> None:
    """What any character may come to have cannot name a weapon or a skill of one character's own."""
    for weapon in ability.weapons:
        known = [*WEAPONS, *WEAPON_SKILLS, *WEAPON_GROUPS]
        resolve_name("with", weapon, known, Phrase("name a weapon, or a weapon's skill"))
    for skill in ability.skills:
        resolve_name("skills", skill, SKILLS)
    for amount in ability.amounts:
        for name, _ in amount.figures:
            advice = Phrase("name a trait, a Ring, a skill, rank or honor")
            resolve_name(quote(str(amount)), name, [*GAME_FIGURES, *more_figures], advice)


def about_ability(name: str, error: RollkeepError) -> RollkeepError:
    return RollkeepError(Phrase("in the ability {name}, {cause}", name=quote(name), cause=error.args[0]))


def _read_change(key: str, value: object) -> Amount | int:
    if key in (*FLAG_CHANGES, *_FLAGS_OF_AN_EFFECT):
        return checked_flag(key, unquoted(value))
    if key in SETTING_CHANGES:
        if isinstance(value, str) and value.strip().startswith("+"):
            raise RollkeepError(Phrase("{key} takes the new figure itself, with no plus sign", key=key))
        return checked_between(key, unquoted(value), *SETTING_CHANGES[key])
    amount = read_amount(key, value)
    if key in (*NUMBER_CHANGES, *_NUMBERS_OF_AN_EFFECT) and amount.has_dice:
        raise RollkeepError(Phrase("{key} is no roll, so it takes no dice", key=key))
    return amount


def _read_skills(given: object) -> Mapping[str, Amount]:
    require_table("skills", given)
    assert isinstance(given, Mapping)
    skills = {}
    for typed, amount in by_sheet_key(given).items():
        if game_key(typed) in POOL_CHANGES:
            raise RollkeepError(Phrase("{key} is a key of its own, and not a skill", key=game_key(typed)))
        skills[figure_key(typed)] = read_amount("skills", amount)
    return FrozenDict(skills)


def _one_or_several(given: object) -> list[object]:
    return list(given) if isinstance(given, list | tuple) else [given]


def _weapon_or_skill(typed: object) -> str:
    key = game_key(typed)
    return key if key in (*WEAPONS, *SKILLS, *WEAPON_GROUPS) else sheet_key(typed)


def _require_sense(ability: Ability) -> None:
    if When.ATTACK_STANCE in ability.when and When.FULL_ATTACK in ability.when:
        raise RollkeepError(Phrase("nobody is in two stances at once"))
    changes = [*ability.changes, "skills"] if ability.skills else list(ability.changes)
    for when in ability.when:
        for change in changes:
            if not makes_sense(when, change):
                raise RollkeepError(
                    Phrase(
                        "the condition {when} makes no sense on {key}", when=quote(when), key=quote(change)
                    )
                )


def _written_amount(amount: Amount) -> int | str:
    return str(amount) if amount.has_dice or amount.figures else amount.number
