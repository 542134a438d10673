"""What the editor opens on: a file that was asked for, or whatever was left unsaved."""

from functools import partial
from pathlib import Path, PurePath

from frix_collection.faceblock.editor.rules.draft import Draft, new_pack
from frix_collection.faceblock.editor.rules.recovery import Recovery, Source
from frix_collection.faceblock.rules.level import Pack
from frix_collection.faceblock.screens.pack_files import Reading
from frix_collection.ui.dialog import Dialog
from frix_collection.ui.menu import Item
from frix_collection.ui.scene import Scene

from .editor import Editor
from .saving import short_name, source_named
from .session import SLOT, EditorSession


def arrive(back: Scene, path: Path | None, pack: Pack | None) -> Scene:
    left = Recovery.from_json(back.context.saved.recall(SLOT))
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


def _resume(back: Scene, left: Recovery) -> Scene:
    """Read the file that was last edited. If that is gone or spoilt, the work comes back alone."""

    def without_the_file() -> Scene:
        return _open(back, left.source.name, None, left) if left.levels else _open(back, "", None)

    if not left.source.name:
        return _open(back, "", None, left)
    return Reading(back, left.source.name, partial(_open, back, left=left), without_the_file)


def _open(back: Scene, name: str, pack: Pack | None, left: Recovery | None = None) -> Scene:
    context = back.context
    source = source_named(context, name) if pack else Source(name)
    draft = Draft(pack or new_pack(PurePath(name).stem))
    if left:
        left.restore(draft, source.stamp)
    if not draft.is_saved:
        context.notify("Your unsaved work is back.")
    return Editor(back, EditorSession(context, draft, source))
