"""A level or its moves, as a code or as text on the clipboard."""

from functools import partial

from frix_collection.core.work import Work, finish
from frix_collection.faceblock.formats import PackError, moves_in
from frix_collection.faceblock.formats.level_codes import level_code, shortest_solution
from frix_collection.faceblock.formats.limits import RefusedError
from frix_collection.faceblock.formats.writer import write_board
from frix_collection.faceblock.rules.level import Level
from frix_collection.faceblock.rules.replay import MisfitError, line_of_play
from frix_collection.faceblock.solver.hints import LONGEST_KNOWN_SOLUTION
from frix_collection.faceblock.view.themes import Theme
from frix_collection.ui.scene import Choice, Context, Scene
from frix_collection.ui.widgets.dialog import Waiting, tell
from frix_collection.ui.widgets.share_screen import ShareScreen, SolvedCode

from .board import Board

MOST_SOLUTIONS_TRIED = 3


def copy_board(context: Context, level: Level) -> None:
    context.copy(f"{write_board(level)}\nTitle: {level.title}\n", "Board")


def share_level(back: Scene, level: Level, theme: Theme, moves: str = "", won: str = "") -> Scene:
    """`moves` are those made so far, and `won` is a win that set no record.

    The code has the look that the player sees.
    """
    context = back.context
    level = level._replace(theme=theme.name)
    stored = sorted(level.solutions, key=len)[:MOST_SOLUTIONS_TRIED]
    par = finish(shortest_solution(level, (s for s in stored if len(s) <= LONGEST_KNOWN_SOLUTION)))
    record = context.saved.records.level(level.key)
    best = min(filter(None, [won, record and record.fewest_moves]), key=len, default="")
    solved = SolvedCode(level_code(level, par, best), len(best)) if best else None
    copies = [Choice("Copy board", partial(copy_board, context, level))]
    if moves:
        copies.append(Choice("Copy moves", partial(context.copy, moves, "Moves")))
    return ShareScreen(back, level.title, level_code(level, par), copies, solved)


def replay_moves(back: Scene, board: Board, text: str) -> Scene:
    """Make the moves as one step, which undo takes back."""
    if board.attempt.is_timed:
        return tell(back, "Pasted moves", "They cannot be played against a clock.")
    waiting = Waiting(back, "Replaying…", _replaying(back, board, text))
    return waiting.job.result if waiting.job.advance() else waiting


def _replaying(back: Scene, board: Board, text: str) -> Work[Scene]:
    history = board.attempt.history
    try:
        made = yield from line_of_play(history.start, history.moves, moves_in(text))
    except (MisfitError, RefusedError, PackError) as error:
        back.context.speaker.play("refuse")
        return tell(back, "Pasted moves", f"They do not fit: {error}.")
    board.travel(partial(board.navigator.go_along, made, board.attempt.hinted), "redo")
    back.enter()
    return back
