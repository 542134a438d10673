"""The screens on which every key and every gamepad button can be changed, or reset."""

from functools import partial

import pyxel

from frix_collection.core.ticks import TICKS_PER_SECOND
from frix_collection.ui import font
from frix_collection.ui.input import bindings, key_names
from frix_collection.ui.input.actions import TURN_OF, Action, Device, Input
from frix_collection.ui.input.bindings import USUAL_KEYS, USUAL_PAD
from frix_collection.ui.input.gamepads import PAD_OFFSETS
from frix_collection.ui.input.keymap import can_stand_in
from frix_collection.ui.layout import FINGER, LINE, MARGIN, PAGE, Rect
from frix_collection.ui.scene import Choice, Overlay, Scene
from frix_collection.ui.skin import rounded, text_y
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.dialog import Dialog
from frix_collection.ui.widgets.menu import Menu, MenuOverlay, placed
from frix_collection.ui.widgets.prompts import Prompt

# A gamepad has so few buttons that these do other things on other screens.
_SHARED_BUTTONS = {
    pyxel.GAMEPAD1_BUTTON_B: "Undo; back, in a menu",
    pyxel.GAMEPAD1_BUTTON_X: "Hint; the editor's tools",
    pyxel.GAMEPAD1_BUTTON_BACK: "Restart; the editor's test",
    pyxel.GAMEPAD1_BUTTON_LEFTSHOULDER: "Page, push or brush back",
    pyxel.GAMEPAD1_BUTTON_RIGHTSHOULDER: "Page, push or brush on",
}

ACTION_OF = {**USUAL_KEYS, **USUAL_PAD}
LABEL_OF = {usual: _SHARED_BUTTONS.get(usual, action.value) for usual, action in ACTION_OF.items()}


def rows_for(device: Device) -> dict[str, list[int]]:
    """The device's usual buttons, gathered under their labels."""
    table, order = USUAL_PAD if device is Device.GAMEPAD else USUAL_KEYS, list(Action)
    rows: dict[str, list[int]] = {}
    for usual in sorted(table, key=lambda each: order.index(table[each])):
        rows.setdefault(LABEL_OF[usual], []).append(usual)
    return rows


ROWS_A_PAGE = 8
PANEL = PAGE.inset(2)
INSIDE = PANEL.inset(MARGIN, 6)
HEADING_HEIGHT = 13
ROWS = INSIDE.below(HEADING_HEIGHT).top(ROWS_A_PAGE * FINGER).grid(1, ROWS_A_PAGE)
CELL_WIDTH = 60
FOOT = INSIDE.foot(FINGER + 2)
QUESTION = PAGE.centred(264, 5 * LINE + 2 * MARGIN)

HOLD_SECONDS = 3

HEADINGS = {Device.KEYBOARD: "Keys", Device.GAMEPAD: "Gamepad buttons"}


class Rebinding(MenuOverlay):
    """A table with a row for each thing that can be done, and a cell for each of its buttons."""

    turns_pages = True

    def __init__(self, back: Scene, device: Device) -> None:
        super().__init__(back)
        self.device = device
        rows = list(rows_for(device).items())
        self.pages = [rows[at : at + ROWS_A_PAGE] for at in range(0, len(rows), ROWS_A_PAGE)]
        self.columns = max(len(usuals) for _, usuals in rows)
        self.number = 0
        self._lay_out()

    def _lay_out(self) -> None:
        self.cells = {
            usual: Rect(row.right - (self.columns - at) * CELL_WIDTH, row.y, CELL_WIDTH, row.h)
            for row, (_, usuals) in zip(ROWS, self.pages[self.number], strict=False)
            for at, usual in enumerate(usuals)
        }
        items = [
            Choice(LABEL_OF[each], partial(Listening, self, each), value=self.name_of(each))
            for each in self.cells
        ]
        foot = [
            Choice("← Page", partial(self._turn, -1)),
            Choice("Reset all", partial(offer_reset, self)),
            Choice("Page →", partial(self._turn, 1)),
        ]
        rects = [*self.cells.values(), *FOOT.grid(len(foot), 1)]
        self.menu = Menu(self.context, placed([*items, *foot], rects))

    def enter(self) -> None:
        self._turn(0)

    def name_of(self, usual: int) -> str:
        return key_names.word(self.bindings_in_use, self.context.keymap.buttons[usual])

    def _turn(self, step: int) -> None:
        marked = self.menu.marked.place
        self.number = (self.number + step) % len(self.pages)
        self._lay_out()
        places = [choice.place for choice in self.menu.choices]
        self.menu.index = places.index(marked) if marked in places else 0

    def update(self, input: Input) -> Scene:
        if step := sum(TURN_OF.get(action, 0) for action in input.actions) - input.pointer.wheel:
            self.context.speaker.play("cursor")
            self._turn(step)
        return super().update(input)

    def prompts(self) -> tuple[Prompt, ...]:
        on_a_cell = self.menu.index < len(self.cells)
        return prompts.confirm("Change" if on_a_cell else "Choose"), prompts.BACK

    def draw_covered(self) -> None:
        self.draw()

    def draw(self) -> None:
        skin = self.skin
        self.draw_panel(PANEL, HEADINGS[self.device], below_top=7)
        font.right(f"{self.number + 1}/{len(self.pages)}", INSIDE.right, INSIDE.y + 1, skin.faint)
        for row, (label, _) in zip(ROWS, self.pages[self.number], strict=False):
            is_marked = row.y == self.menu.marked.place.y
            font.write(label, row.x, text_y(row), skin.accent if is_marked else skin.ink)
        for index, (usual, cell) in enumerate(self.cells.items()):
            self._draw_cell(usual, cell, lit=index == self.menu.index)
        self.menu.draw_buttons(skin, first=len(self.cells))

    def _draw_cell(self, usual: int, cell: Rect, lit: bool) -> None:
        if lit:
            rounded(cell.inset(0, 1), self.skin.lit)
        cap = key_names.cap(self.bindings_in_use, self.context.keymap.buttons[usual])
        x = cell.middle_x - prompts.cap_width(cap) // 2
        prompts.draw_cap(cap, x, cell.middle_y, self.skin.lit_ink if lit else self.skin.ink)


class Listening(Overlay):
    """Waits for the button that is to stand in for a usual one."""

    bindings = bindings.ONLY_BACK

    def __init__(self, back: Rebinding, usual: int) -> None:
        super().__init__(back)
        self.usual = usual
        self._present = back.name_of(usual)
        self.wanted = "key" if back.device is Device.KEYBOARD else "button"

    def respond(self, input: Input) -> Scene:
        if input.tap:
            return self.go_back()
        fitting = [each for each in self.context.controls.struck if can_stand_in(self.usual, each)]
        if not fitting:
            return self
        rival = self.context.keymap.user_of(fitting[0])
        if rival is None or ACTION_OF[rival] is ACTION_OF[self.usual]:
            return self._bind(fitting[0])
        return self._offer_swap(fitting[0], rival)

    def _offer_swap(self, button: int, rival: int) -> Scene:
        self.context.speaker.play("alert")
        choices = [Choice("Swap them", partial(self._bind, button)), Choice("Cancel", self.go_back)]
        text = f'"{LABEL_OF[rival]}" has it, and would get {self._present} instead.'
        heading = f"{key_names.word(self.bindings_in_use, button)} is taken"
        return Dialog(self.back, heading, choices, text)

    def _bind(self, button: int) -> Scene:
        saved, changes = self.context.saved, self.context.keymap.changes_with(self.usual, button)
        saved.options = saved.options._replace(buttons=changes)
        self.context.speaker.play("confirm")
        return self.back

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.BACK._replace(label="Cancel"),)

    def draw(self) -> None:
        skin = self.skin
        self.draw_panel(QUESTION)
        x, (top, middle, foot) = QUESTION.middle_x, map(text_y, QUESTION.inset(MARGIN).grid(1, 3))
        font.centre(f"Press a {self.wanted} for", x, top, skin.heading)
        font.centre(LABEL_OF[self.usual], x, middle, skin.accent)
        font.centre(f"in place of {self._present}", x, foot, skin.faint)


def offer_reset(back: Scene) -> Scene:
    def reset() -> Scene:
        saved = back.context.saved
        saved.options = saved.options._replace(buttons="")
        back.context.notify("The usual keys and buttons are back.")
        return back

    held = " or ".join(key_names.word(bindings.FIXED, each) for each in bindings.HOLD_TO_RESET)
    text = f"On any screen, holding {held} for {HOLD_SECONDS} seconds asks this."
    choices = [Choice("Keep mine", lambda: back), Choice("Reset them", reset)]
    return Dialog(back, "Reset keys and buttons?", choices, text)


class ResetShortcut:
    """Offers the reset when a fixed button is held, for a player who has lost track of theirs."""

    def __init__(self) -> None:
        self._held_ticks = 0

    def update(self, scene: Scene) -> Scene:
        """Take one tick, and give the scene to show."""
        context = scene.context
        is_held = bool(context.saved.options.buttons) and _is_shortcut_held()
        self._held_ticks = self._held_ticks + 1 if is_held else 0
        if self._held_ticks != HOLD_SECONDS * TICKS_PER_SECOND or scene.bindings.is_fixed:
            return scene
        question = offer_reset(scene.when_away())
        question.bindings = bindings.FIXED
        return question


def _is_shortcut_held() -> bool:
    key, button = bindings.HOLD_TO_RESET
    return pyxel.btn(key) or any(pyxel.btn(button + offset) for offset in PAD_OFFSETS)
