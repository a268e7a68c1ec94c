"""Telling a paste that arrives as keys from what a person types.

Some terminals do not mark a paste, and nor does `tmux paste-buffer` without `-p`. Each of its letters would
then be a command.
"""

import asyncio

from textual import events
from textual.message import Message

_FEWEST_KEYS_OF_A_PASTE = 10  # more than anyone types ahead
_LONGEST_GAP_SECONDS = 0.025  # fingers are slower than this
_LONGEST_GAP_IN_A_PASTE_SECONDS = 0.1  # a long paste comes in pieces
_WAIT_AFTER_A_LONE_KEY_SECONDS = 0.003  # every key that a person types is delayed by this
# Text from a PDF may hold a form feed, and text from a terminal the escapes of its colours.
_CONTROLS_IN_TEXT = {
    "enter": "\n",
    "ctrl+j": "\n",
    "ctrl+k": "\n",
    "ctrl+l": "\n",
    "tab": "\t",
    "escape": "\x1b",
}


def text_of(key: events.Key) -> str:
    """This gives what the key would stand for in a paste, or nothing if no paste holds it."""
    if key.key in _CONTROLS_IN_TEXT:
        return _CONTROLS_IN_TEXT[key.key]
    character = key.character or ""
    return (
        character if key.is_printable or not character.isascii() else ""
    )  # a no-break space is not printable


class Burst:
    """A burst is the keys of text that arrive on each other's heels. Most hold one key."""

    def __init__(self, first: events.Key, before: "Burst | None") -> None:
        self._keys = [first]
        self._changes_of_key = 1  # a held key counts once
        self._is_open = True
        self._is_suspect = before is not None and before._runs_into(first)

    def take(self, key: events.Key) -> bool:
        """This adds a key that belongs to the burst, and says whether it did."""
        belongs = self._is_open and key.time - self._keys[-1].time <= self._longest_gap
        if belongs:
            if key.key != self._keys[-1].key:
                self._changes_of_key += 1
            self._keys.append(key)
        return belongs

    def close(self) -> None:
        self._is_open = False

    async def pause(self) -> bool:
        """This waits as long as the next key could take, and says whether there was anything to wait for."""
        is_a_lone_key = self._changes_of_key == 1 and not self._is_suspect  # a held key is one too
        patience = _WAIT_AFTER_A_LONE_KEY_SECONDS if is_a_lone_key else self._longest_gap
        now = Message().time  # a message bears the time of its making, by the clock that dates the keys
        seconds_left = self._keys[-1].time + patience - now
        if not self._is_open or seconds_left <= 0:
            return False
        await asyncio.sleep(seconds_left)
        return True

    def inputs(self) -> list[events.Key] | list[events.Paste]:
        """The burst gives one paste, or else its keys."""
        if not self._is_a_paste:
            return self._keys
        return [events.Paste("".join(map(text_of, self._keys)))]

    @property
    def _is_a_paste(self) -> bool:
        return self._changes_of_key >= _FEWEST_KEYS_OF_A_PASTE

    @property
    def _longest_gap(self) -> float:
        return _LONGEST_GAP_IN_A_PASTE_SECONDS if self._is_a_paste else _LONGEST_GAP_SECONDS

    def _runs_into(self, key: events.Key) -> bool:
        """This says whether another key came too late to be taken, but faster than fingers go."""
        last = self._keys[-1]
        return key.key != last.key and key.time - last.time <= _LONGEST_GAP_SECONDS
