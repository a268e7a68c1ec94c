"""A real process in a pseudo-terminal, for what the pilot cannot show."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from codecs import getincrementaldecoder

PATIENCE = 60
ROLLKEEP = [sys.executable, "-m", "rollkeep_tui"]
KEYS = {
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "tab": "\t", "shift+tab": "\x1b[Z",
    "enter": "\r", "escape": "\x1b[27u", "f1": "\x1bOP", "f2": "\x1bOQ", "f3": "\x1bOR", "f4": "\x1bOS",
    "f5": "\x1b[15~", "f12": "\x1b[24~", "ctrl+p": "\x10", "ctrl+q": "\x11",
}  # fmt: skip


LARGEST_SAMPLE = KEYS["tab"] * 6 + KEYS["right"] * 3
"""These keys ask the first screen for 100,000,000 rolls."""


class Terminal:
    def __init__(self, command, home, size=(80, 24), cwd=None, **variables):
        self._ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        inherited = {
            key: value
            for key, value in os.environ.items()
            if key not in ("COLUMNS", "LINES", "NO_COLOR", "TEXTUAL_ANIMATIONS")
        }
        ours = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "ROLLKEEP_HOME": str(home)}
        self.process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            cwd=cwd,
            env=inherited | ours | variables,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
        )
        os.close(theirs)
        self._decoder = getincrementaldecoder("utf-8")("replace")
        self._written = []
        self._closed = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)

    @property
    def output(self):
        return "".join(self._written)

    def send(self, keys):
        os.write(self._ours, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, size):
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.process.send_signal(signal.SIGWINCH)

    def suspend(self):
        """Read on meanwhile, as a real terminal does: the app stops only once all its output is taken."""
        self.process.send_signal(signal.SIGTSTP)
        deadline = time.monotonic() + PATIENCE
        while not self._has_just_stopped():
            assert time.monotonic() < deadline, "the process never stopped"
            self.drain(0.05)

    def _has_just_stopped(self):
        _, status = os.waitpid(self.process.pid, os.WUNTRACED | os.WNOHANG)
        return os.WIFSTOPPED(status)

    def close_window(self):
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nothing, self._ours)  # which closes our end, and leaves `__exit__` something to close
        os.close(nothing)

    def settle(self):
        """Until nothing has been written for a while; a long simulation may never let that happen."""
        for _ in range(150):
            if not self.drain(0.7):
                return

    def drain(self, seconds):
        """What is written in the next `seconds`."""
        return self._read_until(lambda _: False, seconds)

    def wait_for(self, text, times=1, since_start=False):
        """What is written until `text` has come."""
        earlier = self.output if since_start else ""
        new = self._read_until(lambda new: (earlier + new).count(text) >= times, PATIENCE)
        assert (earlier + new).count(text) >= times, f"{text!r} never came in {new[-2000:]!r}"
        return new

    def finish(self):
        """Read to the end, and give the exit status; None if the process hangs."""
        self.drain(PATIENCE)
        return self.process.wait(PATIENCE) if self._closed else None

    def _read_until(self, enough, seconds):
        new, deadline = "", time.monotonic() + seconds
        while not (enough(new) or self._closed) and (left := deadline - time.monotonic()) > 0:
            if select.select([self._ours], [], [], left)[0]:
                try:
                    data = os.read(self._ours, 1 << 16)
                except OSError:  # how Linux says that the process has gone
                    data = b""
                self._closed = not data
                new += self._decoder.decode(data)
        self._written.append(new)
        return new
