"""Moving the window without dragging it."""

from ...ui import prompts
from ...ui.actions import DIRECTION_OF, Action, Input
from ...ui.layout import MARGIN
from ...ui.prompts import Prompt
from ...ui.scene import Overlay, Scene
from ...ui.skin import centre_sprite
from .desk import Desk

STEP = MARGIN


class Moving(Overlay):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.desk = desk
        self._was = desk.window.rect

    def update(self, input: Input) -> Scene:
        window = self.desk.window
        if not window.drag(input.pointer) and input.pointer.pressed:
            window.grab(input.pointer)
        for action in input.actions:
            if direction := DIRECTION_OF.get(action):
                window.move_to(*window.rect.moved(direction.dx * STEP, direction.dy * STEP)[:2])
            elif action is Action.CONFIRM:
                self.context.speaker.play("confirm")
                return self.desk
            elif action is Action.BACK:
                window.move_to(self._was.x, self._was.y)
                return self.go_back()
        return self

    def prompts(self) -> tuple[Prompt, ...]:
        arrows = (Prompt(action, "", f"arrow_{action.name.lower()}") for action in DIRECTION_OF)
        return *arrows, prompts.confirm("Done"), prompts.BACK

    def draw(self) -> None:
        self.desk.draw_covered()
        centre_sprite("desk_move", self.desk.window.board)
