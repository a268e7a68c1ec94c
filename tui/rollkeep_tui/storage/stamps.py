"""Names of files that hold their date, which a plain copy of the folder keeps, unlike a file's own time."""

import os
import re
from datetime import datetime

_NAME = re.compile(
    r"""(?x)
    (?P<day> \d{4} - \d\d - \d\d ) -
    (?P<time> \d{6} (?: \. \d{6} [+-] \d{4} )? ) -    # release 1.2 wrote only the local time, to the second
    """
)


def new_stamp() -> str:
    """No two are the same, even from two copies of the app."""
    return f"{datetime.now().astimezone():%Y-%m-%d-%H%M%S.%f%z}-{os.urandom(4).hex()}"


def time_in(name: str, otherwise: float) -> float:
    """The result is in seconds since the epoch. A name that a user gave holds no time."""
    found = _NAME.match(name)
    if found is None:
        return otherwise
    try:
        return datetime.fromisoformat(f"{found['day']}T{found['time']}").timestamp()
    except (ValueError, OSError):  # there is no such day, or the system cannot count it
        return otherwise
