"""The one scene in which a board of Frix or Behrens is played. A `Mode` says what differs."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from frix_collection.core.saved import Slot
from frix_collection.desktop.rules.game import BoardGame, Round
from frix_collection.desktop.rules.puzzle import Board, Notation, Place, Puzzle, is_set
from frix_collection.ui import sprites
from frix_collection.ui.input import bindings
from frix_collection.ui.input.actions import DIRECTION_OF, PLACE_OF, Action, Input, Pointer
from frix_collection.ui.job import BACKGROUND_SECONDS, Job
from frix_collection.ui.layout import PAGE, Rect
from frix_collection.ui.scene import Cells, Choice, InnerScene, Scene
from frix_collection.ui.skin import outline
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import Dialog, open_pause
from frix_collection.ui.widgets.menu import choice_under, take, towards
from frix_collection.ui.widgets.prompts import Prompt

from .board_view import TRANSITION_TICKS, BoardView, fitted_cells
from .machine import FULL_WINDOW, Machine, Moving, Window, close_box, title_bar

G = TypeVar("G", bound=BoardGame)

HINT_BOB_TICKS = 20
NEXT = Prompt(Action.NEXT, "Next", "arrow_right")


class Mode(NamedTuple, Generic[G]):
    """An original, the accessory, the day's board or a board of a disk."""

    machine: Machine
    board: Rect
    """From the window's corner."""
    paint: Callable[["Play[G]"], None]
    """Draws all but the places and the buttons."""
    advice: Callable[["Play[G]"], str]
    buttons: Callable[["Play[G]"], list[Choice]]
    """In the window. The cursor reaches them from the board."""
    go_on: Callable[["Play[G]"], Scene | None]
    window: Rect = FULL_WINDOW
    slot: Slot[Any] | None = None
    menu: Callable[["Play[G]"], list[Choice]] = lambda play: []
    """What the pause menu has besides restarting and moving the window."""
    shortcuts: Callable[["Play[G]"], list[Choice]] = lambda play: []
    """On the desktop. The cursor reaches those with an icon, and the menu has the same things."""
    reset: Callable[["Play[G]"], Scene] | None = None
    """If there is one it takes the restart key, and Home restarts."""
    is_over: Callable[["Play[G]"], bool] = lambda play: False
    """While it is, the cursor waits on the last button."""
    alert: Callable[["Play[G]"], Scene | None] = lambda play: None
    """What must be shown before play goes on."""
    notation: Notation | None = None
    """How a board is copied and pasted."""
    offer: Callable[["Play[G]", Puzzle, Board], Scene] = lambda play, *board: play.deal(*board)
    """Deals a board that was chosen or pasted. It may ask first."""
    when_won: Callable[[Round], object] | None = None
    """If there is one, a round that is won is not kept."""
    background: Callable[[], object] = lambda: None
    """Work to do in each frame."""
    draw_over: Callable[["Play[G]"], None] = lambda play: None
    """Draws whatever lies on the places."""
    heading: str = ""
    more_help: Sequence[str] = ()
    thought: str = ""
    """The first hint, which is free."""
    hint_warning: str = "This try will earn no record or star."
    is_accessory: bool = False


class Play(InnerScene, Generic[G]):
    bindings = bindings.PLAY

    def __init__(self, back: Scene, mode: Mode[G], game: G) -> None:
        super().__init__(back)
        self.mode, self.game, self.machine = mode, game, mode.machine
        self.skin, self.is_frix = self.machine.skin, self.machine.game == "frix"
        self.palette, self.tune = self.machine.palette, self.machine.game
        if mode.is_accessory:
            self.palette, self.tune = back.palette, back.tune
        self.window = Window(game, mode.window, mode.board)
        puzzle = game.round.puzzle
        self.layout, self.view = puzzle.layout, BoardView(self.machine, puzzle, game.round.board)
        self.hint: Place | None = None
        self.shows_thought = False
        self.pointed_at: Rect | None = None
        """By the cursor or the mouse. A shortcut that stands there is lit."""
        self.refused: Place | None = None
        """The place just picked, if that was not allowed."""
        self._hinted_at = game.round, game.round.board
        self._targets: list[Choice] = []
        """What the cursor reaches: the places, the close box, the buttons and the icons."""
        self._cursor = self.layout.places.index(self.layout.middle)
        self._left_from: Place | None = None
        """Where the cursor was before it went to wait on the last button."""
        self._ticks = self._ticks_won = 0
        self._preparing = Job(puzzle.prepare(), 5 * BACKGROUND_SECONDS)
        self._remembered = game.to_saved()

    @property
    def place(self) -> Place | None:
        """The place under the cursor, if the cursor is on the board."""
        places = self.layout.places
        return places[self._cursor] if self._cursor < len(places) else None

    @property
    def cells(self) -> dict[Place, Rect]:
        return fitted_cells(self.machine.sides, self.window.board, self.layout)

    @property
    def cells_to_enlarge(self) -> Cells:
        side = self.cells[self.layout.middle].w
        area = self.window.board.centred(side * self.layout.width, side * self.layout.height)
        return Cells(area, side)

    def cursor_to(self, place: Place) -> None:
        self._cursor = self.layout.places.index(place)

    def deal(self, puzzle: Puzzle, board: Board) -> Scene:
        self.game.deal(puzzle, board)
        self.cursor_to(self.layout.middle)
        return self

    def restart(self) -> Scene:
        self.context.speaker.report(self.game.restart(), "restart")
        return self

    def pause(self) -> Scene:
        mode, machine = self.mode, self.machine
        own = [Choice("Restart", self.restart), *mode.menu(self)]
        if mode.reset:
            own.insert(0, Choice("RESET", partial(mode.reset, self)))
        if mode.window != FULL_WINDOW:
            own.append(Choice("Move window", partial(Moving, self, self.window)))
        heading, help = mode.heading or machine.title, [machine.game, *mode.more_help, "controls"]
        return open_pause(self, heading, own, help, Choice("Close window", self.go_back))

    def copy(self) -> None:
        if notation := self.mode.notation:
            self.context.copy(notation.write(self.game.round.board), "Board")

    def when_pasted(self, text: str) -> Scene | None:
        if (notation := self.mode.notation) and not self.game.has_one_board:
            with suppress(ValueError):
                return self.mode.offer(self, self.game.round.puzzle, notation.parse(text.strip()))
        return None

    def drags_from(self, x: int, y: int) -> bool:
        window = self.window.rect
        return title_bar(window).holds(x, y) and not close_box(window).holds(x, y)

    def choices(self) -> list[Choice]:
        return [*self._in_window(), *self.mode.shortcuts(self)]

    def prompts(self) -> tuple[Prompt, ...]:
        restart = prompts.RESTART
        restart = restart._replace(action=Action.TO_START) if self.mode.reset else restart
        is_idle = self.game.round.is_free and not self.mode.is_over(self)
        hint = [NEXT if is_idle else prompts.HINT] if self.game.is_hintable else []
        return prompts.UNDO, prompts.REDO, *hint, restart, prompts.MENU

    def enter(self) -> None:
        self.window.let_go()
        self.keep_up()
        self._remember()

    def update(self, input: Input) -> Scene:
        scene = self.mode.alert(self) or self._point(input.pointer) or self
        for action in input.actions:
            if scene is self:
                self._place_cursor()
                scene = self._act(action, input.repeated) or self.mode.alert(self) or self
        self.keep_up()
        hovers = scene is self and self.context.controls.shows_pointer
        shortcut = self._shortcut_under(input.pointer) if hovers else self._targets[self._cursor]
        self.pointed_at = shortcut.place if shortcut else None
        self._remember()
        return scene

    def keep_up(self) -> None:
        """Bring the picture one tick nearer to the game."""
        round = self.game.round
        self._place_cursor()
        self._ticks += self.context.animates
        self.view.update(round.board, self.context.animates)
        if self._hinted_at != (round, round.board):
            self.hint = None
        self._ticks_won = self._ticks_won + 1 if round.is_won else 0
        if self._ticks_won == 1 and self.machine.cheer:
            self.context.speaker.play("medal" if round.is_in_par else "win")
        self._preparing.advance()
        self.mode.background()

    def _remember(self) -> None:
        """Only a change is saved, or an idle copy of the game would overwrite a busy one."""
        round, mode = self.game.round, self.mode
        if not mode.slot or (state := self.game.to_saved()) == self._remembered:
            return
        self._remembered = state
        if round.is_won and mode.when_won:
            mode.when_won(round)
            mode.slot.forget(self.context.saved, at_once=True)
        else:
            mode.slot.remember(self.context.saved, state, at_once=round.is_won)

    def _in_window(self) -> list[Choice]:
        choices, buttons = [], self.mode.buttons(self)
        for place, cell in self.cells.items():
            label = f"{place}: {self.machine.face_names[self.view.faces[place]]}"
            choices.append(Choice(label, partial(self._pick, place), cell, has_large_button=False))
        if buttons and self.mode.is_over(self):
            buttons[-1] = buttons[-1]._replace(is_on=True)
        return [*choices, Choice("Close", self.go_back, close_box(self.window.rect)), *buttons]

    def _is_an_icon(self, choice: Choice) -> bool:
        """One to the right of the window, where it cannot be covered."""
        return bool(choice.icon) and choice.place.x >= self.window.rect.right

    def _place_cursor(self) -> None:
        in_window = self._in_window()
        self._targets = [*in_window, *filter(self._is_an_icon, self.mode.shortcuts(self))]
        is_over, last = self.mode.is_over(self), len(in_window) - 1
        if is_over and not self._left_from:
            self._left_from, self._cursor = self.place or self.layout.middle, last
        elif self._left_from and not is_over:
            self.cursor_to(self.place or self._left_from)
            self._left_from = None
        if self._cursor >= len(self._targets):
            self._cursor = last

    def _point(self, pointer: Pointer) -> Scene | None:
        if self.window.drag(pointer) or not (pointer.moved or pointer.pressed):
            return None
        if (index := choice_under(self._in_window(), pointer)) is not None:
            self._cursor = index
            return self._confirm() if pointer.pressed else None
        if pointer.clicked(PAGE) and not self.window.grab(pointer):
            shortcut = self._shortcut_under(pointer)
            return take(self.context, shortcut) if shortcut else None
        return None

    def _shortcut_under(self, pointer: Pointer) -> Choice | None:
        shortcuts = [] if pointer.over(self.window.rect) else self.mode.shortcuts(self)
        under = choice_under(shortcuts, pointer)
        return None if under is None else shortcuts[under]

    def _act(self, action: Action, repeated: bool) -> Scene | None:
        speaker, self.refused = self.context.speaker, None
        if action in DIRECTION_OF:
            before, rects = self._cursor, [target.place for target in self._targets]
            self._cursor = towards(rects, before, DIRECTION_OF[action])
            if self._cursor != before:
                speaker.play("cursor")
        elif action in PLACE_OF and self._has_a_key(PLACE_OF[action]):
            return self._pick(PLACE_OF[action])
        elif action is Action.UNDO:
            speaker.report(self.game.undo(repeated), "undo", repeated)
        elif action is Action.REDO:
            speaker.report(self.game.redo(repeated), "redo", repeated)
        commands: dict[Action, Callable[[], Scene | None]] = {
            Action.CONFIRM: self._confirm,
            Action.HINT: self._ask_for_hint,
            Action.RESTART: partial(self.mode.reset or Play.restart, self),
            Action.TO_START: self.restart,
            Action.NEXT: partial(self.mode.go_on, self),
            Action.BACK: self.pause,
            Action.CLOSE: self.go_back,
        }
        return commands[action]() if action in commands else None

    def _has_a_key(self, place: Place) -> bool:
        """The number keys serve any board of three by three, even one with gaps."""
        return (self.layout.width, self.layout.height) == (3, 3) and place in self.layout.places

    def _confirm(self) -> Scene | None:
        if self.place:
            return self._pick(self.place)
        if self._is_an_icon(marked := self._targets[self._cursor]):
            self.cursor_to(self.layout.middle)
        return take(self.context, marked)

    def _pick(self, place: Place) -> Scene | None:
        self.cursor_to(place)
        moved = self.game.round.pick(place, self.context.saved.records)
        self.context.speaker.report(moved, self.machine.pick_sound)
        self.refused = None if moved else place
        return self.mode.alert(self)

    def _ask_for_hint(self) -> Scene:
        round, mode = self.game.round, self.mode
        if mode.thought and not self.shows_thought and not round.is_won:
            self.context.speaker.play("hint")
            self.shows_thought = True
            return self
        # A hint that costs nothing more, or that has no pick to show, needs no question.
        if round.hinted or not (self.game.is_hintable and round.best_pick):
            return self._show_hint()
        choices = [Choice("Show a hint", self._show_hint), Choice("Not yet", lambda: self)]
        return Dialog(self, "Take a hint?", choices, mode.hint_warning, is_final=True)

    def _show_hint(self) -> Scene:
        round, place = self.game.round, self.game.hint()
        self.context.speaker.report(place is not None, "hint")
        self.hint, self._hinted_at = place, (round, round.board)
        if place:
            self.cursor_to(place)
        elif round.puzzle.solution(round.board) is None and self.game.is_hintable:
            self.context.notify("There is no way from here. Undo!")
        return self

    def draw(self) -> None:
        round, cells, marked = self.game.round, self.cells, self._targets[self._cursor].place
        self.draw_desktop(moving=True, marked=marked)
        if marked == close_box(self.window.rect):
            sprites.draw("desk_close", self.window.rect.x - 2, self.window.rect.y + 2)
        if self.place:
            turned = round.puzzle.turned_by(round.board, self.place)
            self.machine.draw_cursor(marked, [cells[n] for n in cells if is_set(turned, n)])
        elif self._is_an_icon(self._targets[self._cursor]):
            outline(marked.inset(2, 0))
        if self.hint:
            bob = self._ticks // HINT_BOB_TICKS % 2
            sprites.draw("desk_hint", cells[self.hint].x - 1, cells[self.hint].y - 1 - bob)

    def draw_covered(self) -> None:
        self.draw_desktop()

    def draw_desktop(self, moving: bool = False, marked: Rect | None = None) -> None:
        """All but the cursor and the hint. `marked` is whatever is under the cursor."""
        context, mode = self.context, self.mode
        mode.paint(self)
        for button in mode.buttons(self):
            self.machine.draw_button(button, button.place == marked)
        self.view.draw(self.window.board, moving)
        mode.draw_over(self)
        if self._ticks_won and moving and self.machine.cheer and context.animates:
            bells = [cell for place, cell in self.cells.items() if self.view.faces[place] == 1]
            self.machine.cheer(bells, self._ticks_won - TRANSITION_TICKS)
