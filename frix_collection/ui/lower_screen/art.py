"""Pictures of the large buttons. Each is drawn on the screen, so ask before the frame is drawn."""

from functools import lru_cache

import pyxel

from frix_collection.core.grid import Direction
from frix_collection.ui import font, sprites
from frix_collection.ui.layout import BAR, Rect
from frix_collection.ui.palette import BLACK, NAVY, TRANSPARENT
from frix_collection.ui.skin import Skin, draw_icon
from frix_collection.ui.snapshot import Snapshot

from .layout import PADDING, Button, is_picture

TILE = Rect(0, 0, 16, 16)
LINE = 10
ICON_GAP = 4
_DIGITS = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")


@lru_cache(maxsize=128)
def button(shown: Button, width: int, height: int, skin: Skin, is_plain: bool) -> str:
    """A hexadecimal digit for each pixel. `is_plain` only tells that the sprites have changed."""
    rect = _cleared(width, height)
    if shown.asks:
        face, ink = skin.large_button(rect, shown.is_on)
    else:
        face, ink = rect, skin.well(rect)
    is_idle = not shown.asks and not shown.value
    if is_idle:
        pyxel.dither(0.5)
    _draw_contents(shown, face.inset(PADDING - 1, 1), ink, ink if shown.is_on else skin.accent)
    pyxel.dither(1)
    return pixels_of(rect)


@lru_cache(maxsize=4)
def swipe_pad(width: int, height: int, skin: Skin) -> str:
    rect = _cleared(width, height)
    ink, reach = skin.well(rect), min(width // 3, height // 3, 44)
    middle = rect.centred(2 * max(reach, 34) + 24, 2 * reach + 24)
    for cell in rect.centred(width // 12 * 12, height // 12 * 12).grid(width // 12, height // 12):
        if not middle.holds(cell.middle_x, cell.middle_y):
            pyxel.pset(cell.middle_x, cell.middle_y, skin.paper)
    for way in Direction:
        place = rect.moved(way.dx * max(reach, 34), way.dy * reach)
        draw_icon(f"arrow_{way.name.lower()}", place, ink, scale=2)
    _write(["Swipe"], rect, [ink])
    return pixels_of(rect)


@lru_cache(maxsize=4)
def casing(skin: Skin) -> str:
    """One tile of what lies behind the buttons."""
    skin.casing(TILE)
    return pixels_of(TILE)


def draw_hinge() -> None:
    """What stands between the two screens, in place of the bar of prompts."""
    pyxel.rect(*BAR, BLACK)
    for slot in BAR.centred(72, 6).grid(12, 1):
        pyxel.rect(slot.x + 2, slot.y, 2, slot.h, NAVY)


def _draw_contents(shown: Button, area: Rect, ink: int, value_ink: int) -> None:
    columns, most = area.w // font.WIDTH, area.h // LINE
    lines = font.wrap(shown.label, columns)
    if is_picture(shown.icon) and area.h <= TILE.h + LINE:  # The words must go beside it.
        narrow = font.wrap(shown.label, max(1, (area.w - TILE.w - ICON_GAP) // font.WIDTH))
        lines = narrow if " ".join(narrow) == shown.label and len(narrow) <= most else lines
    is_whole = " ".join(lines) == shown.label and len(lines) <= most
    if not is_whole or len(lines) + bool(shown.value) > most:
        lines = [font.clip(shown.label, columns)]
    inks = [ink] * len(lines) + [value_ink]
    lines += [font.clip(shown.value, columns)] if shown.value else []
    if len(shown.label) == 1 and not shown.value and not shown.icon:
        return font.centre(shown.label, area.middle_x + 1, area.middle_y - 7, ink, scale=2)
    if not sprites.exists(shown.icon):
        return _write(lines, area, inks)
    width, height = sprites.size(shown.icon)
    is_sign = not is_picture(shown.icon)
    if is_whole and not shown.is_wordless:
        text = area.centred(max(map(font.width, lines)), len(lines) * LINE)
        for scale in (2, 1) if max(width, height) <= TILE.w else (1,):
            wide, high = width * scale, height * scale
            if high + text.h + 1 <= area.h:
                both = area.centred(area.w, high + text.h + 1)
                draw_icon(shown.icon, both.top(high), ink, scale)
                return _write(lines, both.foot(text.h), inks)
            if wide + ICON_GAP + text.w <= area.w and high <= area.h + 2:
                both = area.centred(wide + ICON_GAP + text.w, area.h)
                draw_icon(shown.icon, both._replace(w=wide), ink, scale)
                return _write(lines, both._replace(x=both.right - text.w, w=text.w), inks)
        if is_sign or shown.value or max(width, height) > TILE.w:
            return _write(lines, area, inks)
    fits_doubled = 2 * max(width, height) <= min(area.w, area.h)
    return draw_icon(shown.icon, area, ink, scale=2 if fits_doubled else 1)


def _write(lines: list[str], area: Rect, inks: list[int]) -> None:
    top = area.middle_y - len(lines) * LINE // 2 + 2
    for number, line in enumerate(lines):
        font.centre(line, area.middle_x, top + number * LINE, inks[number])


def _cleared(width: int, height: int) -> Rect:
    pyxel.rect(0, 0, width, height, TRANSPARENT)
    return Rect(0, 0, width, height)


def pixels_of(rect: Rect) -> str:
    image = Snapshot(rect).image
    return bytes(image.data_ptr()).translate(_DIGITS).decode()
