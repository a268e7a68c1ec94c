"""Combat results as data."""

from collections.abc import Sequence

from rollkeep.combat import ALL_RINGS, Attack, Character, Duel, Fight, Party, Purchase
from rollkeep_tui.formats import Record
from rollkeep_tui.formats.dice import of_pool

_ROLLS = ("attack", "damage", "initiative")


def rows_of_attacks(attacks: Sequence[Attack]) -> list[Record]:
    return [each.plan._asdict() | _figures(each, "tn", "hit", "wounds", "drop") for each in attacks]


def of_attack(pair: Sequence[Character], attacks: Sequence[Attack]) -> Record:
    return {"attacker": pair[0].name, "target": pair[1].name, "plans": rows_of_attacks(attacks)}


def row_of_fight(tactics: Sequence[str], fight: Fight) -> Record:
    return {"tactics": tactics[0], "their_tactics": tactics[1]} | _figures(
        fight, "win", "lose", "undecided", "initiative", "rounds"
    )


def of_fight(pair: Sequence[Character], tactics: Sequence[str], fight: Fight) -> Record:
    wounds = [odds and odds.mean for odds in fight.wounds_of_winner]
    return {
        "fighters": [each.name for each in pair],
        **row_of_fight(tactics, fight),
        "wounds_of_winner": wounds,
        "won_by": fight.won_by,
    }


def row_of_duel(duel: Duel) -> Record:
    first, second = duel.strikes_first
    return {"strikes_first": first, "strikes_second": second} | _figures(
        duel, "kharmic", "win", "lose", "undecided"
    )


def of_duel(pair: Sequence[Character], duel: Duel) -> Record:
    figures = _figures(duel, "assessment", "strikes_first", "kharmic", "win", "lose", "undecided")
    return {"duellists": [each.name for each in pair], **figures}


def rows_of_party(members: Sequence[Character], tn: int, party: Party) -> list[Record]:
    return [
        {
            "name": member.name,
            "pool": str(pool.thrown),
            "tn": tn,
            "chance": chance,
            "all": party.all,
            "any": party.any,
        }
        for member, pool, chance in zip(members, party.pools, party.chances, strict=True)
    ]


def of_party(roll: str, members: Sequence[Character], tn: int, party: Party) -> Record:
    each = [
        {"name": member.name, "pool": of_pool(pool)}
        for member, pool in zip(members, party.pools, strict=True)
    ]
    return {"roll": roll, "tn": tn, "members": each, **_figures(party, "chances", "all", "any")}


def of_purchases(purchases: Sequence[Purchase]) -> list[Record]:
    return [
        _figures(each, "buy", "name", "cost", "chance", "gain") | {"pool": of_pool(each.pool)}
        for each in purchases
    ]


def row_of_character(character: Character) -> Record:
    return {
        "name": character.name,
        **{roll: str(character.pool(roll).thrown) for roll in _ROLLS},
        **_figures(character.profile, "armor_tn", "reduction", "void_points"),
        "most_wounds": character.most_wounds,
    }


def of_character(character: Character) -> Record:
    return (
        row_of_character(character)
        | {roll: of_pool(character.pool(roll)) for roll in _ROLLS}
        | _figures(character, "rank", "traits", "weapon", "armor", "attacks", "free_raises", "notes")
        | _figures(character.profile, "ranged", "wound_ranks")
        | {"rings": {ring: character.trait(ring) for ring in ALL_RINGS}}
        | {"skills": {name: skill._asdict() for name, skill in character.skills.items()}}
        | {"rolls": {name: of_pool(pool) for name, pool in character.rolls.items()}}
    )


def _figures(result: object, *names: str) -> Record:
    return {name: getattr(result, name) for name in names}
