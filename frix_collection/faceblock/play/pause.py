"""The menus of a board with no clock. They lie along the top, and leave the board in view."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from math import ceil

import pyxel

from frix_collection.faceblock.editor.rules.reshaping import upside_down
from frix_collection.faceblock.rules.moves import Position
from frix_collection.faceblock.rules.navigator import Bookmark
from frix_collection.faceblock.rules.room import with_characters
from frix_collection.faceblock.rules.tiles import PAD
from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.faceblock.view.board_animator import BoardAnimator
from frix_collection.faceblock.view.thumbnail import draw_thumbnail
from frix_collection.ui import font
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.layout import FINGER, LINE, MARGIN, PAGE
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.dialog import shared_choices
from frix_collection.ui.widgets.menu import Menu, MenuOverlay, in_row

from . import hud
from .board import Board

BUTTON_PADDING, WIDEST_SPARE = 12, 40
JOURNEYS = {
    "Rewind": Action.TO_START,
    "←Push": Action.UNDO_PUSH,
    "Push→": Action.REDO_PUSH,
    "End": Action.TO_END,
}
_EMPTIED = str.maketrans("@$+*", "  ..")


class MenuBar(MenuOverlay):
    """Rows of buttons under a question. A row that is too long goes on in another."""

    def __init__(self, back: Scene, rows: Sequence[Sequence[Choice]], question: str = "") -> None:
        super().__init__(back)
        self.lines = font.wrap(question, hud.MESSAGE_COLUMNS) if question else []
        self._lay_out(rows)

    def _lay_out(self, rows: Sequence[Sequence[Choice]], index: int = 0) -> None:
        y = len(self.lines) * (LINE + 1) + 2 if self.lines else PAGE.y
        choices = []
        for row in chain.from_iterable(map(_wrapped, rows)):
            width = min(PAGE.w, _width(row) + WIDEST_SPARE * len(row))
            choices += in_row(row, PAGE.centred(width, FINGER)._replace(y=y))
            y += FINGER
        self.panel = PAGE.top(y + 3)
        self.menu = Menu(self.context, choices, index)

    def draw(self) -> None:
        self._draw_board()
        pyxel.rect(*self.panel, self.skin.paper)
        pyxel.rect(*self.panel.foot(1), self.skin.rim)
        font.centre_lines(self.lines, PAGE.middle_x, PAGE.y + 4, self.skin.heading)
        self.menu.draw_buttons(self.skin)

    def _draw_board(self) -> None:
        self.back.draw_covered()


class Pause(MenuBar):
    """The board follows as the player goes through its history. A large one is shown whole."""

    def __init__(
        self,
        game: Scene,
        board: Board,
        own: Sequence[Choice],
        leave: Choice,
        keep: Callable[[], None],
    ) -> None:
        """`keep` is called when the attempt has changed."""
        self._board, self._own, self._leave, self._keep = board, own, leave, keep
        self._game, self.way_out = game, leave
        super().__init__(game, self._rows())
        self.context.speaker.play("confirm")

    def _rows(self) -> list[list[Choice]]:
        game, navigator = self._game, self._board.navigator
        first = [Choice("Resume", lambda: game), *self._own]
        last = [*shared_choices(game, lambda: self, ["faceblock", "controls"]), self._leave]
        if self._board.attempt.is_won:
            return [first, last]
        journeys = [
            Choice("Restart", self._restart),
            *(Choice(label, partial(self._go, action)) for label, action in JOURNEYS.items()),
            Choice("Mark", self._mark),
        ]
        marks = [
            Choice(f"Move {len(mark.moves)}", partial(self._go_to, mark))
            for mark in navigator.bookmarks
        ]
        if navigator.earlier_line.moves:
            marks.append(Choice("Earlier line", partial(self._go_to, navigator.earlier_line)))
        return [first, journeys, marks, last]

    def _restart(self) -> Scene:
        self._board.act(Action.RESTART)
        return self.back

    def _go(self, action: Action) -> Scene | None:
        self._board.act(action)
        if self._board.attempt.is_won:
            return self.back
        self._keep()
        return None

    def _go_to(self, mark: Bookmark) -> Scene:
        self._board.travel(partial(self._board.navigator.go_to, mark), "redo")
        return self.back

    def _mark(self) -> None:
        self._board.navigator.add_bookmark()
        self._keep()
        self._lay_out(self._rows(), self.menu.index)

    def _lay_out(self, rows: Sequence[Sequence[Choice]], index: int = 0) -> None:
        super()._lay_out(rows, index)
        played, area = self._board.animator, PAGE.below(self.panel.h)
        area = area.top(area.h - LINE)
        self.view = BoardAnimator(self.context, played.position, played.theme, area)
        """The board again, as large as the menu leaves room for."""
        self.view.face.mood = played.face.mood
        self._show_the_board()

    def _show_the_board(self) -> None:
        if self.view.position is not self._board.attempt.now:
            self.view.jump(self._board.attempt.now)
        self.view.paid = self._board.attempt.paid
        self.view.update()

    def update(self, input: Input) -> Scene:
        scene = super().update(input)
        self._show_the_board()
        return scene

    def _draw_board(self) -> None:
        attempt, camera = self._board.attempt, self.view.camera
        if camera.scrolls:
            draw_backdrop(self.view.theme)
            draw_thumbnail(rows_of(attempt.now), *camera.area.inset(MARGIN // 2))
        else:
            hud.draw_board(self.view)
        total = attempt.history.count + len(self._board.navigator.moves_ahead)
        if total and not attempt.is_won:
            hud.draw_message(f"Move {attempt.history.count} of {total}")


def _width(row: Sequence[Choice]) -> int:
    return sum(font.width(choice.label) + BUTTON_PADDING for choice in row)


def _wrapped(row: Sequence[Choice]) -> list[list[Choice]]:
    """As few rows as will do, of about the same length."""
    for count in range(1, len(row) + 1):
        each = ceil(len(row) / count)
        rows = [list(row[at : at + each]) for at in range(0, len(row), each)]
        if max(map(_width, rows)) <= PAGE.w:
            return rows
    return []


def rows_of(position: Position) -> tuple[str, ...]:
    """The board as it stands now, and the way up that it lies."""
    room = position.room
    boxes = *position.boxes, *room.decorative_boxes
    characters = {box: "*" if position.tile(box).needs_box else "$" for box in boxes}
    characters[position.face] = "+" if room.tile(position.face) is PAD else "@"
    lines = with_characters([row.translate(_EMPTIED) for row in position.terrain], characters)
    return upside_down(lines) if position.flipped else lines
