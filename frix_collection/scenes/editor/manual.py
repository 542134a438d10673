"""The editor's pages of help."""

from ..help import Page, Paragraph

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
                "X": "Brushes and tools",
                "Q E, LB RB": "Another brush; or the wheel",
                "Delete": "Erase; or right click",
                "T, Back": "Test play, and back",
                "C G": "The clock; shading",
                "H": "Watch the solution",
                "I B L": "Details, Shape, Levels",
                "PgUp PgDn": "Another level",
                "Ctrl+S": "Save",
            }.items()
        ),
    ),
)
