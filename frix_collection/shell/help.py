"""The help's pages on the controls, and the credits."""

from collections.abc import Sequence

from frix_collection.ui import key_names
from frix_collection.ui.actions import Action, Device
from frix_collection.ui.bindings import PLAY
from frix_collection.ui.pages import Page, Pages, Paragraph
from frix_collection.ui.scene import Scene


def _keys(action: Action) -> str:
    return " ".join(key_names.names(PLAY, action))


def _pad(*actions: Action) -> str:
    return key_names.name(PLAY, *actions, device=Device.GAMEPAD)


_WALKING = Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT
_LETTER_ARROWS = "".join(key_names.names(PLAY, action)[-1] for action in _WALKING)
_PLACES = " to ".join(key_names.name(PLAY, place) for place in (Action.PLACE_1, Action.PLACE_9))
CLOSING = Paragraph("Close a window", term=_keys(Action.CLOSE))

CONTROLS = {
    Device.KEYBOARD: Page(
        "Keyboard, in the games",
        (
            Paragraph("Move, choose", term=f"Arrows {_LETTER_ARROWS}"),
            Paragraph("Confirm, pick", term=_keys(Action.CONFIRM)),
            Paragraph("Pick a place (3×3)", term=_PLACES),
            Paragraph("Undo", term=_keys(Action.UNDO)),
            Paragraph("Redo", term=_keys(Action.REDO)),
            Paragraph("Hint", term=_keys(Action.HINT)),
            Paragraph("Restart", term=_keys(Action.RESTART)),
            Paragraph("Menu, back", term=_keys(Action.BACK)),
            Paragraph("Frix, over any screen", term=_keys(Action.ACCESSORY)),
            CLOSING,
            Paragraph("Sound off and on", term=_keys(Action.MUTE)),
        ),
    ),
    Device.GAMEPAD: Page(
        "Gamepad, in the games",
        (
            Paragraph("Move, choose", term="D-pad stick"),
            Paragraph("Confirm, pick", term=_pad(Action.CONFIRM)),
            Paragraph("Undo; back, in a menu", term=_pad(Action.UNDO)),
            Paragraph("Redo", term=_pad(Action.REDO)),
            Paragraph("Hint", term=_pad(Action.HINT)),
            Paragraph("Restart", term=_pad(Action.RESTART)),
            Paragraph(
                "Menu, with everything that has no button of its own", term=_pad(Action.BACK)
            ),
            Paragraph("Turn a page", term=_pad(Action.PREVIOUS, Action.NEXT)),
        ),
    ),
    Device.POINTER: Page(
        "Mouse and touch",
        (
            Paragraph("Click or tap a cell to walk there.", "face_right"),
            Paragraph("Click a box beside the face to push it.", "face_push_right"),
            Paragraph(
                "In practice, drag a box to where you want it, or click it and then the place.",
                "box",
            ),
            Paragraph("Drag a window by its title bar.", "pointer"),
            Paragraph("Everything along the bottom of the screen is a button.", "icon_menu"),
        ),
    ),
}

CREDITS = Page(
    "Credits",
    (
        Paragraph("Frix, for the Atari ST", "brick_bell_small", is_heading=True),
        Paragraph("By Carl J. Hafner."),
        Paragraph("Behrens' Puzzle, for the Amiga", "piece_small", is_heading=True),
        Paragraph(
            "Concept by Andy Behrens. Programmed in 1987 by Jeremy Thorne, David Siebert and "
            "Timothy Smith."
        ),
        Paragraph("Faceblock, in QB64", "face_down", is_heading=True),
        Paragraph("By Paul Mackay."),
        Paragraph("This revival", "box_done", is_heading=True),
        Paragraph("New code, art, music and levels. It runs on Pyxel, by Takashi Kitao."),
    ),
)


def open_help(back: Scene, rules: Sequence[Page]) -> Scene:
    """The rules, and then the controls, starting with those of the device in use."""
    in_use = back.context.controls.device
    devices = sorted(Device, key=lambda device: device is not in_use)
    controls = [CONTROLS[device] for device in devices]
    if back.context.is_web:
        # There it would close the browser's tab.
        controls = [
            page._replace(paragraphs=tuple(p for p in page.paragraphs if p is not CLOSING))
            for page in controls
        ]
    return Pages(back, [*rules, *controls])
