"""Where the art and the built-in levels are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package; a checkout and an export keep them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "levels").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources.pyxres"
RESOURCE_INDEX = _ROOT / "resources.json"
"""Where each sprite, glyph, sound and tune is in `RESOURCES`. Both come from `tools.compile`."""
LEVELS = _ROOT / "levels"
SCENERY = LEVELS / "scenery"
HELP = LEVELS / "help" / "pages.toml"
BUNDLED_PACKS = _ROOT / "bundled-packs"
"""Only in a game made by `frix export --pack`."""
