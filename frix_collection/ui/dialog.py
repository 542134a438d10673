"""A menu or a question in a panel over another scene."""

from collections.abc import Sequence

from . import font
from .actions import Action, Input
from .layout import FINGER, LINE, MARGIN, PAGE, clamp
from .menu import Item, Menu
from .scene import Overlay, Scene

TEXT_COLUMNS = 30
HEADING_HEIGHT = 14
TALLEST_ROW = 26


class Dialog(Overlay):
    def __init__(self, back: Scene, heading: str, items: Sequence[Item], text: str = "") -> None:
        super().__init__(back)
        self.heading = font.clip(heading, TEXT_COLUMNS)
        self.lines = [line for part in text.splitlines() for line in font.wrap(part, TEXT_COLUMNS)]
        labels = (font.columns_of(item.label) + 3 for item in items)
        columns = max(*map(font.columns_of, [self.heading, *self.lines]), *labels)
        above = HEADING_HEIGHT + (len(self.lines) * LINE + MARGIN // 2 if self.lines else 0)
        row = clamp((PAGE.h - 2 * MARGIN - above) // len(items), FINGER, TALLEST_ROW)
        inside = PAGE.centred((columns + 1) * font.WIDTH, above + len(items) * row)
        self.panel = inside.inset(-MARGIN)
        self.menu = Menu.column(self.context, items, inside.below(above))

    def update(self, input: Input) -> Scene:
        clicked_outside = input.pointer.clicked(PAGE) and not input.pointer.over(self.panel)
        if Action.BACK in input.actions or clicked_outside:
            return self.go_back()
        return self.menu.update(input) or self

    def draw(self) -> None:
        self.back.draw_covered()
        self.skin.panel(self.panel)
        y = self.panel.y + MARGIN
        font.centre(self.heading, self.panel.middle_x, y, self.skin.heading)
        font.centre_lines(self.lines, self.panel.middle_x, y + HEADING_HEIGHT, self.skin.faint)
        self.menu.draw_list(self.skin)


class DropRequest(Dialog):
    """Asks for a file to be dropped, and gives way when one is."""

    def when_away(self) -> Scene:
        return self.back


def tell(back: Scene, heading: str, text: str) -> Dialog:
    return Dialog(back, heading, [Item("OK", lambda: back)], text)
