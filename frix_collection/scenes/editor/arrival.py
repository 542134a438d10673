"""What the editor opens on: a file that was asked for, or whatever was left unsaved."""

from pathlib import Path, PurePath

from ...rules.draft import Draft, new_pack
from ...rules.level import Pack
from ...rules.packs import PackError, reading
from ...rules.solver.work import Work
from ...rules.unsaved import Source, Unsaved
from ...ui.actions import Input
from ...ui.dialog import Dialog
from ...ui.job import Job
from ...ui.menu import Item
from ...ui.scene import Overlay, Scene
from .editor import Editor
from .saving import contents, short_name, source_named
from .workshop import SLOT, Workshop


def arrive(back: Scene, path: Path | None, pack: Pack | None) -> Scene:
    left = Unsaved.from_json(back.context.saved.recall(SLOT))
    if path is None:
        return _resume(back, left)
    if str(path) == left.source.name:
        return _open(back, str(path), pack, left)
    if not left.levels:
        return _open(back, str(path), pack)
    choices = [
        Item("Go back to that work", lambda: _resume(back, left)),
        Item("Discard it", lambda: _open(back, str(path), pack)),
    ]
    name = short_name(left.source.name) or "A new pack"
    text = (
        f"{name} has changes that were never saved. Discard them and open {short_name(path.name)}?"
    )
    return Dialog(back, "Unsaved work", choices, text)


def _resume(back: Scene, left: Unsaved) -> Scene:
    return Resuming(back, left) if left.source.name else _open(back, "", None, left)


class Resuming(Overlay):
    """Reads the file that was last edited. If that is gone or spoilt, the work comes back alone."""

    def __init__(self, back: Scene, left: Unsaved) -> None:
        super().__init__(back)
        self.left = left
        self.job = Job(self._read())

    def _read(self) -> Work[Pack | None]:
        name = self.left.source.name
        try:
            return (yield from reading(contents(self.context, name) or b"", PurePath(name).stem))
        except PackError:
            return None

    def update(self, input: Input) -> Scene:
        if not self.job.advance():
            return self
        if self.job.result or self.left.levels:
            return _open(self.back, self.left.source.name, self.job.result, self.left)
        return _open(self.back, "", None)

    def draw(self) -> None:
        self.back.draw()


def _open(back: Scene, name: str, pack: Pack | None, left: Unsaved | None = None) -> Scene:
    context = back.context
    source = source_named(context, name) if pack else Source(name)
    draft = Draft(pack or new_pack(PurePath(name).stem))
    if left:
        left.restore(draft, source.stamp)
    if not draft.is_saved:
        context.notify("Your unsaved work is back.")
    return Editor(back, Workshop(context, draft, source))
