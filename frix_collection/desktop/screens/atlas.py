"""All 512 boards: a map of the whole, and one page of it large enough for a finger."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import pyxel

from frix_collection.core.grid import Direction
from frix_collection.core.saved import Slot
from frix_collection.desktop.rules.ladder import Medal, Medals, medals
from frix_collection.desktop.rules.puzzle import BOARDS, Board, Puzzle
from frix_collection.ui import font
from frix_collection.ui.input.actions import DIRECTION_OF, TURN_OF, Action, Input
from frix_collection.ui.layout import Rect
from frix_collection.ui.scene import Choice, Overlay, Scene
from frix_collection.ui.skin import draw_edge
from frix_collection.ui.snapshot import Still
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.grid import Grid
from frix_collection.ui.widgets.menu import take
from frix_collection.ui.widgets.prompts import Prompt

from .board_view import BADGE, CURSOR, THUMBNAIL, draw_badge, draw_dots, draw_still
from .machine import FULL_WINDOW, close_choice
from .play import Play

SIDE = 8
"""The size of a page, counted in boards."""
PAGE_SIZE = SIDE * SIDE
PAGES_ACROSS, PAGES_DOWN = 4, 2

CELLS = Rect(9, 31, 192, 176).grid(SIDE, SIDE)
MAP = Rect(210, 35, 96, 48)
MAP_PAGES = MAP.grid(PAGES_ACROSS, PAGES_DOWN)
MAP_DOT = 3
PICTURE = Rect(208, 102, 48, 48)
NAME = 210, 90
FIGURES = Rect(258, 105, 48, 0)
LEGEND = Rect(204, 157, 109, 4 * 13).grid(1, 4)


class Order(NamedTuple):
    by_par: bool | None = None


ORDER = Slot("atlas", Order)


def on_map(index: int) -> tuple[int, int]:
    """The column and row, among all the pages, of the board that stands at that index."""
    page, cell = divmod(index, PAGE_SIZE)
    return page % PAGES_ACROSS * SIDE + cell % SIDE, page // PAGES_ACROSS * SIDE + cell // SIDE


def index_beside(index: int, direction: Direction) -> int:
    column, row = on_map(index)
    across, column = divmod((column + direction.dx) % (PAGES_ACROSS * SIDE), SIDE)
    down, row = divmod((row + direction.dy) % (PAGES_DOWN * SIDE), SIDE)
    return (down * PAGES_ACROSS + across) * PAGE_SIZE + row * SIDE + column


class MapGrid(Grid):
    """The arrows lead across the map, from one page to the next."""

    def beside(self, action: Action, wraps: bool) -> int:
        if action in DIRECTION_OF:
            return index_beside(self.index, DIRECTION_OF[action])
        return (self.index + TURN_OF[action] * PAGE_SIZE) % self.count


class Atlas(Overlay):
    steers = True

    def __init__(
        self,
        back: Scene,
        play: Play[Any],
        title: str,
        puzzle: Puzzle,
        board: Board,
        other: Callable[["Atlas"], Choice],
    ) -> None:
        """`other` makes the game's own extra button."""
        super().__init__(back)
        self.machine, self.title, self.puzzle = play.machine, title, puzzle
        self._start, self._other = partial(play.mode.offer, play, puzzle), other
        self._slot = ORDER.of(self.machine.name)
        by_par = self._slot.recall(self.context.saved).by_par
        self.is_by_par = self.machine.shows_par if by_par is None else by_par
        self.grid = MapGrid(
            self.context,
            CELLS,
            len(BOARDS),
            self._choice_for,
            marks_first=True,
            others=self._buttons,
        )
        self.grid.index = self._order.index(board)
        self.medals: Medals = {}
        self._page = Still(self._paint_page)

    @property
    def _order(self) -> Sequence[Board]:
        return self.puzzle.by_par if self.is_by_par else BOARDS

    @property
    def board(self) -> Board:
        return self._order[self.grid.index]

    def cells(self) -> dict[Board, Rect]:
        return {self._order[index]: cell for index, cell in self.grid.places().items()}

    def _choice_for(self, index: int) -> Choice:
        board = self._order[index]
        return Choice(f"No. {board}", partial(self._start, board), has_large_button=False)

    def _buttons(self) -> list[Choice]:
        buttons = [close_choice(self), Choice("Play", partial(self._start, self.board), PICTURE)]
        for page, place in enumerate(MAP_PAGES):
            buttons.append(Choice(f"Page {page + 1}", partial(self.grid.turn_to, page), place))
        return [button._replace(has_large_button=False) for button in buttons]

    def choices(self) -> Sequence[Choice]:
        return self.grid.choices

    def enter(self) -> None:
        """A backup may have been restored since this was last on top."""
        self.medals = medals(self.context.saved.records, self.puzzle)

    def update(self, input: Input) -> Scene:
        if {Action.BACK, Action.CLOSE}.intersection(input.actions):
            return self.go_back()
        if Action.HINT in input.actions:
            return take(self.context, self._other(self)) or self
        if Action.REDO in input.actions:
            self.context.speaker.play("cursor")
            board, self.is_by_par = self.board, not self.is_by_par
            self.grid.index = self._order.index(board)
            self._slot.remember(self.context.saved, Order(self.is_by_par))
        return self.grid.update(input) or self

    def prompts(self) -> tuple[Prompt, ...]:
        return (
            prompts.confirm("Play"),
            Prompt(Action.NEXT, "Page", "arrow_right"),
            Prompt(Action.REDO, "Order", "arrow_down"),
            Prompt(Action.HINT, self._other(self).label, "icon_play"),
            prompts.BACK,
        )

    def draw(self) -> None:
        self._page.draw(self.grid.page, self.is_by_par, self.medals)
        ink, board, cell = self.skin.ink, self.board, CELLS[self.grid.index % PAGE_SIZE]
        draw_edge(CURSOR.moved(cell.x, cell.y), ink, 2)
        draw_badge(self.medals.get(board), BADGE.moved(cell.x, cell.y))
        font.write("The goal" if board == self.puzzle.goal else f"No. {board}", *NAME, ink)
        draw_still(self.machine, self.puzzle, board, PICTURE)
        best = self.context.saved.records.best(self.puzzle.name, board)
        lines = ["Best", font.clip(f"{best or '-'}", FIGURES.w // font.WIDTH)]
        if self.machine.shows_par or self.is_by_par:
            lines += ["Par", f"{self.puzzle.par[board]}"]
        font.centre_lines(lines, FIGURES.middle_x, FIGURES.y, ink)

    def _paint_page(self) -> None:
        where = f"Page {self.grid.page + 1} of {len(MAP_PAGES)}"
        self.machine.draw_desktop(f"{where}, by {self._order_of_page()}")
        self.machine.draw_window(FULL_WINDOW, self.title)
        self._paint_map()
        self._paint_counts()
        draw_edge(MAP_PAGES[self.grid.page].inset(-2), self.skin.ink, 2)
        for board, cell in self.cells().items():
            draw_dots(board, self.machine.dots, THUMBNAIL.moved(cell.x, cell.y))
            draw_badge(self.medals.get(board), BADGE.moved(cell.x, cell.y))

    def _order_of_page(self) -> str:
        if not self.is_by_par:
            return "number"
        first, *_, last = (self.puzzle.par[board] for board in self.cells())
        return f"par: {first}" if first == last else f"par: {first} to {last}"

    def _paint_counts(self) -> None:
        """The goal is not counted: there is nothing to solve in it."""
        won, in_all, ink = list(self.medals.values()), len(BOARDS) - 1, self.skin.ink
        lines = (
            f"{len(won)} solved ",
            f"({won.count(Medal.IN_PAR)} in par)",
            f"{in_all - len(won)} to do  ",
            f"{in_all} in all ",
        )
        for line, rect in zip(lines, LEGEND, strict=True):
            font.right(line, rect.right, rect.y, ink)
        for medal, rect in zip(Medal, LEGEND, strict=False):
            draw_badge(medal, rect._replace(w=BADGE.w, h=font.HEIGHT))
        pyxel.rect(*LEGEND[-1].inset(font.WIDTH, -3).top(1), ink)

    def _paint_map(self) -> None:
        """A dot for each board: larger once it is solved, and larger again in par."""
        skin = self.skin
        for y in range(MAP.y + 1, MAP.bottom, MAP_DOT):
            pyxel.rect(MAP.x + 1, y, MAP.w - 1, 1, self.machine.dots[0])
        for x in range(MAP.x + 2, MAP.right, MAP_DOT):
            pyxel.rect(x, MAP.y, MAP_DOT - 1, MAP.h, skin.paper)
        dots = {Medal.IN_PAR: (MAP_DOT, skin.accent), Medal.SOLVED: (MAP_DOT - 1, skin.ink)}
        for index, board in enumerate(self._order):
            if board in self.medals:
                (column, row), (side, colour) = on_map(index), dots[self.medals[board]]
                pyxel.rect(MAP.x + column * MAP_DOT, MAP.y + row * MAP_DOT, side, side, colour)
        draw_edge(MAP.inset(-2), skin.ink, 1)
