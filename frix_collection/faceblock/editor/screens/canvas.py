"""The board as the editor shows it, with the marks of a second opinion on it."""

import pyxel

from frix_collection.core.grid import Cell, Direction
from frix_collection.faceblock.editor.rules.draft import NEW_ROOM
from frix_collection.faceblock.editor.rules.drawing import Rows, outside
from frix_collection.faceblock.editor.rules.opinion import Review
from frix_collection.faceblock.editor.rules.reshaping import empty_room
from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.rules.moves import Move
from frix_collection.faceblock.rules.room import Room, cells_with
from frix_collection.faceblock.solver import dead_cells
from frix_collection.faceblock.solver.answer import Verdict
from frix_collection.faceblock.view.camera import OVERHANG, Camera
from frix_collection.faceblock.view.room_map import RoomMap, tile_sprite
from frix_collection.faceblock.view.sizes import DRAWN_SIZES, SMALL_CELL, draw_piece
from frix_collection.faceblock.view.themes import Theme
from frix_collection.ui.layout import FINGER, Rect, clamp
from frix_collection.ui.palette import BLACK, NAVY, RED, WHITE
from frix_collection.ui.skin import DOS_SKIN, centre_sprite
from frix_collection.ui.snapshot import Still

from .areas import FIELD

MOST_CELLS_TO_SHADE = 1200
"""More would take too much of a frame."""
PIECES = tiles.BOX_CHARACTERS + tiles.FACE_CHARACTERS
THINGS = "".join(tiles.TILE_UNDER.keys() - {tiles.WALL.character, tiles.FLOOR.character})
DIMMING = 0.5


class Canvas:
    def __init__(self, rows: Rows, theme: Theme) -> None:
        self._shown: tuple[Rows, Theme, bool, Rect] | None = None
        self._focus = 0, 0
        self._picture = Still(self._paint, FIELD)
        self.show(rows, theme, shades=False, area=FIELD)

    def show(self, rows: Rows, theme: Theme, shades: bool, area: Rect) -> bool:
        """True if there was anything new to show."""
        if (rows, theme, shades, area) == self._shown:
            return False
        self._shown, self.theme, self.area = (rows, theme, shades, area), theme, area
        self.rows = rows or empty_room(*NEW_ROOM)
        self.room = room = Room(self.rows)
        self.camera = Camera(room, area)
        largest = min(area.w // room.width, (area.h + OVERHANG) // room.height)
        self.camera.resize(max((n for n in DRAWN_SIZES if n <= largest), default=SMALL_CELL))
        self.is_huge = room.width * room.height > MOST_CELLS_TO_SHADE
        self._dead = dead_cells(room) if shades and room.pads and not self.is_huge else frozenset()
        self.look_at(self._focus)
        return True

    def nearest(self, cell: Cell) -> Cell:
        return clamp(cell[0], 0, self.room.width - 1), clamp(cell[1], 0, self.room.height - 1)

    def look_at(self, cell: Cell) -> None:
        self._focus = self.nearest(cell)
        self.camera.follow(self._focus)

    def scroll(self, direction: Direction) -> None:
        x, y = self.camera.cell_at(self.area.middle_x, self.area.middle_y)
        self.look_at((x + direction.dx, y + direction.dy))

    def scrollers(self) -> dict[Direction, Rect]:
        """A button at each side of the field beyond which there is more of the board."""
        board, button = self.camera.rect, self.area.centred(FINGER, FINGER)
        across, down = (self.area.w - FINGER) // 2, (self.area.h - FINGER) // 2
        places = {way: button.moved(way.dx * across, way.dy * down) for way in Direction}
        reach = FINGER // 2 + self.camera.size // 2 + 1
        return {
            way: place
            for way, place in places.items()
            if board.holds(place.middle_x + way.dx * reach, place.middle_y + way.dy * reach)
        }

    def draw(self, is_high_contrast: bool, review: Review | None, blamed: frozenset[Cell]) -> None:
        self._review, self._blamed = review, blamed
        found = review and (len(review.spare_floor), len(review.spare_tiles), review.obvious)
        self._picture.draw(self._shown, self.camera.rect, is_high_contrast, review, found, blamed)

    def _paint(self) -> None:
        pyxel.rect(*FIELD, NAVY)
        pyxel.clip(*self.area)
        self._paint_board()
        if self._review:
            _draw_review(self.camera, self._review)
        for cell in self.camera.in_sight(self._blamed):
            for gap, ink in (0, WHITE), (1, RED), (2, RED), (3, BLACK):
                pyxel.rectb(*self.camera.square(cell).inset(-gap), ink)
        for way, place in self.scrollers().items():
            DOS_SKIN.blank_button(place, lit=False)
            centre_sprite(f"arrow_{way.name.lower()}", place)
        pyxel.clip()

    def _paint_board(self) -> None:
        """Only the part that is in sight, however large the board is."""
        area, camera, room, size = self.area, self.camera, self.room, self.camera.size
        left, top = self.nearest(camera.cell_at(area.x - 1, area.y - 1))
        right, bottom = self.nearest(camera.cell_at(area.right, area.bottom))
        rows = [row[left : right + 1] for row in room.rows[top : bottom + 1]]

        def in_sight(characters: str) -> list[Cell]:
            return [(left + x, top + y) for x, y in cells_with(characters, rows)]

        # The map would take all of a room that has no face yet for its outside.
        RoomMap(Room(rows), self.theme, size, outside=False).draw(*camera.corner((left, top)))
        void = outside(self.rows)
        for x, y in in_sight(tiles.FLOOR.character):
            if void[y][x] != tiles.WALL.character:
                pyxel.rect(*camera.corner((x, y)), size, size, NAVY)
        for cell in self._dead:
            draw_piece("dead", size, *camera.corner(cell))
            if (tile := room.tile(cell)) is not tiles.FLOOR:
                draw_piece(tile_sprite(tile), size, *camera.corner(cell))
        face = "face_down" if size > SMALL_CELL else "face"
        for character, name in zip(PIECES, ("box", "box_done", face, face), strict=True):
            for cell in in_sight(character):
                draw_piece(name, size, *camera.corner(cell))
        for x, y in in_sight(THINGS):
            if room.rows_in_play[y][x] == tiles.WALL.character:
                _darken(camera.square((x, y)), DIMMING)


def _darken(square: Rect, share: float) -> None:
    pyxel.dither(share)
    pyxel.rect(*square, BLACK)
    pyxel.dither(1)


def _draw_review(camera: Camera, review: Review) -> None:
    spares = (review.spare_floor, "spare_floor", 0.75), (review.spare_tiles, "spare_tile", DIMMING)
    for cells, mark, darkness in spares:
        for square in map(camera.square, camera.in_sight(cells)):
            _darken(square, darkness)
            centre_sprite(mark, square)
    for ink, thickness in (BLACK, 4), (WHITE, 2):
        for push in review.pushes:
            _draw_trail(camera, push, ink, thickness)
    if review.obvious is Verdict.IMPOSSIBLE:
        _draw_trail(camera, review.pushes[-1], RED, 4)
    # A box's last push has the arrow.
    last: dict[Cell, Move] = {}
    for push in review.pushes:
        last.pop(push.box_path[0], None)
        last[push.box_path[-1]] = push
    for cell, push in last.items():
        centre_sprite(f"hint_{push.direction.name.lower()}", camera.square(cell))


def _draw_trail(camera: Camera, push: Move, ink: int, thickness: int) -> None:
    a, b = sorted(camera.square(push.box_path[n]).centred(thickness, thickness) for n in (0, -1))
    pyxel.rect(a.x, a.y, b.right - a.x, b.bottom - a.y, ink)
