"""The levels that come with the game."""

from functools import cache

from frix_collection.assets import LEVELS

from .formats import read_pack
from .rules.level import Level, Pack


@cache
def worlds() -> tuple[Pack, ...]:
    packs = (
        read_pack(path.read_bytes(), path.stem) for path in sorted(LEVELS.glob("master/*.sok"))
    )
    return tuple(pack._replace(levels=tuple(map(_with_par, pack.levels))) for pack in packs)


def _with_par(level: Level) -> Level:
    """The tests prove that a built-in level's first solution has the fewest moves."""
    return level._replace(par=len(level.solutions[0]))
