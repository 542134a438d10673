"""The levels that come with the game."""

from functools import cache

from frix_collection.assets import LEVELS
from frix_collection.core.importing import importing
from frix_collection.core.work import Work, finish

from .rules.level import Level, Pack

ARCADE, MASTER = "arcade", "master"


@cache
def worlds(folder: str) -> tuple[Pack, ...]:
    """The packs of ARCADE or of MASTER, in order."""
    return finish(reading_worlds(folder))


def reading_worlds(folder: str) -> Work[tuple[Pack, ...]]:
    """A world at a time. Each is read only once, and after that the work has no steps."""
    yield from importing(f"{__package__}.formats")
    packs = []
    for path in sorted((LEVELS / folder).glob("*.sok")):
        read_before = _world.cache_info().misses
        packs.append(_world(path.name, folder))
        if _world.cache_info().misses > read_before:
            yield
    return tuple(packs)


@cache
def _world(name: str, folder: str) -> Pack:
    from .formats import read_pack

    pack = read_pack((LEVELS / folder / name).read_bytes())
    return pack._replace(levels=tuple(map(_with_par, pack.levels)))


def _with_par(level: Level) -> Level:
    """The tests prove that a built-in level's first solution has the fewest moves."""
    return level._replace(par=len(level.solutions[0]))
