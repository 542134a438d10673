"""Times saving with records for 5,000 levels: python -m tools.bench_saves [FOLDER]

The files go in a scratch folder inside FOLDER, so that a slow disk can be tried.
"""

import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from frix_collection.storage import CATCH_UP_TICKS, Storage
from frix_collection.storage.pack_stores import FolderPacks
from frix_collection.storage.stores import Folder

RECORDS = 5000
UNFINISHED_LEVELS = 500
SOLUTION_MOVES = 250
ROUNDS = 30


def open_storage(home: Path) -> Storage:
    return Storage(Folder(home), FolderPacks(Folder(home)))


def fill(storage: Storage) -> None:
    """Every fourth level has a second solution, with fewer pushes."""
    random = Random(1)
    for number in range(RECORDS):
        key = f"{random.getrandbits(64):016x}"
        moves = "".join(random.choices("lurdlurdLURD", k=SOLUTION_MOVES))
        storage.saved.records.add_win(key, moves)
        if number % 4 == 0:
            storage.saved.records.add_win(key, moves.lower() + "R")
        if number < UNFINISHED_LEVELS:
            storage.saved.remember(f"level:{key}", {"history": moves})
    storage.flush()


def report(
    name: str, action: Callable[[], object], before: Callable[[], object] = lambda: None
) -> None:
    processor, elapsed = [], []
    for _ in range(ROUNDS):
        before()
        began = time.process_time(), time.perf_counter()
        action()
        processor.append(1000 * (time.process_time() - began[0]))
        elapsed.append(1000 * (time.perf_counter() - began[1]))
    figures = (median(processor), max(processor), median(elapsed), max(elapsed))
    print(f"{name:34}", *(f"{figure:8.1f}" for figure in figures))


def measure(home: Path) -> None:
    fill(open_storage(home))
    ours, theirs = open_storage(home), open_storage(home)
    numbers = count()

    def win(storage: Storage) -> None:
        storage.saved.records.add_win(f"{next(numbers):016x}", "rR" * SOLUTION_MOVES)
        storage.tick()

    def move(storage: Storage) -> None:
        storage.saved.remember("arcade", {"clock": next(numbers)}, at_once=True)
        storage.tick()

    def mute() -> None:
        ours.saved.options = ours.saved.options._replace(muted=not ours.saved.options.muted)
        ours.tick()

    print(f"save.json is {(home / 'save.json').stat().st_size / 1e6:.1f} MB")
    print(f"{'ms':34} {'processor':>17} {'elapsed':>17}")
    print(" " * 34, *(f"{heading:>8}" for heading in ["median", "worst"] * 2))
    report("open", lambda: open_storage(home))
    report("progress", lambda: move(ours))
    report(
        "half a second with nothing to save", lambda: [ours.tick() for _ in range(CATCH_UP_TICKS)]
    )
    report("option", mute)
    report("win", lambda: win(ours))
    report("progress, after another copy's", lambda: move(ours), lambda: move(theirs))
    report("win, after another copy's", lambda: win(ours), lambda: win(theirs))


if __name__ == "__main__":
    with TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as scratch:
        measure(Path(scratch))
