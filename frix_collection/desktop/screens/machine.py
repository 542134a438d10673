"""How a machine draws its desktop and its windows, and how a window is moved."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import pyxel

from frix_collection.desktop.rules.game import BoardGame, Corner
from frix_collection.desktop.rules.puzzle import Place, Puzzle
from frix_collection.ui import font, sprites
from frix_collection.ui.input.actions import DIRECTION_OF, Action, Input, Pointer
from frix_collection.ui.layout import FINGER, MARGIN, PAGE, Rect, clamp
from frix_collection.ui.palette import TRANSPARENT, Palette
from frix_collection.ui.scene import Choice, Overlay, Scene
from frix_collection.ui.skin import Skin, centre_sprite
from frix_collection.ui.sprites import TILE
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.prompts import Prompt

TITLE_Y = 6
"""From the top of a window to its title."""
SCREEN_BAR_TEXT_Y = 2
FULL_WINDOW = Rect(4, 12, 312, 200)


class Frame(NamedTuple):
    """A sprite that fills any rectangle of whole cells, by repeating one column and one row."""

    sprite: str
    column: int = 1
    row: int = 1

    def draw(self, rect: Rect) -> None:
        cells = _stretched(self, rect.w // TILE, rect.h // TILE)
        pyxel.bltm(rect.x, rect.y, cells, 0, 0, rect.w, rect.h, TRANSPARENT)


@cache
def _stretched(frame: Frame, columns: int, rows: int) -> pyxel.Tilemap:
    def repeating(first: int, pixels: int, repeated: int, length: int) -> list[int]:
        tiles = list(range(first, first + pixels // TILE))
        return tiles[:repeated] + [tiles[repeated]] * (length - len(tiles)) + tiles[repeated:]

    (left, top), (width, height) = sprites.tile(frame.sprite), sprites.size(frame.sprite)
    across = repeating(left, width, frame.column, columns)
    cells = pyxel.Tilemap(columns, rows, sprites.bank(frame.sprite))
    for y, v in enumerate(repeating(top, height, frame.row, rows)):
        for x, u in enumerate(across):
            cells.pset(x, y, (u, v))
    return cells


class Change(NamedTuple):
    """A place on its way from one face to another. At rest its progress is 1."""

    old: int
    new: int
    progress: float = 1


class Machine(NamedTuple):
    name: str
    """The names of its icons begin with it."""
    title: str
    """Of the game that runs on it."""
    game: str
    """That game's name, and so that of its help and its tune."""
    skin: Skin
    palette: Palette
    pick_sound: str
    desktop: Frame
    draw_window: Callable[[Rect, str], None]
    """Draws a window in a rectangle, with that title."""
    draw_button: Callable[[Choice, bool], None]
    """Given whether the cursor is on it."""
    sides: tuple[int, ...]
    """The sizes at which it can draw a place."""
    draw_place: Callable[[Puzzle, Place, Rect, Change], None]
    face_names: tuple[str, ...]
    draw_cursor: Callable[[Rect, Sequence[Rect]], None]
    """Given the cell under it, and those that a pick there would turn."""
    cheer: Callable[[Sequence[Rect], int], None] | None
    """Draws the set places of a goal, so many ticks after it was reached."""
    dots: tuple[int, int]
    """The colours of a clear place and of a set one, in the atlas."""
    bar_ink: int
    shows_par: bool
    """Whether its game gives par without being asked."""

    def draw_desktop(self, words: str = "") -> None:
        """`words` stand in the bar along the top."""
        self.desktop.draw(PAGE)
        font.write(words, font.WIDTH // 2, SCREEN_BAR_TEXT_Y, self.bar_ink)


def title_bar(window: Rect) -> Rect:
    """The title bar as a target, which is taller than its picture so that a finger can hit it."""
    return window.top(FINGER).moved(0, -2)


def close_box(window: Rect) -> Rect:
    return title_bar(window)._replace(w=FINGER)


def close_choice(page: Overlay) -> Choice:
    """For a page whose window fills the screen."""
    return Choice("Close", page.go_back, close_box(FULL_WINDOW), has_large_button=False)


HIGHEST = 8
"""Here the title bar touches the bar along the top of the screen."""
STEP = MARGIN


class Window:
    def __init__(self, game: BoardGame, home: Rect, board: Rect) -> None:
        """`board` is measured from the window's corner. The game keeps where that corner is."""
        self._game, self._home, self._board = game, home, board
        self._grip: tuple[int, int] | None = None
        x, y = game.corner
        self.move_to(*(home[:2] if x is None or y is None else (x, y)))

    @property
    def rect(self) -> Rect:
        x, y = self._game.corner
        return Rect(x or 0, y or 0, self._home.w, self._home.h)

    @property
    def board(self) -> Rect:
        return self.part(self._board)

    def part(self, rect: Rect) -> Rect:
        """Where something measured from the window's corner is on the screen."""
        return rect.moved(*self.rect[:2])

    def move_to(self, x: int, y: int) -> None:
        """Move the window as near as it can go with all of it on the screen."""
        x = clamp(x, PAGE.x, PAGE.right - self._home.w)
        self._game.corner = Corner(x, clamp(y, HIGHEST, PAGE.bottom - self._home.h))

    def grab(self, pointer: Pointer) -> bool:
        if pointer.over(title_bar(self.rect)):
            self._grip = pointer.x - self.rect.x, pointer.y - self.rect.y
        return self._grip is not None

    def drag(self, pointer: Pointer) -> bool:
        """True while the pointer holds the title bar, and as it lets go."""
        if self._grip is None or pointer.pressed:
            self.let_go()
            return False
        self.move_to(pointer.x - self._grip[0], pointer.y - self._grip[1])
        if not pointer.held:
            self.let_go()
        return True

    def let_go(self) -> None:
        self._grip = None


class Moving(Overlay):
    """Moves a window without dragging it."""

    steers = True

    def __init__(self, back: Scene, window: Window) -> None:
        super().__init__(back)
        self.window = window
        self._was = window.rect.x, window.rect.y

    def update(self, input: Input) -> Scene:
        window = self.window
        if not window.drag(input.pointer) and input.pointer.pressed:
            window.grab(input.pointer)
        for action in input.actions:
            if direction := DIRECTION_OF.get(action):
                window.move_to(*window.rect.moved(direction.dx * STEP, direction.dy * STEP)[:2])
            elif action is Action.CONFIRM:
                self.context.speaker.play("confirm")
                return self.back
            elif action is Action.BACK:
                window.move_to(*self._was)
                return self.go_back()
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        arrows = (Prompt(action, "", f"arrow_{action.name.lower()}") for action in DIRECTION_OF)
        return *arrows, prompts.confirm("Done"), prompts.BACK

    def draw(self) -> None:
        self.back.draw_covered()
        centre_sprite("desk_move", self.window.board)
