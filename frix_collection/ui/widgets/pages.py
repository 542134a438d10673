"""Pages of text and pictures to turn through, such as the help."""

import tomllib
from collections.abc import Sequence
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from frix_collection.assets import HELP
from frix_collection.ui import font
from frix_collection.ui.input import bindings, key_names
from frix_collection.ui.input.actions import PAGE_STEP_OF, Action, Device, Input
from frix_collection.ui.input.keymap import Keymap
from frix_collection.ui.layout import LINE, MARGIN, PAGE, Rect
from frix_collection.ui.scene import Overlay, Scene
from frix_collection.ui.skin import centre_sprite

from . import prompts
from .prompts import Prompt

PANEL = PAGE.inset(4)
HEADING = PANEL.inset(MARGIN).top(16)
BODY = PANEL.inset(MARGIN).below(HEADING.h)
PICTURE_WIDTH = 24
PARAGRAPH_GAP = 5
TERM_COLUMNS = 12
HEADING_COLUMNS = 24
MOST_PAGES = 20


class Paragraph(NamedTuple):
    text: str
    picture: str = ""
    """A sprite to stand on its left."""
    term: str = ""
    """A word to stand on its left instead, as in a table."""
    is_heading: bool = False


class Page(NamedTuple):
    heading: str
    paragraphs: tuple[Paragraph, ...]
    bindings: str = ""
    """The name of those whose buttons it speaks of, as `key_names.filled_in` describes."""

    def with_names(self, keymap: Keymap) -> "Page":
        if not self.bindings:
            return self
        fill = partial(key_names.filled_in, bindings=keymap.apply(getattr(bindings, self.bindings)))
        paragraphs = (
            each._replace(text=fill(each.text), term=font.clip(fill(each.term), TERM_COLUMNS))
            for each in self.paragraphs
        )
        return Page(self.heading, tuple(paragraphs))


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
    turns_pages = True

    def __init__(self, back: Scene, pages: Sequence[Page]) -> None:
        super().__init__(back)
        self.pages = pages
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self.number = number % len(self.pages)
        self._placed = lay_out(self.pages[self.number].with_names(self.context.keymap))

    def respond(self, input: Input) -> Scene:
        for action in input.actions:
            if action is Action.CONFIRM and self.number == len(self.pages) - 1:
                return self.go_back()
            if action in PAGE_STEP_OF:
                self.context.speaker.play("cursor")
                self._turn_to(self.number + PAGE_STEP_OF[action])
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        if len(self.pages) == 1:
            return (prompts.BACK,)
        earlier = Prompt(Action.LEFT, "Previous", "arrow_left")
        return earlier, Prompt(Action.RIGHT, "Next", "arrow_right"), prompts.BACK

    def draw(self) -> None:
        skin = self.skin
        self.draw_panel(PANEL, self.pages[self.number].heading)
        if len(self.pages) > 1:
            font.right(f"{self.number + 1}/{len(self.pages)}", HEADING.right, HEADING.y, skin.faint)
        for paragraph, lines, place in self._placed:
            if paragraph.picture:
                centre_sprite(paragraph.picture, place._replace(w=PICTURE_WIDTH - MARGIN))
            font.write(paragraph.term, place.x, place.y, skin.accent)
            top = place.y + (place.h - len(lines) * LINE + 1) // 2
            ink = skin.accent if paragraph.is_heading else skin.ink
            font.write_lines(lines, place.x + indent_of(paragraph), top, ink)


def read_text(back: Scene, heading: str, text: str) -> Scene:
    """Any text, such as an author's comment, as pages to turn through."""
    columns, rows = BODY.w // font.WIDTH, BODY.h // LINE
    lines = font.wrap(text[: MOST_PAGES * rows * columns], columns)
    parts = ("\n".join(lines[first : first + rows]) for first in range(0, len(lines), rows))
    title = font.clip(heading, HEADING_COLUMNS)
    return Pages(back, [Page(title, (Paragraph(part),)) for part in parts])


@cache
def help_topics() -> dict[str, list[Page]]:
    topics = tomllib.loads(HELP.read_text("utf-8"))
    for page in chain(*topics.values()):
        page["paragraphs"] = tuple(Paragraph(**each) for each in page["paragraphs"])
    return {topic: [Page(**page) for page in pages] for topic, pages in topics.items()}


def open_help(back: Scene, *topics: str) -> Scene:
    """The topic "controls" stands for those of the device in use."""
    controls = {
        Device.KEYBOARD: ["keyboard"],
        Device.GAMEPAD: ["gamepad"],
        Device.POINTER: ["touch"] if back.context.host.has_touch_screen else ["mouse", "keyboard"],
    }[back.context.controls.device]
    names = chain(*(controls if topic == "controls" else [topic] for topic in topics))
    return Pages(back, [page for name in names for page in help_topics()[name]])
