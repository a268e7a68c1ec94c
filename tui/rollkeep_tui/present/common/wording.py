"""How figures, names and mistakes are written."""

import errno
import math
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path

from rollkeep import NotationError
from rollkeep.base import LONGEST_NAME, Phrase, printable
from rollkeep.probability import PRECISION
from rollkeep_tui.present.common.language import say, tr, tr_counted

LEAST_CHANGE_SHOWN = 0.0005
"""A smaller change of a chance would be written as 0.0%."""

_MOST_FILES_NAMED = 3
_SYSTEM_ERRORS = {
    errno.ENOENT: Phrase("No such file or directory"),
    errno.EACCES: Phrase("Permission denied"),
    errno.EPERM: Phrase("Operation not permitted"),
    errno.EISDIR: Phrase("Is a directory"),
    errno.ENOTDIR: Phrase("Not a directory"),
    errno.EEXIST: Phrase("File exists"),
    errno.ENOSPC: Phrase("No space left on device"),
    errno.EROFS: Phrase("Read-only file system"),
    errno.ENAMETOOLONG: Phrase("File name too long"),
    errno.EBADF: Phrase("Bad file descriptor"),
}


def percent(chance: float, decimals: int = 1) -> str:
    """A chance is never rounded to 0% or 100% unless it is impossible or certain."""
    rounded = round(100 * chance, decimals)
    least = 10.0**-decimals
    spec = f".{decimals}f"
    if chance in (0, 1):
        return with_percent_sign(say(rounded, ".0f"))
    if rounded < least:
        return with_percent_sign("<" + say(least, spec))
    if rounded >= 100:
        return with_percent_sign(">" + say(100 - least, spec))
    return with_percent_sign(say(rounded, spec))


def with_percent_sign(figure: str) -> str:
    return tr("{figure}%", figure=figure)


def change(by: float) -> str:
    """This says how far a chance moves, out of 100."""
    if abs(by) >= LEAST_CHANGE_SHOWN:
        return with_percent_sign(say(100 * by, "+.1f"))
    if abs(by) > PRECISION:
        return with_percent_sign("<" + say(0.1))
    return with_percent_sign("0")


def margin(amount: float) -> str:
    """A margin of error is rounded up, so that it never claims too much. No margin gives no text."""
    if not amount:
        return ""
    decimals = 1 if amount >= 1 else 2
    rounded_up = math.ceil(amount * 10**decimals) / 10**decimals
    return "±" + say(rounded_up, f".{decimals}f")


def tick_box(is_ticked: bool) -> str:
    return "[✔]" if is_ticked else "[ ]"


def date_and_time(when: datetime) -> str:
    return f"{when:%Y-%m-%d %H:%M}"


def tn_label(tn: int) -> str:
    return tr("TN {tn}", tn=tn)


def labelled(label: object, text: object) -> str:
    """The language's colon goes between the label and the text."""
    return tr("{what}: {cause}", what=label, cause=text)


def sentence(message: object) -> str:
    """The message gets a capital and a full stop."""
    text = say(message)
    if not text.endswith((".", "?")):
        text += "."
    return text[:1].upper() + text[1:]


def cause(error: Exception) -> object:
    """This gives what to `say` of an error. The system's usual errors are translated."""
    if isinstance(error, OSError):
        return _SYSTEM_ERRORS.get(error.errno or 0) or error.strerror
    return error


def file_problem(path: Path | str, error: Exception) -> Phrase:
    return Phrase("{what}: {cause}", what=printable(str(path)), cause=cause(error))


def cannot_save(folder: Path, error: OSError) -> Phrase:
    return Phrase("cannot save in {problem}", problem=file_problem(folder, error))


def cannot_open(path: Path, error: Exception) -> str:
    return tr("Cannot open {problem}. The file is left as it is.", problem=file_problem(path, error))


def cannot_open_sheets(problems: Mapping[Path, Exception]) -> list[str]:
    """Each file gets a notice, or all get one if they are many."""
    if len(problems) <= _MOST_FILES_NAMED:
        return [cannot_open(path, error) for path, error in problems.items()]
    return [
        tr(
            "{count:,} sheets cannot be opened. The Characters tab of the Fight screen says why.",
            count=len(problems),
        )
    ]


def with_who_is_missing(answer: str, unreadable_files: Sequence[str]) -> str:
    """An answer for a party is only as good as the party is whole."""
    if not unreadable_files:
        return answer
    names = [printable(name) for name in unreadable_files[:_MOST_FILES_NAMED]]
    if len(unreadable_files) > len(names):
        names.append("…")
    missing = tr_counted(
        "Left out, as its sheet cannot be read: {files}.",
        "Left out, as {count:,} sheets cannot be read: {files}.",
        len(unreadable_files),
        files=tuple(names),
    )
    return f"{answer}\n{missing}"


def width_of(text: str) -> int:
    """A text's width is counted in the cells of a terminal."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # late: most commands never print anything else

    return cell_len(text)


def clip(text: str, most: int = LONGEST_NAME) -> str:
    """The text keeps so many cells at most, with a mark if it is cut."""
    if width_of(text) <= most:
        return text
    from rich.cells import set_cell_size

    return set_cell_size(text, max(0, most - 1)).rstrip() + "…"


def point_at(error: NotationError, reach: int = 20) -> tuple[str, str]:
    """This gives the text within `reach` characters of a mistake, and a line with a caret under the place."""
    start = max(0, error.position - reach)
    end = error.position + reach
    before = printable(error.text[start : error.position])
    after = printable(error.text[error.position : end])
    if start > 0:
        before = "…" + before
    if end < len(error.text):
        after += "…"
    return before + after, " " * width_of(before) + "^"
