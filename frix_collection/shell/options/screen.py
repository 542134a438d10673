"""The Options screen: a row of tabs, and under it the chosen page's rows."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import NamedTuple

import pyxel

from frix_collection.core.options import CHOICES, VOLUMES
from frix_collection.ui import font
from frix_collection.ui.host import Host
from frix_collection.ui.input.actions import PAGE_STEP_OF, TURN_OF, Device, Input
from frix_collection.ui.layout import FINGER, MARGIN, PAGE, clamp, cycled
from frix_collection.ui.scene import Choice, Context, Overlay, Scene
from frix_collection.ui.skin import text_y
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.menu import Menu, take
from frix_collection.ui.widgets.prompts import Prompt
from frix_collection.ui.widgets.value_row import Gauge, ValueRow

from .rebinding import Rebinding

SWITCH = (False, True)
IF_IT_CAN_FILL, WITH_TOUCH = attrgetter("can_fill_screen"), attrgetter("has_touch_screen")
REBIND_KEYS = partial(Rebinding, device=Device.KEYBOARD)
REBIND_PAD = partial(Rebinding, device=Device.GAMEPAD)
SPELT_BY_THEIR_KEYS = "qwerty", "azerty", "qwertz"


class Setting(NamedTuple):
    field: str
    """The name of a field of `Options`. It is a switch, unless `CHOICES` lists its values."""
    label: str
    explanation: str
    is_shown: Callable[[Host], bool] = lambda host: True

    def row(self, screen: Scene) -> ValueRow:
        value = getattr(screen.context.saved.options, self.field)
        turn = partial(self._turn, screen.context)
        if CHOICES.get(self.field) is VOLUMES:
            return ValueRow(self.label, Gauge(value, max(VOLUMES)), turn)
        word = value if isinstance(value, str) else "on" if value else "off"
        shown = word.upper() if word in SPELT_BY_THEIR_KEYS else word.capitalize()
        return ValueRow(self.label, shown, turn, comes_round=True)

    def _turn(self, context: Context, steps: int) -> None:
        options, values = context.saved.options, CHOICES.get(self.field, SWITCH)
        index = values.index(getattr(options, self.field)) + steps
        # Going down from silence must not jump to full volume.
        index = clamp(index, 0, len(values) - 1) if values is VOLUMES else index % len(values)
        context.saved.options = options._replace(**{self.field: values[index]})  # type: ignore[arg-type]
        context.speaker.play("confirm")


class Command(NamedTuple):
    label: str
    explanation: str
    run: Callable[[Scene], Scene | None]
    """Given the Options screen, gives the scene to go to, or None to stay."""
    is_shown: Callable[[Host], bool] = lambda host: True

    def row(self, screen: Scene) -> ValueRow:
        def choose() -> Scene | None:
            screen.context.speaker.play("confirm")
            return self.run(screen)

        return ValueRow(f"{self.label}…", choose=choose)


# These two import late: a backup loads the whole of Faceblock, to replay solutions.
def _back_up(screen: Scene) -> Scene:
    from . import saved_data

    return saved_data.back_up(screen)


def _choose_backup(screen: Scene) -> Scene:
    from . import saved_data

    return saved_data.choose_backup(screen)


PAGES: dict[str, tuple[Setting | Command, ...]] = {
    "General": (
        Setting("music", "Music", "How loud the tunes are"),
        Setting("effects", "Effects", "How loud everything else is"),
        Setting("muted", "Mute", "No sound at all"),
        Command("Back up", "All that you have, in one file", _back_up),
        Command("Restore", "Merge a backup in. Nothing is lost", _choose_backup),
    ),
    "Picture": (
        Setting("full_screen", "Full screen", "Fill the whole display", IF_IT_CAN_FILL),
        Setting("close_up", "Close-up", "Fill the screen with the puzzle"),
        Setting("high_contrast", "High contrast", "Faceblock in plain, bold shapes"),
        Setting("reduced_motion", "Reduced motion", "No sliding, shaking or flashing"),
        Setting("stuck_warning", "Stuck-box warning", "The face worries at a lost box"),
    ),
    "Controls": (
        Setting("d_pad", "D-pad", "Arrows to press, as well as swipes", WITH_TOUCH),
        Setting("hand", "Hand", "The thumb that moves the face", WITH_TOUCH),
        Command("Keys", "Choose the key for anything", REBIND_KEYS),
        Command("Pad buttons", "Choose the button for anything", REBIND_PAD),
        Setting("layout", "Keyboard", "Choose it if a letter is misplaced"),
        Setting("repeat", "Key repeat", "How fast a held key goes again"),
    ),
}


HEADING_HEIGHT = 12
TABS_HEIGHT = 22
FOOT_HEIGHT = 14
ROW_HEIGHT = FINGER + 3
WIDTH = 296


class OptionsScreen(Overlay):
    turns_pages = True

    def __init__(self, back: Scene) -> None:
        super().__init__(back)
        self.pages = {
            name: [entry for entry in entries if entry.is_shown(self.context.host)]
            for name, entries in PAGES.items()
        }
        # One size for every page, so that the tabs stay under the pointer.
        most = max(map(len, self.pages.values()))
        above = HEADING_HEIGHT + TABS_HEIGHT + MARGIN // 2
        self.inside = PAGE.centred(WIDTH, above + most * ROW_HEIGHT + FOOT_HEIGHT)
        self.strip = self.inside.below(HEADING_HEIGHT).top(TABS_HEIGHT)
        tabs = self.strip.share([len(name) * font.WIDTH for name in self.pages])
        self.tabs = dict(zip(self.pages, tabs, strict=True))
        self._places = self.inside.below(above).top(most * ROW_HEIGHT).grid(1, most)
        self._open(next(iter(self.pages)))

    def _open(self, page: str) -> None:
        self.page, self.entries = page, self.pages[page]
        self.menu = Menu(self.context, self.choices, list(self.pages).index(page))

    def choices(self) -> list[Choice]:
        """The arrows stop at the open tab, from which they go sideways by opening the next."""
        tabs = [
            Choice(name, partial(self._open, name), tab, is_on=name == self.page)
            for name, tab in self.tabs.items()
        ]
        tabs = [tab._replace(is_shortcut=not tab.is_on) for tab in tabs]
        rows = zip(self.entries, self._places, strict=False)
        return [*tabs, *(entry.row(self).at(place) for entry, place in rows)]

    @property
    def _marked(self) -> Setting | Command | None:
        """None while the cursor is on the tabs."""
        number = self.menu.index - len(self.tabs)
        return self.entries[number] if number >= 0 else None

    def respond(self, input: Input) -> Scene:
        chosen = self.menu.chosen_by(input)
        row = self._marked.row(self) if self._marked else None
        if chosen and input.pointer.pressed and chosen.place in self.tabs.values():
            return take(self.context, chosen) or self
        if (page := self._page_asked_for(input, on_tabs=row is None)) != self.page:
            self.context.speaker.play("cursor")
            self._open(page)
        elif row and (isinstance(row.value, Gauge) or not input.repeated):
            return row.operate(self.menu.marked.place, input, chosen is not None) or self
        return self

    def picks_up_at(self, x: int, y: int) -> bool:
        rows = zip(self.entries, self._places, strict=False)
        return any(at.holds(x, y) and isinstance(each.row(self).value, Gauge) for each, at in rows)

    def _page_asked_for(self, input: Input, on_tabs: bool) -> str:
        turns = PAGE_STEP_OF if on_tabs else TURN_OF
        steps = sum(turns.get(action, 0) for action in input.actions)
        return cycled([*self.pages], self.page, steps)

    def prompts(self) -> tuple[Prompt, ...]:
        row = self._marked.row(self) if self._marked else None
        label = "Next tab" if row is None else "Change" if row.turn else "Open"
        return prompts.confirm(label), prompts.BACK

    def draw(self) -> None:
        skin, inside = self.skin, self.inside
        self.draw_panel(inside.inset(-MARGIN), "Options")
        self._draw_tabs()
        for entry, place in zip(self.entries, self._places, strict=False):
            entry.row(self).draw(skin, place, lit=entry is self._marked)
        explanation = self._marked.explanation if self._marked else "← More options →"
        font.centre(explanation, inside.middle_x, inside.bottom - font.HEIGHT, skin.faint)

    def _draw_tabs(self) -> None:
        skin = self.skin
        for name, tab in self.tabs.items():
            if name == self.page:
                skin.labelled_button(tab, name, lit=self._marked is None)
            else:
                font.centre(name, tab.middle_x, text_y(tab), skin.faint)
        pyxel.rect(*self.strip.foot(1).moved(0, 2), skin.edge)
