"""A world's map in motion. It lies in moonlight, and each level that is solved lets the day in."""

from functools import lru_cache
from itertools import product

import pyxel

from frix_collection.core.grid import BY_LETTER, Cell, letter_to
from frix_collection.faceblock.built_in import ARCADE
from frix_collection.faceblock.rules.moves import Move, is_won, try_move
from frix_collection.faceblock.solver.routes import walk_to
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.faceblock.view.themes import theme_named
from frix_collection.ui import font, palette
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, BLUE, GREY, NAVY, TRANSPARENT, WHITE
from frix_collection.ui.resource_index import SPRITES
from frix_collection.ui.scene import Context

from .worlds import WAY_BACK, WAY_ON, World, worlds

CELL = 16
LAND = Rect(0, 16, 20 * CELL, 10 * CELL)
PATH_DAYLIGHT, SIDE_DAYLIGHT, FULL_DAYLIGHT = 38, 24, 360
"""The radius of the pool of day round a solved door, and round the last of a finished path."""
BLURRED_EDGE = 5
PATH_SHADOW = 4
BEAT_TICKS = 32
DAWN_TICKS = 80

_MOONLIGHT = {
    BLACK: (BLUE, palette.WALL_DARK),
    NAVY: (palette.BROWN, palette.WALL),
    BLUE: (GREY, palette.RED, palette.ORANGE, palette.GREEN, palette.FLOOR_DETAIL),
    GREY: (WHITE, palette.YELLOW, palette.CYAN),
    palette.WALL_DARK: (palette.WALL_LIGHT,),
}
# Nothing is white by moonlight, so white can stand for a hole in the night.
_HOLE = WHITE


class MapView:
    def __init__(self, context: Context, world: World, face: Cell) -> None:
        self._context, self.world = context, world
        self.palette = (*palette.FIXED, *world.colours)
        self._theme = theme_named(world.name)
        self.tune = self._theme.calm_tune
        self._ticks = 0
        self._pictures: dict[int, pyxel.Image] = {}
        """One for each beat, for as long as nothing else changes."""
        self.lay_out(face)
        self._daylight = dict(self._earned)

    def lay_out(self, face: Cell) -> None:
        """Put the boxes back, or clear them away for good, and look at the records afresh."""
        records, path = self._context.saved.records, self.world.path
        is_yard_solved = self.world.yard_mark in records.marks
        self.doors = self.world.open_doors(is_yard_solved)
        board = self.world.board(face, is_yard_solved)
        ground = self._draw_ground
        self.animator = BoardAnimator(self._context, board, self._theme, LAND, ground=ground)
        self.walk = Walk(self._context, self.animator)
        self._earned = {
            cell: PATH_DAYLIGHT if door in path else SIDE_DAYLIGHT
            for cell, door in self.doors.items()
            if door.is_solved(records)
        }
        if self.world.is_finished(records):
            self._earned[path[-1].cell] = FULL_DAYLIGHT
        unsolved = (door for door in path if door.kind == ARCADE and not door.is_solved(records))
        self._numbers = {door.cell: str(door.number + 1) for door in unsolved}
        self._pictures.clear()

    def show_off_hidden_doors(self) -> None:
        for (x, y), door in self.doors.items():
            if door.is_hidden and self._context.animates:
                self.animator.particles.firework(x * CELL + CELL // 2, y * CELL + CELL // 2)

    def update(self) -> None:
        self._ticks += self._context.animates
        self.animator.update()
        if self._daylight != self._earned:
            for cell, radius in self._earned.items():
                spread = 1 + radius // DAWN_TICKS if self._context.animates else radius
                self._daylight[cell] = min(radius, self._daylight.get(cell, 0) + spread)
            self._pictures.clear()

    def draw(self) -> None:
        pyxel.rect(*LAND, BLACK)
        self.animator.draw()

    def _draw_ground(self, flipped: bool) -> None:
        if (beat := self._ticks // BEAT_TICKS % 2) not in self._pictures:
            self._pictures[beat] = self._paint(beat)
        picture = self._pictures[beat]
        pyxel.blt(LAND.x, LAND.y, picture, 0, 0, LAND.w, -LAND.h if flipped else LAND.h)
        for cell, number in self._numbers.items():
            square = self.animator.camera.square(cell)
            x = square.middle_x - len(number) * font.TINY_WIDTH // 2
            font.tiny(number, x + 1, square.middle_y - 3, WHITE)

    def _paint(self, beat: int) -> pyxel.Image:
        picture, night = pyxel.Image(LAND.w, LAND.h), pyxel.Image(LAND.w, LAND.h)
        palette.recolour(night, _MOONLIGHT)
        night.blt(0, 0, _land(self.world.number, 0), 0, 0, LAND.w, LAND.h)
        night.pal()
        for opacity, spread in (0.5, BLURRED_EDGE), (1, 0):
            night.dither(opacity)
            for (x, y), radius in self._daylight.items():
                night.circ((x + 0.5) * CELL, (y + 0.5) * CELL, radius + spread, _HOLE)
        picture.blt(0, 0, _land(self.world.number, beat), 0, 0, LAND.w, LAND.h)
        picture.blt(0, 0, night, 0, 0, LAND.w, LAND.h, _HOLE)
        self._paint_path(picture)
        self._paint_doors(picture)
        return picture

    def _paint_path(self, picture: pyxel.Image) -> None:
        cells = self.animator.position.room.inside
        # High contrast has a black floor, which would be lost in the night.
        edge = WHITE if self._context.saved.options.high_contrast else BLACK
        for x, y in cells:
            picture.rect(x * CELL - 1, y * CELL - 1, CELL + 2, CELL + PATH_SHADOW, edge)
        for x, y in cells:
            picture.rect(x * CELL, y * CELL, CELL, CELL, palette.FLOOR)
            _put(picture, f"path_{self.world.name}", (x, y))
        for sign, name in (WAY_BACK, "way_back"), (WAY_ON, "way_on"):
            if cell := self.world.way(sign):
                _put(picture, name, cell)

    def _paint_doors(self, picture: pyxel.Image) -> None:
        records = self._context.saved.records
        for cell, door in self.doors.items():
            name = f"door_{door.kind}_won" if door.is_solved(records) else f"door_{door.kind}"
            _put(picture, name, cell)
            if door.has_star(records):
                _put(picture, "door_star", cell)


def _put(image: pyxel.Image, name: str, cell: Cell, motion: str = "") -> None:
    bank, u, v, width, height = SPRITES[f"map_{name}"]
    x, y = cell[0] * CELL, cell[1] * CELL - (1 if motion == "bobs" else 0)
    image.blt(x, y, bank, u, v, -width if motion == "turns" else width, height, TRANSPARENT)


@lru_cache(maxsize=4)
def _land(number: int, beat: int) -> pyxel.Image:
    """A world by day, with no path."""
    world, image = worlds()[number], pyxel.Image(LAND.w, LAND.h)
    image.cls(palette.FLOOR)
    for cell in product(range(LAND.w // CELL), range(LAND.h // CELL)):
        _put(image, f"ground_{world.name}", cell)
    for cell, name, motion in world.props:
        _put(image, name, cell, motion if beat else "")
    return image


class Walk:
    def __init__(self, context: Context, animator: BoardAnimator) -> None:
        self._context, self._animator = context, animator
        self.position = animator.position
        self.pushes: list[Move] = []
        self.has_solved_the_yard, self.ticks_solved = False, 0

    def go(self, letters: str, repeated: bool = False) -> None:
        """`repeated` says that the move comes from a held button, whose refusal is silent."""
        route: list[Move] = []
        for letter in letters:
            if move := try_move(self.position, BY_LETTER[letter]):
                route.append(move)
                self.position = move.after
        if route:
            self._animator.show(route)
            self._note(route[-1])
        elif not repeated:
            self._context.speaker.play("refuse")
            if letters:
                self._animator.bump(BY_LETTER[letters])

    def _note(self, move: Move) -> None:
        if move.box_path:
            self.pushes.append(move)
            self.has_solved_the_yard |= is_won(move.after)
        if move.flipped:
            self._context.controls.let_go()

    def can_reach(self, cell: Cell) -> bool:
        return walk_to(self.position, cell) is not None

    def head_for(self, cell: Cell) -> None:
        """What a click on that cell means."""
        position = self.position
        if cell in position.boxes:
            self.go(letter_to(position.face, cell))
        elif cell in position.room.inside and cell != position.face:
            self.go(walk_to(position, cell) or "")

    def take_back_a_push(self) -> bool:
        if not self.pushes:
            return False
        undone = self.pushes.pop()
        self.position = undone.before
        self._animator.undo(undone)
        return True
