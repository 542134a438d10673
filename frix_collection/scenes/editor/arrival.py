"""What the editor opens on: a file that was asked for, or whatever was left unsaved."""

from functools import partial
from pathlib import Path, PurePath

from ...rules.draft import Draft, new_pack
from ...rules.level import Pack
from ...rules.unsaved import Source, Unsaved
from ...ui.dialog import Dialog
from ...ui.menu import Item
from ...ui.scene import Scene
from ..files import Reading
from .editor import Editor
from .saving import short_name, source_named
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
    """Read the file that was last edited. If that is gone or spoilt, the work comes back alone."""

    def without_the_file() -> Scene:
        return _open(back, left.source.name, None, left) if left.levels else _open(back, "", None)

    if not left.source.name:
        return _open(back, "", None, left)
    return Reading(back, left.source.name, partial(_open, back, left=left), without_the_file)


def _open(back: Scene, name: str, pack: Pack | None, left: Unsaved | None = None) -> Scene:
    context = back.context
    source = source_named(context, name) if pack else Source(name)
    draft = Draft(pack or new_pack(PurePath(name).stem))
    if left:
        left.restore(draft, source.stamp)
    if not draft.is_saved:
        context.notify("Your unsaved work is back.")
    return Editor(back, Workshop(context, draft, source))
