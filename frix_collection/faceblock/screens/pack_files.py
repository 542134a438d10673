"""The player's own level files: choosing one, and reading it without holding up the loop."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import PurePath

from frix_collection.core.pack_store import PackStoreError
from frix_collection.core.work import Work
from frix_collection.faceblock.formats import PackError, reading
from frix_collection.faceblock.rules.level import Pack
from frix_collection.ui import font, prompts
from frix_collection.ui.actions import Action, Input
from frix_collection.ui.dialog import TEXT_COLUMNS, Dialog, tell
from frix_collection.ui.job import Job
from frix_collection.ui.layout import PAGE
from frix_collection.ui.menu import Item
from frix_collection.ui.prompts import Prompt
from frix_collection.ui.scene import Overlay, Scene

NAMES_A_PAGE = 5
NOT_A_NAME = "That is not a name for a file"

OnRead = Callable[[str, Pack], Scene]
"""Takes the file's name and its levels, and gives the scene to go to."""


class Reading(Overlay):
    def __init__(
        self,
        back: Scene,
        name: str,
        then: OnRead,
        otherwise: Callable[[], Scene] | None = None,
        copy: bytes = b"",
    ) -> None:
        """Without `otherwise`, the player is told why a file cannot be read.

        A `copy` of the file is read in its place.
        """
        super().__init__(back)
        self.name, self.then, self.otherwise = name, then, otherwise
        self.job = Job(self._read(copy))

    def _read(self, copy: bytes) -> Work[Pack]:
        data = copy or self.context.pack_store.read(self.name)
        return (yield from reading(data, PurePath(self.name).stem))

    def update(self, input: Input) -> Scene:
        if Action.BACK in input.actions:
            return self.go_back()
        try:
            is_read = self.job.advance()
        except (PackError, PackStoreError) as error:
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
    names = context.pack_store.names()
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
        text += f" or into this folder:\n{context.pack_store.location[-3 * TEXT_COLUMNS :]}"
    menu = Dialog(back, "Level packs", items or [Item("OK", lambda: back)], text)
    if page:
        menu.menu.cursor.index = len(items) - 1
    return menu
