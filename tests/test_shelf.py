import os
import sys

import pytest

from frix_collection.assets import LEVELS
from frix_collection.rules.packs import MAX_FILE_BYTES, read_pack
from frix_collection.rules.shelf import ShelfError
from tests.storage_helpers import in_folder

not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes or pipes")


@pytest.fixture
def shelf(tmp_path):
    return in_folder(tmp_path / "home").shelf


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "theirs.sok"
    path.write_bytes(b"as it \xff first was\r\n")
    return path


def test_the_worlds_are_the_built_in_files_in_name_order_and_are_read_once(shelf):
    files = sorted(LEVELS.glob("*.sok"))
    assert len(shelf.worlds()) == len(files) > 0
    assert shelf.worlds()[-1].levels == read_pack(files[-1].read_bytes()).levels
    assert shelf.worlds() is shelf.worlds()


def test_a_new_pack_is_listed_at_once_without_originals_folders_or_hidden_files(shelf, tmp_path):
    assert shelf.names() == []
    (tmp_path / "home" / "packs" / ".DS_Store").touch()
    (tmp_path / "home" / "packs" / "folder").mkdir()
    for name in ["B.sok", "a é.sok", "B.sok"]:
        shelf.write(name, "é\n")
    assert shelf.names() == ["a é.sok", "B.sok"]
    assert shelf.read("a é.sok") == "é\n".encode()


def test_the_file_as_it_first_was_is_kept_for_good(shelf, file):
    first = file.read_bytes()
    shelf.write(str(file), "second")
    shelf.write(str(file), "third")
    assert shelf.read(str(file)) == b"third"
    assert file.with_name("theirs.sok.orig").read_bytes() == first


@not_on_windows
def test_writing_follows_a_link_and_keeps_the_permissions(shelf, file):
    file.chmod(0o640)
    link = file.with_name("link.sok")
    link.symlink_to(file)
    shelf.write(str(link), "new")
    assert link.is_symlink()
    assert file.read_text() == "new"
    assert [path.stat().st_mode & 0o777 for path in file.parent.glob("theirs*")] == [0o640] * 2


def test_a_read_only_file_is_refused(shelf, file):
    first = file.read_bytes()
    file.chmod(0o444)
    with pytest.raises(ShelfError, match="read-only"):
        shelf.write(str(file), "new")
    assert {path.name: path.read_bytes() for path in file.parent.iterdir()} == {file.name: first}


def test_a_file_over_the_limit_is_refused(shelf, file):
    os.truncate(file, MAX_FILE_BYTES)
    assert len(shelf.read(str(file))) == MAX_FILE_BYTES
    os.truncate(file, MAX_FILE_BYTES + 1)
    with pytest.raises(ShelfError, match="over 16 MB"):
        shelf.read(str(file))


@not_on_windows
@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (os.mkfifo, "not a file"),
        (os.mkdir, "a folder"),
        (lambda path: path.symlink_to(path), "symbolic links"),
        (lambda path: path.symlink_to("gone/away"), "no such file"),
    ],
)
def test_what_is_not_a_file_is_refused_by_its_cause(shelf, tmp_path, make, cause):
    make(tmp_path / "odd.sok")
    with pytest.raises(ShelfError, match=cause):
        shelf.read(str(tmp_path / "odd.sok"))
    with pytest.raises(ShelfError, match=cause):
        shelf.write(str(tmp_path / "odd.sok"), "text")


@pytest.mark.parametrize(
    "name", ["", ".", "..", "../save.json", "a/b.sok", "a\0b", "x" * 999], ids=range(7)
)
def test_a_name_that_no_pack_can_have_is_refused(shelf, name):
    with pytest.raises(ShelfError):
        shelf.write(name, "text")
    with pytest.raises(ShelfError):
        shelf.read(name)
    assert shelf.names() == []
