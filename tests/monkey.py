"""Seeded random input for the real app in a pseudo-terminal.

`make monkey` gives 50 long runs; SEEDS="3 7" picks.
"""

import os
import signal
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from tests.terminal import KEYS, ROLLKEEP, Terminal

LONG_RUN = 150
OPENINGS = [
    [],
    ["game"],
    ["game", "--players", "A", "B"],
    ["game", "--players", "A"],
    ["--lang", "fr"],
    ["game", "--players", "A", "B", "--bait"],
]
SIZES = [(80, 24), (80, 24), (80, 22), (140, 45), (200, 60), (40, 10), (3, 2)]

_LEAVES_THE_SCREEN = "\x1b[?1049l"
_SCREENS = [KEYS[name] for name in ("f1", "f2", "f3", "f4", "f4", "f5", "f5", "ctrl+p")]
_MOVING = [
    KEYS[name] for name in ("up", "down", "left", "right", "tab", "shift+tab", "enter", "enter", "escape")
]
# No slash: typed into Export, it would name a file outside the run's folder.
_TYPED = [*"1234567abcdefghijlmnoprstuvwxyz+-? ", "\x7f", "\x15", "\x03", "\x1b[3~", "\x1b[F"]
_TEXTS = [
    "10k5x3",
    "12k4 luck tn 30",
    "6kl3 once",
    "9999",
    "33 21\r",
    "gob 6\r",
    "[b]侍",
    "français\r",
    "theme\r",
    "\x1b[200~!r 5k3 # \x07[b\x1b[201~",
    "\x1b[200~Imp\rAttack: Bite 5k3 or Tail 4k2\rDamage: 4k2\rFear 2. [b]Huge\x1b[201~",
]
_GARBLED = [
    b"\xe9",
    b"\x1b[MC\x84*",
    b"\xff\xfe",
    b"\x1b[<0;;M",
    b"\x1b[99999999999u",
    b"\x1b[57413u",
    b"\x1b[I",
    b"\x1b[O",
]


def some_input(random, size):
    kind = random.random()
    if kind < 0.25:
        button = random.choice([0, 0, 0, 0, 2, 35, 64, 65])  # also a move, and the wheel
        place = f"\x1b[<{button};{random.randint(1, size[0])};{random.randint(1, size[1])}"
        return f"{place}M{place}m".encode()
    if kind > 0.98:
        return random.choice(_GARBLED)
    return random.choice(random.choices([_SCREENS, _MOVING, _TYPED, _TEXTS], [4, 35, 32, 3])[0]).encode()


def run(seed, bursts, folder):
    """What went wrong, or None. A signal ends the run, unless the monkey has found Quit in the palette."""
    random, size = Random(seed), SIZES[0]
    with Terminal([*ROLLKEEP, *OPENINGS[seed % len(OPENINGS)]], Path(folder, "home"), cwd=folder) as terminal:
        terminal.wait_for("F4")
        for _ in range(bursts):
            if random.random() < 0.02:
                terminal.resize(size := random.choice(SIZES))
            inputs = [
                some_input(random, size) * random.choice([1, 1, 1, 2, 3]) for _ in range(random.randint(1, 4))
            ]
            terminal.send(b"".join(inputs))
            terminal.drain(random.choice([0, 0.02, 0.1, 0.3]))
            if terminal.process.poll() is not None:
                break
        terminal.settle()  # or the signal would drop the inputs that still wait
        if _LEAVES_THE_SCREEN not in terminal.output:
            terminal.process.send_signal(signal.SIGTERM)
        status = terminal.finish()
        return (
            None
            if status in (0, 128 + signal.SIGTERM)
            else f"seed {seed}, status {status}:\n{terminal.output[-3000:]}"
        )


def long_run(seed):
    with tempfile.TemporaryDirectory() as folder:
        problem = run(seed, LONG_RUN, folder)
    print(problem or f"seed {seed}: no crash", flush=True)
    return problem


if __name__ == "__main__":
    with ThreadPoolExecutor(2 * os.cpu_count()) as executor:
        sys.exit(any(list(executor.map(long_run, list(map(int, sys.argv[1:])) or range(50)))))
