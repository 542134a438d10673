"""Where a search keeps its positions.

A dict of a million positions stalls for several frames each time it grows, and again when it is
dropped. These hold raw bytes in a few thousand blocks, which no garbage collection visits.
"""

from array import array
from collections import defaultdict
from heapq import heappop, heappush
from struct import Struct

from .board import Bits, Board, Spot
from .task import Plan
from .work import Work

MEMORY_BYTES = 64_000_000
"""A search gives up when its tables and queues hold this much."""

Node = int
"""The place of a position in a table."""

Link = int
"""A node, shifted left by `PUSH_BITS`, plus a push or pull to be made from it."""

PUSH_BITS = 20
PUSH_MASK = (1 << PUSH_BITS) - 1
ROOT: Link = 0

_PAGES = 8009

Notes = tuple[float, float]
"""Two numbers that a search keeps with each position."""


class Table:
    """Positions, each with the link that led to it."""

    def __init__(self, board: Board) -> None:
        self.bytes = 0
        self._width = board.size // 8 + 1
        self._record = Struct(f"<{self._width}s{self._width}sQdd")
        self._pages: defaultdict[int, bytearray] = defaultdict(bytearray)

    def add(self, boxes: Bits, faces: Bits, link: Link, notes: Notes) -> Node:
        """`faces` holds every spot of the face that counts as this same position."""
        number, width = boxes % _PAGES, self._width
        page = self._pages[number]
        node = len(page) * _PAGES + number
        page += self._record.pack(boxes.to_bytes(width), faces.to_bytes(width), link, *notes)
        self.bytes += self._record.size
        return node

    def find(self, boxes: Bits, face: Spot) -> Link | None:
        """The link that led to this position, if it is here."""
        page = self._pages.get(boxes % _PAGES)
        if page:
            key, size = boxes.to_bytes(self._width), self._record.size
            at = page.find(key)
            while at >= 0:
                if not at % size and page[at + 2 * len(key) - 1 - (face >> 3)] >> (face & 7) & 1:
                    link: Link = self._record.unpack_from(page, at)[2]
                    return link
                at = page.find(key, at - at % size + size)
        return None

    def parent(self, link: Link) -> tuple[Bits, Bits, Link, Notes]:
        """What `add` was given for the position that `link` leads from."""
        at, number = divmod(link >> PUSH_BITS, _PAGES)
        boxes, faces, link, first, second = self._record.unpack_from(self._pages[number], at)
        return int.from_bytes(boxes), int.from_bytes(faces), link, (first, second)

    def path(self, link: Link) -> Work[Plan]:
        """The pushes or pulls that lead to `link` from a root, last first."""
        moves = []
        while link != ROOT:
            moves.append(link & PUSH_MASK)
            link = self.parent(link)[2]
            yield
        return moves


class Queue:
    """Links waiting to be tried: the lowest rank first, and the newest among equals."""

    def __init__(self) -> None:
        self.bytes = 0
        self._ranks: list[int] = []
        self._links: dict[int, array[int]] = {}

    def add(self, rank: int, link: Link) -> None:
        links = self._links.get(rank)
        if links is None:
            links = self._links[rank] = array("Q")
            heappush(self._ranks, rank)
        links.append(link)
        self.bytes += 8

    def pop(self) -> tuple[int, Link]:
        rank = self._ranks[0]
        links = self._links[rank]
        if len(links) == 1:
            del self._links[heappop(self._ranks)]
        self.bytes -= 8
        return rank, links.pop()
