"""Faceblock's positions, and the move from one to the next.

Everything here is in the level file's orientation: a flip changes the view, not the puzzle.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from .grid import BY_LETTER, Cell, Direction, step
from .tiles import BOX_CHARACTERS, FACE_CHARACTERS, TILE_UNDER, WALL, Tile


def cells_with(characters: str, rows: Sequence[str]) -> Iterator[Cell]:
    for y, row in enumerate(rows):
        for character in characters:
            x = row.find(character)
            while x >= 0:
                yield x, y
                x = row.find(character, x + 1)


PAD_CHARACTERS = "".join(character for character, tile in TILE_UNDER.items() if tile.needs_box)


class Room:
    """The part of a level that never changes."""

    def __init__(self, rows: Sequence[str]) -> None:
        self.width = max(map(len, rows))
        self.height = len(rows)
        self.rows = tuple(row.ljust(self.width) for row in rows)
        self.pads = frozenset(cells_with(PAD_CHARACTERS, rows))

    def tile(self, cell: Cell) -> Tile:
        """The edge of the board stops the face and the boxes as a wall does."""
        x, y = cell
        if 0 <= x < self.width and 0 <= y < self.height:
            return TILE_UNDER[self.rows[y][x]]
        return WALL

    @cached_property
    def inside(self) -> frozenset[Cell]:
        """Where the face could walk if there were no boxes."""
        reached = set(cells_with(FACE_CHARACTERS, self.rows))
        frontier = list(reached)
        for x, y in frontier:
            for cell in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
                if cell not in reached and self.tile(cell) is not WALL:
                    reached.add(cell)
                    frontier.append(cell)
        return frozenset(reached)


class Position(NamedTuple):
    room: Room
    face: Cell
    boxes: frozenset[Cell]
    flipped: bool = False
    lives_taken: frozenset[Cell] = frozenset()
    pushes: int = 0


def start(rows: Sequence[str]) -> Position:
    """The opening position of a plain board with one face."""
    (face,) = cells_with(FACE_CHARACTERS, rows)
    return Position(Room(rows), face, frozenset(cells_with(BOX_CHARACTERS, rows)))


def move(position: Position, direction: Direction) -> Position | None:
    """Walk one cell, pushing the box that stands there. A refused move gives None."""
    ahead = step(position.face, direction)
    if position.room.tile(ahead) is WALL:
        return None
    if ahead in position.boxes:
        return _push(position, ahead, direction)
    return position._replace(face=ahead)


def _push(position: Position, box: Cell, direction: Direction) -> Position | None:
    beyond = step(box, direction)
    landing = position.room.tile(beyond)
    if landing is WALL or beyond in position.boxes:
        return None
    if not position.room.tile(box).lets_box_leave(direction):
        return None
    return position._replace(
        face=box,
        boxes=position.boxes ^ {box, beyond},
        flipped=position.flipped != landing.flips_board,
        lives_taken=position.lives_taken | {beyond} if landing.gives_life else position.lives_taken,
        pushes=position.pushes + 1,
    )


def is_won(position: Position) -> bool:
    """A level that starts with every pad covered is won only after a push."""
    return position.pushes > 0 and position.room.pads <= position.boxes


def play(position: Position, moves: str) -> Position | None:
    """Follow LURD moves in either letter case. None if any of them is refused."""
    for letter in moves.lower():
        moved = move(position, BY_LETTER[letter])
        if moved is None:
            return None
        position = moved
    return position


def wins(position: Position, moves: str) -> bool:
    end = play(position, moves)
    return end is not None and is_won(end)


def as_seen(position: Position, direction: Direction) -> Direction:
    """From the file's orientation to the screen's, or back."""
    return direction.upside_down if position.flipped else direction


def notation(before: Position, direction: Direction) -> str:
    """The LURD letter of a move: a capital if it pushes."""
    pushing = step(before.face, direction) in before.boxes
    return direction.letter.upper() if pushing else direction.letter


def count_pushes(moves: str) -> int:
    """For moves that this program wrote, whose letter case can be trusted."""
    return sum(map(moves.count, "LURD"))
