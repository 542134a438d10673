"""A room as big integers, one bit a cell, so that one shift moves every cell at once."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from ..faceblock import Room
from ..grid import Cell, Direction
from ..tiles import TILE_UNDER, WALL, Tile
from .work import Work

Spot = int
"""The number of a cell's bit."""
Bits = int
"""A set of cells."""

BITS_BETWEEN_PAUSES = 100_000


class Board:
    """Rows lie end to end, with a wall all round so that no shift wraps into the next row."""

    def __init__(self, room: Room) -> None:
        self.stride = room.width + 1
        self.size = self.stride * (room.height + 2) + 1
        self.offsets = tuple(way.dx + way.dy * self.stride for way in Direction)
        # How many whole-board shifts, or the like, to do between pauses.
        self.pace = 1 + BITS_BETWEEN_PAUSES // (self.size + 1000)
        rim = WALL.character * (self.stride + 1)
        self._text = rim + WALL.character.join(room.rows) + rim
        self.floor = self._where(lambda tile: tile is not WALL)
        self.pads = self._where(lambda tile: tile.needs_box)
        # For each direction, the tiles that let a box leave that way.
        self.exits = tuple(self._exits(way) for way in Direction)

    def spot(self, cell: Cell) -> Spot:
        return (cell[1] + 1) * self.stride + cell[0] + 1

    def cell(self, spot: Spot) -> Cell:
        y, x = divmod(spot - 1, self.stride)
        return x, y - 1

    def bits(self, cells: Collection[Cell]) -> Work[Bits]:
        packed = bytearray(self.size // 8 + 1)
        stride = self.stride
        for count, (x, y) in enumerate(cells, 1):
            spot = (y + 1) * stride + x + 1
            packed[spot >> 3] |= 1 << (spot & 7)
            if not count % 256:
                yield
        return int.from_bytes(packed, "little")

    def around(self, cells: Bits) -> Bits:
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def flood(self, cells: Bits, free: Bits) -> Work[Bits]:
        """All of `free` that can be walked to from `cells`."""
        stride = self.stride
        while True:
            for _ in range(self.pace):
                # A carry runs along a row of free cells, so the sum fills rightwards at one go.
                grown = (free + cells ^ free | cells | cells >> 1) & free
                grown = (grown | grown << stride | grown >> stride) & free
                if grown == cells:
                    return cells
                cells = grown
            yield

    def _exits(self, way: Direction) -> Bits:
        return self._where(lambda tile: tile is not WALL and tile.lets_box_leave(way))

    def _where(self, test: Callable[[Tile], bool]) -> Bits:
        digits = {ord(character): "01"[test(tile)] for character, tile in TILE_UNDER.items()}
        return int(self._text.translate(digits)[::-1], 2)


@lru_cache(maxsize=8)
def board_of(room: Room) -> Board:
    return Board(room)


def shift(cells: Bits, offset: int) -> Bits:
    return cells << offset if offset > 0 else cells >> -offset


def digits(cells: Bits, size: int = 0) -> str:
    """A "0" or "1" for each spot: far quicker to index than a big integer."""
    return f"{cells:0{size}b}"[::-1]


def spots(cells: Bits) -> Iterator[Spot]:
    text = digits(cells)
    spot = text.find("1")
    while spot >= 0:
        yield spot
        spot = text.find("1", spot + 1)
