"""What the game asks of the web page around it. See page/page.js for the other side."""

import sys
from importlib import import_module

import pyxel

IS_WEB = sys.platform == "emscripten"


def dropped_files() -> list[str]:
    """The paths of the files dropped on the page since the last call."""
    return list(vars(pyxel).pop("_dropped_files", ())) if IS_WEB else []


def was_away() -> bool:
    """True once after the tab was hidden or lost the focus."""
    return IS_WEB and bool(_ask_page("wasAway"))


def has_touch_screen() -> bool:
    return IS_WEB and bool(_ask_page("hasTouchScreen"))


def set_full_screen(on: bool) -> None:
    """On the web or off it. A browser may wait for the player's next press."""
    if IS_WEB:
        _ask_page("setFullScreen", on)
    else:
        pyxel.fullscreen(on)


def has_page() -> bool:
    """Whether the functions below do anything. They do only in a page made by `frix export`."""
    return _page() is not None


def copy_text(text: str) -> None:
    """If the browser refuses, the page shows the text for the player to copy."""
    _ask_page("copyText", text)


def share_text(text: str) -> bool:
    """Offer the text to the device's other apps. False if there is no such way and it is copied."""
    return bool(_ask_page("shareText", text))


def request_paste() -> None:
    """Ask for the clipboard's text, which comes later, from `pasted_text`, or never."""
    _ask_page("requestPaste")


def pasted_text() -> str:
    """What was pasted since the last call. The page takes Ctrl+V itself, and gives it here."""
    return str(_ask_page("pastedText") or "")


def pick_files() -> None:
    """Open the file picker. The chosen files come later, from `dropped_files`."""
    _ask_page("pickFiles")


def download(name: str, data: bytes) -> None:
    _ask_page("download", name, data.hex())


def page_address() -> str:
    """Without any `#` or `?` part. Empty if nobody else could open it, as for a file on disk."""
    return str(_ask_page("address") or "")


def linked_code() -> str:
    """What follows `#` in the address. It is given once: at the start, or when it has changed."""
    return str(_ask_page("linkedCode") or "")


def _page() -> object:
    # A page made by `pyxel app2html` alone has no script of ours.
    return getattr(import_module("js"), "frixPage", None) if IS_WEB else None


def _ask_page(function: str, *arguments: object) -> object:
    page = _page()
    return None if page is None else getattr(page, function)(*arguments)
