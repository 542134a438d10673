"""`frix solve` and `frix shorten`: Faceblock levels by search, and 3×3 boards by their tables."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext
from functools import partial
from itertools import compress
from time import perf_counter
from typing import NamedTuple, TypeVar

from frix_collection.behrens.rules import lifts as behrens
from frix_collection.core.grid import count_pushes
from frix_collection.core.work import Work, finish
from frix_collection.faceblock.formats.reader import SOLUTION
from frix_collection.faceblock.rules.level import Level, Pack
from frix_collection.faceblock.rules.replay import replay
from frix_collection.faceblock.solver import Answer, Verdict
from frix_collection.faceblock.solver.searching import search
from frix_collection.faceblock.solver.shorten import Shortening
from frix_collection.frix.rules import flips as frix

from .cli import DEFAULT_MEGABYTES, DEFAULT_SECONDS
from .files import level_of, name_length, name_level, open_pack, print_pack, shown
from .terminal import CommandError, Status, complain, say
from .workers import awaited, in_workers

# Most levels take less than this, and need no progress line.
PROGRESS_EVERY_SECONDS = 0.25
SHORTENED = f"{SOLUTION} (by frix shorten)"

T = TypeVar("T")


def solve(
    what: str,
    boards: Sequence[str],
    rule: str | None,
    number: int | None,
    seconds: float | None,
    memory: int | None,
    jobs: int | None,
    optimal: bool,
    as_json: bool,
) -> Status:
    if rule and what != "frix":
        raise CommandError(f"{what}: --rule is only for Frix")
    if what in ("frix", "behrens"):
        for_a_file = {"level": number, "seconds": seconds, "jobs": jobs, "memory": memory}
        for option, value in (for_a_file | {"json": as_json or None}).items():
            if value is not None:
                raise CommandError(f"{what}: --{option} is only for a level file")
        return _solve_boards(what, boards, rule or "three")
    if boards:
        raise CommandError(f"{boards[0]}: solve takes one file, or frix or behrens and boards")
    effort = Effort(optimal, seconds or DEFAULT_SECONDS, (memory or DEFAULT_MEGABYTES) * 1_000_000)
    return _solve_file(what, number, effort, jobs or 1, as_json)


def _solve_boards(game: str, texts: Sequence[str], rule: str) -> Status:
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
        say("-".join(map(str, puzzle.solution(board) or ())) or "solved")
    return Status.WELL


class Effort(NamedTuple):
    """What each level's search is asked for, and what it may use."""

    optimal: bool
    seconds: float
    memory: int


def _solve_file(file: str, only: int | None, effort: Effort, jobs: int, as_json: bool) -> Status:
    pack = open_pack(file)
    levels = _chosen(pack, only, file)
    work, jobs, solved = partial(_search, effort), min(jobs, len(levels)), 0
    with in_workers(jobs, work, levels.values()) if jobs > 1 else nullcontext() as futures:
        for index, (number, level) in enumerate(levels.items()):
            outcome = partial(awaited, futures[index]) if futures else partial(work, level)
            with closing(_Progress(number, pack, effort.seconds)) as progress:
                answer, seconds = outcome(progress.show)
            solved += bool(answer and answer.verdict is Verdict.SOLVED)
            say((_as_json if as_json else _as_words)(number, level, answer, seconds))
    if len(levels) > 1 and not as_json:
        say(f"{solved} of {len(levels)} levels solved")
    return Status.WELL if solved == len(levels) else Status.FAULTY_LEVEL


def _chosen(pack: Pack, only: int | None, file: str) -> dict[int, Level]:
    return dict(enumerate(pack.levels, 1)) if only is None else {only: level_of(pack, only, file)}


def _search(
    effort: Effort, level: Level, meanwhile: Callable[[], None] = lambda: None
) -> tuple[Answer | None, float]:
    """The answer, or None for an unplayable level, and the seconds taken."""
    if level.problem:
        return None, 0.0
    started = perf_counter()
    steps = search(level.start(), effort.optimal, memory=effort.memory)
    answer = _until(started + effort.seconds, steps, meanwhile) or Answer(Verdict.GAVE_UP)
    return answer, perf_counter() - started


def _until(deadline: float, work: Work[T], meanwhile: Callable[[], None]) -> T | None:
    try:
        while perf_counter() < deadline:
            meanwhile()
            next(work)
    except StopIteration as finished:
        result: T = finished.value
        return result
    except MemoryError:
        pass  # The machine has less than was allowed, which is one more reason to give up.
    return None


def shorten(file: str, number: int | None, seconds: float | None, as_json: bool) -> Status:
    pack, seconds = open_pack(file), seconds or DEFAULT_SECONDS
    levels, chosen, status = list(pack.levels), _chosen(pack, number, file), Status.WELL
    try:
        for index, level in chosen.items():
            job, started = _ShortenJob(level), perf_counter()
            try:
                with closing(_Progress(index, pack, seconds)) as progress:
                    job.run(seconds, progress)
            finally:
                levels[index - 1] = job.level()
            if as_json:
                say(_as_json(index, level, job.answer(), perf_counter() - started))
            if fault := job.fault():
                status = Status.FAULTY_LEVEL
                complain(f"{shown(file)}: {name_level(index, level)}: {fault}")
    finally:
        # After Ctrl+C too, so that what has been gained is not lost.
        if not as_json:
            print_pack(pack._replace(levels=tuple(levels)), file)
    return status


class _ShortenJob:
    """Starts from a level's shortest stored solution, or else from the solver's."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._stored: list[str | None] = []
        """Each stored solution up to its win. None for one that does not win."""
        self._verdict = Verdict.GAVE_UP
        self._shortening: Shortening | None = None

    def run(self, seconds: float, progress: "_Progress") -> None:
        if self._level.problem:
            return
        start, deadline = self._level.start(), perf_counter() + seconds
        self._stored = [finish(replay(start, moves)).solution for moves in self._level.solutions]
        moves = min(filter(None, self._stored), key=len, default=None)
        if not moves and (answer := _until(deadline, search(start, tidy_steps=0), progress.show)):
            self._verdict, moves = answer
        if moves:
            self._shortening = shortening = Shortening(start, moves)
            _until(deadline, shortening.work(), lambda: progress.show(len(shortening.best)))

    def answer(self) -> Answer | None:
        if self._shortening:
            return Answer(Verdict.SOLVED, self._shortening.best)
        return None if self._level.problem else Answer(self._verdict)

    def fault(self) -> str:
        if self._level.problem:
            return f"unplayable: {self._level.problem}"
        if not self._shortening:
            return f"no solution to shorten: {self._verdict.value}"
        loses = None in self._stored or self._level.refused_solutions
        return "a stored solution does not win" if loses else ""

    def level(self) -> Level:
        """With the new solution before the others, if it is shorter than all of them that win."""
        level, best = self._level, self._shortening.best if self._shortening else ""
        winning = compress(level.solutions, self._stored)
        if not best or any(len(moves) <= len(best) for moves in winning):
            return level
        headings = level.headings or (SOLUTION,) * len(level.solutions)
        return level._replace(solutions=(best, *level.solutions), headings=(SHORTENED, *headings))


class _Progress:
    """On a terminal, shows how long a level has been waited for."""

    def __init__(self, number: int, pack: Pack, limit: float) -> None:
        self._label = f"level {number} of {len(pack.levels)}"
        self._limit = limit
        self._started = perf_counter()
        self._on_terminal = sys.stderr is not None and sys.stderr.isatty()
        self._next_showing = PROGRESS_EVERY_SECONDS
        self._shown = ""

    def show(self, moves: int = 0) -> None:
        if self._on_terminal and (seconds := perf_counter() - self._started) >= self._next_showing:
            self._next_showing = seconds + PROGRESS_EVERY_SECONDS
            line = f"{self._label}: {seconds:.1f} of {self._limit:g} s"
            self._shown = (f"{line}, {moves} moves" if moves else line).ljust(len(self._shown))
            print(f"\r{self._shown}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._shown:
            # Spaces clear the line on any terminal. Two more cover an echoed ^C.
            print(f"\r{' ' * len(self._shown)}  \r", end="", file=sys.stderr, flush=True)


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
