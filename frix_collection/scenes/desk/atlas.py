"""All 512 boards: a map of the whole, and one page of it large enough for a finger."""

from collections.abc import Callable

import pyxel

from ...rules.grid import Direction
from ...rules.panel import BOARDS, Board, Puzzle
from ...rules.standing import Standing, standings
from ...ui import font, prompts
from ...ui.actions import DIRECTION_OF, Action, Input, Pointer
from ...ui.layout import LINE, Rect
from ...ui.menu import Item
from ...ui.palette import WHITE
from ...ui.prompts import Prompt
from ...ui.scene import Overlay, Scene
from ...ui.skin import rounded
from .board import draw_dots, draw_still, outline
from .machine import FULL_WINDOW, Machine, close_box

SIDE = 8
"""Of a page, in boards."""
PAGE_SIZE = SIDE * SIDE
PAGES_ACROSS, PAGES_DOWN = 4, 2

CELLS = Rect(9, 31, 192, 176).grid(SIDE, SIDE)
# From a cell's corner.
THUMBNAIL = Rect(4, 4, 15, 15)
CURSOR = Rect(0, 0, 22, 22)
MAP = Rect(210, 35, 96, 48)
MAP_PAGES = MAP.grid(PAGES_ACROSS, PAGES_DOWN)
MAP_DOT = 3
CHOSEN = Rect(208, 104, 48, 48)
NAME_Y = 92
FIGURES_X = 260
LEGEND = Rect(210, 163, 100, 3 * 14).grid(1, 3)
BADGE = Rect(0, 0, 9, 9)

SIGNS = {Standing.UNSOLVED: "", Standing.SOLVED: "✓", Standing.IN_PAR: "★"}
WORDS = {Standing.IN_PAR: "in par", Standing.SOLVED: "solved", Standing.UNSOLVED: "to do"}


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
        """`other` is the one thing more that the game offers here."""
        super().__init__(back)
        self.machine, self.title, self.puzzle, self.board = machine, title, puzzle, board
        self._start, self._other, self._shows_par = start, other, shows_par
        self._map = pyxel.Image(MAP.w, MAP.h)
        self.standings: dict[Board, Standing] = {}
        self._totals: dict[Standing, int] = {}

    def enter(self) -> None:
        """The accessory may have won a board since the atlas was last on top."""
        self.standings = standings(self.context.saved.records, self.puzzle)
        won = list(self.standings.values())
        self._totals = {standing: won.count(standing) for standing in WORDS}
        self._totals[Standing.UNSOLVED] = len(BOARDS) - 1 - len(won)
        self._paint_map()

    def _paint_map(self) -> None:
        image, skin = self._map, self.skin
        image.cls(skin.paper)
        for y in range(1, MAP.h, MAP_DOT):
            for x in range(1, MAP.w, MAP_DOT):
                image.pset(x, y, self.machine.dots[0])
        for board, standing in self.standings.items():
            column, row = on_map(board)
            x, y = column * MAP_DOT, row * MAP_DOT
            if standing is Standing.IN_PAR:
                image.rect(x, y, MAP_DOT, MAP_DOT, skin.accent)
            else:
                image.rect(x, y, MAP_DOT - 1, MAP_DOT - 1, skin.ink)

    @property
    def _first(self) -> Board:
        """On the page that is open."""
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
        self.machine.draw_desktop(
            f"Every board: page {self.board // PAGE_SIZE + 1} of {len(MAP_PAGES)}"
        )
        self.machine.draw_window(FULL_WINDOW, self.title)
        for board, cell in enumerate(CELLS, self._first):
            draw_dots(board, self.machine.dots, THUMBNAIL.moved(cell.x, cell.y))
        outline(CURSOR.moved(*CELLS[self.board - self._first][:2]), self.skin.ink, 2)
        for board, cell in enumerate(CELLS, self._first):
            if standing := self.standings.get(board):
                self._draw_badge(standing, cell.right - BADGE.w, cell.bottom - BADGE.h)
        self._draw_map()
        self._draw_chosen()
        for (standing, word), line in zip(WORDS.items(), LEGEND, strict=True):
            self._draw_badge(standing, line.x - 1, line.y - 1)
            font.right(f"{self._totals[standing]} {word:6}", line.right, line.y, self.skin.ink)

    def _draw_badge(self, standing: Standing, x: int, y: int) -> None:
        if sign := SIGNS[standing]:
            skin, in_par = self.skin, standing is Standing.IN_PAR
            rounded(BADGE.moved(x, y).inset(-1), skin.paper)
            rounded(BADGE.moved(x, y), skin.accent if in_par else skin.ink)
            font.write(sign, x + 1, y + 1, WHITE if in_par else skin.paper)

    def _draw_map(self) -> None:
        pyxel.blt(MAP.x, MAP.y, self._map, 0, 0, MAP.w, MAP.h)
        outline(MAP.inset(-2), self.skin.ink, 1)
        outline(MAP_PAGES[self.board // PAGE_SIZE].inset(-2), self.skin.ink, 2)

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
