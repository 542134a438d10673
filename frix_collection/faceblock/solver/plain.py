"""A search that makes every push through the rules, for tiles that the fast one does not know.

It suits small rooms. A push costs the walk to it and one move more, and the cheapest goes first.
"""

from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from operator import attrgetter
from typing import NamedTuple

from frix_collection.core.grid import Direction
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Move, Position, try_move

from .answer import MEMORY_BYTES, Answer, Verdict
from .estimates import LoneBox, fewest_landings
from .walking import Walker, Walks

POSITION_BYTES = 660
"""About what it takes to queue one."""
# How much a search for any solution prefers boxes near their pads to a short way so far.
GREED = 6
# A landing on a brick stands for several pushes, since the way to it turns others.
LANDING_GREED = 30
_DIRECTIONS = tuple(Direction)


class Errand(NamedTuple):
    """What a search is for."""

    is_done: Callable[[Move], bool]
    """Asked of each push."""
    moves_left: Callable[[Move], int | None] = lambda _: 0
    """The least that must follow a push, or None to rule that push out."""
    key: Callable[[Position], Hashable] = attrgetter("key")
    """Positions with the same key count as one."""


def search(position: Position, optimal: bool = True, memory: int = MEMORY_BYTES) -> Work[Answer]:
    return (yield from fewest_moves(position, (yield from winning(position, optimal)), memory))


def winning(start: Position, optimal: bool = True) -> Work[Errand]:
    lone_box = yield from LoneBox.in_room(start.room)
    to_a_pad = yield from lone_box.pushes_to(start.room.pads)
    pads = len(start.room.pads)
    # Only a spare box can be left on a brick from which no pad is in reach.
    landings = yield from fewest_landings(
        start, start.room.bricks if len(start.boxes) > pads else to_a_pad
    )

    def moves_left(push: Move) -> int | None:
        pushes = [to_a_pad[box] for box in push.after.boxes if box in to_a_pad]
        if len(pushes) < pads or landings is None:
            return None
        to_pads, to_bells = sum(sorted(pushes)[:pads]), landings(push.after)
        return max(to_pads, to_bells) if optimal else GREED * to_pads + LANDING_GREED * to_bells

    return Errand(attrgetter("wins"), moves_left)


def fewest_moves(start: Position, errand: Errand, memory: int = MEMORY_BYTES) -> Work[Answer]:
    """A*. Of equally short ways it always gives the same one."""
    walker = Walker(start.room)
    # Each entry is its rank, its number, its moves, the position, and whether the errand is done.
    queue = [(0, 0, "", start, False)]
    shortest: dict[Hashable, int] = {}
    searched: set[Hashable] = set()
    count = 0
    while queue:
        _, _, moves, position, is_done = heappop(queue)
        if is_done:
            return Answer(Verdict.SOLVED, moves)
        if (key := errand.key(position)) in searched:
            continue
        searched.add(key)
        for walk, push in each_push(position, (yield from walker.walks(position))):
            length = len(moves) + len(walk) + 1
            key = errand.key(push.after)
            is_shorter = length < shortest.get(key, length + 1)
            if is_shorter and (left := errand.moves_left(push)) is not None:
                shortest[key], count = length, count + 1
                way = moves + walk + push.letter
                heappush(queue, (length + left, -count, way, push.after, errand.is_done(push)))
            yield
        if count * POSITION_BYTES > memory:
            return Answer(Verdict.GAVE_UP)
    return Answer(Verdict.IMPOSSIBLE)


def each_push(position: Position, walks: Walks) -> Iterator[tuple[str, Move]]:
    """Every push that the face can walk to and make, with that walk."""
    for x, y in position.boxes:
        for direction in _DIRECTIONS:
            behind = x - direction.dx, y - direction.dy
            if behind in walks and (push := try_move(position.with_face(behind), direction)):
                yield walks[behind], push
