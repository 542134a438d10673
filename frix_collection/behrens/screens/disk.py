"""Behrens' second disk: its patterns, and the questions that end each chapter."""

from collections.abc import Callable
from functools import partial
from typing import Any

from frix_collection.assets import LEVELS
from frix_collection.behrens.rules.game import Prediction
from frix_collection.behrens.rules.hidden import set_up
from frix_collection.desktop.disk import Disk, Stop
from frix_collection.desktop.rules.chapter import Chapter
from frix_collection.desktop.rules.puzzle import is_set
from frix_collection.desktop.screens.board_view import draw_still, fitted_cells
from frix_collection.desktop.screens.boards_page import DiskPlay, play_on_disk
from frix_collection.desktop.screens.play import Mode, Play
from frix_collection.ui import font
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import BLACK, ORANGE, WHITE
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.skin import draw_edge
from frix_collection.ui.widgets.dialog import Dialog

from . import workbench
from .buttons import ask_to_spoil, next_button, par_button
from .workbench import WORKBENCH

DISK = Disk(LEVELS / "behrens", set_up)

# From the window's corner.
BOARD = Rect(6, 18, 204, 160)
PANEL = Rect(214, 26, 92, 144)
COUNT, _, _, PAR, RULE, ONWARD = PANEL.grid(1, 6)
ANSWER = Rect(PANEL.x, PANEL.y + 14, PANEL.w, 64)
FOOT = Rect(4, 178, 304, 20)


def open_stop(page: Scene, stop: Stop, go_on: Callable[[], Scene]) -> Scene:
    chapter, board = stop
    if not board:
        return _ask(page, chapter, Prediction(chapter.questions), go_on)

    def advice(play: DiskPlay) -> str:
        if play.game.round.hinted:
            return "Hint used: no record"
        if chapter.mark in page.context.saved.records.marks:
            return chapter.rule
        if play.game.round.is_won:
            return "Another one is ready"
        return f"What does {chapter.title} do? Remove them all."

    def buttons(play: DiskPlay) -> list[Choice]:
        show = partial(_tell_rule, play, chapter, Choice("OK", lambda: play))
        return [
            par_button(play, board.par, PAR),
            Choice("Rule ?", partial(ask_to_spoil, play, show), play.window.part(RULE)),
            *([next_button(play, ONWARD)] if play.game.round.is_won else []),
        ]

    def paint(play: DiskPlay) -> None:
        _paint_window(play)
        workbench.draw_count("Moves", play.game.count, play.window.part(COUNT))

    mode = Mode(WORKBENCH, BOARD, paint, advice, buttons, lambda play: go_on())
    return play_on_disk(page, board, stop.heading, mode)


def _tell_rule(back: Scene, chapter: Chapter, answer: Choice) -> Scene:
    words = f"The piece that you pick goes.\n{chapter.rule}"
    return Dialog(back, f"{chapter.title}: the rule", [answer], words)


def _ask(page: Scene, chapter: Chapter, game: Prediction, go_on: Callable[[], Scene]) -> Scene:
    """The player changes the board as the pick would, and then sees what it does."""

    def onward(play: Play[Prediction]) -> Scene:
        if game.is_right is None:
            game.check()
            if not game.questions_left:
                page.context.saved.records.add_mark(chapter.mark)
            # As a new screen, so that a double click does not pass over the answer.
            return _ask(page, chapter, game, go_on)
        if game.questions_left:
            return _ask(page, chapter, Prediction(game.questions_left), go_on)
        return _tell_rule(play, chapter, Choice("Next", go_on))

    def buttons(play: Play[Prediction]) -> list[Choice]:
        button = next_button(play, ONWARD)
        return [button._replace(label="Check") if game.is_right is None else button]

    advice = {
        None: "If the piece with the ? is picked, what else will change? Mark it.",
        True: "Just as you marked.",
        False: "Not as you marked: each × is a slip.\nThis question comes again.",
    }
    number = len(chapter.questions) - len(game.questions) + 1
    mode = Mode(
        WORKBENCH,
        BOARD,
        paint=_paint_question,
        advice=lambda play: advice[game.is_right],
        buttons=buttons,
        go_on=onward,
        is_over=lambda play: game.is_right is not None,
        heading=f"{chapter.title}, question {number} of {len(chapter.questions)}",
        draw_over=_draw_marks,
    )
    return Play(page, mode, game)


def _paint_window(play: Play[Any]) -> None:
    WORKBENCH.draw_desktop("Workbench    Disk 2")
    workbench.draw_window(play.window.rect, play.mode.heading)
    for cell in play.cells.values():
        workbench.WELL.draw(cell)
    foot = play.window.part(FOOT)
    lines = font.wrap(play.mode.advice(play), foot.w // font.WIDTH)
    rects = foot.centred(foot.w, 10 * len(lines)).grid(1, len(lines))
    for line, rect in zip(lines, rects, strict=True):
        font.centre(line, rect.middle_x, rect.y, WHITE)


def _paint_question(play: Play[Prediction]) -> None:
    _paint_window(play)
    game, answer = play.game, play.window.part(ANSWER)
    puzzle, board, pick = game.questions[0]
    turned = 0 if game.is_right is None else puzzle.turned_by(board, pick)
    font.centre("After" if turned else "Before", answer.middle_x, answer.y - 12, WHITE)
    draw_still(WORKBENCH, puzzle, board ^ turned, answer)
    for place, cell in fitted_cells(WORKBENCH.sides, answer, puzzle.layout).items():
        if is_set(turned, place) and place != pick:
            draw_edge(cell._replace(w=cell.w - 1, h=cell.h - 1), WHITE, 1)


def _draw_marks(play: Play[Prediction]) -> None:
    game = play.game
    for place, cell in play.cells.items():
        if is_set(game.marked, place):
            draw_edge(cell.inset(3), BLACK, 4)
            draw_edge(cell.inset(4), ORANGE, 2)
        sign = "×" if is_set(game.mistakes, place) else ""
        sign = "?" if place == game.questions[0].pick else sign
        font.centre(sign, cell.middle_x, cell.middle_y - 3 * font.HEIGHT // 2, WHITE, BLACK, 3)
