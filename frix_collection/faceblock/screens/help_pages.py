"""Faceblock's pages of the help."""

from frix_collection.ui.pages import Page, Paragraph

HELP = (
    Page(
        "Faceblock",
        (
            Paragraph("Push a box onto every pad. You cannot pull, or push two.", "box"),
            Paragraph("A pad waits for its box.", "pad"),
            Paragraph("So does a time pad, and it adds 5 seconds.", "time_pad"),
            Paragraph("A box leaves a one-way tile only along the arrow.", "one_way_right"),
            Paragraph("A box on a page flip turns the board over, and adds 1 second.", "page_flip"),
            Paragraph("A box on a heart is an extra life, once the level is won.", "extra_life"),
            Paragraph("The face walks on all of them.", "face_down"),
        ),
    ),
    Page(
        "Arcade and practice",
        (
            Paragraph("Arcade: three lives. Run out of time and you lose one.", "heart"),
            Paragraph("Undo and restart are free, but the clock runs on.", "clock"),
            Paragraph(
                "A level scores 100, 10 for each second left, and 100 for par, the fewest "
                "moves. Every 5,000 is a life.",
                "star",
            ),
            Paragraph("After a hint a level scores nothing, and sets no record.", "bulb"),
            Paragraph("A level's code starts a run there.", "lock"),
            Paragraph("Practice: any level, no clock.", "medal_par"),
        ),
    ),
)
