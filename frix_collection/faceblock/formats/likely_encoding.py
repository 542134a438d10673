"""Reads text that is not UTF-8 and does not say what it is.

Each encoding is tried, and the least surprising text wins. General detectors want paragraphs,
and a level file may have no more than one short title. Surprise is counted roughly in bits.
"""

from functools import lru_cache
from itertools import pairwise

_UTF_8 = "utf-8"
# The first wins a tie. The last is for a stray byte in the middle of a line.
_ENCODINGS = ("cp1252", "gbk", "cp932", "cp1251", _UTF_8)
_SAMPLE_LINES = 20
_SAMPLE_WIDTH = 60

_ASCII, _LATIN, _CYRILLIC, _EASTERN, _SIGN = range(5)
_COMMON_LATIN = "àáâãäåçèéêíñóôöøúüß"
_COMMON_SIGNS = "‘’“”„«»–—…©®°·×€£¡¿№\N{NO-BREAK SPACE}"
_COMMON_CYRILLIC = "оеаинтсрвлкмдпу"
_RARER_CYRILLIC = "яыьгзбчйхжшюцщэфъёіїє"


def as_likeliest_text(data: bytes) -> str:
    lines = data.splitlines(keepends=True)
    is_valid = {
        line: line.decode(errors="ignore").encode() == line for line in lines if not line.isascii()
    }
    valid = [line for line in is_valid if is_valid[line]]
    others = [line for line in is_valid if not is_valid[line]]
    encoding = min(_ENCODINGS, key=lambda encoding: _surprise_of(others, encoding))
    # A short line in another encoding can be valid UTF-8 by chance.
    if not valid or (
        len(others) > len(valid) and _surprise_of(valid, encoding) < _surprise_of(valid, _UTF_8)
    ):
        return _decoded(data, encoding)
    return "".join(
        line.decode() if is_valid.get(line, True) else _decoded(line, encoding) for line in lines
    )


def _decoded(data: bytes, encoding: str) -> str:
    if encoding != _UTF_8:
        return data.decode(encoding, "replace")
    return data.decode(errors="surrogateescape").translate(_stray_bytes())


@lru_cache(maxsize=1)
def _stray_bytes() -> dict[int, str]:
    """From Python's stand-in for a byte that is not UTF-8, to its meaning in Windows-1252."""
    return dict(enumerate(bytes(range(128, 256)).decode("cp1252", "replace"), 0xDC80))


def _surprise_of(lines: list[bytes], encoding: str) -> float:
    return sum(_surprise(_decoded(_sample(line), encoding)) for line in lines[:_SAMPLE_LINES])


def _sample(line: bytes) -> bytes:
    """From just before the first byte that is not ASCII."""
    first = len(line) - len(line.lstrip(bytes(range(128))))
    return line[max(0, first - 1) : first + _SAMPLE_WIDTH]


def _surprise(text: str) -> float:
    return sum(_kind(b)[1] + _surprise_after(a, b) for a, b in pairwise(" " + text))


def _surprise_after(before: str, character: str) -> float:
    kinds = _kind(before)[0], _kind(character)[0]
    extra = 0
    if before.islower() and character.isupper() and kinds != (_ASCII, _ASCII):
        extra += 8
    if kinds[0] != kinds[1] and kinds[1] in (_CYRILLIC, _EASTERN):
        extra += 4
    if set(kinds) <= {_LATIN, _SIGN}:
        return extra + 3
    if before.isalpha() and character.isalpha() and kinds[0] != kinds[1]:
        return extra + (10 if _CYRILLIC in kinds else 5 if _EASTERN in kinds else 0)
    return extra


@lru_cache(maxsize=4096)
def _kind(character: str) -> tuple[int, float]:
    """A character's script, and how surprising it is there."""
    small, capital = character.lower(), character.isupper()
    if character.isascii():
        return _ASCII, 5
    if character in _COMMON_SIGNS:
        return _SIGN, 7
    if "\u0400" <= character <= "\u04ff":
        rarity = 4.5 if small in _COMMON_CYRILLIC else 6.5 if small in _RARER_CYRILLIC else 14
        return _CYRILLIC, rarity + capital
    if "\u3000" <= character <= "\u30ff" or "\uff01" <= character <= "\uff5e":
        return _EASTERN, 8
    if "\uff61" <= character <= "\uff9f":  # Half-width katakana.
        return _EASTERN, 10
    if "\u4e00" <= character <= "\u9fff":
        return _EASTERN, 12 if _is_everyday(character) else 18
    if character.isalpha() and character < "\u2000":
        return _LATIN, (7 if small in _COMMON_LATIN else 10) + capital
    return _SIGN, 14 if character < "\u3000" else 24


def _is_everyday(ideograph: str) -> bool:
    """Both national standards put their few thousand everyday characters first."""
    chinese, japanese = ideograph.encode("gb2312", "ignore"), ideograph.encode("euc_jp", "ignore")
    return b"\xb0" <= chinese < b"\xd8" or b"\xb0" <= japanese < b"\xd0"
