"""A solver for large rooms. It restates the push rule for speed, for the tiles that it declares."""

from frix_collection.faceblock.rules import tiles
from frix_collection.faceblock.rules.room import Room

DECLARED_TILES = frozenset(
    {
        tiles.WALL,
        tiles.FLOOR,
        tiles.PAD,
        tiles.TIME_PAD,
        tiles.PAGE_FLIP,
        tiles.EXTRA_LIFE,
        *tiles.ONE_WAY.values(),
    }
)


def knows(room: Room) -> bool:
    return room.tiles <= DECLARED_TILES
