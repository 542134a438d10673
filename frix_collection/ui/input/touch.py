"""What fingers mean. A tap acts as the finger lifts, because until then it may become a swipe."""

from collections import deque
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from math import dist
from typing import Literal, NamedTuple, Protocol

from frix_collection.core.grid import Direction
from frix_collection.ui.layout import SCREEN, Rect

from .actions import DIRECTION_OF, REPEATING, Action, Pointer
from .gestures import TAP_REACH, Pinch, Pixel, Swipe

# Well over a slow tap. A finger that rests this long on Undo holds it down, or picks up a box.
HOLD_TICKS = 20
TURN_TICKS = 7
# Half of the editor's smallest cell, in pixels.
DRAG_REACH = 4

# The page follows the finger, as paper does.
PAGE_TURNS = {Direction.LEFT: Action.NEXT, Direction.RIGHT: Action.PREVIOUS}


class TouchEvent(NamedTuple):
    phase: Literal["land", "move", "lift", "cancel"]
    finger: int
    x: int
    """In the picture's pixels, and outside the picture for the rest of the page."""
    y: int
    milliseconds: float


class Press(NamedTuple):
    """What a large button asks of one of the screen's choices."""

    number: int
    label: str = ""
    step: int = 0
    """If not 0, the choice's value is to be turned."""


MORE = -1
"""The number of the button that shows more of them."""
Asked = Action | Press


class Surface(Protocol):
    """The part of `Scene` that says what a finger does on it."""

    @property
    def turns_pages(self) -> bool: ...

    @property
    def steers(self) -> bool: ...

    def drags_from(self, x: int, y: int) -> bool: ...

    def picks_up_at(self, x: int, y: int) -> bool: ...


class Role(Enum):
    UNDECIDED = auto()
    SWIPING = auto()
    DRAGGING = auto()
    HOLDING = auto()
    PINCHING = auto()
    SPENT = auto()
    """It does nothing more until it lifts."""


class Finger:
    def __init__(self, place: Pixel, button: Asked | None) -> None:
        self.start = self.place = place
        self.button = button
        self.role = Role.UNDECIDED
        self.swipe = Swipe(*place)
        self.ticks = 0

    def has_strayed(self, reach: int) -> bool:
        return dist(self.place, self.start) >= reach


class Touch:
    def __init__(self) -> None:
        self.actions: list[Action] = []
        """These four are what the fingers did in this frame."""
        self.pointer: Pointer | None = None
        self.tap: Pixel | None = None
        self.press: Press | None = None
        self._waiting: deque[TouchEvent] = deque()
        self._fingers: dict[int, Finger] = {}
        self._pinch: Pinch | None = None

    @property
    def is_in_use(self) -> bool:
        return bool(self._fingers or self.actions or self.pointer or self.press)

    def holds(self, action: Action) -> bool:
        return any(finger.button is action for finger in self._in_role(Role.HOLDING))

    def let_go(self) -> None:
        """The fingers that are down now do nothing more."""
        self._fingers.clear()
        self.press = None

    def update(
        self, events: Iterable[TouchEvent], surface: Surface, on_screen: Mapping[Rect, Asked]
    ) -> None:
        """Take one tick. A frame holds one tap, so whatever follows that waits for the next."""
        self.actions, self.pointer, self.tap, self.press = [], None, None, None
        self._waiting += events
        while self._waiting and not self.tap:
            event = self._waiting.popleft()
            under = (asks for rect, asks in on_screen.items() if rect.holds(event.x, event.y))
            button = next(under, None)
            if event.phase == "land":
                self._land(event, button)
            elif finger := self._fingers.get(event.finger):
                self._follow(finger, event, button, surface)
        self._count_rests(surface)
        self._point()

    def _in_role(self, role: Role) -> list[Finger]:
        return [finger for finger in self._fingers.values() if finger.role is role]

    def _land(self, event: TouchEvent, button: Asked | None) -> None:
        place = event.x, event.y
        finger = self._fingers[event.finger] = Finger(place, button)
        free = [each for each in self._fingers.values() if not each.button]
        if button in DIRECTION_OF:
            self._hold(finger)
        elif len(free) > 1 and finger in free:
            for other in self._fingers.values():
                other.role = Role.SPENT
            free[-2].role = finger.role = Role.PINCHING
            self._pinch = Pinch(free[-2].place, place)

    def _hold(self, finger: Finger) -> None:
        finger.role = Role.HOLDING
        if isinstance(finger.button, Action):
            self.actions.append(finger.button)

    def _drag(self, finger: Finger) -> None:
        finger.role = Role.DRAGGING
        self._press(finger.start)

    def _follow(
        self, finger: Finger, event: TouchEvent, button: Asked | None, surface: Surface
    ) -> None:
        if event.phase != "cancel":
            finger.place = event.x, event.y
            self._move(finger, event, button, surface)
        if event.phase == "lift":
            self._lift(finger)
        if event.phase != "move":
            del self._fingers[event.finger]

    def _move(
        self, finger: Finger, event: TouchEvent, button: Asked | None, surface: Surface
    ) -> None:
        may_drag = finger.role is Role.UNDECIDED and not finger.button
        if finger.role is Role.HOLDING:
            rolls = finger.button in DIRECTION_OF and button in DIRECTION_OF
            if rolls and button is not finger.button and finger.has_strayed(2 * TAP_REACH):
                finger.button, finger.start = button, finger.place
                self._hold(finger)
        elif may_drag and surface.drags_from(*finger.start):
            if finger.has_strayed(DRAG_REACH):
                self._drag(finger)
        elif finger.role in (Role.UNDECIDED, Role.SWIPING):
            self._swipe(finger, event, surface)

    def _swipe(self, finger: Finger, event: TouchEvent, surface: Surface) -> None:
        for direction in finger.swipe.move_to(*finger.place, event.milliseconds):
            # A thumb that slips on a choice must not change whatever is marked.
            has_slipped = isinstance(finger.button, Press) and not surface.steers
            if has_slipped or (finger.button and len(self._fingers) > 1):
                finger.role = Role.SPENT
            elif surface.turns_pages and direction in PAGE_TURNS and finger.role is Role.UNDECIDED:
                finger.role = Role.SPENT
                self.actions.append(PAGE_TURNS[direction])
            else:
                finger.role = Role.SWIPING
                self.actions.append(Action[direction.name])

    def _lift(self, finger: Finger) -> None:
        if finger.role is Role.DRAGGING:
            # Still held, so that the drag reaches its end before the next frame lets go.
            self.pointer = self.pointer or Pointer(*finger.place, moved=True, held=True)
        elif finger.role is Role.UNDECIDED and finger.button:
            self.tap = finger.start
            if isinstance(finger.button, Press):
                has_repeated = finger.button.step and finger.ticks >= HOLD_TICKS
                self.press = None if has_repeated else finger.button
            else:
                self.actions.append(finger.button)
        elif finger.role is Role.UNDECIDED and SCREEN.holds(*finger.start):
            self._press(finger.start)

    def _press(self, place: Pixel) -> None:
        self.tap = place
        self.pointer = Pointer(*place, moved=True, pressed=True, held=True)

    def _count_rests(self, surface: Surface) -> None:
        for finger in self._in_role(Role.UNDECIDED):
            finger.ticks += 1
            if finger.ticks < HOLD_TICKS:
                continue
            if finger.button in REPEATING:
                self._hold(finger)
            elif isinstance(finger.button, Press) and finger.button.step:
                self.press = None if (finger.ticks - HOLD_TICKS) % TURN_TICKS else finger.button
            elif not finger.button and surface.picks_up_at(*finger.start):
                self._drag(finger)

    def _point(self) -> None:
        if self.pointer:
            return
        if dragging := self._in_role(Role.DRAGGING):
            self.pointer = Pointer(*dragging[0].place, moved=True, held=True)
        elif self._pinch and len(pinching := self._in_role(Role.PINCHING)) == 2:
            self.pointer = self._pinch.move_to(*(finger.place for finger in pinching))
