"""An encounter as it is played: what is saved, what is logged, and what can be undone."""

import pytest

from rollkeep import RollkeepError
from rollkeep.combat.character.character import Side
from rollkeep.encounter import (
    Action,
    Encounter,
    Initiative,
    Join,
    NextTurn,
    SpendVoid,
    Strike,
    Wounds,
)
from rollkeep_tui.sessions.character.party_book import PartyBook
from rollkeep_tui.sessions.dice.rolls import RollBook
from rollkeep_tui.sessions.encounter.play import PlaySession
from rollkeep_tui.storage.home import Home
from rollkeep_tui.storage.played import EncounterSlot, OpenEncounter, resume_newest
from tests.core.encounter.playing import in_order
from tests.samples import character

RIN, IMP = character("rin"), character("imp")
START = in_order([RIN], [IMP])


@pytest.fixture
def folder(home):
    opened = Home(home, lambda path, error: pytest.fail(f"{path}: {error}"))
    yield opened
    opened.close()


def session_in(folder, encounter=START, seed=1, book=None):
    return PlaySession(
        OpenEncounter(EncounterSlot(folder), encounter), book or PartyBook(folder), RollBook(folder), seed
    )


def saved_in(folder):
    folder.wait()
    return resume_newest(folder).encounter


def logged_in(folder):
    return [(entry.label, entry.roll, entry.tn) for entry in RollBook(folder).recent().entries]


def wounds_of_rin(session):
    return session.encounter.fighter("Rin").wounds


def test_each_step_is_saved_and_so_is_its_undo_and_its_redo(folder):
    session = session_in(folder)
    session.play(Wounds("Rin", 5))
    assert saved_in(folder) == START.play(Wounds("Rin", 5))
    session.undo()
    assert saved_in(folder) == START
    session.redo()
    assert saved_in(folder) == START.play(Wounds("Rin", 5))


def test_events_that_are_played_together_are_undone_and_redone_together(folder):
    session = session_in(folder)
    session.play(Wounds("Rin", 1))
    session.play(Wounds("Rin", 2), Wounds("Rin", 4))
    wounds = []
    for step in (session.undo, session.undo, session.redo, session.redo, session.undo):
        step()
        wounds.append(wounds_of_rin(session))
    assert wounds == [1, 0, 1, 7, 1]


def test_a_new_event_ends_what_could_be_redone(folder):
    session = session_in(folder)
    session.play(Wounds("Rin", 5))
    assert not session.can_redo
    session.undo()
    assert session.can_redo
    session.play(NextTurn())
    assert not session.can_redo


def test_no_event_is_no_step(folder):
    session = session_in(folder)
    session.play(Wounds("Rin", 5))
    session.undo()
    session.play()
    assert session.can_redo


def test_what_was_played_before_it_was_resumed_is_undone_one_event_at_a_time(folder):
    session = session_in(folder, START.play(Wounds("Rin", 1), Wounds("Rin", 2)))
    session.undo()
    assert wounds_of_rin(session) == 1


def test_a_step_that_is_refused_changes_nothing(folder):
    session = session_in(folder)
    session.play(Wounds("Rin", 5))
    session.undo()
    with pytest.raises(RollkeepError, match="has not just taken wounds"):
        session.play(Wounds("Imp", 1), SpendVoid("Rin"))
    assert (session.encounter, saved_in(folder), session.can_redo) == (START, START, True)


def test_thrown_dice_are_logged_once_and_typed_totals_never(folder):
    session = session_in(folder)
    session.throw(Action("Imp"))
    attack, damage = session.encounter.events[-1].dice
    session.undo()
    session.redo()
    session.undo()
    session.play(Strike(Action("Imp"), [1]))
    assert logged_in(folder) == [
        ("Rin attacks Imp", attack, IMP.profile.armor_tn),
        ("Rin's damage on Imp", damage, None),
    ]


def test_one_seed_decides_the_dice_and_a_throw_after_an_undo_is_a_new_one(folder):
    def two_throws():
        session = session_in(folder, seed=7)
        session.throw(Action("Imp"))
        first = session.encounter.events[-1]
        session.undo()
        session.throw(Action("Imp"))
        return first, session.encounter.events[-1]

    first, second = two_throws()
    assert first != second
    assert two_throws() == (first, second)


def test_initiative_is_thrown_for_everyone_in_one_step(folder):
    session = session_in(folder, Encounter.start([RIN], [IMP, IMP]))
    session.throw_initiative()
    assert [event.who for event in session.encounter.events] == ["Rin", "Imp 1", "Imp 2"]
    session.undo()
    assert session.encounter.events == ()


def test_those_who_join_roll_their_initiative_in_the_same_step(folder):
    session = session_in(folder)
    session.join(IMP, Side.PARTY, 2)
    new_events = session.encounter.events[len(START.events) :]
    assert [type(event) for event in new_events] == [Join, Join, Initiative, Initiative]
    assert [session.encounter.fighter(name).side for name in ("Imp 2", "Imp 3")] == ["party", "party"]
    session.undo()
    assert session.encounter == START
