"""GEM's alert boxes. They stand to the right, clear of a window at the top left."""

from collections.abc import Callable, Sequence

from frix_collection.desktop.screens.window_scene import WindowScene
from frix_collection.ui import font, prompts, sprites
from frix_collection.ui.actions import Action, Input
from frix_collection.ui.layout import LINE, Rect
from frix_collection.ui.menu import Item, Menu
from frix_collection.ui.palette import BLACK
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Overlay, Scene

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
        scene: WindowScene,
        icon: str,
        lines: Sequence[str],
        items: Sequence[Item],
        leave: Callable[[], Scene],
    ) -> None:
        """`leave` is what Esc does."""
        super().__init__(scene)
        self.scene, self.icon, self.lines, self._leave = scene, icon, lines, leave
        row = BUTTONS.centred(min(BUTTONS.w, WIDEST_BUTTON * len(items)), BUTTONS.h)
        self.menu = Menu.row(self.context, items, row)
        self.ringing: Ringing | None = None

    def update(self, input: Input) -> Scene:
        self.scene.keep_up()
        if self.ringing:
            self.ringing.update()
        if Action.BACK in input.actions:
            self.context.speaker.play("back")
            return self._leave()
        return self.menu.update(input) or self

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.confirm("OK"),) if len(self.menu.items) == 1 else super().prompts()

    def draw(self) -> None:
        self.scene.draw_desktop(moving=True)
        if self.ringing:
            self.ringing.draw()
        ALERT.draw(BOX)
        sprites.draw(self.icon, ICON.x, ICON.y)
        for number, line in enumerate(self.lines):
            font.write(line, TEXT.x, TEXT.y + number * LINE, BLACK)
        cursor = self.menu.cursor
        for index, (item, rect) in enumerate(zip(self.menu.items, cursor.rects, strict=True)):
            draw_button(rect.inset(1, 2), item.label, lit=index == cursor.index)
