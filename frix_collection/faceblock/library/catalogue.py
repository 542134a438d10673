"""Which packs there are, and what each holds."""

from pathlib import PurePath
from typing import NamedTuple

from frix_collection import assets
from frix_collection.core.pack_store import PackStore, PackStoreError
from frix_collection.core.records import Records
from frix_collection.core.words import counted
from frix_collection.core.work import Work
from frix_collection.faceblock.formats import PackError, reading
from frix_collection.faceblock.rules.level import Pack


class Summary(NamedTuple):
    about: str = ""
    """Its title and author, or why it cannot be read."""
    solved: int = 0
    total: int = 0
    rows: tuple[str, ...] = ()
    """The board of the first level that is still to be solved."""


def pack_names(store: PackStore) -> list[str]:
    """Those that came with the game, by their paths, and then the player's own."""
    return [*map(str, sorted(assets.BUNDLED_PACKS.glob("*"))), *store.names()]


def is_bundled(name: str) -> bool:
    return PurePath(name).parent == assets.BUNDLED_PACKS


def load(store: PackStore, name: str) -> Work[Pack]:
    """Raises PackError or PackStoreError."""
    return (yield from reading(store.read(name), PurePath(name).stem))


def summarise(store: PackStore, records: Records, name: str) -> Work[Summary]:
    try:
        pack = yield from load(store, name)
    except (PackError, PackStoreError) as error:
        return Summary(str(error).capitalize())
    unsolved = []
    for level in pack.levels:
        if not records.level(level.key):
            unsolved.append(level)
        yield
    title = "" if pack.title == PurePath(name).stem else pack.title
    author = pack.author or pack.levels[0].author
    about = ", ".join(filter(None, [title, author and f"by {author}"]))
    total = len(pack.levels)
    return Summary(
        about or counted(total, "level"),
        total - len(unsolved),
        total,
        (unsolved or pack.levels)[0].rows,
    )
