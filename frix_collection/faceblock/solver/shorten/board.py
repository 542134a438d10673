"""A room as the shortening sees it: positions as integers, pushes, and the lengths of walks."""

from frix_collection.core.grid import Direction
from frix_collection.core.work import Work
from frix_collection.faceblock.rules.moves import Position, is_won, try_move
from frix_collection.faceblock.rules.room import Room, with_characters
from frix_collection.faceblock.solver.estimates import LoneBox
from frix_collection.faceblock.solver.fast import knows
from frix_collection.faceblock.solver.fast.bit_grid import (
    BitGrid,
    Bits,
    Push,
    Spot,
    bit_grid_of,
    digits,
    spots,
)
from frix_collection.faceblock.solver.fast.movers import FAR, Mover
from frix_collection.faceblock.solver.walking import Walker

State = int
"""A position without its face: a bit for each box, and above them any tiles that can change."""

WAYS = tuple(Direction)
_MOST_RING_BITS = 10_000_000
_CELLS_BETWEEN_PAUSES = 100


class Board:
    """For a room in which a push moves one box by one cell, and changes nothing else."""

    is_plain = True

    def __init__(self, grid: BitGrid, live: Bits, memory: int) -> None:
        self.grid, self.floor, self.offsets = grid, grid.floor, grid.offsets
        self.pusher = Mover(grid, grid.floor, live, grid.pads)
        # Small tables also grow and are freed without holding up a frame.
        self.most_entries = max(200, min(20_000, memory // (4000 + grid.size)))
        """How many positions one table or one search may hold."""
        self.most_pushes = self.most_entries // 20
        """How many one route may hold."""
        self.most_maps = min(600, memory // (200 * grid.size))
        """How many lists of distances are remembered."""
        self._walks: dict[tuple[Bits, Spot, Spot], tuple[int, Bits]] = {}
        self._distances: dict[tuple[Bits, Spot], list[int]] = {}
        self._pushes_to: dict[Spot, list[int]] = {}

    def state_of(self, position: Position) -> Work[State]:
        return (yield from self.grid.bits(position.boxes)) & self.floor

    def free(self, state: State) -> Bits:
        """Where the face may step."""
        return self.floor ^ state

    def after(self, state: State, push: Push) -> State | None:
        """None if another box is in the way."""
        box = push >> 2
        ahead = 1 << box + self.offsets[push & 3]
        return None if state & ahead else state ^ ahead ^ 1 << box

    def is_won(self, state: State) -> bool:
        return state == self.grid.pads

    def stand(self, push: Push) -> Spot:
        return (push >> 2) - self.offsets[push & 3]

    def least_walk(self, start: Spot, end: Spot) -> int:
        (x, y), (end_x, end_y) = self.grid.cell(start), self.grid.cell(end)
        return abs(x - end_x) + abs(y - end_y)

    def walk(self, free: Bits, start: Spot, end: Spot) -> Work[tuple[int, Bits]]:
        """The length of a shortest walk, and cells that include all of one such walk."""
        key = free, start, end
        if known := self._walks.get(key):
            return known
        row, pace, goal = self.grid.stride, self.grid.pace, 1 << end
        ring, rings, length = 1 << start, [], 0
        most_rings = _MOST_RING_BITS // self.grid.size
        left = free | ring
        while not ring & goal:
            if not ring:
                length = FAR
                break
            left ^= ring
            if length < most_rings:
                rings.append(ring)
            ring = (ring << 1 | ring >> 1 | ring << row | ring >> row) & left
            length += 1
            if not length % pace:
                yield
        cells = goal
        if length > len(rings):
            cells |= free & ~left
        else:
            for ring in reversed(rings):
                goal = (goal << 1 | goal >> 1 | goal << row | goal >> row) & ring
                goal &= -goal
                cells |= goal
        if len(self._walks) > self.most_entries // 5:
            self._walks.clear()
        self._walks[key] = length, cells
        return length, cells

    def pushes(
        self, state: State, face: Spot, boxes: Bits, also: Spot, most_steps: int
    ) -> Work[tuple[int, list[tuple[int, Push]]]]:
        """The walk to the spot `also`, and each push of these boxes with the walk to it."""
        free = self.free(state) | 1 << face
        movable = self.pusher.movable(state & boxes, free, self.floor & ~state)
        return self.pusher.walks_to_pushes(movable, free, face, also, most_steps)

    def distances(self, free: Bits, start: Spot) -> Work[list[int]]:
        """The length of the walk to each spot."""
        if (found := self._distances.get((free, start))) is None:
            found = yield from self._spread(start, [digits(free, self.grid.size)] * 4)
            if len(self._distances) >= self.most_maps:
                self._distances.clear()
            self._distances[free, start] = found
        return found

    def pushes_to(self, goal: Spot) -> Work[list[int]]:
        """The least that it takes to bring a box from each spot."""
        if (found := self._pushes_to.get(goal)) is None:
            found = yield from self._find_pushes_to(goal)
            if len(self._pushes_to) >= self.most_maps:
                self._pushes_to.clear()
            self._pushes_to[goal] = found
        return found

    def _find_pushes_to(self, goal: Spot) -> Work[list[int]]:
        starts = [digits(self.pusher.starts[way ^ 1], self.grid.size) for way in range(4)]
        return (yield from self._spread(goal, starts))

    def _spread(self, start: Spot, may_enter: list[str]) -> Work[list[int]]:
        lengths = [FAR] * self.grid.size
        lengths[start] = 0
        frontier, ways = [start], list(zip(self.offsets, may_enter, strict=True))
        for count, spot in enumerate(frontier, 1):
            length = lengths[spot] + 1
            for offset, cells in ways:
                if cells[beside := spot + offset] == "1" and lengths[beside] == FAR:
                    lengths[beside] = length
                    frontier.append(beside)
            if not count % _CELLS_BETWEEN_PAUSES:
                yield
        return lengths


class RuledBoard(Board):
    """For any other room. It asks the rules about each push."""

    is_plain = False

    def __init__(self, grid: BitGrid, room: Room, lone_box: LoneBox, memory: int) -> None:
        super().__init__(grid, grid.floor, memory)
        self._room, self._lone_box, self._walker = room, lone_box, Walker(room)
        self._changing = list(
            room.cells_where(lambda tile: not tile.gives_life and (tile.becomes or tile.other_side))
        )
        self._known: dict[State, tuple[Position, Bits]] = {}

    def state_of(self, position: Position) -> Work[State]:
        return self._terrain_of(position) | (yield from super().state_of(position))

    def free(self, state: State) -> Bits:
        return self._looked_up(state)[1]

    def after(self, state: State, push: Push) -> State | None:
        before = self._looked_up(state)[0].with_face(self.grid.cell(self.stand(push)))
        made = try_move(before, WAYS[push & 3])
        if made is None or not made.box_path:
            return None
        state ^= 1 << (push >> 2)
        if made.after.terrain is not before.terrain:
            state = state & self.floor | self._terrain_of(made.after)
        return state if made.lost_box else state | 1 << self.grid.spot(made.box_path[-1])

    def is_won(self, state: State) -> bool:
        return state & self.grid.pads == self.grid.pads and is_won(self._looked_up(state)[0])

    def _find_pushes_to(self, goal: Spot) -> Work[list[int]]:
        lengths = [FAR] * self.grid.size
        for cell, pushes in (yield from self._lone_box.pushes_to([self.grid.cell(goal)])).items():
            lengths[self.grid.spot(cell)] = pushes
        return lengths

    def _terrain_of(self, position: Position) -> State:
        tiles = "".join([position.terrain[y][x] for x, y in self._changing])
        return int.from_bytes(tiles.encode()) << self.grid.size

    def _looked_up(self, state: State) -> tuple[Position, Bits]:
        """The position, with the face nowhere so that it holds no gate open, and its free cells."""
        if (known := self._known.get(state)) is None:
            grid, room = self.grid, self._room
            tiles = (state >> grid.size).to_bytes(len(self._changing)).decode()
            terrain = with_characters(room.rows, dict(zip(self._changing, tiles, strict=True)))
            boxes = room.cell_set(map(grid.cell, spots(state & self.floor)))
            position = Position(room, (-1, -1), boxes, terrain, pushes=1)
            closed = sum(1 << grid.spot(cell) for cell in self._walker.closed_cells(position))
            if len(self._known) > self.most_entries // 10:
                self._known.clear()
            known = self._known[state] = position, self.floor & ~closed
        return known


def board_of(room: Room, memory: int) -> Work[Board]:
    grid = yield from bit_grid_of(room)
    if not knows(room):
        return RuledBoard(grid, room, (yield from LoneBox.in_room(room)), memory)
    live = yield from Mover(grid, grid.floor, grid.floor, grid.pads).live_cells()
    return Board(grid, live, memory)
