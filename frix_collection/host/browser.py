"""The game in a web page. See web/page/scripts/main.js for the other side."""

import json
from binascii import b2a_base64
from collections.abc import Mapping
from importlib import import_module
from typing import Any

import pyxel

from frix_collection.core.pack_store import PackStoreError, made_legal
from frix_collection.core.work import Work
from frix_collection.ui.host import Host
from frix_collection.ui.input.keymap import Keyboard
from frix_collection.ui.input.touch import TouchEvent


class Browser(Host):
    is_web = True

    def __init__(self, window: Any = None) -> None:
        window = window or import_module("js")
        # A page made by `pyxel app2html` alone has no script of ours, and answers nothing.
        self._page = getattr(window, "frixPage", None)
        self._is_mac = str(window.navigator.platform).startswith(("Mac", "iP"))
        self.has_touch_screen = bool(self._ask("hasTouchScreen"))
        self.can_fill_screen = bool(self._ask("canFillScreen"))
        self.can_share = bool(self._ask("canShare"))

    def _ask(self, function: str, *arguments: object) -> Any:
        return None if self._page is None else getattr(self._page, function)(*arguments)

    def is_covered(self) -> bool:
        return bool(self._ask("isCovered"))

    def was_left(self) -> bool:
        return bool(self._ask("wasAway"))

    def went_back(self) -> bool:
        return bool(self._ask("wentBack"))

    def note_screen(self, is_first: bool, by_going_back: bool) -> None:
        self._ask("noteScreen", is_first, by_going_back)

    def set_full_screen(self, on: bool) -> None:
        self._ask("setFullScreen", on)

    def is_full_screen(self) -> bool:
        return bool(self._ask("isFullScreen"))

    def keyboard(self) -> Keyboard:
        return Keyboard(self._ask("keyboardLayout") or "", self._is_mac)

    def copy(self, text: str) -> bool:
        self._ask("copyText", text)
        return self._page is not None

    def has_copied(self) -> bool:
        return bool(self._ask("hasCopied"))

    def request_paste(self) -> bool:
        self._ask("requestPaste")
        return self._page is not None

    def pasted(self) -> str | None:
        return self._ask("pastedText") or None

    def share(self, text: str) -> None:
        self._ask("shareText", text)

    def address(self) -> str:
        return self._ask("address") or ""

    def linked_code(self) -> str:
        return self._ask("linkedCode") or ""

    def dropped_files(self) -> list[str]:
        return [*pyxel.dropped_files, *vars(pyxel).pop("_dropped_files", ())]

    def keep_saves(self) -> None:
        self._ask("keepSaves")

    def pick_files(self) -> bool:
        self._ask("pickFiles")
        return self._page is not None

    def download(self, name: str, data: bytes) -> str:
        if self._page is None:
            raise PackStoreError("only a page made by frix export can download")
        self._ask("download", made_legal(name), b2a_base64(data).decode())
        return f"Downloaded {made_legal(name)}"

    def web_page(self, name: str, pack: bytes) -> Work[bytes]:
        if self._page is None:
            raise PackStoreError("only a page made by frix export can copy itself")
        yield
        return str(self._ask("pageWithPack", name, b2a_base64(pack).decode())).encode()

    def touches(self) -> list[TouchEvent]:
        return [TouchEvent(*event) for event in json.loads(self._ask("touches") or "[]")]

    def window_size(self) -> tuple[int, int]:
        return tuple(json.loads(self._ask("windowSize")))

    def show_lower_screen(self, layout: Mapping[str, object] | None) -> None:
        self._ask("showLowerScreen", json.dumps(layout))

    def show_enlarged(self, pixels: str, width: int) -> None:
        self._ask("showEnlarged", pixels, width)

    def typed_text(self) -> tuple[str, bool] | None:
        typed = self._ask("typedText")
        return tuple(json.loads(typed)) if typed else None
