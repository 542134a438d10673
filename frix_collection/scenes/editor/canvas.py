"""The board as the editor shows it, with a camera for one that is too large."""

import pyxel

from ...rules import tiles
from ...rules.drawing import Rows
from ...rules.faceblock import Room, cells_with
from ...rules.grid import Cell, Direction
from ...rules.reshaping import empty_room
from ...rules.solver import dead_cells
from ...ui import sprites
from ...ui.board_view import LARGE_CELL, BoardView
from ...ui.floor_plan import OUTSIDE, floor_plan
from ...ui.layout import FINGER, Rect, clamp
from ...ui.room_map import RoomMap, draw_surround
from ...ui.skin import HOUSE, centre_sprite
from ...ui.themes import Theme
from .places import FIELD

# Past this many cells the whole board takes too much of a frame to lay out or to shade.
MOST_CELLS = 2500
UNREADABLE = 9, 7


class Canvas:
    def __init__(self, rows: Rows, theme: Theme) -> None:
        self._shown: tuple[Rows, Theme, bool] | None = None
        self._focus = 0, 0
        self.show(rows, theme, shades=False)

    def show(self, rows: Rows, theme: Theme, shades: bool) -> bool:
        """True if there was anything new to show."""
        if (rows, theme, shades) == self._shown:
            return False
        self._shown, self.theme = (rows, theme, shades), theme
        self.rows = rows or empty_room(*UNREADABLE)
        self.room = Room(self.rows)
        self.view = BoardView(self.room, FIELD)
        self.is_huge = self.room.width * self.room.height > MOST_CELLS
        has_dead_cells = shades and self.room.pads and not self.is_huge
        self._dead = dead_cells(self.room) if has_dead_cells else frozenset()
        self._window: Rect | None = None
        self.look_at(self._focus)
        return True

    def outside(self) -> frozenset[Cell]:
        return frozenset(cells_with(OUTSIDE, floor_plan(self.rows)))

    def nearest(self, cell: Cell) -> Cell:
        return clamp(cell[0], 0, self.room.width - 1), clamp(cell[1], 0, self.room.height - 1)

    def look_at(self, cell: Cell) -> None:
        self._focus = self.nearest(cell)
        self.view.follow(self._focus)
        window = Rect(0, 0, self.room.width, self.room.height)
        if self.is_huge:
            left, top = self.nearest(self.view.cell_at(FIELD.x - 1, FIELD.y - 1))
            right, bottom = self.nearest(self.view.cell_at(FIELD.right, FIELD.bottom))
            window = Rect(left, top, right - left + 1, bottom - top + 1)
        if window != self._window:
            self._window = window
            self._lay_out(window)

    def scroll(self, direction: Direction) -> None:
        x, y = self.view.cell_at(FIELD.middle_x, FIELD.middle_y)
        self.look_at((x + direction.dx, y + direction.dy))

    def scrollers(self) -> dict[Direction, Rect]:
        """A button at each side of the field beyond which there is more of the board."""
        board, button = self.view.rect, FIELD.centred(FINGER, FINGER)
        places = {
            way: button.moved(way.dx * (FIELD.w - FINGER) // 2, way.dy * (FIELD.h - FINGER) // 2)
            for way in Direction
        }
        reach = FINGER // 2 + self.view.size // 2 + 1
        return {
            way: place
            for way, place in places.items()
            if board.holds(place.middle_x + way.dx * reach, place.middle_y + way.dy * reach)
        }

    def _lay_out(self, window: Rect) -> None:
        rows = [row[window.x : window.right] for row in self.room.rows[window.y : window.bottom]]
        self._map = RoomMap(Room(rows), self.theme, self.view.size, outside=not self.is_huge)
        self._corner = window.x, window.y
        large = self.view.size == LARGE_CELL
        names = {
            **dict(zip(tiles.BOX_CHARACTERS, ("box", "box_done"), strict=True)),
            **dict.fromkeys(tiles.FACE_CHARACTERS, "face_down" if large else "face"),
        }
        marks = [("dead", cell) for cell in self._dead] + [
            (name, (window.x + x, window.y + y))
            for character, name in names.items()
            for x, y in cells_with(character, rows)
        ]
        suffix = "" if large else "_small"
        self._marks = [(name + suffix, *self.view.offset(cell)) for name, cell in marks]

    def draw(self) -> None:
        draw_surround(self.theme)
        pyxel.clip(*FIELD)
        corner, board = self.view.square(self._corner), self.view.rect
        self._map.draw(corner.x, corner.y)
        for name, x, y in self._marks:
            sprites.draw(name, board.x + x, board.y + y)
        for way, place in self.scrollers().items():
            HOUSE.face(place, lit=False)
            centre_sprite(f"arrow_{way.name.lower()}", place)
        pyxel.clip()
