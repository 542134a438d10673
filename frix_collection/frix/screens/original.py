"""The original Frix: as a program on its own desktop, or as an accessory over another screen."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import pyxel

from frix_collection.core.saved import Slot
from frix_collection.desktop.rules.puzzle import Board, Puzzle
from frix_collection.desktop.screens.atlas import Atlas
from frix_collection.desktop.screens.board_view import cells_of, draw_dots, draw_still
from frix_collection.desktop.screens.boards_page import BoardsPage
from frix_collection.desktop.screens.play import NEXT, Mode, Play
from frix_collection.frix.rules import flips
from frix_collection.frix.rules.flips import FIRST_GAME, LADDERS, MULTI, RULES, THREE, FrixGame
from frix_collection.ui import font
from frix_collection.ui.input import key_names
from frix_collection.ui.input.actions import Device
from frix_collection.ui.layout import FINGER, Rect
from frix_collection.ui.palette import BLACK, BLUE, GREY, RED, WHITE
from frix_collection.ui.scene import Choice, Context, Overlay, Scene
from frix_collection.ui.skin import draw_edge, text_y
from frix_collection.ui.widgets.dialog import cancel, tell
from frix_collection.ui.widgets.pages import open_help
from frix_collection.ui.widgets.share_screen import ShareScreen

from . import disk, gem
from .alerts import ask, win_alert

HOME = Rect(4, 16, 136, 192)
# From the window's corner.
INFO = Rect(0, 18, HOME.w, 21)
RESET = Rect(3, 18, 52, 20)
BOARD = Rect(8, 38, 120, 120)
GOAL = Rect(6, 163, 24, 24)
FIGURES = Rect(35, 160, 96, 30).grid(1, 3)

NOTE = Rect(146, 20, 120, 184)
NOTE_TEXT = NOTE.inset(8)
NOTE_GOAL = "Leave one bell, in the centre, and checkmarks all round."
OFFER = Rect(NOTE_TEXT.x, NOTE.y + 43, NOTE_TEXT.w, 22)
NOTE_RULE = "Each brick flips these:"
NOTE_RULE_Y = NOTE.y + 71
NOTE_MAPS = Rect(NOTE.middle_x - 42, NOTE.bottom - 89, 84, 84)


Frix = Play[FrixGame]

SLOT = Slot("frix", flips.SavedFrix)
HOW_TO_CLOSE = {
    Device.KEYBOARD: "{ACCESSORY} closes Frix",
    Device.GAMEPAD: "Menu: Close window",
    Device.POINTER: "× closes Frix",
}
CLOSING_TIP = 230, 196
MENU_BAR = Rect(4, 0, 168, FINGER).share([32, 56, 32])
ICONS = [Rect(268, y, 52, 44) for y in (24, 88, 152)]
LONG_STRUGGLE = 30
"""In moves."""


def open_frix(back: Scene, is_accessory: bool = False) -> Frix:
    return Play(back, ACCESSORY if is_accessory else PROGRAM, back.context.shared(_the_game))


def call_up(over: Scene) -> Scene:
    """Frix as a desk accessory, unless it is already there."""
    return over if _lowest_window(over) else open_frix(over, is_accessory=True)


def under_accessory(scene: Scene) -> Scene | None:
    """What the accessory interrupted, if the scene is the accessory or was opened from it."""
    lowest = _lowest_window(scene)
    return lowest.back if lowest and lowest.mode.is_accessory else None


def _lowest_window(scene: Scene) -> Play[Any] | None:
    """The window of Frix that the scene is, or that it was opened from."""
    while isinstance(scene, Overlay):
        scene = scene.back
    if not (isinstance(scene, Play) and scene.is_frix):
        return None
    is_on_disk = isinstance(scene.back, BoardsPage) and not scene.mode.is_accessory
    return _lowest_window(scene.back) if is_on_disk else scene


def _the_game(context: Context) -> FrixGame:
    """The program and the accessory play one game."""
    return FrixGame(SLOT.recall(context.saved))


def open_boards(play: Frix, on_disk: bool | None = None) -> BoardsPage:
    ladders, atlas = [*LADDERS.values()], partial(_open_atlas, play)
    return BoardsPage(play, ladders, disk.DISK, disk.play_board, atlas, on_disk)


def _is_new(play: Frix) -> bool:
    """Whether the player has yet to solve a board of a ladder, and is not on one now."""
    records, game = play.context.saved.records, play.game
    has_won = any(any(ladder.medals(records).values()) for ladder in LADDERS.values())
    return not has_won and game.pattern not in LADDERS[game.round.puzzle].boards


def _offer(play: Frix) -> str:
    """What the note says to a new player who has won, or who has struggled for long."""
    round = play.game.round
    is_due = round.is_free or round.history.done >= LONG_STRUGGLE
    if not is_due or play.mode is not PROGRAM or not _is_new(play):
        return ""
    return f"{'More' if round.is_free else 'Stuck'}? The ladder starts gently."


def _buttons(play: Frix) -> list[Choice]:
    buttons = [Choice("RESET", partial(_reset, play), play.window.part(RESET))]
    if _offer(play) and play.window.rect.right <= OFFER.x:
        buttons.append(Choice("First rung", partial(_go_on, play), OFFER))
    return buttons


def menu_bar(play: Frix) -> list[Choice]:
    shell = play.context.shell
    words: dict[str, Callable[[], Scene]] = {
        "Desk": partial(tell, play, "Flipping Bricks", "By Carl J. Hafner, for the Atari ST."),
        "Options": partial(shell.open_options, play),
        "Help": partial(open_help, play, "frix", "controls"),
    }
    return [
        Choice(word, choose, place, has_large_button=False)
        for (word, choose), place in zip(words.items(), MENU_BAR, strict=True)
    ]


def _shortcuts(play: Frix) -> list[Choice]:
    rule, board = play.game.round.puzzle, play.game.pattern
    return [
        *menu_bar(play),
        Choice("LADDER", partial(open_boards, play, False), ICONS[0], "gem_ladder"),
        Choice("DISK 2", partial(open_boards, play, True), ICONS[1], "gem_floppy"),
        Choice("ATLAS", partial(_open_atlas, play, play, rule, board), ICONS[2], "gem_disk"),
    ]


def _menu(play: Frix) -> list[Choice]:
    return [Choice("Boards", partial(open_boards, play)), Choice("Share", partial(_share, play))]


def _share(play: Frix) -> Scene:
    rule, board = play.game.round.puzzle, play.game.pattern
    title, code = f"Frix {flips.write(board)}, rule {rule.name}", flips.board_code(rule, board)
    return ShareScreen(play, title, code, [Choice("Copy board", play.copy)])


def _open_atlas(play: Frix, back: Scene, rule: Puzzle, board: Board) -> Scene:
    def other_rule(atlas: Atlas) -> Choice:
        other = MULTI if rule is THREE else THREE
        return Choice(other.name.title(), lambda: _open_atlas(play, back, other, atlas.board))

    return Atlas(back, play, f"ATLAS: RULE {rule.name.upper()}", rule, board, other_rule)


def _go_on(play: Frix) -> Scene:
    return open_boards(play).climb()


def _reset(play: Frix) -> Scene:
    def ask_for_rule(board: Board) -> Scene:
        rules = [Choice(name.title(), partial(play.deal, RULES[name], board)) for name in RULES]
        lines = ["Which rule?", "Three flips 3,", "Multi flips", "up to 5."]
        return ask(play, lines, rules, [*RULES].index(play.game.round.puzzle.name))

    choices = [
        Choice("First", partial(ask_for_rule, FIRST_GAME)),
        Choice("Random", partial(ask_for_rule, THREE.random_board(Random()))),
        cancel(play),
    ]
    return ask(play, ["Deal the first", "game, or a", "random one?"], choices)


def _alert(play: Frix) -> Scene | None:
    def play_freely() -> Scene:
        play.game.play_freely()
        return play

    def go_on() -> Scene:
        play_freely()
        return _go_on(play)

    round = play.game.round
    if not round.is_won:
        return None
    is_climbing = round.start in LADDERS[round.puzzle].boards
    onward = Choice("Ladder" if _is_new(play) else NEXT.label, go_on)
    return win_alert(play, play_freely, onward, is_climbing)


def _advice(play: Frix) -> str:
    round = play.game.round
    if play.game.has_just_left_a_game:
        return "Undo returns\nto last game"
    if round.is_free:
        return "Free play"
    if round.hinted:
        return "Hint used"
    ladder = LADDERS[round.puzzle]
    rung = ladder.rung_of(round.start)
    return f"Rung {rung} of {len(ladder.rungs)}" if rung else f"No. {round.start}"


def _paint(play: Frix) -> None:
    if play.mode.is_accessory:
        play.back.draw_covered()
        tip = HOW_TO_CLOSE[play.context.controls.device]
        play.skin.plate(key_names.filled_in(tip, play.bindings_in_use), *CLOSING_TIP)
    else:
        gem.draw_desktop(play.mode.shortcuts(play), play.pointed_at)
        _paint_note(play)
    _paint_window(play)


def _paint_window(play: Frix) -> None:
    window, round = play.window, play.game.round
    best = play.context.saved.records.best(round.puzzle.name, round.start)
    gem.draw_window(window.rect, "FRIX")
    info = window.part(INFO)
    pyxel.rect(*info.foot(1), BLACK)
    count = f"Moves {round.count}" if round.count < 1000 else f"{round.count:,}"
    font.right(count, info.right - 5, text_y(info), BLACK)
    draw_still(gem.GEM, round.puzzle, round.puzzle.goal, window.part(GOAL))
    rule = round.puzzle.name.title()
    lines = [f"{rule}, par {round.par}", f"Best {best or '-'}"]
    lines = [rule, "RESET deals"] if round.is_free else lines
    # A remark of two lines takes the place of the second figure.
    remarks = play.mode.advice(play).splitlines()
    lines = lines[: len(FIGURES) - len(remarks)] + remarks
    for line, rect in zip(lines, FIGURES, strict=True):
        font.write(line, *window.part(rect)[:2], BLUE if line in remarks else BLACK)


def _paint_note(play: Frix) -> None:
    """An offer takes the place of the goal."""
    gem.NOTE.draw(NOTE)
    for text, top in (_offer(play) or NOTE_GOAL, NOTE_TEXT.y), (NOTE_RULE, NOTE_RULE_Y):
        font.write_lines(font.wrap(text, NOTE_TEXT.w // font.WIDTH), NOTE_TEXT.x, top, BLACK)
    for place, cell in cells_of(NOTE_MAPS).items():
        diagram = cell.centred(21, 21)
        draw_dots(play.game.round.puzzle.reach(0, place), (GREY, BLACK), diagram)
        picked = cells_of(diagram)[place]
        pyxel.rect(picked.x + 1, picked.y + 1, picked.w - 3, picked.h - 3, RED)
        pyxel.rect(picked.x + 2, picked.y + 2, picked.w - 5, picked.h - 5, WHITE)
        if place == play.place:
            draw_edge(cell.inset(1), BLACK, 1)


PROGRAM = Mode(
    gem.GEM,
    BOARD,
    window=HOME,
    slot=SLOT,
    paint=_paint,
    advice=_advice,
    buttons=_buttons,
    menu=_menu,
    go_on=_go_on,
    shortcuts=_shortcuts,
    reset=_reset,
    alert=_alert,
    notation=flips.NOTATION,
)
ACCESSORY = PROGRAM._replace(is_accessory=True, shortcuts=lambda play: [])
