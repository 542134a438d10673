"""The one place where keys, gamepads and the mouse become actions."""

from collections.abc import Mapping
from typing import NamedTuple

import pyxel

from .actions import REPEATING, Action, Device, Input, Pointer
from .bindings import CTRL, SHIFT, Bindings
from .layout import Rect
from .touch import Touch


class Repeat(NamedTuple):
    delay: int
    interval: int


# In ticks. Every delay is longer than a deliberate tap, so one tap never pushes a box two cells.
REPEATS = {"slow": Repeat(20, 11), "normal": Repeat(12, 6), "fast": Repeat(10, 4), "off": None}

# Of 32,767. A stick lets go nearer the centre than it engages, so a trembling one is one press.
STICK_ENGAGES = 16_000
STICK_RELEASES = 11_000

_PAD_STRIDE = pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A
PAD_OFFSETS = tuple(pad * _PAD_STRIDE for pad in range(4))
TRIGGERS = pyxel.GAMEPAD1_AXIS_TRIGGERLEFT, pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT
# By the axis that runs across. The one that runs down has the next code.
STICKS = {
    pyxel.GAMEPAD1_AXIS_LEFTX: (Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN),
    pyxel.GAMEPAD1_AXIS_RIGHTX: (Action.PAN_LEFT, Action.PAN_RIGHT, Action.PAN_UP, Action.PAN_DOWN),
}


FINGER_CODE = -1
"""No key has it."""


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
        self._mouse_place: tuple[int, int] | None = None
        self._tilts: dict[int, Action | None] = {}
        self._pulled: set[int] = set()
        self._held: list[Button] = []
        self._held_ticks = 0
        self._letter: int | None = None
        self._stale_letter: int | None = None

    def let_go(self) -> None:
        """Whatever is held now must be pressed again."""
        self._held.clear()
        self.touch.let_go()
        self._stale_letter = self._letter
        self.pointer = self.pointer._replace(held=False, right_held=False)

    def read(self, bindings: Bindings, on_screen: Mapping[Rect, Action], speed: str) -> Input:
        self.pointer = self.touch.pointer or self._read_mouse()
        clicks = [
            Button(Device.POINTER, pyxel.MOUSE_BUTTON_LEFT, action)
            for rect, action in on_screen.items()
            if self.pointer.clicked(rect)
        ]
        pressed = [*self._read_keys(bindings), *self._read_pads(bindings), *clicks]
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
        right_held = pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT) or (
            self.pointer.right_held and pyxel.btn(pyxel.MOUSE_BUTTON_RIGHT)
        )
        return Pointer(x, y, moved, pressed, held, pyxel.mouse_wheel, right_held)

    def _read_keys(self, bindings: Bindings) -> list[Button]:
        # Only this list keeps the order of keys, and both of two taps, within one frame.
        keys = list(pyxel.input_keys)
        if pyxel.btn(pyxel.KEY_ALT):
            return []
        # A quick chord lets go of Ctrl in the very frame that its letter arrives.
        ctrl = CTRL * any(pyxel.btn(k) or pyxel.btnr(k) for k in (pyxel.KEY_CTRL, pyxel.KEY_GUI))
        shift = SHIFT * (pyxel.btn(pyxel.KEY_SHIFT) or pyxel.btnr(pyxel.KEY_SHIFT))
        table = bindings.keys
        actions = [table.get(key + ctrl + shift) or table.get(key + ctrl) for key in keys]
        return [Button(Device.KEYBOARD, k, a) for k, a in zip(keys, actions, strict=True) if a]

    def _read_text(self) -> str:
        # The system repeats the last key's letter for as long as it is held.
        if keys := list(pyxel.input_keys):
            self._letter = keys[-1] if keys[-1] >= pyxel.KEY_SPACE else None
            self._stale_letter = None
        return "" if self._stale_letter and pyxel.btn(self._stale_letter) else pyxel.input_text

    def _read_pads(self, bindings: Bindings) -> list[Button]:
        before, self._pulled = (
            self._pulled,
            {
                trigger + offset
                for trigger in TRIGGERS
                for offset in PAD_OFFSETS
                if pyxel.btnv(trigger + offset)
                > (STICK_RELEASES if trigger + offset in self._pulled else STICK_ENGAGES)
            },
        )
        pressed = [
            Button(Device.GAMEPAD, code + offset, action)
            for code, action in bindings.pad.items()
            for offset in PAD_OFFSETS
            if (
                code + offset in self._pulled - before
                if code in TRIGGERS
                else pyxel.btnp(code + offset)
            )
        ]
        for stick, actions in STICKS.items():
            for axis in (stick + offset for offset in PAD_OFFSETS):
                was, self._tilts[axis] = self._tilts.get(axis), self._read_stick(axis, actions)
                if (tilt := self._tilts[axis]) and tilt is not was:
                    pressed.append(Button(Device.GAMEPAD, axis, tilt))
        return pressed

    def _read_stick(self, axis: int, actions: tuple[Action, ...]) -> Action | None:
        x, y = pyxel.btnv(axis), pyxel.btnv(axis + 1)
        if max(abs(x), abs(y)) <= STICK_RELEASES:
            return None
        reach = dict(zip(actions, (-x, x, -y, y), strict=True))
        furthest = max(reach, key=reach.__getitem__)
        before = self._tilts.get(axis)
        # The same slack keeps a stick near a diagonal from flickering between two directions.
        slack = STICK_ENGAGES - STICK_RELEASES
        if before and reach[before] > max(STICK_RELEASES, reach[furthest] - slack):
            return before
        return furthest if reach[furthest] > STICK_ENGAGES else None

    def _is_down(self, button: Button) -> bool:
        if button.code == FINGER_CODE:
            return self.touch.holds(button.action)
        if button.device is Device.GAMEPAD and button.code in self._tilts:
            return self._tilts[button.code] is button.action
        if any(button.code - offset in TRIGGERS for offset in PAD_OFFSETS):
            return button.code in self._pulled
        return pyxel.btn(button.code)

    def _hold(self, pressed: list[Button], repeat: Repeat | None) -> list[Button]:
        """Keep track of what is held, and give the newest of it when it is due to repeat."""
        newest = self._newest_repeating()
        self._held = [b for b in self._held if self._is_down(b) and b not in pressed] + pressed
        if pressed or newest != self._newest_repeating():
            self._held_ticks = 0
            return []
        self._held_ticks += 1
        if repeat is None or self._held_ticks < repeat.delay:
            return []
        return [] if (self._held_ticks - repeat.delay) % repeat.interval else newest

    def _newest_repeating(self) -> list[Button]:
        return [button for button in self._held if button.action in REPEATING][-1:]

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
