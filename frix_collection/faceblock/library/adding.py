"""Reading a pack without holding up the loop, and getting packs into the library."""

from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from random import Random
from typing import NamedTuple

from frix_collection.core.pack_store import PackStoreError, keep
from frix_collection.core.saved import Slot
from frix_collection.core.work import Work
from frix_collection.faceblock.formats import PackError, reading, write_pack
from frix_collection.faceblock.generated import sampler_pack, seed_word
from frix_collection.faceblock.rules.level import Pack
from frix_collection.ui.scene import Choice, Context, Scene
from frix_collection.ui.widgets.dialog import (
    HALF_A_FRAME,
    TEXT_COLUMNS,
    Dialog,
    DropRequest,
    Waiting,
    cancel,
    refuse,
)

NOT_A_NAME = "That is not a name for a file"
LOCATION_LINES = 4

OnRead = Callable[[str, Pack], Scene]
"""Takes the file's name and its levels, and gives the scene to go to."""


def read(
    back: Scene,
    name: str,
    then: OnRead,
    otherwise: Callable[[], Scene] | None = None,
    copy: bytes = b"",
) -> Scene:
    """Read a file, or a `copy` of it. Without `otherwise`, the player is told of a failure."""

    def work() -> Work[Scene]:
        try:
            data = copy or back.context.pack_store.read(name)
            pack = yield from reading(data, PurePath(name).stem)
        except (PackError, PackStoreError) as error:
            return otherwise() if otherwise else refuse(back, name, "opened", error)
        return then(name, pack)

    return Waiting(back, "Reading…", work())


def read_pasted(back: Scene, text: str, then: OnRead, name: str = "Pasted text") -> Scene:
    # The mark stops a pasted web page from being read in the encoding that it once had.
    return read(back, name, then, copy=text.encode("utf-8-sig", "replace"))


class Chosen(NamedTuple):
    name: str = ""


LAST_CHOSEN = Slot("library", Chosen)


def point_to(context: Context, name: str) -> None:
    """Put the library's cursor on a pack."""
    LAST_CHOSEN.remember(context.saved, Chosen(name))


def ask_for_files(back: Scene) -> Scene:
    context = back.context
    if context.host.pick_files():
        return back
    text = "Drop level files on the game."
    if not context.host.is_web:
        folder = context.pack_store.location
        context.host.show_folder(folder)
        text += f" Or put them in this folder:\n{folder[-LOCATION_LINES * TEXT_COLUMNS :]}"
    return DropRequest(back, "Add packs", [Choice("OK", lambda: back)], text)


def add_file(back: Scene, path: str, then: OnRead) -> Scene:
    """Keep a file that has levels in it, and open it."""
    return read(back, path, partial(_keep_and_open, back, then))


def generate(back: Scene, then: OnRead) -> Scene:
    def make() -> Work[Scene]:
        pack = yield from sampler_pack(seed_word(Random().getrandbits(32)))
        return _keep_and_open(back, then, f"{pack.title}.sok", pack, write_pack(pack).encode())

    return Waiting(back, "Making levels: a few seconds…", make(), HALF_A_FRAME)


def _keep_and_open(back: Scene, then: OnRead, path: str, pack: Pack, data: bytes = b"") -> Scene:
    store = back.context.pack_store
    try:
        name = keep(store, PurePath(path).name, data or store.read(path))
    except PackStoreError as error:
        choices = [Choice("Open it anyway", partial(then, path, pack)), cancel(back)]
        return Dialog(back, PurePath(path).name, choices, f"It cannot be kept: {error}.")
    point_to(back.context, name)
    return then(name, pack)
