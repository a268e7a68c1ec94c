"""The commands for characters and combat."""

from collections.abc import Iterable, Iterator

import click

from rollkeep import combat
from rollkeep.base import Phrase
from rollkeep.combat import Character, Matchup, Pair, Tactics
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.command import argument, command, option, usage_error
from rollkeep_tui.cli.options import Whole
from rollkeep_tui.formats import combat as data
from rollkeep_tui.present.characters import of_characters, of_party, of_purchases, roll_key
from rollkeep_tui.present.combat import of_attack, of_duel, of_fight, plan_map
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.wording import file_problem, rough_time
from rollkeep_tui.sessions.fights import Progress, work_out
from rollkeep_tui.sessions.roster import find
from rollkeep_tui.storage.characters import FOLDER, saved
from rollkeep_tui.storage.place import home_folder

_TWO = Phrase("WHO WHO")
_first, _second = argument("first", metavar=Phrase("WHO")), argument("second", metavar=Phrase("WHO"))
_formats = options.formats("text", "json", "markdown")
_wounds = Whole(0, 9999)
_tactics = click.Choice([each.value for each in Tactics], case_sensitive=False)


@command(
    Phrase("Every legal plan of an attack. WHO is a name or a file."),
    _TWO,
    "attack Kaede Ogre",
    "attack Daigo Kaede --wounds 20 --target-wounds 30",
)
@_first
@_second
@option("--wounds", type=_wounds, default=0, help=Phrase("The attacker's wounds."))
@option("--target-wounds", type=_wounds, default=0, help=Phrase("The target's wounds."))
@_formats
def attack(first: str, second: str, wounds: int, target_wounds: int, form: str) -> None:
    attacker, target = _named([first, second])
    pair, attacks = Pair(attacker, target), combat.attack(attacker, target, wounds, target_wounds)
    console.show(
        form, lambda: of_attack(pair, attacks, target_wounds), lambda: data.attack_json(pair, attacks)
    )


@command(
    Phrase("Who wins a fight."),
    _TWO,
    "fight Kaede Daigo",
    "fight Kaede Ogre --tactics best --their-tactics plain",
)
@_first
@_second
@option("--tactics", type=_tactics, default="plain", help=Phrase("The first fighter's (plain by default)."))
@option("--their-tactics", type=_tactics, help=Phrase("The second fighter's (as the first's by default)."))
@_formats
def fight(first: str, second: str, tactics: str, their_tactics: str | None, form: str) -> None:
    mine, theirs = _named([first, second])
    pair, matchup = Pair(mine, theirs), Matchup(Tactics(tactics), Tactics(their_tactics or tactics))
    steps = _with_a_warning_if_long(work_out(pair, [matchup], {}))
    found = console.finish(steps, lambda step: step.share_done).solved[matchup]

    def report() -> Report:
        whole, plans = of_fight(pair, {matchup: found}, matchup), plan_map(pair, found)
        return (
            whole._replace(parts=[*whole.parts, plans.answer, *plans.parts])
            if tactics == Tactics.BEST
            else whole
        )

    console.show(form, report, lambda: data.fight_json(pair, matchup, found))


@command(
    Phrase("Who wins an iaijutsu duel."), _TWO, "iaijutsu Kaede Daigo", "iaijutsu Kaede Yumiko --no-center"
)
@_first
@_second
@option("--no-center", is_flag=True, help=Phrase("Without the bonus of the Center stance."))
@_formats
def iaijutsu(first: str, second: str, no_center: bool, form: str) -> None:
    mine, theirs = _named([first, second])
    duel = combat.iaijutsu(mine, theirs, not no_center)
    console.show(
        form, lambda: of_duel(Pair(mine, theirs), duel), lambda: data.duel_json(Pair(mine, theirs), duel)
    )


@command(
    Phrase("One roll for several characters: by default, all that are saved."),
    Phrase("ROLL [WHO...]"),
    "party stealth Kaede Yumiko --tn 15",
    "party investigation/awareness Kaede Daigo --tn 20",
)
@argument("roll", metavar=Phrase("ROLL"))
@argument("who", nargs=-1)
@options.tn(required=True)
@_formats
def party(roll: str, who: tuple[str, ...], tn: int, form: str) -> None:
    if not (members := _named(who) or _saved()):
        raise usage_error(_nobody())
    found = combat.party(roll := roll_key(roll), members, tn)
    console.show(form, lambda: of_party(roll, members, tn), lambda: data.party_json(roll, members, tn, found))


@command(
    Phrase("What experience buys most, for one roll."), Phrase("WHO ROLL"), "improve Kaede attack --tn 30"
)
@argument("who", metavar=Phrase("WHO"))
@argument("roll", metavar=Phrase("ROLL"))
@options.tn(required=True)
@_formats
def improve(who: str, roll: str, tn: int, form: str) -> None:
    (character,) = _named([who])
    purchases = combat.improve(character, roll := roll_key(roll), tn)
    console.show(
        form, lambda: of_purchases(character, roll, tn, purchases), lambda: data.purchases_json(purchases)
    )


@command(
    Phrase("The saved or named characters, with what is derived."),
    Phrase("[WHO...]"),
    "characters",
    "characters Kaede Ogre",
)
@argument("who", nargs=-1)
@_formats
def characters(who: tuple[str, ...], form: str) -> None:
    found = _named(who) or _saved()
    console.show(
        form,
        lambda: of_characters(found) if found else Report(_nobody()),
        lambda: list(map(data.character_json, found)),
    )


def _with_a_warning_if_long(steps: Iterator[Progress]) -> Iterator[Progress]:
    """Long work gives no step until it has been timed, so that the warning comes before the progress bar."""
    for progress in steps:
        if progress.solved or not progress.is_long:
            break
        if progress.knows_the_pace:
            console.note(
                tr("This will take {time}. Ctrl+C stops it.", time=rough_time(progress.seconds_left))
            )
            break
    yield progress
    yield from steps


def _named(who: Iterable[str]) -> list[Character]:
    found = [find(home_folder(), each) for each in who]
    console.note(*(note for each in found for note in each.notes))
    return found


def _saved() -> list[Character]:
    """A file that is no sheet is named, and does not hide the others."""
    sheets, problems = saved(home_folder())
    console.note(*(file_problem(*each) for each in problems.items()))
    console.note(*(note for sheet in sheets for note in sheet.character.notes))
    return [sheet.character for sheet in sheets]


def _nobody() -> str:
    return tr(
        "No character is saved in {folder}. Make one in the app, with F4.", folder=str(home_folder() / FOLDER)
    )
