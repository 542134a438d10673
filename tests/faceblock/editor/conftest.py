from textwrap import dedent

import pytest

from frix_collection.faceblock.formats import read_pack
from frix_collection.shell.opening import Opening
from tests.faceblock.editor.helpers import TWO_LEVELS
from tools.player import Player


@pytest.fixture
def editor(start):
    return start("editor")


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "theirs.sok"
    path.write_text(dedent(TWO_LEVELS))
    return path


@pytest.fixture
def edit(home):
    def open_file(path):
        pack = read_pack(path.read_bytes(), path.stem) if path.exists() else None
        return Player(home, Opening("editor", path, pack))

    return open_file
