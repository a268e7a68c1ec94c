"""What every part needs: sentences, typed text, checks of arguments, versioned documents."""

from rollkeep.base.checks import (
    checked_between,
    checked_flag,
    checked_instance,
    checked_member,
    checked_whole,
)
from rollkeep.base.frozen import FrozenDict, set_fields
from rollkeep.base.phrase import Phrase, PhraseFormatter
from rollkeep.base.text import LONGEST_NAME, fold, name_key, printable, quote, read_whole, tidy_name
from rollkeep.base.text_files import require_plain_text, text_of
from rollkeep.base.versioned import (
    LARGEST_DOCUMENT,
    MEGABYTE,
    TOO_LONG_OR_DEEP,
    Document,
    read_versioned,
    require_format,
    wrong_shape,
)

__all__ = [
    "LARGEST_DOCUMENT",
    "LONGEST_NAME",
    "MEGABYTE",
    "TOO_LONG_OR_DEEP",
    "Document",
    "FrozenDict",
    "Phrase",
    "PhraseFormatter",
    "checked_between",
    "checked_flag",
    "checked_instance",
    "checked_member",
    "checked_whole",
    "fold",
    "name_key",
    "printable",
    "quote",
    "read_versioned",
    "read_whole",
    "require_format",
    "require_plain_text",
    "set_fields",
    "text_of",
    "tidy_name",
    "wrong_shape",
]
