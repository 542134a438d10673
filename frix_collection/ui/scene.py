"""What the loop asks of a screen, and what it lends to every one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, TypeVar, cast

from frix_collection.core.pack_store import PackStore
from frix_collection.core.saved import Saved
from frix_collection.ui.input.actions import Action

from . import font
from .host import Host
from .input import bindings
from .input.actions import Input
from .input.bindings import Bindings
from .input.controls import Controls
from .input.keymap import Keymap, keymap_for
from .layout import MARGIN, NOWHERE, Rect
from .palette import COLLECTION
from .skin import USUAL_SKIN
from .sound import URGENT, Speaker
from .widgets import prompts
from .widgets.notices import Notices
from .widgets.prompts import Prompt

T = TypeVar("T")

NO_CLIPBOARD = "There is no clipboard here."


class Choice(NamedTuple):
    """Something that a screen offers. Arrows, pointers, large buttons and tests all use it."""

    label: str
    """In words, even where the screen shows only a picture: a screen reader says it."""
    choose: Callable[[], "Scene | None"]
    """Does all of it, wherever the cursor is. Gives the scene to go to, or None to stay."""
    place: Rect = NOWHERE
    icon: str = ""
    is_on: bool = False
    """It is the tab, the tool or the setting in use."""
    is_shortcut: bool = False
    """The arrows pass it by, because a key or a menu does the same."""
    has_large_button: bool = True
    """Not if a finger is better served in the picture, or by a prompt that does the same."""
    value: str = ""
    turn: Callable[[int], object] | None = None
    """Moves `value` on by so many steps, or back."""


class Cells(NamedTuple):
    """A board whose cells are picked by a tap, or by the arrows and Confirm."""

    area: Rect
    side: int


class Shell(NamedTuple):
    """The ways to the screens that all games share. A scene given is the one to come back to."""

    call_up_frix: Callable[["Scene"], "Scene"]
    open_options: Callable[["Scene"], "Scene"]
    open_launcher: Callable[["Context"], "Scene"]


class Context:
    def __init__(self, saved: Saved, pack_store: PackStore, shell: Shell, host: Host) -> None:
        self.saved = saved
        self.pack_store = pack_store
        self.shell = shell
        self.host = host
        self.keyboard = host.keyboard()
        self.controls = Controls()
        self.speaker = Speaker()
        self.notices = Notices()
        self._being_copied = ""
        self._shared: dict[object, object] = {}

    def shared(self, make: Callable[["Context"], T]) -> T:
        """State that several scenes share. `make` is called once for each copy of the game."""
        if make not in self._shared:
            self._shared[make] = make(self)
        return cast(T, self._shared[make])

    def forget_shared(self, but: Callable[["Context"], object]) -> None:
        self._shared = {but: self.shared(but)}

    @property
    def animates(self) -> bool:
        return not self.saved.options.reduced_motion

    @property
    def keymap(self) -> Keymap:
        return keymap_for(self.keyboard, self.saved.options.layout, self.saved.options.buttons)

    def notify(self, text: str) -> None:
        self.speaker.play("notice")
        self.notices.add(text)

    def copy(self, text: str, what: str) -> None:
        """Put text on the clipboard, and tell the player. `what` names it, such as "Board"."""
        if self.host.copy(text):
            self._being_copied = what
        else:
            self.notify(NO_CLIPBOARD)

    def tell_of_copy(self) -> None:
        """Call it on every tick."""
        if self._being_copied and self.host.has_copied():
            self.notify(f"{self._being_copied} copied.")
            self._being_copied = ""

    def paste(self) -> None:
        """Ask for the clipboard's text, which comes to `Scene.when_pasted`."""
        if not self.host.request_paste():
            self.notify(NO_CLIPBOARD)


class Scene:
    """One screen. Only the one on top is updated, so no clock can run behind a menu."""

    bindings = bindings.MENU
    palette = COLLECTION
    skin = USUAL_SKIN
    tune: str | None = "launcher"
    way_back_label = "Leave"
    """What a button that leads back to this screen says."""
    way_out: Choice | None = None
    """In a pause menu, what leaves the game."""
    is_final = False
    """Its answer cannot be taken back, so presses left over from before must not give it."""
    is_frix = False
    """Frix cannot be called up over itself."""
    turns_pages = False
    """A sideways swipe then arrives as `NEXT` or `PREVIOUS`, and not as a move."""

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def bindings_in_use(self) -> Bindings:
        """This scene's bindings as the player has them. Take every key's name from these."""
        return self.context.keymap.apply(self.bindings)

    @property
    def steers(self) -> bool:
        """Whether the arrows move something, so that a phone shows where to swipe, or a D-pad."""
        return False

    @property
    def cells_to_enlarge(self) -> Cells | None:
        """What a phone shows again, larger and within the thumb's reach."""
        return None

    def enter(self) -> None:
        """Called each time that the scene comes to the top."""

    def update(self, input: Input) -> "Scene":
        """Take one tick, and give the scene to show next."""
        raise NotImplementedError

    def draw(self) -> None:
        """Draw the page, and change nothing."""
        raise NotImplementedError

    def draw_covered(self) -> None:
        """Draw what shows behind a menu or the accessory."""
        self.draw()

    def choices(self) -> Sequence[Choice]:
        """All that can be chosen in the picture."""
        return ()

    def prompts(self) -> tuple[Prompt, ...]:
        """The buttons along the bottom. A click on one arrives as its action."""
        return (prompts.confirm("Choose"), prompts.BACK)

    def drags_from(self, x: int, y: int) -> bool:
        """Whether a finger that lands there drags, as a mouse does. Elsewhere it swipes."""
        return False

    def picks_up_at(self, x: int, y: int) -> bool:
        """Whether a finger drags from there once it has rested. A quicker one still swipes."""
        return False

    def when_away(self) -> "Scene":
        """Where to wait for a player who has left the window."""
        return self

    def when_dropped(self, name: str) -> "Scene | None":
        """Where a dropped file leads. None opens it to be played."""
        return None

    def when_pasted(self, text: str) -> "Scene | None":
        """Where pasted text leads. None opens it to be played."""
        return None

    def copy(self) -> None:
        """Put what the screen shows on the clipboard, if it shows anything of the kind."""


class InnerScene(Scene):
    """A scene that was opened from another, to which Back leads."""

    def __init__(self, back: Scene) -> None:
        super().__init__(back.context)
        self.back = back

    def update(self, input: Input) -> Scene:
        return self.go_back() if Action.BACK in input.actions else self.respond(input) or self

    def respond(self, input: Input) -> Scene | None:
        """Take a tick without Back. Give the scene to go to, or None to stay."""
        raise NotImplementedError

    def go_back(self) -> Scene:
        self.context.speaker.play("back")
        return self.back


class Overlay(InnerScene):
    """A scene that lies over another, in that one's colours and to its tune."""

    def __init__(self, back: Scene) -> None:
        super().__init__(back)
        self.palette, self.skin = back.palette, back.skin
        # No clock runs behind it.
        self.tune = back.tune and back.tune.removesuffix(URGENT)

    def draw_covered(self) -> None:
        self.back.draw_covered()

    def draw_panel(self, panel: Rect, heading: str = "", below_top: int = MARGIN) -> None:
        """Draw the scene behind, and over it a panel that is empty but for its heading."""
        self.back.draw_covered()
        self.skin.panel(panel)
        font.centre(heading, panel.middle_x, panel.y + below_top, self.skin.heading)

    def when_dropped(self, name: str) -> Scene | None:
        return self.back.when_dropped(name)

    def when_pasted(self, text: str) -> Scene | None:
        return self.back.when_pasted(text)

    def copy(self) -> None:
        self.back.copy()


class Placard(Overlay):
    """It only shows something, and any answer closes it."""

    def respond(self, input: Input) -> Scene | None:
        return self.go_back() if input.goes_on else None

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.BACK,)


class Preview(Protocol):
    """A small picture of a game that plays by itself, without a sound."""

    def update(self) -> None: ...

    def draw(self) -> None: ...


class Game(NamedTuple):
    name: str
    """As on the command line, in the save and in the help."""
    title: str
    machine: str
    blurb: str
    open: Callable[[Scene], Scene]
    """Opens the game over a scene. Its screens are imported only then, so the launcher is quick."""
    preview: Callable[[Context, Rect], Preview]
