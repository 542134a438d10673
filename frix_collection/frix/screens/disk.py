"""A board of Frix's second disk, in a window that fills the screen."""

from collections.abc import Callable
from functools import partial

import pyxel

from frix_collection.assets import LEVELS
from frix_collection.desktop.disk import Disk, Stop
from frix_collection.desktop.rules.chapter import DiskBoard
from frix_collection.desktop.screens.board_view import draw_still
from frix_collection.desktop.screens.boards_page import DiskPlay, play_on_disk
from frix_collection.desktop.screens.play import NEXT, Mode
from frix_collection.frix.rules.bricks import set_up
from frix_collection.ui import font
from frix_collection.ui.layout import LINE, Rect
from frix_collection.ui.palette import BLACK, BLUE, NAVY, YELLOW
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.skin import centre_sprite, rounded

from . import gem
from .alerts import congratulations, verdict_icon

DISK = Disk(LEVELS / "frix", set_up)

# From the window's corner.
BOARD = Rect(1, 18, 188, 180)
GOAL = Rect(191, 22, 50, 50)
GOAL_LABEL = Rect(245, 24, 8 * font.WIDTH, LINE)
FIGURES = Rect(245, 39, 8 * font.WIDTH, 3 * LINE)
WORDS = Rect(195, 82, 14 * font.WIDTH, 8 * LINE)
VERDICT = Rect(WORDS.x, 132, WORDS.w, 34)
ONWARD = Rect(WORDS.x, 170, WORDS.w, 24)


def play_board(page: Scene, stop: Stop, go_on: Callable[[], Scene]) -> Scene:
    chapter, board = stop
    assert board, "Frix's chapters ask no questions."

    def advice(play: DiskPlay) -> str:
        if play.game.round.is_won:
            return "\n".join(congratulations(play.game.round))
        return board.thought if play.shows_thought else chapter.rule

    def buttons(play: DiskPlay) -> list[Choice]:
        onward = Choice(NEXT.label, go_on, play.window.part(ONWARD), NEXT.icon)
        return [onward] if play.game.round.is_won else []

    paint = partial(_paint, board, stop.heading)
    mode = Mode(gem.GEM, BOARD, paint, advice, buttons, lambda play: go_on())
    return play_on_disk(page, board, board.title or stop.heading, mode)


def _paint(board: DiskBoard, where: str, play: DiskPlay) -> None:
    round, part, puzzle = play.game.round, play.window.part, board.puzzle
    gem.GEM.draw_desktop(f"Disk 2: {where}, hint used" if round.hinted else f"Disk 2: {where}")
    gem.draw_window(play.window.rect, board.title.upper())
    pyxel.rect(*play.window.board.inset(0, -1), NAVY)
    for place, cell in play.cells.items():
        if puzzle.face(puzzle.goal, place):
            rounded(cell, YELLOW)
    draw_still(gem.GEM, puzzle, puzzle.goal, part(GOAL))
    best = play.context.saved.records.best(puzzle.name, board.start)
    count = f"Moves {round.count}" if round.count < 100 else f"{round.count:,}"
    font.write("←Goal", *part(GOAL_LABEL)[:2], BLUE)
    font.write_lines([count, f"Par {board.par}", f"Best {best or '-'}"], *part(FIGURES)[:2], BLACK)
    words = part(WORDS)
    pyxel.rect(*words.top(1).moved(0, -6), BLACK)
    ink = BLUE if play.shows_thought and not round.is_won else BLACK
    font.write_lines(font.wrap(play.mode.advice(play), words.w // font.WIDTH), *words[:2], ink)
    if round.is_won:
        centre_sprite(verdict_icon(round), part(VERDICT))
