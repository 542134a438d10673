"""The model under both games: places, their faces, what a pick turns, and when it is allowed.

Places are numbered from 1, row by row. A board is a number with one digit for each place, in the
base of the number of faces. A set of places, and so any board with two faces, is a mask of bits.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from math import dist
from random import Random
from typing import NamedTuple

from frix_collection.core.grid import Cell
from frix_collection.core.work import SharedWork, Work, finish

Board = int
Place = int
Reach = Callable[[Board, Place], int]
"""The places that a pick turns, as a mask. A place that would turn none cannot be picked."""


def bit(place: Place) -> int:
    return 1 << (place - 1)


def mask(places: Iterable[Place]) -> int:
    return sum(map(bit, places))


def masks(groups: str) -> list[int]:
    """Of groups of places that are written as digits, such as "124 123"."""
    return [mask(map(int, places)) for places in groups.split()]


def is_set(board: Board, place: Place) -> bool:
    return bool(board & bit(place))


class Layout(NamedTuple):
    """A grid, and those of its cells that are places. The others are gaps."""

    width: int
    height: int
    places: tuple[Place, ...]

    def cell(self, place: Place) -> Cell:
        y, x = divmod(place - 1, self.width)
        return x, y

    @property
    @cache  # noqa: B019 (a layout is a plain value, and there are few)
    def cells(self) -> frozenset[Cell]:
        return frozenset(map(self.cell, self.places))

    @property
    def middle(self) -> Place:
        """The place nearest to the middle of the grid."""
        middle = (self.width - 1) / 2, (self.height - 1) / 2
        return min(self.places, key=lambda place: dist(self.cell(place), middle))

    def mask(self, cells: Iterable[Cell]) -> int:
        """A cell that is a gap, or is off the grid, is left out."""
        return sum(1 << y * self.width + x for x, y in self.cells.intersection(cells))


THREE_BY_THREE = Layout(3, 3, tuple(range(1, 10)))
PLACES = THREE_BY_THREE.places
BOARDS = range(2 ** len(PLACES))
"""Every board of the two originals."""


class Notation(NamedTuple):
    """How a board of an original is written: nine letters, row by row."""

    set_letter: str
    clear_letter: str

    def parse(self, text: str) -> Board:
        """In either letter case, and with or without slashes. Raises ValueError."""
        on, off = self.set_letter, self.clear_letter
        letters = text.lower().replace("/", "")
        if len(letters) != len(PLACES) or set(letters) - {on, off}:
            raise ValueError(f"a board is nine characters, each '{on}' or '{off}'")
        return mask(place for place in PLACES if letters[place - 1] == on)

    def write(self, board: Board, between_rows: str = "/") -> str:
        on, off = self.set_letter, self.clear_letter
        letters = "".join(on if is_set(board, place) else off for place in PLACES)
        return between_rows.join([letters[:3], letters[3:6], letters[6:]])


class Equations:
    """Gaussian elimination, modulo the number of faces, which must be prime.

    A row is the turns that some picks give each place, followed by how often each is picked.
    """

    def __init__(self, turns: Mapping[int, Sequence[int]], faces: int) -> None:
        """`turns` has, for each place that can be picked, how far that turns each place."""
        self._picks, self._faces = [*turns], faces
        self._pivots: dict[int, list[int]] = {}
        """For a place, a row that turns it once and leaves those of earlier pivots alone."""
        self._idle: list[list[int]] = []
        """Counts of picks that together change nothing."""
        for pick, turned in turns.items():
            row = self._reduced([*turned, *(each == pick for each in turns)])
            first = next((n for n in range(len(turned)) if row[n]), None)
            if first is None:
                self._idle.append(row[len(turned) :])
            else:
                self._pivots[first] = [n * pow(row[first], -1, faces) % faces for n in row]

    def fewest_picks(self, needed: Sequence[int]) -> list[int] | None:
        """The picks that turn each place as far as is needed, or None if none do."""
        row = self._reduced([*(-n % self._faces for n in needed), *(0 for _ in self._picks)])
        if any(row[: len(needed)]):
            return None
        ways = [row[len(needed) :]]
        for idle in self._idle:
            ways = [self._added(way, idle, times) for way in ways for times in range(self._faces)]
        counts = zip(self._picks, min(ways, key=sum), strict=True)
        return [pick for pick, count in counts for _ in range(count)]

    def _reduced(self, row: list[int]) -> list[int]:
        for place, pivot in self._pivots.items():
            if row[place]:
                row = self._added(row, pivot, -row[place])
        return row

    def _added(self, row: list[int], other: list[int], times: int) -> list[int]:
        return [(a + times * b) % self._faces for a, b in zip(row, other, strict=True)]


class Puzzle:
    """A goal and a way to move, from which par and the hints follow."""

    def __init__(
        self,
        name: str,
        goal: Board,
        reach: Reach,
        layout: Layout = THREE_BY_THREE,
        faces: int = 2,
        order_matters: bool = False,
        kinds: Mapping[Place, str] = {},
    ) -> None:
        """Where `order_matters`, there are two faces and only a set place can be picked.

        Elsewhere a pick's reach must be the same on every board. `kinds` are for drawing it.
        """
        self.name, self.goal, self.reach = name, goal, reach
        self.layout, self.faces, self.order_matters = layout, faces, order_matters
        self.kinds = kinds
        self._search = SharedWork(self._searching())

    def face(self, board: Board, place: Place) -> int:
        face: int = board // self.faces ** (place - 1) % self.faces
        return face

    def faces_on(self, board: Board) -> dict[Place, int]:
        return {place: self.face(board, place) for place in self.layout.places}

    def turned_by(self, board: Board, place: Place) -> int:
        """The mask of the places that a pick would turn. It is 0 if the pick is not allowed."""
        return 0 if self.order_matters and not is_set(board, place) else self.reach(board, place)

    def pick(self, board: Board, place: Place) -> Board | None:
        """Each place that is turned shows the face before, and the first face comes round."""
        turned = self.turned_by(board, place) if place in self.layout.places else 0
        if not turned:
            return None
        if self.faces == 2:
            return board ^ turned
        return sum(
            (face - is_set(turned, each)) % self.faces * self.faces ** (each - 1)
            for each, face in self.faces_on(board).items()
        )

    def solution(self, board: Board) -> list[Place] | None:
        """A shortest way to the goal, or None if there is no way."""
        if not self.order_matters:
            wanted = self.faces_on(self.goal)
            return self.equations.fewest_picks(
                [face - wanted[place] for place, face in self.faces_on(board).items()]
            )
        for place in self.layout.places if board in self.par else ():
            after = self.pick(board, place)
            if after is not None and self.par.get(after) == self.par[board] - 1:
                return [place, *(self.solution(after) or ())]
        return [] if board == self.goal else None

    @cached_property
    def equations(self) -> Equations:
        places = self.layout.places
        reaches = {place: reach for place in places if (reach := self.reach(0, place))}
        turns = {pick: [is_set(reaches[pick], place) for place in places] for pick in reaches}
        return Equations(turns, self.faces)

    @cached_property
    def par(self) -> dict[Board, int]:
        """The fewest moves from each board that can be solved. Only for a small puzzle."""
        return finish(self._search.carry_on())

    def prepare(self) -> Work[None]:
        """Do in advance whatever would make `solution` slow."""
        if self.order_matters:
            yield from self._search.carry_on()

    def _searching(self) -> Work[dict[Board, int]]:
        """Make every pick on every board, and then walk back along them from the goal."""
        boards = [0]
        for place in self.layout.places:
            boards += [board | bit(place) for board in boards]
        earlier: dict[Board, list[Board]] = defaultdict(list)
        for board in boards:
            for place in self.layout.places:
                if turned := self.turned_by(board, place):
                    earlier[board ^ turned].append(board)
            yield
        distances, frontier = {self.goal: 0}, [self.goal]
        for board in frontier:
            for before in earlier[board]:
                if before not in distances:
                    distances[before] = distances[board] + 1
                    frontier.append(before)
            yield
        return distances

    @cached_property
    def by_par(self) -> list[Board]:
        """Every board of an original, from the goal to the hardest."""
        return sorted(BOARDS, key=self.par.__getitem__)

    def random_board(self, random: Random) -> Board:
        """Any board of an original but the goal."""
        return (self.goal + random.randrange(1, len(BOARDS))) % len(BOARDS)
