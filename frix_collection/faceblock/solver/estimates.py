"""What is left to do at least, in a room of any tiles: pushes to pads, and landings on bricks."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from math import ceil

from frix_collection.core.grid import Cell, Direction, step
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Position, box_path, turned_by
from frix_collection.faceblock.rules.room import Room
from frix_collection.faceblock.rules.tiles import FLOOR, WALL, Tile


class LoneBox:
    """Where a box could go if the face could get anywhere, and only walls were in the box's way.

    No real room is easier than that, so a box that cannot reach a pad even so never will.
    """

    def __init__(self, sources: dict[Cell, list[Cell]]) -> None:
        self._sources = sources
        """For each cell, those from which one push could leave a box there."""

    @classmethod
    def in_room(cls, room: Room) -> Work["LoneBox"]:
        def is_wall(cell: Cell) -> bool:
            return room.tile(cell) is WALL

        def when_filled(cell: Cell) -> Tile:
            return FLOOR if room.tile(cell).swallows_box else room.tile(cell)

        sources = defaultdict(list)
        for box in ((x, y) for y in range(room.height) for x in range(room.width)):
            if is_wall(box):
                continue
            for direction in Direction:
                if not is_wall(step(box, direction.opposite)):
                    # Another box could stop it anywhere along its way.
                    for end in box_path(box, direction, when_filled, is_wall)[1:]:
                        sources[end].append(box)
            yield
        return cls(dict(sources))

    def pushes_to(self, targets: Iterable[Cell]) -> Work[dict[Cell, int]]:
        """The fewest pushes to any of the targets, from each cell from which one can be reached."""
        pushes = dict.fromkeys(targets, 0)
        frontier = list(pushes)
        for cell in frontier:
            for source in self._sources.get(cell, ()):
                if source not in pushes:
                    pushes[source] = pushes[cell] + 1
                    frontier.append(source)
            yield
        return pushes


MOST_BRICKS = 400
MOST_ALTERNATIVES = 64
"""Past either of these the equations cost more than they save."""
MOST_TURNED = 5


def fewest_landings(
    start: Position, usable: Container[Cell]
) -> Work[Callable[[Position], int] | None]:
    """For any position that follows. None if no landings on the usable bricks can win.

    Two landings on one brick cancel and their order is nothing, so these are linear equations
    over bits. A set of bricks is an integer, with a bit for each.
    """

    def at_least(position: Position) -> int:
        return ceil(len(position.bells) / MOST_TURNED)

    if not 0 < len(start.room.bricks) <= MOST_BRICKS:
        return at_least
    bit = {brick: 1 << number for number, brick in enumerate(start.room.bricks)}
    # By the highest brick that they turn: what some landings turn, and those landings.
    known: dict[int, tuple[int, int]] = {}

    def reduced(bells: int, landings: int = 0) -> tuple[int, int]:
        while step := known.get(bells.bit_length()):
            bells, landings = bells ^ step[0], landings ^ step[1]
        return bells, landings

    idle = [0]
    """The sets of landings that turn nothing."""
    for brick in filter(usable.__contains__, bit):
        turned, landings = reduced(sum(bit[cell] for cell in turned_by(start, brick)), bit[brick])
        if turned:
            known[turned.bit_length()] = turned, landings
        elif len(idle) <= MOST_ALTERNATIVES:
            idle += [landings ^ other for other in idle]
        yield

    def fewest(position: Position) -> int:
        _, landings = reduced(sum(bit[bell] for bell in position.bells))
        return min((landings ^ other).bit_count() for other in idle)

    if reduced(sum(bit[bell] for bell in start.bells))[0]:
        return None
    return fewest if len(idle) <= MOST_ALTERNATIVES else at_least
