"""Where the picture and each large button stand. Sizes are in the buttons' own pixels."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple, TypeVar

from frix_collection.ui import font, sprites
from frix_collection.ui.input.actions import DIRECTION_OF, Action
from frix_collection.ui.input.touch import MORE, Press
from frix_collection.ui.layout import NOWHERE, SCREEN, Rect, clamp
from frix_collection.ui.scene import Cells

T = TypeVar("T")

THUMB_POINTS = 44
GAP = 3
PADDING = 3
"""From a button's edge to its label."""
TALLEST, TALLEST_WITH_PICTURE = 48, 72
KEY_HEIGHT = 40
# Upright, the picture gives way to this many rows of buttons. Sideways, to these two columns.
LEAST_ROWS = 5
KEYS_WIDTH, PANEL_WIDTH = 86, 140
WIDEST = 300
LARGEST_SIGN = 12


class Button(NamedTuple):
    label: str
    asks: Action | Press | None = None
    """None if it is only to be read, or only keeps its place."""
    icon: str = ""
    value: str = ""
    is_on: bool = False
    row: int = 0
    """Neighbours in the picture have the same, and stay together if there is room."""
    turns: bool = False
    """It stands between two arrows, which turn its value."""
    is_wordless: bool = False
    """Its label is only for a screen reader."""


class Offer(NamedTuple):
    """All that decides the layout."""

    window: tuple[int, int]
    """In points."""
    keys: tuple[Button, ...]
    """The screen's prompts."""
    choices: tuple[Button, ...] = ()
    page: int = 0
    """Of the choices, if they do not all fit."""
    steers: bool = False
    cells: Cells | None = None
    takes_text: bool = False
    has_d_pad: bool = False
    is_left_handed: bool = False


Row = Sequence[Button]

UNDOING = Button("Undo", Action.UNDO, "icon_undo"), Button("Redo", Action.REDO, "icon_redo")
HELPING = Button("Restart", Action.RESTART, "icon_restart"), Button("Hint", Action.HINT, "bulb")
PICK = Button("Pick", Action.CONFIRM, "tick", is_on=True)
BLANK = Button("")


class Layout:
    """The keys keep their places on every screen. The panel between has whatever else there is."""

    def __init__(self, offer: Offer) -> None:
        self._offer = offer
        width, height = (max(side, 1) for side in offer.window)
        self._is_upright = height >= width
        across, down, largest = (260, 330, 2) if self._is_upright else (560, 220, 1.5)
        self.scale = min(width / across, height / down, largest)
        """Points to a pixel."""
        # In a window smaller than any phone, the buttons shrink with the rest.
        self._thumb = ceil(THUMB_POINTS / max(self.scale, 1)) + GAP
        self.buttons: dict[Rect, Button] = {}
        self.swipe_pad = self.text_field = self.enlarged = NOWHERE
        window = Rect(0, 0, int(width / self.scale), int(height / self.scale))
        self._keys = {key.asks: key for key in offer.keys}
        """Those that have no place yet."""
        self._is_board = Action.UNDO in self._keys
        if self._is_upright:
            self._fill(self._upright(window))
        else:
            self._fill(*self._sideways(window))

    def in_picture(self) -> dict[Rect, Button]:
        """The buttons by their places in the picture's pixels, which is how fingers are told."""
        return {self.from_picture(at).inset(-1): button for at, button in self.buttons.items()}

    def from_picture(self, place: Rect) -> Rect:
        x, y, width, _ = self.picture
        return Rect(*(side * SCREEN.w // width for side in place.moved(-x, -y)))

    def _upright(self, window: Rect) -> Rect:
        """Place the picture and the keys, and give the panel."""
        self.picture = _picture_in(window.top(window.h - LEAST_ROWS * self._thumb))._replace(y=0)
        below = window.below(self.picture.h).inset(GAP)
        below = below.centred(min(below.w, WIDEST), below.h)
        back, undoing, helping = self._fixed_keys()
        if not helping and self._has_panel():
            # Two such as Earlier and Later must not be parted.
            count = 1 if len(self._keys) > len(HELPING) else len(HELPING)
            helping = [self._keys.pop(action) for action in [*self._keys][:count]]
        height = clamp(below.h // 7, self._thumb, KEY_HEIGHT + GAP)
        widths = self._handed([below.w // 3, below.w - below.w // 3])
        corner, beside = self._handed(below.foot(height).share(widths))
        self._place([back], corner)
        self._place(helping, beside)
        below = below.top(below.h - height)
        self._place(undoing, below.foot(height))
        return below.top(below.h - height) if undoing else below

    def _sideways(self, window: Rect) -> tuple[Rect, Rect]:
        """Place the picture and the keys, and give the panel and the room between the keys."""
        spare = max(0, window.w - KEYS_WIDTH - PANEL_WIDTH - window.h * SCREEN.w // SCREEN.h)
        widths = [KEYS_WIDTH + spare // 3, 0, PANEL_WIDTH + spare - spare // 3]
        widths[1] = window.w - sum(widths)
        keys, middle, panel = self._handed(window.share(self._handed(widths)))
        self.picture = _picture_in(middle)
        back, undoing, helping = self._fixed_keys()
        rows: list[Row] = [*([key] for key in helping), undoing] if undoing else []
        if self._has_panel() and len(rows) + len(self._keys) < LEAST_ROWS:
            rows[:0] = ([self._keys.pop(action)] for action in [*self._keys])
        height = clamp(window.h // LEAST_ROWS, self._thumb, KEY_HEIGHT + GAP)
        keys = keys.inset(GAP)
        self._place([back], keys.top(height))
        for number, row in enumerate(reversed(rows)):
            self._place(row, keys.foot(height).moved(0, -number * height))
        return panel.inset(GAP), keys.below(height).top(keys.h - (1 + len(rows)) * height)

    def _handed(self, parts: list[T]) -> list[T]:
        return parts[::-1] if self._offer.is_left_handed else parts

    def _has_panel(self) -> bool:
        return bool(self._offer.choices or self._offer.steers or self._offer.takes_text)

    def _fixed_keys(self) -> tuple[Button, Row, Row]:
        """The way back; and on a board Undo and Redo, and Restart and Hint."""
        keys = self._keys
        if Action.TO_START in keys:
            keys[Action.RESTART] = keys.pop(Action.TO_START)

        def both(pair: Row) -> Row:
            if not any(usual.asks in keys for usual in pair):
                return ()
            return [keys.pop(usual.asks, usual._replace(asks=None)) for usual in pair]

        undoing = both(UNDOING) if self._is_board else ()
        return keys.pop(Action.BACK, BLANK), undoing, both(HELPING) if undoing else ()

    def _fill(self, panel: Rect, overflow: Rect = NOWHERE) -> None:
        offer, thumb = self._offer, self._thumb
        if offer.takes_text:
            self.text_field, panel = _face(panel.top(thumb + GAP)), panel.below(thumb + GAP)
        buttons = [*offer.choices, *(key._replace(row=-1) for key in self._keys.values())]
        steers = offer.steers
        if cells := offer.cells:
            self.enlarged = self._place_for(cells, panel, self._rows(buttons, panel))
            if self.enlarged != NOWHERE:
                panel = panel.top(self.enlarged.y - GAP - panel.y)
            elif cells.side * self.picture.w < (thumb - GAP) * SCREEN.w:
                steers, buttons = True, [PICK, *buttons]
        for_steering = thumb * (3 if offer.has_d_pad else 2)
        # On the smallest screens the D-pad gives way, since a swipe works anywhere.
        has_room = steers and panel.h >= for_steering + 2 * thumb
        room = panel.top(panel.h - for_steering) if has_room else panel
        # As few as possible go across to the other thumb. If that is not enough, there are pages.
        for count in range(min(len(buttons), 2 * (overflow.h // thumb)) + 1):
            near, far = buttons[: len(buttons) - count], buttons[len(buttons) - count :]
            rows, others = self._rows(near, room), self._rows(far, overflow)
            fits = len(rows) * thumb <= room.h and len(others) * thumb <= overflow.h
            if fits and not any(button.turns for button in far):
                self._stack(others, overflow)
                break
        else:
            rows = self._page_of(self._rows(buttons, room), room.h // thumb)
        if steers and panel.h >= len(rows) * thumb + for_steering:
            room = room.top(min(panel.h - for_steering, sum(self._heights(rows))))
            self._place_steering(panel.below(room.h))
        elif offer.takes_text:  # The phone's keyboard will cover the rest.
            room = room.top(min(room.h, len(rows) * max(thumb, TALLEST)))
        self._stack(rows, room)

    def _place_for(self, cells: Cells, panel: Rect, rows: Sequence[Row]) -> Rect:
        """At the panel's foot, unless a cell there would be too small, or smaller than it was."""
        area, room = cells.area, panel.inset(GAP // 2, GAP)
        # The rows give up some of their height until a cell is as large as any button.
        height = max(room.h - sum(self._heights(rows)), area.h * TALLEST // cells.side)
        zoom = min(room.w / area.w, height / area.h, (room.h - len(rows) * self._thumb) / area.h)
        if zoom * cells.side < self._thumb - GAP or zoom < self.picture.w / SCREEN.w:
            return NOWHERE
        width, height = ceil(area.w * zoom), ceil(area.h * zoom)
        return room.foot(height).centred(width, height)

    def _heights(self, rows: Sequence[Row]) -> list[int]:
        tallest = KEY_HEIGHT if self._is_board else TALLEST
        heights = [TALLEST_WITH_PICTURE if _has_pictures(row) else tallest for row in rows]
        return [max(height, self._thumb) for height in heights]

    def _stack(self, rows: Sequence[Row], area: Rect) -> None:
        heights = self._heights(rows)
        while sum(heights) > area.h:
            heights[heights.index(max(heights))] -= 1
        area = area.centred(area.w, sum(heights))
        for row, height in zip(rows, heights, strict=True):
            self._place(row, area.top(height))
            area = area.below(height)

    def _place_steering(self, area: Rect) -> None:
        if not self._offer.has_d_pad:
            self.swipe_pad = _face(area.centred(area.w, min(area.h, SCREEN.h)))
            return
        side = min(area.w // 3, area.h // 3, TALLEST_WITH_PICTURE)
        for action, way in DIRECTION_OF.items():
            arm = _arrow(action.name.capitalize(), action, way.name.lower())
            self._place([arm], area.centred(side, side).moved(way.dx * side, way.dy * side))

    def _place(self, row: Row, area: Rect) -> None:
        widths = [0] * len(row)
        if len(row) == 1 and row[0].turns and isinstance(press := row[0].asks, Press):
            less = _arrow(f"{press.label}: less", press._replace(step=-1), "left")
            more = _arrow(f"{press.label}: more", press._replace(step=1), "right")
            row, ends = (less, row[0]._replace(asks=None), more), max(self._thumb, area.w // 5)
            widths = [ends, area.w - 2 * ends, ends]
        elif self._fit(row, area.w) and any(self._width(each) * len(row) > area.w for each in row):
            widths = [*map(self._width, row)]
        places = zip(area.share(widths), row, strict=True)
        self.buttons |= {_face(place): button for place, button in places if button.label}

    def _width(self, button: Button) -> int:
        """What it needs. Under an icon, a label may take a line for each word."""
        if button.is_wordless:
            return self._thumb
        lines = button.label.split() if button.icon and not button.value else [button.label]
        text = max(map(font.width, [*lines, button.value]))
        return max(self._thumb, text + 2 * PADDING + GAP)

    def _fit(self, row: Row, width: int) -> bool:
        shares_arrows = len(row) > 1 and any(button.turns for button in row)
        return sum(map(self._width, row)) <= width and not shares_arrows

    def _rows(self, buttons: Row, area: Rect) -> list[Row]:
        """As in the picture if they fit, or else in as few columns as do."""

        def kind(button: Button) -> object:
            if self._is_board:  # Its buttons lie all over the picture.
                return is_picture(button.icon)
            neighbours = [each for each in buttons if each.row == button.row]
            return button.row if self._fit(neighbours, area.w) else None

        rows = [row for _, group in groupby(buttons, kind) for row in self._split([*group], area.w)]
        for columns in range(2, area.w // self._thumb + 1):
            is_legible = all(_is_legible(button, area.w // columns) for button in buttons)
            if len(rows) * self._thumb > area.h and is_legible:
                rows = min(rows, [*_in_columns(buttons, columns)], key=len)
        return rows

    def _page_of(self, rows: list[Row], most: int) -> list[Row]:
        on_a_page = most - 1
        pages = ceil(len(rows) / on_a_page)
        page = self._offer.page % pages
        more = Button("More", Press(MORE), "arrow_down", f"{page + 1}/{pages}")
        shown = rows[page * on_a_page :][:on_a_page]
        return [*shown, *[()] * (on_a_page - len(shown)), [more]]

    def _split(self, group: Row, width: int) -> list[Row]:
        """Into the fewest even rows in which each label has one line."""
        for count in range(1, len(group)):
            rows = [*_in_columns(group, ceil(len(group) / count))]
            if all(self._fit(row, width) for row in rows):
                return rows
        return [[button] for button in group]


def _arrow(label: str, asks: Action | Press, way: str) -> Button:
    return Button(label, asks, f"arrow_{way}", is_wordless=True)


def _in_columns(buttons: Row, columns: int) -> Iterator[Row]:
    for turns, group in groupby(buttons, lambda button: button.turns):
        run, length = [*group], 1 if turns else columns
        yield from (run[first : first + length] for first in range(0, len(run), length))


def _has_pictures(row: Row) -> bool:
    return any(is_picture(each.icon) and not (each.turns or each.is_wordless) for each in row)


def is_picture(icon: str) -> bool:
    """As opposed to a sign, such as an arrow."""
    return sprites.exists(icon) and max(sprites.size(icon)) > LARGEST_SIGN


def _is_legible(button: Button, width: int) -> bool:
    """On two lines, with no word broken. A picture will do, too."""
    columns = (width - 2 * PADDING - GAP) // font.WIDTH
    lines = font.wrap(button.label, columns)
    fits = " ".join(lines) == button.label and len(lines) + bool(button.value) <= 2
    return fits or button.turns or (bool(button.icon) and not button.value)


def _face(place: Rect) -> Rect:
    return Rect(place.x + GAP // 2, place.y + GAP // 2, place.w - GAP, place.h - GAP)


def _picture_in(area: Rect) -> Rect:
    width = min(area.w, area.h * SCREEN.w // SCREEN.h)
    return area.centred(width, width * SCREEN.h // SCREEN.w)
