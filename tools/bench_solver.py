"""Measures the solver in processor time: `python -m tools.bench_solver [PACKS] [--only PART]`."""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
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
from frix_collection.faceblock.solver import Answer, Verdict, search, stuck_boxes
from frix_collection.faceblock.solver.hints import Adviser, Lost, NextPush
from frix_collection.faceblock.solver.routes import walk_to

from .solver_bench.baseline import breadth_first
from .solver_bench.positions import huge_boards, strayed
from .solver_bench.timing import gaps, timed

PACKS = {
    "Microban I": "microban1.txt",
    "Microban IV": "microban4_crlf.txt",
    "Sasquatch": "sasquatch1.xsb",
    "Boxoban hard 003": "boxoban_hard_003.txt",
}
STRAYS_PER_LEVEL = 6
HINTS_PER_LEVEL = 20
LONG_ENOUGH_TO_FILL_MEMORY = 40


def levels_in(path: Path) -> Sequence[Level]:
    return read_pack(path.read_bytes()).levels


def built_in_levels() -> list[Level]:
    return [level for path in sorted(LEVELS.glob("*.sok")) for level in levels_in(path)]


def count_solved(solver: Callable[[Position], Work[Answer]], folder: Path) -> None:
    for name, file in PACKS.items():
        runs = [timed(solver(level.start()), 1) for level in levels_in(folder / file)]
        times = [time for answer, time in runs if answer and answer.solution]
        missed = [n for n, (answer, time) in enumerate(runs, 1) if not answer or time > 1]
        quick, slow = (sum(time <= limit for time in times) for limit in (0.1, 1))
        print(f"{name}: of {len(runs)}, {quick} within 0.1 s and {slow} within 1 s")
        if 0 < len(missed) <= 10:
            print("  not solved:", *missed)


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
    boards = {"Sasquatch, most boxes": hard_level(folder), **huge_boards()}
    for (name, position), fewest in product(boards.items(), (False, True)):
        answer, steps = gaps(search(position, fewest), LONG_ENOUGH_TO_FILL_MEMORY)
        *steps, last = steps
        usual = sorted(steps)[len(steps) * 999 // 1000]
        print(
            f"{name}{', optimal' * fewest}: {answer.verdict.value if answer else 'dropped'}"
            f" after {sum(steps) / 1000:.1f} s; 99.9% of steps within {usual:.2f} ms,"
            f" longest {max(steps):.1f} ms, ending {last:.1f} ms"
        )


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


def memory(folder: Path) -> None:
    import resource  # Windows has none, and can still run the other parts.

    for position in hard_level(folder), *huge_boards().values():
        for fewest in False, True:
            timed(search(position, fewest), LONG_ENOUGH_TO_FILL_MEMORY)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak of the whole process: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")


PARTS: dict[str, Callable[[Path], None]] = {
    "memory": memory,
    "ours": partial(count_solved, search),
    "baseline": partial(count_solved, breadth_first),
    "middles": middles,
    "optimal": optimal,
    "hints": hints,
    "pauses": pauses,
    "calls": plain_calls,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packs", nargs="?", type=Path, default=Path("../shared/packs"))
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    arguments = parser.parse_args()
    if missing := [file for file in PACKS.values() if not (arguments.packs / file).is_file()]:
        parser.error(f"{arguments.packs} lacks {', '.join(missing)}")
    for part in arguments.only:
        print(f"-- {part}", flush=True)
        PARTS[part](arguments.packs)


if __name__ == "__main__":
    main()
