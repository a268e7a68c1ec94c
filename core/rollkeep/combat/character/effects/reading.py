"""An effect from one line of text, in English or French: `Mud, -1k0 on attacks, 3 rounds`."""

import re
from dataclasses import replace
from typing import Any

from rollkeep.base import Document, Phrase, checked_instance, fold, quote
from rollkeep.combat.character.amounts import Amount, read_amount
from rollkeep.combat.character.effects.effect import Activity, Effect, Until
from rollkeep.combat.character.effects.table import BONUS, CONDITIONS, condition
from rollkeep.combat.gamedata.names import game_key, other_names_for, probably_meant, sheet_key
from rollkeep.combat.gamedata.tables import SKILLS, TRAITS_AND_RINGS
from rollkeep.errors import RollkeepError

_LONGEST_LINE = 300
_LONGEST_MADE_UP_NAME = 24
_DICE = r"\d{1,2}[kg]\d{1,2}"
_FIGURES = (*TRAITS_AND_RINGS, "rank", "honor")
_FIGURE = rf"(?:\d+ ?[*x] ?)?(?:{'|'.join([*_FIGURES, *other_names_for(_FIGURES)])})\b"
_SIGNED_TERM = rf"[+-] ?(?:{_DICE}|{_FIGURE}|\d+)"
_AMOUNT = rf"(?:(?:{_SIGNED_TERM}|{_DICE})(?: ?{_SIGNED_TERM})*)"
_ROUNDS = r"(?P<rounds>\d+) ?(?:rounds?|rds?|r|turns?|tours?)\b"
_RECOVERY = r"(?:recovery|recover|recuperation|earth|terre) (?:tn |nd |at |a )?(?P<recovery>\d+)"
_END_OF_THE_NAME = rf"(?i)[,;:(]|(?:^|\s)(?:[+\-−–] ?\d|{_DICE}|{_ROUNDS})"
_BETWEEN_PARTS = r"[,;:().&]|\b(?:and|et)\b"
_SMALL_WORDS = r"""(?x) \b (?:
    on | to | for | the | until | till | his | her | its | their | own | of
    | a | au | aux | sur | en | de | du | des | le | la | les | son | sa | ses | pour | pendant
) \b | \b (?: l | d | jusqu ) ['’] """

_ENDS = {
    r"next roll|prochain jet": Until.NEXT_ROLL,
    r"next turn|prochain tour": Until.OWN_TURN,
    r"\b(?:rest|repos)\b": Until.REST,
    r"by hand|a la main|(?:whole |tout le )?\b(?:fight|combat)\b": Until.HAND,
}
_NOT = r"(?:no|cannot|can't|pas|sans|aucune?|ne peut pas)"
_FORBIDDEN = {
    r"full attack|assaut": (Activity.FULL_ATTACK,),
    r"full defen[sc]e|pleine defense|esquive": (Activity.FULL_DEFENSE,),
    r"attacks?|attaques?|attaquer": (Activity.ATTACK, Activity.FULL_ATTACK),
    r"defen[sc]e|defend": (Activity.DEFENSE, Activity.FULL_DEFENSE),
    r"cent(?:er|re)": (Activity.CENTER,),
    r"cast(?:ing)?|spells?|sorts?|incantations?": (Activity.CASTING,),
    r"act|actions?|agir": CONDITIONS["stunned"].forbids,
}
_SUBJECTS = {
    r"(?:all |every |tous |tout )?(?:rolls?|jets?|dice)|all|everything|tout": "every_roll",
    r"(?:all |every |toutes )?actions?": "actions",
    r"melee(?: attacks?)?|(?:attaques? )?(?:melee|corps corps)": "melee_attack",
    r"ranged(?: attacks?)?|(?:attaques? )?distance|tirs?": "ranged_attack",
    r"attacks?(?: rolls?)?|hit|(?:jets? )?attaques?|toucher": "attack",
    r"damage(?: rolls?)?|dmg|(?:jets? )?(?:degats|dommages)": "every_damage",
    r"casting|spells?|spellcasting|sorts?|incantations?": "casting",
    r"armou?r(?: tn)?|atn|tn be hit|(?:nd )?armure": "armor_tn",
    r"(?:all |every |tous )?(?:tns?|nd)": "every_tn",
    r"reduction": "reduction",
    r"initiative|init": "initiative",
    r"free raises?|augmentations? gratuites?": "free_raises",
    r"wound penalt(?:y|ies)|malus(?: blessures?)?": "wound_penalty",
}


def read_effect(text: str) -> Effect:
    """Read an effect as a game master would say it.

    Args:
        text: A condition, such as `prone` or `blinded, 2 rounds`; or a name, what it changes and its end,
            as in `Mud, -1k0 on attacks, 3 rounds`. An amount alone, such as `+1k0`, is for the next action.

    Returns:
        The effect. One with no end lasts until it is ended by hand.

    Raises:
        RollkeepError: A part cannot be read. The message quotes it.
    """
    if len(checked_instance(Phrase("the effect"), text, str)) > _LONGEST_LINE:
        raise RollkeepError(Phrase("an effect has {most} characters at most", most=_LONGEST_LINE))
    end_of_the_name = re.search(_END_OF_THE_NAME, text)
    name = text[: end_of_the_name.start() if end_of_the_name else None].strip()
    ends, rest = _without_the_ends(" ".join(fold(text.strip().removeprefix(name)).split()))
    changes, forbids = _changes_in(rest)
    if not (name or changes or forbids):
        raise RollkeepError(Phrase("name a condition, or say what changes, as in -1k0 on attacks"))

    is_a_bare_name = not changes and not forbids
    if game_key(name) in CONDITIONS or (is_a_bare_name and _looks_like_a_condition(name, ends)):
        return _condition_with(condition(name), changes, forbids, ends)
    if not name and not ends and changes.keys() == {""}:
        return Effect(BONUS, {"actions": changes[""]}, until=Until.NEXT_ROLL)
    if "" in changes:
        changes["every_roll"] = changes.pop("")
    if "every_roll" in changes and ends.get("until") is Until.NEXT_ROLL:  # and not the damage after it too
        changes["checks"] = changes.pop("every_roll")
    return Effect(name or " ".join(text.split())[:_LONGEST_MADE_UP_NAME], changes, forbids=forbids, **ends)


def as_an_effect(given: Effect | str) -> Effect:
    return given if isinstance(given, Effect) else read_effect(given)


def _looks_like_a_condition(name: str, ends: Document) -> bool:
    """A mere reminder is allowed, if it has an end and is no misspelt condition."""
    return not ends or probably_meant(sheet_key(name), CONDITIONS) is not None


def _condition_with(usual: Effect, changes: Document, forbids: list[Activity], ends: Document) -> Effect:
    """An end that is given takes the place of a recovery roll, but one can still stand up."""
    if changes or forbids:
        raise RollkeepError(
            Phrase(
                "{name} is a condition of the game: give another name to an effect of your own",
                name=usual.name,
            )
        )
    return replace(usual, **{"rounds": None, "recovery": (), **ends}) if ends else usual


def _without_the_ends(text: str) -> tuple[Document, str]:
    """The first result has the keywords of `Effect` that end it, and the second the text that is left."""
    ends: Document = {}
    text = re.sub(r"\b(?:this|one|ce|un) (?:round|tour)\b", "1 round", text)
    if found := re.search(rf"(?<![+\-kg\d]){_ROUNDS}", text):
        ends["rounds"] = int(found["rounds"])
        text = text.replace(found[0], ",", 1)
    if found := re.search(_RECOVERY, text):
        ends["recovery"] = [int(found["recovery"])]
        text = text.replace(found[0], ",", 1)
    for pattern, until in _ENDS.items():
        if "until" not in ends and (found := re.search(pattern, text)):
            ends["until"] = until
            text = text.replace(found[0], ",", 1)
    return ends, text


def _changes_in(text: str) -> tuple[Document, list[Activity]]:
    """An amount with no subject is under the empty key. A subject with no amount has the one before it."""
    changes: Document = {}
    forbids: list[Activity] = []
    amount: Amount | None = None
    for part in _parts_of(text):
        words = " ".join(re.sub(_SMALL_WORDS, " ", re.sub(_AMOUNT, " ", part)).split())
        if found := re.search(_AMOUNT, part):
            amount = read_amount(Phrase("the effect"), found[0])
        elif not words:
            continue
        if denied := re.fullmatch(rf"{_NOT} (.*)", words):
            forbids += _looked_up(denied[1], _FORBIDDEN, part)
        elif amount is None:
            raise _unreadable(part)
        else:
            _add(changes, words, amount, part)
    return changes, forbids


def _parts_of(text: str) -> list[str]:
    """Commas may be left out between changes that each start with their amount."""
    parts = []
    for part in map(str.strip, re.split(_BETWEEN_PARTS, text)):
        if re.match(_AMOUNT, part):
            parts += re.findall(rf"{_AMOUNT}(?:(?!{_AMOUNT}).)*", part)
        else:
            parts += re.findall(rf".*?{_AMOUNT}(?:(?!.*{_AMOUNT}).*)?|.+", part)
    return parts


def _add(changes: Document, subject: str, amount: Amount, part: str) -> None:
    table = changes
    if not subject:
        key = ""
    elif game_key(subject) in SKILLS:
        key = game_key(subject)
        table = changes.setdefault("skills", {})
    else:
        key = _looked_up(subject, _SUBJECTS, part)
    if key in table:
        raise RollkeepError(Phrase("{key} is given twice", key=quote(subject or part.strip())))
    table[key] = amount


def _looked_up(words: str, by_pattern: dict[str, Any], part: str) -> Any:
    for pattern, meaning in by_pattern.items():
        if re.fullmatch(pattern, words):
            return meaning
    raise _unreadable(part)


def _unreadable(part: str) -> RollkeepError:
    return RollkeepError(
        Phrase(
            "{part} is neither a change such as -1k0 on attacks, nor an end such as 3 rounds",
            part=quote(part.strip()),
        )
    )
