"""Text in the collection's two fonts. A column is 8 pixels; other scripts take up to 10."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from unicodedata import category, east_asian_width, normalize

import pyxel

from . import foreign_glyphs
from .layout import LINE
from .palette import BLACK, TRANSPARENT, WHITE
from .resource_index import GLYPHS, LOOKALIKES

WIDTH = HEIGHT = 8
TINY_WIDTH = 4

_STAND_INS = {"font": "□", "tiny": "?"}
# Twice the widest screenful: a title from a file may be any length.
_LONGEST_LINE = 160
_ABOVE_LINE = foreign_glyphs.ABOVE_LINE


def write(
    text: str, x: float, y: float, colour: int, shadow: int | None = None, scale: int = 1
) -> None:
    _draw(_line("font", text[:_LONGEST_LINE], colour, shadow), x, y, scale)


def centre(
    text: str, middle_x: float, y: float, colour: int, shadow: int | None = None, scale: int = 1
) -> None:
    write(text, middle_x - width(text) * scale // 2, y, colour, shadow, scale)


def write_lines(lines: Sequence[str], x: float, y: float, colour: int) -> None:
    for number, line in enumerate(lines):
        write(line, x, y + number * LINE, colour)


def centre_lines(lines: Sequence[str], middle_x: float, y: float, colour: int) -> None:
    for number, line in enumerate(lines):
        centre(line, middle_x, y + number * LINE, colour)


def right(text: str, right_x: float, y: float, colour: int, shadow: int | None = None) -> None:
    write(text, right_x - width(text), y, colour, shadow)


def tiny(text: str, x: float, y: float, colour: int) -> None:
    _draw(_line("tiny", text[:_LONGEST_LINE].upper(), colour, None), x, y, 1)


def width(text: str) -> int:
    """In pixels."""
    return len(text) * WIDTH if text.isascii() else sum(map(_advance, _composed(text)))


def columns_of(text: str) -> int:
    return -(-width(text) // WIDTH)


def clip(text: str, columns: int) -> str:
    """The text, cut to end in an ellipsis if it is too long."""
    text = _composed(text)
    if _fitting(text, columns) == text:
        return text
    return _fitting(text, columns - 1).rstrip() + "…" if columns > 0 else ""


def wrap(text: str, columns: int) -> list[str]:
    """Lines broken between words where possible, and wherever the text has a line break."""
    lines = []
    for paragraph in map(_composed, text.splitlines()):
        line = ""
        for word in paragraph.split():
            if line and columns_of(joined := f"{line} {word}") <= columns:
                line = joined
                continue
            start = 0
            while start < len(word):
                if line:
                    lines.append(line)
                line = _fitting(word[start : start + columns], columns) or word[start]
                start += len(line)
        lines.append(line)
    return lines


def _fitting(text: str, columns: int) -> str:
    """As much of the start of the text as fits."""
    text = text[: max(columns, 0)]
    while text and columns_of(text) > columns:
        text = text[:-1]
    return text


def _advance(character: str) -> int:
    if "\u0386" <= character <= "\u04ff":  # Greek and Cyrillic.
        return foreign_glyphs.SIDE - character.islower()
    return foreign_glyphs.SIDE if east_asian_width(character) in ("W", "F") else WIDTH


def _composed(text: str) -> str:
    """Accents that follow their letter take up no room."""
    if text.isascii():
        return text
    return "".join(c for c in normalize("NFC", text) if category(c) not in ("Mn", "Cf"))


def _plain(character: str) -> str:
    return LOOKALIKES.get(character) or normalize("NFKD", character)[0]


def _draw(line: tuple[pyxel.Image, int], x: float, y: float, scale: int) -> None:
    image, key = line
    width, height = image.width, image.height
    y -= _ABOVE_LINE * scale
    if scale == 1:
        pyxel.blt(x, y, image, 0, 0, width, height, key)
    else:
        # Pyxel scales about the middle.
        x, y = x + width * (scale - 1) // 2, y + height * (scale - 1) // 2
        pyxel.blt(x, y, image, 0, 0, width, height, key, scale=scale)


@lru_cache(maxsize=512)
def _line(font: str, text: str, colour: int, shadow: int | None) -> tuple[pyxel.Image, int]:
    """A picture of the text, and the colour in it that is to be left undrawn."""
    text = _composed(text)
    advances = [_advance(character) if font == "font" else TINY_WIDTH for character in text]
    key = min({BLACK, WHITE, TRANSPARENT} - {colour, shadow})
    # The margin holds the shadow, and keeps both sides even so that scaling is exact.
    image = pyxel.Image(sum(advances) + 2, _ABOVE_LINE + HEIGHT + 2)
    image.cls(key)
    for offset, ink in (1, shadow), (0, colour):
        if ink is None:
            continue
        image.pal(WHITE, ink)
        for character, x in zip(text, accumulate(advances, initial=offset), strict=False):
            if character != " ":
                _paint(image, font, character, x, offset)
    return image, key


def _paint(image: pyxel.Image, font: str, character: str, x: int, y: int) -> None:
    (bank, left, top, width, height, columns), characters = GLYPHS[font]
    plain = character if character in characters else _plain(character)
    if plain == " ":
        return
    if plain not in characters:
        glyph = font == "font" and (foreign_glyphs.glyph(character) or foreign_glyphs.glyph(plain))
        if glyph:
            image.blt(x, y, glyph, 0, 0, glyph.width, glyph.height, TRANSPARENT)
            return
        plain = _STAND_INS[font]
    down, across = divmod(characters.index(plain), columns)
    u, v = left + across * width, top + down * height
    image.blt(x, y + _ABOVE_LINE, bank, u, v, width, height, TRANSPARENT)
