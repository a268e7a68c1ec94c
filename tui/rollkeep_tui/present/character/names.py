"""The names of characters, and the game's names for what is on their sheets."""

from collections.abc import Sequence

from rollkeep.base import name_key, printable
from rollkeep.combat.character.character import Pair
from rollkeep.combat.gamedata.tables import NAMES, SKILLS
from rollkeep_tui.present.common.language import say, tr
from rollkeep_tui.present.common.wording import labelled

# In every language spoken so far: a form may hold names from before the language was changed.
_KEYS_BY_NAME: dict[str, str] = {}


def names_of(pair: Pair) -> tuple[str, str]:
    """Two of one name are told apart."""
    first, second = pair
    if first.name == second.name:
        return first.name, tr("{name} (2)", name=second.name)
    return first.name, second.name


def name_of_key(key: str) -> str:
    """This names a trait, a skill, a weapon or a roll such as `stealth/agility`, in the language."""
    return "/".join(map(_name_of_part, key.split("/")))


def subjects_in_brackets(subjects: Sequence[str]) -> str:
    """The subjects of an emphasis are written as the books do: `(Katana, Wakizashi)`."""
    return "(" + ", ".join(map(_in_words, subjects)) + ")"


def key_of_name(typed: str) -> str:
    """This reverses `name_of_key`: `Discrétion/Agilité` is `stealth/agility`."""
    for key, name in NAMES.items():
        _KEYS_BY_NAME[name_key(say(name))] = key
    return "/".join(map(_key_of_part, typed.split("/")))


def _name_of_part(part: str) -> str:
    """A user's own name is made to look like the game's: `lore:_shadowlands` is `Lore: Shadowlands`."""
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
