"""The game in a web page. See web/page/scripts/main.js for the other side."""

import json
from binascii import b2a_base64
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

import pyxel

from frix_collection.core.pack_store import PackStoreError, made_legal
from frix_collection.core.work import Work
from frix_collection.ui.host import Host
from frix_collection.ui.input.keymap import Keyboard
from frix_collection.ui.input.touch import TouchEvent


def _left_to_page(function: str, otherwise: object = None) -> Callable[..., Any]:
    """A method that only calls the page's function, and gives `otherwise` for no answer."""
    return lambda browser, *arguments: browser.ask(function, *arguments) or otherwise


class Browser(Host):
    is_web = True

    is_covered = _left_to_page("isCovered", False)
    was_left = _left_to_page("wasAway", False)
    went_back = _left_to_page("wentBack", False)
    note_screen = _left_to_page("noteScreen")
    set_full_screen = _left_to_page("setFullScreen")
    is_full_screen = _left_to_page("isFullScreen", False)
    has_copied = _left_to_page("hasCopied", False)
    pasted = _left_to_page("pastedText")
    share = _left_to_page("shareText")
    address = _left_to_page("address", "")
    linked_code = _left_to_page("linkedCode", "")
    keep_saves = _left_to_page("keepSaves")
    show_enlarged = _left_to_page("showEnlarged")

    def __init__(self, window: Any = None) -> None:
        window = window or import_module("js")
        # A page made by `pyxel app2html` alone has no script of ours, and answers nothing.
        self._page = getattr(window, "frixPage", None)
        self._is_mac = str(window.navigator.platform).startswith(("Mac", "iP"))
        self.has_touch_screen = bool(self.ask("hasTouchScreen"))
        self.can_fill_screen = bool(self.ask("canFillScreen"))
        self.can_share = bool(self.ask("canShare"))

    def ask(self, function: str, *arguments: object) -> Any:
        return None if self._page is None else getattr(self._page, function)(*arguments)

    def keyboard(self) -> Keyboard:
        return Keyboard(self.ask("keyboardLayout") or "", self._is_mac)

    def copy(self, text: str) -> bool:
        self.ask("copyText", text)
        return self._page is not None

    def request_paste(self) -> bool:
        self.ask("requestPaste")
        return self._page is not None

    def dropped_files(self) -> list[str]:
        return [*pyxel.dropped_files, *vars(pyxel).pop("_dropped_files", ())]

    def pick_files(self) -> bool:
        self.ask("pickFiles")
        return self._page is not None

    def download(self, name: str, data: bytes) -> str:
        if self._page is None:
            raise PackStoreError("only a page made by frix export can download")
        self.ask("download", made_legal(name), b2a_base64(data).decode())
        return f"Downloaded {made_legal(name)}"

    def web_page(self, name: str, pack: bytes) -> Work[bytes]:
        if self._page is None:
            raise PackStoreError("only a page made by frix export can copy itself")
        yield
        return str(self.ask("pageWithPack", name, b2a_base64(pack).decode())).encode()

    def touches(self) -> list[TouchEvent]:
        return [TouchEvent(*event) for event in json.loads(self.ask("touches") or "[]")]

    def window_size(self) -> tuple[int, int]:
        return tuple(json.loads(self.ask("windowSize")))

    def show_lower_screen(self, layout: Mapping[str, object] | None) -> None:
        self.ask("showLowerScreen", json.dumps(layout))

    def typed_text(self) -> tuple[str, bool] | None:
        typed = self.ask("typedText")
        return tuple(json.loads(typed)) if typed else None
