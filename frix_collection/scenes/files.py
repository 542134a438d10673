"""The player's own level files: choosing one, and reading it without holding up the loop."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath

from ..rules.level import Pack
from ..rules.packs import PackError, reading
from ..rules.shelf import ShelfError
from ..rules.work import Work
from ..ui import font, prompts
from ..ui.actions import Action, Input
from ..ui.dialog import TEXT_COLUMNS, Dialog, tell
from ..ui.job import Job
from ..ui.layout import PAGE
from ..ui.menu import Item
from ..ui.prompts import Prompt
from ..ui.scene import Overlay, Scene

NAMES_A_PAGE = 5

OnRead = Callable[[str, Pack], Scene]
"""Is given the file's name and its levels."""


class Reading(Overlay):
    def __init__(
        self, back: Scene, name: str, then: OnRead, otherwise: Callable[[], Scene] | None = None
    ) -> None:
        """Without `otherwise`, the player is told why a file cannot be read."""
        super().__init__(back)
        self.name, self.then, self.otherwise = name, then, otherwise
        self.job = Job(self._read())

    def _read(self) -> Work[Pack]:
        return (yield from reading(self.context.shelf.read(self.name), PurePath(self.name).stem))

    def update(self, input: Input) -> Scene:
        if Action.BACK in input.actions:
            return self.go_back()
        try:
            is_read = self.job.advance()
        except (PackError, ShelfError) as error:
            if self.otherwise:
                return self.otherwise()
            self.context.speaker.play("refuse")
            name = PurePath(self.name).name
            return tell(self.back, name, f"It cannot be opened: {error}.")
        return self.then(self.name, self.job.result) if is_read else self

    def prompts(self) -> tuple[Prompt, ...]:
        return (prompts.BACK,)

    def draw(self) -> None:
        self.back.draw_covered()
        self.skin.plate("Reading…", PAGE.middle_x, PAGE.middle_y)


def choose_file(back: Scene, then: OnRead, first: Sequence[Item] = (), page: int = 0) -> Scene:
    """A page of the packs folder, under any items that the caller puts `first`."""
    context = back.context
    names = context.shelf.names()
    pages = max(1, -(-len(names) // NAMES_A_PAGE))
    items = [*first] + [
        Item(font.clip(name, TEXT_COLUMNS), partial(Reading, back, name, then))
        for name in names[page % pages * NAMES_A_PAGE :][:NAMES_A_PAGE]
    ]
    if pages > 1:
        more = f"More ({page % pages + 1} of {pages})"
        items.append(Item(more, partial(choose_file, back, then, first, page + 1)))
    text = f"Drop a level file on the {'page' if context.is_web else 'window'}"
    if not names and not context.is_web:
        text += f" or into this folder:\n{context.shelf.location[-3 * TEXT_COLUMNS :]}"
    menu = Dialog(back, "Level packs", items or [Item("OK", lambda: back)], text)
    if page:
        menu.menu.cursor.index = len(items) - 1
    return menu
