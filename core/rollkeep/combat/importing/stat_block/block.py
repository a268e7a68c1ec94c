"""What a stat block gave."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rollkeep.combat.character.character import Character

NAMELESS = "?"
"""A character who has no name yet has this one."""


@dataclass(frozen=True)
class StatBlock:
    """This is what a stat block or a write-up gave. `read_stat_block` makes it.

    `character` is a foe, named `?` if the block has no name. `unread` is the parts that went into its
    `about`. `missing` is those of `attack`, `damage`, `armor_tn` and `wounds` that a creature lacks: the
    character has derived figures in their place, which are not the creature's. A person lacks none.
    `assumed` is what was taken by default: a creature's `initiative` and `reduction`, each of the four Rings,
    and a person's `rank`, `void` and `weapon`. `sources` has the text from which each figure was read.
    """

    character: Character
    unread: tuple[str, ...]
    missing: tuple[str, ...]
    assumed: tuple[str, ...]
    sources: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    is_a_person: bool = field(default=False, repr=False)
