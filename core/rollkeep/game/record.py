"""The match record: a match as JSON, and back. The format is described in docs/storage.md."""

import json
from functools import cache

from rollkeep.base import Document, Phrase, checked_member, read_versioned, wrong_shape
from rollkeep.errors import RecordError, RollkeepError
from rollkeep.game.board import REACH, TENTHS_IN_A_UNIT, Bar, in_units
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Move, Push, Rules
from rollkeep.game.players import Level

FORMAT = 2

_ROUNDING_ERROR = 1e-9  # another program's 0.1 + 0.2 is three tenths too


def write_record(match: Match) -> str:
    """Write a match down.

    Args:
        match: A match, over or not.

    Returns:
        Its record, as one line of JSON.
    """
    rules = {"retreat": match.rules.retreat, "late_abandon": match.rules.late_abandon}
    if match.rules.bait:
        rules["bait"] = True
    record: Document = {"format": FORMAT, "players": match.players, "rules": rules}
    computers = [{"seat": seat, "level": level} for seat, level in enumerate(match.computers) if level]
    if computers:
        record["computers"] = computers
    record["moves"] = [_written_move(move) for move in match.moves]
    return json.dumps(record, ensure_ascii=False) + "\n"


def read_record(data: str | bytes) -> Match:
    """Replay a record.

    Args:
        data: Its text, or its bytes.

    Returns:
        The match after its last move.

    Raises:
        RecordError: The record is damaged, or is newer than this version.
        IllegalMoveError: It holds a move that the rules do not allow.
    """
    try:
        record = read_versioned(data, newest=FORMAT)
        players = record.get("players")
        if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
            raise RollkeepError(Phrase('"players" must be a list of one or two names'))
        if not isinstance(record.get("moves"), list):
            raise RollkeepError(Phrase('"moves" must be a list'))
        rules = _read_rules(record.get("rules"))
        levels = _read_levels(record.get("computers"), seats=len(players))
        match = Match.start(players, rules, levels)
        moves = [_read_move(move, number) for number, move in enumerate(record["moves"], start=1)]
    except RollkeepError as error:
        raise RecordError(*error.args) from None
    return match.play(*moves)


def _written_move(move: Move) -> Document:
    if isinstance(move, Abandon):
        return {"abandon": True}
    return {"bar": move.bar, "distance": in_units(move.tenths)}


def _read_rules(rules: object) -> Rules:
    if rules is None:
        return Rules()
    if isinstance(rules, dict):
        options = {option: rules.get(option, False) for option in ("retreat", "late_abandon", "bait")}
        if all(isinstance(value, bool) for value in options.values()):
            return Rules(**options)
    raise wrong_shape("rules", '{"retreat": false, "late_abandon": true}')


def _read_levels(computers: object, seats: int) -> list[Level | None]:
    levels: list[Level | None] = [None] * seats
    if computers is None:
        return levels
    if not isinstance(computers, list) or not all(_has_a_seat(entry, seats) for entry in computers):
        raise wrong_shape("computers", '[{"seat": 1, "level": "strong"}]')
    for entry in computers:
        levels[entry["seat"]] = checked_member(Phrase('the computer\'s "level"'), entry.get("level"), Level)
    return levels


def _has_a_seat(entry: object, seats: int) -> bool:
    return isinstance(entry, dict) and type(entry.get("seat")) is int and 0 <= entry["seat"] < seats


def _read_move(move: object, number: int) -> Move:
    if isinstance(move, dict):
        is_an_abandon = move.get("abandon") is True
        is_a_push = "bar" in move
        if is_an_abandon and not is_a_push:
            return Abandon()
        if is_a_push and not is_an_abandon:
            return _read_push(move["bar"], move.get("distance"), number)
    raise RollkeepError(
        Phrase(
            "move {number} must be like {push} or {abandon}",
            number=number,
            push='{"bar": "left", "distance": 9.5}',
            abandon='{"abandon": true}',
        )
    )


def _read_push(bar: object, distance: object, number: int) -> Push:
    if type(bar) is str and type(distance) in (int, float):
        usual = _pushes_as_written().get((bar, distance))
        if usual:
            return usual
    checked_bar = checked_member(Phrase('the "bar" of move {number}', number=number), bar, Bar)
    return Push(checked_bar, _read_tenths(distance, number))


@cache
def _pushes_as_written() -> dict[tuple[str, object], Push]:
    """Pushes are kept by bar and distance. A long history holds a million, and checking each anew is slow."""
    return {(bar, in_units(tenths)): Push(bar, tenths) for bar in Bar for tenths in range(-REACH, REACH + 1)}


def _read_tenths(distance: object, number: int) -> int:
    longest = in_units(REACH)
    if isinstance(distance, bool) or not isinstance(distance, int | float) or not abs(distance) <= longest:
        raise RollkeepError(
            Phrase(
                'the "distance" of move {number} must be a number, {reach} at most either way',
                number=number,
                reach=str(longest),
            )
        )
    tenths = distance * TENTHS_IN_A_UNIT
    if abs(tenths - round(tenths)) > _ROUNDING_ERROR:
        raise RollkeepError(
            Phrase(
                'the "distance" of move {number} must be in whole tenths, not {distance}',
                number=number,
                distance=str(distance),
            )
        )
    return round(tenths)
