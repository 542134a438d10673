"""Share codes: a few fields and their checksum, as one word. See docs/sharing.md for the format."""

import re
from binascii import a2b_base64, b2a_base64, crc32
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from itertools import islice
from typing import NamedTuple

from .pack_store import MAX_FILE_BYTES

VERSION = "1"
DAMAGED = "the code is cut short or mistyped"
NEWER = "the code needs a newer version of the Frix Collection"

_CODE = r"(?<![A-Za-z0-9])[Ff]rix([0-9]{1,9})-([A-Za-z0-9_-]*)"
_CHECKSUM_BYTES = 4
_MORE_LENGTH = 0x80
_MOST_FIELDS = 32
_MOST_LINES = 50
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


class CodeError(ValueError):
    """The message is one line with the cause."""


class CodeKind(Enum):
    LEVEL = b"L"
    FRIX_BOARD = b"F"
    BEHRENS_PATTERN = b"B"
    ENDLESS_SEED = b"E"


class Code(NamedTuple):
    kind: CodeKind
    fields: tuple[bytes, ...]

    @classmethod
    def of(cls, kind: CodeKind, *fields: str | bytes) -> "Code":
        encoded = [
            each.encode(errors="replace") if isinstance(each, str) else each for each in fields
        ]
        while encoded and not encoded[-1]:
            encoded.pop()
        return cls(kind, tuple(encoded))

    def field(self, index: int) -> bytes:
        """A field that the code does not have is empty."""
        return self.fields[index] if index < len(self.fields) else b""

    def text(self, index: int) -> str:
        return self.field(index).decode(errors="replace")


def write_code(code: Code, page: str = "") -> str:
    """The code as one word or, given the address of a page, as a link to that page."""
    data = code.kind.value + b"".join(_length(len(field)) + field for field in code.fields)
    word = f"frix{VERSION}-{_as_letters(data + _checksum(data))}"
    return f"{page.partition('#')[0]}#{word}" if page else word


def has_code(text: str) -> bool:
    """Whether it holds what is meant for a code, even a damaged one."""
    return bool(re.search(_CODE, text))


def is_code(text: str) -> bool:
    """Whether it is a code, a link or a message with one, rather than levels that mention one."""
    return "###" not in text and has_code(text)


def read_code(text: str) -> Code:
    """The code in a link or a message. Raises CodeError."""
    if len(text) > MAX_FILE_BYTES:
        raise CodeError("the code is over 16 MB")
    # The page's own address may look like the start of a code.
    match = re.search("#" + _CODE, text) or re.search(_CODE, text)
    if not match:
        raise CodeError(DAMAGED)
    if match[1] != VERSION:
        raise CodeError(NEWER if int(match[1]) > int(VERSION) else DAMAGED)
    letters = match[2]
    # Mail breaks a long word across lines.
    for more in ["", *re.findall(r"[A-Za-z0-9_-]+", text[match.end() :])[:_MOST_LINES]]:
        letters += more
        if data := _checked(letters):
            return _parsed(data)
    raise CodeError(DAMAGED)


def _as_letters(data: bytes) -> str:
    return b2a_base64(data, newline=False).translate(_TO_URL).decode().rstrip("=")


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(_CHECKSUM_BYTES, "little")


def _checked(letters: str) -> bytes:
    """The data before the checksum. Empty if any letter is wrong."""
    with suppress(ValueError):
        data = a2b_base64(letters.encode().translate(_FROM_URL) + b"==")[:-_CHECKSUM_BYTES]
        if _as_letters(data + _checksum(data)) == letters:
            return data
    return b""


def _parsed(data: bytes) -> Code:
    try:
        kind = CodeKind(data[:1])
    except ValueError:
        raise CodeError(NEWER) from None
    return Code(kind, tuple(islice(_fields(data), _MOST_FIELDS)))


def _length(number: int) -> bytes:
    """Seven bits to a byte, lowest first. The top bit says that more follow."""
    higher, lowest = divmod(number, _MORE_LENGTH)
    return bytes([lowest | _MORE_LENGTH]) + _length(higher) if higher else bytes([lowest])


def _fields(data: bytes) -> Iterator[bytes]:
    at = 1
    while at < len(data):
        digits = re.match(rb"[\x80-\xff]{0,3}[\x00-\x7f]", data[at : at + 4])
        if not digits:
            raise CodeError(DAMAGED)
        start = at + digits.end()
        at = start + sum(byte % _MORE_LENGTH * _MORE_LENGTH**n for n, byte in enumerate(digits[0]))
        if at > len(data):
            raise CodeError(DAMAGED)
        yield data[start:at]
