"""Throwing dice and logging them."""

from rollkeep import Contest, Pool, Roll, read_roll, roll
from rollkeep.base import printable
from rollkeep.dice.table_dice import as_typed
from rollkeep_tui import system
from rollkeep_tui.present.common.language import tr
from rollkeep_tui.storage import roll_log
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.roll_log import LONGEST_LABEL, Log, LoggedRoll

_RECENT_ROLLS = 200
_THROWS_FOR_AN_EXAMPLE = 20


def example_dice(pool: Pool) -> str:
    """The example always has the same dice for a pool, with one explosion if possible."""
    throws = [roll(pool, seed=seed) for seed in range(_THROWS_FOR_AN_EXAMPLE)]
    for throw in throws:
        explosions = sum(len(die.faces) - 1 for die in throw.dice)
        if explosions == 1:
            return as_typed(throw)
    return as_typed(throws[0])


class RollBook:
    """Each roll that a person throws or types goes into the log, and no other.

    `label` is for the next roll of a pool, and `latest` is the last of those.
    """

    def __init__(self, home: Home) -> None:
        self._home = home
        self.label = ""
        self.latest: LoggedRoll | None = None

    def take_label(self, text: str) -> None:
        self.label = printable(text)[:LONGEST_LABEL]

    def throw(self, pool: Pool, tn: int | None) -> None:
        self.latest = self.log(self.label, roll(pool, seed=system.draw_seed()), tn)

    def throw_both_sides(self, contest: Contest) -> tuple[Roll, Roll]:
        first = roll(contest.first, seed=system.draw_seed())
        second = roll(contest.second, seed=system.draw_seed())
        self.log(tr("contest: you"), first, tn=None)
        self.log(tr("contest: your rival"), second, tn=None)
        return first, second

    def enter(self, pool: Pool, dice: str, tn: int | None) -> None:
        """This raises `RollkeepError` if these dice cannot come up."""
        self.latest = self.log(self.label, read_roll(pool, dice), tn)

    def log(self, label: str, thrown: Roll, tn: int | None) -> LoggedRoll:
        entry = LoggedRoll.now(label, thrown, tn)
        self._home.submit_and_forget(roll_log.append, self._home.path, entry)
        return entry

    def recent(self) -> Log:
        """The last rolls are read once every roll so far is written. This must not run on the UI thread."""
        self._home.wait()
        try:
            return roll_log.read_last(self._home.path, _RECENT_ROLLS)
        except OSError:  # the next roll then warns that it cannot be saved
            return Log([], damaged=0)
