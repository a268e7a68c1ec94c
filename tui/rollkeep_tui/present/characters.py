"""Characters, and the game's names for what is on their sheets."""

from collections.abc import Sequence

from rollkeep.base import name_key, printable
from rollkeep.combat import ALL_RINGS, MAIN_ROLLS, NAMES, SKILLS, Character, Pair
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.table import Row, Table
from rollkeep_tui.present.wording import labelled

# In every language spoken so far: a form may hold names from before the language was changed.
_KEYS_BY_NAME: dict[str, str] = {}


def names_of(pair: Pair) -> tuple[str, str]:
    """Two of one name are told apart."""
    first, second = pair
    if first.name == second.name:
        return first.name, tr("{name} (2)", name=second.name)
    return first.name, second.name


def name_of_key(key: str) -> str:
    """A trait, a skill, a weapon or a roll such as `stealth/agility`, in the language."""
    return "/".join(map(_name_of_part, key.split("/")))


def key_of_name(typed: str) -> str:
    """The reverse of `name_of_key`: `Discrétion/Agilité` is `stealth/agility`."""
    for key, name in NAMES.items():
        _KEYS_BY_NAME[name_key(say(name))] = key
    return "/".join(map(_key_of_part, typed.split("/")))


def _name_of_part(part: str) -> str:
    """One of the user's own is made to look like the game's: `lore:_shadowlands` is `Lore: Shadowlands`."""
    key = name_key(part)
    if key in NAMES:
        return say(NAMES[key])
    skill, colon, subject = part.partition(":")
    has_a_subject = colon and subject.startswith((" ", "_"))
    if has_a_subject and name_key(skill) in SKILLS:
        return labelled(NAMES[name_key(skill)], _in_words(subject))
    return _in_words(part)


def _in_words(key: str) -> str:
    words = printable(key).replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def _key_of_part(typed: str) -> str:
    if name_key(typed) in _KEYS_BY_NAME:
        return _KEYS_BY_NAME[name_key(typed)]
    skill, colon, subject = typed.strip().partition(":")
    key_of_the_skill = _KEYS_BY_NAME.get(name_key(skill))
    is_translated = key_of_the_skill not in (None, name_key(skill))
    if colon and is_translated:
        return f"{key_of_the_skill}:{subject}"
    return typed.strip()


def characters_header() -> Row:
    return (
        tr("name"),
        tr("attack"),
        tr("damage"),
        tr("init."),
        tr("Armor TN"),
        tr("reduction"),
        tr("wounds"),
        tr("Void"),
    )


def character_cells(character: Character) -> Row:
    profile = character.profile
    pools = [say(character.pool(roll)) for roll in MAIN_ROLLS]
    figures = [profile.armor_tn, profile.reduction, character.most_wounds, profile.void_points]
    return (character.name, *pools, *map(str, figures))


def characters_report(characters: Sequence[Character]) -> Report[None]:
    rows = [character_cells(character) for character in characters]
    details = [labelled(character.name, rings_and_wounds(character)) for character in characters]
    return Report("", table=Table(characters_header(), rows), notes=["\n".join(details)])


def pools_and_defences(character: Character) -> str:
    return tr(
        "Attack {attack}, damage {damage}, initiative {initiative}, Armor TN {tn}, reduction {reduction}.",
        attack=character.pool("attack"),
        damage=character.pool("damage"),
        initiative=character.pool("initiative"),
        tn=character.profile.armor_tn,
        reduction=character.profile.reduction,
    )


def rings_and_wounds(character: Character) -> str:
    rings = [f"{name_of_key(ring)} {character.trait(ring)}" for ring in ALL_RINGS]
    ranks = [
        f"{most}\N{NO-BREAK SPACE}(+{penalty})" if penalty else str(most)
        for most, penalty in character.profile.wound_ranks
    ]
    return tr("{rings}. Wounds up to {ranks}.", rings=tuple(rings), ranks=tuple(ranks))
