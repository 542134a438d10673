"""A list of any length, shown a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

import pyxel

from frix_collection.ui import font
from frix_collection.ui.input.actions import DIRECTION_OF, TURN_OF, Action, Input, Pointer
from frix_collection.ui.layout import LINE, MARGIN, PAGE, Rect, clamp
from frix_collection.ui.palette import BLACK, BLUE, NAVY, WHITE
from frix_collection.ui.scene import Choice, Context, Scene
from frix_collection.ui.skin import Skin, rounded

from .menu import Hover, choice_under, take

HEADER = PAGE.top(24)
EARLIER, LATER = HEADER._replace(w=32), HEADER._replace(x=HEADER.right - 32, w=32)
HEADING_COLUMNS = 30
TRACK_HEIGHT = 8


class Grid:
    """Its items are numbered from 0, and one is marked. The scene draws them.

    Where pages are uneven, override `places` and `beside`.
    """

    def __init__(
        self,
        context: Context,
        cells: Sequence[Rect],
        count: int,
        choice_for: Callable[[int], Choice],
        *,
        when_marked: Callable[[int], object] = lambda index: None,
        marks_first: bool = False,
        slider: Rect | None = None,
        others: Callable[[], Sequence[Choice]] = tuple,
    ) -> None:
        """`cells` are the places on a page, row by row, and `choice_for` need not give a place.

        With `marks_first` a finger's first tap only marks an item, whose details can then be read.
        A `slider` comes with arrows in the header. `others` are the screen's further buttons for
        the pointer, which lie over the cells.
        """
        self.context, self.cells, self.count = context, cells, count
        self.index = 0
        self._choice_for, self._when_marked, self._others = choice_for, when_marked, others
        self._marks_first = marks_first
        self._slider, self._is_sliding = slider, False
        self._hover = Hover()

    @property
    def page(self) -> int:
        return self.index // len(self.cells)

    @property
    def pages(self) -> int:
        return max(1, ceil(self.count / len(self.cells)))

    @property
    def first(self) -> int:
        """The first item on the page."""
        return self.page * len(self.cells)

    def places(self) -> dict[int, Rect]:
        """The items on the page."""
        return dict(zip(range(self.first, self.count), self.cells, strict=False))

    def beside(self, action: Action, wraps: bool) -> int:
        """Where an arrow, `PREVIOUS` or `NEXT` leads. In one column, sideways turns the page."""
        page, columns = len(self.cells), sum(cell.y == self.cells[0].y for cell in self.cells)
        if way := DIRECTION_OF.get(action):
            step = way.dx * (1 if columns > 1 else page) + way.dy * columns
        else:
            step = TURN_OF[action] * page
        index, last, stride = self.index + step, self.count - 1, abs(step)
        # A short last row or page is still somewhere to go, before coming round.
        if wraps and (index < 0 or index // stride > last // stride):
            index %= (last // stride + 1) * stride
        return clamp(index, 0, last)

    @property
    def choices(self) -> list[Choice]:
        items = (
            self._choice_for(index)._replace(choose=partial(self._choose, index), place=place)
            for index, place in self.places().items()
        )
        return [*items, *self._buttons()]

    def mark(self, index: int) -> None:
        index = clamp(index, 0, self.count - 1)
        if index != self.index:
            self.context.speaker.play("cursor")
            self.index = index
            self._when_marked(index)

    def turn_to(self, page: int) -> None:
        self.mark(self.index + (page % self.pages - self.page) * len(self.cells))

    def update(self, input: Input) -> Scene | None:
        if clicked := self._point(input.pointer):
            return take(self.context, clicked)
        for action in input.actions:
            if action is Action.CONFIRM:
                return take(self.context, self._choice_for(self.index))
            if action in DIRECTION_OF or action in TURN_OF:
                self.mark(self.beside(action, wraps=not input.repeated))
        return None

    def draw_heading(self, skin: Skin, heading: str, below: str) -> None:
        """With the arrows and the slider, if there are several pages."""
        pyxel.rect(*HEADER, NAVY)
        for text, y, ink in (heading, 3, skin.heading), (below, 3 + LINE, skin.faint):
            font.centre(font.clip(text, HEADING_COLUMNS), HEADER.middle_x, y, ink)
        if not self._slider or self.pages < 2:
            return
        skin.labelled_button(EARLIER, "←", lit=False)
        skin.labelled_button(LATER, "→", lit=False)
        track = self._slider.centred(self._slider.w, TRACK_HEIGHT)
        rounded(track, BLACK)
        rounded(track.inset(1), BLUE)
        width = max(2 * MARGIN, track.w // self.pages)
        x = track.x + (track.w - width) * self.page // (self.pages - 1)
        rounded(track._replace(x=x, w=width).inset(1), WHITE)

    def _choose(self, index: int) -> Scene | None:
        self.mark(index)
        return self._choice_for(index).choose()

    def _buttons(self) -> list[Choice]:
        if not self._slider or self.pages < 2:
            return [*self._others()]
        back, on = partial(self.turn_to, self.page - 1), partial(self.turn_to, self.page + 1)
        return [
            *self._others(),
            Choice("Previous page", back, EARLIER, "arrow_left", is_shortcut=True),
            Choice("Next page", on, LATER, "arrow_right", is_shortcut=True),
        ]

    def _point(self, pointer: Pointer) -> Choice | None:
        """Follow the pointer, and give what it clicked."""
        if slider := self._slider:
            self._is_sliding = pointer.clicked(slider) or (self._is_sliding and pointer.held)
            if self._is_sliding:
                page = (pointer.x - slider.x) * self.pages // slider.w
                self.turn_to(clamp(page, 0, self.pages - 1))
                return None
        if pointer.wheel:
            self.mark(self.beside(Action.PREVIOUS if pointer.wheel > 0 else Action.NEXT, False))
            return None
        under = next((index for index, cell in self.places().items() if pointer.over(cell)), None)
        was_marked = under == self.index
        self.mark(self._hover.follow(pointer, under, self.index))
        if not pointer.pressed:
            return None
        if (button := choice_under(buttons := self._buttons(), pointer)) is not None:
            return buttons[button]
        if under is None or (self._marks_first and not was_marked):
            return None
        return self._choice_for(under)
