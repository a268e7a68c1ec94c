"""Notes on a pasted `d10` form, where the dice bot that it was written for would roll something else."""

from dataclasses import dataclass

from rollkeep.base import Phrase
from rollkeep.dice.die import USUAL_THRESHOLD
from rollkeep.dice.pool import Pool


@dataclass
class BotMarks:
    """Some bot gives these marks of a pool another meaning than the game's."""

    separate_dice: bool = False  # `!`, `x`, `ie` or `e`
    letter_e: bool = False
    final_bang: bool = False
    letter_h: bool = False
    drop: bool = False
    unskilled: bool = False  # said in so many words, so that dice which do not explode are no surprise

    def notes(self, pool: Pool) -> tuple[str, ...]:
        """The notes say what the bots would do with these marks, which were read as `pool`."""
        notes = []
        if note := self._on_explosions(pool):
            notes.append(note)
        if self.drop and self.separate_dice:
            notes.append(
                Phrase(
                    "Dice Maiden drops after the extra dice join, so may keep over {kept}.", kept=pool.kept
                )
            )
        if self.letter_h:
            notes.append(
                Phrase(
                    "In Orokos, h{kept} counts the dice that reach {kept}. Here it keeps, as k{kept} does.",
                    kept=pool.kept,
                )
            )
        if self.final_bang:
            notes.append(Phrase("In Orokos, a final ! only lists the dice."))
        return tuple(notes)

    def _on_explosions(self, pool: Pool) -> str | None:
        form = _for_roll20(pool)
        if self.letter_e:
            return Phrase(
                "Most bots explode this into a separate die, and Dice Maiden only once. "
                "The game adds to the same die, as here and as {form} in Roll20.",
                form=form,
            )
        if self.separate_dice:
            return Phrase(
                "Most bots explode this into a separate die. "
                "The game adds to the same die, as here and as {form} in Roll20.",
                form=form,
            )
        if pool.reroll is None and not self.unskilled:
            return Phrase(
                "Written so, the dice do not explode. If they should, write {form}, here or in Roll20.",
                form=form,
            )
        return None


def _for_roll20(pool: Pool) -> str:
    """In Roll20, `!!` adds to the same die. Avrae and Dice Maiden have no such mark."""
    threshold = "" if pool.reroll in (None, USUAL_THRESHOLD) else f">{pool.reroll}"
    keep = "kl" if pool.keep_lowest else "k"
    return f"{pool.rolled}d10!!{threshold}{keep}{pool.kept}"
