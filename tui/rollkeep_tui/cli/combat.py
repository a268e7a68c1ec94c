"""The commands for characters and combat."""

from collections.abc import Iterable, Iterator

import click

from rollkeep import combat, odds
from rollkeep.base import Phrase
from rollkeep.combat import MOST_WOUNDS, Character, Matchup, Pair, Tactics
from rollkeep_tui.cli import console, options
from rollkeep_tui.cli.command import argument, command, option, usage_error
from rollkeep_tui.cli.options import Whole
from rollkeep_tui.formats.combat import (
    attack_json,
    character_json,
    duel_json,
    fight_json,
    party_json,
    purchases_json,
)
from rollkeep_tui.present.attacks import attack_report
from rollkeep_tui.present.characters import characters_report, key_of_name
from rollkeep_tui.present.duels import duel_report
from rollkeep_tui.present.fights import fight_report
from rollkeep_tui.present.language import tr
from rollkeep_tui.present.parties import party_report, purchases_report, tns_around
from rollkeep_tui.present.report import Report
from rollkeep_tui.present.tactics import plan_map
from rollkeep_tui.present.wording import file_problem, rough_time
from rollkeep_tui.sessions.fights import Progress, work_out
from rollkeep_tui.sessions.roster import find
from rollkeep_tui.storage.characters import FOLDER, saved
from rollkeep_tui.storage.place import home_folder

_TWO_CHARACTERS = Phrase("WHO WHO")
_WOUNDS = Whole(0, MOST_WOUNDS)
_TACTICS = click.Choice([tactics.value for tactics in Tactics], case_sensitive=False)

_first = argument("first", metavar=Phrase("WHO"))
_second = argument("second", metavar=Phrase("WHO"))
_formats = options.formats("text", "json", "markdown")


@command(
    Phrase("Every legal plan of an attack. WHO is a name or a file."),
    usage=_TWO_CHARACTERS,
    examples=["attack Kaede Ogre", "attack Daigo Kaede --wounds 20 --target-wounds 30"],
)
@_first
@_second
@option("--wounds", type=_WOUNDS, default=0, help=Phrase("The attacker's wounds."))
@option("--target-wounds", type=_WOUNDS, default=0, help=Phrase("The target's wounds."))
@_formats
def attack(first: str, second: str, wounds: int, target_wounds: int, form: str) -> None:
    pair = Pair(*_find_all([first, second]))
    advice = combat.advise_attack(*pair, combat.checked_situation(*pair, wounds), target_wounds)
    console.show(
        form,
        report=lambda: attack_report(advice, advice.without_void),
        json=lambda: attack_json(pair, advice.attacks),
    )


@command(
    Phrase("Who wins a fight."),
    usage=_TWO_CHARACTERS,
    examples=["fight Kaede Daigo", "fight Kaede Ogre --tactics best --their-tactics plain"],
)
@_first
@_second
@option("--tactics", type=_TACTICS, default="plain", help=Phrase("The first fighter's (plain by default)."))
@option("--their-tactics", type=_TACTICS, help=Phrase("The second fighter's (as the first's by default)."))
@_formats
def fight(first: str, second: str, tactics: str, their_tactics: str | None, form: str) -> None:
    pair = Pair(*_find_all([first, second]))
    matchup = Matchup(Tactics(tactics), Tactics(their_tactics or tactics))
    steps = _with_a_warning_if_long(work_out(pair, [matchup], solved={}))
    solved = console.last_step(steps, share_done=lambda step: step.share_done).solved

    def report() -> Report[object]:
        plans = plan_map(pair, solved[matchup]) if matchup.mine is Tactics.BEST else None
        return fight_report(pair, solved, matchup)._replace(appendix=plans)

    console.show(form, report=report, json=lambda: fight_json(pair, matchup, solved[matchup]))


@command(
    Phrase("Who wins an iaijutsu duel."),
    usage=_TWO_CHARACTERS,
    examples=["iaijutsu Kaede Daigo", "iaijutsu Kaede Yumiko --no-center"],
)
@_first
@_second
@option("--no-center", is_flag=True, help=Phrase("Without the bonus of the Center stance."))
@_formats
def iaijutsu(first: str, second: str, no_center: bool, form: str) -> None:
    pair = Pair(*_find_all([first, second]))
    duel = combat.iaijutsu(pair.first, pair.second, center=not no_center)
    console.show(form, report=lambda: duel_report(pair, duel), json=lambda: duel_json(pair, duel))


@command(
    Phrase("One roll for several characters: by default, all that are saved."),
    usage=Phrase("ROLL [WHO...]"),
    examples=["party stealth Kaede Yumiko --tn 15", "party investigation/awareness Kaede Daigo --tn 20"],
)
@argument("roll", metavar=Phrase("ROLL"))
@argument("who", nargs=-1)
@options.tn(required=True)
@_formats
def party(roll: str, who: tuple[str, ...], tn: int, form: str) -> None:
    members = _find_all(who) if who else _everyone_saved()
    if not members:
        raise usage_error(_nobody_is_saved())
    key = key_of_name(roll)

    def report() -> Report[object]:
        by_tn = {each: combat.party(key, members, each) for each in tns_around(tn)}
        return party_report(key, members, tn, by_tn)

    console.show(
        form, report=report, json=lambda: party_json(key, members, tn, combat.party(key, members, tn))
    )


@command(
    Phrase("What experience buys most, for one roll."),
    usage=Phrase("WHO ROLL"),
    examples=["improve Kaede attack --tn 30"],
)
@argument("who", metavar=Phrase("WHO"))
@argument("roll", metavar=Phrase("ROLL"))
@options.tn(required=True)
@_formats
def improve(who: str, roll: str, tn: int, form: str) -> None:
    (character,) = _find_all([who])
    key = key_of_name(roll)
    purchases = combat.improve(character, key, tn)
    chance_now = odds(character.pool(key)).at_least(tn)
    console.show(
        form,
        report=lambda: purchases_report(character, key, tn, chance_now, purchases),
        json=lambda: purchases_json(purchases),
    )


@command(
    Phrase("The saved or named characters, with what is derived."),
    usage=Phrase("[WHO...]"),
    examples=["characters", "characters Kaede Ogre"],
)
@argument("who", nargs=-1)
@_formats
def characters(who: tuple[str, ...], form: str) -> None:
    found = _find_all(who) if who else _everyone_saved()
    console.show(
        form,
        report=lambda: characters_report(found) if found else Report(_nobody_is_saved()),
        json=lambda: [character_json(character) for character in found],
    )


def _with_a_warning_if_long(steps: Iterator[Progress]) -> Iterator[Progress]:
    """Long work gives no step until it has been timed, so that the warning comes before the progress bar."""
    for progress in steps:
        if progress.solved or not progress.is_long:
            break
        if progress.knows_the_pace:
            time = rough_time(progress.seconds_left)
            console.note(tr("This will take {time}. Ctrl+C stops it.", time=time))
            break
    yield progress
    yield from steps


def _find_all(names_or_files: Iterable[str]) -> list[Character]:
    found = [find(home_folder(), who) for who in names_or_files]
    for character in found:
        console.note(*character.notes)
    return found


def _everyone_saved() -> list[Character]:
    """A file that is no sheet is named, and does not hide the others."""
    listing = saved(home_folder())
    for path, error in listing.problems.items():
        console.note(file_problem(path, error))
    for sheet in listing.sheets:
        console.note(*sheet.character.notes)
    return [sheet.character for sheet in listing.sheets]


def _nobody_is_saved() -> str:
    folder = str(home_folder() / FOLDER)
    return tr("No character is saved in {folder}. Make one in the app, with F4.", folder=folder)
