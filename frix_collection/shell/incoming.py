"""Where a dropped file, pasted text or a link leads, if the screen in front has no use for it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from frix_collection.behrens.rules.lifts import shared_pattern
from frix_collection.behrens.screens import original as behrens
from frix_collection.behrens.screens.disk import DISK as BEHRENS_DISK
from frix_collection.core.pack_store import PackStoreError
from frix_collection.core.share_codes import (
    NEWER,
    Code,
    CodeError,
    CodeKind,
    is_code,
    read_code,
    write_code,
)
from frix_collection.faceblock import game as faceblock
from frix_collection.faceblock.built_in import MASTER
from frix_collection.faceblock.editor.screens import open_editor
from frix_collection.faceblock.editor.screens.files import Files
from frix_collection.faceblock.formats import LONGEST_MOVES_TEXT, is_meant_as_moves, is_plain_text
from frix_collection.faceblock.formats.decoding import decode
from frix_collection.faceblock.library import packs
from frix_collection.faceblock.library.adding import read_pasted
from frix_collection.faceblock.menus.map import Map
from frix_collection.faceblock.modes.endless import open_endless, open_seed
from frix_collection.frix.rules.flips import shared_board
from frix_collection.frix.screens import original as frix
from frix_collection.frix.screens.disk import DISK as FRIX_DISK
from frix_collection.storage.backup_file import MOST_BYTES, is_backup
from frix_collection.ui.scene import Scene
from frix_collection.ui.widgets.dialog import DropRequest, refuse

from .launcher import Launcher
from .opening import Opening
from .options.saved_data import offer_to_restore


def open_pasted(over: Scene, text: str) -> Scene:
    if not text.strip():
        over.context.notify("There is no text to paste.")
        return over
    if scene := over.when_pasted(text):
        return scene
    if is_code(text):
        return open_link(over, text)
    if is_meant_as_moves(text):
        over.context.notify("Those are moves. Open their level first, with no clock.")
        return over
    return packs.open_pasted_levels(over.when_away(), text)


def open_link(over: Scene, text: str) -> Scene:
    """An address may have something after its `#` that was never meant for the game."""
    if "frix" not in text.lower():
        return over
    back = over.when_away()
    try:
        return _open_code(back, read_code(text))
    except CodeError as error:
        return refuse(back, "Share code", "opened", error)


def open_asked(launcher: Launcher, opening: Opening) -> Scene:
    """For a file, a code or a mode of Faceblock's on the command line."""
    if opening.code and opening.screen == "editor":
        text = write_code(opening.code)
        return read_pasted(launcher, text, lambda _, pack: Files(launcher).open(pack=pack))
    if opening.code:
        return open_link(launcher, write_code(opening.code))
    if opening.screen == "editor":
        return open_editor(launcher, opening.path, opening.pack)
    if opening.screen == "launcher":
        # Whoever exported the game with packs did so to have those played.
        return packs.open_packs(launcher)
    title = launcher.play(faceblock.GAME)
    if opening.pack:
        return packs.open_level(title, str(opening.path), opening.pack, opening.level_index)
    return open_endless(title) if opening.screen == "endless" else Map(title, MASTER)


def _open_code(back: Scene, code: Code) -> Scene:
    if code.kind is CodeKind.LEVEL:
        return packs.open_shared_level(back, write_code(code))
    if code.kind is CodeKind.PACK:
        return packs.open_pasted_levels(back, write_code(code))
    # Each of these has one saved game, so an older screen of it must not wait behind.
    launcher = Launcher(back.context)
    if code.kind is CodeKind.FRIX_BOARD:
        return frix.open_frix(launcher).deal(*shared_board(code))
    if code.kind is CodeKind.DISK_BOARD:
        if stop := FRIX_DISK.shared(code):
            return frix.open_boards(frix.open_frix(launcher)).open(stop)
        if stop := BEHRENS_DISK.shared(code):
            return behrens.open_boards(behrens.open_behrens(launcher)).open(stop)
        raise CodeError("; ".join(FRIX_DISK.problems + BEHRENS_DISK.problems) or NEWER)
    if code.kind is CodeKind.BEHRENS_PATTERN:
        return behrens.offer(behrens.open_behrens(launcher), shared_pattern(code))
    return open_seed(launcher.play(faceblock.GAME), code.text(0))


def open_dropped(over: Scene, paths: Sequence[str]) -> Scene:
    if isinstance(over, DropRequest):
        over = over.back
    backups: list[str] = []
    others: list[str] = []
    for path in paths:
        data = b""
        with suppress(PackStoreError):
            data = over.context.pack_store.read(path, MOST_BYTES)
        (backups if is_backup(data) else others).append(path)

    offer_backups = partial(offer_to_restore, paths=backups)
    if not others:
        return offer_backups(over.when_away())
    if len(paths) > 1:
        return packs.open_files(over.when_away(), others, offer_backups)
    text = decode(data) if len(data) <= LONGEST_MOVES_TEXT and is_plain_text(data) else ""
    if is_code(text) or is_meant_as_moves(text):
        return open_pasted(over, text)
    return over.when_dropped(path) or packs.open_file(over.when_away(), path)
