"""An encounter is its sheets as they were at the start, and its events with their outcomes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from rollkeep.base import Phrase, checked_instance, printable
from rollkeep.combat.character.character import Character, Side
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.rules.hits import AttackResult
from rollkeep.encounter.estimates import Estimate, last_of, search_and_estimate
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.state.conduct import Conduct
from rollkeep.encounter.state.entrant import Entrant
from rollkeep.encounter.state.fighter import Fighter
from rollkeep.encounter.state.scene import Scene
from rollkeep.encounter.tracker import due, legality, rules
from rollkeep.encounter.tracker.actions import weapon_or_spell_of
from rollkeep.encounter.tracker.events import Action, Event
from rollkeep.encounter.tracker.outcomes import Outcome
from rollkeep.errors import IllegalMoveError, RollkeepError

MOST_EVENTS = 5000
LONGEST_TITLE = 60


class Participants(NamedTuple):
    """These are who struck, at whom, and with which spell if it was one."""

    actor: Fighter
    target: Fighter
    spell: Spell | None


class Happening(NamedTuple):
    """A happening is an event, between the scene that it found and its `Outcome`."""

    before: Scene
    event: Event
    after: Scene
    results: tuple[AttackResult, ...]
    armor_tn: int | None

    def participants_in(self, action: Action) -> Participants:
        """The action is that of this event. The fighters are as it found them."""
        assert self.after.turn_begun, "a strike begins its turn"
        actor = self.before.fighter(self.after.turn_begun.who)
        spell = actor.character.spells.get(weapon_or_spell_of(actor, action.weapon) or "")
        return Participants(actor, self.before.fighter(action.target), spell)


@dataclass(frozen=True, repr=False)
class Encounter:
    """An encounter is one real fight of a party against a group. `start` and `read_encounter` make it."""

    name: str
    events: tuple[Event, ...]
    _conduct: Conduct
    _start: Scene
    _outcomes: tuple[Outcome, ...] = ()  # one for each event

    @classmethod
    def start(
        cls,
        members: Iterable[Character | Entrant],
        foes: Iterable[Character | Entrant],
        *,
        name: str = "",
        targets: str = "focus",
        their_targets: str = "spread",
        tactics: str = "plain",
        their_tactics: str = "plain",
    ) -> "Encounter":
        """Start an encounter. Its first turn comes once everyone has an initiative.

        Args:
            members: The party, of 1 to 20. Give an `Entrant` for one who is not fresh, or hangs back.
            foes: 1 to 20 of them. Several of one name are numbered.
            name: What it is called, in up to 60 characters.
            targets: As for `estimate`. Every chance assumes that the fight goes on as these four say.
            their_targets: Whom the foes attack.
            tactics: The party's.
            their_tactics: Those of the foes.

        Returns:
            The encounter before its first event.

        Raises:
            RollkeepError: A side is empty, all Down or too large, a word is unknown, or the name is too long.
        """
        conduct = Conduct.of(targets, their_targets, tactics, their_tactics)
        return cls(checked_title(name), (), conduct, Scene.start(members, foes))

    def __repr__(self) -> str:
        turn = self.turn.name if self.turn else None
        return f"<Encounter of {len(self.fighters)}: round={self.round}, turn={turn!r}, over={self.over}>"

    def play(self, *events: Event) -> "Encounter":
        """Play events. One that the rules forbid is taken too, as the game master's ruling.

        Args:
            events: Such as a `Strike`, then `NextTurn()`.

        Returns:
            The encounter after them. This one stays as it is.

        Raises:
            RollkeepError: One makes no sense now, or there would be more than 5,000.
        """
        require_room_for(len(self.events) + len(events))
        scene = scene_of(self)
        outcomes = list(self._outcomes)
        for event in events:
            outcomes.append(rules.outcome_of(event, scene))
            scene = outcomes[-1].scene
        return replace(self, events=self.events + events, _outcomes=tuple(outcomes))

    def undo(self) -> "Encounter":
        """Take back the last event.

        Returns:
            The encounter before it.

        Raises:
            RollkeepError: There is none.
        """
        if not self.events:
            raise IllegalMoveError(Phrase("there is nothing to undo"))
        return replace(self, events=self.events[:-1], _outcomes=self._outcomes[:-1])

    def legal_actions(self) -> list[Action]:
        """What the rules allow whoever's turn it is.

        Returns:
            Every attack and spell, by target, the plainest first. There are none once the turn is spent,
            nor while a roll is due.
        """
        return legality.legal_actions(scene_of(self))

    def other_actions(self) -> list[Action]:
        """What else the rules allow whoever's turn it is.

        Returns:
            The plainest Knockdown and Disarm on each enemy, and each act, such as a Guard or standing up.
        """
        return legality.other_actions(scene_of(self))

    def objection(self, action: Action) -> str | None:
        """Ask why the rules do not allow an action. It can be played all the same.

        Args:
            action: One of whoever's turn it is.

        Returns:
            The reason, such as `Prone forbids a Full Attack`; or None if they allow it.

        Raises:
            RollkeepError: It is nobody's turn, or the action makes no sense.
        """
        return legality.objection_to(checked_instance("action", action, Action), scene_of(self))

    def rolls_due(self) -> list[due.DueRoll]:
        """What must be rolled before the fight goes on: to recover, to control a grapple, or in a duel.

        Returns:
            For each roll, `who` makes it, what it is `about`, its `pool`, and any `tn`.
        """
        return due.rolls_due(scene_of(self))

    def estimate(self, fights: int | None = None, *, seed: int, threads: int = 1) -> Estimate:
        """Simulate the rest of the fight, many times.

        Args:
            fights: How many times; by default 100,000, or fewer where numba is not installed.
            seed: The same seed gives the same result, on any number of threads.
            threads: How many threads may work.

        Returns:
            The chances of each end from here. Those who have left are not in it.

        Raises:
            RollkeepError: A number is out of range.
        """
        return last_of(
            search_and_estimate(scene_of(self), self._conduct, fights, Runner.checked(seed, threads))
        )

    def fighter(self, name: str) -> Fighter:
        """Look a fighter up.

        Args:
            name: Such as `Goblin 2`.

        Returns:
            The fighter as it is now.

        Raises:
            RollkeepError: There is none of this name.
        """
        return scene_of(self).fighter(name)

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        """The party comes first, then the foes, and then those who joined."""
        return scene_of(self).fighters

    @property
    def round(self) -> int:
        """Rounds are counted from 1."""
        return scene_of(self).round

    @property
    def turn(self) -> Fighter | None:
        """It is this fighter's turn. It is nobody's before initiative, during a duel, and at the end."""
        turn = scene_of(self).turn
        return self.fighter(turn.who) if turn else None

    @property
    def over(self) -> bool:
        """A fight is over once a side has nobody standing, or 100 rounds have passed."""
        return scene_of(self).is_over

    @property
    def winner(self) -> Side | None:
        """The winner is `party` or `foe`, if only that side has somebody standing."""
        return scene_of(self).winner


def scene_of(encounter: Encounter) -> Scene:
    return encounter._outcomes[-1].scene if encounter._outcomes else encounter._start


def first_scene_of(encounter: Encounter) -> Scene:
    return encounter._start


def conduct_of(encounter: Encounter) -> Conduct:
    return encounter._conduct


def happenings_of(encounter: Encounter) -> Iterator[Happening]:
    before = encounter._start
    for event, outcome in zip(encounter.events, encounter._outcomes, strict=True):
        yield Happening(before, event, outcome.scene, outcome.results, outcome.armor_tn)
        before = outcome.scene


def require_room_for(events: int) -> None:
    if events > MOST_EVENTS:
        raise IllegalMoveError(Phrase("an encounter holds {most:,} events at most", most=MOST_EVENTS))


def checked_title(name: str) -> str:
    title = " ".join(printable(checked_instance("name", name, str)).split())
    if len(title) > LONGEST_TITLE:
        raise RollkeepError(Phrase("an encounter's name has {most} characters at most", most=LONGEST_TITLE))
    return title
