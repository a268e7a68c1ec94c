"""What every part needs: sentences, typed text, checks of arguments, versioned documents."""

from rollkeep.base.checks import flag, instance, member, set_fields, whole, whole_between
from rollkeep.base.phrase import Phrase, PhraseFormatter
from rollkeep.base.text import LONGEST_NAME, fold, name_key, printable, quote, read_whole, tidy_name
from rollkeep.base.versioned import LARGEST_DOCUMENT, NOT_UTF8, read_versioned, require_format, unlike

__all__ = [
    "LARGEST_DOCUMENT",
    "LONGEST_NAME",
    "NOT_UTF8",
    "Phrase",
    "PhraseFormatter",
    "flag",
    "fold",
    "instance",
    "member",
    "name_key",
    "printable",
    "quote",
    "read_versioned",
    "read_whole",
    "require_format",
    "set_fields",
    "tidy_name",
    "unlike",
    "whole",
    "whole_between",
]
