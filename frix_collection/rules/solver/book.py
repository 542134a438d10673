"""Solutions of one level, indexed so that a player can join one wherever it passes."""

from hashlib import blake2b

from ..faceblock import Position, is_won, move
from ..grid import BY_LETTER, Direction
from ..work import Work
from .board import Bits, Board, Push
from .walks import floor_plan, walk

_WAYS = tuple(Direction)


class Book:
    """To follow it always wins: each push leads on in the same solution, or into an older one."""

    def __init__(self, board: Board) -> None:
        self._board = board
        # For each layout of the boxes: the oldest solution's push first, and its latest first.
        self._pushes: dict[bytes, tuple[Push, ...]] = {}

    def learn(self, position: Position, moves: str) -> Work[None]:
        """Moves that do not win are ignored."""
        boxes = yield from self._board.bits(position.boxes)
        pushes = []
        for letter in moves:
            direction = BY_LETTER.get(letter.lower())
            after = direction and move(position, direction)
            if direction is None or after is None:
                return
            if after.pushes > position.pushes:
                push = self._board.spot(after.face) << 2 | _WAYS.index(direction)
                pushes.append(push)
                boxes = self._board.after(boxes, push)
                if is_won(after):
                    break
            position = after
            yield
        else:
            return
        # From the end backwards, so that the book is sound even if this work is dropped half done.
        for push in reversed(pushes):
            boxes = self._board.after(boxes, push)
            key = self._key(boxes)
            known = self._pushes.get(key, ())
            if push not in known:
                self._pushes[key] = (*known, push)
            yield

    def next_push(self, position: Position) -> Work[str | None]:
        """The walk to the next push, and that push. None if no solution passes here."""
        board = self._board
        boxes = yield from board.bits(position.boxes)
        for push in self._pushes.get(self._key(boxes), ()):
            box, way = divmod(push, 4)
            cells, face = floor_plan(board, board.floor ^ boxes), board.spot(position.face)
            steps = yield from walk(board, cells, face, box - board.offsets[way])
            if steps is not None:
                return steps + _WAYS[way].letter.upper()
        yield
        return None

    def _key(self, boxes: Bits) -> bytes:
        """A digest, since a layout can run to 8 KB."""
        return blake2b(boxes.to_bytes(self._board.size // 8 + 1), digest_size=16).digest()
