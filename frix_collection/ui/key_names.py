"""What the screen calls each key and button. Every name follows from the bindings."""

import pyxel

from .actions import Action, Device
from .bindings import CTRL, SHIFT, Bindings

# In a sentence, then on a prompt. There capitals are lettered on a key, and the rest are sprites.
_NAMES = {
    pyxel.KEY_UP: ("Up", "arrow_up"),
    pyxel.KEY_DOWN: ("Down", "arrow_down"),
    pyxel.KEY_LEFT: ("Left", "arrow_left"),
    pyxel.KEY_RIGHT: ("Right", "arrow_right"),
    pyxel.KEY_RETURN: ("Enter", "ENTER"),
    pyxel.KEY_SPACE: ("Space", "SPACE"),
    pyxel.KEY_ESCAPE: ("Esc", "ESC"),
    pyxel.KEY_BACKSPACE: ("Backspace", "BKSP"),
    pyxel.KEY_DELETE: ("Delete", "DEL"),
    pyxel.KEY_TAB: ("Tab", "TAB"),
    pyxel.KEY_PAGEUP: ("PgUp", "PGUP"),
    pyxel.KEY_PAGEDOWN: ("PgDn", "PGDN"),
    pyxel.KEY_HOME: ("Home", "HOME"),
    pyxel.KEY_END: ("End", "END"),
    pyxel.GAMEPAD1_BUTTON_DPAD_UP: ("Up", "arrow_up"),
    pyxel.GAMEPAD1_BUTTON_DPAD_DOWN: ("Down", "arrow_down"),
    pyxel.GAMEPAD1_BUTTON_DPAD_LEFT: ("Left", "arrow_left"),
    pyxel.GAMEPAD1_BUTTON_DPAD_RIGHT: ("Right", "arrow_right"),
    pyxel.GAMEPAD1_BUTTON_A: ("A", "pad_a"),
    pyxel.GAMEPAD1_BUTTON_B: ("B", "pad_b"),
    pyxel.GAMEPAD1_BUTTON_X: ("X", "pad_x"),
    pyxel.GAMEPAD1_BUTTON_Y: ("Y", "pad_y"),
    pyxel.GAMEPAD1_BUTTON_START: ("Start", "START"),
    pyxel.GAMEPAD1_BUTTON_BACK: ("Back", "BACK"),
    pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER: ("LB", "LB"),
    pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER: ("RB", "RB"),
    pyxel.GAMEPAD1_AXIS_TRIGGERLEFT: ("LT", "LT"),
    pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT: ("RT", "RT"),
    pyxel.GAMEPAD1_BUTTON_LEFTSTICK: ("L3", "L3"),
    pyxel.GAMEPAD1_BUTTON_RIGHTSTICK: ("R3", "R3"),
} | {code: (chr(code).upper(),) * 2 for code in range(pyxel.KEY_SPACE + 1, pyxel.KEY_Z + 1)}


def _buttons(bindings: Bindings, action: Action, device: Device) -> list[tuple[str, str]]:
    table = bindings.pad if device is Device.GAMEPAD else bindings.keys
    plain = [_NAMES[code] for code, bound in table.items() if bound is action and code in _NAMES]
    if plain or device is Device.GAMEPAD:
        return plain
    chords = [
        "Ctrl+" * bool(code & CTRL) + "Shift+" * bool(code & SHIFT) + _NAMES[code % CTRL][0]
        for code, bound in table.items()
        if bound is action and code >= CTRL
    ]
    return [(chord, chord.upper()) for chord in chords]


def names(bindings: Bindings, action: Action, device: Device = Device.KEYBOARD) -> list[str]:
    """Of every button for the action, the usual one first."""
    return [word for word, _ in _buttons(bindings, action, device)]


def name(bindings: Bindings, *actions: Action, device: Device = Device.KEYBOARD) -> str:
    """Of the usual button for each of the actions, such as "Q E"."""
    return " ".join(word for action in actions for word in names(bindings, action, device)[:1])


def caps(bindings: Bindings, action: Action, device: Device) -> list[str]:
    """As `names`, but for a prompt."""
    return [cap for _, cap in _buttons(bindings, action, device)]
