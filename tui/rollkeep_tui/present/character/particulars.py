"""What a character has beyond the usual figures, as sentences: abilities, weapons, spells and powers."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from rollkeep.combat import Character
from rollkeep.combat.character.abilities import Ability
from rollkeep.combat.character.character import wounds_to_drop
from rollkeep.combat.character.editing import wielding
from rollkeep.combat.character.granted import names_of_what_is_left_out
from rollkeep.combat.character.in_force import InForce, all_abilities
from rollkeep.combat.character.in_hand import weapons_at_hand
from rollkeep.combat.character.masteries import masteries_of_round_1
from rollkeep.combat.character.recipes import spell_damage
from rollkeep.combat.character.spells import Spell
from rollkeep.combat.gamedata.tables import ALL_RINGS
from rollkeep.combat.rules.giving import effects_of_a_spell
from rollkeep_tui.present.character.abilities import ability_in_words, attacks_a_turn
from rollkeep_tui.present.character.effects import is_a_condition, what_it_does
from rollkeep_tui.present.character.names import name_of_key
from rollkeep_tui.present.common.language import say, tr, tr_counted
from rollkeep_tui.present.common.wording import labelled, sentence


def particulars(character: Character) -> list[str]:
    """Each particular has a line. A lone weapon has none, since the character's own pools are its."""
    lines = [powers(character)]
    weapons = weapons_at_hand(character)
    if len(weapons) > 1:
        lines += [weapon_line(character, key) for key in weapons]
    lines += ability_lines(all_abilities(character))
    lines += [
        labelled(each.name, tr("{change} in round 1", change=what_it_does(each)))
        for each in masteries_of_round_1(character)
    ]
    lines += [spell_line(character, spell) for spell in character.spells.values()]
    lines.append(_spell_slots(character))
    return [line for line in lines if line]


def ability_name(ability: Ability) -> str:
    return say(ability.name) if ability.on else tr("{ability} (off)", ability=ability.name)


def ability_line(ability: Ability) -> str:
    return labelled(ability_name(ability), ability_in_words(ability))


def ability_lines(abilities: Iterable[Ability]) -> list[str]:
    """Abilities of one name that follow each other share a line, as those of a technique do."""
    return [
        labelled(name, tuple(map(ability_in_words, namesakes)))
        for name, namesakes in groupby(abilities, key=ability_name)
    ]


def talents_left_out(character: Character) -> list[str]:
    names = names_of_what_is_left_out(character)
    return [tr("Left out of the figures: {names}.", names=tuple(names))] if names else []


def weapon_line(character: Character, key: str) -> str:
    armed = wielding(character, key)
    in_force = InForce(armed)
    parts = [tr("attack {attack}, damage {damage}", attack=armed.pool("attack"), damage=armed.pool("damage"))]
    if in_force.attacks > 1:
        parts.append(attacks_a_turn(in_force.attacks))
    if in_force.weapon.ranged:
        parts.append(tr("ranged"))
    if in_force.weapon.jade:
        parts.append(tr("counts as jade"))
    return labelled(in_force.weapon.name, ", ".join(parts))


def spell_line(caster: Character, spell: Spell) -> str:
    parts = [
        f"{name_of_key(spell.ring)} {spell.level}",
        tr("{pool} at TN {tn} in one turn", pool=caster.pool(spell.name), tn=spell.tn_within_a_turn),
    ]
    if spell.damage:
        parts.append(tr("damage {damage}", damage=spell_damage(InForce(caster), spell).pool))
    if spell.raises_per_die:
        parts.append(tr_counted("+1k0 for {count} raise", "+1k0 for {count} raises", spell.raises_per_die))
    if spell.heal:
        parts.append(tr("heals by its margin"))
    if spell.jade:
        parts.append(tr("counts as jade"))
    return labelled(spell.name, ", ".join([*parts, *_whom_and_what_it_affects(caster, spell)]))


def _whom_and_what_it_affects(caster: Character, spell: Spell) -> Iterator[str]:
    if spell.targets > 1:
        yield tr_counted("{count} target", "{count} targets", spell.targets)
    if spell.tainted_only:
        yield tr("on the Tainted alone")
    if spell.caster_only:
        yield tr("on its caster")
    for effect in effects_of_a_spell(spell, caster):
        yield say(effect.name) if is_a_condition(effect) else what_it_does(effect)
    if spell.rounds:
        yield tr_counted("for {count} round", "for {count} rounds", spell.rounds)
    if isinstance(spell.resist, int):
        yield tr("unless Earth makes TN {tn}", tn=spell.resist)
    elif spell.resist:
        yield tr("unless Earth matches the caster's {ring}", ring=name_of_key(spell.resist))


def powers(character: Character) -> str:
    """A creature's powers are listed. One that has none gives nothing."""
    found = []
    if character.fear:
        found.append(tr("Fear {fear}", fear=character.fear))
    if character.fearless:
        found.append(tr("knows no Fear"))
    if character.spirit:
        found.append(tr("a spirit: half wounds without jade"))
    if character.invulnerable:
        found.append(tr("invulnerable: 1 wound at most without jade or a spell"))
    if character.mounted:
        found.append(tr("starts mounted"))
    if character.four_legs:
        found.append(tr("on four legs: a Knockdown takes 4 raises"))
    if character.huge:
        found.append(tr("huge: no Knockdown"))
    if character.jade_reduction is not None:
        found.append(tr("reduction {reduction} against jade", reduction=character.jade_reduction))
    return " ".join(map(sentence, found))


def what_follows(character: Character) -> str:
    """This says what follows from the wounds and the attacks, which are easily mistyped."""
    ranks = character.profile.wound_ranks
    first_penalty = next((index for index, (_, penalty) in enumerate(ranks) if penalty), len(ranks))
    if first_penalty:
        most, _ = ranks[first_penalty - 1]
        healthy = tr_counted("no penalty up to {count} wound", "no penalty up to {count} wounds", most)
    else:
        healthy = tr("a +{penalty} penalty even unhurt", penalty=character.penalty(0))
    if character.wound_ranks and not character.dead_at:
        end = tr("dead at {wounds}", wounds=wounds_to_drop(character))
    else:
        end = tr("Down at {wounds}", wounds=wounds_to_drop(character))
    attacks = attacks_a_turn(InForce(character).attacks)
    return sentence(tr("{healthy}; {end}; {attacks}", healthy=healthy, end=end, attacks=attacks))


def _spell_slots(caster: Character) -> str:
    rings = [ring for ring in ALL_RINGS if any(spell.ring == ring for spell in caster.spells.values())]
    if not rings:
        return ""
    slots = tuple(f"{name_of_key(ring)} {caster.trait(ring)}" for ring in rings)
    return tr("Spell slots: {slots}, then {shared} for any Ring.", slots=slots, shared=caster.void)
