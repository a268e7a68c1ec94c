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
_WAIT_AFTER_A_LONE_KEY_SECONDS = 0.005  # every key that a person types is delayed by this
_WHITE_SPACE = {"enter": "\n", "ctrl+j": "\n", "tab": "\t"}


def is_text(event: events.Event) -> bool:
    """This says whether an input is a key that a paste could hold."""
    return isinstance(event, events.Key) and (event.is_printable or event.key in _WHITE_SPACE)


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
            self._changes_of_key += key.key != self._keys[-1].key
            self._keys.append(key)
        return belongs

    def close(self) -> None:
        self._is_open = False

    async def pause(self) -> bool:
        """This waits as long as the next key could take, and says whether there was anything to wait for."""
        is_a_lone_key = len(self._keys) == 1 and not self._is_suspect
        patience = _WAIT_AFTER_A_LONE_KEY_SECONDS if is_a_lone_key else self._longest_gap
        seconds_left = (
            self._keys[-1].time + patience - Message().time
        )  # a message bears the time of its making
        if not self._is_open or seconds_left <= 0:
            return False
        await asyncio.sleep(seconds_left)
        return True

    def inputs(self) -> list[events.Key] | list[events.Paste]:
        """The burst gives one paste, or else its keys."""
        if not self._is_a_paste:
            return self._keys
        return [events.Paste("".join(_WHITE_SPACE.get(key.key, key.character or "") for key in self._keys))]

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
