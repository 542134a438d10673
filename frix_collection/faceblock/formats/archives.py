"""Takes the files out of gzip and zip data."""

import codecs
import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator

from frix_collection.core.pack_store import FILE_TOO_LARGE, MAX_FILE_BYTES, natural_order

from .limits import PackError

_GZIP_MARK = b"\x1f\x8b"
_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_DEEPEST = 4
_ENCRYPTED = 1

Member = tuple[str, bytes]
"""A name, which is empty outside a zip archive, and the contents."""


def is_archive(data: bytes) -> bool:
    return data.startswith((_GZIP_MARK, *_ZIP_MARKS))


def unpacked(data: bytes) -> Iterator[Member]:
    """Each file that may hold levels. Anything but an archive is one file."""
    if len(data) > MAX_FILE_BYTES:
        raise PackError(FILE_TOO_LARGE)
    return _Unpacker().members("", data, _DEEPEST)


class _Unpacker:
    """Counts all that comes out of one file, so that a small one cannot fill the memory."""

    def __init__(self) -> None:
        self._bytes_left = MAX_FILE_BYTES

    def members(self, name: str, data: bytes, depth: int) -> Iterator[Member]:
        if not is_archive(data):
            if not (name and _is_binary(data)):
                yield name, data
        elif not depth:
            raise PackError(f"archives are nested more than {_DEEPEST} deep")
        elif data.startswith(_GZIP_MARK):
            yield from self.members(name, self._from_gzip(data), depth - 1)
        else:
            for member in self._from_zip(data):
                yield from self.members(*member, depth - 1)

    def _from_gzip(self, data: bytes) -> bytes:
        try:
            with gzip.open(io.BytesIO(data)) as file:
                return self._counted(file.read(self._bytes_left + 1))
        except (OSError, EOFError, zlib.error) as error:
            raise PackError("the gzip data is damaged or cut short") from error

    def _from_zip(self, data: bytes) -> Iterator[Member]:
        try:
            archive = zipfile.ZipFile(io.BytesIO(data))
            for entry in sorted(archive.infolist(), key=lambda each: natural_order(each.filename)):
                name = repr(entry.filename)
                if entry.flag_bits & _ENCRYPTED:
                    raise PackError(f"{name} needs a password")
                # Python puts no bound on what one read of any other method unpacks.
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise PackError(f"{name} is packed in a rare way: unpack the archive first")
                with archive.open(entry) as file:
                    yield name, self._counted(file.read(self._bytes_left + 1))
        except PackError:
            raise
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
            raise PackError("the zip archive is damaged or cut short") from error

    def _counted(self, data: bytes) -> bytes:
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise PackError(f"{FILE_TOO_LARGE} once unzipped")
        return data


def _is_binary(data: bytes) -> bool:
    """Whether it is something like a picture, some line of which could pass for a board."""
    return b"\0" in data and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
