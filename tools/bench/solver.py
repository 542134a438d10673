"""Measures the solver in processor time."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from itertools import product
from math import inf
from pathlib import Path
from random import Random
from statistics import mean, median

from frix_collection.assets import LEVELS
from frix_collection.core.grid import Direction
from frix_collection.core.work import finish
from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.moves import Position, is_won, move, start
from frix_collection.faceblock.rules.replay import play
from frix_collection.faceblock.solver import Verdict
from frix_collection.faceblock.solver.hints import Adviser, Lost, NextPush
from frix_collection.faceblock.solver.searching import search
from frix_collection.shell.window import collect_in_small_steps

from .timing import steps_of, timed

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
SIDE = 256
WANDER_STEPS = 500


def levels_in(path: Path) -> Sequence[Level]:
    return read_pack(path.read_bytes()).levels


def built_in_levels() -> list[Level]:
    return [level for path in sorted(LEVELS.rglob("*.sok")) for level in levels_in(path)]


def strayed(begin: Position, solution: str, pushes: int, dice: Random) -> list[Position]:
    """The trail of a player who follows part of a solution, and then pushes at random."""
    trail = [begin]
    for letter in solution[: dice.randrange(len(solution))]:
        trail.append(play(trail[-1], letter) or trail[-1])
    enough = trail[-1].pushes + pushes
    for direction in dice.choices(list(Direction), k=WANDER_STEPS):
        after = move(trail[-1], direction)
        if after and not is_won(after) and trail[-1].pushes < enough:
            trail.append(after)
    return trail


def huge_boards() -> dict[str, Position]:
    blank = " " * SIDE
    hall = [blank, " @$", *[blank] * (SIDE - 4), blank[2:] + ".", blank]
    turns = ("#" * (SIDE - 1) + " ", blank, " " + "#" * (SIDE - 1), blank)
    maze = ["@", *(turns * SIDE)[: SIDE - 2], " .$"]
    yard = ["@", *([blank, " $ ." * (SIDE // 4 - 1)] * SIDE)[: SIDE - 1]]
    return {
        "256×256, open, one box": start(hall),
        "256×256, one long corridor": start(maze),
        "256×256, 8,001 boxes": start(yard),
    }


def count_solved(name: str, path: Path, limits: Sequence[float]) -> None:
    runs = [timed(search(level.start()), limits[-1]) for level in levels_in(path)]
    times = [time if answer and answer.solution else inf for answer, time in runs]
    counts = (f"{sum(time <= limit for time in times)} within {limit:g} s" for limit in limits)
    print(f"{name}: of {len(runs)},", ", ".join(counts))
    missed = [number for number, time in enumerate(times, 1) if time > limits[-1]]
    if 0 < len(missed) <= MOST_NAMED:
        print("  not solved:", *missed, flush=True)


def small_packs(folder: Path) -> None:
    for name, file in PACKS.items():
        if name != "Sasquatch":
            count_solved(name, folder / file, (0.1, 1))


def large_pack(path: Path) -> None:
    count_solved(path.name, path, (0.1, 1, 3, 10))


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
    import resource  # Windows has none, and can still run the others.

    boards = {"Sasquatch, most boxes": hard_level(folder), **huge_boards()}
    collect_in_small_steps()  # As the game does.
    for (name, position), fewest in product(boards.items(), (False, True)):
        answer, seconds, longest, long = steps_of(search(position, fewest), PAUSES_SECONDS)
        print(
            f"{name}{', optimal' * fewest}: {answer.verdict.value if answer else 'abandoned'}"
            f" after {seconds:.1f} s; {long} steps over 1 ms, longest {longest * 1000:.1f} ms",
            flush=True,
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"peak of the whole process: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")


PARTS: dict[str, Callable[[Path], None]] = {
    "small": small_packs,
    "large": lambda folder: large_pack(folder / PACKS["Sasquatch"]),
    "middles": middles,
    "optimal": optimal,
    "hints": hints,
    "pauses": pauses,
}


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("packs", nargs="?", type=Path, default=Path("../shared/packs"))
    parser.add_argument("--only", choices=PARTS, nargs="+", default=list(PARTS))
    parser.add_argument("--pack", type=Path, help="only count this file's levels solved in 10 s")
    asked = parser.parse_args(arguments)
    if asked.pack:
        if not asked.pack.is_file():
            parser.error(f"{asked.pack} is not a file")
        large_pack(asked.pack)
        return
    if missing := [file for file in PACKS.values() if not (asked.packs / file).is_file()]:
        parser.error(f"{asked.packs} lacks {', '.join(missing)}")
    for part in asked.only:
        print(f"-- {part}", flush=True)
        PARTS[part](asked.packs)
