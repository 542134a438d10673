"""Behrens' Puzzle in its window. Nothing here ever says that the player has won."""

from functools import partial
from string import digits

from frix_collection.behrens.rules.game import BehrensGame
from frix_collection.behrens.rules.lifts import BEHRENS
from frix_collection.desktop.rules.puzzle import BOARDS, Board, is_set
from frix_collection.desktop.screens.atlas import Atlas
from frix_collection.desktop.screens.board_view import BoardView, cells_of, draw_edge
from frix_collection.desktop.screens.moving import Moving
from frix_collection.desktop.screens.window import Window
from frix_collection.desktop.screens.window_scene import CENTRE, Gadget, WindowScene
from frix_collection.ui import font, key_names, prompts
from frix_collection.ui.actions import Action, Device
from frix_collection.ui.dialog import Dialog
from frix_collection.ui.layout import FINGER, PAGE, Rect
from frix_collection.ui.menu import Item
from frix_collection.ui.palette import ORANGE, WHITE
from frix_collection.ui.pause import open_pause
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Scene
from frix_collection.ui.skin import text_y
from frix_collection.ui.snapshot import Still
from frix_collection.ui.text_entry import Field, TextEntry

from . import workbench
from .challenge import ask_to_end_turn, offer_challenge
from .help_pages import HELP
from .rules_page import RulesPage
from .workbench import WORKBENCH

SLOT = "behrens"
TITLE = "Behrens' Puzzle"
NUMBER = Field("Pattern number", 3, digits)

HOME = Rect(8, 16, 248, 192)
# From the window's corner.
BOARD = Rect(8, 22, 144, 144)
UPPER, LOWER, _, _, PAR, PATTERN = Rect(156, 22, 86, 144).grid(1, 6)
COUNT = Rect(156, 77, 86, 12)
FOOT = Rect(0, 168, HOME.w, 22)

SCREEN_BAR = PAGE.top(FINGER)
ICONS = [Rect(260, y, 58, 44) for y in (22, 70, 118, 166)]


class Behrens(WindowScene):
    slot = SLOT
    pick_sound = "piece"
    palette = workbench.PALETTE
    skin = workbench.SKIN
    tune = "behrens"

    def __init__(self, back: Scene) -> None:
        saved = back.context.saved.recall(SLOT)
        self.game = BehrensGame(saved)
        view = BoardView(workbench.PIECES, workbench.pop, self.game.round.board)
        super().__init__(back, self.game, Window(HOME, BOARD, saved), view)
        self._desktop, self._scenery = Still(self._paint_desktop), Still(self._paint_scenery)

    def buttons(self) -> list[Gadget]:
        game, part = self.game, self.window.part
        if game.player:
            return [Gadget("Done", part(LOWER), partial(ask_to_end_turn, self, game))]
        par = BEHRENS.par[game.pattern] if game.shows_par else "?"
        return [
            Gadget("Set Up", part(UPPER), game.set_up, is_on=game.is_setting_up),
            Gadget("Play", part(LOWER), game.play, is_on=not game.is_setting_up),
            Gadget(f"Par {par}", part(PAR), self._toggle_par),
            Gadget(f"No. {game.pattern}", part(PATTERN), partial(self._ask_for_number, self)),
        ]

    def shortcuts(self) -> list[Gadget]:
        menu = Gadget("Workbench", SCREEN_BAR, self.pause)
        rules = Gadget("Rules", ICONS[2], self._ask_to_show_rules, "workbench_drawer")
        if self.game.player:
            return [menu, rules, Gadget("End it", ICONS[3], self._ask_to_end, "workbench_trash")]
        return [
            menu,
            Gadget("Atlas", ICONS[0], self._open_atlas, "workbench_disk"),
            Gadget(
                "Friends", ICONS[1], partial(offer_challenge, self, self.game), "workbench_disk"
            ),
            rules,
            Gadget("Restart", ICONS[3], self.restart, "workbench_trash"),
        ]

    def pause(self) -> Scene:
        own = [
            Item("Restart", self.restart),
            Item("End challenge", self._ask_to_end)
            if self.game.player
            else Item("Patterns…", self._offer_patterns),
            Item("Show the rules", partial(RulesPage, self)),
            Item("Move window", partial(Moving, self)),
        ]
        return open_pause(self, TITLE, own, HELP, Item("Close window", self.close))

    def _offer_patterns(self) -> Scene:
        items = [
            Item("Atlas", self._open_atlas),
            Item("Enter a number", partial(self._ask_for_number, self)),
            Item("Challenge a friend", partial(offer_challenge, self, self.game)),
            Item("Hide par" if self.game.shows_par else "Show par", self._toggle_par),
        ]
        return Dialog(self, "Patterns", items)

    def _ask_to_show_rules(self) -> Scene:
        items = [Item("Not yet", lambda: self), Item("Show the rules", partial(RulesPage, self))]
        return Dialog(self, "Are you sure?", items, "Half the fun is to find them.")

    def _ask_to_end(self) -> Scene:
        items = [
            Item("Play on", lambda: self),
            Item("End it", partial(self.deal, self.game.pattern)),
        ]
        return Dialog(self, "End the challenge?", items)

    def restart(self) -> Scene:
        self.report(self.game.restart(), "restart")
        return self

    def deal(self, pattern: Board) -> Scene:
        self.game.deal(pattern)
        self.cursor_to(CENTRE)
        return self

    def _toggle_par(self) -> Scene:
        self.game.shows_par = not self.game.shows_par
        return self

    def _open_atlas(self) -> Scene:
        return Atlas(
            self,
            WORKBENCH,
            "Atlas",
            BEHRENS,
            self.game.pattern,
            start=self.deal,
            other=lambda atlas: Item("No.", partial(self._ask_for_number, atlas)),
            shows_par=False,
        )

    def _ask_for_number(self, back: Scene) -> Scene:
        def accept(text: str) -> Scene | str:
            if text and int(text) in BOARDS:
                return self.deal(int(text))
            return f"No such pattern. Try {BOARDS[0]} to {BOARDS[-1]}"

        return TextEntry(back, NUMBER, accept, remark=f"A number from {BOARDS[0]} to {BOARDS[-1]}")

    def prompts(self) -> tuple[Prompt, ...]:
        if self.game.player or self.game.is_setting_up:
            return prompts.UNDO, prompts.REDO, prompts.RESTART, prompts.MENU
        return prompts.UNDO, prompts.REDO, prompts.HINT, prompts.RESTART, prompts.MENU

    def draw_desktop(self, moving: bool = False, marked: Rect | None = None) -> None:
        game, window = self.game, self.window
        state = game.player, game.is_setting_up, game.pattern, game.shows_par
        self._scenery.draw(window.rect, self.pointed_at, state)
        self.view.draw(window.board, moving)
        self._draw_words()
        if marked and not self.is_on_close_box:
            draw_edge(marked, WHITE, 3 if self.place else 2)

    def _paint_desktop(self) -> None:
        WORKBENCH.draw_desktop("Workbench    Concept: Andy Behrens")
        for label, rect, _, icon, _ in self.shortcuts():
            if icon:
                workbench.draw_icon(icon, label, rect, rect == self.pointed_at)

    def _paint_scenery(self) -> None:
        game = self.game
        self._desktop.draw(game.player, self.pointed_at)
        workbench.draw_window(self.window.rect, TITLE)
        for gadget in self.buttons():
            workbench.draw_gadget(gadget.rect, gadget.label, on=gadget.is_on)
        for place, cell in cells_of(self.window.board).items():
            is_clear = game.is_setting_up and not is_set(game.pattern, place)
            (workbench.CLEAR_WELL if is_clear else workbench.WELL).draw(cell)

    def _advice(self) -> str:
        device = self.context.controls.device
        key = key_names.name(self.bindings, Action.CONFIRM, device=device)
        button = {Device.KEYBOARD: key, Device.GAMEPAD: f"({key})"}.get(device)
        if self.game.is_setting_up:
            return f"{button} adds or removes a piece" if button else "Add or remove any piece"
        if self.game.player:
            return "Clear it, then press Done"
        if self.game.round.hinted:
            return "Hint used: no record"
        return f"{button} picks. Remove them all!" if button else "Pick pieces. Remove them all!"

    def _draw_words(self) -> None:
        game, part = self.game, self.window.part
        count = part(COUNT)
        heading, number = "Moves", game.round.count
        if game.is_setting_up:
            heading, number = "Pieces", game.pattern.bit_count()
        font.centre(heading, count.middle_x, count.y, WHITE)
        font.centre(font.clip(str(number), 5), count.middle_x, count.bottom, ORANGE, scale=2)
        lines = {FOOT: self._advice()}
        if game.player:
            lines |= {UPPER: f"Player {game.player}", PATTERN: f"No. {game.pattern}"}
        for rect, line in lines.items():
            font.centre(line, part(rect).middle_x, text_y(part(rect)), WHITE)
