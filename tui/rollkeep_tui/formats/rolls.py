"""Single rolls and the roll log as data."""

from collections.abc import Sequence
from datetime import datetime

from rollkeep import Roll
from rollkeep.dice.table_dice import as_typed
from rollkeep_tui.formats import Record
from rollkeep_tui.formats.dice import pool_and_notes_json

LOG_COLUMNS = ("when", "label", "pool", "dice", "total", "tn", "success")


def roll_json(roll: Roll, tn: int | None, seed: int | None, notes: Sequence[str]) -> Record:
    return {**_roll_at_tn(roll, tn, notes), "seed": seed}


def logged_roll_json(when: datetime, label: str, roll: Roll, tn: int | None) -> Record:
    return {"when": when.isoformat(), "label": label, **_roll_at_tn(roll, tn, notes=())}


def logged_roll_row(when: datetime, label: str, roll: Roll, tn: int | None) -> Record:
    return {
        "when": when.isoformat(),
        "label": label,
        "pool": str(roll.pool.thrown),
        "dice": as_typed(roll),
        "total": roll.total,
        "tn": tn,
        "success": None if tn is None else roll.makes(tn),
    }


def _roll_at_tn(roll: Roll, tn: int | None, notes: Sequence[str]) -> Record:
    record = pool_and_notes_json(roll.pool, notes) | _dice_and_total(roll)
    if roll.other:
        record["other"] = _dice_and_total(roll.other)
    if tn is not None:
        record["tn"] = tn
        record["success"] = roll.makes(tn)
    return record


def _dice_and_total(roll: Roll) -> Record:
    dice = [
        {"faces": die.faces, "total": die.total, "kept": die.kept, "rerolled": die.rerolled}
        for die in roll.dice
    ]
    return {"dice": dice, "total": roll.total}
