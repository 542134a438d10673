"""How the library draws a pack."""

from pathlib import PurePath

from frix_collection.core.file_names import split
from frix_collection.faceblock.view.thumbnail import draw_thumbnail
from frix_collection.ui import font
from frix_collection.ui.layout import LINE, MARGIN, Rect
from frix_collection.ui.palette import BLACK, BLUE, CYAN, GREEN, GREY, NAVY
from frix_collection.ui.skin import USUAL_SKIN, centre_sprite, rounded

from .catalogue import Summary

MENU_WIDTH = 28
PICTURE_WIDTH = 34
PADDING = 4
BAR_HEIGHT = 3


def shown_name(name: str) -> str:
    return split(PurePath(name).name)[0]


def menu_button(row: Rect) -> Rect:
    return row._replace(x=row.right - MENU_WIDTH, w=MENU_WIDTH)


def draw_row(row: Rect, name: str, summary: Summary | None, lit: bool) -> None:
    """There is no summary until the pack has been read."""
    skin, card = USUAL_SKIN._replace(button=NAVY), row._replace(w=row.w - MENU_WIDTH)
    ink = skin.blank_button(card, lit)
    skin.blank_button(menu_button(row), lit=False)
    centre_sprite("icon_menu", menu_button(row))
    inside = card.inset(PADDING)
    picture = inside._replace(w=PICTURE_WIDTH)
    rounded(picture, BLACK)
    left = picture.right + PADDING
    words = Rect(left, inside.y + 1, inside.right - left - 1, inside.h - 1)
    count = f"{summary.solved} of {summary.total}" if summary and summary.total else ""
    columns = words.w // font.WIDTH
    font.write(font.clip(shown_name(name), columns - len(count) - 1), words.x, words.y, ink)
    if summary is None:
        return
    about = font.clip(summary.about, columns)
    font.write(about, words.x, words.y + LINE - 1, BLUE if lit else GREY)
    if not summary.total:
        centre_sprite("warning", picture)
        return
    draw_thumbnail(summary.rows, *picture.inset(1))
    font.right(count, words.right, words.y, ink if lit else CYAN)
    bar = words.foot(BAR_HEIGHT + 1)
    rounded(bar, BLACK)
    if summary.solved:
        filled = max(MARGIN // 2, bar.w * summary.solved // summary.total)
        rounded(bar._replace(w=filled), GREEN)
