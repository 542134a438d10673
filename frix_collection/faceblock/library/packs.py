"""The ways into a player's own levels: the library, a file, the clipboard and a link."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from frix_collection.core.pack_store import PackStoreError, keep
from frix_collection.core.words import counted
from frix_collection.core.work import Work
from frix_collection.faceblock.editor.screens import open_editor
from frix_collection.faceblock.formats import PackError, reading, write_pack
from frix_collection.faceblock.level_set import LevelSet, SharedSet
from frix_collection.faceblock.menus.picker import Picker
from frix_collection.faceblock.modes import practice
from frix_collection.faceblock.rules.level import Pack
from frix_collection.ui import font
from frix_collection.ui.scene import Scene
from frix_collection.ui.widgets.dialog import TEXT_COLUMNS, Waiting, refuse, tell

from .adding import add_file, point_to, read_pasted
from .listing import Library

MOST_FAILURES_SHOWN = 2
FAILURE_LINES = 5


def open_packs(back: Scene) -> Scene:
    return Library(back, _browse, edit=_edit)


def open_file(back: Scene, path: str) -> Scene:
    """Keep a file in the library, and show its levels."""
    return add_file(back, path, partial(_browse, back))


def open_files(back: Scene, paths: Sequence[str], then: Callable[[Scene], Scene]) -> Scene:
    """Keep every file that has levels in it, and give the library to `then`."""
    context = back.context

    def add() -> Work[Scene]:
        failures = []
        for path in paths:
            try:
                data = context.pack_store.read(path)
                yield from reading(data)
                point_to(context, keep(context.pack_store, Path(path).name, data))
            except (PackError, PackStoreError) as error:
                failures.append(f"{font.clip(Path(path).name, TEXT_COLUMNS - 1)}: {error}.")
            yield
        kept = f"{counted(len(paths) - len(failures), 'pack')} kept"
        library = back if isinstance(back, Library) else open_packs(back)
        library.enter()
        if failures:
            return tell(then(library), f"{kept}, {len(failures)} not", _first_few(failures))
        context.notify(f"{kept}.")
        return then(library)

    return Waiting(back, "Adding packs…", add())


def _first_few(failures: Sequence[str]) -> str:
    shown = failures[:MOST_FAILURES_SHOWN]
    lines = [line for text in shown for line in font.wrap(text, TEXT_COLUMNS)[:FAILURE_LINES]]
    if more := len(failures) - len(shown):
        lines.append(f"And {more} more.")
    return "\n".join(lines)


def open_level(back: Scene, name: str, pack: Pack, index: int) -> Scene:
    picker = _browse(back, name, pack)
    return practice.open_level(picker, picker.level_set, index)


def open_pasted_levels(back: Scene, text: str) -> Scene:
    """Keep a pasted board or pack, and open it."""
    return read_pasted(back, text, partial(_keep_and_open, back, False))


def open_shared_level(back: Scene, code: str) -> Scene:
    return read_pasted(back, code, partial(_keep_and_open, back, True), "Shared level")


def _browse(back: Scene, name: str, pack: Pack) -> Picker:
    return Picker(back, LevelSet(name, pack.title, pack.levels))


def _edit(back: Scene, name: str, pack: Pack) -> Scene:
    return open_editor(back, Path(name), pack)


def _keep_and_open(back: Scene, is_shared: bool, name: str, pack: Pack) -> Scene:
    context, (first, *others) = back.context, pack.levels
    if not others:
        if first.problem:
            return refuse(back, name, "played", first.problem)
        # A board with no title of its own is given its number.
        if pack.title == name and not first.title.isdigit():
            pack = pack._replace(title=first.title)
    try:
        name = keep(context.pack_store, f"{pack.title}.sok", write_pack(pack).encode())
        point_to(context, name)
    except (PackError, PackStoreError) as error:
        context.notify(f"It cannot be kept: {error}.")
    if is_shared:
        return practice.open_level(back, SharedSet(name, pack.title, pack.levels), 0, timed=True)
    if others:
        return _browse(back, name, pack)
    return practice.open_level(back, LevelSet(name, pack.title, pack.levels), 0)
