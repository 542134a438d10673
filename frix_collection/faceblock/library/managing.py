"""A pack's menu: giving the pack to a friend, and editing, renaming and deleting it."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from pathlib import PurePath

from frix_collection.core.pack_store import PackStoreError, is_legal, namesake, split
from frix_collection.core.work import Work
from frix_collection.faceblock.formats import PackError, write_pack
from frix_collection.faceblock.formats.level_codes import pack_code
from frix_collection.faceblock.level_set import PLACE
from frix_collection.faceblock.rules.level import Level, Pack
from frix_collection.ui.scene import Choice, Scene
from frix_collection.ui.widgets.dialog import HALF_A_FRAME, Dialog, Waiting, cancel, refuse, tell
from frix_collection.ui.widgets.share_screen import ShareScreen
from frix_collection.ui.widgets.text_entry import LETTERS_AND_MORE, Field, TextEntry

from .adding import NOT_A_NAME, point_to, read
from .catalogue import flaws, follow_renames, is_bundled, shown_name, with_own_solutions

AS_WEB_PAGE = "Save as web page"


def after_checking(
    back: Scene,
    levels: Sequence[Level],
    then: Callable[[], Scene],
    show: Callable[[int], Scene] | None = None,
    impossible: Container[str] = (),
) -> Scene:
    """Ask first if a friend could not win one of the levels. `show` turns to the first such."""

    def check() -> Work[Scene]:
        found = yield from flaws(levels, impossible)
        if not found:
            return then()
        first, *others = sorted(found)
        which = f"Level {first + 1}: " if len(levels) > 1 else ""
        text = f"{which}{found[first]}.".capitalize()
        if others:
            text += f"\nAnd {len(others)} more."
        choices = [Choice("Show me", partial(show, first))] if show else []
        choices += cancel(back), Choice("Go on anyway", then)
        return Dialog(back, "A level cannot be won", choices, text)

    return Waiting(back, "Checking…", check(), HALF_A_FRAME)


def save_as_web_page(back: Scene, name: str, pack: Pack) -> Scene:
    host, stem = back.context.host, shown_name(name)

    def save() -> Work[Scene]:
        try:
            page = yield from host.web_page(f"{stem}.sok", _as_file(pack))
            where = host.download(f"{stem}.html", page)
        except (PackError, PackStoreError) as error:
            return refuse(back, name, "made into a page", error)
        text = f"{where}.\nSend that one file. It opens on this pack in any browser that is online."
        return tell(back, "Web page", text)

    return Waiting(back, "Making the page…", save())


def share_pack(back: Scene, name: str, pack: Pack) -> Scene:
    as_page = partial(save_as_web_page, back, name, pack)
    if code := pack_code(pack):
        return ShareScreen(back, pack.title, code, [Choice("Web page", as_page)])
    choices = [Choice(AS_WEB_PAGE, as_page), cancel(back)]
    return Dialog(back, PurePath(name).name, choices, "It is too large for a link.")


def download(back: Scene, name: str, pack: Pack | None = None) -> Scene:
    """The pack as clean `.sok` or, given none, the file as it is."""
    context = back.context
    try:
        data = _as_file(pack) if pack else context.pack_store.read(name)
        file_name = f"{shown_name(name)}.sok" if pack else PurePath(name).name
        context.notify(context.host.download(file_name, data))
    except (PackError, PackStoreError) as error:
        return refuse(back, name, "downloaded", error)
    return back


def _as_file(pack: Pack) -> bytes:
    return write_pack(pack).encode(errors="replace")


NAME = Field("Rename", 40, LETTERS_AND_MORE, free=True)

Use = Callable[[Scene, str, Pack], Scene]
"""Takes the scene to come back to, a file's name and its levels."""


def pack_menu(library: Scene, name: str, edit: Use | None) -> Scene:
    def after_reading(label: str, use: Use) -> Choice:
        return Choice(label, partial(read, library, name, partial(use, library)))

    choices = [after_reading("Edit", edit)] if edit else []
    choices += [
        after_reading(AS_WEB_PAGE, partial(_hand_over, save_as_web_page)),
        after_reading("Share pack", partial(_hand_over, share_pack)),
        Choice("Download", partial(download, library, name)),
        after_reading("Download with my solutions", download_solutions),
    ]
    if not is_bundled(name):
        accept = partial(_rename, library, name)
        choices.append(
            Choice("Rename…", partial(TextEntry, library, NAME, accept, shown_name(name)))
        )
        choices.append(Choice("Delete…", partial(_ask, library, name)))
    return Dialog(library, PurePath(name).name, choices)


def download_solutions(back: Scene, name: str, pack: Pack) -> Scene:
    def work() -> Work[Scene]:
        solved = yield from with_own_solutions(pack, back.context.saved.records)
        return download(back, f"{shown_name(name)} solutions.sok", solved)

    return Waiting(back, "Replaying…", work())


def _hand_over(way: Use, library: Scene, name: str, pack: Pack) -> Scene:
    return after_checking(library, pack.levels, partial(way, library, name, pack))


def _rename(library: Scene, old: str, stem: str) -> Scene | str:
    context, store, new = library.context, library.context.pack_store, stem + split(old)[1]
    if not (stem and is_legal(new)):
        return NOT_A_NAME
    if new == old:
        return library
    try:
        with store.lock():
            if namesake(new, set(store.names()) - {old}):
                return "Another pack has that name"
            store.rename(old, new)
    except PackStoreError as error:
        return refuse(library, old, "renamed", error)
    follow_renames(context.saved, {old: new})
    point_to(context, new)
    return library


def _ask(library: Scene, name: str) -> Scene:
    def delete() -> Scene:
        try:
            library.context.pack_store.delete(name)
        except PackStoreError as error:
            return refuse(library, name, "deleted", error)
        PLACE.of(name).forget(library.context.saved)
        return library

    choices = [Choice("Keep it", lambda: library), Choice("Delete it", delete)]
    text = f"{name}\nThis cannot be undone. Your records of its levels stay."
    return Dialog(library, "Delete this pack?", choices, text, is_final=True)
