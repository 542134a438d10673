"""Letters that the collection's font lacks, from the Japanese font that comes with Pyxel."""

from functools import lru_cache
from pathlib import Path

import pyxel

from .palette import TRANSPARENT, WHITE
from .resource_index import OLDER_FORMS

SIDE = 10
ABOVE_LINE = 2
"""How far over the top of the collection's letters a glyph starts, to share their baseline."""

_ROW_BITS = 16


@lru_cache(maxsize=512)
def glyph(character: str) -> pyxel.Image | None:
    """In white. `pyxel.Font` cannot tell which characters it lacks, so the BDF is read here."""
    font = _font()
    start = font.find(b"\nENCODING %d\n" % ord(OLDER_FORMS.get(character, character)))
    if start < 0:
        return None
    metrics, _, bitmap = font[start : font.index(b"ENDCHAR", start)].partition(b"BITMAP")
    if b"DWIDTH %d " % SIDE not in metrics:
        return None
    image = pyxel.Image(SIDE, SIDE)
    image.cls(TRANSPARENT)
    for y, row in enumerate(bitmap.split()):
        for x, bit in enumerate(f"{int(row, 16):0{_ROW_BITS}b}"):
            if bit == "1":
                image.pset(x, y, WHITE)
    return image


@lru_cache(maxsize=1)
def _font() -> bytes:
    try:
        font = (Path(pyxel.__file__).parent / "examples/assets/umplus_j10r.bdf").read_bytes()
    except OSError:
        return b""
    return font.replace(b"\r", b"")
