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
from ..files import choose_file
from ..pause import open_pause
from .desk import Desk
from .manual import MANUAL
from .saving import SUFFIX, Then, save, save_as, short_name, source_named, unused_stem


def open_menu(editor: Scene, desk: Desk, way_out: Scene) -> Scene:
    own = [
        Item("Save", lambda: save(editor, desk, lambda: editor)),
        Item("Save as…", lambda: save_as(editor, desk, lambda: editor)),
        Item("New or open…", partial(_choose, editor, desk)),
    ]
    if editor.context.is_web:
        own.append(Item("Download", partial(_download, editor, desk)))
    keep = Item("Keep it for later", lambda: way_out)
    leave = Item("Leave the editor", lambda: _settle(editor, desk, lambda: way_out, keep))
    return open_pause(editor, _name(desk), own, MANUAL, leave)


def _name(desk: Desk) -> str:
    return short_name(desk.source.name) or desk.draft.pack.title


def _settle(editor: Scene, desk: Desk, then: Then, *more: Item) -> Scene:
    """Ask what is to become of any unsaved work, and go on."""
    if desk.draft.is_saved:
        return then()

    def discard() -> Scene:
        desk.discard()
        return then()

    choices = [Item("Save it", lambda: save(editor, desk, then)), *more]
    choices += [Item("Discard it", discard), Item("Cancel", lambda: editor)]
    return Dialog(editor, "Unsaved work", choices, _name(desk))


def _choose(editor: Scene, desk: Desk) -> Scene:
    def take(name: str, pack: Pack) -> Scene:
        desk.take(Draft(pack), source_named(editor.context, name) if name else Source())
        return editor

    new = Item("A new pack", lambda: take("", new_pack()))
    # Asked first, since saving may change the very file that is then chosen.
    return _settle(editor, desk, lambda: choose_file(editor, take, [new]))


def _download(editor: Scene, desk: Desk) -> Scene:
    name = (PurePath(desk.source.name).stem or unused_stem(desk)) + SUFFIX
    try:
        editor.context.shelf.download(name, write_pack(desk.draft.finished()))
    except (PackError, ShelfError) as error:
        return tell(editor, "Cannot download", str(error))
    desk.say(f"Downloaded {short_name(name)}")
    return editor
