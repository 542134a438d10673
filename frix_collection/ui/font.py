"""Text in the collection's two fonts."""

from functools import lru_cache
from unicodedata import category, normalize

import pyxel

from .palette import BLACK, TRANSPARENT, WHITE
from .resource_index import GLYPHS

WIDTH = HEIGHT = 8
TINY_WIDTH = 4

_STAND_INS = {"font": "□", "tiny": "?"}
# Characters that Unicode does not take apart into a plain letter and an accent.
_LOOKALIKES = {
    "'": "‘’\N{SINGLE LOW-9 QUOTATION MARK}\N{PRIME}\N{ACUTE ACCENT}",
    '"': "“”„«»",
    "-": "\N{HYPHEN}\N{NON-BREAKING HYPHEN}–—\N{MINUS SIGN}",
    " ": "\t\n\r",
    "·": "•",
    "a": "æ",
    "A": "Æ",
    "d": "đð",
    "D": "ĐÐ",
    "i": "\N{LATIN SMALL LETTER DOTLESS I}",
    "l": "ł",
    "L": "Ł",
    "o": "øœ",
    "O": "ØŒ",
    "s": "ß",
}
# Twice the widest screenful: a title from a file may be any length.
_LONGEST_LINE = 160


def write(
    text: str, x: float, y: float, colour: int, shadow: int | None = None, scale: int = 1
) -> None:
    _draw(_line("font", text[:_LONGEST_LINE], colour, shadow), x, y, scale)


def centre(
    text: str, middle_x: float, y: float, colour: int, shadow: int | None = None, scale: int = 1
) -> None:
    write(text, middle_x - len(_composed(text)) * WIDTH * scale // 2, y, colour, shadow, scale)


def right(text: str, right_x: float, y: float, colour: int, shadow: int | None = None) -> None:
    write(text, right_x - len(_composed(text)) * WIDTH, y, colour, shadow)


def tiny(text: str, x: float, y: float, colour: int) -> None:
    _draw(_line("tiny", text[:_LONGEST_LINE].upper(), colour, None), x, y, 1)


def clip(text: str, columns: int) -> str:
    """The text, cut to end in an ellipsis if it is too long."""
    text = _composed(text)
    if len(text) <= columns:
        return text
    return text[: columns - 1].rstrip() + "…" if columns > 0 else ""


def wrap(text: str, columns: int) -> list[str]:
    """Lines broken between words where possible, and wherever the text has a line break."""
    lines = []
    for paragraph in _composed(text).splitlines():
        line = ""
        for word in paragraph.split():
            if line and len(line) + 1 + len(word) <= columns:
                line += " " + word
                continue
            if line:
                lines.append(line)
            *whole_lines, line = (word[i : i + columns] for i in range(0, len(word), columns))
            lines += whole_lines
        lines.append(line)
    return lines


def _composed(text: str) -> str:
    """One character for each column: accents that follow their letter take up no room."""
    if text.isascii():
        return text
    return "".join(c for c in normalize("NFC", text) if category(c) not in ("Mn", "Cf"))


def _plain(character: str) -> str:
    for plain, lookalikes in _LOOKALIKES.items():
        if character in lookalikes:
            return plain
    return normalize("NFKD", character)[0]


def _draw(line: tuple[pyxel.Image, int], x: float, y: float, scale: int) -> None:
    image, key = line
    width, height = image.width, image.height
    if scale == 1:
        pyxel.blt(x, y, image, 0, 0, width, height, key)
    else:
        # Pyxel scales about the middle.
        x, y = x + width * (scale - 1) // 2, y + height * (scale - 1) // 2
        pyxel.blt(x, y, image, 0, 0, width, height, key, scale=scale)


@lru_cache(maxsize=512)
def _line(font: str, text: str, colour: int, shadow: int | None) -> tuple[pyxel.Image, int]:
    """A picture of the text, and the colour in it that is to be left undrawn."""
    (bank, left, top, width, height, columns), characters = GLYPHS[font]
    text = _composed(text)
    key = min({BLACK, WHITE, TRANSPARENT} - {colour, shadow})
    # The margin holds the shadow, and keeps both sides even so that scaling is exact.
    image = pyxel.Image(len(text) * width + 2, height + 2)
    image.cls(key)
    for offset, ink in (1, shadow), (0, colour):
        if ink is None:
            continue
        image.pal(WHITE, ink)
        for column, character in enumerate(text):
            if character not in characters:
                character = _plain(character)
            if character == " ":
                continue
            glyph = character if character in characters else _STAND_INS[font]
            down, across = divmod(characters.index(glyph), columns)
            u, v = left + across * width, top + down * height
            image.blt(column * width + offset, offset, bank, u, v, width, height, TRANSPARENT)
    return image, key
