"""The editor's pages of help."""

from functools import partial

from frix_collection.ui import key_names
from frix_collection.ui.actions import Action, Device
from frix_collection.ui.bindings import EDIT
from frix_collection.ui.pages import Page, Paragraph

DRAWING = Page(
    "The editor",
    (
        Paragraph("Choose a brush on the left. Drag, or hold Draw and move.", "tool_details"),
        Paragraph("Draw the same thing on a cell again to take it off.", "wall_depot_1"),
        Paragraph("A level needs one face, and a box for each pad.", "face_down"),
        Paragraph("Boxes and the face may start on a plain pad, but on no other tile.", "box_done"),
        Paragraph("The line under the board tells whether it can be won.", "star"),
        Paragraph("Saved packs are in Faceblock, under Packs.", "tool_save"),
    ),
)
TILES = Page(
    "More to build with",
    (
        Paragraph("A box slides on over ice. The face does not.", "ice"),
        Paragraph("A pit stops the face until a box has filled it.", "pit"),
        Paragraph("Every gate is open while a box stands on any switch.", "switch"),
        Paragraph("Each pit and each switch allows one box more than the pads.", "box"),
        Paragraph(
            "What is walled off from the face is decoration, and is dimmed here.", "wall_depot_1"
        ),
    ),
)


def manual() -> tuple[Page, ...]:
    key = partial(key_names.name, EDIT)
    pad = partial(key_names.name, EDIT, device=Device.GAMEPAD)
    keyboard = {
        "Brushes and tools": key(Action.TOOLS),
        "Another brush; or the wheel": key(Action.PREVIOUS_BRUSH, Action.NEXT_BRUSH),
        "Erase; or right click": key(Action.DELETE),
        "Undo, redo": key(Action.UNDO, Action.REDO),
        "Test play, and back": key(Action.TEST),
        "The clock; shading": key(Action.CLOCK, Action.SHADE),
        "Watch the solution": key(Action.HINT),
        "Details, Shape, Levels": key(Action.DETAILS, Action.SHAPE, Action.LEVELS),
        "Another level": key(Action.PREVIOUS, Action.NEXT),
        "Save": key(Action.SAVE),
    }
    gamepad = {
        "Draw; hold it and move": pad(Action.CONFIRM),
        "Brushes and tools": pad(Action.TOOLS),
        "Another brush": pad(Action.PREVIOUS_BRUSH, Action.NEXT_BRUSH),
        "Undo, redo": pad(Action.UNDO, Action.REDO),
        "Test play, and back": pad(Action.TEST),
        "Menu": pad(Action.BACK),
    }
    return (
        DRAWING,
        TILES,
        _table("Editing by keyboard", keyboard),
        _table("Editing by gamepad", gamepad),
    )


def _table(heading: str, buttons: dict[str, str]) -> Page:
    return Page(heading, tuple(Paragraph(text, term=term) for text, term in buttons.items()))
