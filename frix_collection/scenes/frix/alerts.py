"""GEM's alert boxes. They stand to the right, clear of a window at the top left."""

from collections.abc import Callable, Sequence

from ...ui import font, prompts, sprites
from ...ui.actions import Action, Input
from ...ui.layout import LINE, Rect
from ...ui.menu import Item, Menu
from ...ui.palette import BLACK
from ...ui.prompts import Prompt
from ...ui.scene import Overlay, Scene
from ..desk.desk import Desk
from .gem import ALERT, draw_button
from .ringing import Ringing

BOX = Rect(143, 59, 176, 96)
ICON = Rect(BOX.x + 9, BOX.y + 12, 30, 30)
TEXT = Rect(ICON.right + 7, BOX.y + 12, 15 * font.WIDTH, 4 * LINE)
BUTTONS = Rect(BOX.x + 6, BOX.bottom - 33, BOX.w - 12, 24)
WIDEST_BUTTON = 64


class Alert(Overlay):
    def __init__(
        self,
        desk: Desk,
        icon: str,
        lines: Sequence[str],
        items: Sequence[Item],
        leave: Callable[[], Scene],
    ) -> None:
        """`leave` is what Esc does."""
        super().__init__(desk)
        self.desk, self.icon, self.lines, self._leave = desk, icon, lines, leave
        row = BUTTONS.centred(min(BUTTONS.w, WIDEST_BUTTON * len(items)), BUTTONS.h)
        self.menu = Menu.row(self.context, items, row)
        self.ringing: Ringing | None = None

    def update(self, input: Input) -> Scene:
        self.desk.keep_up()
        if self.ringing:
            self.ringing.update()
        if Action.BACK in input.actions:
            self.context.speaker.play("back")
            return self._leave()
        return self.menu.update(input) or self

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.confirm("OK"),) if len(self.menu.items) == 1 else super().prompts()

    def draw(self) -> None:
        self.desk.draw_desk(moving=True)
        if self.ringing:
            self.ringing.draw()
        ALERT.draw(BOX)
        sprites.draw(self.icon, ICON.x, ICON.y)
        for number, line in enumerate(self.lines):
            font.write(line, TEXT.x, TEXT.y + number * LINE, BLACK)
        cursor = self.menu.cursor
        for index, (item, rect) in enumerate(zip(self.menu.items, cursor.rects, strict=True)):
            draw_button(rect.inset(1, 2), item.label, lit=index == cursor.index)
