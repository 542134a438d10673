"""GEM's alert boxes. They stand to the right, clear of a window at the top left."""

from collections.abc import Callable, Sequence
from typing import Any

from frix_collection.core.words import counted
from frix_collection.desktop.rules.game import Round
from frix_collection.desktop.screens.play import Play
from frix_collection.ui import font, sprites
from frix_collection.ui.input.actions import Action, Input
from frix_collection.ui.layout import LINE, Rect
from frix_collection.ui.palette import BLACK
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.menu import Menu, MenuOverlay, in_row
from frix_collection.ui.widgets.prompts import Prompt

from .gem import ALERT, draw_button

BOX = Rect(143, 59, 176, 96)
ICON = Rect(BOX.x + 9, BOX.y + 12, 30, 30)
TEXT = Rect(ICON.right + 7, BOX.y + 12, 15 * font.WIDTH, 4 * LINE)
BUTTONS = Rect(BOX.x + 6, BOX.bottom - 33, BOX.w - 12, 24)
WIDEST_BUTTON = 64


class Alert(MenuOverlay):
    def __init__(
        self,
        play: Play[Any],
        icon: str,
        lines: Sequence[str],
        choices: Sequence[Choice],
        keys: dict[Action, Callable[[], Scene | None]],
        default: int = 0,
    ) -> None:
        """`keys` has what Back does, and any other key that answers."""
        super().__init__(play)
        self._play, self._icon, self._lines, self._keys = play, icon, lines, keys
        row = BUTTONS.centred(min(BUTTONS.w, WIDEST_BUTTON * len(choices)), BUTTONS.h)
        self.menu = Menu(self.context, in_row(choices, row), default)

    def update(self, input: Input) -> Scene:
        self._play.keep_up()
        for action in self._keys.keys() & input.actions:
            self.context.speaker.play("back")
            return self._keys[action]() or self
        return self.menu.update(input) or self

    def prompts(self) -> tuple[Prompt, ...]:
        """A win has OK in place of Back."""
        choose, back = super().prompts()
        return (choose,) if Action.NEXT in self._keys else (choose, back)

    def draw(self) -> None:
        self._play.draw_desktop(moving=True)
        ALERT.draw(BOX)
        sprites.draw(self._icon, ICON.x, ICON.y)
        font.write_lines(self._lines, TEXT.x, TEXT.y, BLACK)
        for index, choice in enumerate(self.menu.choices):
            draw_button(choice, lit=index == self.menu.index, edge=2)


def ask(play: Play[Any], lines: list[str], choices: list[Choice], default: int = 0) -> Alert:
    play.context.speaker.play("alert")
    return Alert(play, "gem_question", lines, choices, {Action.BACK: lambda: play}, default)


def congratulations(round: Round) -> list[str]:
    verdict = "That is par!" if round.is_in_par else f"Par is {round.par}."
    moves = f"{counted(round.count, 'move')}."
    return ["Well done!", "You won in", moves, "With a hint." if round.hinted else verdict]


def verdict_icon(round: Round) -> str:
    return "gem_star" if round.is_in_par else "gem_exclamation"


def win_alert(
    play: Play[Any], leave: Callable[[], Scene], onward: Choice, expects_onward: bool
) -> Alert:
    """OK is the default button, as in the original, unless it `expects_onward`."""
    icon, lines = verdict_icon(play.game.round), congratulations(play.game.round)
    keys = {Action.BACK: leave, Action.NEXT: onward.choose}
    choices = [Choice("OK", leave), onward]
    return Alert(play, icon, lines, choices, keys, int(expects_onward))
