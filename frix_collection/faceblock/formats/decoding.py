"""From a file's bytes to text whose lines end in LF."""

import codecs
import re
from collections.abc import Iterator

from .likely_encoding import as_likeliest_text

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
# Files that name the one are written in the other, which has more characters.
_WIDER = {"iso8859-1": "cp1252", "gb2312": "gbk", "shift_jis": "cp932"}
_PAGE_TAG = r"<(!doctype html|html|head|body|title|meta|h[1-6]|div|p|pre|br|table|code|tt)[\s>/]"
_OPENING_LENGTH = 2000
_SMALLEST_PIECE = 4096
_MOST_PIECES = 500
_REPLACEMENTS = (
    ("\ufeff", ""),  # Files that were joined together have a byte-order mark at each seam.
    ("\x1a", ""),  # DOS ends a file with this.
    ("\r\r\n", "\n"),  # CRLF that was converted to CRLF once more.
    ("\r\n", "\n"),
    ("\r", "\n"),
    *((no_break_space, " ") for no_break_space in "\u00a0\u2007\u202f"),
)


def decode(data: bytes) -> str:
    return tidy(_characters(data))


def tidy(text: str) -> str:
    for old, new in _REPLACEMENTS:
        text = text.replace(old, new)
    return text


def one_line(text: str) -> str:
    # A file's name can hold lone surrogates, which no file's text can.
    return tidy(text).replace("\n", " ").strip().encode(errors="replace").decode()


def pieces(markup: str) -> Iterator[str]:
    """Cut markup up for a parser. There are few pieces, since each rescans an unfinished tag."""
    size = max(_SMALLEST_PIECE, len(markup) // _MOST_PIECES)
    return (markup[start : start + size] for start in range(0, len(markup), size))


def is_xml(text: str) -> bool:
    """A board row can begin with `<` too, but never with one of these after it."""
    opening = text.lstrip()[:100]
    return opening.startswith("<") and bool(
        re.match(r"<(\?xml|!DOCTYPE|!--|(\w+:)?(SokobanLevels|LevelCollection))", opening, re.I)
    )


def is_web_page(text: str) -> bool:
    """A whole page, or a piece cut from one. A pack that only speaks of tags is neither."""
    opening = text[:_OPENING_LENGTH].lstrip().lower()
    if opening.startswith("<"):
        has_tags = re.search(_PAGE_TAG, opening)
        if has_tags and not re.search(r"<(\w+:)?(sokobanlevels|level)", opening):
            return not is_xml(text) or "<html" in opening or "<!doctype html" in opening
    if is_xml(text) or opening.startswith(("collection:", "title:")):
        return False
    return bool(re.search(r"#(?i:<br ?/?>\s*(&nbsp;|[-_])*#|\s*</pre>)", text))


def _characters(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    for wall, encoding in (b"#\0#\0", "utf-16-le"), (b"\0#\0#", "utf-16-be"):
        if b"\0" in data[:_OPENING_LENGTH] and data.find(wall) % 2 == 0:
            return data.decode(encoding, "replace")
    if declared := _declared_encoding(data):
        return data.decode(declared, "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return as_likeliest_text(data)


def _declared_encoding(data: bytes) -> str | None:
    """What XML or a web page names, unless that is the default, unknown or plainly untrue."""
    opening = data[:_OPENING_LENGTH].lstrip()
    pattern = rb"""(?:\A<\?xml[^>]*encoding|<meta[^>]*charset)\s*=\s*["']?([\w.-]+)"""
    if not opening.startswith(b"<") or not (declaration := re.search(pattern, opening, re.I)):
        return None
    try:
        name = codecs.lookup(declaration[1].decode()).name
        usable = name not in ("utf-8", *_ESCAPE_CODECS) and b"<?xml".decode(name) == "<?xml"
    except (LookupError, UnicodeError):
        return None
    return _WIDER.get(name, name) if usable else None
