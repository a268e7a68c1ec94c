import importlib
import os
import sys

PARTS = [
    "exact",
    "simulation",
    "effects",
    "memory",
    "fight",
    "encounter",
    "start",
    "response",
    "crowded",
    "mouse",
    "opponent",
]


def main():
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the app does
    chosen = sys.argv[1:] or PARTS
    if unknown := set(chosen) - set(PARTS):
        sys.exit(f"no benchmark is named {', '.join(unknown)}; choose from: {' '.join(PARTS)}")
    for part in chosen:
        print(f"\n## {part}", flush=True)
        importlib.import_module(f"tests.benchmarks.{part}").main()


if __name__ == "__main__":
    main()
