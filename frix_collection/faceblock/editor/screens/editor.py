"""The editor's main screen, where the board is drawn."""

from collections.abc import Callable, Sequence

from frix_collection.core.words import counted
from frix_collection.faceblock.editor.rules.drawing import BRUSHES, Brush
from frix_collection.faceblock.formats.writer import write_level
from frix_collection.faceblock.library.adding import read_pasted
from frix_collection.faceblock.play.watch import Watch
from frix_collection.faceblock.rules.level import Pack
from frix_collection.ui.input import bindings
from frix_collection.ui.input.actions import DIRECTION_OF, Action, Device, Input, Pointer
from frix_collection.ui.layout import cycled
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.skin import DOS_SKIN
from frix_collection.ui.widgets import prompts
from frix_collection.ui.widgets.prompts import Prompt

from . import toolbox
from .levels import Levels
from .panels import Details, Shape, ToolPicker
from .pen import Pen
from .playtest import TEST, playtest
from .saving import Saving
from .session import EditorSession
from .toolbox import Tool

DRAW, PICK = prompts.confirm("Draw"), Prompt(Action.TOOLS, "Pick")
BRUSH_STEPS = {Action.PREVIOUS_BRUSH: -1, Action.NEXT_BRUSH: 1}


class Editor(Scene):
    skin = DOS_SKIN
    bindings = bindings.EDIT

    def __init__(
        self,
        session: EditorSession,
        open_menu: Callable[["Editor"], Scene],
        open_dropped: Callable[["Editor", str], Scene],
    ) -> None:
        super().__init__(session.context)
        self.session = session
        self._open_menu, self._open_dropped = open_menu, open_dropped
        self.pen = Pen(session)
        self.hovered: Brush | Tool | None = None
        self.enter()

    def enter(self) -> None:
        self.pen.drop()
        self.hovered = None
        self.session.show()
        self._follow_theme()

    def update(self, input: Input) -> Scene:
        scene = self._point(input.pointer)
        # After the pointer has moved, since a flick moves and lets go within one frame.
        self.pen.release(input)
        for action in input.actions:
            scene = scene or self._act(action, input.repeated)
        self.session.update()
        self._follow_theme()
        return scene or self

    def when_dropped(self, name: str) -> Scene:
        return self._open_dropped(self, name)

    def drags_from(self, x: int, y: int) -> bool:
        return self.session.canvas.area.holds(x, y)

    def when_pasted(self, text: str) -> Scene:
        """The levels come after the one on show, as one step that undo takes back."""

        def insert(_: str, pack: Pack) -> Scene:
            self.session.draft.insert(pack.levels)
            self.session.show()
            self.context.speaker.play("confirm")
            self.session.status.say(f"Pasted {counted(len(pack.levels), 'level')}.")
            return self

        return read_pasted(self, text, insert)

    def copy(self) -> None:
        self.context.copy(write_level(self.session.level_with_solution()) + "\n", "Level")

    def choices(self) -> Sequence[Choice]:
        return toolbox.choices(self.session, lambda item: self._use(item) or self)

    def _follow_theme(self) -> None:
        theme = self.session.theme
        self.palette, self.tune = theme.palette, theme.calm_tune

    def _point(self, pointer: Pointer) -> Scene | None:
        self.pen.update(pointer)
        if pointer.wheel:
            self._change_brush(-1 if pointer.wheel > 0 else 1)
        if not (pointer.moved or pointer.pressed):
            return None
        under = next((item for place, item in toolbox.CHOICES.items() if pointer.over(place)), None)
        self.hovered = None if pointer.held else under
        return self._use(under) if under and pointer.pressed else None

    def _use(self, choice: Brush | Tool) -> Scene | None:
        if isinstance(choice, Tool):
            return self._act(choice.action)
        self._take_up(choice, "confirm")
        return None

    def _change_brush(self, step: int) -> None:
        self._take_up(cycled(BRUSHES, self.session.brush, step), "cursor")

    def _take_up(self, brush: Brush, sound: str) -> None:
        self.context.speaker.play(sound)
        self.session.brush = brush
        self.session.status.say(toolbox.describe(brush, self.context))
        self.pen.show_brush()

    def _act(self, action: Action, repeated: bool = False) -> Scene | None:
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
            self.session.travel(action, repeated)
            self.session.show()
            return self._command(action)
        return None

    def _command(self, action: Action) -> Scene | None:
        session = self.session
        commands: dict[Action, Callable[[], Scene | None]] = {
            Action.TOOLS: lambda: ToolPicker(self, session),
            Action.DETAILS: lambda: Details(self, session),
            Action.SHAPE: lambda: Shape(self, session),
            Action.LEVELS: lambda: Levels(self, session),
            Action.SHADE: self._toggle_shading,
            Action.REVIEW: self._toggle_review,
            Action.CLOCK: self._toggle_clock,
            Action.TEST: self._test,
            Action.HINT: self._watch,
            Action.SAVE: Saving(self, session).save,
            Action.BACK: lambda: self._open_menu(self),
        }
        if action not in commands:
            return None
        self.context.speaker.play("confirm")
        self.session.status.say("")
        return commands[action]()

    def _toggle_shading(self) -> None:
        session = self.session
        session.shades = not session.shades
        if not session.shades:
            session.status.say("Shading is off.")
        elif session.canvas.is_huge:
            session.status.say("This board is too large to shade.")
        elif session.canvas.room.pads and session.canvas.room.inside:
            session.status.say("From the shade no box reaches a pad.")
        else:
            session.status.say("Shading needs the face and a pad.")

    def _toggle_review(self) -> None:
        self.session.status.wants_review = not self.session.status.wants_review
        self.session.show()

    def _toggle_clock(self) -> None:
        self.session.timed = not self.session.timed
        self.session.status.say(f"Test play has {'the' if self.session.timed else 'no'} clock.")

    def _test(self) -> Scene | None:
        if not self.session.draft.level.problem:
            return playtest(self, self.session)
        self.session.status.refuse(f"Not yet: {self.session.status.words.lower()}")
        return None

    def _watch(self) -> Scene | None:
        session = self.session
        if solution := session.status.solution:
            return Watch(self, session.draft.level, session.theme, solution, "Solution")
        session.status.refuse("There is no solution to watch.")
        return None

    def prompts(self) -> tuple[Prompt, ...]:
        usual = prompts.UNDO, prompts.REDO, TEST, prompts.MENU
        # A pointer draws and picks by itself.
        return usual if self.context.controls.device is Device.POINTER else (DRAW, PICK, *usual)

    def draw_covered(self) -> None:
        toolbox.draw(self.session, self.hovered)

    def draw(self) -> None:
        self.draw_covered()
        self.pen.draw()
