"""The part of a level that no move changes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from frix_collection.core.cell_set import CellSet
from frix_collection.core.grid import Cell

from .decoration import without_decoration
from .tiles import BOX_CHARACTERS, FACE_CHARACTERS, TILE_UNDER, WALL, Tile, characters_of


def cells_with(characters: str, rows: Sequence[str]) -> Iterator[Cell]:
    for y, row in enumerate(rows):
        for character in characters:
            x = row.find(character)
            while x >= 0:
                yield x, y
                x = row.find(character, x + 1)


def with_characters(rows: Sequence[str], characters: Mapping[Cell, str]) -> tuple[str, ...]:
    """The rows, with other characters in some of their cells."""
    changed = list(rows)
    for (x, y), character in characters.items():
        changed[y] = changed[y][:x] + character + changed[y][x + 1 :]
    return tuple(changed)


class Room:
    def __init__(self, rows: Sequence[str]) -> None:
        self.width = max(map(len, rows))
        self.height = len(rows)
        self.rows = tuple(row.ljust(self.width) for row in rows)
        self.rows_in_play = without_decoration(self.rows)
        self.pads = self.cells_where(lambda tile: tile.needs_box)
        self.switches = self.cells_where(lambda tile: tile.opens_gates)

    def tile(self, cell: Cell) -> Tile:
        """The tile that lies there when the level begins. Beyond the board there is wall."""
        x, y = cell
        if 0 <= x < self.width and 0 <= y < self.height:
            return TILE_UNDER[self.rows[y][x]]
        return WALL

    def cell_set(self, cells: Iterable[Cell] = ()) -> CellSet:
        return CellSet.of(cells, self.width, self.height)

    def cells_where(self, is_wanted: Callable[[Tile], object]) -> CellSet:
        """The cells whose tile is wanted, leaving out decoration."""
        return self.cell_set(cells_with(characters_of(is_wanted), self.rows_in_play))

    @cached_property
    def decorative_boxes(self) -> frozenset[Cell]:
        in_play = cells_with(BOX_CHARACTERS, self.rows_in_play)
        return frozenset(cells_with(BOX_CHARACTERS, self.rows)).difference(in_play)

    @cached_property
    def tiles(self) -> frozenset[Tile]:
        """The kinds of tile that are in play."""
        text = "".join(self.rows_in_play)
        return frozenset(tile for character, tile in TILE_UNDER.items() if character in text)

    @cached_property
    def inside(self) -> frozenset[Cell]:
        """Where the face could walk if only walls were in its way."""
        if not any(cells_with(FACE_CHARACTERS, self.rows)):
            return frozenset()
        floor = characters_of(lambda tile: tile is not WALL)
        return frozenset(cells_with(floor, self.rows_in_play))
