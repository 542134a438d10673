"""Where everything is in resources.pyxres."""

import json

from frix_collection.assets import RESOURCE_INDEX

_INDEX = json.loads(RESOURCE_INDEX.read_bytes())

SPRITES: dict[str, list[int]] = _INDEX["sprites"]
"""Bank, left, top, width and height."""
GLYPHS: dict[str, tuple[list[int], str]] = _INDEX["glyphs"]
"""Bank, left, top, a glyph's width and height, and the glyphs in a row; then the characters."""
LOOKALIKES: dict[str, str] = _INDEX["lookalikes"]
OLDER_FORMS: dict[str, str] = _INDEX["older_forms"]
SOUNDS: dict[str, int] = _INDEX["sounds"]
TUNES: dict[str, int] = _INDEX["tunes"]
