"""The match record: a match as JSON, and back. The format is described in docs/storage.md."""

import json
from enum import StrEnum
from typing import Any, TypeVar

from rollkeep.errors import RecordError, RollkeepError
from rollkeep.game.board import REACH, Bar
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Move, Push, Rules
from rollkeep.game.players import Level
from rollkeep.versioned import read_versioned

FORMAT = 1

_Choice = TypeVar("_Choice", bound=StrEnum)


def write_record(match: Match) -> str:
    """The record of a match."""
    record: dict[str, object] = {
        "format": FORMAT,
        "players": match.players,
        "rules": {"retreat": match.rules.retreat, "late_abandon": match.rules.late_abandon},
    }
    if computers := [{"seat": seat, "level": level} for seat, level in enumerate(match.computers) if level]:
        record["computers"] = computers
    record["moves"] = [
        {"bar": move.bar, "distance": move.tenths / 10} if isinstance(move, Push) else {"abandon": True}
        for move in match.moves
    ]
    return json.dumps(record, ensure_ascii=False) + "\n"


def read_record(data: str | bytes) -> Match:
    """Replay a record. Raises `RecordError` if it is damaged or newer, `IllegalMoveError` if it cheats."""
    try:
        record = read_versioned(data, FORMAT)
        players, moves = record.get("players"), record.get("moves")
        if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
            raise RollkeepError('"players" must be a list of one or two names')
        if not isinstance(moves, list):
            raise RollkeepError('"moves" must be a list')
        match = Match.start(
            players, _rules(record.get("rules")), _levels(record.get("computers"), len(players))
        )
        read = [_move(move, number) for number, move in enumerate(moves, 1)]
    except RollkeepError as error:
        raise RecordError(str(error)) from None
    return match.play(*read)


def _rules(rules: Any) -> Rules:
    if rules is None:
        return Rules()
    if isinstance(rules, dict):
        options = [rules.get(name, False) for name in ("retreat", "late_abandon")]
        if all(isinstance(option, bool) for option in options):
            return Rules(*options)
    raise RollkeepError('"rules" must be like {"retreat": false, "late_abandon": true}')


def _levels(computers: Any, seats: int) -> list[Level | None]:
    levels: list[Level | None] = [None] * seats
    if computers is None:
        return levels
    if not isinstance(computers, list) or not all(
        isinstance(entry, dict) and type(entry.get("seat")) is int and 0 <= entry["seat"] < seats
        for entry in computers
    ):
        raise RollkeepError('"computers" must be like [{"seat": 1, "level": "strong"}]')
    for entry in computers:
        levels[entry["seat"]] = _choice(Level, entry.get("level"), 'the computer\'s "level"')
    return levels


def _move(move: Any, number: int) -> Move:
    if not isinstance(move, dict) or (move.get("abandon") is True) == ("bar" in move):
        raise RollkeepError(
            f'move {number} must be like {{"bar": "left", "distance": 9.5}} or {{"abandon": true}}'
        )
    if "bar" not in move:
        return Abandon()
    bar = _choice(Bar, move["bar"], f'the "bar" of move {number}')
    return Push(bar, _tenths(move.get("distance"), f'the "distance" of move {number}'))


def _tenths(distance: Any, what: str) -> int:
    if type(distance) not in (int, float) or not abs(distance) <= REACH / 10:
        raise RollkeepError(f"{what} must be a number, {REACH / 10} at most either way")
    tenths: int = round(distance * 10)
    if abs(distance * 10 - tenths) > 1e-9:  # another program's 0.1 + 0.2 is three tenths too
        raise RollkeepError(f"{what} must be in whole tenths, not {distance}")
    return tenths


def _choice(kind: type[_Choice], value: Any, what: str) -> _Choice:
    try:
        return kind(str(value).strip().lower())
    except ValueError:
        raise RollkeepError(f"{what} must be one of: {', '.join(kind)}") from None
