"""Pages to read: the controls, each game's rules, and the credits."""

from collections.abc import Sequence
from typing import NamedTuple

from ..ui import font, prompts
from ..ui.actions import Action, Device, Input
from ..ui.layout import LINE, MARGIN, PAGE, Rect
from ..ui.prompts import Prompt
from ..ui.scene import Overlay, Scene
from ..ui.skin import centre_sprite

PANEL = PAGE.inset(4)
HEADING = PANEL.inset(MARGIN).top(16)
BODY = PANEL.inset(MARGIN).below(HEADING.h)
PICTURE_WIDTH = 24
PARAGRAPH_GAP = 5
TERM_COLUMNS = 12


class Paragraph(NamedTuple):
    text: str
    picture: str = ""
    """A sprite to stand on its left."""
    term: str = ""
    """Or a word, as in a table."""
    is_heading: bool = False


class Page(NamedTuple):
    heading: str
    paragraphs: tuple[Paragraph, ...]


def _table(heading: str, rows: dict[str, str]) -> Page:
    return Page(heading, tuple(Paragraph(text, term=term) for term, text in rows.items()))


CONTROLS = {
    Device.KEYBOARD: _table(
        "Keyboard, in the games",
        {
            "Arrows WASD": "Move, choose",
            "Enter Space": "Confirm, pick",
            "1 to 9": "Pick a place (3×3)",
            "Z Backspace": "Undo",
            "Y": "Redo",
            "H": "Hint",
            "R": "Restart",
            "Esc": "Menu, back",
            "Tab": "Frix, over any screen",
            "Ctrl+W": "Close a window",
            "M": "Sound off and on",
        },
    ),
    Device.GAMEPAD: _table(
        "Gamepad, in the games",
        {
            "D-pad stick": "Move, choose",
            "A": "Confirm, pick",
            "B": "Undo; back, in a menu",
            "Y": "Redo",
            "X": "Hint",
            "Back": "Restart",
            "Start": "Menu, with everything that has no button of its own",
            "LB RB": "Turn a page",
        },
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


def indent_of(paragraph: Paragraph) -> int:
    if paragraph.term:
        return (TERM_COLUMNS + 1) * font.WIDTH
    return PICTURE_WIDTH if paragraph.picture else 0


def lay_out(page: Page) -> list[tuple[Paragraph, list[str], Rect]]:
    """Each paragraph with its lines and its place."""
    placed, y = [], BODY.y
    for paragraph in page.paragraphs:
        lines = font.wrap(paragraph.text, (BODY.w - indent_of(paragraph)) // font.WIDTH)
        height = max(len(lines) * LINE, 2 * font.HEIGHT if paragraph.picture else 0)
        placed.append((paragraph, lines, Rect(BODY.x, y, BODY.w, height)))
        y += height + (3 if paragraph.is_heading else PARAGRAPH_GAP)
    return placed


class Pages(Overlay):
    def __init__(self, back: Scene, pages: Sequence[Page]) -> None:
        super().__init__(back)
        self.pages = pages
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self.number = number % len(self.pages)
        self._placed = lay_out(self.pages[self.number])

    def update(self, input: Input) -> Scene:
        for action in input.actions:
            is_last = self.number == len(self.pages) - 1
            if action is Action.BACK or (action is Action.CONFIRM and is_last):
                return self.go_back()
            if action in (Action.RIGHT, Action.NEXT, Action.CONFIRM, Action.LEFT, Action.PREVIOUS):
                self.context.speaker.play("cursor")
                backwards = action in (Action.LEFT, Action.PREVIOUS)
                self._turn_to(self.number + (-1 if backwards else 1))
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        if len(self.pages) == 1:
            return (prompts.BACK,)
        earlier = Prompt(Action.LEFT, "Previous", "arrow_left")
        return earlier, Prompt(Action.RIGHT, "Next", "arrow_right"), prompts.BACK

    def draw(self) -> None:
        skin = self.skin
        self.back.draw_covered()
        skin.panel(PANEL)
        font.centre(self.pages[self.number].heading, HEADING.middle_x, HEADING.y, skin.heading)
        if len(self.pages) > 1:
            font.right(f"{self.number + 1}/{len(self.pages)}", HEADING.right, HEADING.y, skin.faint)
        for paragraph, lines, place in self._placed:
            if paragraph.picture:
                centre_sprite(paragraph.picture, place._replace(w=PICTURE_WIDTH - MARGIN))
            font.write(paragraph.term, place.x, place.y, skin.accent)
            top = place.y + (place.h - len(lines) * LINE + 1) // 2
            ink = skin.accent if paragraph.is_heading else skin.ink
            for number, line in enumerate(lines):
                font.write(line, place.x + indent_of(paragraph), top + number * LINE, ink)


def open_help(back: Scene, rules: Sequence[Page]) -> Scene:
    """The rules, and then the controls, starting with those of the device in use."""
    in_use = back.context.controls.device
    devices = sorted(Device, key=lambda device: device is not in_use)
    controls = [CONTROLS[device] for device in devices]
    if back.context.is_web:
        # There it would close the browser's tab.
        controls = [
            page._replace(paragraphs=tuple(p for p in page.paragraphs if p.term != "Ctrl+W"))
            for page in controls
        ]
    return Pages(back, [*rules, *controls])
