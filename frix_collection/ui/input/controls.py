"""The one place where keys, gamepads and the mouse become actions."""

from collections.abc import Mapping
from typing import NamedTuple

import pyxel

from frix_collection.ui.layout import Rect

from .actions import DIRECTION_OF, REPEATING, Action, Device, Input, Pointer
from .bindings import CTRL, SHIFT, Bindings
from .gamepads import Gamepads
from .keymap import Keymap
from .touch import Touch


class Repeat(NamedTuple):
    delay: int
    interval: int


# In ticks. Every delay is longer than a deliberate tap, so one tap never pushes a box two cells.
REPEATS = {"slow": Repeat(20, 11), "normal": Repeat(12, 6), "fast": Repeat(10, 4), "off": None}
# A thumb stays on glass for longer than on a key.
FINGER_DELAY = 24
# Steam Input reports one pad twice, or as a pad and a key, at most this far apart.
ECHO_TICKS = 3

FINGER_CODE = -1
"""Stands for a finger where a key code is expected. No key has this code."""


class Button(NamedTuple):
    """Anything that can be held: a key, a pad button, a tilted stick or a button on screen."""

    device: Device
    code: int
    action: Action


class Controls:
    def __init__(self) -> None:
        self.device = Device.KEYBOARD
        self.pointer = Pointer(pyxel.mouse_x, pyxel.mouse_y)
        self.shows_pointer = False
        self.touch = Touch()
        self.struck: list[int] = []
        """This frame's keys and gamepad buttons, bound or not, for the screen that binds them."""
        self._mouse_place: tuple[int, int] | None = None
        self._gamepads = Gamepads()
        self._held: list[Button] = []
        self._held_ticks = 0
        self._ages: dict[Button, int] = {}
        """The presses that may still be reported a second time."""
        self._letter: int | None = None
        """The key that last typed."""
        self._stale_letter: int | None = None
        """The same, if it has been held since an earlier screen. It then types nothing."""

    def let_go(self) -> None:
        """Whatever is held now must be pressed again."""
        self._held.clear()
        self.touch.let_go()
        self._stale_letter = self._letter
        self.pointer = self.pointer._replace(held=False, right_held=False)

    def read(
        self, usual: Bindings, keymap: Keymap, on_screen: Mapping[Rect, Action], speed: str
    ) -> Input:
        bindings, self.struck = keymap.apply(usual), []
        self.pointer = self.touch.pointer or self._read_mouse()
        clicks = [
            Button(Device.POINTER, pyxel.MOUSE_BUTTON_LEFT, action)
            for rect, action in on_screen.items()
            if self.pointer.clicked(rect)
        ]
        pressed = [*self._read_pads(bindings), *self._read_keys(bindings, keymap.aliases)]
        pressed = self._without_echoes(pressed) + clicks
        pressed += (Button(Device.POINTER, FINGER_CODE, action) for action in self.touch.actions)
        self._note_device(pressed)
        repeats = self._hold(pressed, REPEATS[speed])
        return Input(
            actions=tuple(button.action for button in pressed or repeats),
            repeated=bool(repeats),
            held=frozenset(button.action for button in self._held),
            text=self._read_text(),
            pointer=self.pointer._replace(pressed=False) if clicks else self.pointer,
            tap=(self.pointer.x, self.pointer.y) if self.pointer.pressed else self.touch.tap,
        )

    def _read_mouse(self) -> Pointer:
        before, self._mouse_place = self._mouse_place, (pyxel.mouse_x, pyxel.mouse_y)
        # The first reading only tells where the mouse happened to lie when the window opened.
        moved = before not in (None, self._mouse_place)
        pressed = pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT)
        # While the mouse lies still, the pointer stays where a finger left it.
        stays = before and not (moved or pressed)
        x, y = (self.pointer.x, self.pointer.y) if stays else self._mouse_place
        held = pressed or (self.pointer.held and pyxel.btn(pyxel.MOUSE_BUTTON_LEFT))
        right = pyxel.MOUSE_BUTTON_RIGHT
        right_held = pyxel.btnp(right) or (self.pointer.right_held and pyxel.btn(right))
        return Pointer(x, y, moved, pressed, held, pyxel.mouse_wheel, right_held)

    def _read_keys(self, bindings: Bindings, aliases: Mapping[int, int]) -> list[Button]:
        # Only this list keeps the order of keys, and both of two taps, within one frame.
        keys = list(pyxel.input_keys)
        if not keys or pyxel.btn(pyxel.KEY_ALT):
            return []
        ctrl = CTRL if _is_or_was_down(pyxel.KEY_CTRL) or _is_or_was_down(pyxel.KEY_GUI) else 0
        shift = SHIFT if _is_or_was_down(pyxel.KEY_SHIFT) else 0
        pressed = []
        for key in keys:
            unshifted = aliases.get(key, key) + ctrl
            self.struck.append(unshifted + shift)
            if action := bindings.keys.get(unshifted + shift) or bindings.keys.get(unshifted):
                pressed.append(Button(Device.KEYBOARD, key, action))
        return pressed

    def _read_text(self) -> str:
        # The system repeats the last key's letter for as long as it is held.
        if keys := list(pyxel.input_keys):
            self._letter = keys[-1] if keys[-1] >= pyxel.KEY_SPACE else None
            self._stale_letter = None
        return "" if self._stale_letter and pyxel.btn(self._stale_letter) else pyxel.input_text

    def _read_pads(self, bindings: Bindings) -> list[Button]:
        buttons = self._gamepads.read_buttons()
        self.struck += buttons.values()
        asked = {code: bindings.pad[each] for code, each in buttons.items() if each in bindings.pad}
        asked |= self._gamepads.read_sticks()
        return [Button(Device.GAMEPAD, code, action) for code, action in asked.items()]

    def _without_echoes(self, pressed: list[Button]) -> list[Button]:
        """An echo comes with a press that is just as new, and is still down."""
        ages = self._ages.items()
        self._ages = {b: age + 1 for b, age in ages if age < ECHO_TICKS and self._is_down(b)}
        fresh = []
        for button in pressed:
            if not any(_may_be_one_press(button, other) for other in self._ages):
                self._ages[button] = 0
                fresh.append(button)
        return fresh

    def _is_down(self, button: Button) -> bool:
        if button.code == FINGER_CODE:
            return self.touch.holds(button.action)
        if button.device is Device.GAMEPAD:
            return self._gamepads.is_down(button.code, button.action)
        return pyxel.btn(button.code)

    def _hold(self, pressed: list[Button], repeat: Repeat | None) -> list[Button]:
        """Keep track of what is held, and give the newest of it when it is due to repeat."""
        newest = self._newest_repeating()
        self._held = [b for b in self._held if self._is_down(b) and b not in pressed] + pressed
        if pressed or newest != self._newest_repeating():
            self._held_ticks = 0
            return []
        self._held_ticks += 1
        if repeat is None or newest is None:
            return []
        is_d_pad = newest.code == FINGER_CODE and newest.action in DIRECTION_OF
        late = self._held_ticks - (FINGER_DELAY if is_d_pad else repeat.delay)
        return [] if late < 0 or late % repeat.interval else [newest]

    def _newest_repeating(self) -> Button | None:
        return next((each for each in reversed(self._held) if each.action in REPEATING), None)

    def _note_device(self, pressed: list[Button]) -> None:
        if self.touch.is_in_use:
            self.device, self.shows_pointer = Device.POINTER, False
        elif self.pointer.pressed:
            self.device = Device.POINTER
        elif pressed or pyxel.input_text:
            self.device = pressed[-1].device if pressed else Device.KEYBOARD
            self.shows_pointer = False
        elif self.pointer.moved and not pyxel.btn(pyxel.MOUSE_BUTTON_LEFT):
            # A finger never hovers, so it never gets an arrow.
            self.shows_pointer = True


def _may_be_one_press(one: Button, other: Button) -> bool:
    if one == other or Device.GAMEPAD not in (one.device, other.device):
        return False
    # Steam may also send a button as a key that means something else here, such as B as Esc.
    are_commands = one.action not in DIRECTION_OF and other.action not in DIRECTION_OF
    return one.action is other.action or (are_commands and one.device is not other.device)


def _is_or_was_down(modifier: int) -> bool:
    # A quick chord lets go of it in the very frame that its letter arrives.
    return pyxel.btn(modifier) or pyxel.btnr(modifier)
