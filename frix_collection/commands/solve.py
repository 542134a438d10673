"""`frix solve`: Faceblock levels by search, and 3×3 boards by their tables."""

import json
import sys
from collections.abc import Sequence
from contextlib import closing
from time import perf_counter

from frix_collection.behrens.rules import lifts as behrens
from frix_collection.core.grid import count_pushes
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.solver import Answer, Verdict, search
from frix_collection.frix.rules import flips as frix

from .files import level_of, name_length, name_level, open_pack
from .terminal import CommandError, Status, say

# Most levels take less than this, and need no progress line.
PROGRESS_EVERY_SECONDS = 0.25


def solve_boards(game: str, texts: Sequence[str], rule: str) -> Status:
    if game == "frix":
        parse, puzzle, example = frix.parse, frix.RULES[rule], "bcb/cbb/bcc"
    else:
        parse, puzzle, example = behrens.parse, behrens.BEHRENS, "o.o/.o./ooo"
    if not texts:
        raise CommandError(f"solve {game} needs a board, such as {example}")
    boards = []
    for text in texts:
        try:
            boards.append(parse(text))
        except ValueError as error:
            raise CommandError(f"{text}: {error}, such as {example}") from error
    for board in boards:
        say("-".join(map(str, puzzle.solution(board))) or "solved")
    return Status.WELL


def solve_file(file: str, only: int | None, seconds: float, optimal: bool, as_json: bool) -> Status:
    pack = open_pack(file)
    levels = dict(enumerate(pack.levels, 1)) if only is None else {only: level_of(pack, only, file)}
    solved = 0
    for number, level in levels.items():
        with closing(_Stopwatch(f"level {number} of {len(pack.levels)}", seconds)) as stopwatch:
            answer = None if level.problem else _search(level, optimal, stopwatch)
        solved += bool(answer and answer.verdict is Verdict.SOLVED)
        say((_as_json if as_json else _as_words)(number, level, answer, stopwatch.seconds))
    if len(levels) > 1 and not as_json:
        say(f"{solved} of {len(levels)} levels solved")
    return Status.WELL if solved == len(levels) else Status.FAULTY_LEVEL


class _Stopwatch:
    """Times one search and, on a terminal, shows how long it has run."""

    def __init__(self, label: str, limit: float) -> None:
        self._label = label
        self._limit = limit
        self._started = perf_counter()
        self._on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._next_showing = PROGRESS_EVERY_SECONDS
        self._shown = ""

    @property
    def seconds(self) -> float:
        return perf_counter() - self._started

    def has_time_left(self) -> bool:
        seconds = self.seconds
        if self._on_terminal and seconds >= self._next_showing:
            self._next_showing = seconds + PROGRESS_EVERY_SECONDS
            self._shown = f"{self._label}: {seconds:.1f} of {self._limit:g} s"
            print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)
        return seconds < self._limit

    def close(self) -> None:
        if self._shown:
            # Spaces clear the line on any terminal. Two more cover an echoed ^C.
            print(f"\r{' ' * len(self._shown)}  \r", end="", file=sys.stderr, flush=True)


def _search(level: Level, optimal: bool, stopwatch: _Stopwatch) -> Answer:
    steps = search(level.start(), optimal)
    try:
        while stopwatch.has_time_left():
            next(steps)
    except StopIteration as finished:
        answer: Answer = finished.value
        return answer
    return Answer(Verdict.GAVE_UP, None)


def _as_json(number: int, level: Level, answer: Answer | None, seconds: float) -> str:
    solution = answer.solution if answer else None
    return json.dumps(
        {
            "level": number,
            "verdict": answer.verdict.value if answer else "unplayable",
            "solution": solution,
            "moves": None if solution is None else len(solution),
            "pushes": None if solution is None else count_pushes(solution),
            "seconds": round(seconds, 3),
        }
    )


def _as_words(number: int, level: Level, answer: Answer | None, seconds: float) -> str:
    name = name_level(number, level)
    if answer is None:
        return f"{name}: unplayable: {level.problem}"
    if answer.solution is None:
        return f"{name}: {answer.verdict.value} ({seconds:.2f} s)"
    length = name_length(len(answer.solution), count_pushes(answer.solution))
    return f"{name}: solved in {length} ({seconds:.2f} s): {answer.solution}"
