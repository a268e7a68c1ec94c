"""The commands for what characters do: attacks, fights, duels and other rolls."""

import click

from rollkeep import combat, odds
from rollkeep.base import Phrase, quote
from rollkeep.combat import Stance, Tactics
from rollkeep.combat.analysis.attacks import weigh_plans
from rollkeep.combat.analysis.experience import LARGEST_BUDGET
from rollkeep.combat.character.character import Pair, side_of
from rollkeep.combat.character.editing import with_switches
from rollkeep.combat.gamedata.tables import MOST_VOID_POINTS
from rollkeep.combat.gamedata.wound_ranks import MOST_WOUNDS
from rollkeep.combat.rules.plans import Matchup
from rollkeep.combat.rules.situation import checked_situation
from rollkeep.encounter.camp.checks import check_of, party_of
from rollkeep_tui.cli import cast, console, options
from rollkeep_tui.cli.command import argument, command, option, usage_error
from rollkeep_tui.cli.options import Whole
from rollkeep_tui.formats.combat import (
    attack_json,
    duel_json,
    fight_json,
    party_json,
    purchases_json,
)
from rollkeep_tui.present.character.effects import left_out_of_an_exact_answer
from rollkeep_tui.present.character.names import key_of_name
from rollkeep_tui.present.common.report import Report
from rollkeep_tui.present.fight.attacks import attack_report
from rollkeep_tui.present.fight.fights import fight_report
from rollkeep_tui.present.fight.iaijutsu import duel_report
from rollkeep_tui.present.fight.parties import party_report, purchases_report, tns_around
from rollkeep_tui.present.fight.tactics import plan_map
from rollkeep_tui.sessions.fight.fights import Bout, work_out

_TWO_CHARACTERS = Phrase("WHO WHO")
_WOUNDS = Whole(0, MOST_WOUNDS)
_VOID_POINTS = Whole(0, MOST_VOID_POINTS)
_TACTICS = click.Choice([tactics.value for tactics in Tactics], case_sensitive=False)
_STANCES = click.Choice([stance.value for stance in Stance], case_sensitive=False)

_first = argument("first", metavar=Phrase("WHO"))
_second = argument("second", metavar=Phrase("WHO"))
_formats = options.formats("text", "json", "markdown")


@command(
    Phrase("Every legal plan of an attack. WHO is a name or a file."),
    usage=_TWO_CHARACTERS,
    examples=[
        "attack Kaede Ogre",
        "attack Daigo Kaede --wounds 20 --target-wounds 30",
        "attack Renjiro Yurei --faster --afraid",
        "attack Suzu Yurei --weapon Kitsunebi",
        "attack Kaede Ogre --manoeuvre knockdown --target-condition dazed",
    ],
)
@_first
@_second
@option("--wounds", type=_WOUNDS, help=Phrase("The attacker's wounds."))
@option("--target-wounds", type=_WOUNDS, help=Phrase("The target's wounds."))
@option(
    "--weapon", metavar=Phrase("NAME"), help=Phrase("A weapon or a spell (by default, the weapon in hand).")
)
@option("--faster", is_flag=True, help=Phrase("The attacker comes before the target in initiative."))
@option("--slower", is_flag=True, help=Phrase("The target comes first (by default, neither does)."))
@option("--target-stance", type=_STANCES, default="attack", help=Phrase("The target's (attack by default)."))
@option("--afraid", is_flag=True, help=Phrase("The attacker has given in to the target's Fear."))
@option(
    "--condition",
    "conditions",
    multiple=True,
    metavar=Phrase("NAME"),
    help=Phrase("One of the attacker's, such as prone; or an effect, as one line of text."),
)
@option(
    "--target-condition",
    "target_conditions",
    multiple=True,
    metavar=Phrase("NAME"),
    help=Phrase("One of the target's."),
)
@option(
    "--manoeuvre",
    "--maneuver",
    "manoeuvre",
    metavar=Phrase("NAME"),
    help=Phrase("List the plans that call it: knockdown or disarm."),
)
@options.as_now
@options.switches
@_formats
def attack(
    first: str,
    second: str,
    wounds: int | None,
    target_wounds: int | None,
    weapon: str | None,
    faster: bool,
    slower: bool,
    target_stance: str,
    afraid: bool,
    conditions: tuple[str, ...],
    target_conditions: tuple[str, ...],
    manoeuvre: str | None,
    as_now: bool,
    on: tuple[str, ...],
    off: tuple[str, ...],
    form: str,
) -> None:
    if faster and slower:
        raise usage_error(Phrase("give --faster or --slower, and not both"))
    pair = Pair(*with_switches(cast.find_all([first, second]), on, off))
    attacker, target = cast.as_they_are(pair, as_now)
    situation = checked_situation(
        *pair,
        _given_or(wounds, attacker.toll.wounds),
        weapon=weapon,
        faster=faster if faster or slower else None,
        target_stance=target_stance,
        afraid=afraid,
        conditions=(*attacker.toll.effects, *conditions),
        target_conditions=(*target.toll.effects, *target_conditions),
        manoeuvre=manoeuvre,
    )
    weighed = weigh_plans(pair, situation).against(_given_or(target_wounds, target.toll.wounds))
    if attacker.toll.void_spent and not attacker.fighter.void_points:
        weighed = weighed._replace(attacks=[each for each in weighed.attacks if not each.plan.void])
    console.show(
        form,
        report=lambda: cast.saying_what_was_left_out(attack_report(weighed, weighed.deals_most), pair),
        json=lambda: attack_json(pair, weighed),
    )


@command(
    Phrase("Who wins a fight."),
    usage=_TWO_CHARACTERS,
    examples=[
        "fight Kaede Daigo",
        "fight Kaede Ogre --tactics best --their-tactics plain",
        "fight Renjiro Ogre --wounds 12 --on Uma",
    ],
)
@_first
@_second
@option("--tactics", type=_TACTICS, default="plain", help=Phrase("The first fighter's (plain by default)."))
@option("--their-tactics", type=_TACTICS, help=Phrase("The second fighter's (as the first's by default)."))
@option("--wounds", type=_WOUNDS, help=Phrase("Those that the first fighter starts with."))
@option("--their-wounds", type=_WOUNDS, help=Phrase("Those that the second starts with."))
@option("--void", type=_VOID_POINTS, help=Phrase("The first fighter's Void points (all by default)."))
@option("--their-void", type=_VOID_POINTS, help=Phrase("The second fighter's Void points."))
@options.as_now
@options.switches
@_formats
def fight(
    first: str,
    second: str,
    tactics: str,
    their_tactics: str | None,
    wounds: int | None,
    their_wounds: int | None,
    void: int | None,
    their_void: int | None,
    as_now: bool,
    on: tuple[str, ...],
    off: tuple[str, ...],
    form: str,
) -> None:
    pair = Pair(*with_switches(cast.find_all([first, second]), on, off))
    matchup = Matchup.of(tactics, their_tactics or tactics)
    mine, theirs = (each.fighter for each in cast.as_they_are(pair, as_now))
    bout = Bout(
        pair,
        _given_or(wounds, mine.wounds),
        _given_or(their_wounds, theirs.wounds),
        _given_or(void, mine.void_points),
        _given_or(their_void, theirs.void_points),
    )
    steps = work_out(bout, [matchup], solved={})
    solved = console.last_step(steps, share_done=lambda step: step.share_done).solved

    def report() -> Report[object]:
        plans = plan_map(pair, solved[matchup]) if matchup.mine is Tactics.BEST else None
        effects = left_out_of_an_exact_answer(pair, (*mine.effects, *theirs.effects))
        told = fight_report(pair, solved, matchup).with_notes([effects] if effects else [])
        return cast.saying_what_was_left_out(told, pair)._replace(appendix=plans)

    console.show(form, report=report, json=lambda: fight_json(pair, matchup, solved[matchup]))


@command(
    Phrase("Who wins an iaijutsu duel."),
    usage=_TWO_CHARACTERS,
    examples=["iaijutsu Kaede Daigo", "iaijutsu Kaede Yumiko --no-center"],
)
@_first
@_second
@option("--no-center", is_flag=True, help=Phrase("Without the bonus of the Center stance."))
@options.as_now
@options.switches
@_formats
def iaijutsu(
    first: str,
    second: str,
    no_center: bool,
    as_now: bool,
    on: tuple[str, ...],
    off: tuple[str, ...],
    form: str,
) -> None:
    pair = Pair(*with_switches(cast.find_all([first, second]), on, off))
    wounds, their_wounds = (each.toll.wounds for each in cast.as_they_are(pair, as_now))
    duel = combat.iaijutsu(*pair, center=not no_center, wounds=wounds, their_wounds=their_wounds)
    console.show(
        form,
        report=lambda: cast.saying_what_was_left_out(duel_report(pair, duel), pair),
        json=lambda: duel_json(pair, duel),
    )


@command(
    Phrase("One roll for several characters: by default, all that are saved."),
    usage=Phrase("ROLL [WHO...]"),
    examples=["party stealth Kaede Yumiko --tn 15", "party investigation/awareness Kaede Daigo --tn 20"],
)
@argument("roll", metavar=Phrase("ROLL"))
@argument("who", nargs=-1)
@options.tn(required=True)
@option("--side", type=cast.SIDES, help=Phrase("Only those of this side."))
@options.as_now
@options.switches
@_formats
def party(
    roll: str,
    who: tuple[str, ...],
    tn: int,
    side: str | None,
    as_now: bool,
    on: tuple[str, ...],
    off: tuple[str, ...],
    form: str,
) -> None:
    everyone = cast.find_all(who) if who else cast.everyone_saved()
    if not everyone:
        raise usage_error(cast.nobody_is_saved())
    everyone = with_switches(everyone, on, off)
    members = [each for each in everyone if side in (None, side_of(each))]
    if not members:
        raise usage_error(Phrase("nobody is on the side {side}", side=quote(str(side))))
    key = key_of_name(roll)
    standing = [each for each in cast.as_they_are(members, as_now) if not each.fighter.is_down]
    if not standing:
        raise usage_error(Phrase("nobody is in a state to do that"))
    members = [each.character for each in standing]
    checks = [check_of(each, key, tn) for each in standing]

    def report() -> Report[object]:
        by_tn = {each: party_of(checks, each - tn) for each in tns_around(tn)}
        return cast.saying_what_was_left_out(party_report(key, members, tn, by_tn), members)

    console.show(form, report=report, json=lambda: party_json(key, members, tn, party_of(checks)))


def _given_or(given: int | None, otherwise: int) -> int:
    return otherwise if given is None else given


@command(
    Phrase("What experience buys most, for one roll."),
    usage=Phrase("WHO ROLL"),
    examples=["improve Kaede attack --tn 30", "improve Kaede attack --tn 30 --budget 10"],
)
@argument("who", metavar=Phrase("WHO"))
@argument("roll", metavar=Phrase("ROLL"))
@options.tn(required=True)
@option("--budget", type=Whole(0, LARGEST_BUDGET), help=Phrase("Only what so many XP can buy."))
@_formats
def improve(who: str, roll: str, tn: int, budget: int | None, form: str) -> None:
    (character,) = cast.find_all([who])
    key = key_of_name(roll)
    purchases = combat.improve(character, key, tn, budget)
    chance_now = odds(character.pool(key)).at_least(tn)

    def report() -> Report[object]:
        bought = purchases_report(character, key, tn, chance_now, purchases, budget)
        return cast.saying_what_was_left_out(bought, [character])

    console.show(form, report=report, json=lambda: purchases_json(purchases))
