"""A line of text, typed or picked from keys on screen."""

from collections.abc import Callable
from functools import partial
from math import ceil
from string import ascii_uppercase, digits
from typing import NamedTuple
from unicodedata import normalize

import pyxel

from frix_collection.ui import font
from frix_collection.ui.input import bindings
from frix_collection.ui.input.actions import Action, Device, Input
from frix_collection.ui.layout import MARGIN, PAGE, Rect
from frix_collection.ui.palette import BLACK, WHITE
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.skin import text_y

from . import prompts
from .menu import Menu, MenuOverlay, placed
from .prompts import Prompt


class Field(NamedTuple):
    heading: str
    length: int
    keys: str
    """The keys on screen. With `free`, anything else may be typed as well."""
    free: bool = False
    can_cancel: bool = True
    """If it cannot be cancelled, going back accepts the text as it stands."""


LETTERS = ascii_uppercase
LETTERS_AND_MORE = ascii_uppercase + digits + ".-! "

KEYS_IN_A_ROW = 10
KEY = Rect(0, 0, 28, 24)
HEADING_HEIGHT = 16
FIELD_HEIGHT = 20
REMARK_HEIGHT = 18
FIELD_COLUMNS = 32
BLINK_TICKS = 30


class TextEntry(MenuOverlay):
    bindings = bindings.TEXT

    def __init__(
        self,
        back: Scene,
        field: Field,
        accept: Callable[[str], Scene | str],
        text: str = "",
        remark: str = "",
    ) -> None:
        """`accept` gives the next scene, or says what is wrong with the text."""
        super().__init__(back)
        self.field, self.accept, self.text, self.remark = field, accept, text, remark
        self.is_final = not field.can_cancel
        # As in any text box, the first letter typed replaces text that was only proposed.
        self.proposed = bool(text)
        self.ticks = 0
        rows = ceil(len(field.keys) / KEYS_IN_A_ROW)
        above = HEADING_HEIGHT + FIELD_HEIGHT + REMARK_HEIGHT
        self.inside = PAGE.centred(KEYS_IN_A_ROW * KEY.w, above + (rows + 1) * KEY.h)
        self._places = self.inside.below(above).top(rows * KEY.h).grid(KEYS_IN_A_ROW, rows)
        self._lay_out(field.keys)
        self.menu = Menu(self.context, lambda: self._keys)
        if text or self.context.controls.device is not Device.GAMEPAD:
            self._mark_ok()

    def _lay_out(self, letters: str) -> None:
        # For letters a phone has a keyboard of its own.
        key = partial(Choice, has_large_button=letters.isdigit())
        commands = [Choice("OK", self._finish)]
        if self.field.free:
            other_case = letters.lower() if letters == self.field.keys else self.field.keys
            commands.insert(0, key("a/A", partial(self._lay_out, other_case)))
        self._keys = [
            key(letter.replace(" ", "_"), partial(self._type, letter), place)
            for letter, place in zip(letters, self._places, strict=False)
        ]
        self._keys += placed(commands, self.inside.foot(KEY.h).grid(len(commands), 1))

    def _mark_ok(self) -> None:
        self.menu.index = len(self._keys) - 1

    def update(self, input: Input) -> Scene:
        self.ticks += 1
        if Action.BACK in input.actions and not self.field.can_cancel:
            return self._finish()
        for _ in range(input.actions.count(Action.DELETE)):
            self._erase()
        for character in input.text:
            self._type(character)
            self._mark_ok()
        return super().update(input)

    def set_text(self, text: str) -> None:
        """Take the whole line from a phone's own keyboard."""
        self.text, self.proposed = "", False
        for character in text:
            self._type(character)
        self._mark_ok()

    def when_pasted(self, text: str) -> Scene:
        kept = "" if self.proposed else self.text
        self.set_text(kept + " ".join(text.split())[: self.field.length])
        return self

    def _finish(self) -> Scene:
        answer = self.accept(self.text.strip())
        if isinstance(answer, Scene):
            self.context.speaker.play("confirm")
            return answer
        self.context.speaker.play("refuse")
        self.remark, self.proposed = answer, bool(self.text)
        return self

    def _type(self, character: str) -> None:
        character = character if self.field.free else _plain_capital(character)
        allowed = character.isprintable() if self.field.free else character in self.field.keys
        kept = "" if self.proposed else self.text
        if not allowed or len(kept) >= self.field.length:
            self.context.speaker.play("refuse")
            return
        self.context.speaker.play("paint")
        self.text, self.proposed = kept + character, False

    def _erase(self) -> None:
        self.context.speaker.play("undo")
        self.text, self.proposed = self.text[:-1], False

    def prompts(self) -> tuple[Prompt, ...]:
        return (
            prompts.confirm("Press"),
            Prompt(Action.DELETE, "Delete", "arrow_left"),
            prompts.BACK._replace(label="Back" if self.field.can_cancel else "Done"),
        )

    def draw(self) -> None:
        self.draw_panel(self.inside.inset(-MARGIN), self.field.heading)
        self.menu.draw_buttons(self.skin)
        line = self.inside.below(HEADING_HEIGHT).top(FIELD_HEIGHT)
        self._draw_text(line)
        remark = line.moved(0, FIELD_HEIGHT).top(REMARK_HEIGHT)
        font.centre(self.remark, remark.middle_x, text_y(remark), self.skin.ink)

    def _draw_text(self, line: Rect) -> None:
        columns = min(self.field.length, FIELD_COLUMNS)
        box = line.centred((columns + 2) * font.WIDTH, line.h)
        self.skin.fill(box, self.skin.edge)
        self.skin.fill(box.inset(1), BLACK)
        shown = self.text[-columns:]
        while font.columns_of(shown) > columns:
            shown = shown[1:]
        text = Rect(box.x + font.WIDTH, text_y(box), font.width(shown), font.HEIGHT)
        if self.proposed:
            pyxel.rect(*text.inset(-1), WHITE)
        elif self.ticks // BLINK_TICKS % 2 == 0 or not self.context.animates:
            pyxel.rect(text.right, text.y - 1, 2, text.h + 1, WHITE)
        font.write(shown, text.x, text.y, BLACK if self.proposed else self.skin.accent)


def _plain_capital(character: str) -> str:
    """Without its accent, so that a name keeps the letter."""
    return normalize("NFKD", character).upper()[0]
