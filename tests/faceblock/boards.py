"""Boards drawn as text, for tests."""

from pathlib import Path
from textwrap import dedent

import pytest

from frix_collection.faceblock.rules.level import Level

SHARED_PACKS = Path(__file__).resolve().parents[3] / "shared" / "packs"


def level(drawing, **keys):
    return Level(tuple(dedent(drawing).strip("\n").rstrip().split("\n")), **keys)


def position(drawing):
    return level(drawing).start()


def real_pack(name):
    """The path of another author's pack, which the repository does not carry."""
    path = SHARED_PACKS / name
    if not path.is_file():
        pytest.skip(f"{name} is not in ../shared/packs")
    return path


class Listed(list):
    """Levels for a run."""

    length = property(len)

    def level_at(self, index):
        return self[index]
