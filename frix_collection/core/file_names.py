"""Names for files that will do on every system, since packs travel from one to another."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

ORIGINAL = ".orig"
"""Ends the name of a pack as it was before the editor first replaced it."""

# Four bytes a letter, a suffix and a number still come within the usual limit of 255 bytes.
_LONGEST_STEM = 50
_FORBIDDEN = re.compile(r'[/\\:*?"<>|\x00-\x1f\ud800-\udfff]')
# Windows takes these for devices, whatever suffix follows.
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\..*)?", re.I)
_SUFFIX = re.compile(r"(?<=.)(\.[A-Za-z]\w{1,3})?(\.gz)?$", re.A)


def split(name: str) -> tuple[str, str]:
    """The stem and the suffix, which may be empty or double, as in ".sok.gz"."""
    suffix = _SUFFIX.search(name)
    return (name[: suffix.start()], suffix[0]) if suffix else (name, "")


def made_legal(name: str) -> str:
    """The name itself if every system allows it and the library would list it, or one like it."""
    name = _FORBIDDEN.sub("-", name).strip(". ") or "pack"
    stem, suffix = split(name + ".sok" * name.endswith(ORIGINAL))
    name = (stem[:_LONGEST_STEM].rstrip(". ") if len(stem) > _LONGEST_STEM else stem) + suffix
    return f"_{name}" if _DEVICE.fullmatch(name) else name


def is_legal(name: str) -> bool:
    return made_legal(name) == name


def numbered(name: str) -> Iterator[str]:
    """Such as "a.sok", "a 2.sok", "a 3.sok" and so on without end."""
    stem, suffix = split(name)
    yield name
    yield from (f"{stem} {number}{suffix}" for number in count(2))


def namesake(name: str, names: Iterable[str]) -> str | None:
    """Which of `names`, if any, a system that ignores capitals would take for this name."""
    alike = [other for other in names if other.casefold() == name.casefold()]
    return name if name in alike else next(iter(alike), None)


def natural_order(name: str) -> str:
    """A key for sorting that ignores capitals, and puts "level 2" before "level 10"."""
    return re.sub("[0-9]+", lambda number: number[0].zfill(12), name.casefold())
