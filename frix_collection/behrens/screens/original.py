"""The original Behrens' Puzzle. Nothing here ever says that the player has won."""

from functools import partial
from string import digits

from frix_collection.behrens.rules import lifts
from frix_collection.behrens.rules.game import BehrensGame, SavedBehrens
from frix_collection.behrens.rules.lifts import BEHRENS, EMPTY, LADDER
from frix_collection.core.saved import Slot
from frix_collection.desktop.rules.puzzle import BOARDS, Board, Puzzle, is_set
from frix_collection.desktop.screens.atlas import Atlas
from frix_collection.desktop.screens.boards_page import BoardsPage
from frix_collection.desktop.screens.play import Mode, Play
from frix_collection.ui import font
from frix_collection.ui.input import key_names
from frix_collection.ui.input.actions import Action, Device
from frix_collection.ui.layout import Rect
from frix_collection.ui.palette import WHITE
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.skin import text_y
from frix_collection.ui.widgets.share_screen import ShareScreen
from frix_collection.ui.widgets.text_entry import Field, TextEntry

from . import disk, workbench
from .buttons import ask_to_spoil, next_button, par_button
from .challenge import ask_to_end, ask_to_end_turn, offer_challenge
from .rules_page import RulesPage
from .workbench import WORKBENCH

Behrens = Play[BehrensGame]

SLOT = Slot("behrens", SavedBehrens)
NUMBER = Field("Pattern number", 3, digits)
LONGEST_NAME_IN_ADVICE = 5

HOME = Rect(8, 16, 248, 192)
# From the window's corner.
BOARD = Rect(8, 22, 144, 144)
UPPER, LOWER, _, _, PAR, PATTERN = Rect(156, 22, 86, 144).grid(1, 6)
COUNT = Rect(156, 77, 86, 12)
FOOT = Rect(0, 168, HOME.w, 22)

ICONS = [Rect(260, y, 58, 44) for y in (22, 70, 118, 166)]


def open_behrens(back: Scene) -> Behrens:
    return Play(back, PROGRAM, BehrensGame(SLOT.recall(back.context.saved)))


def offer(play: Behrens, pattern: Board) -> Scene:
    """Deal a pattern, asking first if that ends a challenge."""
    deal = partial(play.deal, BEHRENS, pattern)
    return ask_to_end(play, deal) if play.game.player else deal()


def _is_cleared(play: Behrens) -> bool:
    return play.game.round.board == EMPTY and not play.game.is_setting_up


def _offers_next(play: Behrens) -> bool:
    return _is_cleared(play) and not play.game.player


def _buttons(play: Behrens) -> list[Choice]:
    game, part = play.game, play.window.part
    if game.player:
        return [Choice("Done", partial(ask_to_end_turn, play), part(LOWER))]
    number = Choice(f"No. {game.pattern}", partial(_ask_for_number, play, play), part(PATTERN))
    return [
        Choice("Set Up", game.set_up, part(UPPER), is_on=game.is_setting_up),
        Choice("Play", game.play, part(LOWER), is_on=not game.is_setting_up),
        par_button(play, BEHRENS.par[game.pattern], PAR),
        next_button(play, PATTERN) if _offers_next(play) else number,
    ]


def open_boards(play: Behrens, on_disk: bool | None = None) -> BoardsPage:
    def open_atlas(back: Scene, rule: Puzzle, pattern: Board) -> Scene:
        return Atlas(back, play, "Atlas", rule, pattern, number)

    def number(atlas: Scene) -> Choice:
        return Choice("No.", partial(_ask_for_number, play, atlas))

    return BoardsPage(play, [LADDER], disk.DISK, disk.open_stop, open_atlas, on_disk)


def rules_icon(play: Behrens) -> Choice:
    ask = partial(ask_to_spoil, play, partial(RulesPage, play))
    return Choice("Rules", ask, ICONS[3], "workbench_drawer")


def show_the_rules(play: Behrens) -> Choice:
    return Choice("Show the rules", partial(RulesPage, play))


def _shortcuts(play: Behrens) -> list[Choice]:
    if play.game.player:
        end = partial(offer, play, play.game.pattern)
        return [Choice("End it", end, ICONS[0], "workbench_trash"), rules_icon(play)]
    return [
        Choice("Ladder", partial(open_boards, play, False), ICONS[0], "workbench_ladder"),
        Choice("Disk 2", partial(open_boards, play, True), ICONS[1], "workbench_disk"),
        Choice("Friend", partial(offer_challenge, play), ICONS[2], "workbench_friends"),
        rules_icon(play),
    ]


def _menu(play: Behrens) -> list[Choice]:
    pattern = play.game.pattern
    if play.game.player:
        return [Choice("End challenge", partial(offer, play, pattern)), show_the_rules(play)]
    title, copies = f"{WORKBENCH.title} No. {pattern}", [Choice("Copy board", play.copy)]
    return [
        Choice("Patterns", partial(open_boards, play)),
        Choice("Challenge a friend", partial(offer_challenge, play)),
        Choice("Share", partial(ShareScreen, play, title, lifts.pattern_code(pattern), copies)),
        show_the_rules(play),
    ]


def _ask_for_number(play: Behrens, back: Scene) -> Scene:
    def accept(text: str) -> Scene | str:
        if text and int(text) in BOARDS:
            return play.deal(BEHRENS, int(text))
        return f"No such pattern. Try {BOARDS[0]} to {BOARDS[-1]}"

    return TextEntry(back, NUMBER, accept, remark=f"A number from {BOARDS[0]} to {BOARDS[-1]}")


def _advice(play: Behrens) -> str:
    game, device = play.game, play.context.controls.device
    key = key_names.name(play.bindings_in_use, Action.CONFIRM, device=device)
    button = {Device.KEYBOARD: key, Device.GAMEPAD: f"({key})"}.get(device)
    button = button if len(button or "") <= LONGEST_NAME_IN_ADVICE else None
    if game.is_setting_up:
        return f"{button} adds or removes a piece" if button else "Add or remove any piece"
    if game.player:
        return "Clear it, then press Done"
    if _offers_next(play):
        return "Another pattern is ready"
    if play.refused and play.refused == play.place and not is_set(game.round.board, play.refused):
        return "Only a piece can be picked"
    if game.has_just_left_a_game:
        return "Undo returns to the last game"
    if game.round.hinted:
        return "Hint used: no record"
    if rung := LADDER.rung_of(game.pattern):
        return f"Rung {rung} of {len(LADDER.rungs)}: remove them all"
    return f"{button} picks. Remove them all!" if button else "Pick pieces. Remove them all!"


def _paint(play: Behrens) -> None:
    game, part = play.game, play.window.part
    workbench.draw_desktop(play.mode.shortcuts(play), play.pointed_at)
    workbench.draw_window(play.window.rect, WORKBENCH.title)
    for place, cell in play.cells.items():
        is_clear = game.is_setting_up and not is_set(game.pattern, place)
        (workbench.CLEAR_WELL if is_clear else workbench.WELL).draw(cell)
    if game.is_setting_up:
        workbench.draw_count("Pieces", game.pattern.bit_count(), part(COUNT))
    else:
        workbench.draw_count("Moves", game.count, part(COUNT))
    lines = {FOOT: play.mode.advice(play)}
    if game.player:
        lines |= {UPPER: f"Player {game.player}", PATTERN: f"No. {game.pattern}"}
    for rect, line in lines.items():
        font.centre(line, part(rect).middle_x, text_y(part(rect)), WHITE)


PROGRAM = Mode(
    WORKBENCH,
    BOARD,
    window=HOME,
    slot=SLOT,
    paint=_paint,
    advice=_advice,
    buttons=_buttons,
    menu=_menu,
    go_on=lambda play: None if play.game.player else open_boards(play).climb(),
    shortcuts=_shortcuts,
    is_over=_is_cleared,
    notation=lifts.NOTATION,
    offer=lambda play, _, pattern: offer(play, pattern),
)
