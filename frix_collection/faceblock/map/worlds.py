"""The eight worlds' maps, as levels/map keeps them, and how far a player has come on each.

A plan is a board, with more characters. `#` is ground that the face cannot leave the path for.
The digits are the doors along the path, `a` to `j` those of the Master levels, and `?` those of
the secrets, which are ground until the boxes in the yard are on their pads. `[` and `]` lead to
the worlds before and after. Any other letter is one of the file's props, by its top left corner.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from frix_collection.assets import LEVELS
from frix_collection.core.grid import Cell
from frix_collection.core.records import Records
from frix_collection.core.saved import Saved, Slot
from frix_collection.faceblock import built_in
from frix_collection.faceblock.built_in import ARCADE, MASTER, SECRET
from frix_collection.faceblock.level_set import LevelSet, built_in_set, secret_set
from frix_collection.faceblock.rules.arcade import saved_runs
from frix_collection.faceblock.rules.bests import is_in_par
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.moves import Position, start
from frix_collection.faceblock.rules.room import cells_with, with_characters

PATH_DOORS, SIDE_DOORS, HIDDEN_DOOR = "1234567890", "abcdefghij", "?"
WAY_BACK, WAY_ON = "[", "]"


class Door(NamedTuple):
    cell: Cell
    kind: str
    """ARCADE, MASTER or SECRET."""
    level_set: LevelSet
    number: int
    """Of its level in that set, from 0."""
    is_hidden: bool

    @property
    def level(self) -> Level:
        return self.level_set.levels[self.number]

    @property
    def key(self) -> str:
        return self.level_set.keys[self.number]

    def is_solved(self, records: Records) -> bool:
        return self.key in records.levels

    def has_star(self, records: Records) -> bool:
        return is_in_par(records, self.key, self.level.par)


class Prop(NamedTuple):
    cell: Cell
    name: str
    motion: str = ""
    """What it does in daylight: `bobs`, `turns` or nothing."""


class World(NamedTuple):
    number: int
    """From 0."""
    name: str
    title: str
    greeting: str
    farewell: str
    colours: tuple[int, ...]
    plan: tuple[str, ...]
    props: tuple[Prop, ...]
    doors: tuple[Door, ...]
    """Those along the path come first, in order."""

    @property
    def path(self) -> tuple[Door, ...]:
        return self.doors[: len(PATH_DOORS)]

    @property
    def yard_mark(self) -> str:
        """Among the records' marks once the boxes on the map have been put on their pads."""
        return f"yard:{self.name}"

    @property
    def is_last(self) -> bool:
        return self is worlds()[-1]

    def is_finished(self, records: Records) -> bool:
        return all(door.is_solved(records) for door in self.path)

    def way(self, sign: str) -> Cell | None:
        return next(cells_with(sign, self.plan), None)

    def open_doors(self, is_yard_solved: bool) -> dict[Cell, Door]:
        return {door.cell: door for door in self.doors if is_yard_solved or not door.is_hidden}

    def board(self, face: Cell, is_yard_solved: bool) -> Position:
        """The map as the rules see it. A solved yard has been cleared, and is an open square."""
        ground = {prop.cell: "#" for prop in self.props}
        ground |= dict.fromkeys(cells_with(HIDDEN_DOOR, self.plan), "#")
        floor = [*self.open_doors(is_yard_solved), *cells_with(WAY_BACK + WAY_ON, self.plan)]
        rows = with_characters(self.plan, ground | dict.fromkeys(floor, " "))
        if is_yard_solved:
            rows = tuple("".join(c if c == "#" else " " for c in row) for row in rows)
        return start(with_characters(rows, {face: "@"}))


class Place(NamedTuple):
    set_name: str = ARCADE


PLACE = Slot("map", Place)
"""The set at one of whose doors the face last stood. The set itself remembers which."""


@cache
def worlds() -> tuple[World, ...]:
    files = sorted((LEVELS / "map").glob("*.toml"))
    return tuple(_read(number, path) for number, path in enumerate(files))


def open_worlds(records: Records) -> tuple[World, ...]:
    """The last world is not there until the last level before it has been won."""
    *known, _ = worlds()
    return worlds() if known[-1].path[-1].is_solved(records) else tuple(known)


def remember_door(saved: Saved, door: Door) -> None:
    PLACE.remember(saved, Place(door.level_set.name))
    door.level_set.remember_place(saved, door.number)


def last_door(saved: Saved, set_name: str = "") -> tuple[World, Door]:
    """Where the face last stood, or the level last played of that door's set.

    A first visit begins in the set of the latest run and, if no level was chosen, at that run's.
    """
    records, reached = saved.records, 0
    runs = [(run, name) for name in (ARCADE, MASTER) for run in saved_runs(saved, name)]
    if runs and not set_name and not PLACE.is_kept(saved):
        run, set_name = max(runs, key=lambda each: each[0].turn)
        reached = run.level - 1
    set_name = set_name or PLACE.recall(saved).set_name
    found = (
        (world, door)
        for world in open_worlds(records)
        for door in world.open_doors(world.yard_mark in records.marks).values()
        if door.level_set.name == set_name
        and door.number == (door.level_set.last_place(saved) or reached)
    )
    return next(found, (worlds()[0], worlds()[0].path[0]))


def _read(number: int, path: Path) -> World:
    table = tomllib.loads(path.read_text("utf-8"))
    plan = tuple(table["plan"].splitlines())
    props = [
        Prop(cell, *words.split())
        for letter, words in table["props"].items()
        for cell in cells_with(letter, plan)
    ]
    if number < len(built_in.worlds(ARCADE)):
        title = built_in.worlds(ARCADE)[number].title
        kinds = [(ARCADE, PATH_DOORS), (MASTER, SIDE_DOORS), (SECRET, HIDDEN_DOOR)]
    else:
        title, kinds = secret_set(number).title, [(SECRET, PATH_DOORS)]
    return World(
        number,
        path.stem.partition("-")[2],
        title,
        table["greeting"],
        table["farewell"],
        tuple(int(rgb, 16) for rgb in table["colours"].split()),
        plan,
        tuple(sorted(props, key=lambda prop: prop.cell[1])),
        tuple(door for kind, signs in kinds for door in _doors(plan, number, kind, signs)),
    )


def _doors(plan: tuple[str, ...], world: int, kind: str, signs: str) -> list[Door]:
    level_set = secret_set(world) if kind == SECRET else built_in_set(kind)
    numbers = range(len(level_set.levels))
    here = [number for number in numbers if kind == SECRET or level_set.world_of(number) == world]
    cells = [cell for sign in signs for cell in cells_with(sign, plan)]
    return [
        Door(cell, kind, level_set, number, signs == HIDDEN_DOOR)
        for cell, number in zip(cells, here, strict=True)
    ]
