"""Plays the real game with no window, for the tests, the benchmarks and the pictures."""

import os
from collections.abc import Callable, Iterable
from contextlib import chdir
from functools import cache
from itertools import product
from pathlib import Path
from typing import ClassVar

import pyxel
from PIL import Image

from frix_collection import assets
from frix_collection.core.grid import BY_LETTER
from frix_collection.faceblock.formats import read_pack
from frix_collection.faceblock.menus.map import Map
from frix_collection.faceblock.play.scene import Play
from frix_collection.faceblock.view import plain_look
from frix_collection.host.desktop import Desktop
from frix_collection.shell.app import App
from frix_collection.shell.opening import Opening
from frix_collection.storage import Storage
from frix_collection.storage.pack_stores import FolderPacks
from frix_collection.storage.stores import Folder
from frix_collection.ui.host import Host
from frix_collection.ui.input.gamepads import PAD_OFFSETS
from frix_collection.ui.layout import SCREEN, Rect
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.menu import Menu

Step = str | int | Callable[["Player"], None]
"""Keys to press, a menu item to choose (with a capital), frames to wait, or anything else."""

# Pyxel counts time in 32-bit floats. At 100,000 its `flip` never returns after four minutes.
FRAME_RATE = 4000
LAUNCHER = Opening()
AXES = range(pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT + 1)
"""The left stick's two, the right stick's two, and the triggers."""


@cache
def start_engine() -> None:
    """Pyxel starts once in a process, and changes its working directory when it does."""
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with chdir(Path.cwd()):
        pyxel.init(
            SCREEN.w,
            SCREEN.h,
            headless=True,
            fps=FRAME_RATE,
            quit_key=pyxel.KEY_NONE,
            capture_sec=0,
        )
    pyxel.load(str(assets.RESOURCES))


def code_of(name: str) -> int:
    """A key such as `z`, `é` or `return`, `mouse`, or a button: `pad:a`, `pad2:dpad_up`."""
    if len(name) == 1:
        return ord(name.lower())
    pad, _, button = name.upper().partition(":")
    if button:
        return int(getattr(pyxel, f"GAMEPAD{pad[3:] or 1}_BUTTON_{button}"))
    return pyxel.MOUSE_BUTTON_LEFT if name == "mouse" else int(getattr(pyxel, f"KEY_{pad}"))


def level_opening(path: Path, number: int = 1) -> Opening:
    return Opening("level", path, read_pack(path.read_bytes(), path.stem), number - 1)


class QuietDesktop(Desktop):
    def show_folder(self, path: str) -> None:
        """No file manager is started."""


class Player:
    _down: ClassVar[set[int]] = set()
    """Shared, as the engine's own buttons are."""

    def __init__(
        self, home: Path, opening: Opening = LAUNCHER, draws: bool = True, host: Host | None = None
    ) -> None:
        start_engine()
        # An earlier player may have left the engine's sprites in high contrast.
        plain_look.switch(False)
        for code in self._down:
            pyxel.set_btn(code, False)
        self._down.clear()
        for axis, offset in product(AXES, PAD_OFFSETS):
            pyxel.set_btnv(axis + offset, 0)
        pyxel.set_mouse_pos(0, 0)
        pyxel.flip()
        self.home, self.draws = home, draws
        folder = Folder(home)
        self.app = App(
            Storage(folder, FolderPacks(folder)), host or QuietDesktop(str(home)), opening
        )
        self.saved = self.app.context.saved

    @property
    def scene(self) -> Scene:
        return self.app.scene

    def tick(self) -> None:
        self.app.update()
        if self.draws:
            self.app.draw()
        self.app.has_drawn = True

    def frame(self) -> None:
        self.tick()
        pyxel.flip()

    def wait(self, frames: int = 1) -> None:
        # A flip sleeps for a millisecond, and only fresh input needs one.
        for number in range(frames):
            self.tick() if number else self.frame()

    def look(self, to_click: bool = False) -> None:
        """Take in a new screen as a person does, so that the next press is not a stray one."""
        tap = (pyxel.mouse_x, pyxel.mouse_y) if to_click else None
        while self.app.stray_presses.may_drop(tap):
            self.frame()

    def hold(self, *names: str) -> None:
        for code in map(code_of, names):
            pyxel.set_btn(code, True)
            self._down.add(code)

    def release(self, *names: str) -> None:
        for code in map(code_of, names):
            pyxel.set_btn(code, False)
            self._down.discard(code)

    def press(self, names: str, frames: int = 2, hasty: bool = False) -> None:
        """Tap buttons one after another, such as `down down return` or `ctrl+w`."""
        for chord in names.split():
            if not hasty:
                self.look("mouse" in chord)
            self.hold(*chord.split("+"))
            self.frame()
            self.release(*chord.split("+"))
            self.wait(frames - 1)

    def tilt(self, x: int, y: int, pad: int = 0) -> None:
        for axis, value in zip(AXES, (x, y), strict=False):
            pyxel.set_btnv(axis + PAD_OFFSETS[pad], value)

    def type(self, text: str, frames: int = 2, hasty: bool = False) -> None:
        """As a keyboard does: a letter is a key press as well as text."""
        for character in text:
            if not hasty:
                self.look()
            pyxel.set_input_text(character)
            if character.isascii() and character.isalnum():
                self.press(character, frames, hasty=True)
            else:
                self.wait(frames)

    def follow(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if isinstance(step, int):
                self.wait(step)
            elif not isinstance(step, str):
                step(self)
            elif step[0].isupper():
                self.choose(step)
            else:
                self.press(step)

    def point(self, x: int, y: int) -> None:
        pyxel.set_mouse_pos(x, y)
        self.frame()

    def click(self, target: Rect) -> None:
        self.point(target.middle_x, target.middle_y)
        self.press("mouse")

    def double_click(self, target: Rect, frames_apart: int = 10) -> None:
        self.click(target)
        self.wait(frames_apart - 2)
        self.press("mouse", hasty=True)

    def drag(self, start: Rect, *through: Rect) -> None:
        self.point(start.middle_x, start.middle_y)
        self.look(to_click=True)
        self.hold("mouse")
        self.frame()
        for place in through:
            self.point(place.middle_x, place.middle_y)
        self.release("mouse")
        self.frame()

    def click_prompt(self, label: str) -> None:
        buttons = self.app.buttons()
        self.click({prompt.label.strip(): rect for rect, prompt in buttons.items()}[label])

    def drop(self, path: Path) -> None:
        pyxel.set_dropped_files([str(path)])
        self.frame()

    def choice(self, label: str) -> Choice:
        """What the screen offers under that label. Click its `place` to use the mouse."""
        return {choice.label: choice for choice in self.scene.choices()}[label]

    def choose(self, label: str) -> None:
        """Walk the scene's menu by the arrow keys to the item that starts so, and confirm it."""
        self.look()
        menu: Menu = vars(self.scene)["menu"]
        passed = set()
        for _ in range(3 * len(menu.choices)):
            if menu.marked.label.startswith(label):
                return self.press("return")
            # Along each row until the mark comes round, and then down.
            key = "down" if menu.index in passed else "right"
            passed.add(menu.index)
            self.press(key)
        raise LookupError(f"no {label!r} among {[item.label for item in menu.choices]}")

    def walk(self, moves: str, frames: int = 2, prefix: str = "") -> None:
        """Play LURD moves as a person would: the way that they lie on the screen."""
        for letter in moves.lower():
            direction = BY_LETTER[letter]
            if isinstance(self.scene, Play):
                direction = direction.as_seen(self.scene.attempt.now.flipped)
            elif isinstance(self.scene, Map):
                direction = direction.as_seen(self.scene.walk.position.flipped)
            self.press(prefix + direction.name, frames)

    def picture(self, scale: int = 1) -> Image.Image:
        self.app.draw()
        picture = Image.frombytes("P", (SCREEN.w, SCREEN.h), bytes(pyxel.screen.data_ptr()))
        picture.putpalette(b"".join(rgb.to_bytes(3) for rgb in self.app.option_effects.palette))
        return picture.resize((SCREEN.w * scale, SCREEN.h * scale), Image.Resampling.NEAREST)
