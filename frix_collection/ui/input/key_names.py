"""What the screen calls each key and button. Every name follows from the bindings in use."""

import re
import sys

import pyxel

from frix_collection.core.grid import Direction

from .actions import Action, Device
from .bindings import CTRL, SHIFT, USUAL_PAD, Bindings
from .keymap import saved_name

# By their saved names. Any other is called by that name, such as "Space" or "Start".
_WORDS = {
    "return": "Enter",
    "escape": "Esc",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "kp_plus": "Num +",
    "kp_minus": "Num -",
    "button_leftshoulder": "LB",
    "button_rightshoulder": "RB",
    "axis_triggerleft": "LT",
    "axis_triggerright": "RT",
    "button_leftstick": "L3",
    "button_rightstick": "R3",
}
_SHORT_CAPS = {"Backspace": "BKSP", "Delete": "DEL"}
_FOURS = {
    "MOVE": (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT),
    "PAN": (Action.PAN_UP, Action.PAN_LEFT, Action.PAN_DOWN, Action.PAN_RIGHT),
}
_ARROWS = [pyxel.KEY_UP, pyxel.KEY_LEFT, pyxel.KEY_DOWN, pyxel.KEY_RIGHT]
_NAMES_OF_FOURS = {
    tuple(_ARROWS): "Arrows",
    tuple(SHIFT + arrow for arrow in _ARROWS): "Shift+arrows",
    tuple(getattr(pyxel, f"GAMEPAD1_BUTTON_DPAD_{way.name}") for way in _FOURS["MOVE"]): "D-pad",
}
_PLACEHOLDER = r"\{([A-Z_0-9]+)(?::(pad|2))?\}"


def word(bindings: Bindings, button: int) -> str:
    """A button's name in a sentence."""
    key = button % CTRL
    modifiers = {CTRL: bindings.ctrl_name, SHIFT: "Shift"}
    held = "".join(f"{name}+" for flag, name in modifiers.items() if button & flag)
    if key != pyxel.KEY_SPACE and key <= sys.maxunicode and chr(key).isprintable():
        capital = chr(key).upper()
        return held + (capital if len(capital) == 1 else chr(key))
    plain = saved_name(key).removeprefix("button_").removeprefix("dpad_").replace("kp_", "num_")
    return held + _WORDS.get(saved_name(key), plain.replace("_", " ").title())


def cap(bindings: Bindings, button: int) -> str:
    """A button's name on a prompt: capitals to letter on a key, or else a sprite."""
    name = word(bindings, button)
    if name.upper() in Direction.__members__:
        return f"arrow_{name.lower()}"
    if len(name) == 1:
        return f"pad_{name.lower()}" if button in USUAL_PAD else name
    return _SHORT_CAPS.get(name, name.upper())


def _buttons(bindings: Bindings, action: Action, device: Device) -> list[int]:
    """The buttons for an action, the main one first."""
    table = bindings.pad if device is Device.GAMEPAD else bindings.keys
    return [button for button, bound in table.items() if bound is action]


def name(bindings: Bindings, *actions: Action, device: Device = Device.KEYBOARD) -> str:
    """Name the main button of each action, such as "Q E"."""
    firsts = [button for action in actions for button in _buttons(bindings, action, device)[:1]]
    return " ".join(word(bindings, button) for button in firsts)


def caps(bindings: Bindings, action: Action, device: Device) -> list[str]:
    return [cap(bindings, button) for button in _buttons(bindings, action, device)]


def filled_in(text: str, bindings: Bindings) -> str:
    """Name the buttons: {UNDO} is that action's key, {UNDO:2} its second, {UNDO:pad} its button.

    {MOVE} and {PAN} stand for all four directions.
    """

    def named(match: re.Match[str]) -> str:
        device = Device.GAMEPAD if match[2] == "pad" else Device.KEYBOARD
        actions = _FOURS.get(match[1]) or (Action[match[1]],)
        rank = 1 if match[2] == "2" else 0
        buttons = tuple(_buttons(bindings, each, device)[rank] for each in actions)
        words = [word(bindings, button) for button in buttons]
        gap = "" if all(len(each) == 1 for each in words) else " "
        return _NAMES_OF_FOURS.get(buttons) or gap.join(words)

    return re.sub(_PLACEHOLDER, named, text)
