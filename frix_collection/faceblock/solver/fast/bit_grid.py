"""A room as big integers, one bit a cell, so that one shift moves every cell at once."""

from collections.abc import Callable, Collection, Iterator
from functools import cache, partial
from itertools import islice

from frix_collection.core.grid import Cell, Direction
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.room import Room
from frix_collection.faceblock.rules.tiles import TILE_UNDER, WALL, Tile

Spot = int
"""The number of a cell's bit."""
Bits = int
"""A set of cells."""
Push = int
"""A box's spot times four, plus the number of its `Direction`. Opposites differ in the last bit."""

BITS_BETWEEN_PAUSES = 100_000
ZERO, ONE = b"01"


class BitGrid:
    """Rows lie end to end, with a wall all round so that no shift wraps into the next row."""

    def __init__(self, room: Room) -> None:
        self.stride = room.width + 1
        self.size = self.stride * (room.height + 2) + 1
        self.offsets = tuple(way.dx + way.dy * self.stride for way in Direction)
        # How many whole-board shifts, or the like, to do between pauses.
        self.pace = 1 + BITS_BETWEEN_PAUSES // (self.size + 1000)
        self.floor = self.pads = 0
        # For each direction, the tiles that let a box leave that way.
        self.exits: list[Bits] = []

    def spot(self, cell: Cell) -> Spot:
        return (cell[1] + 1) * self.stride + cell[0] + 1

    def cell(self, spot: Spot) -> Cell:
        y, x = divmod(spot - 1, self.stride)
        return x, y - 1

    def bits(self, cells: Collection[Cell]) -> Work[Bits]:
        text, stride, rest = bytearray(b"0" * self.size), self.stride, iter(cells)
        for _ in range(0, len(cells), 1000):
            for x, y in islice(rest, 1000):
                text[y * stride + x] = ONE
            yield
        return int(text[::-1], 2) << self.spot((0, 0))

    def around(self, cells: Bits) -> Bits:
        return cells << 1 | cells >> 1 | cells << self.stride | cells >> self.stride

    def spread(self, cells: Bits) -> Bits:
        """`cells` and all that touch them, if only at a corner."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.stride | cells >> self.stride

    def area(self, cells: Bits, free: Bits) -> Bits:
        """As `flood`, but with no pause, so only for a floor of moderate size."""
        stride = self.stride
        while True:
            grown = (free + cells ^ free | cells | cells >> 1) & free
            grown = (grown | grown << stride | grown >> stride) & free
            if grown == cells:
                return cells
            cells = grown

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

    def may_divide(self, spot: Spot, free: Bits) -> bool:
        """False if a box at `spot` surely leaves the free cells round it joined to each other."""
        stride = self.stride
        window = free >> spot - stride - 1
        return _divides(window & 7, window >> stride & 5, window >> 2 * stride & 7)

    def after(self, boxes: Bits, push: Push) -> Bits:
        box = push >> 2
        return boxes ^ (1 << box | 1 << box + self.offsets[push & 3])


@cache
def _divides(above: Bits, beside: Bits, below: Bits) -> bool:
    """Free sides that no free corner joins are in more than one group."""
    sides = (above & 2) // 2 + beside.bit_count() + (below & 2) // 2
    joins = sum(
        row & corner == corner and bool(beside & corner)
        for row in (above, below)
        for corner in (0b011, 0b110)
    )
    return sides - joins > 1


def bit_grid_of(room: Room) -> Work[BitGrid]:
    grid = BitGrid(room)
    rim = WALL.character * (grid.stride + 1)
    text = (rim + WALL.character.join(room.rows_in_play) + rim)[::-1]

    def cells_where(is_wanted: Callable[[Tile], bool]) -> Work[Bits]:
        yield
        ones = {ord(character): "01"[is_wanted(tile)] for character, tile in TILE_UNDER.items()}
        return int(text.translate(ones), 2)

    grid.floor = yield from cells_where(lambda tile: tile is not WALL)
    grid.pads = yield from cells_where(lambda tile: tile.needs_box)
    for way in Direction:
        exits = yield from cells_where(partial(Tile.lets_box_leave, direction=way))
        grid.exits.append(exits & grid.floor)
    return grid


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
