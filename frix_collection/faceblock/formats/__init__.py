"""Level files: bytes to text (`decoding`), to blocks (`blocks`), to levels (`reader`), and back."""

from frix_collection.core.work import Work, finish
from frix_collection.faceblock.rules.level import Pack

from .decoding import decode, is_xml, one_line
from .limits import PackError
from .reader import read_text
from .writer import write_pack

__all__ = ["PackError", "read_pack", "reading", "write_pack"]


def reading(data: bytes, name: str = "") -> Work[Pack]:
    """Read a file a little at a time. `name` is the title of a pack that states none."""
    text = decode(data)
    yield
    if is_xml(text):
        from .slc import as_text

        text = yield from as_text(text)
    return (yield from read_text(text, one_line(name)))


def read_pack(data: bytes, name: str = "") -> Pack:
    return finish(reading(data, name))
