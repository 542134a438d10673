"""The Share screen: a code as a QR code, a link or a word, and copy and paste beside it."""

from collections.abc import Sequence
from typing import NamedTuple

import pyxel

from frix_collection.core.share_codes import Code, write_code
from frix_collection.core.words import counted
from frix_collection.core.work import Work
from frix_collection.ui import font
from frix_collection.ui.input.actions import Input
from frix_collection.ui.job import Job
from frix_collection.ui.layout import LINE, MARGIN, PAGE, Rect
from frix_collection.ui.palette import BLACK, WHITE
from frix_collection.ui.scene import Choice, Scene

from .menu import Menu, MenuOverlay, in_column

PANEL = PAGE.inset(2)
QR = Rect(PANEL.x + MARGIN, PANEL.y + 20, 171, 171)
BUTTONS = Rect(QR.right + 5, QR.y - 1, PANEL.right - QR.right - 11, QR.h + 2)
TALLEST_BUTTON = 29
CAPTION_Y = QR.bottom + 7
COLUMNS = PANEL.w // font.WIDTH - 2
_QUIET_MODULES = 4
# Trying all eight masks takes several frames, and a share code is already as even as noise.
_MASK = 2


class SolvedCode(NamedTuple):
    """The same code with the player's solution in it."""

    code: Code
    moves: int


class ShareScreen(MenuOverlay):
    def __init__(
        self,
        back: Scene,
        title: str,
        code: Code,
        copies: Sequence[Choice],
        solved: SolvedCode | None = None,
    ) -> None:
        """`copies` are the other ways in which the scene behind can be copied."""
        super().__init__(back)
        self._title, self._code, self._copies, self._solved = title, code, copies, solved
        self._page = self.context.host.address()
        self._noun = "link" if self._page else "code"
        self._prepare(solved, chosen=0)

    def _prepare(self, included: SolvedCode | None, chosen: int) -> None:
        self.text = write_code(included.code if included else self._code, self._page)
        self._message = f"Can you beat {counted(included.moves, 'move')}?" if included else ""
        self._drawing = Job(qr_picture(self.text, QR.w))
        self._drawing.advance()
        items = [Choice(f"Copy {self._noun}", self.copy)]
        if self.context.host.can_share:
            items.insert(0, Choice(f"Send {self._noun}", self._send))
        if self._solved:
            label, other = ("✓ My solution", None) if included else ("□ My solution", self._solved)
            items.append(Choice(label, lambda: self._prepare(other, self.menu.index)))
        items += *self._copies, Choice("Paste", self.context.paste)
        height = min(BUTTONS.h, len(items) * TALLEST_BUTTON)
        self.menu = Menu(self.context, in_column(items, BUTTONS.top(height)), chosen)
        self._spare = BUTTONS.below(height)
        columns = BUTTONS.w // font.WIDTH - 1
        fits = len(self.text) <= columns * (self._spare.h // LINE)
        self._spelt_out = font.wrap(self.text, columns) if fits else []

    def _send(self) -> None:
        self.context.host.share(f"{self._message} {self.text}".lstrip())

    def copy(self) -> None:
        self.context.copy(self.text, self._noun.capitalize())

    def update(self, input: Input) -> Scene:
        self._drawing.advance()
        return super().update(input)

    def _caption(self) -> str:
        if self._message:
            return f'It says "{self._message}"'
        return "Opening it goes straight here." if self._page else "A friend pastes it to play."

    def draw(self) -> None:
        skin = self.skin
        self.draw_panel(PANEL, font.clip(self._title, COLUMNS), below_top=7)
        if self._drawing.is_done and self._drawing.result:
            pyxel.blt(QR.x, QR.y, self._drawing.result, 0, 0, QR.w, QR.h)
        elif self._drawing.is_done:
            font.centre("This is too large", QR.middle_x, QR.middle_y - LINE, skin.faint)
            font.centre("for a QR code.", QR.middle_x, QR.middle_y, skin.faint)
        self.menu.draw_buttons(skin)
        top = self._spare.middle_y - len(self._spelt_out) * LINE // 2
        font.centre_lines(self._spelt_out, BUTTONS.middle_x, top, skin.faint)
        font.centre(font.clip(self._caption(), COLUMNS), PANEL.middle_x, CAPTION_Y, skin.ink)


def qr_picture(text: str, side: int) -> Work[pyxel.Image | None]:
    """As large as fits in a square, with its margin. None if the text is too long for that."""
    import segno

    try:
        rows = segno.make_qr(text, error="L", mask=_MASK).matrix
    except segno.DataOverflowError:
        return None
    scale = side // (len(rows) + 2 * _QUIET_MODULES)
    if scale == 0:
        return None
    margin = (side - scale * len(rows)) // 2
    picture = pyxel.Image(side, side)
    picture.cls(WHITE)
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            if is_dark:
                picture.rect(margin + x * scale, margin + y * scale, scale, scale, BLACK)
        yield
    return picture
