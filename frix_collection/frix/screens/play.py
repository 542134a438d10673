"""Frix in its window: as a program on its own desktop, or as an accessory over another screen."""

from functools import partial
from random import Random

from frix_collection.core.words import counted
from frix_collection.desktop.rules.puzzle import Board, Puzzle
from frix_collection.desktop.screens.atlas import Atlas
from frix_collection.desktop.screens.board_view import BoardView, cells_of
from frix_collection.desktop.screens.machine import SCREEN_BAR_TEXT_Y
from frix_collection.desktop.screens.moving import Moving
from frix_collection.desktop.screens.window import Window
from frix_collection.desktop.screens.window_scene import CENTRE, Gadget, WindowScene
from frix_collection.frix.rules.flips import FIRST_GAME, MULTI, RULES, THREE
from frix_collection.frix.rules.game import FrixGame
from frix_collection.ui import bindings, key_names, prompts
from frix_collection.ui.actions import Action, Device
from frix_collection.ui.layout import FINGER, Rect
from frix_collection.ui.menu import Item
from frix_collection.ui.pause import open_pause
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Context, Scene
from frix_collection.ui.snapshot import Still

from . import drawing, gem
from .alerts import Alert
from .help_pages import HELP
from .ringing import Ringing

SLOT = "frix"
HOW_TO_CLOSE = {
    Device.KEYBOARD: f"{key_names.name(bindings.PLAY, Action.ACCESSORY)} closes Frix",
    Device.GAMEPAD: "Menu: Close window",
    Device.POINTER: "× closes Frix",
}
CLOSING_TIP = 230, 196
MENU_BAR = Rect(4, 0, 240, FINGER).share([32, 40, 56, 32])
ICONS = [Rect(270, y, 48, 44) for y in (22, 72, 162)]


def _the_window(context: Context) -> tuple[FrixGame, Window, BoardView]:
    """The game and its window, which the program and the accessory share."""
    saved = context.saved.recall(SLOT)
    game = FrixGame(saved)
    view = BoardView(gem.BRICKS, gem.turn_over, game.round.board)
    return game, Window(drawing.HOME, drawing.BOARD, saved), view


class Frix(WindowScene):
    slot = SLOT
    pick_sound = "brick"
    skin = gem.SKIN
    tune: str | None = "frix"

    def __init__(self, back: Scene, is_accessory: bool = False) -> None:
        self.game, window, view = back.context.shared(_the_window)
        super().__init__(back, self.game, window, view)
        self.is_accessory = is_accessory
        self._beneath = Still(self._paint_interrupted if is_accessory else self._paint_desktop)
        if is_accessory:
            self.palette, self.tune = back.palette, back.tune

    def buttons(self) -> list[Gadget]:
        return [Gadget("RESET", self.window.part(drawing.RESET), self.restart)]

    def shortcuts(self) -> list[Gadget]:
        if self.is_accessory:
            return []
        return [
            Gadget("Desk", MENU_BAR[0], self.pause),
            Gadget("Atlas", MENU_BAR[1], self.open_atlas),
            Gadget("Options", MENU_BAR[2], partial(self.context.shell.open_options, self)),
            Gadget("Help", MENU_BAR[3], partial(self.context.shell.open_help, self, HELP)),
            Gadget("THREE", ICONS[0], partial(self.open_atlas, THREE), "gem_disk"),
            Gadget("MULTI", ICONS[1], partial(self.open_atlas, MULTI), "gem_disk"),
            Gadget("TRASH", ICONS[2], self.restart, "gem_trash"),
        ]

    def pause(self) -> Scene:
        own = [
            Item("RESET", self.restart),
            Item("Same board again", lambda: self.deal(self.game.round.puzzle, self.game.dealt)),
            Item("Atlas", self.open_atlas),
            Item("Move window", partial(Moving, self)),
        ]
        leave = Item("Close window", self.close)
        return open_pause(self, "Frix", own, HELP, leave, offers_frix=False)

    def deal(self, rule: Puzzle, board: Board) -> Scene:
        self.game.deal(rule, board)
        self.cursor_to(CENTRE)
        return self

    def open_atlas(self, rule: Puzzle | None = None, board: Board | None = None) -> Scene:
        rule = rule or self.game.round.puzzle
        other = MULTI if rule is THREE else THREE
        return Atlas(
            self,
            gem.GEM,
            f"ATLAS: RULE {rule.name.upper()}",
            rule,
            self.game.dealt if board is None else board,
            start=partial(self.deal, rule),
            other=lambda at: Item(other.name.title(), partial(self.open_atlas, other, at.board)),
            shows_par=True,
        )

    def restart(self) -> Scene:
        items = [
            Item("First", partial(self._ask_for_rule, FIRST_GAME)),
            Item("Random", partial(self._ask_for_rule, THREE.random_board(Random()))),
            Item("Cancel", lambda: self),
        ]
        return self._ask(["Deal the first", "game, or a", "random one?"], items)

    def _ask_for_rule(self, board: Board) -> Scene:
        items = [Item(name.title(), partial(self.deal, RULES[name], board)) for name in RULES]
        alert = self._ask(["Which rule?", "Three flips 3,", "Multi flips", "up to 5."], items)
        alert.menu.cursor.index = list(RULES).index(self.game.round.puzzle.name)
        return alert

    def _ask(self, lines: list[str], items: list[Item]) -> Alert:
        self.context.speaker.play("alert")
        return Alert(self, "gem_question", lines, items, leave=lambda: self)

    def interruption(self) -> Scene | None:
        return self._congratulate() if self.game.round.is_won else None

    def _congratulate(self) -> Scene:
        round = self.game.round
        in_par = round.count == round.par and not round.hinted
        lines = ["Well done!", "You won in", f"{counted(round.count, 'move')}."]
        if round.hinted:
            lines.append("With a hint.")
        else:
            lines.append("That is par!" if in_par else f"Par is {round.par}.")
        self.context.speaker.play("medal" if in_par else "win")
        icon = "gem_star" if in_par else "gem_exclamation"
        alert = Alert(self, icon, lines, [Item("OK", self._play_freely)], self._play_freely)
        if self.context.animates:
            alert.ringing = Ringing(cells_of(self.window.board)[CENTRE])
        return alert

    def _play_freely(self) -> Scene:
        self.game.play_freely()
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        return prompts.confirm("Pick"), prompts.UNDO, prompts.REDO, prompts.HINT, prompts.MENU

    def draw_desktop(self, moving: bool = False, marked: Rect | None = None) -> None:
        round, window = self.game.round, self.window
        place = self.place if marked else None
        if self.is_accessory:
            # What lies beneath stands still, unless it is this same window in the program.
            self._beneath.draw(window.rect, round.puzzle, self.context.controls.device)
        else:
            self._beneath.draw(round.puzzle, self.pointed_at)
            if place:
                drawing.mark_on_note(place)
        best = self.context.saved.records.best(round.puzzle.name, round.start)
        drawing.draw_window(window, round, best)
        drawing.draw_reset(window, lit=marked == window.part(drawing.RESET))
        self.view.draw(window.board, moving)
        if place:
            drawing.draw_reach(window.board, round.puzzle, place)

    def _paint_interrupted(self) -> None:
        self.back.draw_covered()
        self.skin.plate(HOW_TO_CLOSE[self.context.controls.device], *CLOSING_TIP)

    def _paint_desktop(self) -> None:
        gem.GEM.draw_desktop()
        drawing.draw_note(self.game.round.puzzle)
        for label, rect, _, icon, _ in self.shortcuts():
            if icon:
                gem.draw_icon(icon, label, rect, rect == self.pointed_at)
            else:
                gem.draw_label(label, rect.middle_x, SCREEN_BAR_TEXT_Y, rect == self.pointed_at)
