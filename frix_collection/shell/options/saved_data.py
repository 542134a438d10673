"""The screens for backups."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import PurePath

from frix_collection.core.pack_store import PackStoreError
from frix_collection.core.work import Work
from frix_collection.shell import backups
from frix_collection.shell.progress.trophies import Trophies
from frix_collection.storage.backup_file import MOST_BYTES, BackupError
from frix_collection.ui import font
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.dialog import (
    HALF_A_FRAME,
    TEXT_COLUMNS,
    Dialog,
    DropRequest,
    Waiting,
    cancel,
    refuse,
    tell,
)

PREFIX = "frix-backup"
MOST_BACKUPS_OFFERED = 4


def back_up(back: Scene) -> Scene:
    context = back.context

    def work() -> Work[Scene]:
        try:
            data = yield from backups.back_up(context.saved, context.pack_store)
            where = context.host.download(f"{PREFIX}-{date.today()}.json", data)
        except (BackupError, PackStoreError) as error:
            return refuse(back, "Backup", "made", error)
        return tell(back, "Backup", f"{where}.\nRestore it on any device.")

    return Waiting(back, "Backing up…", work(), HALF_A_FRAME)


def choose_backup(back: Scene) -> Scene:
    host = back.context.host
    if host.pick_files():
        return back
    paths = host.downloads(PREFIX)[:MOST_BACKUPS_OFFERED]
    items = [
        Choice(font.clip(PurePath(path).name, TEXT_COLUMNS), partial(_restore, back, path))
        for path in paths
    ]
    text = "Choose a backup, or drop one here." if items else "Drop a backup on the game."
    return DropRequest(back, "Restore", [*items, cancel(back)], text)


def offer_to_restore(back: Scene, paths: Sequence[str]) -> Scene:
    """Ask about each in turn."""
    if not paths:
        return back
    path, *later = paths
    choices = [
        Choice("Restore it", partial(_restore, back, path, later)),
        Choice("Cancel", partial(offer_to_restore, back, later)),
    ]
    text = "All that it holds will join what you have. Nothing is lost."
    return Dialog(back, PurePath(path).name, choices, text)


def _restore(back: Scene, path: str, later: Sequence[str] = ()) -> Scene:
    context = back.context

    def work() -> Work[Scene]:
        try:
            data = context.pack_store.read(path, MOST_BYTES)
            restored = yield from backups.restore(data, context.saved, context.pack_store)
        except (BackupError, PackStoreError) as error:
            return refuse(offer_to_restore(back, later), path, "restored", error)
        onward = back
        if restored.added["unfinished game"]:
            # A game that is open would write its old moves over the restored ones.
            context.forget_shared(but=Trophies)
            onward = context.shell.open_launcher(context)
        words = "\n".join([*restored.lines(), restored.failure])
        return tell(offer_to_restore(onward, later), "Backup", words)

    return Waiting(back, "Replaying…", work(), HALF_A_FRAME)
