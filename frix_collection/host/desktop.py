"""The game in a window of its own."""

import os
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, Popen

import pyxel

from frix_collection.core.pack_store import PackStoreError, made_legal, numbered
from frix_collection.core.words import cause
from frix_collection.core.work import Work
from frix_collection.storage import disk
from frix_collection.ui.host import Host
from frix_collection.ui.input.keymap import Keyboard

from .systems import this_system

DOWNLOADS = "Downloads"


class Desktop(Host):
    can_fill_screen = True

    def __init__(self, home: str = "~") -> None:
        self.system = this_system()
        self._home = home
        self._pasted: str | None = None
        self._has_focus = self._is_full_screen = False

    def was_left(self) -> bool:
        had_focus = self._has_focus
        with suppress(OSError):
            self._has_focus = self.system.has_focus()
        return had_focus and not self._has_focus

    def set_full_screen(self, on: bool) -> None:
        self._is_full_screen = on
        pyxel.fullscreen(on)

    def is_full_screen(self) -> bool:
        return self._is_full_screen

    def keyboard(self) -> Keyboard:
        with suppress(OSError):
            return self.system.keyboard()
        return Keyboard()

    def copy(self, text: str) -> bool:
        try:
            self.system.copy(text)
        except (ImportError, OSError, RuntimeError, UnicodeError):
            return False
        return True

    def request_paste(self) -> bool:
        try:
            self._pasted = self.system.paste()
        except (ImportError, OSError, RuntimeError):
            return False
        return True

    def pasted(self) -> str | None:
        text, self._pasted = self._pasted, None
        return text

    def download(self, name: str, data: bytes) -> str:
        try:
            folder = self._folder()
            paths = (folder / other for other in numbered(made_legal(name)))
            path = next(path for path in paths if not os.path.lexists(path))
            disk.make_folder(folder)
            disk.replace(path, data, durable=True)
        except (OSError, RuntimeError) as error:  # A RuntimeError is a user with no home folder.
            raise PackStoreError(cause(error)) from error
        place = DOWNLOADS if folder.name == DOWNLOADS else "your home folder"
        return f"Saved {path.name} in {place}"

    def web_page(self, name: str, pack: bytes) -> Work[bytes]:
        from frix_collection.web.single_page import page_with_pack

        try:
            return (yield from page_with_pack(name, pack)).encode()
        except (OSError, ImportError) as error:
            raise PackStoreError(cause(error)) from error

    def downloads(self, prefix: str) -> list[str]:
        with suppress(OSError, RuntimeError):
            paths = [path for path in self._folder().iterdir() if path.name.startswith(prefix)]
            return [str(path) for path in sorted(paths, key=os.path.getmtime, reverse=True)]
        return []

    def show_folder(self, path: str) -> None:
        command = [self.system.file_manager, path]
        with suppress(OSError):
            Popen(command, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)

    def _folder(self) -> Path:
        home = Path(self._home).expanduser()
        return home / DOWNLOADS if (home / DOWNLOADS).is_dir() else home
