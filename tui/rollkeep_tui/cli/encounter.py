"""The command for a party against a group."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import click

from rollkeep import RollkeepError
from rollkeep.base import Phrase, quote
from rollkeep.combat import Character
from rollkeep.combat.character.character import Side, side_of
from rollkeep.combat.character.editing import with_switches
from rollkeep.encounter import Entrant, Estimate
from rollkeep.encounter.camp.member import Member
from rollkeep.encounter.estimates import MOST_FIGHTS, checked_fights, search_and_estimate
from rollkeep.encounter.simulation.compiling import is_compiling
from rollkeep.encounter.simulation.running import Runner
from rollkeep.encounter.state.conduct import Conduct, GroupTactics, Targets
from rollkeep_tui import system
from rollkeep_tui.cli import cast, console, options
from rollkeep_tui.cli.command import argument, command, option, usage_error
from rollkeep_tui.cli.options import Whole
from rollkeep_tui.formats.encounter import estimate_json, estimate_rows
from rollkeep_tui.present.encounter.estimates import estimate_report
from rollkeep_tui.present.encounter.wording import COMPILING
from rollkeep_tui.sessions.character.counts import read_counted
from rollkeep_tui.sessions.encounter.entrants import Entrants, names_and_numbers

_TARGETS = click.Choice([each.value for each in Targets], case_sensitive=False)
_TACTICS = click.Choice([each.value for each in GroupTactics], case_sensitive=False)
_NAME = Phrase("NAME")
_NAME_AND_NUMBER = Phrase("NAME=N")


@command(
    Phrase("A party against a group. By default, the party is those of that side who are saved."),
    usage=Phrase("[WHO...] --foe WHO[:N]..."),
    examples=[
        "encounter Daigo Kaede Renjiro Suzu --foe Goblin:6 --foe Ogre",
        "encounter Daigo Kaede --foe Goblin:4 --their-targets focus --tactics smart",
        "encounter Daigo Kaede Suzu --foe Ogre --back Suzu --wounds Kaede=15",
    ],
)
@argument("who", nargs=-1)
@option("--foe", multiple=True, required=True, metavar=Phrase("WHO[:N]"), help=Phrase("A foe, or N of them."))
@option(
    "--targets", type=_TARGETS, default="focus", help=Phrase("Whom the party attacks (focus by default).")
)
@option(
    "--their-targets",
    type=_TARGETS,
    default="spread",
    help=Phrase("Whom the foes attack (spread by default)."),
)
@option("--tactics", type=_TACTICS, default="plain", help=Phrase("The party's (plain by default)."))
@option(
    "--their-tactics", type=_TACTICS, default="plain", help=Phrase("Those of the foes (plain by default).")
)
@option(
    "--back",
    multiple=True,
    metavar=_NAME,
    help=Phrase("Who hangs back, out of the melee while an ally stands."),
)
@option("--first", multiple=True, metavar=_NAME, help=Phrase("Whom the other side goes for first."))
@option(
    "--wounds", multiple=True, metavar=_NAME_AND_NUMBER, help=Phrase("The wounds that a fighter starts with.")
)
@option(
    "--void",
    multiple=True,
    metavar=_NAME_AND_NUMBER,
    help=Phrase("The Void points that a fighter starts with."),
)
@option("--fights", type=Whole(1, MOST_FIGHTS), help=Phrase("How many (100,000 by default)."))
@options.seed
@options.threads
@options.as_now
@options.switches
@options.formats_and_output("text", "json", "csv", "xlsx", "markdown", "html")
def encounter(
    who: tuple[str, ...],
    foe: tuple[str, ...],
    targets: str,
    their_targets: str,
    tactics: str,
    their_tactics: str,
    back: tuple[str, ...],
    first: tuple[str, ...],
    wounds: tuple[str, ...],
    void: tuple[str, ...],
    fights: int | None,
    seed: int | None,
    threads: int | None,
    as_now: bool,
    on: tuple[str, ...],
    off: tuple[str, ...],
    form: str,
    output: Path | None,
) -> None:
    members = _everyone_named(who) if who else _saved_party()
    _point_out_foes_among(members)
    everyone = with_switches([*members, *_everyone_named(foe)], on, off)
    entrants = Entrants(_entering(everyone[: len(members)], as_now), everyone[len(members) :])
    if len(first) > 1:
        raise usage_error(Phrase("only one name can be the first target"))
    for name in back:
        entrants.change(name, hangs_back=True)
    for name in first:
        entrants.change(name, is_first_target=True)
    for name, number in names_and_numbers(wounds):
        entrants.change(name, wounds=number)
    for name, number in names_and_numbers(void):
        entrants.change(name, void_points=number)
    scene = entrants.scene()
    conduct = Conduct.of(targets, their_targets, tactics, their_tactics)
    runner = Runner(system.draw_seed() if seed is None else seed, threads or system.cores())

    all_fights = checked_fights(fights)
    steps = _saying_if_it_compiles(search_and_estimate(scene, conduct, all_fights, runner))
    estimate = console.last_step(steps, share_done=lambda step: step.fights / all_fights if step else 0)
    assert estimate
    console.show(
        form,
        output,
        report=lambda: cast.saying_what_was_left_out(estimate_report(scene, conduct, estimate), everyone),
        json=lambda: estimate_json(estimate),
        rows=lambda: estimate_rows(estimate),
    )


def _entering(members: Sequence[Character], as_now: bool) -> list[Entrant]:
    """The dead take no part. Several alike are no members of the party, and start fresh."""
    lone = [each for each in members if members.count(each) == 1]
    as_they_are = dict(zip(lone, cast.as_they_are(lone, as_now), strict=True))
    party = [as_they_are.get(each) or Member(each) for each in members]
    return [each.entrant() for each in party if not each.fighter.is_dead]


def _saying_if_it_compiles(steps: Iterator[Estimate | None]) -> Iterator[Estimate | None]:
    """No step is passed on meanwhile, so that no progress bar runs into the note."""
    has_said_so = False
    for step in steps:
        if step or not is_compiling():
            yield step
        elif not has_said_so:
            console.note(COMPILING)
            has_said_so = True


def _everyone_named(words: Iterable[str]) -> list[Character]:
    return [character for typed in words for character in _as_many_as_typed(typed)]


def _as_many_as_typed(typed: str) -> list[Character]:
    try:
        return cast.find_all([typed])
    except RollkeepError:
        counted = read_counted(typed, needs_a_sign=True)
        if counted is None:
            raise
    return cast.find_all([counted.name]) * counted.number


def _point_out_foes_among(members: Iterable[Character]) -> None:
    """In `--foe Goblin Ogre`, the ogre is in the party."""
    for name in dict.fromkeys(each.name for each in members if side_of(each) is Side.FOE):
        console.note(Phrase("{name} fights in the party here. Each foe needs its own --foe.", name=name))


def _saved_party() -> list[Character]:
    everyone = cast.everyone_saved()
    if not everyone:
        raise usage_error(cast.nobody_is_saved())
    members = [each for each in everyone if side_of(each) is Side.PARTY]
    if not members:
        raise usage_error(Phrase("nobody is on the side {side}", side=quote(Side.PARTY)))
    return members
