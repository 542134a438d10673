"""All 512 boards: a map of the whole, and one page of it large enough for a finger."""

from collections.abc import Callable

import pyxel

from frix_collection.core.grid import Direction
from frix_collection.desktop.rules.medals import Medal, medals
from frix_collection.desktop.rules.puzzle import BOARDS, Board, Puzzle
from frix_collection.ui import font, prompts, sprites
from frix_collection.ui.actions import DIRECTION_OF, Action, Input, Pointer
from frix_collection.ui.layout import LINE, Rect
from frix_collection.ui.menu import Item
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Overlay, Scene
from frix_collection.ui.skin import centre_sprite
from frix_collection.ui.snapshot import Still

from .board_view import draw_dots, draw_edge, draw_still
from .machine import FULL_WINDOW, SCREEN_BAR_TEXT_Y, Machine, close_box

SIDE = 8
"""The size of a page, counted in boards."""
PAGE_SIZE = SIDE * SIDE
PAGES_ACROSS, PAGES_DOWN = 4, 2

CELLS = Rect(9, 31, 192, 176).grid(SIDE, SIDE)
# From a cell's corner.
THUMBNAIL = Rect(4, 4, 15, 15)
CURSOR = Rect(0, 0, 22, 22)
BADGE = Rect(12, 11, 11, 11)
MAP = Rect(210, 35, 96, 48)
MAP_PAGES = MAP.grid(PAGES_ACROSS, PAGES_DOWN)
MAP_DOT = 3
CHOSEN = Rect(208, 104, 48, 48)
NAME_Y = 92
FIGURES_X = 260
LEGEND = Rect(210, 163, 100, 3 * 14).grid(1, 3)

BADGES = {Medal.IN_PAR: "desk_in_par", Medal.SOLVED: "desk_solved"}
WORDS = {Medal.IN_PAR: "in par", Medal.SOLVED: "solved"}


def on_map(board: Board) -> tuple[int, int]:
    """The board's column and row among all the pages."""
    page, cell = divmod(board, PAGE_SIZE)
    return page % PAGES_ACROSS * SIDE + cell % SIDE, page // PAGES_ACROSS * SIDE + cell // SIDE


def beside(board: Board, direction: Direction) -> Board:
    column, row = on_map(board)
    across, column = divmod((column + direction.dx) % (PAGES_ACROSS * SIDE), SIDE)
    down, row = divmod((row + direction.dy) % (PAGES_DOWN * SIDE), SIDE)
    return (down * PAGES_ACROSS + across) * PAGE_SIZE + row * SIDE + column


class Atlas(Overlay):
    def __init__(
        self,
        back: Scene,
        machine: Machine,
        title: str,
        puzzle: Puzzle,
        board: Board,
        start: Callable[[Board], Scene],
        other: Callable[["Atlas"], Item],
        shows_par: bool,
    ) -> None:
        """`other` makes the game's own extra button."""
        super().__init__(back)
        self.machine, self.title, self.puzzle, self.board = machine, title, puzzle, board
        self._start, self._other, self._shows_par = start, other, shows_par
        self.medals: dict[Board, Medal] = {}
        self._window, self._page = Still(self._paint_window), Still(self._paint_page)

    def enter(self) -> None:
        """The accessory may have won a board since the atlas was last on top."""
        self.medals = medals(self.context.saved.records, self.puzzle)

    @property
    def _first(self) -> Board:
        """Where the board stands on the page that is open."""
        return self.board - self.board % PAGE_SIZE

    def update(self, input: Input) -> Scene:
        scene = self._point(input.pointer)
        for action in input.actions:
            scene = scene or self._act(action)
        return scene or self

    def _point(self, pointer: Pointer) -> Scene | None:
        if pointer.clicked(close_box(FULL_WINDOW)):
            return self.go_back()
        if pointer.wheel:
            self._turn(-1 if pointer.wheel > 0 else 1)
        if not (pointer.moved or pointer.pressed):
            return None
        for page, rect in enumerate(MAP_PAGES):
            if pointer.clicked(rect):
                self._turn(page - self.board // PAGE_SIZE)
        for board, rect in enumerate(CELLS, self._first):
            # A mouse has marked the board on its way. A finger's first tap marks it.
            if pointer.clicked(rect) and board == self.board:
                return self._act(Action.CONFIRM)
            if pointer.over(rect):
                self.board = board
        return self._act(Action.CONFIRM) if pointer.clicked(CHOSEN) else None

    def _act(self, action: Action) -> Scene | None:
        if action in DIRECTION_OF:
            self.context.speaker.play("cursor")
            self.board = beside(self.board, DIRECTION_OF[action])
        elif action in (Action.PREVIOUS, Action.NEXT):
            self._turn(1 if action is Action.NEXT else -1)
        elif action in (Action.BACK, Action.CLOSE):
            return self.go_back()
        elif action in (Action.CONFIRM, Action.HINT):
            self.context.speaker.play("confirm")
            return self._other(self).choose() if action is Action.HINT else self._start(self.board)
        return None

    def _turn(self, pages: int) -> None:
        self.context.speaker.play("cursor")
        self.board = (self.board + pages * PAGE_SIZE) % len(BOARDS)

    def prompts(self) -> tuple[Prompt, ...]:
        return (
            prompts.confirm("Play"),
            Prompt(Action.NEXT, "Page", "arrow_right"),
            Prompt(Action.HINT, self._other(self).label),
            prompts.BACK,
        )

    def draw(self) -> None:
        self._page.draw(self._first, self.medals)
        draw_edge(CURSOR.moved(*CELLS[self.board - self._first][:2]), self.skin.ink, 2)
        self._draw_badge(self.board)
        self._draw_chosen()

    def _paint_page(self) -> None:
        page, ink = self.board // PAGE_SIZE, self.skin.ink
        self._window.draw(self.medals)
        words = f"Page {page + 1} of {len(MAP_PAGES)}"
        font.write(words, font.WIDTH // 2, SCREEN_BAR_TEXT_Y, self.machine.bar_ink)
        draw_edge(MAP_PAGES[page].inset(-2), ink, 2)
        for board, cell in enumerate(CELLS, self._first):
            draw_dots(board, self.machine.dots, THUMBNAIL.moved(cell.x, cell.y))
            self._draw_badge(board)

    def _draw_badge(self, board: Board) -> None:
        if board in self.medals:
            cell = CELLS[board % PAGE_SIZE]
            sprites.draw(BADGES[self.medals[board]], cell.x + BADGE.x, cell.y + BADGE.y)

    def _paint_window(self) -> None:
        self.machine.draw_desktop()
        self.machine.draw_window(FULL_WINDOW, self.title)
        self._paint_map()
        won = list(self.medals.values())
        lines = [f"{won.count(medal)} {word}" for medal, word in WORDS.items()]
        lines.append(f"{len(BOARDS) - 1 - len(won)} to do ")
        for line, rect in zip(lines, LEGEND, strict=True):
            font.right(line, rect.right, rect.y, self.skin.ink)
        for medal, rect in zip(WORDS, LEGEND, strict=False):
            centre_sprite(BADGES[medal], rect._replace(w=font.WIDTH, h=font.HEIGHT))

    def _paint_map(self) -> None:
        """A dot for each board: larger once it is solved, and larger again in par."""
        skin = self.skin
        for y in range(MAP.y + 1, MAP.bottom, MAP_DOT):
            pyxel.rect(MAP.x + 1, y, MAP.w - 1, 1, self.machine.dots[0])
        for x in range(MAP.x + 2, MAP.right, MAP_DOT):
            pyxel.rect(x, MAP.y, MAP_DOT - 1, MAP.h, skin.paper)
        dots = {Medal.IN_PAR: (MAP_DOT, skin.accent), Medal.SOLVED: (MAP_DOT - 1, skin.ink)}
        for board, medal in self.medals.items():
            (column, row), (side, colour) = on_map(board), dots[medal]
            pyxel.rect(MAP.x + column * MAP_DOT, MAP.y + row * MAP_DOT, side, side, colour)
        draw_edge(MAP.inset(-2), skin.ink, 1)

    def _draw_chosen(self) -> None:
        ink, board = self.skin.ink, self.board
        name = "The goal" if board == self.puzzle.goal else f"No. {board}"
        font.write(name, MAP.x, NAME_Y, ink)
        draw_still(board, self.machine.small_faces, CHOSEN)
        best = self.context.saved.records.best(self.puzzle.name, board)
        lines = ["Best", f"{best or '-'}"]
        if self._shows_par:
            lines += ["Par", f"{self.puzzle.par[board]}"]
        for number, line in enumerate(lines):
            y = CHOSEN.y + 3 + number * LINE
            font.centre(font.clip(line, 6), (FIGURES_X + MAP.right) // 2, y, ink)
