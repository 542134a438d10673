"""The levels that come with the game."""

from functools import cache

from frix_collection.assets import LEVELS
from frix_collection.core.importing import importing
from frix_collection.core.work import SharedWork, Work, finish

from .rules.level import Level, Pack

ARCADE, MASTER = "arcade", "master"


def worlds(folder: str) -> tuple[Pack, ...]:
    """The packs of ARCADE or of MASTER, in order."""
    return finish(reading_worlds(folder).carry_on())


@cache
def reading_worlds(folder: str) -> SharedWork[tuple[Pack, ...]]:
    return SharedWork(_read(folder))


def _read(folder: str) -> Work[tuple[Pack, ...]]:
    yield from importing(f"{__package__}.formats")
    from .formats import reading

    packs = []
    for path in sorted((LEVELS / folder).glob("*.sok")):
        pack = yield from reading(path.read_bytes(), path.stem)
        packs.append(pack._replace(levels=tuple(map(_with_par, pack.levels))))
    return tuple(packs)


def _with_par(level: Level) -> Level:
    """The tests prove that a built-in level's first solution has the fewest moves."""
    return level._replace(par=len(level.solutions[0]))
