"""Draws the installed app's icons from the game's own: python -m tools.site_icons"""

from pathlib import Path

from PIL import Image

import frix_collection
from frix_collection.ui import sprites
from frix_collection.ui.palette import COLLECTION, NAVY, TRANSPARENT

from .player import start_engine

SITE = Path(frix_collection.__file__).parent / "web" / "site"
SIZES = (192, 512)
# A phone may cut the icon to a circle of four fifths of its width.
SHARE_OF_WIDTH = 0.7


def icon(size: int) -> Image.Image:
    start_engine()
    rows = sprites.rows("icon")
    colours = (int(digit, 16) for row in rows for digit in row)
    pixels = bytes(NAVY if colour == TRANSPARENT else colour for colour in colours)
    side = int(size * SHARE_OF_WIDTH) // len(rows) * len(rows)
    face = Image.frombytes("P", sprites.size("icon"), pixels)
    picture = Image.new("P", (size, size), NAVY)
    picture.paste(face.resize((side, side), Image.Resampling.NEAREST), ((size - side) // 2,) * 2)
    picture.putpalette(b"".join(rgb.to_bytes(3) for rgb in COLLECTION))
    return picture


if __name__ == "__main__":
    for size in SIZES:
        icon(size).save(SITE / f"icon-{size}.png", optimize=True)
