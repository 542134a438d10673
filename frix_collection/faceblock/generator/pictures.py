"""A generated level's picture, and the title, the look and the exit that go with it."""

import re
import tomllib
from collections.abc import Iterator
from typing import NamedTuple

from frix_collection.core.grid import Cell
from frix_collection.faceblock.rules.room import cells_with

HOLLOW = "-"
_COLUMN = 20
_EVERY_LOOK = range(1, 11)


class Picture(NamedTuple):
    name: str
    world: str
    rows: tuple[str, ...]
    hollow: tuple[Cell, ...]
    """The cells that may become floor, in order."""
    exit: str
    adjectives: tuple[str, ...]
    looks: tuple[int, ...]


def read_pictures(text: str) -> Iterator[Picture]:
    """levels/scenery/pictures.toml has the format."""
    for world, table in tomllib.loads(text).items():
        adjectives = tuple(table["adjectives"].split())
        # A line of names begins each row of pictures.
        for strip in re.split(r"\n+(?=[A-Z])", table["sheet"].strip("\n")):
            names, *lines = strip.split("\n")
            for left in range(0, len(names), _COLUMN):
                name = names[left : left + _COLUMN].strip()
                drawing = "\n".join(line[left : left + _COLUMN].rstrip() for line in lines)
                rows = tuple(drawing.rstrip().split("\n"))
                hollow = tuple(sorted(cells_with(HOLLOW, rows)))
                looks = tuple(table.get("looks", {}).get(name, _EVERY_LOOK))
                exit = table["exits"].get(name, "hop")
                yield Picture(name, world, rows, hollow, exit, adjectives, looks)
