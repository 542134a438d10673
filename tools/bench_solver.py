"""Measures the solver in processor time: `python -m tools.bench_solver [PACKS] [--only PART]`."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import inf
from pathlib import Path
from random import Random
from statistics import mean, median
from time import process_time

from frix_collection.assets import LEVELS
from frix_collection.core.work import Work, finish
from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.replay import play
from frix_collection.faceblock.solver import Answer, Verdict, stuck_boxes
from frix_collection.faceblock.solver.hints import Adviser, Lost, NextPush
from frix_collection.faceblock.solver.routes import walk_to
from frix_collection.faceblock.solver.searching import search

from .solver_bench.baseline import breadth_first
from .solver_bench.positions import huge_boards, strayed
from .solver_bench.timing import steps_of, timed

PACKS = {
    "Microban I": "microban1.txt",
    "Microban IV": "microban4_crlf.txt",
    "Sasquatch": "sasquatch1.xsb",
    "Boxoban hard 003": "boxoban_hard_003.txt",
}
STRAYS_PER_LEVEL = 6
HINTS_PER_LEVEL = 20
PAUSES_SECONDS = 40
MOST_NAMED = 30

Solver = Callable[[Position], Work[Answer]]


def levels_in(path: Path) -> Sequence[Level]:
    return read_pack(path.read_bytes()).levels


def built_in_levels() -> list[Level]:
    return [level for path in sorted(LEVELS.rglob("*.sok")) for level in levels_in(path)]


def count_solved(solver: Solver, name: str, path: Path, limits: Sequence[float]) -> None:
    runs = [timed(solver(level.start()), limits[-1]) for level in levels_in(path)]
    times = [time if answer and answer.solution else inf for answer, time in runs]
    counts = (f"{sum(time <= limit for time in times)} within {limit:g} s" for limit in limits)
    print(f"{name}: of {len(runs)},", ", ".join(counts))
    missed = [number for number, time in enumerate(times, 1) if time > limits[-1]]
    if 0 < len(missed) <= MOST_NAMED:
        print("  not solved:", *missed, flush=True)


def small_packs(solver: Solver, folder: Path) -> None:
    for name, file in PACKS.items():
        if name != "Sasquatch":
            count_solved(solver, name, folder / file, (0.1, 1))


def large_pack(path: Path) -> None:
    count_solved(search, path.name, path, (0.1, 1, 3, 10))


def middles(folder: Path) -> None:
    dice, runs = Random(1), []
    for level in levels_in(folder / PACKS["Microban I"]):
        answer, _ = timed(search(level.start()), 3)
        if answer is None or answer.solution is None:
            continue
        for _ in range(STRAYS_PER_LEVEL):
            trail = strayed(level.start(), answer.solution, dice.randint(1, 4), dice)
            runs.append(timed(search(trail[-1]), 1))
    verdicts = [answer.verdict for answer, time in runs if answer and time <= 1]
    won, lost = verdicts.count(Verdict.SOLVED), verdicts.count(Verdict.IMPOSSIBLE)
    print(f"of {len(runs)}, {won + lost} decided within 1 s: {won} solved, {lost} impossible")


def optimal(folder: Path) -> None:
    levels = [level for level in levels_in(folder / PACKS["Microban I"]) if level.boxes <= 5]
    for name, chosen in ("Microban I, up to 5 boxes", levels), ("built in", built_in_levels()):
        runs = [timed(search(level.start(), optimal=True), 1) for level in chosen]
        solved = sum(answer is not None and time <= 1 for answer, time in runs)
        middle = median(time for _, time in runs) * 1000
        print(f"{name}: of {len(runs)}, {solved} within 1 s; median {middle:.0f} ms")


def hints(_folder: Path) -> None:
    dice, times, detours, refused = Random(1), [], [], 0
    for level in built_in_levels():
        par = level.solutions[0]
        for _ in range(HINTS_PER_LEVEL):
            trail = strayed(level.start(), par, dice.randint(1, 8), dice)
            advice, time = timed(Adviser(trail[0], level.solutions).advise(trail), 1.2)
            times.append(time * 1000)
            refused += not isinstance(advice, NextPush | Lost)
        detours.append(hinted_moves(level.start()) / len(par))
    print(f"{len(times)} hints: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
    print(f"{refused} unanswered; with no stored solution, {mean(detours):.2f} times par's moves")


def hinted_moves(position: Position) -> int:
    adviser, moves = Adviser(position), 0
    while isinstance(advice := finish(adviser.advise([position])), NextPush) and advice.moves:
        position, moves = play(position, advice.moves) or position, moves + len(advice.moves)
    return moves


def hard_level(folder: Path) -> Position:
    return max(levels_in(folder / PACKS["Sasquatch"]), key=lambda level: level.boxes).start()


def pauses(folder: Path) -> None:
    import resource  # Windows has none, and can still run the other parts.

    boards = {"Sasquatch, most boxes": hard_level(folder), **huge_boards()}
    for (name, position), fewest in product(boards.items(), (False, True)):
        answer, seconds, longest, long = steps_of(search(position, fewest), PAUSES_SECONDS)
        print(
            f"{name}{', optimal' * fewest}: {answer.verdict.value if answer else 'abandoned'}"
            f" after {seconds:.1f} s; {long} steps over 1 ms, longest {longest * 1000:.1f} ms",
            flush=True,
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak of the whole process: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")


def dropping(folder: Path) -> None:
    for seconds in 1, 10:
        work = search(hard_level(folder))
        timed(work, seconds)
        began = process_time()
        work.close()
        print(f"dropped at once after {seconds} s: {(process_time() - began) * 1000:.1f} ms")


def plain_calls(folder: Path) -> None:
    for name, position in {"Sasquatch, most boxes": hard_level(folder), **huge_boards()}.items():
        far = max(position.room.pads)
        calls = stuck_boxes, stuck_boxes, partial(walk_to, cell=far)
        times = []
        for call in calls:
            began = process_time()
            call(position)
            times.append((process_time() - began) * 1000)
        print("{}: stuck_boxes {:.2f} ms, then {:.2f} ms; far walk {:.1f} ms".format(name, *times))


PARTS: dict[str, Callable[[Path], None]] = {
    "ours": partial(small_packs, search),
    "large": lambda folder: large_pack(folder / PACKS["Sasquatch"]),
    "baseline": partial(small_packs, breadth_first),
    "middles": middles,
    "optimal": optimal,
    "hints": hints,
    "pauses": pauses,
    "dropping": dropping,
    "calls": plain_calls,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="?", type=Path, default=Path("../shared/packs"))
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    parser.add_argument("--pack", type=Path, help="only count this file's levels solved in 10 s")
    arguments = parser.parse_args()
    if arguments.pack:
        if not arguments.pack.is_file():
            parser.error(f"{arguments.pack} is not a file")
        large_pack(arguments.pack)
        return
    if missing := [file for file in PACKS.values() if not (arguments.packs / file).is_file()]:
        parser.error(f"{arguments.packs} lacks {', '.join(missing)}")
    for part in arguments.only:
        print(f"-- {part}", flush=True)
        PARTS[part](arguments.packs)


if __name__ == "__main__":
    main()
