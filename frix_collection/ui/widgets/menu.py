"""Things to choose from, by any device, wherever they stand on the screen."""

from collections.abc import Callable, Sequence

from frix_collection.core.grid import Direction
from frix_collection.ui import font
from frix_collection.ui.input.actions import DIRECTION_OF, Action, Input, Pointer
from frix_collection.ui.layout import BAR, MARGIN, PAGE, Rect
from frix_collection.ui.scene import Choice, Context, Overlay, Scene
from frix_collection.ui.skin import Skin, text_y

# A mouse on its way somewhere never stands still for this long.
REST_TICKS = 5

Arrows = Callable[[Sequence[Rect], int, Direction], int]
"""Given some places and the number of one, where an arrow leads."""


def placed(choices: Sequence[Choice], places: Sequence[Rect]) -> list[Choice]:
    return [choice._replace(place=place) for choice, place in zip(choices, places, strict=True)]


def choice_under(choices: Sequence[Choice], pointer: Pointer) -> int | None:
    """Where two overlap, the earlier is on top."""
    return next((index for index, each in enumerate(choices) if pointer.over(each.place)), None)


def take(context: Context, choice: Choice) -> Scene | None:
    """Carry out a choice. Any sound that it makes takes the place of the usual one."""
    context.speaker.play("confirm")
    return choice.choose()


def nearest(rects: Sequence[Rect], index: int, direction: Direction) -> int:
    """The rectangle that an arrow leads to. From an edge it comes round to the other side."""
    here = rects[index]

    def cost(rect: Rect) -> tuple[bool, int, int]:
        dx, dy = rect.middle_x - here.middle_x, rect.middle_y - here.middle_y
        along = dx * direction.dx + dy * direction.dy
        return along <= 0, along, abs(dx if direction.dy else dy)

    def in_line(rect: Rect) -> bool:
        same_row = rect.y < here.bottom and here.y < rect.bottom
        return rect != here and same_row == bool(direction.dx)

    choices = [number for number, rect in enumerate(rects) if in_line(rect)]
    return min(choices, key=lambda number: cost(rects[number]), default=index)


def towards(rects: Sequence[Rect], index: int, direction: Direction) -> int:
    """Where an arrow leads: straight on if anything is there, and never round the edge."""
    here = rects[index]

    def cost(rect: Rect) -> tuple[bool, int]:
        dx, dy = rect.middle_x - here.middle_x, rect.middle_y - here.middle_y
        aside = 2 * abs(dx) >= here.w + rect.w if direction.dy else 2 * abs(dy) >= here.h + rect.h
        return aside, abs(dx) + abs(dy)

    def is_beyond(rect: Rect) -> bool:
        if direction.dx:
            return rect.x >= here.right if direction.dx > 0 else rect.right <= here.x
        return rect.y >= here.bottom if direction.dy > 0 else rect.bottom <= here.y

    beyond = [number for number, rect in enumerate(rects) if is_beyond(rect)]
    return min(beyond, key=lambda number: cost(rects[number]), default=index)


class Hover:
    """The mouse marks what it is over, but not what it only crosses on its way to the prompts."""

    def __init__(self) -> None:
        self._meant: int | None = None
        self._hovered: int | None = None
        self._still_ticks = 0

    def follow(self, pointer: Pointer, under: int | None, chosen: int) -> int:
        """Take one tick. Given what is under the pointer and what is chosen, give the choice."""
        self._still_ticks = 0 if pointer.moved else self._still_ticks + 1
        has_rested = under == chosen and self._still_ticks >= REST_TICKS
        if self._meant is None or chosen != self._hovered or has_rested:
            self._meant = chosen
        if under is not None and pointer.pressed:
            chosen = self._meant = under
        elif under is not None and pointer.moved:
            chosen = under
        elif pointer.moved and pointer.over(BAR):
            chosen = self._meant
        self._hovered = chosen
        return chosen


class Menu:
    """Some choices, of which one is marked. It follows the arrows and the pointer."""

    def __init__(
        self,
        context: Context,
        choices: Sequence[Choice] | Callable[[], Sequence[Choice]],
        index: int = 0,
        arrows: Arrows = nearest,
    ) -> None:
        """Give a function if the choices change or move."""
        self._context, self._choices, self._arrows = context, choices, arrows
        self.index = index
        self._hover = Hover()

    @property
    def choices(self) -> Sequence[Choice]:
        return self._choices() if callable(self._choices) else self._choices

    @property
    def marked(self) -> Choice:
        return self.choices[self.index]

    def update(self, input: Input) -> Scene | None:
        choice = self.chosen_by(input)
        return take(self._context, choice) if choice else None

    def chosen_by(self, input: Input) -> Choice | None:
        """Take one tick, and give what was clicked or confirmed, without carrying it out."""
        choices, pointer = self.choices, input.pointer
        under = choice_under(choices, pointer)
        to_mark = None if under is None or choices[under].is_shortcut else under
        self.mark(self._hover.follow(pointer, to_mark, self.index))
        if pointer.pressed and under is not None:
            return choices[under]
        for action in input.actions:
            if action is Action.CONFIRM:
                return choices[self.index]
            if action in DIRECTION_OF:
                self.move(DIRECTION_OF[action])
        return None

    def move(self, direction: Direction) -> None:
        stops = {n: each.place for n, each in enumerate(self.choices) if not each.is_shortcut}
        numbers = [*stops]
        self.mark(numbers[self._arrows([*stops.values()], numbers.index(self.index), direction)])

    def mark(self, index: int) -> None:
        if index != self.index:
            self._context.speaker.play("cursor")
        self.index = index

    def draw_list(self, skin: Skin) -> None:
        for index, choice in enumerate(self.choices):
            draw_line(skin, choice.place, choice.label, lit=index == self.index)

    def draw_buttons(self, skin: Skin, first: int = 0) -> None:
        for index, choice in enumerate(self.choices[first:], first):
            skin.labelled_button(choice.place, choice.label, lit=index == self.index)


class MenuOverlay(Overlay):
    """A menu over another scene. Back leaves it, and so does a click beside its panel."""

    menu: Menu
    panel = PAGE

    def respond(self, input: Input) -> Scene | None:
        clicked_beside = input.pointer.clicked(PAGE) and not input.pointer.over(self.panel)
        return self.go_back() if clicked_beside else self.menu.update(input)

    def choices(self) -> Sequence[Choice]:
        return self.menu.choices


def in_column(choices: Sequence[Choice], area: Rect) -> list[Choice]:
    return placed(choices, area.grid(1, len(choices)))


def in_row(choices: Sequence[Choice], area: Rect) -> list[Choice]:
    return placed(choices, area.share([len(choice.label) * font.WIDTH for choice in choices]))


def draw_line(skin: Skin, rect: Rect, label: str, lit: bool) -> int:
    """One line of a list. Gives its ink, for whatever else stands on it."""
    ink = skin.lit_ink if lit else skin.ink
    if lit:
        skin.fill(rect.inset(0, 1), skin.lit)
        font.write("→", rect.x + MARGIN // 2, text_y(rect), ink)
    font.write(label, rect.x + 2 * MARGIN, text_y(rect), ink)
    return ink
