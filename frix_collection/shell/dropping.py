"""Where files lead that are dropped on the game, or chosen in the browser's file picker."""

from collections.abc import Sequence
from contextlib import suppress

from frix_collection.core.pack_store import PackStoreError
from frix_collection.faceblock.screens.packs import open_file, open_files
from frix_collection.storage.backup_file import is_backup
from frix_collection.ui.scene import Scene

from .saved_data import offer_to_restore


def open_dropped(over: Scene, paths: Sequence[str]) -> Scene:
    path, *more = paths
    if more:
        return open_files(over.when_away(), paths)
    with suppress(PackStoreError):
        if is_backup(over.context.pack_store.read(path)):
            return offer_to_restore(over.when_away(), path)
    return over.when_dropped(path) or open_file(over.when_away(), path)
