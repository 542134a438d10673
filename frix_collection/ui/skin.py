"""Panels and buttons, in the colours of whichever machine is on screen."""

from typing import NamedTuple

import pyxel

from . import font, sprites
from .layout import SCREEN, Rect
from .palette import (
    BLACK,
    BLUE,
    CYAN,
    GREY,
    NAVY,
    ORANGE,
    WALL,
    WALL_DARK,
    WALL_LIGHT,
    WHITE,
    YELLOW,
)

SLAB_HEIGHT = 14


class Skin(NamedTuple):
    paper: int
    ink: int
    faint: int
    """Ink for what matters less."""
    heading: int
    accent: int
    rim: int
    """The line round a panel."""
    edge: int
    """The line round a button."""
    button: int
    lit: int
    """The colour of the button under the cursor."""
    lit_ink: int

    def panel(self, rect: Rect) -> None:
        rounded(rect.moved(2, 2), BLACK)
        rounded(rect, BLACK)
        rounded(rect, self.rim, inset=1)
        rounded(rect, self.paper, inset=2)

    def fill(self, rect: Rect, colour: int) -> None:
        """With this machine's corners."""
        rounded(rect, colour)

    def plate(self, text: str, middle_x: int, y: int, ink: int | None = None) -> None:
        """One line of text on a panel of its own size."""
        width = font.width(text) + font.WIDTH + 2
        self.panel(Rect(middle_x - width // 2, y - 4, width, font.HEIGHT + 7))
        font.centre(text, middle_x, y, self.ink if ink is None else ink)

    def ribbon(self, text: str, y: int) -> None:
        """One line of text on a plain strip right across the screen."""
        pyxel.rect(SCREEN.x, y - 2, SCREEN.w, font.HEIGHT + 4, self.paper)
        font.centre(text, SCREEN.middle_x, y, self.ink)

    def blank_button(self, rect: Rect, lit: bool) -> int:
        """Draw a blank button, and give the ink to write on it with."""
        rounded(rect.moved(0, 1), BLACK, inset=1)
        rounded(rect, self.ink if lit else self.edge, inset=1)
        rounded(rect, self.lit if lit else self.button, inset=2)
        return self.lit_ink if lit else self.ink

    def labelled_button(self, rect: Rect, label: str, lit: bool) -> None:
        font.centre(label, rect.middle_x, text_y(rect), self.blank_button(rect, lit))

    def bar(self, rect: Rect) -> None:
        """What the prompts stand on."""
        pyxel.rect(*rect, self.paper)
        pyxel.rect(*rect.top(1), BLACK)

    def prompt(self, rect: Rect, label: str, label_x: int, lit: bool) -> int:
        """Draw a prompt but for its key, and give the ink for that."""
        ink = self.blank_button(rect.inset(0, 1), lit)
        font.write(label, label_x, text_y(rect), ink)
        return ink

    # A phone's lower screen

    def large_button(self, rect: Rect, is_on: bool) -> tuple[Rect, int]:
        """Draw a blank one, and give its face and the ink. This one is a block of the scenery."""
        face = rect.inset(1).top(rect.h - 5)
        rounded(rect, BLACK)
        rounded(rect, ORANGE if is_on else WALL_DARK, inset=1)
        rounded(face, WHITE if is_on else WALL_LIGHT)
        rounded(face.below(1), self.lit if is_on else WALL)
        rounded(face.below(1).inset(1), self.lit if is_on else WALL_DARK)
        pyxel.rect(*face.foot(1).moved(0, 1).inset(1, 0), ORANGE if is_on else BLACK)
        return face, self.lit_ink if is_on else self.ink

    def flat_button(self, rect: Rect, is_on: bool, edge: int, depth: int = 2) -> tuple[Rect, int]:
        """A large button as the three machines have it: square, with a hard shadow."""
        face = rect._replace(w=rect.w - 2, h=rect.h - depth)
        pyxel.rect(*face.moved(2, depth), BLACK)
        pyxel.rect(*face, self.lit if is_on else self.paper)
        pyxel.rectb(*face, edge)
        return face, self.lit_ink if is_on else self.ink

    def well(self, rect: Rect) -> int:
        """Draw a hollow for what is not a button, and give the ink."""
        rounded(rect, WALL_DARK)
        rounded(rect.top(rect.h - 1), BLACK)
        return self.ink

    def casing(self, tile: Rect) -> None:
        """Draw one tile of what lies behind the buttons."""
        pyxel.rect(*tile, NAVY)
        for corner in tile.grid(2, 2)[::3]:
            pyxel.pset(corner.x, corner.y, WALL_DARK)


class TextModeSkin(Skin):
    """As DOS programs looked: square corners, double lines, solid bars and hard shadows."""

    def panel(self, rect: Rect) -> None:
        pyxel.rect(*rect.moved(4, 4), BLACK)
        pyxel.rect(*rect, self.paper)
        for inset in 1, 3:
            pyxel.rectb(*rect.inset(inset), self.rim)

    def fill(self, rect: Rect, colour: int) -> None:
        pyxel.rect(*rect, colour)

    def plate(self, text: str, middle_x: int, y: int, ink: int | None = None) -> None:
        width = font.width(text) + font.WIDTH
        _slab(Rect(middle_x - width // 2, y - 2, width, font.HEIGHT + 4), self.paper)
        font.centre(text, middle_x, y, self.ink if ink is None else ink)

    def blank_button(self, rect: Rect, lit: bool) -> int:
        pyxel.rect(*rect.inset(1), self.lit if lit else self.button)
        pyxel.rectb(*rect.inset(1), self.ink if lit else self.edge)
        return self.lit_ink if lit else self.ink

    def labelled_button(self, rect: Rect, label: str, lit: bool) -> None:
        slab = rect.centred(rect.w - 6, min(rect.h - 4, SLAB_HEIGHT))
        _slab(slab, self.lit if lit else GREY)
        font.centre(label, slab.middle_x, text_y(slab), BLACK)
        has_room = slab.w >= font.width(label) + font.WIDTH
        if lit and has_room:
            y = slab.middle_y - 1
            for x, way in (slab.x, 1), (slab.right - 1, -1):
                pyxel.tri(x, y - 3, x, y + 3, x + 3 * way, y, BLACK)

    def bar(self, rect: Rect) -> None:
        pyxel.rect(*rect, NAVY)
        pyxel.rect(*rect.top(2), BLACK)
        pyxel.rect(*rect.top(1), self.paper)

    def prompt(self, rect: Rect, label: str, label_x: int, lit: bool) -> int:
        """A slab with a lit top and a hard shadow."""
        slab = Rect(rect.x + 1, rect.y + 3, rect.w - 3, rect.h - 6)
        pyxel.rect(*slab.moved(1, 2), BLACK)
        pyxel.rect(*slab, self.lit if lit else self.paper)
        pyxel.rect(*slab.top(1), self.ink if lit else self.rim)
        ink = self.lit_ink if lit else self.ink
        font.write(label, label_x, text_y(rect), ink)
        return ink

    def large_button(self, rect: Rect, is_on: bool) -> tuple[Rect, int]:
        return self.flat_button(rect, is_on, self.ink if is_on else self.rim, depth=3)

    def well(self, rect: Rect) -> int:
        pyxel.rect(*rect, BLACK)
        for inset in 0, 2:
            pyxel.rectb(*rect.inset(inset), self.paper)
        return self.faint

    def casing(self, tile: Rect) -> None:
        """The shaded block with which text mode filled a desktop."""
        pyxel.rect(*tile, NAVY)
        for cell in tile.grid(4, 4):
            pyxel.pset(cell.x, cell.y, self.paper)
            pyxel.pset(cell.middle_x, cell.middle_y, self.paper)


def _slab(rect: Rect, colour: int) -> None:
    pyxel.rect(*rect.moved(3, 3), BLACK)
    pyxel.rect(*rect, colour)


USUAL_SKIN = Skin(
    NAVY, WHITE, GREY, CYAN, YELLOW, rim=GREY, edge=BLUE, button=BLUE, lit=YELLOW, lit_ink=BLACK
)
DOS_SKIN = TextModeSkin(
    BLUE, WHITE, GREY, YELLOW, YELLOW, rim=CYAN, edge=GREY, button=BLUE, lit=CYAN, lit_ink=BLACK
)


def rounded(rect: Rect, colour: int, inset: int = 0) -> None:
    x, y, w, h = rect.x + inset, rect.y + inset, rect.w - 2 * inset, rect.h - 2 * inset
    pyxel.rect(x + 1, y, w - 2, h, colour)
    pyxel.rect(x, y + 1, 1, h - 2, colour)
    pyxel.rect(x + w - 1, y + 1, 1, h - 2, colour)


def draw_edge(rect: Rect, colour: int, thickness: int) -> None:
    for inset in range(thickness):
        pyxel.rectb(*rect.inset(inset), colour)


def outline(rect: Rect) -> None:
    """Draw a white and black frame, which shows on any background."""
    for inset, colour in (-2, BLACK), (-1, WHITE), (0, WHITE):
        pyxel.rectb(*rect.inset(inset), colour)


def draw_progress_bar(rect: Rect, done: int, total: int, colour: int, track: int) -> None:
    """What is left to do is a thin line. The first step always shows."""
    pyxel.rect(*rect.foot(1), track)
    if done:
        pyxel.rect(*rect._replace(w=max(1, rect.w * min(done, total) // total)), colour)


def text_y(rect: Rect) -> int:
    """Where a line of text starts to sit in the middle of `rect`."""
    return rect.middle_y - font.HEIGHT // 2


def centre_sprite(name: str, rect: Rect, scale: int = 1) -> None:
    place = rect.centred(*sprites.size(name))
    sprites.draw(name, place.x, place.y, scale)


def draw_icon(name: str, rect: Rect, ink: int, scale: int = 1) -> None:
    """The plain icons are drawn in white, which a pale button would swallow."""
    pyxel.pal(WHITE, ink if name.startswith(("icon_", "arrow_")) else WHITE)
    centre_sprite(name, rect, scale)
    pyxel.pal()


def with_icon(icon: str, text: str, x: int, y: int, colour: int) -> int:
    """Write `text` after a small icon, and give the place where it ends."""
    width, height = sprites.size(icon)
    sprites.draw(icon, x, y + (font.HEIGHT - height) // 2)
    font.write(text, x + width + 2, y, colour)
    return x + width + 2 + len(text) * font.WIDTH
