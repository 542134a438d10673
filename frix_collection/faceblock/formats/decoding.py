"""From a file's bytes to text whose lines end in LF."""

import codecs
import re

from frix_collection.core.pack_store import FILE_TOO_LARGE, MAX_FILE_BYTES

from .limits import PackError

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Python has codecs by these names, but they are not character sets.
_ESCAPE_CODECS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7")
_REPLACEMENTS = (
    ("\ufeff", ""),  # Files that were joined together have a byte-order mark at each seam.
    ("\x1a", ""),  # DOS ends a file with this.
    ("\r\r\n", "\n"),  # CRLF that was converted to CRLF once more.
    ("\r\n", "\n"),
    ("\r", "\n"),
    *((no_break_space, " ") for no_break_space in "\u00a0\u2007\u202f"),
)


def decode(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise PackError(FILE_TOO_LARGE)
    if data.startswith(b"PK\x03\x04"):
        raise PackError("this is a zip archive: unpack it, and open a level file from it")
    if data.startswith(b"\x1f\x8b"):
        data = _unzipped(data)
    return tidy(_characters(data))


def tidy(text: str) -> str:
    for old, new in _REPLACEMENTS:
        text = text.replace(old, new)
    return text


def one_line(text: str) -> str:
    # A file's name can hold lone surrogates, which no file's text can.
    return tidy(text).replace("\n", " ").strip().encode(errors="replace").decode()


def is_xml(text: str) -> bool:
    """A board row can begin with `<` too, but never with one of these after it."""
    opening = text.lstrip()[:100]
    return opening.startswith("<") and bool(
        re.match(r"<(\?xml|!DOCTYPE|!--|(\w+:)?(SokobanLevels|LevelCollection))", opening, re.I)
    )


def _unzipped(data: bytes) -> bytes:
    import gzip
    import io
    import zlib

    try:
        with gzip.open(io.BytesIO(data)) as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise PackError("the gzip data is damaged or cut short") from error
    if len(data) > MAX_FILE_BYTES:
        raise PackError(f"{FILE_TOO_LARGE} once unzipped")
    return data


def _characters(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if declared := _declared_encoding(data):
        return data.decode(declared, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("windows-1252", "replace")


def _declared_encoding(data: bytes) -> str | None:
    """What an XML declaration names, unless that is the default, unknown or plainly untrue."""
    opening = data[:200].lstrip()
    if not opening.startswith(b"<?xml"):
        return None
    declaration = re.match(rb"""[^>]*encoding\s*=\s*["']([\w.-]+)""", opening)
    try:
        name = codecs.lookup(declaration[1].decode() if declaration else "utf-8").name
        usable = name not in ("utf-8", *_ESCAPE_CODECS) and b"<?xml".decode(name) == "<?xml"
    except (LookupError, UnicodeError):
        return None
    return name if usable else None
