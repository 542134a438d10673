"""An immutable set of cells, whose changed copies share nearly all of its memory.

A history keeps one set of boxes for each push. A frozenset would be copied whole each time.
"""

from collections.abc import Iterable, Iterator, Set
from typing import TypeVar

from .grid import Cell

# The cells are kept in square patches, each an integer with one bit for a cell.
_SHIFT = 5
_SIDE = 1 << _SHIFT
_WITHIN = _SIDE - 1

T = TypeVar("T")
Patches = tuple[tuple[int, ...], ...]


class CellSet(Set[Cell]):
    __slots__ = ("patches",)

    def __init__(self, patches: Patches) -> None:
        self.patches = patches
        """The patches, row by row. Comparing them is the quick way to compare two sets."""

    @classmethod
    def of(cls, cells: Iterable[Cell], width: int, height: int) -> "CellSet":
        """A set that can hold any cell of a board of that size."""
        rows = [[0] * ((width >> _SHIFT) + 1) for _ in range((height >> _SHIFT) + 1)]
        for x, y in cells:
            rows[y >> _SHIFT][x >> _SHIFT] |= 1 << ((y & _WITHIN) << _SHIFT | x & _WITHIN)
        return cls(tuple(map(tuple, rows)))

    def toggled(self, *cells: Cell) -> "CellSet":
        """A copy in which each of these cells is added if it was absent, or else removed."""
        rows = list(self.patches)
        for x, y in cells:
            row = list(rows[y >> _SHIFT])
            row[x >> _SHIFT] ^= 1 << ((y & _WITHIN) << _SHIFT | x & _WITHIN)
            rows[y >> _SHIFT] = tuple(row)
        return CellSet(tuple(rows))

    def covers(self, other: "CellSet") -> bool:
        """Whether it holds every cell of another set for the same board."""
        for ours, theirs in zip(self.patches, other.patches, strict=True):
            for our_patch, their_patch in zip(ours, theirs, strict=True):
                if our_patch & their_patch != their_patch:
                    return False
        return True

    def meets(self, other: "CellSet") -> bool:
        """Whether it holds any cell of another set for the same board."""
        for ours, theirs in zip(self.patches, other.patches, strict=True):
            if any(map(int.__and__, ours, theirs)):
                return True
        return False

    def __contains__(self, cell: Cell) -> bool:  # type: ignore[override]  # Only cells are asked.
        x, y = cell
        try:
            patch = self.patches[y >> _SHIFT][x >> _SHIFT]
        except IndexError:
            return False
        return patch >> ((y & _WITHIN) << _SHIFT | x & _WITHIN) & 1 == 1 and x >= 0 and y >= 0

    def __iter__(self) -> Iterator[Cell]:
        for down, row in enumerate(self.patches):
            for across, patch in enumerate(row):
                left, top = across << _SHIFT, down << _SHIFT
                while patch:
                    bit = patch.bit_length() - 1
                    patch ^= 1 << bit
                    yield left + (bit & _WITHIN), top + (bit >> _SHIFT)

    def __len__(self) -> int:
        return sum([patch.bit_count() for row in self.patches for patch in row])

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CellSet):
            return self.patches == other.patches
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.patches)

    def __repr__(self) -> str:
        return f"CellSet({sorted(self)})"

    @classmethod
    def _from_iterable(cls, items: Iterable[T]) -> frozenset[T]:
        """What `|`, `&` and `-` give."""
        return frozenset(items)
