"""The editor's menu: saving, opening another pack, and leaving."""

from functools import partial
from pathlib import PurePath

from ...rules.draft import Draft, new_pack
from ...rules.level import Pack
from ...rules.packs import PackError, write_pack
from ...rules.shelf import ShelfError
from ...rules.unsaved import Source
from ...ui.dialog import Dialog, tell
from ...ui.menu import Item
from ...ui.scene import Scene
from ..files import Reading, choose_file
from ..pause import open_pause
from .manual import MANUAL
from .saving import SUFFIX, Then, save, save_as, short_name, source_named, unused_stem
from .workshop import Workshop


def open_menu(editor: Scene, workshop: Workshop, way_out: Scene) -> Scene:
    own = [
        Item("Save", lambda: save(editor, workshop, lambda: editor)),
        Item("Save as…", lambda: save_as(editor, workshop, lambda: editor)),
        Item("New or open…", partial(_choose, editor, workshop)),
    ]
    if editor.context.is_web:
        own.append(Item("Download", partial(_download, editor, workshop)))
    keep = Item("Keep it for later", lambda: way_out)
    leave = Item("Leave the editor", lambda: _settle(editor, workshop, lambda: way_out, keep))
    return open_pause(editor, _name(workshop), own, MANUAL, leave)


def _name(workshop: Workshop) -> str:
    return short_name(workshop.source.name) or workshop.draft.pack.title


def _settle(editor: Scene, workshop: Workshop, then: Then, *more: Item) -> Scene:
    """Ask what is to become of any unsaved work, and go on."""
    if workshop.draft.is_saved:
        return then()

    def discard() -> Scene:
        workshop.discard()
        return then()

    choices = [Item("Save it", lambda: save(editor, workshop, then)), *more]
    choices += [Item("Discard it", discard), Item("Cancel", lambda: editor)]
    return Dialog(editor, "Unsaved work", choices, _name(workshop))


def _take(editor: Scene, workshop: Workshop, name: str, pack: Pack) -> Scene:
    workshop.take(Draft(pack), source_named(editor.context, name) if name else Source())
    return editor


def open_dropped(editor: Scene, workshop: Workshop, name: str) -> Scene:
    take = partial(_take, editor, workshop)
    return _settle(editor, workshop, lambda: Reading(editor, name, take))


def _choose(editor: Scene, workshop: Workshop) -> Scene:
    take = partial(_take, editor, workshop)
    new = Item("A new pack", lambda: take("", new_pack()))
    # Asked first, since saving may change the very file that is then chosen.
    return _settle(editor, workshop, lambda: choose_file(editor, take, [new]))


def _download(editor: Scene, workshop: Workshop) -> Scene:
    name = (PurePath(workshop.source.name).stem or unused_stem(workshop)) + SUFFIX
    try:
        editor.context.shelf.download(name, write_pack(workshop.draft.finished()))
    except (PackError, ShelfError) as error:
        return tell(editor, "Cannot download", str(error))
    workshop.say(f"Downloaded {short_name(name)}")
    return editor
