"""Compile the art and the sounds to resources.pyxres, and its index to resources.json.

python -m tools.compile [FOLDER]   writes both under FOLDER, by default the checkout
"""

import sys
import tomllib
from collections.abc import Iterator, Mapping
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pyxel

from frix_collection.storage.fields import one_a_line
from frix_collection.ui import palette

from .audio import compile_sounds

ROOT = Path(__file__).resolve().parents[1]
ART = ROOT / "tools" / "art"
RESOURCES = Path("resources.pyxres")
INDEX = Path("resources.json")

COLOURS = {
    "k": palette.BLACK,
    "n": palette.NAVY,
    "b": palette.BLUE,
    "s": palette.GREY,
    "w": palette.WHITE,
    "r": palette.RED,
    "u": palette.BROWN,
    "o": palette.ORANGE,
    "y": palette.YELLOW,
    "g": palette.GREEN,
    "c": palette.CYAN,
    "1": palette.WALL_DARK,
    "2": palette.WALL,
    "3": palette.WALL_LIGHT,
    "+": palette.FLOOR_DETAIL,
    "-": palette.FLOOR,
    ".": palette.TRANSPARENT,
}
BANK_SIDE = 256
TILE = 8
WIDEST_IN_A_TILEMAP = 128
# A tilemap draws from one bank. These files hold all that goes into tilemaps, by its bank.
TILE_BANKS = {"gem": 0, "workbench": 0}
BANKS = 5

Drawing = list[str]
Place = tuple[int, int, int, int, int]
"""Bank, left, top, width and height."""


class ArtError(Exception):
    """A fault in the art's text."""


def read_art(folder: Path) -> dict[str, Drawing]:
    drawings: dict[str, Drawing] = {}
    for path in sorted(folder.glob("*.txt")):
        for where, name, drawing in _drawings(path):
            if name in drawings:
                raise ArtError(f"{where}: there is already a sprite named {name}")
            if len(set(map(len, drawing))) != 1:
                raise ArtError(f"{where}: {name} needs rows, all of one length")
            if strangers := set("".join(drawing)) - COLOURS.keys():
                raise ArtError(f"{where}: {name} has {min(strangers)!r}, which is not a colour")
            drawings[name] = drawing
    return drawings


def _drawings(path: Path) -> Iterator[tuple[str, str, Drawing]]:
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    words = [(number, line.split()) for number, line in lines if not line.startswith("#")]
    for filled, block in groupby(words, key=lambda line: bool(line[1])):
        if not filled:
            continue
        (first, names), *rows = block
        for number, row in rows:
            if len(row) != len(names):
                raise ArtError(f"{path.name}:{number}: {len(row)} rows under {len(names)} names")
        for column, name in enumerate(names):
            yield f"{path.name}:{first}", name, [row[column] for _, row in rows]


def join_glyphs(glyphs: list[Drawing]) -> Drawing:
    """A font as one drawing, as wide as a bank."""
    columns = BANK_SIDE // len(glyphs[0][0])
    return [
        "".join(rows).ljust(BANK_SIDE, ".")
        for start in range(0, len(glyphs), columns)
        for rows in zip(*glyphs[start : start + columns], strict=True)
    ]


def tile_banks(folder: Path) -> dict[str, int]:
    return {
        name: TILE_BANKS[family]
        for path in folder.glob("*.txt")
        if (family := path.stem.partition("_")[0]) in TILE_BANKS
        for _, name, _ in _drawings(path)
    }


def pack(drawings: dict[str, Drawing], tile_bank: dict[str, int]) -> dict[str, Place]:
    """Tallest first, each as high as it will go: every pixel of a gap is time spent loading."""
    skylines = [[0] * BANK_SIDE for _ in range(BANKS)]
    places = {}
    by_size = sorted(drawings, key=lambda n: (-len(drawings[n]), -len(drawings[n][0]), n))
    for name in sorted(by_size, key=lambda name: name not in tile_bank):
        width, height = len(drawings[name][0]), len(drawings[name])
        tiled = width % TILE == height % TILE == 0 and width <= WIDEST_IN_A_TILEMAP
        tiled = tiled and name in tile_bank
        grain = TILE if tiled else 1
        gaps = [
            (bank, top, left)
            for bank in ((tile_bank[name],) if tiled else range(BANKS))
            for left in range(0, BANK_SIDE - width + 1, grain)
            if (top := -(-max(skylines[bank][left : left + width]) // grain) * grain) + height
            <= BANK_SIDE
        ]
        if not gaps:
            raise ArtError(f"the image banks have no room for {name}")
        bank, top, left = min(gaps)
        skylines[bank][left : left + width] = [top + height] * width
        places[name] = (bank, left, top, width, height)
    return places


def compile_art() -> dict[str, Mapping[str, object]]:
    """Fill the image banks, and say where each sprite and each font is."""
    art = read_art(ART)
    sprites = {name: drawing for name, drawing in art.items() if ":" not in name}
    fonts: dict[str, dict[str, Drawing]] = {}
    for name in sorted(art.keys() - sprites.keys()):
        font, character = name.split(":", 1)
        fonts.setdefault(font, {})[character] = art[name]
    drawings = sprites | {f"{font}:": join_glyphs([*fonts[font].values()]) for font in fonts}
    places = pack(drawings, tile_banks(ART))
    while len(pyxel.images) <= max(bank for bank, *_ in places.values()):
        pyxel.images.append(pyxel.Image(BANK_SIDE, BANK_SIDE))
    for name, (bank, left, top, _, _) in places.items():
        rows = ["".join(f"{COLOURS[letter]:x}" for letter in row) for row in drawings[name]]
        pyxel.images[bank].set(left, top, rows)

    grids = {}
    for font, glyphs in fonts.items():
        first = next(iter(glyphs.values()))
        grid = (*places[f"{font}:"][:3], len(first[0]), len(first), BANK_SIDE // len(first[0]))
        grids[font] = grid, "".join(glyphs)
    return {"sprites": {name: places[name] for name in sorted(sprites)}, "glyphs": grids}


def save_resources(path: Path) -> None:
    """Without the spaces between the numbers, `pyxel.load` takes a sixth less time."""
    pyxel.save(str(path))
    with ZipFile(path) as archive:
        texts = {entry: archive.read(entry) for entry in archive.infolist()}
    with ZipFile(path, "w") as archive:
        for entry, text in texts.items():
            archive.writestr(entry, text.replace(b", ", b","))


def compile_all(folder: Path) -> None:
    pyxel.init(TILE, TILE, headless=True)
    index = compile_art()
    index["sounds"], index["tunes"] = compile_sounds()
    stand_ins = tomllib.loads((ART / "stand_ins.toml").read_text("utf-8"))
    index["lookalikes"] = {
        each: plain for plain, like in stand_ins["lookalikes"].items() for each in like
    }
    index["older_forms"] = dict(stand_ins["older_forms"].split())
    sections = {name: one_a_line(section) for name, section in index.items()}
    folder.mkdir(parents=True, exist_ok=True)
    # Written aside and then moved, so that a running game never reads half a file.
    with TemporaryDirectory(dir=folder, prefix=".compile-") as scratch:
        save_resources(Path(scratch, RESOURCES.name))
        Path(scratch, INDEX.name).write_bytes(f"{one_a_line(sections, str)}\n".encode())
        for output in RESOURCES, INDEX:
            Path(scratch, output.name).replace(folder / output)


if __name__ == "__main__":
    try:
        compile_all(Path(sys.argv[1]).resolve() if sys.argv[1:] else ROOT)
    except ArtError as error:
        sys.exit(str(error))
