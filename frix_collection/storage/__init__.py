"""Writes what the scenes leave in `Saved` to a folder, or on the web to localStorage."""

import os
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from frix_collection.core.pack_store import PackStore
from frix_collection.core.saved import Saved
from frix_collection.core.words import cause

from .document import Document
from .files import SaveFile, SlotFile
from .pack_stores import BrowserPacks, FolderPacks
from .stores import Folder, LocalStorage, Store

PROGRESS_TICKS = 60
CATCH_UP_TICKS = 30
# Another copy holds the lock for milliseconds. One that holds it this long has been stopped.
PATIENCE_TICKS = 300
FLUSH_SECONDS = 1
NOTICE_LENGTH = 70


class Storage:
    def __init__(self, store: Store, pack_store: PackStore) -> None:
        self.saved = Saved()
        self.pack_store = pack_store
        self._ticks = 0
        self._ticks_locked_out = 0
        self._failing: set[Document] = set()
        self._told: set[str] = set()
        self._notices: list[str] = []
        save = SaveFile(store, self.saved, self._tell)
        self._progress = SlotFile(store, "progress.json", self.saved, self._tell)
        self._drafts = SlotFile(store, "editor.json", self.saved, self._tell)
        # Records come first, so that a win is safe before its game in progress is forgotten.
        self._documents = save, self._progress, self._drafts
        for document in self._documents:
            try:
                document.load()
            except OSError as error:
                self._tell_failure(error)
        save.use_its_options()

    @classmethod
    def open(cls, default_folder: Callable[[], str]) -> "Storage":
        """Never raises: with nowhere to save, the game plays on and `tick` says so."""
        if sys.platform == "emscripten":
            window: Any = import_module("js")
            browser = LocalStorage(window)
            storage = cls(browser, BrowserPacks(browser))
            # The page calls this as it is hidden or closed, when no more updates may come.
            window.frixSaveNow = storage.flush
            return storage
        folder = Folder(_home(default_folder))
        return cls(folder, FolderPacks(folder))

    def tick(self) -> list[str]:
        """Write what is due, and give any new notices for the player. Call once an update."""
        self._ticks += 1
        is_routine = self._ticks % PROGRESS_TICKS == 0
        # The routine save of a game in play takes two updates, so that neither is a long one.
        self._progress.back_up()
        self._write(everything=is_routine, unhurried=self._progress if is_routine else None)
        # Each file is looked at in turn, on an update that has no routine save to do.
        for turn, document in enumerate(self._documents, start=CATCH_UP_TICKS // 2):
            if self._ticks % CATCH_UP_TICKS == turn:
                document.catch_up()
        return self.take_notices()

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def flush(self) -> bool:
        """Write everything now, waiting a moment for another copy if need be. False on failure."""
        deadline = time.monotonic() + FLUSH_SECONDS
        # A hidden tab gets no updates, so it may only now find that a slot it holds was taken.
        self._drafts.catch_up(is_thorough=True)
        self._write(everything=True)
        while self._ticks_locked_out and time.monotonic() < deadline:
            time.sleep(0.01)
            self._write(everything=True)
        self._progress.back_up()
        return not any(document.due for document in self._documents)

    def _write(self, everything: bool, unhurried: Document | None = None) -> None:
        for document in self._documents:
            document.note_changes(everything)
        for document in self._documents:
            # A disk that is full may have room later, but is not worth trying on every update.
            if not document.due or (document in self._failing and not everything):
                continue
            try:
                document.save(backs_up=document is not unhurried)
            except BlockingIOError as error:
                self._ticks_locked_out += 1
                if self._ticks_locked_out >= PATIENCE_TICKS:
                    self._tell_failure(error)
                return
            except OSError as error:
                self._failing.add(document)
                self._tell_failure(error)
            else:
                self._failing.discard(document)
        self._ticks_locked_out = 0

    def _tell_failure(self, error: OSError) -> None:
        self._tell(f"Progress cannot be saved: {cause(error)}", topic="failure")

    def _tell(self, notice: str, topic: str = "") -> None:
        if (topic or notice) not in self._told:
            self._told.add(topic or notice)
            self._notices.append(notice[:NOTICE_LENGTH])


def _home(default_folder: Callable[[], str]) -> Path | None:
    try:
        return Path(os.environ.get("FRIX_HOME") or default_folder()).expanduser().absolute()
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # Pyxel panics, which is no Exception, if it cannot make the folder.
        return None
