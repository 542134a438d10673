"""Lines of the form `Name: value`."""

import re
from collections.abc import Iterable

PACK_KEYS = ("title", "collection", "author")
LEVEL_KEYS = ("title", "author", "clock", "code", "theme")
# The first words of other programs' keys. `Prologue: The Cellar` is a title; these are not.
_FAMILIAR_KEYS = (
    *LEVEL_KEYS,
    *("authors", "best", "boxes", "collection", "comment", "copyright", "created", "date"),
    *("description", "difficulty", "e-mail", "email", "game", "goals", "homepage", "http", "https"),
    *("licence", "license", "moves", "note", "notes", "pushes", "savegame", "set", "size"),
    *("snapshot", "solution", "solver", "source", "time", "url", "version", "web", "website"),
)


def key_of(line: str) -> tuple[str, str]:
    """The name in small letters and the value; no name if the line is not shaped like a key."""
    name, colon, value = line.partition(":")
    name = name.strip().lower()
    if colon and (name.isalpha() or re.fullmatch(r"[a-z][a-z /_-]{0,30}", name)):
        return name, value.strip()
    return "", ""


def is_familiar_key(line: str) -> bool:
    return key_of(line)[0].partition(" ")[0] in _FAMILIAR_KEYS


def uncommented(line: str) -> str:
    return line.lstrip().lstrip(";").lstrip()


def noted(notes: Iterable[str], *names: str) -> str:
    """The value of the first of `names` that the notes give, perhaps in a `;` comment."""
    keys = dict(reversed([key_of(uncommented(note)) for note in notes if ":" in note]))
    return next((keys[name] for name in names if keys.get(name)), "")


def seconds_in(value: str) -> int:
    """0 if it is not a time."""
    number = value.lower().removesuffix("seconds").removesuffix("s").strip()
    return int(number) if number.isdecimal() and len(number) < 10 else 0
