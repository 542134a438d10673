"""A screen that only shows something."""

from . import prompts
from .actions import Action, Input
from .prompts import Prompt
from .scene import Overlay, Scene


class Display(Overlay):
    """Confirm, Back or a click anywhere leaves it."""

    def update(self, input: Input) -> Scene:
        leaves = input.pointer.pressed or {Action.BACK, Action.CONFIRM} & set(input.actions)
        return self.go_back() if leaves else self

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.BACK,)
