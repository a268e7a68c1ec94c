"""The text in a file that a person saved."""

from rollkeep.base.phrase import Phrase
from rollkeep.errors import RollkeepError

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # nearly any bytes are valid Windows-1252, so it comes last
_ANY_MESS = 1000.0  # a name may look like a mess in the very encoding that it was saved in
_OTHER_KINDS_OF_FILE = {
    b"%PDF-": Phrase("it is a PDF; copy its text, then paste that or save it as plain text"),
    b"{\\rtf": Phrase("it is an RTF file; save it as plain text"),
    b"PK\x03\x04": Phrase("it is an office document or an archive; save it as plain text"),
}


def require_plain_text(data: bytes) -> None:
    """This raises a `RollkeepError` that names the kind of file, if it is one that people take for text."""
    for signature, refusal in _OTHER_KINDS_OF_FILE.items():
        if data.startswith(signature):
            raise RollkeepError(refusal)


def text_of(data: bytes) -> str:
    """The text comes without its byte-order mark. This raises `RollkeepError` if the bytes are no text."""
    from charset_normalizer import from_bytes  # late: it is slow to load, and most commands read no file

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=_ANY_MESS, preemptive_behaviour=False)
    if not readings:
        raise RollkeepError(Phrase("it is not text in UTF-8, UTF-16 or Windows-1252"))
    return str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))
