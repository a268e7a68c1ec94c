"""The match record: a match as JSON, and back. The format is described in docs/storage.md."""

import json
from functools import cache
from typing import Any

from rollkeep.base import Phrase, checked_member, read_versioned, wrong_shape
from rollkeep.errors import RecordError, RollkeepError
from rollkeep.game.board import REACH, Bar
from rollkeep.game.match import Match
from rollkeep.game.moves import Abandon, Move, Push, Rules
from rollkeep.game.players import Level

FORMAT = 1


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
            raise RollkeepError(Phrase('"players" must be a list of one or two names'))
        if not isinstance(moves, list):
            raise RollkeepError(Phrase('"moves" must be a list'))
        match = Match.start(
            players, _rules(record.get("rules")), _levels(record.get("computers"), len(players))
        )
        read = [_move(move, number) for number, move in enumerate(moves, 1)]
    except RollkeepError as error:
        raise RecordError(*error.args) from None
    return match.play(*read)


def _rules(rules: Any) -> Rules:
    if rules is None:
        return Rules()
    if isinstance(rules, dict):
        options = [rules.get(name, False) for name in ("retreat", "late_abandon")]
        if all(isinstance(option, bool) for option in options):
            return Rules(*options)
    raise wrong_shape("rules", '{"retreat": false, "late_abandon": true}')


def _levels(computers: Any, seats: int) -> list[Level | None]:
    levels: list[Level | None] = [None] * seats
    if computers is None:
        return levels
    if not isinstance(computers, list) or not all(
        isinstance(entry, dict) and type(entry.get("seat")) is int and 0 <= entry["seat"] < seats
        for entry in computers
    ):
        raise wrong_shape("computers", '[{"seat": 1, "level": "strong"}]')
    for entry in computers:
        levels[entry["seat"]] = checked_member(Phrase('the computer\'s "level"'), entry.get("level"), Level)
    return levels


def _move(move: Any, number: int) -> Move:
    if not isinstance(move, dict) or (move.get("abandon") is True) == ("bar" in move):
        raise RollkeepError(
            Phrase(
                "move {number} must be like {push} or {abandon}",
                number=number,
                push='{"bar": "left", "distance": 9.5}',
                abandon='{"abandon": true}',
            )
        )
    if "bar" not in move:
        return Abandon()
    bar, distance = move["bar"], move.get("distance")
    if type(bar) is str and type(distance) in (int, float) and (push := _usual_pushes().get((bar, distance))):
        return push
    return Push(
        checked_member(Phrase('the "bar" of move {number}', number=number), bar, Bar),
        _tenths(distance, number),
    )


@cache
def _usual_pushes() -> dict[tuple[str, object], Push]:
    """Each as `write_record` writes it. A long history holds a million, and checking one anew is slow."""
    return {(bar, tenths / 10): Push(bar, tenths) for bar in Bar for tenths in range(-REACH, REACH + 1)}


def _tenths(distance: Any, number: int) -> int:
    if type(distance) not in (int, float) or not abs(distance) <= REACH / 10:
        raise RollkeepError(
            Phrase(
                'the "distance" of move {number} must be a number, {reach} at most either way',
                number=number,
                reach=str(REACH / 10),
            )
        )
    tenths: int = round(distance * 10)
    if abs(distance * 10 - tenths) > 1e-9:  # another program's 0.1 + 0.2 is three tenths too
        raise RollkeepError(
            Phrase(
                'the "distance" of move {number} must be in whole tenths, not {distance}',
                number=number,
                distance=str(distance),
            )
        )
    return tenths
