"""The editor's pages of help."""

from functools import partial

from frix_collection.ui import key_names
from frix_collection.ui.actions import Action, Device
from frix_collection.ui.bindings import EDIT
from frix_collection.ui.pages import Page, Paragraph

_key = partial(key_names.name, EDIT)


def _both(*actions: Action) -> str:
    return f"{_key(*actions)}, {_key(*actions, device=Device.GAMEPAD)}"


MANUAL = (
    Page(
        "The editor",
        (
            Paragraph("Choose a brush on the left. Drag, or hold Draw and move.", "tool_details"),
            Paragraph("Draw the same thing on a cell again to take it off.", "wall_depot_1"),
            Paragraph("A level needs one face, and a box for each pad.", "face_down"),
            Paragraph(
                "Boxes and the face may start on a plain pad, but on no other tile.", "box_done"
            ),
            Paragraph("The line under the board tells whether it can be won.", "star"),
            Paragraph("Saved packs are in Faceblock, under Packs.", "tool_save"),
        ),
    ),
    Page(
        "Editor shortcuts",
        tuple(
            Paragraph(text, term=term)
            for term, text in {
                _key(Action.TOOLS): "Brushes and tools",
                _both(Action.PREVIOUS_BRUSH, Action.NEXT_BRUSH): "Another brush; or the wheel",
                _key(Action.DELETE): "Erase; or right click",
                _both(Action.TEST): "Test play, and back",
                _key(Action.CLOCK, Action.SHADE): "The clock; shading",
                _key(Action.HINT): "Watch the solution",
                _key(Action.DETAILS, Action.SHAPE, Action.LEVELS): "Details, Shape, Levels",
                _key(Action.PREVIOUS, Action.NEXT): "Another level",
                _key(Action.SAVE): "Save",
            }.items()
        ),
    ),
)
