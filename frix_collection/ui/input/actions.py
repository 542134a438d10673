"""What a player can ask for. Scenes see this, and never a key, a pad button or a stick."""

from enum import Enum, auto, unique
from typing import NamedTuple

from frix_collection.core.grid import Direction
from frix_collection.ui.layout import Rect


@unique
class Action(Enum):
    """Each with its name in the table of keys, in that order. There is room for 14 letters."""

    UP = "Move up"
    DOWN = "Move down"
    LEFT = "Move left"
    RIGHT = "Move right"
    CONFIRM = "Confirm"
    BACK = "Menu, back"
    UNDO = "Undo"
    REDO = "Redo"
    HINT = "Hint"
    RESTART = "Restart"
    PREVIOUS = "Page/push back"
    NEXT = "Page/push on"
    TO_START = "To the start"
    TO_END = "To the end"
    ZOOM_IN = "Zoom in"
    ZOOM_OUT = "Zoom out"
    PAN_UP = "Look up"
    PAN_DOWN = "Look down"
    PAN_LEFT = "Look left"
    PAN_RIGHT = "Look right"
    COPY = "Copy"
    PASTE = "Paste"
    MUTE = "Mute"
    ACCESSORY = "Call up Frix"
    CLOSE = "Close a window"
    PLACE_1 = "3×3: place 1"
    PLACE_2 = "3×3: place 2"
    PLACE_3 = "3×3: place 3"
    PLACE_4 = "3×3: place 4"
    PLACE_5 = "3×3: place 5"
    PLACE_6 = "3×3: place 6"
    PLACE_7 = "3×3: place 7"
    PLACE_8 = "3×3: place 8"
    PLACE_9 = "3×3: place 9"
    TOOLS = "Edit: tools"
    PREVIOUS_BRUSH = "Edit: ← brush"
    NEXT_BRUSH = "Edit: brush →"
    DELETE = "Edit: erase"
    TEST = "Edit: test"
    SAVE = "Edit: save"
    DETAILS = "Edit: details"
    SHAPE = "Edit: shape"
    LEVELS = "Edit: levels"
    SHADE = "Edit: shading"
    REVIEW = "Edit: review"
    CLOCK = "Edit: clock"
    UNDO_PUSH = "Push back"
    REDO_PUSH = "Push on"


DIRECTION_OF = {Action[direction.name]: direction for direction in Direction}
PAN_OF = {Action[f"PAN_{direction.name}"]: direction for direction in Direction}
STEP_OF = {Action.LEFT: -1, Action.RIGHT: 1}
"""The step that each action takes along a row of values."""
TURN_OF = {Action.PREVIOUS: -1, Action.NEXT: 1}
"""The step that each action takes through pages."""
PAGE_STEP_OF = {**TURN_OF, **STEP_OF, Action.CONFIRM: 1}
"""Likewise, where the arrows and Confirm have nothing else to do."""
PLACE_OF = {Action[f"PLACE_{place}"]: place for place in range(1, 10)}
REPEATING = {
    *DIRECTION_OF,
    *PAN_OF,
    *(Action.UNDO, Action.REDO, Action.UNDO_PUSH, Action.REDO_PUSH),
    *(Action.DELETE, Action.PREVIOUS, Action.NEXT),
}
"""What goes again and again while its button is held."""


class Device(Enum):
    KEYBOARD = auto()
    GAMEPAD = auto()
    POINTER = auto()


class Pointer(NamedTuple):
    """The mouse or a finger."""

    x: int = 0
    y: int = 0
    moved: bool = False
    pressed: bool = False
    held: bool = False
    wheel: int = 0
    right_held: bool = False
    pan: tuple[int, int] = (0, 0)
    """How far two fingers dragged the picture in this frame, in pixels."""
    zoom: int = 0
    """1 as two fingers spread by a step, about `x` and `y`; -1 as they close by one."""

    def over(self, rect: Rect) -> bool:
        return rect.holds(self.x, self.y)

    def clicked(self, rect: Rect) -> bool:
        return self.pressed and self.over(rect)


class Input(NamedTuple):
    """All that the player did in one frame."""

    actions: tuple[Action, ...] = ()
    """In the order in which they were pressed."""
    repeated: bool = False
    """The action comes from a held button, not from a fresh press."""
    held: frozenset[Action] = frozenset()
    text: str = ""
    pointer: Pointer = Pointer()
    tap: tuple[int, int] | None = None
    """Where the pointer was pressed, even if that was on a prompt and arrives as its action."""

    @property
    def goes_on(self) -> bool:
        """Whether it dismisses a screen that asks nothing."""
        return self.pointer.pressed or bool(
            {Action.CONFIRM, Action.BACK, Action.CLOSE} & {*self.actions}
        )
