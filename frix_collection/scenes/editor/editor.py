"""The editor's main screen, where the board is drawn."""

from collections.abc import Callable

from ...rules.drawing import BRUSHES, Brush
from ...ui import bindings, prompts
from ...ui.actions import DIRECTION_OF, Action, Device, Input, Pointer
from ...ui.prompts import Prompt
from ...ui.scene import Scene
from ..faceblock.watch import Watch
from . import toolbox
from .desk import Desk
from .details import Details
from .file_menu import open_menu
from .levels import Levels
from .pen import Pen
from .saving import save
from .shape import Shape
from .toolbox import Picking, Tool
from .trial import TEST, Trial

DRAW, SAVE = prompts.confirm("Draw"), Prompt(Action.SAVE, "Save", "tick")
BRUSH_STEPS = {Action.PREVIOUS_BRUSH: -1, Action.NEXT_BRUSH: 1}


class Editor(Scene):
    bindings = bindings.EDIT

    def __init__(self, back: Scene, desk: Desk) -> None:
        super().__init__(back.context)
        self.back, self.desk = back, desk
        self.pen = Pen(desk)
        self.hovered: Brush | Tool | None = None
        self.enter()

    def enter(self) -> None:
        self.pen.drop()
        self.hovered = None
        self.desk.show()
        self._dress()

    def update(self, input: Input) -> Scene:
        scene = self._point(input.pointer)
        # After the pointer has moved, since a flick moves and lets go within one frame.
        self.pen.release(input)
        for action in input.actions:
            if scene is self:
                scene = self._act(action, input.repeated)
        self.desk.update()
        self._dress()
        return scene

    def _dress(self) -> None:
        theme = self.desk.theme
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
        self.desk.brush = choice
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
            self.desk.travel(action, repeated)
            self.desk.show()
            return self._command(action)
        return self

    def _command(self, action: Action) -> Scene:
        desk = self.desk
        commands: dict[Action, Callable[[], Scene]] = {
            Action.TOOLS: lambda: Picking(self, desk, self._use),
            Action.DETAILS: lambda: Details(self, desk),
            Action.SHAPE: lambda: Shape(self, desk),
            Action.LEVELS: lambda: Levels(self, desk),
            Action.SHADE: self._toggle_shading,
            Action.CLOCK: self._toggle_clock,
            Action.TEST: self._test,
            Action.HINT: self._watch,
            Action.SAVE: lambda: save(self, desk, lambda: self),
            Action.BACK: lambda: open_menu(self, desk, self.back),
        }
        if action not in commands:
            return self
        self.context.speaker.play("confirm")
        desk.say("")
        return commands[action]()

    def _change_brush(self, step: int) -> None:
        self.context.speaker.play("cursor")
        self.desk.brush = BRUSHES[(BRUSHES.index(self.desk.brush) + step) % len(BRUSHES)]

    def _toggle_shading(self) -> Scene:
        desk = self.desk
        desk.shades = not desk.shades
        if not desk.shades:
            desk.say("Shading is off.")
        elif desk.canvas.is_huge:
            desk.say("This board is too large to shade.")
        elif desk.canvas.room.pads and desk.canvas.room.inside:
            desk.say("A box in the shade is lost for good.")
        else:
            desk.say("Shading needs the face and a pad.")
        return self

    def _toggle_clock(self) -> Scene:
        self.desk.timed = not self.desk.timed
        self.desk.say(f"Test play has {'the' if self.desk.timed else 'no'} clock.")
        return self

    def _test(self) -> Scene:
        if self.desk.draft.level.problem:
            return self._refuse(f"Not yet: {self.desk.verdict.words.lower()}")
        return Trial(self, self.desk)

    def _watch(self) -> Scene:
        desk = self.desk
        if not desk.verdict.solution:
            return self._refuse("There is no solution to watch.")
        return Watch(self, desk.draft.level, desk.theme, desk.verdict.solution, "Solution")

    def _refuse(self, reason: str) -> Scene:
        self.context.speaker.play("refuse")
        self.desk.say(reason)
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        # A pointer draws on the board itself.
        first = SAVE if self.context.controls.device is Device.POINTER else DRAW
        return first, prompts.UNDO, prompts.REDO, TEST, prompts.MENU

    def draw_covered(self) -> None:
        device = self.context.controls.device
        self.desk.draw(toolbox.describe(self.hovered, device) if self.hovered else "")
        toolbox.draw_header(self.desk, self.hovered)
        toolbox.draw_brushes(self.desk, self.hovered)

    def draw(self) -> None:
        self.draw_covered()
        self.pen.draw()
