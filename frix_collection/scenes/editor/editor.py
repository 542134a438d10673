"""The editor's main screen, where the board is drawn."""

from collections.abc import Callable

from ...rules.drawing import BRUSHES, Brush
from ...ui import bindings, prompts
from ...ui.actions import DIRECTION_OF, Action, Device, Input, Pointer
from ...ui.prompts import Prompt
from ...ui.scene import Scene
from ..faceblock.watch import Watch
from . import toolbox
from .details import Details
from .file_menu import open_dropped, open_menu
from .levels import Levels
from .pen import Pen
from .saving import save
from .shape import Shape
from .toolbox import Picking, Tool
from .trial import TEST, Trial
from .workshop import Workshop

DRAW, SAVE = prompts.confirm("Draw"), Prompt(Action.SAVE, "Save", "tick")
BRUSH_STEPS = {Action.PREVIOUS_BRUSH: -1, Action.NEXT_BRUSH: 1}


class Editor(Scene):
    bindings = bindings.EDIT

    def __init__(self, back: Scene, workshop: Workshop) -> None:
        super().__init__(back.context)
        self.back, self.workshop = back, workshop
        self.pen = Pen(workshop)
        self.hovered: Brush | Tool | None = None
        self.enter()

    def enter(self) -> None:
        self.pen.drop()
        self.hovered = None
        self.workshop.show()
        self._dress()

    def update(self, input: Input) -> Scene:
        scene = self._point(input.pointer)
        # After the pointer has moved, since a flick moves and lets go within one frame.
        self.pen.release(input)
        for action in input.actions:
            if scene is self:
                scene = self._act(action, input.repeated)
        self.workshop.update()
        self._dress()
        return scene

    def when_dropped(self, name: str) -> Scene:
        return open_dropped(self, self.workshop, name)

    def _dress(self) -> None:
        theme = self.workshop.theme
        self.palette, self.tune = theme.palette, theme.world

    def _point(self, pointer: Pointer) -> Scene:
        self.pen.update(pointer)
        if pointer.wheel:
            self._change_brush(-1 if pointer.wheel > 0 else 1)
        under = next(
            (choice for rect, choice in toolbox.CHOICES.items() if pointer.over(rect)), None
        )
        if pointer.moved or pointer.pressed:
            self.hovered = None if pointer.held else under
        return self._use(under) if under and pointer.pressed else self

    def _use(self, choice: Brush | Tool) -> Scene:
        if isinstance(choice, Tool):
            return self._act(choice.action)
        self.context.speaker.play("confirm")
        self.workshop.brush = choice
        return self

    def _act(self, action: Action, repeated: bool = False) -> Scene:
        self.hovered = None
        if action in DIRECTION_OF:
            self.pen.move(DIRECTION_OF[action])
        elif action in (Action.CONFIRM, Action.DELETE):
            if not repeated:
                self.pen.press(action)
        elif action in BRUSH_STEPS:
            self._change_brush(BRUSH_STEPS[action])
        else:
            self.pen.drop()
            self.workshop.travel(action, repeated)
            self.workshop.show()
            return self._command(action)
        return self

    def _command(self, action: Action) -> Scene:
        workshop = self.workshop
        commands: dict[Action, Callable[[], Scene]] = {
            Action.TOOLS: lambda: Picking(self, workshop, self._use),
            Action.DETAILS: lambda: Details(self, workshop),
            Action.SHAPE: lambda: Shape(self, workshop),
            Action.LEVELS: lambda: Levels(self, workshop),
            Action.SHADE: self._toggle_shading,
            Action.CLOCK: self._toggle_clock,
            Action.TEST: self._test,
            Action.HINT: self._watch,
            Action.SAVE: lambda: save(self, workshop, lambda: self),
            Action.BACK: lambda: open_menu(self, workshop, self.back),
        }
        if action not in commands:
            return self
        self.context.speaker.play("confirm")
        workshop.say("")
        return commands[action]()

    def _change_brush(self, step: int) -> None:
        self.context.speaker.play("cursor")
        self.workshop.brush = BRUSHES[(BRUSHES.index(self.workshop.brush) + step) % len(BRUSHES)]

    def _toggle_shading(self) -> Scene:
        workshop = self.workshop
        workshop.shades = not workshop.shades
        if not workshop.shades:
            workshop.say("Shading is off.")
        elif workshop.canvas.is_huge:
            workshop.say("This board is too large to shade.")
        elif workshop.canvas.room.pads and workshop.canvas.room.inside:
            workshop.say("A box in the shade is lost for good.")
        else:
            workshop.say("Shading needs the face and a pad.")
        return self

    def _toggle_clock(self) -> Scene:
        self.workshop.timed = not self.workshop.timed
        self.workshop.say(f"Test play has {'the' if self.workshop.timed else 'no'} clock.")
        return self

    def _test(self) -> Scene:
        if self.workshop.draft.level.problem:
            return self._refuse(f"Not yet: {self.workshop.verdict.words.lower()}")
        return Trial(self, self.workshop)

    def _watch(self) -> Scene:
        workshop = self.workshop
        if not workshop.verdict.solution:
            return self._refuse("There is no solution to watch.")
        return Watch(
            self, workshop.draft.level, workshop.theme, workshop.verdict.solution, "Solution"
        )

    def _refuse(self, reason: str) -> Scene:
        self.context.speaker.play("refuse")
        self.workshop.say(reason)
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        # A pointer draws on the board itself.
        first = SAVE if self.context.controls.device is Device.POINTER else DRAW
        return first, prompts.UNDO, prompts.REDO, TEST, prompts.MENU

    def draw_covered(self) -> None:
        device = self.context.controls.device
        self.workshop.draw(toolbox.describe(self.hovered, device) if self.hovered else "")
        toolbox.draw_header(self.workshop, self.hovered)
        toolbox.draw_brushes(self.workshop, self.hovered)

    def draw(self) -> None:
        self.draw_covered()
        self.pen.draw()
