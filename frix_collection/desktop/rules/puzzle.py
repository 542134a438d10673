"""The model under both 3×3 games: nine bits, and a move that reverses some of them.

Places are numbered 1 to 9, row by row.
"""

from collections.abc import Callable, Iterable
from functools import cached_property
from random import Random

Board = int
Place = int

PLACES = range(1, 10)
BOARDS = range(2 ** len(PLACES))


def bit(place: Place) -> Board:
    return 1 << (place - 1)


def mask(places: Iterable[Place]) -> Board:
    return sum(map(bit, places))


def is_set(board: Board, place: Place) -> bool:
    return bool(board & bit(place))


def parse_board(text: str, set_letter: str, clear_letter: str) -> Board:
    """Read nine letters, row by row, in either case; slashes are optional."""
    letters = text.lower().replace("/", "")
    if len(letters) != len(PLACES) or set(letters) - {set_letter, clear_letter}:
        raise ValueError(f"a board is nine characters, each '{set_letter}' or '{clear_letter}'")
    return mask(place for place in PLACES if letters[place - 1] == set_letter)


def write_board(board: Board, set_letter: str, clear_letter: str) -> str:
    letters = "".join(set_letter if is_set(board, place) else clear_letter for place in PLACES)
    return f"{letters[:3]}/{letters[3:6]}/{letters[6:]}"


class Puzzle:
    """A goal and a way to move, from which par and the hints follow."""

    def __init__(self, name: str, goal: Board, pick: Callable[[Board, Place], Board | None]):
        self.name = name
        self.goal = goal
        self.pick = pick

    def reversed_by(self, place: Place) -> Board:
        """A place always reverses the same bits, so the full board shows which they are."""
        full = BOARDS[-1]
        return full ^ (self.pick(full, place) or 0)

    def random_board(self, random: Random) -> Board:
        """Any board but the goal."""
        return (self.goal + random.randrange(1, len(BOARDS))) % len(BOARDS)

    @cached_property
    def par(self) -> dict[Board, int]:
        """The fewest moves from each board, found by walking back from the goal."""
        changes = {place: self.reversed_by(place) for place in PLACES}
        distances = {self.goal: 0}
        frontier = [self.goal]
        for board in frontier:
            for place, change in changes.items():
                earlier = board ^ change
                if earlier not in distances and self.pick(earlier, place) == board:
                    distances[earlier] = distances[board] + 1
                    frontier.append(earlier)
        return distances

    @cached_property
    def by_par(self) -> list[Board]:
        """Every board, from the goal to the hardest."""
        return sorted(BOARDS, key=self.par.__getitem__)

    def solution(self, board: Board) -> list[Place]:
        """A shortest way to the goal, with the lowest place wherever there is a choice."""
        for place in PLACES:
            after = self.pick(board, place)
            if after is not None and self.par[after] < self.par[board]:
                return [place, *self.solution(after)]
        return []
