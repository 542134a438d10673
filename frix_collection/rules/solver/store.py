"""Where a search keeps its positions.

A dict of a million positions stalls for several frames each time it grows, and again when it is
dropped. These hold raw bytes in a few thousand blocks, which no garbage collection visits.
"""

from array import array
from collections import defaultdict
from heapq import heappop, heappush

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
_LINK_BITS = 64
_LINK_MASK = (1 << _LINK_BITS) - 1
_NOTE_BITS = 32


class Table:
    """Positions, each with the link that led to it and a number for the search's own use."""

    def __init__(self, board: Board) -> None:
        self.bytes = 0
        self._width = board.size // 8 + 1
        self._record = 2 * self._width + (_LINK_BITS + _NOTE_BITS) // 8
        self._pages: defaultdict[int, bytearray] = defaultdict(bytearray)

    def add(self, boxes: Bits, reach: Bits, link: Link, note: int) -> Node:
        """`reach` holds every spot of the face that counts as this same position."""
        bits = 8 * self._width
        number = boxes % _PAGES
        page = self._pages[number]
        node = len(page) * _PAGES + number
        record = ((note << _LINK_BITS | link) << bits | reach) << bits | boxes
        page += record.to_bytes(self._record, "little")
        self.bytes += self._record
        return node

    def find(self, boxes: Bits, face: Spot) -> Node | None:
        number = boxes % _PAGES
        page = self._pages.get(number)
        if page:
            key = boxes.to_bytes(self._width, "little")
            at = page.find(key)
            while at >= 0:
                if not at % self._record and page[at + self._width + (face >> 3)] >> (face & 7) & 1:
                    return at * _PAGES + number
                at = page.find(key, at - at % self._record + self._record)
        return None

    def read(self, node: Node) -> tuple[Bits, Bits, Link, int]:
        """What was given to `add`."""
        at, number = divmod(node, _PAGES)
        record = int.from_bytes(self._pages[number][at : at + self._record], "little")
        bits = 8 * self._width
        mask = (1 << bits) - 1
        rest = record >> 2 * bits
        return record & mask, record >> bits & mask, rest & _LINK_MASK, rest >> _LINK_BITS

    def path(self, link: Link) -> Work[Plan]:
        """The pushes or pulls that lead to `link` from a root, last first."""
        moves = []
        while link != ROOT:
            moves.append(link & PUSH_MASK)
            link = self.read(link >> PUSH_BITS)[2]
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
