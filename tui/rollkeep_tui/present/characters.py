"""Characters and their rolls, in words and tables."""

from collections.abc import Sequence

from rollkeep import odds
from rollkeep.base import name_key, printable
from rollkeep.combat import ALL_RINGS, NAMES, Character, Party, Purchase, party
from rollkeep_tui.present.dice import makes
from rollkeep_tui.present.language import say, tr
from rollkeep_tui.present.report import Report, Table
from rollkeep_tui.present.wording import change, percent, tn_label

_USUAL_TNS = range(5, 65, 5)
_KEYS: dict[str, str] = {}  # in every language spoken so far: a form may hold names from before a change


def named(key: str) -> str:
    """A trait, a skill, a weapon or a roll such as `stealth/agility`, in the language."""
    return "/".join(say(NAMES.get(name_key(part), printable(part))) for part in key.split("/"))


def roll_key(typed: str) -> str:
    """The reverse of `named`: `Discrétion/Agilité` is `stealth/agility`."""
    _KEYS.update({name_key(say(name)): key for key, name in NAMES.items()})
    return "/".join(_KEYS.get(name_key(part), part.strip()) for part in typed.split("/"))


def of_characters(characters: Sequence[Character]) -> Report:
    rows = [
        (
            each.name,
            *(say(each.pool(roll)) for roll in ("attack", "damage", "initiative")),
            *map(str, (*each.profile[:2], each.most_wounds, each.profile.void_points)),
        )
        for each in characters
    ]
    header = (
        tr("name"),
        tr("attack"),
        tr("damage"),
        tr("init."),
        tr("Armor TN"),
        tr("red."),
        tr("wounds"),
        tr("Void"),
    )
    details = [tr("{what}: {cause}", what=each.name, cause=derived(each)[1]) for each in characters]
    return Report("", [Table(header, rows, keys=characters), "\n".join(details)])


def derived(character: Character) -> list[str]:
    """All that follows from a sheet, as three sentences."""
    profile = character.profile
    pools = {roll: character.pool(roll) for roll in ("attack", "damage", "initiative")}
    rings = tuple(f"{named(ring)} {character.trait(ring)}" for ring in ALL_RINGS)
    ranks = tuple(
        f"{bound} (+{penalty})" if penalty else str(bound) for bound, penalty in profile.wound_ranks
    )
    return [
        tr(
            "Attack {attack}, damage {damage}, initiative {initiative}, "
            "Armor TN {tn}, reduction {reduction}.",
            tn=profile.armor_tn,
            reduction=profile.reduction,
            **pools,
        ),
        tr("{rings}. Wounds up to {ranks}.", rings=rings, ranks=ranks),
        *map(say, character.notes),
    ]


def party_tns(tn: int, most: int) -> list[int]:
    """The usual TNs nearest to this one, and itself."""
    return sorted(sorted({tn, *_USUAL_TNS}, key=lambda usual: abs(usual - tn))[:most])


def of_party(roll: str, members: Sequence[Character], tn: int, most_tns: int = 7) -> Report:
    found: dict[int, Party] = {each: party(roll, members, each) for each in party_tns(tn, most_tns)}
    rows = [
        (member.name, say(found[tn].pools[index]), *(percent(each.chances[index]) for each in found.values()))
        for index, member in enumerate(members)
    ]
    rows.append((tr("all succeed"), "", *(percent(each.all) for each in found.values())))
    rows.append((tr("any succeeds"), "", *(percent(each.any) for each in found.values())))
    answer = tr(
        "{roll} at TN {tn}: all succeed in {all} of tries, and at least one in {any}.",
        roll=named(roll),
        tn=tn,
        all=percent(found[tn].all),
        any=percent(found[tn].any),
    )
    return Report(
        answer, [Table((tr("name"), tr("pool"), *map(tn_label, found)), rows, keys=[*members, None, None])]
    )


def of_purchases(character: Character, roll: str, tn: int, purchases: Sequence[Purchase]) -> Report:
    now = makes(odds(character.pool(roll)), tn)
    if not purchases:
        return Report(tr("Experience buys {name} nothing for this roll.", name=character.name), [now])
    rows = [
        (
            _bought(each),
            str(each.cost),
            say(each.pool),
            percent(each.chance),
            change(each.gain),
            change(each.gain / each.cost),
        )
        for each in purchases
    ]
    answer = tr(
        "For {name}, the best buy is {buy}, for {cost} XP.",
        name=character.name,
        buy=rows[0][0],
        cost=purchases[0].cost,
    )
    return Report(
        answer,
        [Table((tr("buy"), tr("XP"), tr("pool"), tr("chance"), tr("change"), tr("per XP")), rows), now],
    )


def _bought(purchase: Purchase) -> str:
    if purchase.buy == "emphasis":
        return tr("an emphasis in {name}", name=named(purchase.name))
    return tr("a rank of {name}", name=named(purchase.name))
