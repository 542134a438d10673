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
from .pack_stores import BrowserPacks, FolderPacks
from .save_file import SaveFile
from .slot_file import STEMS, SlotFile, stem_for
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
        self._save_file = SaveFile(self.saved)
        self._slot_files = {stem: SlotFile(self.saved, stem) for stem in STEMS}
        # Records come first, so that a win is safe before its game in progress is forgotten.
        save = Document(store, "save", self._save_file, self._tell, is_durable=True)
        save.absorb_older()
        self._documents = {"save": save}
        for stem, slot_file in self._slot_files.items():
            self._documents[stem] = Document(store, stem, slot_file, self._tell)
        for document in self._documents.values():
            try:
                document.load()
            except OSError as error:
                self._tell_failure(error)
        self._save_file.begin()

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
        progress = self._documents["progress"]
        progress.back_up()
        self._write(everything=is_routine, unhurried=progress if is_routine else None)
        self._catch_up()
        return self.take_notices()

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def flush(self) -> bool:
        """Write everything now, waiting a moment for another copy if need be. False on failure."""
        deadline = time.monotonic() + FLUSH_SECONDS
        # A hidden tab gets no updates, so it may only now find that a slot it holds was taken.
        for slot in self.saved.held:
            self._documents[stem_for(slot)].catch_up()
        self._write(everything=True)
        while self._ticks_locked_out and time.monotonic() < deadline:
            time.sleep(0.01)
            self._write(everything=True)
        self._documents["progress"].back_up()
        return not any(document.due for document in self._documents.values())

    def _catch_up(self) -> None:
        """Look at each file in turn, on an update that has no routine save to do."""
        records = self.saved.records
        for turn, document in enumerate(self._documents.values(), start=CATCH_UP_TICKS // 2):
            if self._ticks % CATCH_UP_TICKS == turn:
                changed = records.changed
                document.catch_up()
                # What came from the file need not be written back to it.
                records.changed = changed

    def _write(self, everything: bool, unhurried: Document | None = None) -> None:
        self._note_changes(everything)
        for document in self._documents.values():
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

    def _note_changes(self, everything: bool) -> None:
        save, touched = self._documents["save"], self.saved.touched
        save.due |= self.saved.records.changed or self._save_file.options_changed
        urgent = {stem_for(slot) for slot, at_once in touched.items() if at_once}
        for slot in list(touched):
            stem = stem_for(slot)
            if everything or stem in urgent:
                del touched[slot]
                self._documents[stem].due |= self._slot_files[stem].refresh(slot)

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
