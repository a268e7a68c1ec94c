"""The Skills field of a stat block."""

import re

from rollkeep.combat.character.entries import LONGEST_TITLE, Skill
from rollkeep.combat.gamedata.names import game_key, sheet_key
from rollkeep.combat.gamedata.spelling import read_subjects
from rollkeep.combat.gamedata.tables import SKILLS
from rollkeep.combat.importing.stat_block.fields import words_for
from rollkeep.combat.importing.stat_block.text import BRACKETS, folded, trimmed

_A_SKILL = "|".join(map(words_for, [*SKILLS, "defence"]))
_ENTRY = rf"""(?x)
    \b (?P<skill> {_A_SKILL} ) \b
    (?: \s? : \s? (?P<subject> [^\W\d] [^\d,;:()]{{0,40}}? ) )?
    \s? (?P<brackets> {BRACKETS} )?
    \s? :? \s? (?P<rank> 10 | [0-9] ) \b (?! \s? [kg] \s? [0-9] )
    (?P<brackets_after> \s? {BRACKETS} )?
"""


def read_skills(value: str) -> tuple[dict[str, Skill], str]:
    """The game's skills are taken from the text. Brackets hold an emphasis, or a lore's subject."""
    skills: dict[str, Skill] = {}
    rest = ""
    read_up_to = 0
    for entry in re.finditer(_ENTRY, folded(value)):
        key = game_key(entry["skill"])
        subject = entry["subject"]
        brackets = entry["brackets"]
        if key == "lore" and brackets and not subject:
            subject = brackets[1:-1]
            brackets = None
        if subject:
            key = sheet_key(f"{key}: {trimmed(subject)}")
        if key in skills:
            continue
        skills[key] = Skill(
            int(entry["rank"]), emphasis=_emphasis_in(brackets or entry["brackets_after"] or "")
        )
        rest += value[read_up_to : entry.start()] + "\n"
        read_up_to = entry.end()
    return skills, rest + value[read_up_to:]


def _emphasis_in(brackets: str) -> bool | tuple[str, ...]:
    subjects = read_subjects(brackets.strip(" \n()"))
    return tuple(subject[:LONGEST_TITLE] for subject in subjects) or False
