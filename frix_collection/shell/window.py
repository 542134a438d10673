"""Opens the window, and then starts the game in it."""

import gc
import os
from pathlib import Path

import pyxel

from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.host.opengl import failing_clearly
from frix_collection.ui.layout import SCREEN

from .opening import Opening

TITLE = "The Frix Collection"


def pin_home() -> None:
    """Make FRIX_HOME absolute, since `pyxel.init` changes the working directory."""
    if (home := os.environ.get("FRIX_HOME")) and not home.startswith("~"):
        os.environ["FRIX_HOME"] = str(Path(home).absolute())


def run(opening: Opening) -> None:
    pin_home()
    # All that start-up makes lasts for good, so the collector need never spend time on it.
    gc.disable()
    # Without `capture_sec`, Pyxel's GIF recorder would hold 44 MB.
    with failing_clearly():
        pyxel.init(
            SCREEN.w,
            SCREEN.h,
            title=TITLE,
            fps=TICKS_PER_SECOND,
            quit_key=pyxel.KEY_NONE,
            capture_sec=0,
        )
    # Only now, because `pyxel.init` takes longer for every module that is already loaded.
    from .app import start

    app = start(opening)
    collect_in_small_steps()
    pyxel.run(app.update, app.draw)


def collect_in_small_steps() -> None:
    """As Python has it, collecting garbage can add 4 ms to a frame that a hint has filled."""
    gc.freeze()
    gc.set_threshold(700, 1, 50)
    gc.enable()
