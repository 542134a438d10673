"""The original Frix: as a program on its own desktop, or as an accessory over another screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from frix_collection.core.saved import Slot
from frix_collection.desktop.rules.puzzle import Board, Puzzle
from frix_collection.desktop.screens.atlas import Atlas
from frix_collection.desktop.screens.boards_page import BoardsPage
from frix_collection.desktop.screens.play import NEXT, Mode, Play
from frix_collection.frix.rules import flips
from frix_collection.frix.rules.flips import FIRST_GAME, LADDERS, MULTI, RULES, THREE, FrixGame
from frix_collection.ui.input import key_names
from frix_collection.ui.input.actions import Device
from frix_collection.ui.layout import FINGER, Rect
from frix_collection.ui.scene import Choice, Context, Overlay, Scene
from frix_collection.ui.widgets.dialog import cancel, tell
from frix_collection.ui.widgets.pages import open_help
from frix_collection.ui.widgets.share_screen import ShareScreen

from . import disk, drawing, gem
from .alerts import ask, win_alert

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
    return BoardsPage(play, ladders, disk.DISK, play.deal, disk.play_board, atlas, on_disk)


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
    buttons = [Choice("RESET", partial(_reset, play), play.window.part(drawing.RESET))]
    if _offer(play) and play.window.rect.right <= drawing.OFFER.x:
        buttons.append(Choice("First rung", partial(_go_on, play), drawing.OFFER))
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


def _paste(play: Frix, text: str) -> Scene | None:
    with suppress(ValueError):
        return play.deal(play.game.round.puzzle, flips.parse(text.strip()))
    return None


def _open_atlas(play: Frix, back: Scene, rule: Puzzle, board: Board) -> Scene:
    other = MULTI if rule is THREE else THREE
    title = f"ATLAS: RULE {rule.name.upper()}"

    def other_rule(atlas: Atlas) -> Choice:
        return Choice(other.name.title(), lambda: _open_atlas(play, back, other, atlas.board))

    return Atlas(back, gem.GEM, title, rule, board, partial(play.deal, rule), other_rule)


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
    round, mode = play.game.round, play.mode
    if mode.is_accessory:
        play.back.draw_covered()
        tip = HOW_TO_CLOSE[play.context.controls.device]
        play.skin.plate(key_names.filled_in(tip, play.bindings_in_use), *CLOSING_TIP)
    else:
        gem.draw_desktop(mode.shortcuts(play), play.pointed_at)
        drawing.draw_note(round.puzzle, _offer(play), play.place)
    best = play.context.saved.records.best(round.puzzle.name, round.start)
    drawing.draw_window(play.window, round, best, mode.advice(play))


PROGRAM = Mode(
    gem.GEM,
    drawing.BOARD,
    window=drawing.HOME,
    slot=SLOT,
    paint=_paint,
    advice=_advice,
    buttons=_buttons,
    menu=_menu,
    go_on=_go_on,
    shortcuts=_shortcuts,
    reset=_reset,
    alert=_alert,
    write=flips.write,
    paste=_paste,
)
ACCESSORY = PROGRAM._replace(is_accessory=True, shortcuts=lambda play: [])
