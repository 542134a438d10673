"""A paged list of cards, each a board's picture with words beside it: packs, or drafts."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pyxel

from frix_collection.faceblock.view.backdrops import draw_backdrop
from frix_collection.faceblock.view.themes import CALM
from frix_collection.faceblock.view.thumbnail import draw_thumbnail
from frix_collection.ui import font
from frix_collection.ui.input.actions import Input
from frix_collection.ui.layout import LINE, MARGIN, PAGE, Rect
from frix_collection.ui.palette import BLACK, BLUE, CYAN, GREEN, GREY, NAVY
from frix_collection.ui.scene import Choice, InnerScene, Scene
from frix_collection.ui.skin import DOS_SKIN, centre_sprite
from frix_collection.ui.snapshot import Still
from frix_collection.ui.widgets.grid import HEADER, Grid

ROWS = Rect(4, HEADER.bottom + 1, 312, 175).grid(1, 5)
SLIDER = PAGE.foot(16).inset(MARGIN, 0)
MENU_WIDTH, PICTURE_WIDTH, PADDING = 28, 34, 4
CARD_SKIN = DOS_SKIN._replace(button=NAVY)


class Card(NamedTuple):
    title: str
    about: str = ""
    note: str = ""
    board: tuple[str, ...] = ()
    icon: str = ""
    """Stands where there is no board."""
    progress: float | None = None


class CardList(InnerScene):
    skin, palette, tune = DOS_SKIN, CALM.palette, "faceblock"
    turns_pages = True

    def __init__(
        self,
        back: Scene,
        heading: str,
        tally: str,
        cards: Sequence[Card],
        choose: Callable[[int], Scene],
    ) -> None:
        """`tally` says how many there are. `choose` takes the index of a card."""
        super().__init__(back)
        self.heading, self.tally, self.cards = heading, tally, [*cards]
        self.grid = Grid(
            self.context,
            ROWS,
            len(cards),
            lambda index: Choice(self.label(self.cards[index]), partial(choose, index)),
            slider=SLIDER,
            others=self.menu_buttons,
        )
        self._page = Still(self.paint_page)

    def label(self, card: Card) -> str:
        return ", ".join(filter(None, (card.title, card.about, card.note)))

    def menu_buttons(self) -> list[Choice]:
        """None, or one for each card on the page."""
        return []

    def choices(self) -> Sequence[Choice]:
        return self.grid.choices

    def respond(self, input: Input) -> Scene | None:
        return self.grid.update(input)

    def drags_from(self, x: int, y: int) -> bool:
        return SLIDER.holds(x, y)

    def draw_covered(self) -> None:
        shown = [self.cards[index] for index in self.grid.places()]
        self._page.draw(self.tally, shown, self.context.saved.options.high_contrast)

    def draw(self) -> None:
        self.draw_covered()
        self._draw_card(self.grid.index, lit=True)

    def paint_page(self) -> None:
        grid = self.grid
        draw_backdrop(CALM)
        page = f", page {grid.page + 1} of {grid.pages}" if grid.pages > 1 else ""
        grid.draw_heading(self.skin, self.heading, self.tally + page)
        for index in grid.places():
            self._draw_card(index, lit=False)
        for button in self.menu_buttons():
            CARD_SKIN.blank_button(button.place, lit=False)
            centre_sprite(button.icon, button.place)

    def _draw_card(self, index: int, lit: bool) -> None:
        card, row = self.cards[index], self.grid.places()[index]
        if self.menu_buttons():
            row = row._replace(w=row.w - MENU_WIDTH)
        ink, inside = CARD_SKIN.blank_button(row, lit), row.inset(PADDING)
        pyxel.rect(*(picture := inside._replace(w=PICTURE_WIDTH)), BLACK)
        if card.board:
            draw_thumbnail(card.board, *picture.inset(1))
        elif card.icon:
            centre_sprite(card.icon, picture)
        left = picture.right + PADDING
        words = Rect(left, inside.y + 1, inside.right - left - 1, inside.h - 1)
        columns = words.w // font.WIDTH
        font.write(font.clip(card.title, columns - len(card.note) - 1), left, words.y, ink)
        font.write(font.clip(card.about, columns), left, words.y + LINE - 1, BLUE if lit else GREY)
        font.right(card.note, words.right, words.y, ink if lit else CYAN)
        if card.progress is not None:
            pyxel.rect(*(bar := words.foot(PADDING)), BLACK)
        if card.progress:
            pyxel.rect(*bar._replace(w=max(PADDING, int(bar.w * card.progress))), GREEN)


def menu_button(row: Rect) -> Rect:
    return row._replace(x=row.right - MENU_WIDTH, w=MENU_WIDTH)
