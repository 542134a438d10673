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


def _ask_page(function: str, *arguments: object) -> object:
    # A page made by `pyxel app2html` alone has no script of ours.
    page = getattr(import_module("js"), "frixPage", None)
    return None if page is None else getattr(page, function)(*arguments)
