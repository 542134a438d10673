"""Where a search keeps its positions.

A dict of a million positions stalls for several frames each time it grows, and again when it is
dropped. These hold raw bytes in a few thousand blocks, which no garbage collection visits.
"""

from array import array
from collections import defaultdict
from heapq import heappop, heappush
from struct import Struct
from typing import Protocol, TypeVar

from frix_collection.core.work import Work

from .bit_grid import BitGrid, Bits, Spot
from .movers import Plan

Link = int
"""A position's place in a table, and in the lowest `MOVE_BITS` any move to be made from it."""

MOVE_BITS = 26
MOVE_MASK = (1 << MOVE_BITS) - 1
ROOT: Link = 1
"""What leads to a first position. As a move it would start in the wall, so no other link is 1."""

# A page is read right through to find a position, so more memory needs more pages. Each is prime.
_PAGE_COUNTS = 1009, 8009, 64007
_PAGE_BYTES = 32_000
LONGEST_ARRAY = 1 << 15
"""An array may be copied whole when it grows, so long ones are kept in pieces of this length."""
_NUMBER_BYTES, _RANK_BYTES = 9, 250
_from_bytes = int.from_bytes


class Store(Protocol):
    @property
    def bytes(self) -> int: ...

    def free(self) -> Work[None]:
        """Give the memory back a little at a time. To drop a full table takes milliseconds."""


S = TypeVar("S", bound=Store)


class Memory:
    """All the stores of one search, so that whoever runs it can count them and free them."""

    def __init__(self) -> None:
        self._stores: list[Store] = []

    def hold(self, store: S) -> S:
        self._stores.append(store)
        return store

    @property
    def bytes(self) -> int:
        return sum(store.bytes for store in self._stores)

    def free(self) -> Work[None]:
        for store in self._stores:
            yield from store.free()
        self._stores.clear()


class Table:
    """Positions, each with the link that led to it and a number for the search's own use."""

    def __init__(self, grid: BitGrid, memory: int) -> None:
        self.bytes = 0
        self._count = next((n for n in _PAGE_COUNTS if n * _PAGE_BYTES > memory), _PAGE_COUNTS[-1])
        self._width = grid.size // 8 + 1
        self._record = Struct(f"<{self._width}s{self._width}sQ?d")
        self._pages: defaultdict[int, bytearray] = defaultdict(bytearray)

    def add(
        self, boxes: Bits, faces: Bits, link: Link, note: float = 0, pulled: bool = False
    ) -> Link:
        """`faces` holds every spot of the face that counts as this same position."""
        number, width, record = boxes % self._count, self._width, self._record
        page = self._pages[number]
        place = len(page) * self._count + number
        page += record.pack(boxes.to_bytes(width), faces.to_bytes(width), link, pulled, note)
        self.bytes += record.size
        return place << MOVE_BITS

    def find(self, boxes: Bits, face: Spot) -> tuple[Link, bool] | None:
        """The link that led to this position, and whether by pulling."""
        page = self._pages.get(boxes % self._count)
        if page:
            key, size = boxes.to_bytes(self._width), self._record.size
            at = page.find(key)
            while at >= 0:
                if not at % size and page[at + 2 * len(key) - 1 - (face >> 3)] >> (face & 7) & 1:
                    return self._record.unpack_from(page, at)[2:4]
                at = page.find(key, at - at % size + size)
        return None

    def parent(self, link: Link) -> tuple[Bits, Bits, Link, float]:
        """The position that `link` leads from, as it was added."""
        at, number = divmod(link >> MOVE_BITS, self._count)
        boxes, faces, link, _, note = self._record.unpack_from(self._pages[number], at)
        return _from_bytes(boxes), _from_bytes(faces), link, note

    def path(self, link: Link) -> Work[Plan]:
        """The pushes or pulls that lead to `link` from a root, last first."""
        moves = []
        while link != ROOT:
            moves.append(link & MOVE_MASK)
            link = self.parent(link)[2]
            yield
        return moves

    def free(self) -> Work[None]:
        self.bytes = 0
        while self._pages:
            self._pages.popitem()
            if not len(self._pages) % 64:
                yield


class Queue:
    """Numbers waiting their turn: the lowest rank first, and the newest among equals."""

    def __init__(self) -> None:
        self.ranks: list[int] = []
        """A heap of the ranks that have anything waiting."""
        self._waiting: dict[int, list[array[int]]] = {}
        self.bytes = 0

    def add(self, rank: int, number: int) -> None:
        self.bytes += _NUMBER_BYTES
        pieces = self._waiting.get(rank)
        if pieces is None:
            self.bytes += _RANK_BYTES
            self._waiting[rank] = [array("Q", (number,))]
            heappush(self.ranks, rank)
        elif len(pieces[-1]) < LONGEST_ARRAY:
            pieces[-1].append(number)
        else:
            pieces.append(array("Q", (number,)))

    def pop(self) -> int:
        pieces = self._waiting[self.ranks[0]]
        last = pieces[-1]
        self.bytes -= _NUMBER_BYTES
        if len(last) == 1:
            pieces.pop()
            if not pieces:
                del self._waiting[heappop(self.ranks)]
                self.bytes -= _RANK_BYTES
        return last.pop()

    def free(self) -> Work[None]:
        self.ranks.clear()
        while self._waiting:
            pieces = self._waiting.popitem()[1]
            while pieces:
                if len(pieces.pop()) == LONGEST_ARRAY:
                    yield
            if not len(self._waiting) % 16:
                yield
