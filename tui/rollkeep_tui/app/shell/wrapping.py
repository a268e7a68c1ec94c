"""Keeping a line from breaking at a no-break space, such as French puts before % and a colon."""

import re

import rich._wrap

# Textual's Markdown turns no-break spaces into plain ones, so those are also known by their neighbours.
_WORD = re.compile(
    r"""(?x)
    \s*
    (?: \S | \N{NO-BREAK SPACE} | [ ] (?= [%:;?!»] ) | (?<= « ) [ ] )+
    \s*
    """
)


def respect_no_break_spaces() -> None:
    """Textual wraps with Rich, to which every kind of space ends a word. It has no setting for that."""
    rich._wrap.re_word = _WORD
