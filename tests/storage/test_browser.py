"""localStorage, against a stand-in."""

import json
import sys
from unittest.mock import Mock

import pytest

from frix_collection.core.pack_store import PackStoreError
from frix_collection.storage import Storage
from tests.storage.helpers import Window, everything, in_browser, ticks


class BlockedWindow:
    @property
    def localStorage(self):  # noqa: N802
        raise Exception("SecurityError: Access is denied for this document.")


def test_on_the_web_the_same_json_goes_to_local_storage_even_as_the_tab_closes(monkeypatch):
    window = Window()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "emscripten")
        patch.setitem(sys.modules, "js", window)
        storage = Storage.open(str)
    storage.saved.records.add_win("key", "rR")
    storage.saved.remember("frix", 1)
    window.frixSaveNow()
    save = json.loads(window.localStorage.items["frix-collection/save.json"])
    assert (save["version"], save["levels"]) == (2, {"key": ["rR"]})
    assert everything(in_browser(window)) == everything(storage)


def test_full_storage_is_reported_once_and_used_when_there_is_room():
    window = Window()
    window.localStorage.is_full = True
    storage = in_browser(window)
    storage.saved.records.add_win("key", "R")
    storage.saved.remember("frix", 1)
    assert ticks(storage, 200) == ["Progress cannot be saved: the browser's storage is full"]
    with pytest.raises(PackStoreError, match="storage is full"):
        storage.pack_store.write("mine.sok", "text")
    window.localStorage.is_full = False
    ticks(storage)
    assert everything(in_browser(window)) == everything(storage)


def test_with_storage_refused_the_game_plays_on_and_says_so_once():
    storage = in_browser(BlockedWindow())
    storage.saved.records.add_win("key", "R")
    assert ticks(storage, 200) == ["Progress cannot be saved: the browser's storage is blocked"]
    assert storage.pack_store.names() == []


def test_own_packs_survive_a_reload_with_their_first_version():
    window = Window()
    window.localStorage.items["packs/another project's"] = ""
    for text in ["first", "second", "thïrd"]:
        in_browser(window).pack_store.write("my pack.sok", text)
    pack_store = in_browser(window).pack_store
    assert pack_store.names() == ["my pack.sok"]
    assert pack_store.read("my pack.sok").decode() == "thïrd"
    assert pack_store.read("my pack.sok.orig") == b"first"
    with pytest.raises(PackStoreError, match="no such file"):
        pack_store.read("other.sok")


def test_a_dropped_file_once_saved_joins_the_packs_and_replaces_none_of_them(tmp_path):
    dropped = tmp_path / "mine.sok"
    dropped.write_text("dropped")
    pack_store = in_browser(Window()).pack_store
    pack_store.write("mine.sok", "own")
    assert pack_store.read(str(dropped)) == b"dropped"
    pack_store.write(str(dropped), "edited")
    pack_store.write(str(dropped), "edited again")
    packs = {name: pack_store.read(name) for name in pack_store.names()}
    assert packs == {"mine.sok": b"own", "mine 2.sok": b"edited again"}
    assert pack_store.read(str(dropped)) == b"edited again"


def test_a_download_has_the_packs_name_and_text():
    window = Mock(localStorage=Window().localStorage)
    in_browser(window).pack_store.download("/somewhere/my pack.sok", "text")
    link = window.document.createElement.return_value
    assert link.download == "my pack.sok"
    window.Array.of.assert_called_once_with("text")
    link.click.assert_called_once()
