"""An encounter as it is being played: its luck, its file, the roll log, and what can be undone."""

from random import Random

from rollkeep import Roll
from rollkeep.combat import Character
from rollkeep.combat.character.character import Side
from rollkeep.encounter import Action, Encounter, Fear, Join, throw_action, throw_initiative, write_encounter
from rollkeep.encounter.tracker.encounter import happenings_of
from rollkeep.encounter.tracker.events import Event
from rollkeep_tui.present.encounter.narration import rolls_in
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.storage.played import OpenEncounter
from rollkeep_tui.storage.roll_log import LONGEST_LABEL


class PlaySession:
    """Each method that changes the encounter saves it. One that raises `RollkeepError` changes nothing."""

    def __init__(self, opened: OpenEncounter, rolls: RollBook, seed: int) -> None:
        self.encounter = opened.encounter
        self.random = Random(seed)
        self._slot = opened.slot
        self._rolls = rolls
        self._before_each_step: list[Encounter] = []
        self._undone: list[Encounter] = []
        self._routed: list[str] = []

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def newly_routed(self) -> list[str]:
        """These fighters have failed a test of Fear badly since this was last asked."""
        standing = {each.name for each in self.encounter.fighters if each.is_routed and each.is_standing}
        routed = [name for name in self._routed if name in standing]
        self._routed.clear()
        return routed

    def play(self, *events: Event) -> None:
        """They are one step, for `undo`."""
        if not events:
            return
        before = self.encounter
        self._take(before.play(*events))
        self._before_each_step.append(before)
        self._undone.clear()
        for happening in list(happenings_of(self.encounter))[len(before.events) :]:
            if isinstance(happening.event, Fear):
                self._routed.append(happening.after.fighter(happening.event.who).name)
            for label, dice, tn in rolls_in(happening):
                if isinstance(dice, Roll):
                    self._rolls.log(label[:LONGEST_LABEL], dice, tn)

    def throw(self, action: Action) -> None:
        self.play(throw_action(self.encounter, action, self.random))

    def throw_initiative(self) -> None:
        self.play(*throw_initiative(self.encounter, self.random))

    def join(self, character: Character, side: Side, number: int) -> None:
        joins = [Join(character, side)] * number
        self.play(*joins, *throw_initiative(self.encounter.play(*joins), self.random))

    def undo(self) -> None:
        """What was played before the encounter was resumed is taken back one event at a time."""
        undone = self.encounter
        self._take(self._before_each_step.pop() if self._before_each_step else undone.undo())
        self._undone.append(undone)

    def redo(self) -> None:
        self._before_each_step.append(self.encounter)
        self._take(self._undone.pop())

    def _take(self, encounter: Encounter) -> None:
        self._slot.save(write_encounter(encounter))
        self.encounter = encounter
