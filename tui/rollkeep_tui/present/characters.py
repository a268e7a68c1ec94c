"""Characters, and the game's names for what is on their sheets."""

from collections.abc import Sequence

from rollkeep.base import name_key, printable
from rollkeep.combat import ALL_RINGS, MAIN_ROLLS, NAMES, Character
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.table import Row, Table
from rollkeep_tui.present.wording import clip, labelled

_LONGEST_SHORT_NAME = 14

# In every language spoken so far: a form may hold names from before the language was changed.
_KEYS_BY_NAME: dict[str, str] = {}


def short_name(character: Character) -> str:
    """For a sentence that must fit on a line."""
    return clip(character.name, _LONGEST_SHORT_NAME)


def name_of_key(key: str) -> str:
    """A trait, a skill, a weapon or a roll such as `stealth/agility`, in the language."""
    names = [NAMES.get(name_key(part), printable(part)) for part in key.split("/")]
    return "/".join(map(say, names))


def key_of_name(typed: str) -> str:
    """The reverse of `name_of_key`: `Discrétion/Agilité` is `stealth/agility`."""
    for key, name in NAMES.items():
        _KEYS_BY_NAME[name_key(say(name))] = key
    return "/".join(_KEYS_BY_NAME.get(name_key(part), part.strip()) for part in typed.split("/"))


def characters_header() -> Row:
    return (
        tr("name"),
        tr("attack"),
        tr("damage"),
        tr("init."),
        tr("Armor TN"),
        tr("red."),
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
        f"{most} (+{penalty})" if penalty else str(most) for most, penalty in character.profile.wound_ranks
    ]
    return tr("{rings}. Wounds up to {ranks}.", rings=tuple(rings), ranks=tuple(ranks))
