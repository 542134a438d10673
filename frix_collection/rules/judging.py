"""Whether a level can be won, found out a little at a time, and the clock that would suit it."""

from collections.abc import Iterable
from enum import Enum, auto

from .faceblock import Position, cells_with, is_won, move, notation
from .grid import BY_LETTER
from .level import Level
from .solver import Verdict, search
from .tiles import TILES
from .work import Work

SECONDS_A_MOVE = 1.5
CLOCK_STEP = 5
LEAST_PROPOSED_CLOCK = 10


class Finding(Enum):
    UNPLAYABLE = auto()
    THINKING = auto()
    SOLVABLE = auto()
    PAR = auto()
    """Solvable, and the solution is proved to have the fewest moves."""
    IMPOSSIBLE = auto()
    TOO_HARD = auto()


class Judgement:
    """What is known so far. `work` finds out more, and may be dropped at any point."""

    def __init__(self, level: Level, candidates: Iterable[str] = ()) -> None:
        """`candidates` are moves that may win, such as the solution before the last edit."""
        self.level, self._candidates = level, candidates
        self.problem = level.problem
        self.finding = Finding.UNPLAYABLE if self.problem else Finding.THINKING
        self.solution = ""

    def accept(self, moves: str) -> None:
        """Take moves that are known to win."""
        if not self.solution or len(moves) < len(self.solution):
            self.finding, self.solution = Finding.SOLVABLE, moves

    def give_up(self) -> None:
        if self.finding is Finding.THINKING:
            self.finding = Finding.TOO_HARD

    def work(self, wants_par: bool = True) -> Work[None]:
        if self.problem:
            return
        start = self.level.start()
        for candidate in self._candidates:
            if moves := (yield from _winning(start, candidate)):
                self.accept(moves)
        if not self.solution:
            verdict, solution = yield from search(start)
            if solution:
                self.accept(solution)
            elif verdict is Verdict.IMPOSSIBLE:
                self.finding = Finding.IMPOSSIBLE
        if self.solution and wants_par:
            _, solution = yield from search(start, optimal=True)
            if solution:
                self.finding, self.solution = Finding.PAR, solution
        self.give_up()


def proposed_clock(level: Level, moves: int) -> int:
    """Time to think as well as to move, less what the time pads are sure to pay."""
    paying = (tile for tile in TILES if tile.needs_box and tile.seconds)
    paid = sum(tile.seconds for tile in paying for _ in cells_with(tile.character, level.rows))
    steps = -int((paid - moves * SECONDS_A_MOVE) // CLOCK_STEP)
    return max(LEAST_PROPOSED_CLOCK, steps * CLOCK_STEP)


def _winning(position: Position, moves: str) -> Work[str]:
    """The moves as far as the win, in their true letter case. Nothing if they do not win."""
    written = []
    for letter in moves.lower():
        after = move(position, BY_LETTER[letter])
        if after is None:
            break
        written.append(notation(position, BY_LETTER[letter]))
        if is_won(after):
            return "".join(written)
        position = after
        yield
    return ""
