"""The editor's menu: saving, opening another pack, and leaving."""

from functools import partial
from pathlib import PurePath

from frix_collection.core.pack_store import PackStoreError
from frix_collection.faceblock.editor.rules.draft import Draft, new_pack
from frix_collection.faceblock.editor.rules.recovery import Source
from frix_collection.faceblock.formats import PackError, write_pack
from frix_collection.faceblock.rules.level import Pack
from frix_collection.faceblock.screens.pack_files import Reading, choose_file
from frix_collection.ui.dialog import Dialog, tell
from frix_collection.ui.menu import Item
from frix_collection.ui.pause import open_pause
from frix_collection.ui.scene import Scene

from .help_pages import MANUAL
from .saving import SUFFIX, Then, save, save_as, short_name, source_named, unused_stem
from .session import EditorSession


def open_menu(editor: Scene, session: EditorSession, way_out: Scene) -> Scene:
    own = [
        Item("Save", lambda: save(editor, session, lambda: editor)),
        Item("Save as…", lambda: save_as(editor, session, lambda: editor)),
        Item("New or open…", partial(_choose, editor, session)),
    ]
    if editor.context.is_web:
        own.append(Item("Download", partial(_download, editor, session)))
    keep = Item("Keep it for later", lambda: way_out)
    leave = Item("Leave the editor", lambda: _settle(editor, session, lambda: way_out, keep))
    return open_pause(editor, _name(session), own, MANUAL, leave)


def _name(session: EditorSession) -> str:
    return short_name(session.source.name) or session.draft.pack.title


def _settle(editor: Scene, session: EditorSession, then: Then, *more: Item) -> Scene:
    """Ask what is to become of any unsaved work, and go on."""
    if session.draft.is_saved:
        return then()

    def discard() -> Scene:
        session.discard()
        return then()

    choices = [Item("Save it", lambda: save(editor, session, then)), *more]
    choices += [Item("Discard it", discard), Item("Cancel", lambda: editor)]
    return Dialog(editor, "Unsaved work", choices, _name(session))


def _take(editor: Scene, session: EditorSession, name: str, pack: Pack) -> Scene:
    session.take(Draft(pack), source_named(editor.context, name) if name else Source())
    return editor


def open_dropped(editor: Scene, session: EditorSession, name: str) -> Scene:
    take = partial(_take, editor, session)
    return _settle(editor, session, lambda: Reading(editor, name, take))


def _choose(editor: Scene, session: EditorSession) -> Scene:
    take = partial(_take, editor, session)
    new = Item("A new pack", lambda: take("", new_pack()))
    # Asked first, since saving may change the very file that is then chosen.
    return _settle(editor, session, lambda: choose_file(editor, take, [new]))


def _download(editor: Scene, session: EditorSession) -> Scene:
    name = (PurePath(session.source.name).stem or unused_stem(session)) + SUFFIX
    try:
        editor.context.transfer.download(name, write_pack(session.draft.finished()).encode())
    except (PackError, PackStoreError) as error:
        return tell(editor, "Cannot download", str(error))
    session.say(f"Downloaded {short_name(name)}")
    return editor
